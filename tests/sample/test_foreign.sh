#!/usr/bin/env bash
# Levels that were made for other games: aliases, scale, and what `check` advises.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

# write_map FILE TILE INSIDE...: 20 by 10 tiles.
write_map() { echo "<map width='20' height='10' tilewidth='$2' tileheight='$2'>${*:3}</map>" >"$1"; }

# layer NAME ROW...: each ROW is FIRST_COLUMN-LAST_COLUMN:ROW.
layer() {
    python3 - "$@" <<'END'
import re, sys
cells = [0] * 200
for first, last, row in (map(int, re.split("[-:]", each)) for each in sys.argv[2:]):
    cells[20 * row + first:20 * row + last + 1] = [1] * (last - first + 1)
print(f"<layer name='{sys.argv[1]}'><data encoding='csv'>{str(cells)[1:-1]}</data></layer>")
END
}

objects() { echo "<objectgroup name='things'>$*</objectgroup>"; }
point() { echo "<object $1 x='$2' y='$3'><point/></object>"; }

# play LEVEL LINE...: the lines may be settings, input and expectations.
play() {
    printf '%s\n' 'rollick-replay 1' "level $1" "${@:2}" >play.replay
    expect_status 0 replay play.replay
}

# The options that the last `check` advised, in `advised`.
take_advice() { read -ra advised < <(sed -n 's/.*without editing it, try //p' err); }

test_the_usual_names_need_no_setting() {
    local start goal floor
    for start in "type='Spawn'" "type='PlayerStart'" "name='Spawn Point'" "name='player'" "type='Location' name='player-start'"; do
        write_map a.tmx 16 "$(layer solid 0-19:9; objects "$(point "$start" 40 144; point "type='exit'" 200 144)")"
        play a.tmx '1' 'expect player.x == 40' '120 right' 'expect level.complete == true'
    done
    for goal in "type='Goal'" "type='Finish'" "name='Exit'"; do
        for floor in Terrain Walls; do
            write_map a.tmx 16 "$(layer $floor 0-19:9; objects "$(point "type='player'" 40 144; point "$goal" 200 144)")"
            play a.tmx '120 right' 'expect level.complete == true' 'expect player.deaths == 0'
        done
    done
}

test_a_level_that_worked_stays_as_it_was() {
    local -r own=$(layer solid 0-19:9; objects "$(point "type='player'" 40 144; point "type='exit'" 280 144)")
    write_map a.tmx 16 "$own"
    play a.tmx '100 right'
    local -r state=$(grep -o 'state .*' out)
    write_map a.tmx 16 "$own$(layer Walls 5-6:8; layer Lava 7-8:8)" \
        "$(objects "$(point "type='Spawn'" 10 144; point "type='Goal'" 70 144; point "name='coin'" 90 144)")"
    play a.tmx '100 right'
    expect_text out "$state"
}

test_a_world_that_worked_keeps_its_airy_rooms_and_its_one_exit() {
    write_map a.tmx 16 "$(layer solid 0-9:9; objects "$(point "type='player'" 140 144; point "type='Goal'" 150 144)")"
    write_map shaft.tmx 16 "$(layer Walls 0-19:5)"
    write_map end.tmx 16 "$(layer solid 0-19:9; objects "<object type='exit' y='120' width='320' height='24'/>")"
    echo '{"maps": [{"fileName": "a.tmx", "x": 0, "y": 0}, {"fileName": "shaft.tmx", "x": 0, "y": 160},
        {"fileName": "end.tmx", "x": 0, "y": 320}]}' >a.world
    play a.world '25 right' '120' 'expect level.name == end' 'expect level.complete == true'
    write_map a.tmx 16 "$(layer Walls 0-19:9; objects "$(point "type='player'" 140 100)")"
    play a.world '120' 'expect level.name == end' 'expect level.complete == true'
}

test_a_room_may_name_spots_start_and_goal() {
    write_map room.tmx 16 "$(layer solid 0-19:9; layer Lava 7-8:8; objects "$(point "name='start'" 10 144; point "name='goal'" 70 144)")"
    write_map a.tmx 16 "$(layer solid 0-19:9; objects "$(point "type='player'" 300 144)")"
    echo '{"maps": [{"fileName": "room.tmx", "x": 320, "y": 0}, {"fileName": "a.tmx", "x": 0, "y": 0}]}' >a.world
    play a.world 'expect level.name == a' '150 right' 'expect level.name == room' 'expect player.x > 150' \
        'expect player.deaths == 0' 'expect level.complete == false'
}

test_a_level_for_another_game_has_all_its_names_looked_up() {
    write_map a.tmx 16 "$(layer Ground 0-19:9; layer Ladders 2-2:{4..8}; layer Spikes 9-9:8)" \
        "$(objects "$(point "type='Spawn'" 10 144; point "type='PlayerStart'" 40 144)")"
    play a.tmx '40 up' 'expect player.y < 120' 'expect player.x == 40'
    play a.tmx '90 right' 'expect player.deaths == 1'
    write_map a.tmx 16 "$(layer Collision 0-19:9; layer Walls 4-4:8; objects "$(point "type='Spawn'" 40 144)")"
    play a.tmx '60 right' 'expect player.x > 100'
}

test_the_setting_maps_classes_names_and_layers_wherever_it_stands_in_a_replay() {
    write_map a.tmx 16 "$(layer 'Tile Layer 1' 0-19:9)<objectgroup name='Loot'>$(point '' 70 144)</objectgroup>" \
        "$(objects "$(point "type='Bob'" 40 144; point "type='door'" 100 144; point "name='Cake'" 200 144)")"
    play a.tmx 'set world.aliases Bob=player, tile_layer_1 = solid, Loot=coin, door=, cake=exit' '120 right' \
        'expect level.complete == true' 'expect player.coins == 1'
    expect_status 0 solve a.tmx --set world.aliases=Bob=player,TileLayer1=solid,door=,Cake=exit -o solved.replay
    expect_status 0 replay solved.replay
    expect_status 2 solve a.tmx --set world.aliases=Bob
    expect_text err "expected an alias such as Mob=walker, with commas between, not 'Bob'"
    expect_status 2 solve a.tmx --set world.start=here
    expect_text err 'expected world.start to be such as'
}

test_a_scale_plays_a_large_map_as_the_small_one() {
    local -i scale
    for scale in 1 4; do
        write_map $scale.tmx $((16 * scale)) "$(layer solid 0-19:9 6-8:8)" "$(objects "$(point "type='player'" $((40 * scale)) $((144 * scale)))
            <object type='solid' x='$((200 * scale))' y='$((144 * scale))'><polygon points='0,0 $((48 * scale)),$((-24 * scale)) $((48 * scale)),0'/></object>
            <object type='crate' x='$((170 * scale))' y='$((100 * scale))' width='$((12 * scale))' height='$((12 * scale))'/>")"
        play $scale.tmx "set world.scale $scale" '20 right' '30 right jump' '90 right' 'expect player.x > 170'
        grep -o 'state .*' out >"state$scale"
    done
    cmp state1 state4
}

test_check_says_first_what_is_missing_and_its_advice_mends_it() {
    write_map a.tmx 64 "$(layer Background 0-19:{0..9}; layer "It&apos;s; \$(here)" 0-19:9 0-0:{0..8})" \
        "$(objects "$(point "type='Bob'" 400 576; point "type='Victory Cup'" 900 576)")"
    expect_status 2 check a.tmx
    [[ $(head -n 1 err) == *'it has no start, nothing in it is solid, its tiles of 64 px are too large'* ]]
    [[ $(sed -n 3p err) == *'world.aliases=NAME=player makes a start of any of Bob, Victory_Cup' ]]
    take_advice
    [[ ${advised[*]} =~ ^[-a-zA-Z0-9_=,.\ ]*$ && ${advised[*]} == *world.scale=4* ]]
    expect_status 0 check a.tmx "${advised[@]}"
    if grep -q 'cannot be played' err; then return 1; fi
    expect_status 0 solve a.tmx "${advised[@]}"
}

run_tests
