"""Draws earth tiles. One shader serves edges, corners and slopes, so they all join up."""

import math
from itertools import product
from random import Random

from pixels import TILE, Picture, blank, compose, grid, oval, paint, recolour, stamp
from terrain import Neighbours, Shape, block_shape, deep_share, roof_shape, slope_shape

# How far the grass hangs in each column. The ends agree, so any two can be neighbours.
FRINGES = ["5677765566654555", "5566655677776545", "5455677887655665", "5678876556666555"]
# Clods that cross a tile's border are the same in every tile. Each is (x, y, rx, ry).
Clod = tuple[float, float, float, float]
BORDER_CLODS: list[Clod] = [(0, 12, 3.5, 2.5), (16, 12, 3.5, 2.5), (5, 0, 3, 2), (5, 16, 3, 2),
                            (0, 4, 2.5, 2), (16, 4, 2.5, 2)]
INNER_CLODS: list[list[Clod]] = [
    [(8, 10.5, 3, 2.5), (10, 4, 3, 2), (5, 6, 2, 1.5)],
    [(7, 9.5, 2.5, 1.5), (11, 13.5, 2, 1.5), (9, 5, 4, 2.5)],
    [(9, 11, 4, 2.5), (5.5, 5.5, 2.5, 2), (11, 3, 2, 2)],
    [(6, 11, 2, 2), (11, 9, 2.5, 2), (7, 5, 3, 2)],
]
CRUMBS = [grid(text) for text in (".cc cccc .aaa", "cc aa", "c", "aa", ".c ccc .aa", "a")]
DEEP_STONES = [grid(text) for text in (
    ".", "b", ". . ...bb", "bb . . . ......b", ".bb bbbb .##", "....b . . b",
    ".bbb bbbaa .###..bb ......##",
    "..bbbb .bbbbbba bbbbbbaa# bbabaaaa# .#aaaa## ..####",
)]
FINDS = [grid(text) for text in (
    "..llk .lllkk lkkkkk2 kkkk222a .a222aa ..aaa",
    "..dddc .dcaadc dcadcadc dcacaadc .dcadcc ..a..aa",
    "dd....dd .dddddda dcaaaadc aa....aa",
    ".lk lkk2 a22a..lk .aa...22 ......aa",
)]


def _soil(shape: Shape, variant: int) -> Picture:
    soil = paint(TILE, TILE, lambda x, y: "c" if shape.rim(x + 0.5, y + 0.5) < 1 else "b")
    for x, y, rx, ry in BORDER_CLODS + INNER_CLODS[variant % len(INNER_CLODS)]:
        rim = shape.rim(x, y)
        if rim < 1.3:
            shadow, light, body = "bed" if rim < 0.8 else "adc" if rim < 1.05 else "acc"
            oval(soil, x, y + 1, rx, ry, shadow)
            oval(soil, x, y, rx, ry, light)
            oval(soil, x + 0.4, y + 0.5, rx - 0.4, ry - 0.5, body)
    return soil


def _crumbs(shape: Shape, variant: int) -> Picture:
    random = Random(variant)
    picture = blank(TILE, TILE)
    for left, top in random.sample([(0, 0), (8, 0), (0, 8), (8, 8)], 3):
        x, y = left + random.randrange(5), top + random.randrange(5)
        if shape.rim(x + 2, y + 1) > 1.4:
            stamp(picture, random.choice(CRUMBS), x, y)
    return picture


def _surface_colour(shape: Shape, x: int, y: int, variant: int) -> str | None:
    """The grass, outline or air at a pixel, or None where the soil shows."""
    depth, inset = shape.depth(x + 0.5, y + 0.5), shape.inset(x + 0.5, y + 0.5)
    fringe = int(FRINGES[variant % len(FRINGES)][x]) + (2 if inset < 3 and depth < 9 else 0)
    if depth < 0 or inset < 0:
        return "."
    if depth < fringe:
        if depth >= fringe - 1 or inset < 1 and depth > 2:
            return "g"
        if depth < 1 + (fringe > 5):
            return "j"
        return "i" if depth < fringe - 2.6 else "h"
    if inset < 1 or depth < fringe + 1:
        return "a"
    return "b" if depth < fringe + 2 else None


def _draw(shape: Shape, variant: int) -> Picture:
    tile = compose(TILE, TILE, (_soil(shape, variant), 0, 0), (_crumbs(shape, variant), 0, 0))
    colours = {(x, y): _surface_colour(shape, x, y, variant)
               for x, y in product(range(TILE), repeat=2)}
    surface = paint(TILE, TILE, lambda x, y: colours[x, y] or ".")
    covered = paint(TILE, TILE, lambda x, y: "#" if colours[x, y] else ".")
    tile.paste(surface, mask=covered)
    return tile


def block(neighbours: Neighbours, variant: int = 0) -> Picture:
    return _draw(block_shape(neighbours), variant)


def buried(find: Picture) -> Picture:
    """Enclosed earth with a stone or a fossil in it."""
    return compose(TILE, TILE, (paint(TILE, TILE, lambda x, y: "b"), 0, 0), (find, 4, 5))


def slope(left: int, right: int, variant: int) -> Picture:
    return _draw(slope_shape(left, right), variant)


def roof(is_thick_in_west: bool, drop: int, variant: int) -> Picture:
    return _draw(roof_shape(is_thick_in_west, drop), variant)


def deep(corners: Neighbours, variant: int = 0) -> Picture:
    """Earth that darkens towards the given corners, listed clockwise from the north-east."""
    tile = paint(TILE, TILE, lambda x, y: "ba"[deep_share(corners, x + 0.5, y + 0.5) > 0.4])
    # The light soil breaks up into clods, which thin out as the earth gets deeper.
    for x, y, rx, ry in BORDER_CLODS + INNER_CLODS[variant % len(INNER_CLODS)]:
        share = deep_share(corners, x, y)
        if share < 0.85:
            size = 1.15 if share < 0.6 else 0.7
            if share > 0.35:
                oval(tile, x, y + 1, rx * size, ry * size, "a")
            oval(tile, x, y, rx * size, ry * size, "b")
    if all(corners):
        random = Random(variant)
        stamp(tile, DEEP_STONES[variant], random.randrange(6), random.randrange(9))
    return tile


def lit_wall() -> Picture:
    """Back wall in a pool of lamplight, five tiles square."""
    tiles = [(back_wall((True,) * 4, (x + y * 2) % 4), x * TILE, y * TILE)
             for x, y in product(range(5), repeat=2)]
    wall = compose(5 * TILE, 5 * TILE, *tiles)
    lit = wall.copy()
    for radius, ramp in ((34, "#23"), (20, "a3c")):
        pool = paint(*wall.size, lambda x, y: ".#"[
            math.hypot(x - 40.5, y - 42) + (x + y) % 2 * 3 < radius])
        lit.paste(recolour(wall, "#12", ramp), mask=pool)
    return lit


def back_wall(sides: Neighbours, variant: int = 0) -> Picture:
    """Stones in shadow, joined on the given sides, listed clockwise from the north."""
    north, east, south, west = sides
    wall = blank(TILE, TILE)
    box = (0 if west else 7, 0 if north else 7, TILE if east else 9, TILE if south else 9)
    wall.paste(paint(TILE, TILE, lambda x, y: "#").crop(box), box)
    for x, y, rx, ry in BORDER_CLODS + INNER_CLODS[variant]:
        # Stones that would cross an open side are left out, which makes that edge ragged.
        if (west or x > 0) and (east or x < TILE) and (north or y > 0) and (south or y < TILE):
            oval(wall, x, y, rx + 1.6, ry + 1.6, "#")
            oval(wall, x, y, rx + 0.8, ry + 0.6, "1")
    x, y, rx, ry = INNER_CLODS[variant][0]
    oval(wall, x - 0.5, y - ry + 0.5, rx - 0.5, 0.8, "2")
    return wall
