#!/usr/bin/env bash
# Lists the files that tests/meson.build makes a test of, one to a line.
#
#   list_files.sh replays    those below tests/replays/
#   list_files.sh solvable   the levels below assets/levels/, but those left to a replay
set -euo pipefail

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# files_named PATTERN TEST...: in upper or lower case, and through links, but for what the tests of
# `find` match. A dangling link is listed whatever its name, since it may have led to a folder; its
# test then fails.
files_named() {
    find -L . \( "${@:2}" \) -prune -o ! -type d \( -iname "$1" -o -type l \) -print | cut -c 3- | LC_ALL=C sort
}

case ${1:-} in
replays)
    cd "$project/tests/replays" 2>/dev/null || exit 0
    # It leaves out what `rollick replay` does.
    files_named '*.replay' -name '.[#_]*' -o -name .git -o -name .hg -o -name .svn \
        -o -name '.?*' ! -type d ! -iname '*.replay'
    ;;
solvable)
    cd "$project/assets/levels" 2>/dev/null || exit 0
    # The solver cannot beat a boss, so such a level is left to its replay, if it has one.
    files_named '*.tm[xj]' -name '.?*' | while IFS= read -r level; do
        if [[ ! -e $project/tests/replays/${level%.*}.replay ]] || ! grep -qsiE '(type|class)"?[=:] *"boss"' "./$level"; then
            printf '%s\n' "$level"
        fi
    done
    ;;
*) echo 'usage: list_files.sh replays|solvable' >&2 && exit 2 ;;
esac
