"""Stones and fossils that break up deep earth. They are dim, to keep the eye on the surface."""

import math
from random import Random

from pixels import TILE, Picture, blank, compose, dot, grid, line, outlined, oval

_FISH = grid("""
    ..........c..c
    ...ccc...c..c..c.......c
    .ccccc..c..c..c..c....cc
    cc.ccc..c..c..c..c...cc
    cccccccccccccccccccccc
    ...ccc..b..b..b..b...cb
    .bbbbb...b..b..b......bb
    ..........b..b.........b
""")


def _stones(seed: int) -> Picture:
    random = Random(seed)
    picture = blank(2 * TILE, TILE)
    for x, size in ((random.randint(9, 12), random.uniform(5.5, 8)), (24, random.uniform(3, 5))):
        y = random.uniform(7, 9)
        oval(picture, x, y + 1, size + 0.6, size * 0.7, "#")
        oval(picture, x, y, size, size * 0.7, "3" if seed == 1 else "c")
        oval(picture, x + 0.5, y + 0.8, size - 0.3, size * 0.7 - 0.6, "2" if seed == 1 else "b")
        line(picture, [(x + 1, round(y)), (x + 2, round(y) + 1), (x + 2, round(y) + 3)], "a")
    return picture


def _seam(seed: int) -> Picture:
    """A thin bed of clay that swells and pinches out."""
    random = Random(seed)
    picture = blank(4 * TILE, TILE)
    for x in range(4, 60, 5):
        swell = math.sin(x / 64 * math.pi)
        oval(picture, x, 8 + 3 * math.sin(x / 13 + seed), 1.2 + swell * random.uniform(1, 2.4),
             0.7 + swell * random.uniform(0.5, 1.6), "b")
    return picture


def _ammonite() -> Picture:
    picture = blank(TILE, TILE)
    oval(picture, 8, 8, 6, 5.5, "b")
    for step in range(70):
        turn, reach = step / 5, step / 13.5
        dot(picture, 7.5 + math.cos(turn) * reach, 7.5 + math.sin(turn) * reach, "c")
    return outlined(picture, "a")


def pictures() -> list[tuple[str, Picture]]:
    return [*(("stones", _stones(seed)) for seed in range(4)),
            *(("seam", _seam(seed)) for seed in range(3)),
            ("fossil", _ammonite()), ("fossil", compose(2 * TILE, TILE, (_FISH, 4, 4)))]
