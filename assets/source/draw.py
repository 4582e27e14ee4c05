#!/usr/bin/env python3
"""Redraw the sprites, font, tiles and backgrounds in assets/. Needs Pillow."""

import argparse
from importlib import import_module
from pathlib import Path

import level
import tileset
from look import Look
from pixels import save_png

SOURCE = Path(__file__).resolve().parent
ASSETS = SOURCE.parent
LOOKS = sorted(path.parent.name for path in SOURCE.glob("*/tiles.py"))
PARTS = ["sprites", *LOOKS, "dungeon"]


def _draw_look(name: str, with_levels: bool) -> None:
    look: Look = import_module(name).look()
    tileset.save(look.tileset, look.mood, ASSETS / "tiles", name)
    for backdrop in look.backdrops:
        save_png(backdrop.picture, ASSETS / "backgrounds" / f"{name}_{backdrop.name}.png")
    for variant_name, variant in look.variants.items():
        tileset.save(look.tileset, variant.mood, ASSETS / "tiles", f"{name}_{variant_name}")
        for backdrop_name, picture in variant.backdrops.items():
            save_png(picture, ASSETS / "backgrounds" / f"{name}_{variant_name}_{backdrop_name}.png")
    if with_levels:
        for level_name, plan in look.levels.items():
            level.save(plan, look, name, ASSETS / "levels" / f"{level_name}.tmx")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS,
                        help="draw just one look, the sprites and the font, or the dungeon's maps")
    parser.add_argument("--overwrite-levels", action="store_true",
                        help="also rebuild the levels from their plans, losing any edits")
    arguments = parser.parse_args()
    if arguments.only == "dungeon" and not arguments.overwrite_levels:
        parser.error("the dungeon is nothing but maps, so it needs --overwrite-levels")

    for name in [arguments.only] if arguments.only else PARTS:
        if name == "sprites":
            import_module("sprites").draw(ASSETS)
            import_module("kit").draw(ASSETS)
            import_module("starter").draw(ASSETS.parent)
        elif name in LOOKS:
            _draw_look(name, arguments.overwrite_levels)
        elif arguments.overwrite_levels:
            import_module("dungeon").draw(ASSETS)


if __name__ == "__main__":
    main()
