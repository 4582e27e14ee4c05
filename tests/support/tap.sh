# shellcheck shell=bash
# For tests written in shell. Source it, define functions named test_*, and call run_tests.
# The first argument is the program. Each test runs in an empty folder, and stops at a failure.

# bail_out REASON: fails the whole file.
bail_out() {
    trap - EXIT
    echo "Bail out! $1"
    exit 1
}

# Before 4.1, `set -e` lets a false [[ ]] or (( )) go by, so most assertions could not fail.
((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] >= 401)) || bail_out 'The tests need bash 4.1 or later.'
trap 'bail_out "The file ended before run_tests."' EXIT

readonly program=$1
project=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck disable=SC2034 # the tests use it
readonly project

# The program is either the toy, whose assets the build puts beside it, or the game.
if [[ ${program%/*} == */tests/toy ]]; then
    readonly program_assets=${program%/*}/assets program_source=$project/tests/toy
else
    readonly program_assets=$project/assets program_source=$project/src/game
fi

has_command() { "$program" --help | grep -q "^  $1 "; }

# Prints the name of the program's first level.
first_level() { sed -n 's/.*first_level = "\(.*\)".*/\1/p' "$program_source/game.c"; }

# skip REASON: ends the test as skipped. Where TEST_NO_SKIPS is set, as in CI, it fails instead.
skip() {
    [[ -z ${TEST_NO_SKIPS:-} ]] || { echo "may not be skipped: $1" && exit 1; }
    echo "$1" >"$skip_note"
    exit 0
}

# need_programs NAME...: skips the test on a system that lacks one of them.
need_programs() {
    local needed
    for needed; do command -v "$needed" >/dev/null || skip "there is no $needed"; done
}

# edit_file FILE SED_ARGUMENT...: stands for `sed -i`, which GNU and BSD spell differently. It fails
# if nothing changes, since the test would then go on with a file that it did not mean.
edit_file() {
    sed "${@:2}" "$1" >"$1.edited"
    if cmp -s "$1" "$1.edited"; then echo "'${*:2}' changes nothing in $1" && return 1; fi
    cat "$1.edited" >"$1"
    rm "$1.edited"
}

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

# The search is tried again because it fails if a window goes while it looks, as SDL's hidden ones do.
# Start Xvfb with -noreset. Otherwise it resets as each search ends, and drops a game that is connecting.
wait_for_window() {
    for _ in {1..600}; do
        if xdotool search --onlyvisible --name . >/dev/null 2>&1; then sleep 0.5 && return; fi
        sleep 0.1
    done
    echo 'No window opened:' && cat err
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
    ln -s "$program_assets"/{sprites,font.png,effects.ini} "$plain_assets"
    touch "$plain_assets/tuning.ini"
    write_level "$plain_assets/levels/$(first_level)"
}

# run_test NUMBER NAME: prints its line of TAP. If it fails, the end of its output follows, with the
# command that failed.
run_test() {
    local line="ok $1 - ${2#test_}" scratch
    scratch=$(mktemp -d) || bail_out 'Cannot make a temporary folder.'
    local skip_note=$scratch/skipped folder=$scratch/test
    (
        set -eE
        trap 'echo "${BASH_SOURCE[0]##*/}:$LINENO failed: $BASH_COMMAND" >&9' ERR
        mkdir "$folder"
        cd "$folder"
        export XDG_DATA_HOME=$folder/data SDL_AUDIODRIVER=dummy # not the user's saves or speakers
        "$2"
    ) >"$scratch/log" 2>&1 9>&1
    local -r -i status=$?
    if ((status != 0)); then echo "not $line" && tail -n 55 "$scratch/log" | sed 's/^/# /'
    elif [[ -f $skip_note ]]; then echo "$line # SKIP $(<"$skip_note")"
    else echo "$line"
    fi
    rm -rf "$scratch"
    return $status
}

run_tests() {
    trap - EXIT
    local -a names
    local -i number=0 failures=0
    local name
    read -r -a names <<<"$(compgen -A function test_ | tr '\n' ' ')"
    ((${#names[@]} > 0)) || bail_out 'The file has no test.'
    (($(grep -c '^test_[A-Za-z0-9_]*()' "$0") <= ${#names[@]})) ||
        bail_out 'A test has the name of another, or comes after run_tests.'
    echo "1..${#names[@]}"
    for name in "${names[@]}"; do
        number+=1
        run_test $number "$name" # not before || or in an `if`, where bash ignores `set -e`
        failures+=$(($? != 0))
    done
    ((number == ${#names[@]} && failures == 0))
}
