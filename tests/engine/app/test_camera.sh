#!/usr/bin/env bash
# Zoom, camera zones and covers, as `check` and `replay --shot` see them.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../../support/tap.sh"

# level_with MAP_PROPERTIES OBJECTS LAYERS: the properties are on line 2, and the objects on line 6.
level_with() {
    cat >level.tmx <<END
<map width="200" height="100" tilewidth="16" tileheight="16">
 <properties>$1</properties>
 <objectgroup>
  <object id="1" type="solid" x="0" y="800" width="3200" height="16"/>
  <object id="2" type="player" x="1000" y="800"/><object id="3" type="exit" x="3000" y="800"/>
  ${2:-}
 </objectgroup>${3:-}
</map>
END
}

zoom() { echo "<property name='zoom' value='$1'/>"; }
zone() { echo "<object id='9' type='camera_zone' width='3000' height='900'><properties>$1</properties></object>"; }

# picture_size FILE: prints WIDTHxHEIGHT.
picture_size() { python3 -c 'import struct, sys; print("%dx%d" % struct.unpack(">16xII", open(sys.argv[1], "rb").read(24)))' "$1"; }

test_check_knows_the_classes_and_reports_a_bad_zoom_with_its_line() {
    use_plain_assets
    level_with "$(zoom 0.25)" "$(zone "$(zoom 0)")" '<group class="cover"/>'
    expect_status 0 check level.tmx
    expect_empty err
    local bad
    for bad in 0 -1 9 wide nan ''; do
        level_with "$(zoom "$bad")"
        expect_status 2 check level.tmx
        expect_text err 'level.tmx:2:'
        expect_text err "zoom must be a number from 0.1 to 8, not '$bad'"
    done
    level_with '' "$(zone "$(zoom 0.01)")"
    expect_status 2 check level.tmx
    expect_text err 'level.tmx:6:'
}

test_check_reports_a_zone_or_a_cover_that_can_do_nothing() {
    use_plain_assets
    level_with '' "$(zone '<property name="zom" value="2"/>')<object type='cover' width='9' height='9'/>" '<group class="covre"/>'
    expect_status 0 check level.tmx
    expect_text err "unknown property 'zom'"
    expect_text err 'this cover has no picture'
    expect_text err "did you mean 'cover'"
    level_with '' '<object type="camera_zone"><point/></object>'
    expect_status 2 check level.tmx
    expect_text err 'this camera_zone has no area'
}

test_a_zoomed_shot_has_every_pixel_of_the_art_and_the_hash_stays() {
    use_plain_assets
    printf 'rollick-replay 1\nlevel level.tmx\n30 right\n' >run.replay
    level_with ''
    expect_status 0 replay run.replay --shot end:plain.png --dump plain.dump
    level_with "$(zoom 0.5)" "$(zone "$(zoom 0.25)")"
    expect_status 0 replay run.replay --shot end:wide.png --against plain.dump
    local -r size=$(picture_size plain.png)
    [[ $(picture_size wide.png) == "$((4 * ${size%x*}))x$((4 * ${size#*x}))" ]]
}

test_a_cover_has_faded_in_a_shot_although_no_earlier_frame_was_drawn() {
    use_plain_assets
    printf 'rollick-replay 1\nlevel level.tmx\n60 right\n' >run.replay
    level_with '' '' "<imagelayer class='cover' offsetx='1030' offsety='780' tintcolor='#ff0000'><image source='$plain_assets/font.png'/></imagelayer>"
    expect_status 0 replay run.replay --shot 1:before.png
    expect_status 0 replay run.replay --shot end:behind.png
    (($(count_pixels before.png '255, 0, 0') > 0 && $(count_pixels behind.png '255, 0, 0') == 0))
}

run_tests
