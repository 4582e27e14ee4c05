"""The pieces that join rooms, each painted among its like so that its edges match any neighbour."""

from dungeon.doorways import BLOCK, BORDER
from dungeon.room import merged
from pixels import Point
from plan import Plan, Thing
from ruin.parts import Scenery, pipes, stack

BLOCKS = {
    "#": ["########"] * 8,
    "-": ["########"] * 2 + ["::::::::"] * 4 + ["########"] * 2,
    # The planks keep to one side, which leaves a lane to fall down.
    "|": ["##==::##" if row % 3 == 1 else "##::::##" for row in range(BLOCK)],
    "w": ["########"] * 2 + ["##::::::"] * 4 + ["########"] * 2,
    "e": ["########"] * 2 + ["::::::##"] * 4 + ["########"] * 2,
    "n": ["########"] * 2 + ["##::::##"] * 6,
    "s": ["##::::##"] * 6 + ["########"] * 2,
}
LAYOUT = ["nw----e",
          "|######",
          "|######",
          "|######",
          "|######",
          "s######"]
HALLWAYS = [(x, 0) for x in range(2, 6)]
SHAFTS = [(0, y) for y in range(1, 5)]
# Most rock is plain, or its fossils would show the grid.
ROCKS = [(x, y) for y in range(2, 5) for x in range(2, 6)]


def _rows() -> list[str]:
    return ["".join(BLOCKS[letter][row] for letter in line)
            for line in LAYOUT for row in range(BLOCK)]


def _piece(name: str, block: Point, inset: Point = (0, 0), size: Point = (BLOCK, BLOCK)) -> Thing:
    return Thing("piece", block[0] * BLOCK + inset[0], block[1] * BLOCK + inset[1], name=name,
                 width=size[0], height=size[1])


def _pieces() -> list[Thing]:
    upright, level, far = (BORDER, BLOCK), (BLOCK, BORDER), BLOCK - BORDER
    return [*(_piece("hallway", block) for block in HALLWAYS),
            *(_piece("shaft", block) for block in SHAFTS),
            *(_piece("rock", block) for block in ROCKS),
            _piece("seal_west", (1, 0), size=upright),
            _piece("seal_east", (6, 0), (far, 0), upright),
            _piece("seal_north", (0, 0), size=level), _piece("seal_south", (0, 5), (0, far), level)]


def _within(blocks: list[Point], *dressings: Scenery) -> Scenery:
    """Give the first blocks a dressing each, whose places are from the block's own corner."""
    return merged(*({name: [(left * BLOCK + x, top * BLOCK + y) for x, y in places]
                     for name, places in dressing.items()}
                    for (left, top), dressing in zip(blocks, dressings)))


def _kit(music: str, scenery: Scenery, front: Scenery) -> Plan:
    rows = _rows()
    dressed = {*HALLWAYS, *SHAFTS}
    return Plan(rows, _pieces(), {"music": music}, scenery, front,
                undressed={(x, y) for y, row in enumerate(rows) for x in range(len(row))
                           if (x // BLOCK, y // BLOCK) not in dressed})


CAVE = _kit(
    "cave",
    merged(_within(HALLWAYS, {"pit_prop": [(2, 6)]}, {"cluster_violet": [(4, 6)]},
                   {"mushrooms": [(1, 6)]}),
           _within(SHAFTS, {"lantern": [(3, 7)]}, {"glowcaps": [(2, 4)]},
                   {"ambercaps": [(2, 7)], "glint": [(5, 3)]})),
    _within(ROCKS, {"geode": [(2, 4)]}, {"vein": [(3, 7)]}, {"ammonite": [(5, 3)]},
            {"vein": [(1, 3)]}))
RUIN = _kit(
    "ruin",
    merged(_within(HALLWAYS, {"lamp": [(2, 5)]}, pipes((1, 6, 3, 6)),
                   {"banner": [(1, 5), (6, 5)], "small_gear": [(3, 5)]}),
           _within(SHAFTS, {"lamp": [(3, 7)]}, {"chain": stack(5, 0, 6), "hanging_lamp": [(5, 8)]},
                   {"small_gear": [(4, 4)]})),
    _within(HALLWAYS, {}, {}, {}, {"draped_ivy": [(3, 8)]}))
