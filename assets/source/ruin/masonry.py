"""Draws the ruin's stone. It is laid in courses of blocks, which are paler near the open air."""

import math
from collections.abc import Callable
from random import Random

from PIL import ImageOps

from pixels import TILE, Picture, blank, compose, grid, paint, stamp
from terrain import ENCLOSED, Neighbours

Block = tuple[int, int, int]  # Left, right and top. Every block is one course high.

COURSE = 8
# From the surface inwards, each as mortar, shadow, body and light.
TIERS = ["1klm", "12kl", "1223", "#112"]
# Where each course's joints are. The lower course's end blocks run on into the next tiles.
JOINTS = [((0, 16), (8,)), ((0, 9, 16), (6,)), ((0, 16), (10,)), ((0, 6, 16), (9,))]
SCARS = [grid(text) for text in (".", "...1 ..1 ..1 .1", ".", "1 .1 .11 ...1")]
# The coping from the top down: a slab, a riveted brass band, and the shadow under it.
COPINGS = [
    ["mmmmmmmmmmmmmmml", "mmmmmlmmmmmmmmlk", "mllllllllllllllk", "lllllllllllllkk2",
     "2222222222222221", "eeyyeeezzzzzzeee", "zzzcyzzzzzzzcyzz", "bbbbbbbbbbbbbbbb"],
    ["mmmmmmmlmmmmmmml", "mmmmmmlkmmmlmmlk", "mllllllkmllllllk", "llllllk2llllllk2",
     "2222222122222221", "eeezzzzzeeyeeeee", "zzzcyzzzzzzzcyzz", "bbbbbbbbbbbbbbbb"],
    ["mmmjiijjiimmmmml", "mmiihiiihhimmmlk", "mlhhghhhgghllllk", "llggkghgkkgllkk2",
     "222222g222222221", "eeezhzghzzzzeeee", "zzzcyzhzzzzzcyzz", "bbbbbbbbbbbbbbbb"],
    ["mmmmmmmmmmlmmmml", "mmlmmmmmmlkmmmlk", "mllllllllkmllllk", "llllkllll2lllkk2",
     "2222222221222221", "eeeeyyyeezzzzzee", "zzzcyzzzzzzzcyzz", "bbbbbbbbbbbbbbbb"],
]
CORNICE = ["1111111111111111", "llllllllllllllll", "kkkkkkkkkkkkkkkk", "2kk22kk22kk22kk2",
           "################"]
CORNER_PLATE = grid("""
    .yyyyye
    yyeeeezc
    yeWczzzc
    yeczzzcb
    ezzzzcb
    ezzzcb
    ezzcb
    czcb
    .bb
""")
RELICS = [grid(text) for text in (
    "...cc .c.cc.c ..cccc ccc#1ccb bbc11cbb ..cbbb .b.bb.b ...bb",
    "kkkkkkk2 k#k#k#k1 k#k#k#k1 k#k#k#k1 22222221",
    "..gg .ghg.g ..gfghg ...f.gf ...f",
)]


def _blocks(variant: int) -> list[Block]:
    upper, (joint,) = JOINTS[variant % len(JOINTS)]
    return [*((left, right, 0) for left, right in zip(upper, upper[1:])),
            (-COURSE, joint, COURSE), (joint, TILE + COURSE, COURSE)]


def _block(width: int, tier: str, random: Random) -> Picture:
    mortar, shadow, body, light = tier
    shine = random.randrange(4, 10) if tier != TIERS[0] else width - 3
    pits = {(random.randrange(2, width - 2), random.randrange(2, 6)) for _ in range(width // 7)}

    def colour_at(x: int, y: int) -> str:
        right, below = width - 1 - x, COURSE - 1 - y
        if right == 0 or below == 0 or x + y == 0 or right + below == 2:
            return mortar
        if y == 0 and x <= shine or x == 0 and y < 4:
            return light
        return shadow if below == 1 or right == 1 and y > 1 or (x, y) in pits else body

    return paint(width, COURSE, colour_at)


def _courses(blocks: list[Block], tier_at: Callable[[float, float], int], seed: int) -> Picture:
    """Lay blocks. One that crosses the border is shaded there, so that its halves agree."""
    random = Random(seed)
    tile = blank(TILE, TILE)
    for left, right, top in blocks:
        x = 0 if left < 0 else TILE if right > TILE else (left + right) / 2
        stamp(tile, _block(right - left, TIERS[tier_at(x, top + COURSE / 2)], random), left, top)
    return tile


def _faced_blocks(east: bool, west: bool, variant: int) -> list[Block]:
    """Long and short quoins take turns up a bare side."""
    if east and west:
        return _blocks(variant)
    if not east and not west:
        return [(0, 16, 0), (0, 8, COURSE), (8, 16, COURSE)]
    if not west:
        return [(0, 16, 0), (0, 9, COURSE), (9, 24, COURSE)]
    return [(0, 16, 0), (-8, 7, COURSE), (7, 16, COURSE)]


def _trim(tile: Picture, neighbours: Neighbours, variant: int) -> None:
    north, _, east, _, south, _, west, _ = neighbours
    if not south:
        stamp(tile, grid(" ".join(CORNICE)), 0, TILE - len(CORNICE))
    if not north:
        stamp(tile, grid(" ".join(COPINGS[variant % len(COPINGS)])), 0, 0)
    for is_joined, x in ((west, 0), (east, TILE - 1)):
        if not is_joined:
            stamp(tile, grid("# " * TILE), x, 0)
            if not north:
                stamp(tile, ImageOps.mirror(CORNER_PLATE) if x else CORNER_PLATE, min(x, 8), 0)
            for y in [0] * (not north) + [TILE - 1] * (not south):
                tile.putpixel((x, y), (0, 0, 0, 0))


def block(neighbours: Neighbours, variant: int = 0) -> Picture:
    """Stone with the given neighbours, listed clockwise from the north."""
    north, north_east, east, south_east, south, south_west, west, north_west = neighbours

    def tier_at(x: float, y: float) -> int:
        if not west and 0 < x <= 8 or not east and 8 <= x < TILE:
            return 0 if south or y < COURSE else 1
        corners = (north_west, north_east) if y < COURSE else (south_west, south_east)
        is_by_corner = not corners[0] and x <= 8 or not corners[1] and x >= 8
        return 1 if not north or not south or is_by_corner else 2

    tile = _courses(_faced_blocks(east, west, variant), tier_at, variant)
    if not (east and west):
        stamp(tile, SCARS[variant % len(SCARS)], 6, 0)
    _trim(tile, neighbours, variant)
    return tile


def relic(find: Picture) -> Picture:
    """Enclosed stone with a cog, a vent or a weed in it."""
    return compose(TILE, TILE, (block(ENCLOSED), 0, 0), (find, 4, 2))


def slope(left: int, right: int, variant: int) -> Picture:
    """A ramp whose surface is that far below the top at the tile's two edges."""
    def surface(x: float) -> float:
        return left + (right - left) * x / TILE

    coping = COPINGS[0]
    tile = _courses(_blocks(variant), lambda x, y: 1 if y - surface(x) < 16 else 2, variant)
    for x in range(TILE):
        top = math.ceil(surface(x + 0.5) - 0.5)
        stamp(tile, grid(" ".join(row[x] for row in coping)), x, top)
        tile.paste(0, (x, 0, x + 1, max(0, top)))
    return tile


def deep(corners: Neighbours, variant: int = 0) -> Picture:
    """Stone that fades into the dark towards the given corners, clockwise from the north-east."""
    north_east, south_east, south_west, north_west = corners

    def tier_at(x: float, y: float) -> int:
        u, v = x / TILE, y / TILE
        share = ((north_west * (1 - u) + north_east * u) * (1 - v) +
                 (south_west * (1 - u) + south_east * u) * v)
        is_whole = 0 < x < TILE
        if share > 0.9:
            return 2 if is_whole and variant == 7 and x < 8 else 3
        return 2 if share < 0.4 or is_whole and variant % 2 else 3

    return _courses(_blocks(variant), tier_at, variant)
