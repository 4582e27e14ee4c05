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
import hero
import level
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
    parser.add_argument("--overwrite-level", action="store_true",
                        help="also rebuild levels/meadow.tmx from its plan, losing any edits")
    arguments = parser.parse_args()

    for name, clips in _sheets().items():
        sheet.save(ASSETS / "sprites", name, clips)
    font.picture().save(ASSETS / "font.png")
    for name, picture in backgrounds.pictures().items():
        picture.save(ASSETS / "backgrounds" / f"meadow_{name}.png")
    meadow = tileset.meadow()
    tileset.save(meadow, ASSETS / "tiles", "meadow")
    if arguments.overwrite_level:
        level.save(meadow, ASSETS / "levels" / "meadow.tmx")


if __name__ == "__main__":
    main()
