#!/usr/bin/env bash
# The commands, where they need the sample's own entities and levels.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

# write_level_with OBJECTS
write_level_with() {
    write_level level.tmx
    edit_file level.tmx "s|</objectgroup>|$1&|"
}

test_check_names_a_door_whose_opener_is_no_entity() {
    write_level_with '<object id="7" type="door" x="16" y="99"><properties><property name="opener" type="object" value="1"/></properties></object>'
    "$program" check level.tmx 2>err || true
    expect_text err 'object 7: opener names object 1, which is no key, enemy or other entity'
}

test_a_failed_search_names_the_key_that_it_never_came_to() {
    "$program" --help | grep -q '^  solve' || return 0
    write_level_with '<object id="7" type="key" x="600" y="130"/>'
    expect_status 1 solve level.tmx --budget 100
    expect_text out 'no progress with: key (object 7) at 600, 130'
}

test_a_weapon_that_does_not_exist_cannot_be_expected() {
    printf '%s\n' 'rollick-replay 1' 'level meadow.tmx' 'expect player.weapon != scater' >run.replay
    expect_status 2 replay run.replay
    expect_text err "player.weapon is never 'scater'; did you mean 'scatter'?"
}

test_measure_gives_the_reach_in_pixels_and_tiles_and_draws_a_plot() {
    use_plain_assets
    expect_status 0 measure --plot plot.png --set jump.height=45 --set player.ledge_correction=3.5
    grep -qE '^jump +48 px +3.0 tiles +[0-9]+ px' out
    (($(count_pixels plot.png '70, 200, 255') > 100)) # the arc of that jump
}

test_retiming_a_sprite_is_no_drift_and_no_picture_is_needed() {
    cp -r "$project/assets" .
    edit_file assets/sprites/hero.json 's/"duration": *[0-9]*/"duration": 7/'
    find assets -name '*.png' -delete
    expect_status 0 replay "$project/tests/replays" --assets assets
}

run_tests
