"""The meadow at dusk, where the game begins."""

from look import Backdrop, Look
from meadow import backgrounds, tiles

# How fast each backdrop scrolls, across and down.
FACTORS = {"sky": (0, 0), "clouds": (0.15, 0), "mountains": (0.2, 0.05), "hills": (0.35, 0.12),
           "woods": (0.55, 0.25)}


def look() -> Look:
    return Look(
        tileset=tiles.build(),
        backdrops=[Backdrop(name, picture, *FACTORS[name])
                   for name, picture in backgrounds.pictures().items()],
        colour="#272045",
        levels={},
        on_floors={"grass": 12, "tall_grass": 3, "daisies": 2, "bluebells": 1, "clover": 2,
                   "rock": 0.5},
        on_ceilings={"roots": 3, "": 1},
        on_inner_floors={"glowcaps": 1, "": 3})
