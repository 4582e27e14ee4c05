# shellcheck shell=bash
# What the tests under Wine share. It sources tap.sh, so $program is this machine's build.
# shellcheck source=tests/support/tap.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../support/tap.sh"

readonly game_name=${program##*/}

# Unpacks the archive in a folder with a Japanese name, and sets `folder` and `exe`.
unpack() {
    python3 -m zipfile -e "$PORT_ARCHIVE" .
    folder='ゲーム と 遊び'
    mv "$game_name"-*-windows "$folder"
    exe=$folder/$game_name.exe
}

# expect_exe STATUS ARGUMENT...: as expect_status, for the unpacked program.
expect_exe() {
    local -i status=0
    wine "$exe" "${@:2}" >out 2>err || status=$?
    ((status == $1)) || { echo "'${*:2}' gave status $status, not $1:" && cat out err && return 1; }
}
