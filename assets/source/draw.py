#!/usr/bin/env python3
"""Redraw the sprites, font, tiles and backgrounds in assets/. Needs Pillow."""

import argparse
from pathlib import Path

import backgrounds
import bat
import beetle
import boar
import effects
import fixtures
import font
import grove_plan
import hero
import level
import meadow_plan
import owl
import pickups
import plant
import props
import sheet
import shots
import tileset

ASSETS = Path(__file__).resolve().parent.parent


def _sheets() -> dict[str, list[sheet.Clip]]:
    return {
        "hero": hero.clips(),
        "walker": beetle.clips(),
        "flyer": bat.clips(),
        "turret": plant.clips(),
        "charger": boar.clips(),
        "boss": owl.clips(),
        "shots": shots.clips(),
        "effects": effects.clips(),
        **props.sheets(),
        **pickups.sheets(),
        **fixtures.sheets(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--overwrite-levels", action="store_true",
                        help="also rebuild the levels from their plans, losing any edits")
    arguments = parser.parse_args()

    for name, clips in _sheets().items():
        sheet.save(ASSETS / "sprites", name, clips)
    font.picture().save(ASSETS / "font.png")
    for name, picture in backgrounds.pictures().items():
        picture.save(ASSETS / "backgrounds" / f"meadow_{name}.png")
    meadow = tileset.meadow()
    tileset.save(meadow, ASSETS / "tiles", "meadow")
    if arguments.overwrite_levels:
        for name, plan in (("meadow", meadow_plan.PLAN), ("grove", grove_plan.PLAN)):
            level.save(plan, meadow, ASSETS / "levels" / f"{name}.tmx")


if __name__ == "__main__":
    main()
