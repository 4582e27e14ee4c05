"""What the results screen awards: a medal for the par time, the gem, and a coin for all the coins."""

import math

from cel import layered, shaded
from pixels import Picture, blank, compose, grid, line, outlined, oval, polygon, recolour, stamp
from shapes import around, glint
from sheet import Clip

SIZE = 56
MIDDLE = SIZE // 2
STAR = grid("....W ....W ...WW8 WWWWW888y .WW8888y ..8888y ..88.yy .88...yy .y.....y")


def _disc(y: int, radius: float) -> Picture:
    picture = blank(SIZE, SIZE)
    oval(picture, MIDDLE + 0.5, y + 0.5, radius, radius, "y")
    face = blank(SIZE, SIZE)
    oval(face, MIDDLE + 0.5, y + 0.5, radius - 3, radius - 3, "o")
    return layered(shaded(picture, (2, 2, "d"), (-1, -1, "W")), shaded(face, (-1, -1, "d"), (1, 1, "8")))


def _medal() -> Picture:
    ribbon = blank(SIZE, SIZE)
    for side, colour in ((-1, "s"), (1, "t")):
        polygon(ribbon, [(MIDDLE + side * x, y) for x, y in ((12, 12), (4, 12), (-4, 26), (4, 26))], colour)
    line(ribbon, [(MIDDLE + 8, 12), (MIDDLE, 26)], "u")
    return compose(SIZE, SIZE, (ribbon, 0, 0), (outlined(_disc(33, 10.5)), 0, 0), (STAR, MIDDLE - 4, 29))


def _coin() -> Picture:
    picture = _disc(MIDDLE, 14.5)
    stamp(picture, grid(".WW8 " + "WW88yd " * 13 + ".8yydd ..ddd"), MIDDLE - 2, MIDDLE - 7)
    return picture


def _gem() -> Picture:
    picture = blank(SIZE, SIZE)
    facets = [("j", [(-8, -12), (-15, -4), (-7, -4)]), ("W", [(-8, -12), (0, -12), (-7, -4)]),
              ("j", [(0, -12), (-7, -4), (7, -4)]), ("i", [(0, -12), (8, -12), (7, -4)]),
              ("h", [(8, -12), (15, -4), (7, -4)]), ("i", [(-15, -3), (-7, -3), (0, 14)]),
              ("g", [(15, -3), (7, -3), (0, 14)]), ("h", [(-7, -3), (7, -3), (0, 14)])]
    for colour, corners in facets:
        polygon(picture, [(MIDDLE + x, MIDDLE + y) for x, y in corners], colour)
    line(picture, [(MIDDLE - 14, MIDDLE - 4), (MIDDLE + 6, MIDDLE - 4)], "W")
    return picture


def _socket(trophy: Picture) -> Picture:
    """The trophy in the banner's own dark colours."""
    return outlined(recolour(trophy, "W8yodutsjihg", "4332#32#3322"), "#")


def _burst(step: int) -> Picture:
    """The last frame is empty."""
    sparks = [around(glint(3 - step // 2), MIDDLE + math.cos(angle) * (14 + step * 2.4),
                     MIDDLE + math.sin(angle) * (14 + step * 2.4))
              for angle in (index * math.tau / 8 + 0.3 for index in range(8)) if step < 6]
    return compose(SIZE, SIZE, *sparks)


def clips() -> list[Clip]:
    trophies = {"medal": _medal(), "gem": _gem(), "coin": _coin()}
    return [*(Clip(name, [outlined(picture)]) for name, picture in trophies.items()),
            *(Clip(f"{name}_empty", [_socket(picture)]) for name, picture in trophies.items()),
            Clip("burst", [_burst(step) for step in range(7)], 60, once=True)]
