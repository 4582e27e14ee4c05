"""The Crossroads: a clock tower with a way out on its roof, in its cellar and on either side."""

from dataclasses import replace

from dungeon.room import RUIN_MARKS, arch_openings, merged
from plan import Mark, Plan, Thing, sign, sketch
from ruin.parts import piers, pipes

# The ways up and down are to the side of their exits, so that nobody lands in one.
ROWS = sketch(r"""
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    ...........#................#...........
    ...........#....R..1..R.....#...........
    ...........##===########===##...........
    ...........##:::########:::##...........
    ............#:n::::::::::n:#............
    ............#===::::::::===#............
    ............#::::::::::::::#............
    ............#::::::::::::::#............
    ............:===::::::::===:............
    ............::L::::::::L::::............
    .J..4..i....::::::::::::::::....i.2...J.
    #########>>::::::A:P:::::::::<<#########
    #############===########===#############
    #############:::########:::#############
    #############:::########:::#############
    #############===::::::::===#############
    #########:::::::::::::::::::::::########
    #########:::::::::::::::::::::::########
    #########:L::===::::::::===:L:::########
    #########:::::::::::::::::::::::########
    #########U:s:::::::3:::::::::i::########
    ########################################
    ########################################
    """)

EXITS: dict[str, Mark] = {letter: Thing("exit", 0.5, name=name) for letter, name in
                          zip("1234", ("north", "east", "south", "west"))}
THINGS = [sign(17, 17, "Four wings, and one life in each."),
          sign(22, 17, "A wing remembers what you took from it."),
          sign(28, 17, "Hold {down} and {jump} to drop to the cellar.")]
SCENERY = merged(piers((20, 26, [16, 23])), pipes((27, 31, 24, 26)))
FRONT = {"draped_ivy": [(2, 18), (7, 18), (17, 9), (33, 18), (20, 19), (11, 9)],
         "fireflies": [(6, 13), (9, 11), (32, 12), (37, 11)]}

_PLAN = Plan(ROWS, THINGS, {"title": "The Crossroads", "music": "ruin"}, SCENERY, FRONT,
             RUIN_MARKS | EXITS)
PLAN = replace(_PLAN, openings=arch_openings(_PLAN))
