#!/usr/bin/env bash
# The rules of docs/architecture.md that can be read off the source.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/support/tap.sh"

SIMULATION=(core motion content physics sim replay game)
for optional in dungeon net; do
    [[ ! -d $project/src/$optional ]] || SIMULATION+=("$optional")
done

row_of() {
    case $1 in
    core) echo 1 ;;
    motion | content) echo 2 ;;
    physics) echo 3 ;;
    sim) echo 4 ;;
    replay | game) echo 5 ;;
    platform | solver | dungeon | net) echo 6 ;;
    tools) echo 7 ;;
    app) echo 8 ;;
    *) echo "src/$1 has no row in this test" >&2 && return 1 ;;
    esac
}

# forbid PATTERN FOLDER...
forbid() {
    local -i status=0
    (cd "$project/src" && grep -rnE --include='*.[ch]' -e "$@") || status=$?
    ((status == 1))
}

test_a_folder_includes_only_lower_rows() {
    cd "$project/src"
    local folder included
    local -i row included_row
    for folder in */; do
        row=$(row_of "${folder%/}")
        while read -r included; do
            included_row=$(row_of "$included")
            [[ $included/ == "$folder" ]] || ((included_row < row)) || { echo "$folder includes $included/" && return 1; }
        done < <(sed -n 's|^#include "\([a-z]*\)/.*|\1|p' "$folder"*.[ch] "$folder"*/*.[ch] 2>/dev/null | sort -u)
    done
}

test_only_physics_includes_chipmunk_and_nothing_below_platform_includes_sdl() {
    forbid '#include.*(chipmunk|physics/(space|internals))' . --exclude-dir=physics
    forbid 'chipmunk_(structs|private)' . --exclude=internals.c
    forbid '#include.*enet' . --exclude=link.c
    forbid '#include.*SDL' "${SIMULATION[@]}"
}

test_the_simulation_has_no_mutable_globals() {
    cd "$project/src"
    if grep -rnE '^ *static [^(]*[=;]' "${SIMULATION[@]}" | grep -v 'static const'; then return 1; fi
    if grep -rnE --include='*.c' '^[A-Za-z][^(]*[=;]' "${SIMULATION[@]}" | grep -vE ':(static|const|typedef|enum|struct \w+ \{) '; then return 1; fi
}

test_the_simulation_reads_no_clock_prints_nothing_and_uses_its_own_maths() {
    forbid '[^_a-z.](time|clock|clock_gettime|rand|printf|puts|exit|setlocale)\(|stderr' "${SIMULATION[@]}"
    forbid '[^_a-z.](sin|cos|tan|asin|acos|atan|atan2|exp|exp2|log|pow|hypot)\([a-z_0-9 *.]{2,}\)' "${SIMULATION[@]}"
}

run_tests
