"""The clockwork ruin by moonlight, where the game ends."""

import moods
from look import Backdrop, Look, Variant
from ruin import belfry, roost, roses, skyline, tiles, tower, works

# How fast each backdrop scrolls, across and down. The land sinks slowly enough to stay in sight
# from the top of the tower.
FACTORS = {"sky": (0, 0), "clouds": (0.08, 0.01), "spires": (0.16, 0.025),
           "aqueduct": (0.3, 0.045), "roofs": (0.5, 0.08)}


def look() -> Look:
    tileset = tiles.build()
    return Look(
        tileset=tileset,
        mood=moods.RUIN,
        backdrops=[Backdrop(name, picture, *FACTORS[name])
                   for name, picture in skyline.pictures(skyline.TEAL).items()],
        colour="#272045",
        levels={"works": works.PLAN, "tower": roses.with_roses(tower.PLAN, tileset), "roost": roost.PLAN,
                "belfry": roses.with_roses(belfry.PLAN, tileset)},
        on_floors={"weeds": 4, "rubble": 1, "": 4},
        on_ceilings={"ivy": 2, "long_ivy": 2, "": 3},
        on_inner_floors={"weeds": 1, "rubble": 1, "": 6},
        on_inner_ceilings={"ivy": 1, "long_ivy": 0.5, "": 8},
        variants={"tower": Variant(["tower", "roost"], moods.CLOCK_TOWER, skyline.pictures(skyline.BLUE)),
                  "belfry": Variant(["belfry"], moods.BELFRY, skyline.pictures(skyline.DAWN))})
