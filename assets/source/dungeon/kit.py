"""The pieces that join rooms, each painted among its like so that its edges match any neighbour."""

from dungeon import stand_ins
from dungeon.doorways import BLOCK, BORDER
from dungeon.room import merged
from pixels import Point
from plan import Extra, Plan, Thing, each
from ruin.parts import Scenery, pipes, stack
from tiled import Value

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
LAYOUT = ["nw----en",
          "|######|",
          "|######|",
          "|######|",
          "|######|",
          "s######s",
          "w------e",
          "w------e"]
HALLWAYS = [(x, 0) for x in range(2, 6)]
SHAFTS = [(0, y) for y in range(1, 5)]
# These have objects, except for the last few.
MORE_HALLWAYS = [(x, y) for y in (6, 7) for x in range(1, 7)]
MORE_SHAFTS = [(7, y) for y in range(1, 5)]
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
            _piece("seal_north", (0, 0), size=level), _piece("seal_south", (0, 5), (0, far), level),
            *(_piece("hallway", block) for block in MORE_HALLWAYS), *(_piece("shaft", block) for block in MORE_SHAFTS)]


def _within(blocks: list[Point], *dressings: Scenery) -> Scenery:
    """Give the first blocks a dressing each, whose places are from the block's own corner."""
    return merged(*({name: [(left * BLOCK + x, top * BLOCK + y) for x, y in places]
                     for name, places in dressing.items()}
                    for (left, top), dressing in zip(blocks, dressings)))


def _placed(blocks: list[Point], contents: list[list[Thing]]) -> list[Thing]:
    return [thing.moved(left * BLOCK, top * BLOCK) for (left, top), things in zip(blocks, contents) for thing in things]


def _coins(*places: tuple[float, float]) -> list[Thing]:
    return each("coin", *((column, row - 0.25) for column, row in places))


def _props() -> list[Thing]:
    """A hallway is four tiles high and none of these is over two, so each can be jumped."""
    return [*_placed(MORE_HALLWAYS, [_coins((2, 6), (3.5, 6), (5, 6)), each("barrel", (3.5, 6)),
                                     [*each("boulder", (3.5, 6)), *_coins((2, 6), (5, 6))],
                                     [*each("crate", (3.5, 6)), *_coins((3.5, 4))],
                                     _coins((2, 5), (3.5, 4), (5, 5))]),
            *_placed(MORE_SHAFTS, [_coins((4.5, 2), (4.5, 4), (4.5, 6)), _coins((2.5, 4))])]


def _lurkers() -> list[Extra]:
    """Enemies that keep within their block, and so away from the doorways."""
    walker, flyer = Thing("walker", 3.5, 6, {"range": 20.0}), Thing("flyer", 3.5, 3.5, {"range": 36.0})
    return [Extra(things=_placed([MORE_HALLWAYS[index]], [[enemy]]), danger=danger)
            for index, enemy, danger in ((5, walker, 2), (6, flyer, 3), (4, walker, 5), (7, flyer, 7))]


def _kit(properties: dict[str, Value], creatures: list[Extra], hallways: list[Scenery], shafts: list[Scenery],
         front: Scenery) -> Plan:
    rows = _rows()
    dressed = {*HALLWAYS, *SHAFTS, *MORE_HALLWAYS, *MORE_SHAFTS}
    # Those with props have no scenery to hide them.
    scenery = merged(_within(HALLWAYS, *hallways), _within(MORE_HALLWAYS[5:], *hallways * 2),
                     _within(SHAFTS, *shafts), _within(MORE_SHAFTS, *shafts))
    return Plan(rows, _pieces() + _props(), properties, scenery, front, extras=_lurkers() + creatures,
                undressed={(x, y) for y, row in enumerate(rows) for x in range(len(row))
                           if (x // BLOCK, y // BLOCK) not in dressed})


_CAVE_SHAFTS: list[Scenery] = [{"lantern": [(3, 7)]}, {"glowcaps": [(2, 4)]},
                               {"ambercaps": [(2, 7)], "glint": [(5, 3)]}]
_FOSSILS = _within(ROCKS, {"geode": [(2, 4)]}, {"vein": [(3, 7)]}, {"ammonite": [(5, 3)]}, {"vein": [(1, 3)]})
_RUIN_SHAFTS: list[Scenery] = [{"lamp": [(3, 7)]}, {"chain": stack(5, 0, 6), "hanging_lamp": [(5, 8)]},
                               {"small_gear": [(4, 4)]}]

CAVE = _kit({"music": "cave"}, stand_ins.CAVE,
            [{"cluster_blue": [(2, 6)]}, {"cluster_violet": [(4, 6)]}, {"mushrooms": [(1, 6)]}], _CAVE_SHAFTS, _FOSSILS)
MINE = _kit({"music": "mine", "replaces_tileset": "cave"}, stand_ins.MINE,
            [{"pit_prop": [(2, 6)]}, {"cluster_blue": [(4, 6)]}, {"pit_prop": [(1, 6)], "ambercaps": [(6, 6)]}],
            _CAVE_SHAFTS, _FOSSILS)
RUIN = _kit({"music": "ruin"}, stand_ins.RUIN,
            [{"lamp": [(2, 5)]}, pipes((1, 6, 3, 6)), {"banner": [(1, 5), (6, 5)], "small_gear": [(3, 5)]}],
            _RUIN_SHAFTS, _within(HALLWAYS, {}, {}, {}, {"draped_ivy": [(3, 8)]}))
BELFRY = _kit({"music": "belfry", "replaces_tileset": "ruin"}, stand_ins.BELFRY,
              [{"lamp": [(2, 5)]}, {"chain": [(3, 3)], "hanging_lamp": [(3, 5)]}, {"banner": [(1, 5), (6, 5)]}],
              _RUIN_SHAFTS, {})
