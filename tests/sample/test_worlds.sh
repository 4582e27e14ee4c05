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
    expect_text err 'changed since it was recorded: the room chasm.tmx (coin)'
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

test_a_lasting_line_that_does_nothing_is_warned_of() {
    copy_caves
    printf '%s\n' 'rollick-replay 1' 'level caves/caves.world' 'lasting lasting.ability.dash true' \
        'lasting caves/den.tmx:coin@1.alive false' 1 'expect lasting.ability.dash == true' >typed.replay
    expect_status 0 check typed.replay
    expect_text out 'errors: 0, warnings: 0'
    expect_status 0 replay typed.replay
    for line in 'keys 3' 'lasting.keys lots' 'start.at nowhere' 'caves/den:coin@1.alive false'; do
        printf '%s\n' 'rollick-replay 1' 'level caves/caves.world' "lasting $line" 1 >typed.replay
        expect_status 0 replay typed.replay
        expect_text err "typed.replay:3: warning: the game has no place for 'lasting $line'"
    done
}

test_a_room_with_no_start_is_entered_by_one_of_its_ways_in() {
    for room in crossroads chasm den; do
        printf '%s\n' 'rollick-replay 1' "level $caves/caves.world:$room" 60 "expect level.name == $room" \
            'expect player.grounded == true' 'expect player.deaths == 0' >typed.replay
        expect_status 0 replay typed.replay
    done
}

# Writes NAME.tmx, of 30 by 17 tiles, with these objects.
write_room() {
    echo "<map width='30' height='17' tilewidth='16' tileheight='16'><objectgroup>$2</objectgroup></map>" >"$1.tmx"
}

write_world_of_two() {
    echo "{\"maps\": [{\"fileName\": \"$1.tmx\"}, {\"fileName\": \"$2.tmx\", \"x\": 480}]}" >w.world
}

test_rooms_with_the_same_names_in_other_folders_keep_their_own_state() {
    local -r room="<object type='solid' y='240' width='480' height='32'/><object id='1' type='coin' x='300' y='240'/>"
    mkdir -p wood/rooms cave/rooms
    write_room wood/rooms/1 "$room<object type='player' x='200' y='240'/>"
    write_room cave/rooms/1 "$room"
    write_world_of_two wood/rooms/1 cave/rooms/1
    printf '%s\n' 'rollick-replay 1' 'level w.world' '400 right' 'expect player.coins == 2' >two.replay
    expect_status 0 replay two.replay
}

test_the_solver_crosses_an_edge_in_the_middle_of_the_longest_jump() {
    has_command solve || return 0
    write_room a "<object type='player' x='88' y='224'/><object type='solid' y='224' width='320' height='48'/>\
<object type='hazard' x='320' y='224' width='160' height='32'/>"
    write_room b "<object type='exit' x='400' y='224'/><object type='hazard' y='224' width='48' height='32'/>\
<object type='solid' x='48' y='224' width='432' height='48'/>"
    write_world_of_two a b
    expect_status 0 solve w.world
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

test_check_follows_the_passages_from_a_first_map() {
    write_room a "<object type='player' x='40' y='240'/><object type='solid' y='240' width='480' height='32'/>\
<object type='passage' x='400' y='240'><properties><property name='to' value='b.tmx'/></properties></object>"
    sed 's/b\.tmx/lost.tmx/' a.tmx >b.tmx
    expect_status 2 check a.tmx
    expect_text err "this passage leads nowhere: cannot find 'lost.tmx'"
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
