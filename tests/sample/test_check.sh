#!/usr/bin/env bash
# `check`, where it needs the sample's own entities.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"
# shellcheck source=tests/support/check.sh
source "$project/tests/support/check.sh"

test_a_sheet_that_only_a_draw_callback_names_is_needed_by_the_levels_that_use_it() {
    copy_assets
    rm game/sprites/pivot.json
    level_of '<object id="9" type="seesaw" x="150" y="120"/>'
    expect_status 2 check --assets game level.tmx
    expect_text err "cannot find 'sprites/pivot.json'"
}

# with_property NAME VALUE: gives level.tmx that map property.
with_property() {
    level_of ''
    edit_file level.tmx "s|<objectgroup|<properties><property name='$1' value='$2'/></properties>&|"
}

test_a_side_level_must_exist_and_want_a_whole_number_of_gems() {
    use_plain_assets
    with_property gems_to_open 2
    expect_status 0 check level.tmx
    mv level.tmx hard.tmx
    with_property side_level hard.tmx
    expect_status 0 check level.tmx
    with_property side_level lost.tmx
    expect_status 2 check level.tmx
    expect_text err "cannot find the side_level, 'lost.tmx'"
    with_property gems_to_open many
    expect_status 2 check level.tmx
    expect_text err 'gems_to_open'
}

test_a_start_or_checkpoint_on_a_crumbling_floor_or_a_saw_kills() {
    use_plain_assets
    expect_deadly '<object type="crumble" x="384" y="144" width="32" height="8"/>' 'falls out of the level'
    expect_deadly "$LEDGE"'<object type="saw" x="400" y="144"/>' 'is hit' --set player.health=1
    expect_deadly "$LEDGE"'<object type="saw" x="400" y="144"/>' 'is hit' --set knockback.distance=0
    expect_status 0 check level.tmx
    expect_text err 'warning: object 9: this checkpoint hurts'
}

test_a_start_or_checkpoint_whose_floor_moves_away_kills() {
    use_plain_assets
    local lift='<object type="platform" x="376" y="144" width="48" height="8"><properties>
<property name="path" value="20"/><property name="wait" value="10"/></properties></object>
<object id="20" x="376" y="144"><polyline points="0,0 WAY"/></object>'
    expect_deadly "${lift/WAY/150,0}" 'while its floor is away falls out of the level'
    for safe in "${lift/WAY/0,80}" "${lift/WAY/10,0}" "${lift/WAY/150,0}${LEDGE/144/200}"; do
        level_of "<object id='9' type='checkpoint' x='400' y='144'/>$safe"
        expect_status 0 check level.tmx
    done
}

run_tests
