#!/usr/bin/env bash
# A Tiled project that a person has edited: the game follows it, and updating it keeps the edits.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../../support/tap.sh"

PROJECT_FILE=$("$program" --version | sed 's/ [^ ]*$//').tiled-project

# with_project FILE CODE: runs Python on it as `project`, with its `types` by name, and saves it.
with_project() {
    python3 -c 'import json, sys
project = json.load(open(sys.argv[1]))
types = {t["name"]: t for t in project["propertyTypes"]}
def member(class_name, name): return next(m for m in types[class_name]["members"] if m["name"] == name)
exec(sys.argv[2])
json.dump(project, open(sys.argv[1], "w"))' "$@"
}

# Plain assets whose project has springs throw to 33 px, and a level with a spring under the start.
edit_the_spring() {
    use_plain_assets
    mkdir game
    mv "$plain_assets" game/assets
    plain_assets=$PWD/game/assets
    "$program" tiled-project >"game/assets/$PROJECT_FILE"
    with_project "game/assets/$PROJECT_FILE" 'member("spring", "height")["value"] = 33'
    write_level game/assets/levels/hop.tmx
    edit_file game/assets/levels/hop.tmx 's|</objectgroup>|<object id="9" type="spring" x="100" y="144"/>&|; s|x="100" y="144"><point|x="100" y="120"><point|'
}

test_the_game_uses_a_class_default_that_was_changed_in_tiled() {
    edit_the_spring
    printf '%s\n' 'rollick-replay 1' 'level hop.tmx' 120 >hop.replay
    expect_status 0 replay hop.replay --trace hop.csv
    python3 -c 'import csv; top = min(float(row["y"]) for row in csv.DictReader(open("hop.csv"))); assert abs(144 - top - 33) < 0.1, top'
    with_project "game/assets/$PROJECT_FILE" 'member("spring", "height")["value"] = -5'
    expect_status 2 replay hop.replay
    expect_text err "$PROJECT_FILE: height is -5, out of range"
}

test_check_refuses_a_map_that_lies_out_of_reach_of_a_changed_default() {
    edit_the_spring
    expect_status 0 check game/assets/levels/hop.tmx
    cp game/assets/levels/hop.tmx .
    expect_status 2 check hop.tmx
    expect_text err 'object 9: Tiled shows height = 33'
}

test_an_update_adds_what_is_missing_and_keeps_every_edit() {
    expect_status 0 tiled-project --update p.tiled-project
    expect_empty out
    "$program" tiled-project | cmp - p.tiled-project
    with_project p.tiled-project '
project["automappingRulesFile"] = "rules.txt"
project["propertyTypes"].remove(types["exit"])
project["propertyTypes"].append({"id": 900, "name": "mine", "type": "enum", "values": ["a"]})
member("spring", "height")["value"] = 33
types["spring"]["color"] = "#ff123456"
types["sign"]["members"] = [{"name": "note", "type": "string", "value": "x"}]'
    expect_status 0 tiled-project --update p.tiled-project
    expect_text err 'spring.height stays 33'
    with_project p.tiled-project '
assert project["automappingRulesFile"] == "rules.txt" and types["mine"]["values"] == ["a"]
assert member("spring", "height")["value"] == 33 and types["spring"]["color"] == "#ff123456"
assert member("sign", "note") and member("sign", "text") and member("exit", "next")
assert len({t["id"] for t in types.values()}) == len(project["propertyTypes"])'
    cp p.tiled-project before
    expect_status 0 tiled-project --update p.tiled-project
    cmp before p.tiled-project
}

test_an_update_follows_the_code_in_a_default_that_nobody_edited() {
    "$program" tiled-project >fresh
    sed 's/112/90/' fresh >p.tiled-project # as it was written when the code said 90
    expect_status 0 tiled-project --update p.tiled-project
    expect_empty err
    cmp p.tiled-project fresh
}

test_an_update_leaves_alone_a_file_that_it_cannot_merge() {
    local text
    for text in '{"propertyTypes": [' '{"propertyTypes": 1}' '{"propertyTypes": [{"name": "exit", "type": "enum"}]}'; do
        echo "$text" >p.tiled-project
        expect_status 2 tiled-project --update p.tiled-project
        [[ $(<p.tiled-project) == "$text" ]]
    done
    echo '{}' >sheet.json
    expect_status 2 tiled-project --update sheet.json
}

run_tests
