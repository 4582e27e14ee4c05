"""The crystal cave."""

import moods
from cave import backdrop, chasm, geode, grotto, tiles
from look import Backdrop, Look, Variant

# How fast each backdrop scrolls, which is the same across and down.
FACTORS = {"gloom": 0, "far": 0.15, "crystals": 0.28, "near": 0.45, "motes": 0.7}


def look() -> Look:
    return Look(
        tileset=tiles.build(),
        mood=moods.CAVE,
        backdrops=[Backdrop(name, picture, FACTORS[name], FACTORS[name], "repeat")
                   for name, picture in backdrop.pictures(backdrop.BLUE).items()],
        colour="#1c3547",
        levels={"grotto": grotto.PLAN, "chasm": chasm.PLAN, "geode": geode.PLAN},
        on_floors={"moss": 8, "crystal": 2, "glowcaps": 1, "ambercaps": 0.7, "pebbles": 1, "": 5},
        on_ceilings={"stalactite": 5, "glow_worms": 3, "hanging_crystal": 1.5, "drip": 1.5, "": 3},
        on_inner_ceilings={"hanging_crystal": 1, "drip": 1, "": 6},
        variants={"sandstone": Variant(["chasm"], moods.SANDSTONE, backdrop.pictures(backdrop.UMBER)),
                  "amethyst": Variant(["geode"], moods.AMETHYST, backdrop.pictures(backdrop.VIOLET))})
