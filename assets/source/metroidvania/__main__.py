"""Make the metroidvania starter's art, rooms and sound again: `python3 -m metroidvania` in assets/source.

Needs Pillow, and for the sound NumPy and oggenc.
"""

import argparse

import sheet

from . import ASSETS, creatures, puffin, regions, scenes, things, warden, world


def _sprites() -> None:
    sheets = {"hero": puffin.clips(), "warden": warden.clips(), "scenes": scenes.clips(),
              **creatures.sheets(), **things.sheets()}
    for name, clips in sheets.items():
        sheet.save(ASSETS / "sprites", name, clips)
    scenes.icon().save(ASSETS / "icon.png")


def _tiles() -> None:
    for region in map(regions.region, regions.NAMES):
        region.atlas.save(ASSETS / "tiles", region.name)
        for backdrop in region.backdrops():
            backdrop.picture.save(ASSETS / "backgrounds" / f"{region.name}_{backdrop.name}.png", optimize=True)


def _sound() -> None:
    from . import sound  # Only this part needs NumPy.
    sound.make()


def main() -> None:
    parts = {"sprites": _sprites, "tiles": _tiles, "rooms": world.make, "sound": _sound}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=list(parts), help="make just this part")
    only = parser.parse_args().only
    for folder in ("sprites", "tiles", "backgrounds"):
        (ASSETS / folder).mkdir(parents=True, exist_ok=True)
    for name in [only] if only else parts:
        parts[name]()


if __name__ == "__main__":
    main()
