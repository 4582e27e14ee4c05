#!/usr/bin/env bash
# Lists the files that tests/meson.build makes a test of, one to a line.
#
#   list_files.sh replays    those below tests/replays/
#   list_files.sh levels     the maps, worlds and LDtk projects below assets/levels/, but those that are rooms of another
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
levels)
    cd "$project/assets/levels" 2>/dev/null || exit 0
    { files_named '*.tm[xj]' -name '.?*' && files_named '*.world' -name '.?*' &&
        files_named '*.ldtk' -name '.?*' -o -name backups; } |
        python3 "$project/tests/support/choose_levels.py" "$project"
    ;;
*) echo 'usage: list_files.sh replays|levels' >&2 && exit 2 ;;
esac
