#!/usr/bin/env bash
# The solver on a whole world: three abilities, a key, backtracking and a one-way drop.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

readonly caves=$project/tests/sample/caves

copy_caves() {
    cp "$caves/caves.world" .
    for map in "$caves"/*.tmx; do sed "s|\.\./\.\./\.\./assets|$project/assets|" "$map" >"${map##*/}"; done
}

solve() { expect_status "$1" solve caves.world --set player.locked=dash,air_jump,wall_jump "${@:2}"; }

test_the_world_is_solved_with_no_waypoints_and_its_replay_holds() {
    copy_caves
    solve 0 --budget 3500000 -o all.replay
    printf 'expect lasting.ability.%s == true\n' dash air_jump wall_jump >>all.replay
    expect_status 0 replay all.replay
}

test_with_the_exit_walled_in_it_says_where() {
    copy_caves
    edit_file daylight.tmx 's|</objectgroup>|<object id="99" type="solid" x="350" y="0" width="16" height="999"/>&|'
    solve 1 --budget 3000000 --map last.png
    expect_text out 'the furthest was daylight.tmx'
    expect_text out 'never reached: exit way_out'
    # The wall stops the player at 344, and the solver measures nearness in squares of 8 px.
    local -r -i nearest=$(sed -n 's/it came nearest at \([0-9]*\), .* in daylight.tmx/\1/p' out)
    ((nearest >= 336 && nearest <= 344))
    [[ -s last.png ]]
}

test_with_an_ability_behind_its_own_gate_it_says_which() {
    copy_caves
    edit_file den.tmx 's/value="dash"/value="fire"/'
    edit_file nest.tmx 's/value="air_jump"/value="dash"/' # beyond the chasm, which takes a dash
    solve 1 --budget 700000
    expect_text out 'never entered: nest.tmx'
    grep -q 'never got: ability air_jump_charm .* in nest.tmx' out
    if grep 'never got: ability dash_charm' out; then return 1; fi
}

run_tests
