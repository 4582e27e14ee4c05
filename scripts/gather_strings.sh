#!/usr/bin/env bash
# gather_strings.sh PROGRAM: prints a .pot file of every string that players read. They are those that
# are marked in the C files, and those that the game's program finds in the assets.
set -euo pipefail

program=$(realpath "$1")
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$program" strings --assets assets >"$scratch/assets.pot"
{ find src -name '*.[ch]' | LC_ALL=C sort && echo "$scratch/assets.pot"; } >"$scratch/files"
# With no date and no line numbers, the file changes only when a string does.
xgettext --files-from="$scratch/files" --output=- --from-code=UTF-8 --add-location=file --add-comments=TRANSLATORS \
    --package-name="${program##*/}" \
    --keyword= --keyword=N_ --keyword=NC_:1c,2 --keyword=ui_format:2 --keyword=ui_plural:2,3 |
    sed '/^"POT-Creation-Date:/d; s/charset=CHARSET/charset=UTF-8/'
