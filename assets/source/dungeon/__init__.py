"""The dungeon's maps: the hub, each wing's kit, start and boss room, and the rooms that two wings share."""

from dataclasses import replace
from pathlib import Path

import cave
import level
import ruin
from dungeon import cave_bosses, cave_rooms, hub, kit, retired, ruin_bosses, ruin_rooms, starts
from look import Look
from plan import Plan


def _without_horizon(look: Look) -> Look:
    """A wing has no top or bottom, so a backdrop that does not repeat downwards holds still."""
    return replace(look, backdrops=[each if each.anchor == "repeat" else replace(each, down=0)
                                    for each in look.backdrops])


def _save_all(plans: dict[str, Plan], look: Look, look_name: str, dungeon: Path, folder: str) -> None:
    (dungeon / folder).mkdir(parents=True, exist_ok=True)
    assets = "/".join([".."] * (2 + folder.count("/")))
    for name, plan in plans.items():
        level.save(plan, _without_horizon(look), look_name, dungeon / folder / f"{name}.tmx", assets)


def draw(assets: Path) -> None:
    dungeon = assets / "dungeon"
    cave_look, ruin_look = cave.look(), ruin.look()
    for folder, plans in {
            "cave": {"kit": kit.CAVE, "start": starts.CAVE, "boss": cave_bosses.CAVE},
            "mine": {"kit": kit.CAVE, "start": starts.MINE, "boss": cave_bosses.MINE},
            "cave/rooms": cave_rooms.PLANS, "retired": {"owls_hollow": retired.CAVE_BOSS}}.items():
        _save_all(plans, cave_look, "cave", dungeon, folder)
    for folder, plans in {
            "ruin": {"kit": kit.RUIN, "start": starts.RUIN, "boss": ruin_bosses.RUIN},
            "belfry": {"kit": kit.RUIN, "start": starts.BELFRY, "boss": ruin_bosses.BELFRY},
            "ruin/rooms": ruin_rooms.PLANS, "retired": {"owls_loft": retired.RUIN_BOSS}}.items():
        _save_all(plans, ruin_look, "ruin", dungeon, folder)
    level.save(hub.PLAN, ruin_look, "ruin", dungeon / "hub.tmx")
