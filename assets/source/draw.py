#!/usr/bin/env python3
"""Redraw the sprites, font, tiles and backgrounds in assets/. Needs Pillow."""

import argparse
from importlib import import_module
from pathlib import Path

import level
import tileset
from look import Look

SOURCE = Path(__file__).resolve().parent
ASSETS = SOURCE.parent
LOOKS = sorted(path.parent.name for path in SOURCE.glob("*/tiles.py"))


def _draw_look(name: str, with_levels: bool) -> None:
    look: Look = import_module(name).look()
    tileset.save(look.tileset, ASSETS / "tiles", name)
    for backdrop in look.backdrops:
        backdrop.picture.save(ASSETS / "backgrounds" / f"{name}_{backdrop.name}.png")
    if with_levels:
        for level_name, plan in look.levels.items():
            level.save(plan, look, name, ASSETS / "levels" / f"{level_name}.tmx")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["sprites", *LOOKS],
                        help="draw just one look, or just the sprites and the font")
    parser.add_argument("--overwrite-levels", action="store_true",
                        help="also rebuild the levels from their plans, losing any edits")
    arguments = parser.parse_args()

    for name in [arguments.only] if arguments.only else ["sprites", *LOOKS]:
        if name == "sprites":
            import_module("sprites").draw(ASSETS)
        else:
            _draw_look(name, arguments.overwrite_levels)


if __name__ == "__main__":
    main()
