#!/usr/bin/env bash
# `check`: it fails what the game would refuse, finds deadly spawns, and says so briefly.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../../support/tap.sh"

# shellcheck source=tests/support/check.sh
source "$project/tests/support/check.sh"

FIRST_LEVEL=levels/$(first_level)

# Without SDL2_mixer the game loads no sound, and `check` does not ask for the menus'.
has_sound() { echo junk >junk.wav && ! "$program" check junk.wav >/dev/null 2>&1; }

test_a_needed_file_that_is_missing_empty_or_garbled_fails_the_assets() {
    copy_assets
    local file
    local -a files=(tuning.ini font.png icon.png "$FIRST_LEVEL" sprites/{hero,coin,hud,scenes,effects,shots}.json sprites/hero.png)
    if has_sound; then files+=(sounds/{menu_move,jumped}.wav); fi
    for file in "${files[@]}"; do
        mv "game/$file" kept
        expect_status 2 check game
        expect_text err "${file##*/}"
        echo garbled >"game/$file"
        expect_status 2 check game
        expect_text err "${file##*/}"
        : >"game/$file"
        [[ $file == *.ini ]] || expect_status 2 check --assets game "game/$file"
        mv kept "game/$file"
    done
}

test_a_missing_sheet_fails_its_own_folder_and_any_folder_above() {
    copy_assets
    rm game/sprites/hero.json
    expect_status 2 check --assets game game/sprites
    expect_status 2 check --assets game .
    expect_status 0 check --assets game game/sounds/ game/tuning.ini
}

test_an_aseprite_file_takes_the_place_of_an_export() {
    copy_assets
    cp "$project/tests/fuzz/seeds/aseprite/grey.aseprite" game/sprites/coin.aseprite
    printf 'ASEF' >game/adobe_palette.ase
    expect_status 0 check game
    expect_text err "used in place of 'coin.json'"
    rm game/sprites/coin.{json,png}
    expect_status 0 check game
    expect_empty err
    head -c 150 game/sprites/coin.aseprite >game/levels/tiles.ase
    expect_status 2 check game
    expect_text err 'tiles.ase: the file is cut short'
}

test_a_tune_must_decode() {
    has_sound || return 0
    copy_assets
    mkdir game/music
    echo garbled >game/music/title.ogg
    expect_status 2 check game
    expect_text err 'title.ogg: cannot play it'
}

test_a_level_must_be_a_map_with_a_start_and_so_must_the_first_and_the_next() {
    copy_assets
    echo '<tileset tilewidth="16" tileheight="16"/>' >"game/$FIRST_LEVEL"
    expect_status 2 check game
    expect_text err 'expected a Tiled map'
    echo '<map width="2" height="1" tilewidth="16" tileheight="16"/>' >empty.tmx
    expect_status 2 check empty.tmx
    expect_text err 'empty.tmx: no player'
    write_level first.tmx '<properties><property name="next" value="empty.tmx"/></properties>'
    expect_status 2 check first.tmx
    expect_text err "the next level, 'empty.tmx', is no map with a start"
}

test_a_tuning_that_play_would_refuse_fails_any_check() {
    write_level flat.tmx
    expect_status 2 check flat.tmx --set dash.accel_time=5
    expect_text err 'must be less than dash.duration'
}

test_automapping_rules_are_no_level() {
    cat >rules.tmx <<END
<map width="1" height="1" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source=":/automap-tiles.tsx"/>
 <layer name="input_ground"><properties><property name="AutoEmpty" value="true"/></properties><data encoding="csv">2</data></layer>
 <layer name="output_ground"><data encoding="csv">1</data></layer>
</map>
END
    expect_status 0 check rules.tmx
    expect_empty err
}

test_a_folder_with_nothing_to_check_fails_even_beside_one_that_has() {
    mkdir empty notes levels
    echo hello >notes/notes.txt
    write_level levels/flat.tmx
    expect_status 2 check empty
    expect_status 2 check levels notes
    expect_text err 'notes: nothing to check'
}

test_utf_16_json_is_refused_by_name() {
    mkdir work
    local encoding file
    for encoding in utf-16 utf-16-le utf-16-be utf-32; do
        for file in work/a.json work/a.tmj work/progress.json; do
            python3 -c 'import sys; open(sys.argv[1], "w", encoding=sys.argv[2]).write(" {\"frames\": []}")' $file $encoding
            expect_status 2 check work
            expect_text err "$file: this is not UTF-8 text (it may be UTF-16)"
            rm $file
        done
    done
}

# write_hero TAG...
write_hero() {
    local tag tags='' frame='{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}'
    for tag; do tags+="${tags:+,}{\"name\": \"$tag\", \"from\": 0, \"to\": 1}"; done
    cp "$program_assets/font.png" hero.png
    echo "{\"frames\": [$frame, $frame], \"meta\": {\"frameTags\": [$tags]}}" >hero.json
    expect_status 0 check hero.json
}

test_a_hero_without_tags_for_standing_and_walking_is_warned_of() {
    write_hero Idle Run
    expect_empty err
    write_hero 'Stand West' walk_east
    expect_empty err
    write_hero Idle Running
    expect_text err "no tag is named 'walk' or 'run', so the player shows another clip in its place (its tags are Idle, Running)"
    write_hero
    expect_text err "no tag is named 'idle' or 'stand'"
    expect_text err 'it has no tags'
}

test_a_start_or_checkpoint_that_kills_is_found_whatever_the_cause() {
    use_plain_assets
    expect_deadly '' 'falls out of the level'
    expect_deadly '' 'falls out of the level' --set jump.max_fall_speed=20 --set player.respawn_time=60
    expect_deadly "$LEDGE"'<object type="hazard" x="390" y="136" width="20" height="8"/>' 'meets a hazard'
    expect_deadly '<object type="hazard" x="300" y="280" width="200" height="8"/>' 'meets a hazard'
    expect_deadly '<object type="solid" x="220" y="20" width="400" height="200"/>' 'is crushed'
    expect_deadly "$LEDGE"'<object type="walker" x="400" y="144"/>' 'is hit'
    expect_status 0 check level.tmx --set player.health=1000
    expect_text err 'warning: object 9: this checkpoint hurts'
}

test_a_drop_onto_ground_a_spring_and_an_enemy_nearby_are_no_alarm() {
    use_plain_assets
    level_of "$LEDGE"'<object type="checkpoint" x="400" y="20"/><object type="walker" x="430" y="144"/>
<object type="player" x="150" y="100"/><object type="spring" x="150" y="144"/>'
    expect_status 0 check level.tmx --set player.health=1
    expect_empty err
}

test_errors_come_first_and_repeats_are_folded() {
    mkdir work
    echo '<tileset tilewidth="16" tileheight="16"><tile id="0" type="lawn"/></tileset>' >work/set.tsx
    level_of "$(for id in {10..1200}; do echo "<object id='$id' type='spawn'/>"; done)"
    sed 's|<objectgroup>|<tileset firstgid="1" source="../work/set.tsx"/>&|' level.tmx >work/a.tmx
    printf '[jump]\nheight = x\nheight = x\n' >work/z.ini
    expect_status 2 check work
    diff - err <<END
work/z.ini:2: jump.height must be a number, not 'x' (and 1 more: line 3)
work/../work/set.tsx:1: warning: unknown class 'lawn'
work/a.tmx:5: warning: object 10: unknown class 'spawn' (and 998 more: object 11, object 12, object 13, object 14, object 15, ...)
${program##*/}: and 192 more
END
    expect_text out 'files: 3, errors: 2, warnings: 1192'
}

test_a_name_is_guessed_only_from_a_slip_of_the_fingers() {
    level_of '<object type="spawn"/><object type="water"/><object type="edge"/><object type="con"/><object type="chekpiont"/>'
    expect_status 0 check level.tmx
    [[ $(grep -c ';' err) -eq 2 ]]
    expect_text err "'con'; did you mean 'coin'?"
    expect_text err "'chekpiont'; did you mean 'checkpoint'?"
}

test_two_objects_with_one_id_get_a_warning_and_two_with_none_do_not() {
    level_of '<object id="77" type="coin"/><object type="coin"/><object type="coin"/><object id="77" type="coin"/>'
    expect_status 0 check level.tmx
    expect_text err 'two objects have the id 77'
    [[ $(grep -c 'two objects' err) -eq 1 ]]
}

test_a_garbled_sound_is_not_left_open() {
    has_sound || return 0
    mkdir work
    for number in {1..80}; do echo garbled >"work/$number.wav"; done
    write_level work/last.tmx
    ulimit -n 40
    expect_status 2 check work/*.wav work/last.tmx
    expect_text out 'ok work/last.tmx'
}

run_tests
