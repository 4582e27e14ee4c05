#!/usr/bin/env bash
# The `audit` command. score_planted.py tests that it finds each sort of fault.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../../../support/tap.sh"

readonly JUMP_ONLY=(--set air_jump.count=0 --set wall.enabled=false --set player.locked=dash)
readonly QUICK=(--skip difficulty --skip needs --budget 800000 "${JUMP_ONLY[@]}")

solid() { echo "<object type='solid' x='$1' y='$2' width='$3' height='$4'/>"; }

# write_map FILE WIDTH OBJECT...: the start is at the left and the exit at the right, on floors at y = 100.
write_map() {
    [[ -n ${plain_assets:-} ]] || use_plain_assets
    cat >"$1" <<END
<map width="$(($2 / 16))" height="15" tilewidth="16" tileheight="16"><objectgroup>
 <object id="1" type="player" x="24" y="100"/><object id="2" type="exit" x="$(($2 - 24))" y="100"/>
 ${*:3}
</objectgroup></map>
END
}

# A pit from x = 100 to 140, too deep to leave.
write_pit() { write_map pit.tmx 240 "$(solid 0 100 100 140; solid 100 200 40 40; solid 140 100 100 140)" "$@"; }

# json EXPRESSION: prints it, with the report in `out` as `report`.
json() { python3 -c "import json; report = json.load(open('out')); print($1)"; }

test_a_pit_is_a_trap_with_a_replay_that_ends_in_it_and_a_map() {
    write_pit
    expect_status 1 audit pit.tmx "${QUICK[@]}" -o found --map map.png
    expect_text out '1 fault found'
    expect_text out 'no proof'
    expect_empty err
    grep -qE '^1\. trap at 1[0-3][0-9], 200: ' out
    (($(count_pixels map.png '255, 90, 220') > 100)) # more than the legend's sample
    printf 'expect player.y == 200\nexpect player.x > 100\nexpect player.x < 140\n' >>found/pit-1-trap.replay
    expect_status 0 replay found/pit-1-trap.replay
    expect_text out '3 of 3 expectations held'
}

test_a_pit_that_kills_is_no_trap() {
    write_pit '<object type="hazard" x="100" y="194" width="10" height="6"/>'
    expect_status 0 audit pit.tmx "${QUICK[@]}"
    expect_text out 'no fault found'
}

test_a_marker_excuses_only_its_own_place_and_kind() {
    local -r marker='<object type="intended" x="100" y="150" width="40" height="50"><properties><property name="kind" value="KIND"/></properties></object>'
    write_pit "${marker/KIND/trap}"
    expect_status 0 audit pit.tmx "${QUICK[@]}" --json
    [[ $(json "report['findings'], report['intended'][0]['kind'], report['intended'][0]['level']") == '[] trap pit' ]]
    expect_status 0 check pit.tmx
    expect_empty err
    write_pit "${marker/KIND/death_loop}"
    expect_status 1 audit pit.tmx "${QUICK[@]}"
    write_pit '<object type="intended" x="20" y="90"/>'
    expect_status 1 audit pit.tmx "${QUICK[@]}"
}

test_a_level_with_no_route_is_a_fault() {
    write_map wall.tmx 240 "$(solid 0 100 240 140; solid 100 -200 16 300)"
    expect_status 1 audit wall.tmx --budget 100000 --json
    [[ $(json "report['findings'][0]['kind'], report['difficulty']") == 'trap None' ]]
}

test_any_number_of_threads_gives_the_same_report() {
    write_pit '<object type="hazard" x="100" y="194" width="10" height="6"/><object type="crate" x="60" y="100"/>'
    expect_status 0 audit pit.tmx --budget 400000 --json --threads 1
    mv out alone
    expect_status 0 audit pit.tmx --budget 400000 --json --threads 5
    cmp out alone
    [[ $(json "len(report['stretches']), report['player']['calibrated']") == '1 False' ]]
}

test_it_names_what_a_level_needs() {
    write_map door.tmx 240 "$(solid 0 100 240 140; solid 60 70 16 30; solid 160 -200 16 268)" \
        '<object id="7" type="key" x="110" y="96"/><object id="8" type="door" x="168" y="100"/><object id="9" type="coin" x="40" y="96"/>'
    expect_status 0 audit door.tmx --skip difficulty --budget 3000000 "${JUMP_ONLY[@]}"
    expect_text out 'needs: jump, key ('
}

test_a_low_tunnel_is_no_trap_for_a_hero_who_can_roll() {
    write_map tunnel.tmx 320 "$(solid 0 100 320 140; solid 120 -200 120 288)"
    expect_status 0 audit tunnel.tmx --budget 1500000 --set roll.enabled=true --skip difficulty
    grep -q '^needs: .*roll' out
}

test_a_trap_in_a_world_is_found_in_its_room() {
    write_pit
    edit_file pit.tmx 's/<object id="1"[^>]*>//'
    write_map hall.tmx 240 "$(solid 0 100 240 140)"
    edit_file hall.tmx 's/<object id="2"[^>]*>//'
    echo '{"maps": [{"fileName": "hall.tmx", "x": 0, "y": 0}, {"fileName": "pit.tmx", "x": 240, "y": 0}]}' >both.world
    expect_status 1 audit both.world "${QUICK[@]}" --json -o found
    [[ $(json "[(each['kind'], each['level'], each['y']) for each in report['findings']]") == "[('trap', 'pit', 200)]" ]]
    echo 'expect level.name == pit' >>found/both-1-trap.replay
    expect_status 0 replay found/both-1-trap.replay
}

test_bad_options_are_refused() {
    write_pit
    expect_status 2 audit pit.tmx --skip traps
    expect_text err "not 'traps'"
    expect_status 2 audit pit.tmx --threads 0
    expect_status 2 audit pit.tmx --memory 1
    expect_status 2 audit missing.tmx
    expect_status 2 audit pit.tmx --map pit.tmx
    expect_text pit.tmx '<map'
}

run_tests
