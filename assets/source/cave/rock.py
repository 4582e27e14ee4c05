"""Draws the cave's rock: split slate under a crust of glowing frost."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import product
from random import Random

from pixels import TILE, Picture, blank, compose, grid, paint, stamp
from terrain import AROUND, ENCLOSED, Neighbours, block_depth, deep_share

Seed = tuple[float, float]
# Each facet is the pixels nearest to a seed. Those on a tile's border are the same in every tile.
BORDER_SEEDS: list[Seed] = [(x + dx, y + dy) for x, y in ((1, 2), (10, 0.5), (-0.5, 10.5))
                            for dx, dy in product((-TILE, 0, TILE), repeat=2)]
INNER_SEEDS: list[list[Seed]] = [[(8, 9)], [(6.5, 10.5), (10.5, 7)], [(7, 7.5)], [(9.5, 10)]]
# A facet's lit edge, face, shaded edge and crack, from the surface inwards.
SHADES = ["mlk1", "lkk1", "k321", "3221"]
# How far the frost hangs in each column. The ends agree, so any two can be neighbours.
FROST = ["4468644445544444", "4444454446975444", "4575444444468644", "4444467644445644"]
TEETH = "1012320001343101"
CHIPS = "0011100000122100"

DEEP_MARKS = [grid(text) for text in (
    ".", ".", ".111 111", "11 . . .....1", "...11111 .1111111 111111 .111",
    "..1111 .111111 1111111 .1111..11 .......111",
    "...22221 .2211111 21111111 1111111 .11111", ".2 232 .2",
)]
STUDS = [grid(text) for text in (
    "..s .sts .stf .ssf..s ..f..sf", ".4 453 .3 . . ....4", "....s . . .s sus .s",
)]
FINDS = [grid(text) for text in (
    "...#u# ..#uut# #.#uts# t##uts# ts#tss# .#####",
    "..## .#Wv# #vvv4# #vv43# .#43# ..##",
    ".yo yoc# .c#..y ....oc .....#",
    "..llk .l##lk l#lk#k l#k##k .k.kk",
)]


@dataclass(frozen=True)
class Shape:
    """The rock in and around a tile, as measures of a point in the tile's own pixels."""

    depth: Callable[[float, float], float]  # Pixels below the frost. Negative in the air.
    inset: Callable[[float, float], float]  # Pixels in from a bare edge. Negative in the air.
    shade: Callable[[float, float], int]  # Which of SHADES a facet here has.


@cache
def _seed_at(x: int, y: int, variant: int) -> Seed:
    def distance(seed: Seed) -> float:
        dx, dy = x + 0.5 - seed[0], y + 0.5 - seed[1]
        return math.hypot(dx + dy * 0.25, dy * 1.15)
    return min(BORDER_SEEDS + INNER_SEEDS[variant % len(INNER_SEEDS)], key=distance)


def _facet_colour(x: int, y: int, variant: int, ramp_at: Callable[[Seed], str]) -> str:
    seed = _seed_at(x, y, variant)
    lit, face, shaded, crack = ramp_at(seed)

    def leaves(dx: int, dy: int) -> bool:
        return _seed_at(x + dx, y + dy, variant) != seed

    if leaves(1, 0) or leaves(0, 1):
        return crack
    if leaves(0, -1) or leaves(-1, 0) and y < seed[1]:
        return lit
    return shaded if x - seed[0] + (y - seed[1]) * 1.5 > 0.5 else face


def _colour(shape: Shape, x: int, y: int, variant: int) -> str:
    depth, inset = shape.depth(x + 0.5, y + 0.5), shape.inset(x + 0.5, y + 0.5)
    frost = int(FROST[variant % len(FROST)][x])
    if depth < 0 or inset < 0:
        return "."
    if depth < frost:
        if depth < 1:
            return "W" if frost > 6 else "u"
        if depth < 2 and frost > 4:
            return "u"
        return "s" if depth >= frost - 1.5 or inset < 1 else "t"
    if inset < 1 or depth < frost + 1:
        return "#"
    return _facet_colour(x, y, variant, lambda seed: SHADES[shape.shade(*seed)])


def _inset(neighbours: Neighbours, x: float, y: float) -> float:
    north, _, east, _, south, _, west, _ = neighbours
    across = min(99 if west else x, 99 if east else TILE - x)
    below = 99 if south else TILE - y
    corner = (across + min(below - 5, 99 if north else y - 2)) * 0.8
    chip = int(CHIPS[int(y)]) if north or y > 8 else 0
    return min(across - chip, below - int(CHIPS[int(x)]), corner)


def _gap(at: float, cell: int) -> float:
    return max(0, at if cell < 0 else TILE - at) if cell else 0


def _shade(reach: float) -> int:
    """Facets dim with their distance from the air."""
    return sum(reach > limit for limit in (3.5, 9, 13))


def block(neighbours: Neighbours, variant: int = 0) -> Picture:
    air = [step for step, filled in zip(AROUND, neighbours) if not filled]

    def shade(x: float, y: float) -> int:
        # Light comes from above, so it reaches further under a floor.
        return _shade(min((math.hypot(_gap(x, dx), _gap(y, dy)) - 5 * ((dx, dy) == (0, -1))
                           for dx, dy in air), default=99))

    shape = Shape(lambda x, y: block_depth(neighbours, x, y),
                  lambda x, y: _inset(neighbours, x, y),
                  shade)
    return paint(TILE, TILE, lambda x, y: _colour(shape, x, y, variant))


def buried(find: Picture) -> Picture:
    """Enclosed rock with a crystal, ore or a fossil in it."""
    return compose(TILE, TILE, (block(ENCLOSED), 0, 0), (find, 5, 5))


def slope(left: int, right: int, variant: int) -> Picture:
    def depth(x: float, y: float) -> float:
        return y - (left + (right - left) * x / TILE)

    shape = Shape(depth, lambda x, y: 99, lambda x, y: _shade(depth(x, y) - 5))
    return paint(TILE, TILE, lambda x, y: _colour(shape, x, y, variant))


def roof(left: int, right: int) -> Picture:
    """Rock above a line that runs between two heights, measured down from the tile's top."""
    def inset(x: float, y: float) -> float:
        return left + (right - left) * x / TILE - y + int(TEETH[int(x) % TILE]) - 1

    shape = Shape(lambda x, y: 99, inset, lambda x, y: _shade(inset(x, y) * 0.7))
    return paint(TILE, TILE, lambda x, y: _colour(shape, x, y, 0))


def deep(corners: Neighbours, variant: int = 0) -> Picture:
    """Rock that darkens towards the given corners, listed clockwise from the north-east."""
    def ramp_at(seed: Seed) -> str:
        share = deep_share(corners, *(max(0, min(TILE, at)) for at in seed))
        return ("3221", "211#", "111#", "####")[sum(share > at for at in (0.15, 0.5, 0.8))]

    tile = paint(TILE, TILE, lambda x, y: _facet_colour(x, y, variant, ramp_at))
    if all(corners):
        random = Random(variant)
        stamp(tile, DEEP_MARKS[variant], random.randrange(6), random.randrange(10))
    return tile


def back_wall(sides: Neighbours, variant: int = 0) -> Picture:
    """Basalt columns, joined on the given sides, clockwise from the north. They are lighter than solid rock."""
    north, east, south, west = sides
    wall = blank(TILE, TILE)
    for index, (left, ramp) in enumerate(((0, "3fff2"), (5, "3ffff2"), (11, "ffff2"))):
        if index == 0 and not west or index == 2 and not east:
            continue
        top, bottom = 0 if north else (5, 1, 7)[index], TILE if south else (11, 15, 9)[index]
        joint = Random(variant * 3 + index).randrange(2, 36)

        def colour_at(x: int, y: int) -> str:
            crack = y + top - joint - abs(x - 2) // 2
            return "2" if crack == 0 else "3" if crack == 1 and x < 4 else ramp[x]

        stamp(wall, paint(len(ramp), bottom - top, colour_at), left, top)
    return wall


def studded_wall(stud: Picture) -> Picture:
    return compose(TILE, TILE, (back_wall((True,) * 4), 0, 0), (stud, 5, 4))
