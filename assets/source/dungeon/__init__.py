"""The dungeon's maps: the hub, each wing's kit, start and boss room, and the rooms that two wings share."""

from dataclasses import replace
from pathlib import Path

import cave
import level
import ruin
from dungeon import cave_bosses, cave_rooms, hub, kit, retired, ruin_bosses, ruin_rooms, starts
from look import Look
from plan import Plan

JOINTED = {"bridge", "joint", "pendulum", "seesaw", "swing", "wheel"}


def _without_horizon(look: Look) -> Look:
    """A wing has no top or bottom, so a backdrop that does not repeat downwards holds still."""
    return replace(look, backdrops=[each if each.anchor == "repeat" else replace(each, down=0)
                                    for each in look.backdrops])


def _as_variant(look: Look, name: str, *maps: str) -> Look:
    return replace(look, variants={name: replace(look.variants[name], levels=list(maps))})


def _with_limited_uses(plan: Plan) -> Plan:
    """A level has only so many joints, so a huge wing must not repeat a room that has any too often."""
    things = plan.all_things() + [thing for extra in plan.extras for thing in plan.things_of(extra)]
    if not any(thing.kind in JOINTED for thing in things):
        return plan
    return replace(plan, properties=plan.properties | {"room_most_uses": 3})


def _save_all(plans: dict[str, Plan], look: Look, look_name: str, dungeon: Path, folder: str) -> None:
    (dungeon / folder).mkdir(parents=True, exist_ok=True)
    assets = "/".join([".."] * (2 + folder.count("/")))
    for name, plan in plans.items():
        path = dungeon / folder / f"{name}.tmx"
        level.save(_with_limited_uses(plan), _without_horizon(look), look_name, path, assets)


def draw(assets: Path) -> None:
    dungeon = assets / "dungeon"
    cave_look, ruin_look = cave.look(), ruin.look()
    for folder, plans in {
            "cave": {"kit": kit.CAVE, "start": starts.CAVE, "boss": cave_bosses.CAVE},
            "mine": {"boss": cave_bosses.MINE},
            "cave/rooms": cave_rooms.PLANS, "retired": {"owls_hollow": retired.CAVE_BOSS}}.items():
        _save_all(plans, cave_look, "cave", dungeon, folder)
    for folder, plans in {
            "ruin": {"kit": kit.RUIN, "start": starts.RUIN, "boss": ruin_bosses.RUIN},
            "belfry": {"boss": ruin_bosses.BELFRY},
            "ruin/rooms": ruin_rooms.PLANS, "retired": {"owls_loft": retired.RUIN_BOSS}}.items():
        _save_all(plans, ruin_look, "ruin", dungeon, folder)
    _save_all({"kit": kit.MINE, "start": starts.MINE}, _as_variant(cave_look, "sandstone", "kit", "start"),
              "cave", dungeon, "mine")
    _save_all({"kit": kit.BELFRY, "start": starts.BELFRY}, _as_variant(ruin_look, "belfry", "kit", "start"),
              "ruin", dungeon, "belfry")
    level.save(hub.PLAN, ruin_look, "ruin", dungeon / "hub.tmx", patches=hub.patches(cave_look, ruin_look))
