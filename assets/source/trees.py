"""Trees and bushes, built from clumps of leaves."""

import math
from random import Random

from pixels import Picture, Point, blank, compose, grid, line, outlined, oval, recolour, stamp

Clump = tuple[int, int, int]  # x, y, radius
LEAVES = [grid(text) for text in (".## #### .##", "### .###", ".## ### #", "## ### .##")]


def _clump(picture: Picture, clump: Clump, ramp: str, random: Random) -> None:
    """Lay ever smaller and lighter patches of leaves towards the top left."""
    x, y, radius = clump
    for step, colour in enumerate(ramp):
        size = radius * (1, 0.86, 0.6, 0.3)[step]
        cx, cy = x - (radius - size) * 0.4, y - (radius - size) * 0.72
        oval(picture, cx, cy, size, size * 0.78, colour)
        count = int(size * 1.5)
        for index in range(count):
            angle = (index + random.random() * 0.6) * math.tau / count
            reach = size + random.uniform(-1, 0.8) + (2 if step and random.random() < 0.2 else 0)
            leaf = recolour(random.choice(LEAVES), "#", colour)
            stamp(picture, leaf, round(cx + math.cos(angle) * reach - 2),
                  round(cy + math.sin(angle) * reach * 0.78 - 1))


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
    for y in range(height // 3, height):
        middle = width / 2 + 2 * math.sin((height - y) / 11)
        half = girth + girth * 1.3 * math.exp((y - height) / 4.5)
        for x in range(round(middle - half), round(middle + half)):
            across = (x - middle) / half
            furrow = math.sin(across * 9 + math.sin(y / 4 + across * 3)) > 0.6
            shade = (across > -0.6) + (across > 0.35) + furrow + (y < height * 0.68)
            line(picture, [(x, y), (x, y)], "dcba"[min(3, shade)])
    return outlined(picture, "a")


def oak() -> Picture:
    size = (112, 112)
    limbs = [[(56, 84), (42, 72), (28, 58)], [(58, 78), (72, 68), (84, 54)]]
    behind = [(34, 57, 13), (80, 56, 13), (56, 50, 17), (94, 52, 10), (17, 53, 10)]
    lit = [(56, 20, 17), (76, 26, 15), (35, 27, 16), (91, 41, 14), (20, 43, 14), (68, 42, 15),
           (44, 45, 14)]
    trunk = _trunk(*size, 6, limbs)
    oval(trunk, 58, 91, 3, 4.5, "d")
    oval(trunk, 58, 90.5, 2.2, 3.6, "#")
    return compose(*size, (_foliage(size, behind, "ffg"), 0, 0), (trunk, 0, 0),
                   (_foliage(size, lit, "fghi"), 0, 0))


def cherry() -> Picture:
    size = (64, 80)
    limbs = [[(32, 60), (24, 51), (17, 42)], [(33, 55), (42, 48), (47, 38)]]
    behind = [(20, 41, 9), (45, 40, 9), (32, 36, 10)]
    lit = [(31, 16, 12), (47, 27, 11), (16, 29, 11), (33, 32, 10)]
    return compose(*size, (_foliage(size, behind, "345"), 0, 0), (_trunk(*size, 3, limbs), 0, 0),
                   (_foliage(size, lit, "5678"), 0, 0))


def bush() -> Picture:
    return _foliage((32, 16), [(20, 10, 8), (10, 12, 7)], "fghi")


def hedge() -> Picture:
    picture = _foliage((48, 32), [(24, 19, 11), (36, 26, 8), (11, 26, 8), (24, 29, 8)], "fghi")
    for x, y in ((12, 23), (22, 14), (29, 19), (37, 24), (21, 26)):
        stamp(picture, grid(".7 787 .6"), x, y)
    return picture
