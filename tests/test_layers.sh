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
    cli | ports) echo 10 ;;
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

readonly -a COMPILE=(cc -std=c11 -D_DEFAULT_SOURCE -Werror=implicit-function-declaration)
readonly build=${program%/*}

# The headers that rollick.h brings in, as paths from src/engine.
public_headers() {
    (cd "$project/src/engine" && "${COMPILE[@]}" -MM -I. -I"$build/src/engine" -x c rollick.h) |
        tr -s ' ' '\n' | grep '\.h$' | grep -v config.h
}

test_the_game_compiles_with_only_the_public_headers_in_reach() {
    mkdir public
    public_headers | (cd "$project/src/engine" && tar -cf - -T -) | tar -xf - -C public
    cp "$build/src/engine/config.h" public
    cp -R "$project/src/game" .
    [[ ! -e public/shell/shell.h && ! -e public/app/app.h && ! -e public/platform/window.h ]]
    find game -name '*.c' -print0 | xargs -0 "${COMPILE[@]}" -fsyntax-only -I. -Ipublic
}

# symbols NM_OPTION ARCHIVE...: a line of "ARCHIVE:MEMBER NAME" for each global symbol.
symbols() { nm -A -g "$@" 2>/dev/null | awk '{ sub(/:[0-9a-f]*$/, "", $1); print $1, $NF }'; }

test_rollick_h_or_a_header_that_it_lists_has_every_function_that_the_game_calls() {
    cd "$project/src/engine"
    local -a listed
    mapfile -t listed < <(sed -n 's|^#include "\(.*/.*\)".*|\1|p' rollick.h)
    local name
    local -i count=0
    for name in $(comm -12 <(symbols -u "$build"/src/game/libgame.a | cut -d' ' -f2 | sort -u) \
        <(symbols --defined-only "$build"/src/engine/lib*.a | cut -d' ' -f2 | grep '^_\?[a-z]' | sort -u)); do
        count+=1
        grep -qE "[ *]${name#_}\(" rollick.h "${listed[@]}" || { echo "rollick.h lacks $name" && return 1; }
    done
    ((count > 0))
}

# An inline function leaves no symbol, so those are looked for in the source.
test_they_have_every_inline_function_that_the_game_calls_too() {
    cd "$project/src/engine"
    local -a listed
    mapfile -t listed < <(sed -n 's|^#include "\(.*/.*\)".*|\1|p' rollick.h)
    local name lacking=
    local -i count=0
    for name in $(comm -12 <(grep -rhoE --include='*.[ch]' '\w+\(' ../game | tr -d '(' | sort -u) \
        <(public_headers | xargs sed -nE 's/^static inline [^(]*[ *](\w+)\(.*/\1/p' | sort -u)); do
        count+=1
        grep -qE "[ *]$name\(" rollick.h "${listed[@]}" || lacking+=" $name"
    done
    [[ -z $lacking ]] || { echo "rollick.h lacks$lacking" && return 1; }
    ((count > 0))
}

# tsort complains of a loop, and names the files in it.
test_no_files_call_round_in_a_circle() {
    local -a archives=("$build"/src/{engine,modules/*,game}/lib*.a)
    symbols --defined-only "${archives[@]}" >defined || true
    symbols -u "${archives[@]}" >used || true
    awk 'NR == FNR { file[$2] = $1; next } $2 in file { print $1, file[$2] }' defined used | sort -u >calls
    [[ -s calls ]]
    # Only the engine and the modules: a game's entities and screens may well refer to each other.
    grep -v libgame calls | tsort >/dev/null 2>loops || true
    expect_empty loops
}

test_only_physics_includes_chipmunk_and_nothing_below_platform_includes_sdl() {
    forbid '#include.*(chipmunk|physics/rigid/(space|internals))' . --exclude-dir=physics
    forbid 'chipmunk_(structs|private)' . --exclude=internals.c
    forbid '#include.*enet' . --exclude=link.c
    forbid '#include.*SDL' "${SIMULATION[@]}"
}

# simulation_files: the screens, and the modules' commands, are no part of the simulation.
simulation_files() {
    (cd "$project/src" && find "${SIMULATION[@]}" -name '*.[ch]' 2>/dev/null |
        grep -vE '^game/screens/|^modules/.*/(app/|play/|command|generate|cli/(report|rooms|solve_run))')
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
