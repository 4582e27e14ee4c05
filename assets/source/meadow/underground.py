"""What there is to see in a burrow: large things in the earth around it, and growth on its back wall."""

import math
from random import Random

from pixels import TILE, Picture, blank, compose, dot, grid, inked, line, outlined, oval, paint, stamp

_DORMOUSE = inked("""
    ....dd.ddddd
    ...d7dddeeeedd
    ..deedeeeeeeeed
    .deeeeeeeeeeedd
    6ebbeeeeeeeeddd
    .e88eedddddddcd
    ..ddddccccccdd
""", "a")
_BRACKET = grid("..tuuut .tttttts sssssss .f1f1f")


def _root(picture: Picture, x: float, y: float, angle: float, girth: float, ramp: str, random: Random) -> None:
    """Grow a root that wanders, forks, and thins to nothing before it reaches the picture's edge."""
    path = []
    while girth > 0.5:
        path.append((x, y, girth))
        angle += random.uniform(-0.22, 0.22)
        x, y = x + math.sin(angle), y + math.cos(angle)
        girth = min(girth - 0.035, min(x, picture.width - x, picture.height - y) / 4)
        if girth > 1.2 and random.random() < 0.07:
            _root(picture, x, y, angle + random.choice((-0.9, 0.9)), girth * 0.55, ramp, random)
    for shift, share, colour in ((0, 1, ramp[0]), (0.3, 0.5, ramp[1])):
        for x, y, girth in path:
            oval(picture, x - shift * girth, y, girth * share + 0.1, girth * share + 0.1, colour)


def _hanging_roots(seed: int) -> Picture:
    picture, random = blank(3 * TILE, 3 * TILE), Random(seed)
    for x, girth in ((14, 1.4), (33, 1.2), (24, 2.2)):
        _root(picture, x, 0, random.uniform(-0.3, 0.3), girth, "bc", random)
    return outlined(picture)


def _great_root(seed: int) -> Picture:
    """It is cut across where it comes towards the viewer, and thins away on both sides."""
    picture, random = blank(7 * TILE, 3 * TILE), Random(seed)
    for angle in (-1.5, 1.45):
        _root(picture, picture.width / 2, 17, angle, 3.2, "bc", random)
    for radius, colour in ((5, "b"), (4, "c"), (2.8, "b"), (1.6, "c")):
        oval(picture, picture.width / 2, 17, radius, radius, colour)
    return outlined(picture)


def _strata(seed: int) -> Picture:
    """A bed of flat stones."""
    picture, random = blank(7 * TILE, 2 * TILE), Random(seed)
    for course, margin in ((1, 26), (0, 10), (-1, 32)):
        for x in range(margin + random.randrange(6), picture.width - margin, 13):
            y, size = 16 + course * 6 + 3 * math.sin(x / 22 + seed), random.uniform(5, 7.5)
            for drop, shrink, colour in ((0.6, -1, "#"), (0, 0, "3"), (0.8, 0.4, "2")):
                oval(picture, x, y + drop, size - shrink, 3 - shrink, colour)
    return picture


def _ancestor() -> Picture:
    """The fossil of a glyptodon, the armadillo's giant cousin."""
    def shell(x: int, y: int) -> str:
        if math.hypot((x - 24) / 24, (y - 26) / 26) > 1:
            return "."
        return "a" if y % 5 == 0 or (x + y // 5 * 3) % 6 == 0 else "d" if y % 5 == 1 and x < 26 else "c"

    skull = grid("..dddddd .dccccccd dccccaaccd ccccaaacccc cccccccccca .cccccccccc ..cacacaca ...cccccc")
    picture = compose(5 * TILE, 3 * TILE, (paint(48, 26, shell), 17, 6), (skull, 66, 23))
    for step in range(4):
        oval(picture, 14 - step * 3.2, 30 - step ** 2 * 0.6, 1.4, 3 - step * 0.4, "c")
    for x in (23, 32, 49, 58):
        stamp(picture, grid("dcc .c .c ccc . .cc .cc dcccc c.c.c"), x, 33)
    return outlined(picture)


def _den() -> Picture:
    picture = blank(3 * TILE, 2 * TILE)
    for y, width, height, colour in ((17, 19, 12, "b"), (17, 16.5, 10, "#"), (24, 12, 3, "c")):
        oval(picture, 24, y, width, height, colour)
    for x in range(14, 35, 3):
        line(picture, [(x, 24 + x % 2), (x + 2, 23)], "z")
    stamp(picture, _DORMOUSE, 16, 15)
    stamp(picture, grid("llll ..l .l llll"), 19, 9)
    return picture


def _brackets(seed: int) -> Picture:
    """Shelves of glowing fungus. They are too small to be taken for a ledge."""
    random = Random(seed)
    picture = compose(2 * TILE, 2 * TILE, *((_BRACKET, random.randint(4, 20), y) for y in (6, 13, 20)))
    for _ in range(5):
        dot(picture, random.randrange(32), random.randrange(32), "s")
    return picture


def _moss(seed: int) -> Picture:
    def colour_at(x: int, y: int) -> str:
        edge = math.hypot((x - 24) / 22, (y - 14) / 13) + 0.2 * math.sin(x / 3 + seed) * math.sin(y / 4 + seed)
        tuft = Random(f"{x // 2} {(y + x // 2 % 2) // 3} {seed}").random()
        return "." if edge + tuft * 0.6 > 1.1 else "g" if edge + tuft < 0.65 else "f"

    return paint(3 * TILE, 2 * TILE, colour_at)


def pictures() -> list[tuple[str, Picture]]:
    return [*(("great_roots", _great_root(seed)) for seed in range(3)),
            *(("strata", _strata(seed)) for seed in range(2)), ("ancestor", _ancestor()), ("den", _den()),
            *(("wall_roots", _hanging_roots(seed)) for seed in range(3)),
            *(("brackets", _brackets(seed)) for seed in range(2)), *(("wall_moss", _moss(seed)) for seed in range(3))]
