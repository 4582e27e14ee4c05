"""The meadow in the late afternoon, where the game begins."""

import moods
from look import Backdrop, Look, Variant
from meadow import backgrounds, bramble_plan, forest, grove_plan, meadow_plan, tiles

# From back to front, with how fast each backdrop scrolls across and down.
FACTORS = {"sky": (0, 0), "clouds": (0.15, 0), "mountains": (0.2, 0.05), "hills": (0.35, 0.12),
           "far_trees": (0.4, 0.14), "woods": (0.55, 0.25), "near_trees": (0.62, 0.25)}


def look() -> Look:
    pictures = backgrounds.pictures() | forest.pictures()
    return Look(
        tileset=tiles.build(),
        mood=moods.MEADOW,
        backdrops=[Backdrop(name, pictures[name], *factors) for name, factors in FACTORS.items()],
        colour="#272045",
        levels={"meadow": meadow_plan.PLAN, "grove": grove_plan.PLAN, "bramble": bramble_plan.PLAN},
        on_floors={"grass": 12, "tall_grass": 3, "daisies": 2, "bluebells": 1, "clover": 2,
                   "fern": 1.5, "pebbles": 1},
        on_ceilings={"roots": 3, "vine": 2, "": 1},
        on_inner_floors={"glowcaps": 1, "pebbles": 1, "": 4},
        on_inner_ceilings={"roots": 1, "wall_roots": 0.4, "": 2},
        in_earth={"stones": 5, "seam": 4, "fossil": 0.6, "great_roots": 1.2, "strata": 1, "ancestor": 0.2, "den": 0.2,
                  "": 120},
        on_walls={"wall_moss": 4, "brackets": 1.2, "": 40},
        variants={"heath": Variant(["bramble"], moods.HEATH)})
