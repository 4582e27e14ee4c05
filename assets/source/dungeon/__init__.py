"""The dungeon's maps: the hub, and for each look a kit and the rooms that wings are made of."""

from dataclasses import replace
from pathlib import Path

import cave
import level
import ruin
from dungeon import cave_rooms, hub, kit, ruin_rooms
from look import Look
from plan import Plan


def _without_horizon(look: Look) -> Look:
    """A wing has no top or bottom, so a backdrop that does not repeat downwards holds still."""
    return replace(look, backdrops=[each if each.anchor == "repeat" else replace(each, down=0)
                                    for each in look.backdrops])


def _save_all(plans: dict[str, Plan], look: Look, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, plan in plans.items():
        level.save(plan, _without_horizon(look), folder.name, folder / f"{name}.tmx", "../..")


def draw(assets: Path) -> None:
    folder = assets / "dungeon"
    ruin_look = ruin.look()
    _save_all({"kit": kit.CAVE} | cave_rooms.PLANS, cave.look(), folder / "cave")
    _save_all({"kit": kit.RUIN} | ruin_rooms.PLANS, ruin_look, folder / "ruin")
    level.save(hub.PLAN, ruin_look, "ruin", folder / "hub.tmx")
