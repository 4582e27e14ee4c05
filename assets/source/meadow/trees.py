"""Trees and bushes, built from clumps of leaves."""

import math
from random import Random

from pixels import (Picture, Point, blank, compose, grid, line, outlined, oval, paint, polygon,
                    recolour, stamp)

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


def birch() -> Picture:
    size = (48, 96)
    trunk = blank(*size)
    random = Random(5)
    for y in range(30, 96):
        x = 22 + round(1.6 * math.sin(y / 13))
        stamp(trunk, grid("8mml" if y > 62 else "mllk"), x, y)
        if random.random() < 0.22:
            stamp(trunk, grid("22"), x + random.choice((0, 2)), y)
    line(trunk, [(24, 66), (31, 58), (33, 50)], "l")
    shaded = [(13, 46, 8), (34, 49, 8), (24, 40, 11)]
    lit = [(24, 12, 8), (17, 25, 9), (31, 27, 9), (14, 38, 8), (29, 39, 9)]
    return compose(*size, (outlined(trunk, "1"), 0, 0), (_foliage(size, shaded, "fgh"), 0, 0),
                   (_foliage(size, lit, "ghij"), 0, 0))


def _pine_tier(picture: Picture, foot: int, half: int, random: Random) -> None:
    """A skirt of drooping sprays, each with a lit back."""
    middle = picture.width // 2
    for colour, shrink, lift in (("f", 1, 0), ("g", 0.86, 3), ("h", 0.6, 7)):
        for spray in range(-half, half + 1, 4):
            if colour != "h" or spray < half / 3:
                x = middle + round(spray * shrink)
                y = foot - lift - abs(spray) // 5 + random.randint(-1, 1)
                top = (middle + round(spray * 0.1), foot - 12 - half // 3)
                polygon(picture, [top, (x - 2, y - 3), (x + spray // 8, y), (x + 2, y - 3)], colour)


def pine() -> Picture:
    picture = _trunk(64, 112, 2.5, [])
    random = Random(1)
    for tier in range(8):
        _pine_tier(picture, 94 - tier * 11, 26 - tier * 3, random)
    return picture


def _bark_colour(x: int, y: int, height: int) -> str:
    """An old trunk, kept darker than the earth so that it does not pass for a wall."""
    half = 17 + 26 * math.exp((y - height) / 11) + 14 * math.exp((70 - max(y, 70)) / 16)
    across = (x - 96 - 3 * math.sin((height - y) / 34)) / half
    if abs(across) > 1 or y < 60:
        return "."
    if abs(across) > 1 - 1.2 / half:
        return "#"
    grain = math.sin(across * 15 + 1.6 * math.sin(y / 11 + across * 6))
    if y > height - 16 + 7 * math.sin(x / 4) + 4 * math.sin(x / 1.7):
        return "hgf"[min(2, (across > -0.4) + (grain > 0.3))]
    shade = (across > -0.62) + (across > 0.4) + (grain > 0.55) + (y < 108 + 7 * grain)
    return "cba#"[min(3, shade)]


def elder() -> Picture:
    """The tree in the middle of the grove, which is tall enough to climb."""
    size = (192, 272)
    trunk = paint(*size, lambda x, y: _bark_colour(x, y, size[1]))
    for x, y in ((99, 146), (90, 205)):
        oval(trunk, x, y + 1, 6, 8.5, "c")
        oval(trunk, x, y, 4.8, 7.3, "#")
    stamp(trunk, grid("y..y o..o"), 97, 145)
    random = Random(8)
    crown = blank(*size)
    for y, half, ramp in ((84, 66, "f"), (72, 78, "fgh"), (20, 20, "ghij"), (32, 48, "ghij"),
                          (46, 68, "fghi"), (60, 60, "fghi")):
        clumps = [(96 + x + random.randint(-4, 4), y + random.randint(-5, 5) + abs(x) // 9,
                   random.randint(10, 15)) for x in range(-half, half + 1, half * 2 // (half // 9))]
        random.shuffle(clumps)
        stamp(crown, _foliage(size, clumps, ramp), 0, 0)
    heart = _foliage(size, [(96, 48, 40), (56, 64, 28), (136, 64, 28)], "f")
    return compose(*size, (heart, 0, 0), (trunk, 0, 0), (crown, 0, 0))


def woodland() -> dict[str, Picture]:
    return {"elder": elder(), "pine": pine(), "birch": birch()}
