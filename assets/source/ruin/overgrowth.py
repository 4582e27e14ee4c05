"""Ivy, weeds and rubble."""

import math
from random import Random

from pixels import TILE, Picture, blank, dot, grid, paint, recolour, stamp, standing

_LEAVES = [grid(text) for text in (".ih ihhg .hgf ..f", "ii. hhig fhgf .f", ".h hhg fgf")]
RUBBLE = [standing(grid(text)) for text in (
    "...llk ..lkkk2 ..kkk22.lk .lk2221lkk2 lkk21.1kk22",
    "....z.z ..z.zcc.c ...zccccb .zzcc##cbb ..ccc##cb.lk",
    "lk kk2...lk",
)]
WEEDS = [standing(grid(text)) for text in (
    "..h ..h...h h.g..h .hg..g.h .gg.gg.g",
    ".h.....h ..h.h.h h.hgh.g .hgggg.h ..gggggg",
    "..m .mWm ..m...m ..g..mWm h.g...m .hg..hg ..g...g",
    "h......h .g..h.g .g..g.g",
)]


def _strand(picture: Picture, x: int, length: int, random: Random) -> None:
    phase = random.uniform(0, math.tau)
    for y in range(length):
        dot(picture, x + math.sin(y / 4 + phase), y, "g")
    for step, y in enumerate(range(0, length - 2, 3)):
        leaf = _LEAVES[2 if y > length - 7 else random.randrange(2)]
        stamp(picture, leaf, round(x + math.sin(y / 4 + phase)) - step % 2 * 3, y)


def hanging_ivy(seed: int, rows: int) -> Picture:
    random = Random(seed)
    picture = blank(TILE, rows * TILE)
    for x, share in zip(random.sample((4, 8, 11), 3), (0.35, 0.6, 1)):
        _strand(picture, x, round(rows * TILE * share) - 2, random)
    return recolour(picture, "ihg", "hgg") if seed % 2 else picture


def draped_ivy(seed: int) -> Picture:
    """Ivy that spills from a coping and down the stone below."""
    random = Random(seed)
    picture = blank(2 * TILE, 2 * TILE)
    for x in random.sample(range(4, 28, 3), 8):
        _strand(picture, x, round(random.uniform(0.4, 1) * (31 - abs(x - 15) * 1.9)), random)
    for x in range(2, 28, 3):
        stamp(picture, recolour(random.choice(_LEAVES), "ihg", "jih"), x, random.randrange(2))
    return picture


def turf(seed: int) -> Picture:
    """Grass that has grown right over a coping."""
    random = Random(seed)
    hang = [7, 7, *(random.randrange(6, 11) for _ in range(5)), 7]

    def colour_at(x: int, y: int) -> str:
        left = hang[x // 2] - y
        return "." if left < 0 else "#" if left == 0 else "g" if left == 1 else (
            "j" if y < 1 + x // 3 % 2 else "i" if left > 3 else "h")

    return paint(TILE, TILE, colour_at)
