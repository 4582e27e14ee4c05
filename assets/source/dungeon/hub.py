"""The Crossroads: a clock tower with a way out on its roof, in its cellar and on either side."""

from dataclasses import replace
from itertools import product

from dungeon.room import RUIN_MARKS, arch_openings
from level import Patch
from look import Look
from plan import Mark, Plan, Thing, sign, sketch
from ruin.parts import Scenery

# The ways up and down are to the side of their exits, so that nobody lands in one.
ROWS = sketch(r"""
    ........................................
    ...............##########...............
    ................::::::::................
    ................::::::::................
    ................::::::::................
    ...........#....::::::::....#...........
    ...........#....:::1::::....#...........
    ...........##===########===##...........
    ...........##:::########:::##...........
    ............#:n::::::::::n:#............
    ##\.........#===::::::::===#............
    ######\.....#::::::::::::::#...#########
    ########....#::::::::::::::#....::::::::
    ::::::::....:===::::::::===:....::::::::
    ::::::::....::L::::::::L::::....::::::::
    ::::4:::....::::::::::::::::....::2:::::
    #########>>::::::A:P:::::::::<<#########
    #############===########===#############
    #############:::########:::#############
    #############:::########:::#############
    #############===::::::::===#############
    #########:::::::::::::::::::::::########
    #########:::::::::::::::::::::::########
    #########::::===::::::::===:::::########
    #########:::::::::::::::::::::::########
    #########::::::::::3::::::::::::########
    ########################################
    ########################################
    """)

EXITS: dict[str, Mark] = {letter: Thing("exit", 0.5, name=name) for letter, name in
                          zip("1234", ("north", "east", "south", "west"))}
THINGS = [sign(17, 17, "Win all four wings. Each win makes the rest harder."),
          sign(22, 17, "Your hearts, coins and upgrades go with you."),
          sign(28, 17, "Hold {down} and {jump} to drop to the cellar.")]
SCENERY = {"boiler": [(37, 16)], "small_gear": [(36, 14)], "gear": [(32, 15)]}
FRONT = {"draped_ivy": [(33, 18), (20, 19), (32, 13)], "fireflies": [(9, 11), (30, 9), (37, 8)]}

_PLAN = Plan(ROWS, THINGS, {"title": "The Crossroads", "music": "ruin"}, SCENERY, FRONT,
             RUIN_MARKS | EXITS)
PLAN = replace(_PLAN, openings=arch_openings(_PLAN))


def patches(cave: Look, ruin: Look) -> list[Patch]:
    """Round the other three exits, the tiles and the scenery are those of their wings."""
    def patch(tileset: str, look: Look, columns: range, rows: range, scenery: Scenery) -> Patch:
        bare = replace(PLAN, marks=dict.fromkeys(PLAN.marks, []), scenery=scenery, front={})
        return Patch(tileset, look, bare, set(product(columns, rows)))

    return [patch("cave_sandstone", cave, range(9), range(9, 20), {"pit_prop": [(3, 16)], "mine_cart": [(0, 16)]}),
            patch("cave", cave, range(PLAN.width), range(20, PLAN.height),
                  {"giant_blue": [(9, 26)], "giant_violet": [(27, 26)], "cluster_violet": [(16, 26)],
                   "cluster_blue": [(22, 26)]}),
            patch("ruin_belfry", ruin, range(11, 29), range(9),
                  {"bell": [(19, 4)], "window": [(16, 6), (22, 6)]})]
