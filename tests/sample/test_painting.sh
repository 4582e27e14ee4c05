#!/usr/bin/env bash
# Surfaces that are painted as tiles and layers, and dialogue files, through the commands.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

# write_map FILE LAYER_ATTRIBUTES LAYER_PROPERTIES ROW...: tile 1 is plain, 2 a ladder, 3 a belt and 4 water.
write_map() {
    local -r rows=$(printf '%s,' "${@:4}")
    cat >"$1" <<END
<map width="8" height="$(($# - 3))" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="4" columns="0">
<tile id="0"/><tile id="1" type="ladder"/><tile id="3" type="water"/>
<tile id="2" type="conveyor"><properties><property name="speed" type="float" value="-30"/></properties></tile></tileset>
<layer width="8" height="$(($# - 3))" $2><properties>$3</properties><data encoding="csv">${rows%,}</data></layer>
<objectgroup><object id="1" type="player" x="72" y="48"/><object id="2" type="exit" x="8" y="16"/></objectgroup></map>
END
}

readonly air=0,0,0,0,0,0,0,0 floor=1,1,1,1,1,1,1,1

expect_play() {
    printf '%s\n' 'rollick-replay 1' "level $1" "${@:2}" >a.replay
    expect_status 0 replay a.replay
}

test_a_layers_class_and_settings_reach_its_tiles_and_a_tiles_own_win() {
    local -r speed='<property name="speed" type="float" value="20"/>'
    write_map a.tmx 'class="conveyor"' "$speed" $air $air $air $floor
    expect_play a.tmx 60 'expect player.x == 92 within 0.001'
    write_map a.tmx 'class="conveyor"' "$speed" $air $air $air 3,3,3,3,3,3,3,3
    expect_play a.tmx 60 'expect player.x == 42 within 0.001'
    edit_file a.tmx 's/3,/2147483651,/g' # flipped left to right
    expect_play a.tmx 60 'expect player.x == 102 within 0.001'
}

test_ladder_and_water_tiles_in_a_solid_layer_are_not_solid() {
    write_map a.tmx 'name="solid"' '' 0,0,0,0,2,0,0,0 0,0,0,0,2,0,0,0 0,0,0,0,2,0,0,0 $floor
    expect_play a.tmx '60 up' 'expect player.y == 0' 'expect player.grounded == true'
    write_map a.tmx 'name="solid"' '' $air 4,4,4,4,4,4,4,4 4,4,4,4,4,4,4,4 $floor
    expect_play a.tmx 120 'expect player.swim.is_swimming == true' 'expect player.y == 24 within 0.001'
}

test_a_ladder_goes_on_into_the_room_above_and_back() {
    local -r rungs=0,0,0,0,2,0,0,0
    write_map low.tmx 'name="solid"' '' $rungs $rungs $rungs $floor
    write_map high.tmx 'name="solid"' '' $air $rungs $rungs 1,1,1,1,2,1,1,1
    edit_file high.tmx 's|<objectgroup>.*</objectgroup>||'
    echo '{"maps": [{"fileName": "low.tmx"}, {"fileName": "high.tmx", "y": -64}]}' >w.world
    expect_play w.world '60 up' 'expect level.name == high' 'expect player.y == 42 within 0.001' \
        '48 down' 'expect level.name == low' 'expect player.y == 34 within 0.001'
}

test_check_knows_the_surfaces_and_their_settings() {
    write_map a.tmx 'class="ice"' '<property name="stoping_distance" value="9"/>' $air $air $air $floor
    expect_status 0 check a.tmx
    expect_text err "unknown property 'stoping_distance'; did you mean 'stopping_distance'?"
    if grep 'unknown class' err; then return 1; fi
    write_map a.tmx 'class="conveyor"' '<property name="speed" value="1e9"/>' $air $air $air $floor
    expect_status 2 check a.tmx
    expect_text err 'a.tmx:5: speed is 1e9, out of range'
}

write_talker() {
    write_map a.tmx 'name="solid"' '' $air $air $air $floor
    edit_file a.tmx 's|</objectgroup>|<object id="3" type="npc" x="90" y="48"><properties>\
<property name="dialogue" type="file" value="elder.dialogue"/></properties></object>&|'
    printf '%s\n' 'dialogue 1' 'Elder: A key?' '* No' '* Yes -> yes' '== yes' '@set keys += 1' 'Elder: Here.' >elder.dialogue
}

test_a_dialogues_words_change_no_replay_and_what_it_does_is_noticed() {
    write_talker
    expect_play a.tmx '1 up' '1 down' '1 up' 60 'expect lasting.keys == 1'
    expect_status 0 replay a.replay --update
    edit_file elder.dialogue 's/A key?/Would you like a key?/'
    expect_status 0 replay a.replay
    edit_file elder.dialogue 's/+= 1/+= 2/'
    expect_status 1 replay a.replay
    expect_text err 'the level (npc)'
    rm elder.dialogue
    expect_status 2 check a.tmx
    expect_text err "cannot read 'elder.dialogue'"
}

test_the_solver_picks_the_answer_that_opens_the_way() {
    has_command solve || return 0
    write_talker
    edit_file a.tmx 's|</objectgroup>|<object id="4" type="door" x="24" y="-400" width="16" height="448"/>&|'
    expect_status 0 solve a.tmx --budget 250000
    expect_status 1 solve a.tmx --budget 60000 --without npc
}

test_a_shop_on_the_way_does_not_hold_the_solver_up() {
    has_command solve || return 0
    local -r ground='<object type="solid" y="144" width="960" height="16"/>'
    echo "<map width='60' height='10' tilewidth='16' tileheight='16'><objectgroup>$ground<object type='player' x='40' y='144'/>
        <object type='solid' x='500' y='70' width='40' height='74'/><object id='3' type='npc' x='80' y='144'><properties>
        <property name='dialogue' value='shop.dialogue'/></properties></object></objectgroup></map>" >a.tmx
    echo "<map width='60' height='10' tilewidth='16' tileheight='16'><objectgroup>$ground<object type='exit' x='900' y='144'/></objectgroup></map>" >b.tmx
    echo '{"maps": [{"fileName": "a.tmx"}, {"fileName": "b.tmx", "x": 960}]}' >w.world
    {
        printf '%s\n' 'dialogue 1' '== top'
        for page in {1..6}; do printf '%s\n' "Page $page" '* On' '* Again -> top' '* Buy -> buy'; done
        printf '%s\n' '== buy' '@set player.coins -= 5 @if player.coins >= 5' '@set notes[0] = 1' '-> top'
    } >shop.dialogue
    expect_status 0 solve w.world --budget 60000
}

run_tests
