"""Trees and bushes, built from clumps of leaves."""

import math
from random import Random

from pixels import Picture, Point, blank, compose, grid, line, outlined, oval, recolour, stamp

Clump = tuple[int, int, int]  # x, y, radius
LEAVES = [grid(text) for text in (".## #### .##", "### .###", ".## ### #", "## ### .##")]


def _patch(picture: Picture, x: float, y: float, size: float, colour: str, random: Random) -> None:
    oval(picture, x, y, size, size * 0.7, colour)
    count = int(size * 1.4)
    for index in range(count):
        angle = (index + random.random() * 0.6) * math.tau / count
        reach = size + random.uniform(-1, 0.8)
        leaf = recolour(random.choice(LEAVES), "#", colour)
        stamp(picture, leaf, round(x + math.cos(angle) * reach - 2),
              round(y + math.sin(angle) * reach * 0.7 - 1))


def _clump(picture: Picture, clump: Clump, ramp: str, random: Random) -> None:
    """Lay ever smaller and lighter tiers of leaves towards the top.

    Each tier is several patches, because a single one would shade like a billiard ball.
    """
    x, y, radius = clump
    _patch(picture, x, y, radius, ramp[0], random)
    tiers = [(0.6, 0.36, 0.14, 5), (0.36, 0.46, 0.36, 5), (0.18, 0.44, 0.54, 4)]
    for colour, (size, spread, lift, count) in zip(ramp[1:], tiers):
        for index in range(count):
            across = index / (count - 1) * 2 - 1
            droop = abs(across) * 0.14 + random.uniform(-0.12, 0.12)
            _patch(picture, x + (across * spread - lift * 0.2) * radius,
                   y + (droop - lift) * radius, max(1.5, size * radius), colour, random)


def _foliage(size: Point, clumps: list[Clump], ramp: str) -> Picture:
    picture = blank(*size)
    random = Random(str(clumps))
    for clump in clumps:
        _clump(picture, clump, ramp, random)
    return picture


def _trunk(width: int, height: int, girth: float, limbs: list[list[Point]]) -> Picture:
    picture = blank(width, height)
    for limb in limbs:
        line(picture, limb, "b", 4)
        line(picture, [(x - 1, y - 1) for x, y in limb], "c")
    for y in range(height // 2 - 4, height):
        middle = width / 2 + 2 * math.sin((height - y) / 11)
        half = girth + girth * 1.3 * math.exp((y - height) / 4.5)
        for x in range(round(middle - half), round(middle + half)):
            across = (x - middle) / half
            furrow = math.sin(across * 9 + math.sin(y / 4 + across * 3)) > 0.6
            shade = (across > -0.6) + (across > 0.35) + furrow + (y < height * 0.7)
            line(picture, [(x, y), (x, y)], "dcba"[min(3, shade)])
    return outlined(picture, "a")


def oak() -> Picture:
    size = (112, 112)
    limbs = [[(56, 86), (46, 79), (38, 76), (30, 66), (28, 52)], [(42, 77), (44, 56)],
             [(58, 80), (68, 75), (78, 66), (82, 50)]]
    behind = [(34, 61, 13), (78, 60, 13), (56, 56, 17), (95, 58, 10), (16, 59, 10), (56, 36, 26)]
    shaded = [(93, 48, 13), (18, 50, 13), (78, 53, 13), (32, 55, 12), (57, 54, 13)]
    lit = [(54, 19, 17), (75, 26, 15), (35, 28, 16), (86, 38, 12), (23, 40, 12), (60, 38, 19)]
    trunk = _trunk(*size, 6, limbs)
    oval(trunk, 58, 91, 3, 4.5, "d")
    oval(trunk, 58, 90.5, 2.2, 3.6, "#")
    return compose(*size, (_foliage(size, behind, "f"), 0, 0), (trunk, 0, 0),
                   (_foliage(size, shaded, "fgh"), 0, 0), (_foliage(size, lit, "ghij"), 0, 0))


def cherry() -> Picture:
    size = (80, 64)
    limbs = [[(40, 50), (32, 45), (25, 32)], [(41, 46), (50, 41), (55, 30)]]
    shaded = [(15, 33, 10), (64, 32, 10), (28, 34, 9), (52, 33, 9), (40, 30, 11)]
    lit = [(39, 14, 13), (56, 22, 11), (23, 22, 12), (41, 25, 10)]
    crown = compose(*size, (_foliage(size, shaded, "456"), 0, 0),
                    (_foliage(size, lit, "5678"), 0, 0))
    # Blossom shares the sunset's colours, so it needs an outline to stand clear of the sky.
    return compose(*size, (_trunk(*size, 3, limbs), 0, 0), (outlined(crown, "2"), 0, 0))


def bush() -> Picture:
    return _foliage((32, 16), [(20, 10, 8), (10, 12, 7)], "fghi")


def hedge() -> Picture:
    picture = _foliage((48, 32), [(24, 19, 11), (36, 26, 8), (11, 26, 8), (24, 29, 8)], "fghi")
    for x, y in ((12, 23), (22, 14), (29, 19), (37, 24), (21, 26)):
        stamp(picture, grid(".7 787 .6"), x, y)
    return picture
