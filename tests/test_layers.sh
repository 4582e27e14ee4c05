#!/usr/bin/env bash
# The rules of docs/architecture.md that can be read off the source.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/support/tap.sh"

SIMULATION=(engine/{core,motion,content,physics,sim,replay} game modules)

row_of() {
    case $1 in
    core) echo 1 ;;
    motion | content) echo 2 ;;
    physics) echo 3 ;;
    sim) echo 4 ;;
    replay | platform) echo 5 ;;
    saves) echo 6 ;;
    app) echo 7 ;;
    shell) echo 8 ;;
    devtools) echo 9 ;;
    cli) echo 10 ;;
    *) echo "src/engine/$1 has no row in this test" >&2 && return 1 ;;
    esac
}

# forbid PATTERN FOLDER...
forbid() {
    local -i status=0
    (cd "$project/src" && grep -rnE --include='*.[ch]' -e "$@") || status=$?
    ((status == 1))
}

# The first folder of each path that the files in a folder include.
included_by() {
    grep -rhE --include='*.[ch]' '^#include "' "$1" | sed -n 's|^#include "\([a-z_]*\)/.*|\1|p' | sort -u
}

test_an_engine_folder_includes_only_lower_rows() {
    cd "$project/src/engine"
    local folder included
    local -i row included_row
    for folder in */; do
        row=$(row_of "${folder%/}")
        for included in $(included_by "$folder"); do
            included_row=$(row_of "$included")
            [[ $included/ == "$folder" ]] || ((included_row < row)) || { echo "$folder includes $included/" && return 1; }
        done
    done
    forbid '#include "rollick.h"' engine --exclude-dir={shell,devtools,cli}
}

test_a_module_includes_only_itself_and_the_engine() {
    local folder included
    for folder in "$project"/src/modules/*/; do
        [[ -d $folder ]] || continue
        for included in $(included_by "$folder"); do
            [[ $folder == */$included/ ]] || row_of "$included" >/dev/null
        done
    done
    forbid '#if.*(SOLVER|DUNGEON|NET|ONLINE)' .
}

test_only_physics_includes_chipmunk_and_nothing_below_platform_includes_sdl() {
    forbid '#include.*(chipmunk|physics/rigid/(space|internals))' . --exclude-dir=physics
    forbid 'chipmunk_(structs|private)' . --exclude=internals.c
    forbid '#include.*enet' . --exclude=link.c
    forbid '#include.*SDL' "${SIMULATION[@]}"
}

# simulation_files: the game's screens and the modules' commands are no part of the simulation.
simulation_files() {
    (cd "$project/src" && find "${SIMULATION[@]}" -name '*.[ch]' 2>/dev/null |
        grep -vE '^game/screens/|^modules/.*/(app/|command|generate)')
}

test_the_simulation_has_no_mutable_globals() {
    cd "$project/src"
    if simulation_files | xargs grep -nE '^ *static [^(]*[=;]' | grep -v 'static const'; then return 1; fi
    if simulation_files | grep '\.c$' | xargs grep -nE '^[A-Za-z][^(]*[=;]' |
        grep -vE ':(static|const|typedef|enum|struct \w+ \{) '; then return 1; fi
}

test_the_simulation_reads_no_clock_prints_nothing_and_uses_its_own_maths() {
    local -a files
    mapfile -t files < <(simulation_files)
    forbid '[^_a-z.](time|clock|clock_gettime|rand|printf|puts|exit|setlocale)\(|stderr' "${files[@]}"
    forbid '[^_a-z.](sin|cos|tan|asin|acos|atan|atan2|exp|exp2|log|pow|hypot)\([a-z_0-9 *.]{2,}\)' "${files[@]}"
}

run_tests
