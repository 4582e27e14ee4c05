# shellcheck shell=bash
# For tests written in shell. Source it, define functions named test_*, and call run_tests.
# The first argument is the program. Each test runs in an empty folder, and stops at a failure.

readonly program=$1
project=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck disable=SC2034 # the tests use it
readonly project

# expect_status STATUS ARGUMENT...: runs the program, and leaves its streams in `out` and `err`.
expect_status() {
    local -i wanted=$1 status=0
    "$program" ${plain_assets:+--assets "$plain_assets"} "${@:2}" >out 2>err || status=$?
    ((status == wanted)) || { echo "'${*:2}' gave status $status, not $wanted:" && cat out err && return 1; }
}

# expect_text FILE TEXT
expect_text() {
    grep -qF -- "$2" "$1" || { echo "$1 lacks '$2':" && cat "$1" && return 1; }
}

expect_empty() {
    [[ ! -s $1 ]] || { echo "$1 is not empty:" && cat "$1" && return 1; }
}

# wait_for FILE PATTERN: for what a background program writes, so the file may not exist yet.
wait_for() {
    for _ in {1..600}; do
        if grep -qE -- "$2" "$1" 2>/dev/null; then return; fi
        sleep 0.05
    done
    echo "$1 never showed '$2':" && cat "$1" err 2>/dev/null
    return 1
}

# count_pixels PICTURE 'RED, GREEN, BLUE'
count_pixels() { "$COUNT_PIXELS" "$1" "$2"; }

# A floor, a start and an exit, with no pictures.
write_level() {
    cat >"$1" <<END
<map orientation="orthogonal" width="40" height="10" tilewidth="16" tileheight="16">
 <objectgroup name="things">
  <object id="1" type="solid" x="0" y="144" width="640" height="16"/>
  <object id="2" type="player" x="100" y="144"><point/></object>
  <object id="3" type="exit" x="300" y="0" width="16" height="144">${2:-}</object>
 </objectgroup>
</map>
END
}

# From here on, expect_status has the tables' own tuning and a first level of 16 px tiles, so that a
# test's figures hold whatever the game has been tuned to.
use_plain_assets() {
    plain_assets=$PWD/plain-assets
    mkdir -p "$plain_assets/levels"
    ln -s "$project"/assets/{sprites,font.png,effects.ini} "$plain_assets"
    touch "$plain_assets/tuning.ini"
    write_level "$plain_assets/levels/$(sed -n 's/.*first_level = "\(.*\)".*/\1/p' "$project/src/game/game.c")"
}

run_tests() {
    local -a names
    local -i number=0 status
    local name folder
    read -r -a names <<<"$(compgen -A function test_ | tr '\n' ' ')"
    echo "1..${#names[@]}"
    for name in "${names[@]}"; do
        number+=1
        folder=$(mktemp -d)
        (
            set -e
            cd "$folder"
            export XDG_DATA_HOME=$folder/data SDL_AUDIODRIVER=dummy # not the user's saves or speakers
            "$name"
        ) >"$folder.log" 2>&1
        status=$?
        echo "$( ((status == 0)) || echo 'not ')ok $number - ${name#test_}"
        ((status == 0)) || sed 's/^/# /' "$folder.log"
        rm -rf "$folder" "$folder.log"
    done
}
