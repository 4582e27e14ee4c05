#!/usr/bin/env bash
# A maker's LDtk project, from the one that the game makes, through each command that takes a level.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

# edit CODE: runs Python on p.ldtk, as `project`. `place` adds an entity as LDtk would, and
# `add_level` a copy of the first level without its entities.
edit() {
    python3 - "$1" <<'END'
import copy, json, sys
project = json.load(open("p.ldtk"))
levels = project["levels"]
entities = {each["identifier"]: each for each in project["defs"]["entities"]}

def things(level):
    return level["layerInstances"][0]["entityInstances"]

def place(level, name, x, y, iid, /, **fields):
    own = entities[name]
    assert set(fields) <= {field["identifier"] for field in own["fieldDefs"]}
    things(level).append({
        "__identifier": name, "iid": iid, "px": [x, y], "__grid": [x // 16, (y - 1) // 16], "defUid": own["uid"],
        "__pivot": [own["pivotX"], own["pivotY"]], "width": own["width"], "height": own["height"],
        "fieldInstances": [{"__identifier": key, "__value": value} for key, value in fields.items()]})

def add_level(name, x, depth=0):
    levels.append(copy.deepcopy(levels[0]) | {"identifier": name, "iid": name, "worldX": x, "worldDepth": depth})
    things(levels[-1]).clear()
    return levels[-1]

exec(sys.argv[1])
json.dump(project, open("p.ldtk", "w"))
END
}

# Level_0 leads east to Pool, whose passage leads to Attic, which has the exit.
make_world() {
    expect_status 0 ldtk-project --update p.ldtk
    edit 'things(levels[0]).pop()
pool, attic = add_level("Pool", 480), add_level("Attic", 0, 1)
place(pool, "save_point", 40, 224, "save")
place(pool, "coin", 80, 224, "coin")
place(pool, "passage", 200, 224, "in", destination={"entityIid": "out", "levelIid": "Attic"})
place(attic, "passage", 40, 224, "out", to="Pool")
place(attic, "switch", 90, 224, "switch", on=True)
place(attic, "door", 120, 224, "door", opener={"entityIid": "switch"})
place(attic, "platform", 200, 100, "lift", path=[{"cx": 12, "cy": 1}], name="lift")
place(attic, "exit", 300, 224, "exit")'
}

play() {
    printf '%s\n' 'rollick-replay 1' "level $1" "${@:2}" >play.replay
    expect_status 0 replay play.replay
}

test_a_new_project_is_sound_and_has_every_entity_with_its_fields() {
    expect_status 0 ldtk-project --update p.ldtk
    expect_status 0 check p.ldtk
    expect_empty err
    play p.ldtk '240 right' 'expect level.complete == true' 'expect level.name == Level_0'
    expect_status 0 tiled-project
    edit 'for each in json.load(open("out"))["propertyTypes"]:
    if each["type"] == "class" and each["name"] not in ("cover", "doorway", "piece"):
        fields = {field["identifier"] for field in entities[each["name"]]["fieldDefs"]}
        assert {member["name"] for member in each["members"]} <= fields, each["name"]
uids = [each["uid"] for kind in project["defs"].values() for one in kind for each in [one, *one.get("fieldDefs", [])]]
assert len(set(uids)) == len(uids) and max(uids) < project["nextUid"]'
}

test_an_update_adds_what_is_missing_and_keeps_the_levels() {
    make_world
    cp p.ldtk same.ldtk
    expect_status 0 ldtk-project --update p.ldtk
    cmp p.ldtk same.ldtk
    edit 'project["defs"]["entities"].remove(entities["coin"]); entities["spring"].update(fieldDefs=[], width=99)'
    expect_status 0 ldtk-project --update p.ldtk
    edit 'assert "coin" in entities and entities["spring"]["width"] == 99 and entities["spring"]["fieldDefs"]
assert levels == json.load(open("same.ldtk"))["levels"]'
    echo '{"levels": [' | tee p.ldtk >before
    expect_status 2 ldtk-project --update p.ldtk
    cmp before p.ldtk
}

test_a_world_is_checked_played_and_drawn_by_its_levels() {
    make_world
    expect_status 0 check .
    expect_empty err
    expect_text out 'p.ldtk:Attic'
    play p.ldtk '270 right' 'expect level.name == Pool' '100 right' 'expect level.name == Attic' \
        'expect player.coins == 1' 'load' '1' 'expect level.name == Pool' 'expect player.x == 40'
    play p.ldtk:attic '60' 'expect lift.y < 70'
    expect_status 0 render p.ldtk:Pool -o pool.png
    (($(count_pixels pool.png '121, 124, 158') == 480 * 48))
    expect_status 2 render p.ldtk:Pool -o p.ldtk
}

test_the_solver_and_the_audit_go_through_it() {
    has_command solve || skip 'this build has no solver'
    make_world
    expect_status 0 solve p.ldtk -o route.replay
    expect_status 0 replay route.replay
    expect_status 0 solve p.ldtk --from Attic:lift
    expect_status 0 audit p.ldtk --skip difficulty --skip needs --budget 300000 -o found
    edit 'place(levels[2], "coin", 400, -900, "high")'
    expect_status 1 audit p.ldtk --skip difficulty --skip needs --budget 2000000 -o found --json
    expect_text out '"Attic"'
}

# name_values NAME...: the IntGrid is then LDtk's plain one, and the floor is its first value.
name_values() {
    edit "grid = project['defs']['layers'][2]
for value, name in zip(grid['intGridValues'], '$*'.split() + ['decor'] * 9): value['identifier'] = name.strip('-') or None
for level in levels: level['layerInstances'][2]['__identifier'] = 'IntGrid'"
}

test_an_int_grid_with_other_names_is_solid_or_check_says_how_to_make_it_so() {
    make_world
    local names
    for names in 'Stone Walls' '- Wall' 'Grass Stone'; do
        name_values "$names"
        play p.ldtk '60' 'expect player.y == 224'
    done
    name_values Jelly
    expect_status 0 check p.ldtk
    [[ $(head -n 2 err) == *'nothing in it is solid'*'world.aliases=Jelly=solid' ]]
}

test_check_says_how_to_leave_out_an_entity_that_only_shares_a_name_with_the_games() {
    make_world
    edit 'place(levels[1], "spring", 99, 224, "s", height=0); things(levels[1])[-1]["__identifier"] = "Spring"'
    expect_status 2 check p.ldtk
    [[ $(head -n 1 err) == *'leave it out with --set world.aliases=Spring=' ]]
    expect_status 0 check p.ldtk --set world.aliases=Spring=
}

test_an_exit_leads_to_the_level_that_it_names_and_a_bad_link_is_reported() {
    expect_status 0 ldtk-project --update p.ldtk
    edit 'things(levels[0]).pop(); two = add_level("Two", 9000)
place(levels[0], "exit", 99, 224, "e", next="Two"); place(two, "player", 40, 224, "p"); place(two, "exit", 99, 224, "f")'
    expect_status 0 check p.ldtk
    expect_empty err
    edit 'place(levels[1], "door", 200, 224, "d", opener={"entityIid": "e", "levelIid": levels[0]["iid"]})
place(levels[1], "passage", 300, 224, "q", to="Three")'
    expect_status 2 check p.ldtk
    expect_text err 'p.ldtk:Two: at 200, 224: opener names an object in another level'
    expect_text err "at 300, 224: this passage leads nowhere: cannot find or play 'Three'"
}

run_tests
