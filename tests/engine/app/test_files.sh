#!/usr/bin/env bash
# `check`, `render` and the Tiled project.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../../support/tap.sh"

test_the_toys_assets_have_no_problem_at_all() {
    expect_status 0 check "$program_assets"
    expect_empty err
}

test_the_tiled_project_has_the_games_classes_and_the_engines() {
    expect_status 0 tiled-project
    python3 -c 'import json; types = {t["name"]: t for t in json.load(open("out"))["propertyTypes"]}
assert {"name": "next", "type": "string", "value": ""} in types["exit"]["members"] and "layer" in types["solid"]["useAs"]'
}

test_check_reports_every_problem_of_a_level_in_one_run() {
    echo '<tileset tilewidth="16" tileheight="16">
<image source="gone.png"/><tile id="0" type="hazzard"/></tileset>' >set.tsx
    cat >bad.tmx <<END
<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="set.tsx"/>
 <tileset firstgid="9" source="absent.tsx"/>
 <layer name="solid"><data encoding="csv">1,1</data></layer>
 <objectgroup>
  <object id="1" type="player" x="8" y="15"/>
  <object id="2" type="sprng" x="oops"/>
  <object id="3" type="spring"><properties>
   <property name="hieght" value="3"/>
   <property name="height" value="9,8"/></properties></object>
  <object id="4" name="walker"/>
  <object id="5" type="solid" x="-200" y="100" width="400" height="400"/>
  <object id="6" type="walker" x="16" y="300"/>
 </objectgroup>
</map>
END
    expect_status 2 check bad.tmx
    expect_text err "set.tsx:2: cannot read 'gone.png'"
    expect_text err "set.tsx:2: warning: unknown class 'hazzard'; did you mean 'hazard'?"
    expect_text err "bad.tmx:3: cannot read 'absent.tsx'"
    expect_text err 'bad.tmx:6: warning: object 1: the player starts inside a wall'
    expect_text err "bad.tmx:7: object 2: x of the object must be a number, not 'oops'"
    expect_text err "bad.tmx:7: warning: object 2: unknown class 'sprng'; did you mean 'spring'?"
    expect_text err "bad.tmx:9: warning: object 3: unknown property 'hieght' for the class spring; did you mean 'height'?"
    expect_text err "bad.tmx:10: object 3: height is '9,8', with a comma; write 9.8"
    expect_text err "object 4: it is named 'walker' but has no class"
    expect_text err 'object 6: the walker starts inside a wall'
    expect_text err 'bad.tmx: warning: no exit'
    expect_text out 'FAIL bad.tmx'
}

test_warnings_alone_pass() {
    echo '<map width="2" height="1" tilewidth="16" tileheight="16"><layer name="sky"><data encoding="csv">0,5</data></layer></map>' >bare.xml
    expect_status 2 check bare.xml
    for text in 'nothing is solid' 'no player' 'no exit' 'a tile at 1, 0'; do expect_text err "$text"; done
    sed 's|</map>|<objectgroup><object type="player" x="8" y="15"/><object type="solid" y="15" width="32" height="1"/></objectgroup>&|' bare.xml >start.xml
    expect_status 0 check start.xml
    expect_text err 'warning: no exit'
}

test_check_goes_through_folders_and_every_line_of_typed_files() {
    mkdir -p work/deep
    write_level work/flat.tmx '<properties><property name="next" value="nowhere.tmx"/></properties>'
    printf 'rollick-replay 1\nlevel flat.tmx\n5 jmup\nset run.sped 1\n9999999 right\nexpect player.z > 1\nexpect tick == 5\n' >work/a.replay
    printf '[jump]\nheight = -1\n[dash]\naccel_time = 5\n' >work/deep/b.ini
    echo '{"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}]}' >work/deep/c.json
    echo '{"name": "none of ours"}' >work/package.json
    expect_status 2 check work
    for text in a.replay:{3,4,6}: b.ini:{2,4}: "c.json: cannot read 'work/deep/c.png'" "next level, 'nowhere.tmx'"; do
        expect_text err "$text"
    done
    expect_text out 'files: 4, errors: 7, warnings: 0'
    expect_status 2 check work/package.json
    expect_status 2 check absent.tmx
}

# png_size FILE
png_size() { python3 -c 'import struct, sys; print(*struct.unpack(">II", open(sys.argv[1], "rb").read()[16:24]))' "$1"; }

test_render_draws_the_whole_map_with_no_display() {
    unset DISPLAY
    write_level flat.tmx
    edit_file flat.tmx 's/<map /<map backgroundcolor="#336699" /'
    expect_status 0 render flat.tmx -o plain.png
    expect_empty out
    [[ $(png_size plain.png) == '640 160' ]]
    expect_status 0 render flat.tmx -o clear.png --transparent
    expect_status 0 render flat.tmx -o outlined.png --collision
    if cmp -s plain.png clear.png || cmp -s plain.png outlined.png; then return 1; fi
    expect_status 2 render flat.tmx
    expect_status 2 render flat.tmx -o flat.tmx
    edit_file flat.tmx 's/width="40" height="10"/width="4096" height="4096"/'
    expect_status 2 render flat.tmx -o huge.png
    expect_text err 'over the limit'
}

run_tests
