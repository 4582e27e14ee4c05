#!/usr/bin/env bash
# The commands, on a world of fourteen rooms. test_caves.sh has the long searches.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

readonly caves=$project/tests/sample/caves locked=player.locked=dash,air_jump,wall_jump

# Copies the world to caves/, with its tilesets where they are.
copy_caves() {
    mkdir caves
    cp "$caves/caves.world" caves
    for map in "$caves"/*.tmx; do sed "s|\.\./\.\./\.\./assets|$project/assets|" "$map" >"caves/${map##*/}"; done
}

test_a_replay_goes_through_rooms_a_save_a_death_and_a_load_and_can_be_updated() {
    copy_caves
    cp "$caves/tour.replay" caves
    expect_status 0 replay caves/tour.replay --shot end:end.png
    expect_status 0 check caves/tour.replay
    expect_status 0 replay caves/tour.replay --update
    expect_status 0 replay caves/tour.replay
    edit_file caves/chasm.tmx 's|</objectgroup>|<object id="99" type="coin" x="60" y="200"/>&|'
    expect_status 1 replay caves/tour.replay
    expect_text err 'changed since it was recorded: the level (coin)'
}

test_a_typed_replay_may_start_in_any_room_with_any_state() {
    copy_caves
    printf '%s\n' 'rollick-replay 1' 'level caves/caves.world:crossroads' 'lasting start.at crossroads_shrine' \
        'lasting lasting.keys = 2' 'lasting player.coins "7"' 1 'expect level.name == crossroads' \
        'expect lasting.keys == 2' 'expect player.coins == 7' 'expect player.x == 104' >typed.replay
    expect_status 0 replay typed.replay
    echo 'expect lasting.kyes == 2' >>typed.replay
    expect_status 2 replay typed.replay
    expect_text err "did you mean 'lasting.keys'"
    printf '%s\n' 'rollick-replay 1' 'level caves/caves.world' 1 'lasting lasting.keys 1' >late.replay
    expect_status 2 replay late.replay
    expect_text err "late.replay:4: a 'lasting' line must come between"
}

test_check_passes_a_world_its_folder_and_each_room_alone() {
    copy_caves
    for path in caves/caves.world caves caves/chasm.tmx caves/strongroom.tmx caves/mouth.tmx; do
        expect_status 0 check "$path"
        expect_text out 'errors: 0, warnings: 0'
    done
}

test_check_reports_a_passage_to_nowhere() {
    copy_caves
    edit_file caves/mouth.tmx 's/value="nest_arch"/value="nest_arc"/'
    edit_file caves/nest.tmx 's/value="mouth.tmx"/value="moth.tmx"/'
    expect_status 2 check caves/caves.world
    expect_text err "this passage leads nowhere: nest.tmx has no object named 'nest_arc'; did you mean 'nest_arch'?"
    expect_text err "this passage leads nowhere: cannot find 'moth.tmx'"
}

test_check_reports_a_room_that_nothing_leads_to() {
    copy_caves
    cp caves/strongroom.tmx caves/attic.tmx
    edit_file caves/garden.tmx 's|</objectgroup>|<object id="99" type="solid" x="0" y="0" width="16" height="999"/>&|'
    expect_status 0 check caves
    expect_text err 'attic.tmx: warning: nothing leads to this room'
    expect_text err 'nothing leads to daylight.tmx'
    expect_text err 'no room that it leads to has an exit'
}

test_the_solver_tests_a_part_and_its_replay_holds() {
    has_command solve || return 0
    expect_status 0 solve "$caves/caves.world" --set $locked --from crossroads_shrine --to den:dash_charm -o part.replay
    printf '%s\n' 1 'expect level.name == den' 'expect lasting.ability.dash == true' >>part.replay
    expect_status 0 replay part.replay
    expect_status 2 solve "$caves/caves.world" --to iron_kye
    expect_text err "did you mean 'iron_key'"
    expect_status 2 solve "$caves/caves.world" --to @1
    expect_text err 'say which'
}

test_the_solver_does_without_a_move_a_class_or_the_bodies() {
    has_command solve || return 0
    write_level step.tmx
    edit_file step.tmx 's|</objectgroup>|<object id="4" type="solid" x="250" y="76" width="40" height="68"/>\
<object id="5" type="crate" x="224" y="120" width="24" height="24"/>&|'
    local -ra plain=(step.tmx --budget 60000 --without air_jump --without 'wall_jump, dash')
    expect_status 0 solve "${plain[@]}" -o step.replay
    expect_text step.replay 'set world.without air_jump, wall_jump, dash'
    expect_status 0 replay step.replay
    for name in bodies crate jump; do expect_status 1 solve "${plain[@]}" --without $name; done
    expect_status 0 solve step.tmx --without bodies
    expect_status 2 solve step.tmx --without dahs
    expect_text err "did you mean 'dash'"
}

run_tests
