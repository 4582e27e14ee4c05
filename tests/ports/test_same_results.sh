#!/usr/bin/env bash
# A port prints what this machine's program prints, to the byte. The exit status is not enough: with a
# Chipmunk that is built wrongly every replay still passes, and only the final hashes differ.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

# It takes the program's arguments, and runs the port.
readonly runner=$2

# expect_same ARGUMENT...: runs each program in its own folder, and compares the statuses, what they
# print and the files that they write.
expect_same() {
    local side
    rm -rf here port
    mkdir here port
    for side in here:"$program" port:"$runner"; do
        (
            cd "${side%%:*}"
            "${side#*:}" --assets "$project/assets" "$@" >out 2>"../${side%%:*}.err" && echo 0 >status || echo $? >status
        )
    done
    diff -r here port || { cat port.err && return 1; }
    [[ -s here/out && $(<here/status) -lt 2 ]] || { cat here.err && return 1; }
}

test_every_replay() {
    expect_same replay "$project/tests/replays"
    grep -q 'state [0-9a-f]\{16\}' port/out
}

test_every_value_in_every_tick_of_a_replay() {
    expect_same replay "$(find "$project/tests/replays" -name '*.replay' | sort | tail -n 1)" --trace run.csv --dump run.dump
    [[ -s port/run.csv && -s port/run.dump ]]
}

# A seeded heap of every kind of body and joint, at a tick rate that the replays do not use.
test_a_heap_of_bodies_and_joints() {
    [[ -f $project/src/game/entities/joint.c ]] || return 0
    local -r kinds=(rod rope spring slider) shapes=('type="barrel" width="14" height="14">' 'type="plank" width="30" height="6" rotation="25">'
        'type="crate"><polygon points="0,0 18,-6 20,9 3,12"/>' 'type="crate" width="12" height="15">')
    RANDOM=1
    write_level flat.tmx
    {
        head -n -2 flat.tmx
        for id in {10..49}; do
            local -i x=$((150 + id % 10 * 36 + RANDOM % 4)) y=$((24 * (id / 10)))
            echo "<object id='$id' x='$x' y='$y' ${shapes[RANDOM % 4]}</object>"
            ((id % 2)) || echo "<object id='1$id' type='joint' x='$((x + 5))' y='$((y + 5))'><polyline points='0,0 20,-15'/><properties>
                <property name='kind' value='${kinds[RANDOM % 4]}'/><property name='body' value='$id'/>
                <property name='strength' value='$((RANDOM % 12))'/></properties></object>"
        done
        tail -n 2 flat.tmx
    } >heap.tmx
    printf '%s\n' 'rollick-replay 1' 'level heap.tmx' 'set world.tick_rate 75' 900 '300 right fire' 600 >heap.replay
    expect_same replay "$PWD/heap.replay" --dump heap.dump
    expect_text port/heap.dump 'asleep'
}

test_random_input_among_surfaces_with_every_move_on() {
    [[ -f $project/src/game/moves/swim.c ]] || return 0
    local -r buttons=(left right up down jump 'right jump' 'left jump' 'down jump' dash fire)
    RANDOM=1
    write_level flat.tmx
    {
        head -n -2 flat.tmx
        echo '<object type="water" x="150" y="90" width="90" height="54"/><object type="ladder" x="30" y="40" width="80" height="104"/>
            <object type="conveyor" x="80" y="142" width="60" height="2"/><object type="ice" y="142" width="60" height="2"/>
            <object type="wind" x="110" width="30" height="100"><properties><property name="speed_y" value="-70"/></properties></object>
            <object type="solid" x="240" width="16" height="144"/><object type="crate" x="170" y="20" width="30" height="9" rotation="50"/>
            <object type="crate" x="100" y="140"/>'
        tail -n 2 flat.tmx
    } >kit.tmx
    {
        printf '%s\n' 'rollick-replay 1' 'level kit.tmx' 'set shot.cut.detect swing' 'set melee.attack cut'
        printf 'set %s.enabled true\n' crouch glide ground_pound ledge_grab
        for _ in {1..200}; do echo "$((RANDOM % 25 + 1)) ${buttons[RANDOM % 10]}"; done
    } >kit.replay
    expect_same replay "$PWD/kit.replay" --dump kit.dump
    expect_text port/kit.dump 'swim.is_swimming'
    expect_text port/kit.dump 'climb.is_holding'
}

test_a_replay_through_rooms_a_save_a_death_and_a_load() {
    [[ -d $project/tests/sample/caves ]] || return 0
    expect_same replay "$project/tests/sample/caves/tour.replay" --dump tour.dump
    expect_text port/out 'checkpoints held'
}

test_aseprite_files_are_read_and_drawn() {
    cp -R "$project/tests/fuzz/seeds/aseprite" .
    expect_same check "$PWD"/aseprite/*.aseprite
    expect_text port/out 'errors: 0'
    local file colour layers=''
    local -i x=0
    for file in aseprite/*; do
        layers+="<imagelayer offsetx='$((x += 40))'><image source='$file'/></imagelayer>"
    done
    write_level flat.tmx
    sed "s|</map>|$layers&|" flat.tmx >pictures.tmx
    "$program" --assets "$project/assets" render pictures.tmx -o here.png
    "$runner" --assets "$project/assets" render pictures.tmx -o port.png
    # Only opaque colours are compared, since a translucent pixel can come out a few steps apart.
    for colour in '255, 0, 0' '0, 0, 255' '255, 255, 255' '0, 0, 0'; do
        (($(count_pixels here.png "$colour") > 0))
        (($(count_pixels port.png "$colour") == $(count_pixels here.png "$colour")))
    done
}

test_an_ldtk_project() {
    printf '%s\n' 'rollick-replay 1' "level $project/tests/fuzz/seeds/ldtk/two_levels.ldtk" '150 right' \
        'expect level.name == East' 'expect level.complete == true' >ldtk.replay
    expect_same replay "$PWD/ldtk.replay"
    expect_text port/out '2 of 2 expectations held'
}

test_the_measured_moves() { expect_same measure; }

test_a_generated_wing() {
    has_command generate || return 0
    expect_same generate --seed 1 --rooms 100 -o wing.tmx
    expect_text port/wing.tmx '</map>'
}

test_a_whole_run_of_the_dungeon() {
    local -r run=$project/tests/modules/dungeon/sample/run.replay
    [[ -f $run ]] || return 0
    expect_same replay "$run"
    expect_text port/out '8 of 8 expectations held'
}

test_the_solvers_route() {
    has_command solve || return 0
    expect_same solve "$project/assets/levels/$(first_level)" -o route.replay
    expect_text port/route.replay 'expect level.complete'
}

run_tests
