#!/usr/bin/env bash
# The dungeon from the command line.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../../../support/tap.sh"

copy_assets() { mkdir assets && cp -r "$project"/assets/{dungeon,tiles,backgrounds,music,*.ini} assets; }

# write_replay FILE LEVEL_LINE
write_replay() { printf 'rollick-replay 1\n%s\n200 right\n30 right jump\n200 right fire\n' "$2" >"$1"; }

last_state() { grep -o 'state [0-9a-f]*' out; }

test_a_generated_wing_is_sound_from_any_folder_and_the_same_each_time() {
    mkdir -p 'far/a & b'
    expect_status 0 generate --seed 7 --rooms 3 --wing South -o 'far/a & b/w.tmx'
    expect_text out '3 rooms'
    (($(grep -c 'type="zone"' 'far/a & b/w.tmx') == 5 + 4)) # the rooms, and the hallways
    cp 'far/a & b/w.tmx' first
    expect_status 0 generate --seed 7 --rooms 3 --wing south -o 'far/a & b/w.tmx'
    cmp first 'far/a & b/w.tmx'
    expect_status 0 check 'far/a & b/w.tmx'
    expect_empty err
}

test_the_list_has_each_rooms_file_from_the_start_to_the_boss_whatever_the_danger() {
    expect_status 0 generate --seed 7 --list
    [[ $(wc -l <out) == 12 && $(head -n 1 out) == start.tmx && $(tail -n 1 out) == boss.tmx ]]
    cp out first
    expect_status 0 generate --seed 7 --list --won 3 -o hard.tmx
    cmp first out
    expect_status 0 generate --seed 7 -o easy.tmx
    (($(grep -c '<object' hard.tmx) > $(grep -c '<object' easy.tmx)))
    expect_status 2 generate --seed 7 --list --won 4
}

test_generate_refuses_bad_usage_and_a_map_that_a_person_made() {
    expect_status 2 generate -o w.tmx
    expect_status 2 generate --seed -1 -o w.tmx
    expect_status 2 generate --seed 1 --wing up -o w.tmx
    expect_status 2 generate --seed 1 --rooms 2001 -o w.tmx
    expect_text err 'from 1 to 2000'
    [[ ! -e w.tmx ]]
    write_level mine.tmx
    expect_status 2 generate --seed 1 -o mine.tmx
    expect_text mine.tmx things
}

test_a_replay_of_a_seed_plays_as_the_generated_map_does() {
    expect_status 0 generate --seed 7 -o w.tmx
    write_replay map.replay 'level w.tmx'
    write_replay seed.replay 'Dungeon 7'
    expect_status 0 replay map.replay
    local -r state=$(last_state)
    expect_status 0 replay seed.replay
    expect_text out "$state"
    write_replay stray.replay 'layout 00'
    expect_status 2 replay stray.replay
    expect_text err "stray.replay:2: expected 'dungeon SEED'"
}

test_a_recording_outlives_changes_to_the_room_pool() {
    copy_assets
    write_replay pinned.replay 'dungeon 7'
    cp pinned.replay loose.replay
    expect_status 0 replay pinned.replay --update --assets assets
    local -r state=$(last_state)
    expect_text pinned.replay 'layout 57494e47'
    cp pinned.replay once
    expect_status 0 replay pinned.replay --update --assets assets
    cmp once pinned.replay

    edit_file assets/dungeon/dungeon.ini 's/rooms = ruin/rooms = cave/'
    expect_status 0 replay pinned.replay --assets assets
    expect_text out "checkpoints held, $state"
    expect_status 0 replay loose.replay --assets assets
    [[ $(last_state) != "$state" ]]
}

# A room of 24 x 16 tiles with a floor, and a west and an east door. OBJECTS are added to it.
write_room() {
    cat >"$1" <<END
<map orientation="orthogonal" width="24" height="16" tilewidth="16" tileheight="16">
 <properties><property name="room_id" value="900"/></properties>
 <objectgroup name="entities">
  <object id="1" type="solid" y="224" width="384" height="32"/>
  <object id="2" type="doorway" y="160" width="16" height="64"><properties><property name="side" value="west"/></properties></object>
  <object id="3" type="doorway" x="368" y="160" width="16" height="64"><properties><property name="side" value="east"/></properties></object>
  ${2:-}
 </objectgroup>
</map>
END
}

test_a_death_can_lose_only_what_lasts() {
    copy_assets
    edit_file assets/dungeon/dungeon.ini 's/^lost_on_death.*/lost_on_death = upgrades, coin/'
    expect_status 2 check assets/dungeon/dungeon.ini
    expect_text err "'coin' is no lasting field of the game or a player; did you mean 'coins'"
}

test_a_map_that_is_dropped_into_the_folder_is_used() {
    copy_assets
    write_room assets/dungeon/ruin/newcomer.tmx
    expect_status 0 generate --seed 1 --rooms 150 --assets assets -o w.tmx
    expect_text w.tmx 'name="newcomer"'
}

test_check_crosses_a_new_room_and_names_the_door_that_fails() {
    write_room good.tmx
    expect_status 0 check good.tmx
    if [[ ! -d $project/src/modules/solver ]]; then
        expect_text err 'skipped: this build has no solver'
        return
    fi
    expect_empty err
    write_room bad.tmx '<object id="4" type="solid" x="40" width="16" height="224"/><object id="5" type="solid" x="328" width="16" height="224"/>'
    expect_status 1 check bad.tmx
    expect_text err 'no way from the west door (object 2) to the east door (object 3)'
    expect_status 0 check --quick bad.tmx
}

# The crossing's searches may not die, so from under a falling press they find no way on.
test_the_moment_before_a_press_crushes_is_no_trap() {
    [[ -d $project/src/modules/solver ]] || return 0
    local i objects='<object id="30" type="solid" width="384" height="144"/>'
    for i in 1 2 3; do
        objects+="<object id='1$i' x='$((i * 80))' y='144'><polyline points='0,0 0,64'/></object>
            <object id='2$i' type='press' x='$((i * 80))' y='144' width='64' height='16'><properties>
            <property name='path' value='1$i'/><property name='speed' value='400'/>
            <property name='phase' value='0.$((i * 3))'/><property name='wait' value='0.6'/></properties></object>"
    done
    write_room presses.tmx "$objects"
    expect_status 0 check presses.tmx
    expect_empty err
}

test_a_damaged_save_is_refused_and_left_alone() {
    expect_status 0 check "$project/tests/modules/dungeon/saves"
    mkdir -p user/dungeon
    head -c 100 "$project/tests/modules/dungeon/saves/version-1.wing" | tee before >user/dungeon/3-east.wing
    expect_status 2 check user
    expect_text err 'cut short'
    SDL_VIDEODRIVER=dummy expect_status 2 play --dungeon 3 --user-dir user
    expect_text err '3-east.wing: the saved wing is damaged or cut short'
    cmp before user/dungeon/3-east.wing
    [[ $(ls user/dungeon) == 3-east.wing ]]
}

run_tests
