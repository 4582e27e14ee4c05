#!/usr/bin/env bash
# The game's own assets and replays.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

test_the_shipped_files_have_no_problem_at_all() {
    local quick # only the dungeon has this option
    quick=$("$program" check --help | grep -o -e --quick || true)
    cp -R "$project/assets" .
    [[ -n $quick ]] || rm -rf assets/dungeon # its files mean nothing to a game without the module
    expect_status 0 check ${quick:+"$quick"} assets "$project/tests/replays"
    expect_empty err
}

test_the_tiled_project_is_current() {
    cp "$project"/assets/*.tiled-project copy.tiled-project
    expect_status 0 tiled-project --update copy.tiled-project
    diff copy.tiled-project "$project"/assets/*.tiled-project || { echo "Run ./dev tiled." && return 1; }
}

test_every_level_has_a_replay_that_finishes_it() {
    local level replay
    for level in "$project"/assets/levels/*.{tmx,tmj,ldtk}; do
        [[ -f $level ]] || continue
        # A room of a world is finished with its world.
        if grep -qsF "\"${level##*/}\"" "$project"/assets/levels/*.world; then continue; fi
        replay=$project/tests/replays/$(basename "${level%.*}").replay
        expect_text "$replay" "level $(basename "$level")"
        expect_text "$replay" 'expect level.complete == true'
    done
    [[ $(first_level) == *.world ]] || return 0
    expect_text "$project/tests/replays/game.replay" "level $(first_level)"
    expect_text "$project/tests/replays/game.replay" 'expect level.complete == true'
}

run_tests
