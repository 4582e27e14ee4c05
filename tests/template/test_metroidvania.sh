#!/usr/bin/env bash
# The metroidvania starter, as ./dev new gives it. test_ports.sh packages it for Windows and the web.
# shellcheck source=tests/template/support.sh
source "$(dirname "$0")/support.sh"

readonly starter=$project/.template/starters/metroidvania

lighthouse() { game/build/pogo "$@"; }

# expect_gate ABILITY FROM TO LOCKED: there is a route with the ability, and none without it in twice as many ticks.
# LOCKED is the moves that a player has not found by then.
expect_gate() {
    local -r -a search=(solve lighthouse.world --from "$2" --to "$3" --set "player.locked=$4")
    local -i ticks status=0
    lighthouse "${search[@]}" >with
    ticks=$(sed -n 's/.*; \([0-9]*\) ticks and .*/\1/p' with)
    lighthouse "${search[@]}" --without "$1" --budget $((2 * ticks)) >without || status=$?
    ((status == 1)) || { echo "without $1, the status is $status:" && cat without && return 1; }
    expect_text without 'no route found'
}

expect_a_route_and_no_way_round_an_ability() {
    lighthouse solve lighthouse.world -o route.replay >whole &
    local -r solver=$!
    expect_gate ground_pound marlow past_the_hatch glide,air_jump,dash
    expect_gate glide marlow past_the_gap air_jump,dash
    expect_gate air_jump low_lever past_the_stair dash
    wait $solver || { cat whole && return 1; }
    expect_text route.replay 'expect level.complete == true'
    lighthouse replay route.replay
}

expect_complete_french() {
    game/scripts/gather_strings.sh game/build/pogo >messages.pot
    expect_text messages.pot 'msgid "Marlow"'
    msgcmp game/assets/languages/fr.po messages.pot
}

expect_a_package_that_plays() {
    tar -xzf "$(game/dev package)"
    cp game/tests/replays/game.replay .
    rm -rf game
    mv pogo-* unpacked
    unpacked/play replay game.replay --shot end:end.png
}

test_it_has_twelve_rooms_every_part_and_under_800_lines_of_its_own() {
    "$project/dev" new pogo game --starter metroidvania
    (($(grep -c fileName game/assets/levels/lighthouse.world) >= 12))
    diff "$project/src/game/moves.h" game/src/game/moves.h
    [[ $(diff <(grep -o 'X([A-Z_]*)' "$project/src/game/entities.h") <(grep -o 'X([A-Z_]*)' game/src/game/entities.h) |
        grep '^[<>]' | LC_ALL=C sort | xargs) == \
        '< X(ARMOURED_BOSS) < X(BOSS) < X(BOSS_ATTACK) < X(BOSS_STAGE) < X(FLYWHEELS) > X(WARDEN)' ]]
    local -r -i lines=$(find "$starter/files/src" -name '*.[ch]' -exec cat {} + | wc -l)
    ((lines > 0 && lines < 800)) || { echo "it has $lines lines" && return 1; }
}

# One test, so that the game is built once.
test_it_passes_its_tests_is_solved_needs_each_ability_and_packages() {
    "$project/dev" new pogo game --starter metroidvania
    game/dev test
    lighthouse check game/assets >out
    expect_text out 'errors: 0, warnings: 0'
    expect_complete_french
    expect_a_route_and_no_way_round_an_ability
    [[ -z $(git -C game status --porcelain) ]]
    expect_a_package_that_plays
}

run_tests
