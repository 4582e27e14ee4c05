"""Things that mark a place, so that one stretch of meadow can be told from the next."""

import math
from random import Random

from meadow.decor import grass
from pixels import (TILE, Picture, blank, compose, grid, inked, line, outlined, oval, paint,
                    stamp, standing)

_LANTERN = inked("..c .ccc ccccc y8W8y y8W8y oy8yo .ccc", "a")
_SCARECROW = inked("""
    .........eee
    ........eeedd
    ........qqqqq
    .....eeeeeeddddd
    .......y88887y
    .......y8a8a7y
    ........88877
    ........7aa77
    .y.......666.......y
    yyttttttt66tttsssssyy
    .ysstttttt6ttssssssy
    y..ssssttttttssss...y
    .......tt77tss
    .......tt76tss
    .......ttttsss
    .......ccccccc
    .......stsssss
    .......y.ydy.y
    ........y.dc
""" + " ..........dc" * 9, "a")
_ACORN = inked("..c .ccb cdccb .eed .edd ..d", "a")


def _in_grass(picture: Picture) -> Picture:
    for x in range(0, picture.width, TILE):
        stamp(picture, grass(30 + x, 5), x, picture.height - TILE)
    return picture


def _haystack() -> Picture:
    def colour(x: int, y: int) -> str:
        half = 20 * math.sqrt(max(0, y - 5) / 27) + (y % 9) * 0.25
        across = (x - 23.5) / half if y > 5 else 9
        straw = Random(x * 7 + (y + x * 5) // 4).uniform(-0.3, 0.3)
        shade = across * 0.9 + straw + 1.2 + ((y + x % 2) % 9 < 2) * 0.8
        return "." if abs(across) > 1 else "ezdcb"[max(0, min(4, round(shade)))]

    stack = paint(48, 32, colour)
    line(stack, [(24, 1), (24, 6)], "d")
    return _in_grass(outlined(stack, "b"))


def _log() -> Picture:
    picture = blank(3 * TILE, TILE)
    for y, colour in enumerate("dccbccbcbb", 6):
        line(picture, [(5 + y % 3, y), (40, y)], colour)
    for x, y in ((12, 9), (24, 12), (30, 9)):
        line(picture, [(x, y), (x + 4, y)], "c")
    for radius, colour in ((5.2, "e"), (4, "d"), (3, "a")):
        oval(picture, 40, 11, radius * 0.75, radius, colour)
    stamp(picture, grid("..ijji..ii .ihhihhihhh hhghg.hgg.g .g..g"), 11, 5)
    stamp(picture, grid(".77 7666 .8"), 28, 3)
    return _in_grass(outlined(picture, "a"))


def _hanging_lantern() -> Picture:
    return compose(TILE, TILE, (grid("c b " * 3), 8, 0), (_LANTERN, 5, 5))


def _stump() -> Picture:
    def colour(x: int, y: int) -> str:
        across = (x - 15.5) / (6.5 + 7 * math.exp((y - 31) / 3.5))
        top = 9 + (x > 14) * 5 + x * 5 % 4
        if abs(across) > 1 or y < top:
            return "."
        shade = (across > -0.6) + (across > 0.3) + (x % 4 == y // 7 % 2)
        return "e" if y == top else "dcba"[shade]

    picture = paint(2 * TILE, 2 * TILE, colour)
    for x, y in ((19, 19), (21, 23), (6, 17)):
        stamp(picture, grid(".777 76665"), x, y)
    return _in_grass(outlined(picture, "a"))


def _menhir() -> Picture:
    def colour(x: int, y: int) -> str:
        half = min(8, 2.4 * math.sqrt(max(0.01, y - 2))) + y // 9 % 2
        across = (x - 16 - (31 - y) / 14) / half
        if abs(across) > 1 or y < 3:
            return "."
        if y + Random(x).randrange(4) + across * 4 < 9:
            return "i" if across < 0 else "h"
        return "lk2"[(across > -0.45) + (across > 0.55)]

    picture = paint(2 * TILE, 2 * TILE, colour)
    stamp(picture, grid(".2222 2....2 2.22.2 2.2..2 2..22 .2"), 14, 14)
    return _in_grass(outlined(picture, "1"))


def _acorns() -> Picture:
    places = ((1, 9), (7, 9), (13, 9), (19, 9), (4, 4), (10, 4), (16, 4))
    return compose(2 * TILE, TILE, *((_ACORN, x + 2, y) for x, y in places))


def _trestle() -> Picture:
    """Legs for a plank four tiles long and three up."""
    picture = blank(4 * TILE, 3 * TILE)
    for start, end in (((9, 10), (54, 36)), ((54, 10), (9, 36))):
        line(picture, [start, end], "b", 2)
    for x in (7, 54):
        stamp(picture, grid("dcb ccb dcb " * 15), x, 3)
        for y in (10, 35):
            stamp(picture, grid("eed dcc"), x, y)
    return _in_grass(outlined(picture, "a"))


def _crystals() -> Picture:
    return standing(inked("""
        .....u
        ....uWt
        ....uut
        .v..uts...u
        .vv.uts..ut
        .v4.uts.uts
        ..v4utsuts
        ..v4tssts
    """, "1").crop((0, 0, 13, 9)))


def pictures() -> dict[str, Picture]:
    return {"haystack": _haystack(), "scarecrow": _in_grass(standing(_SCARECROW, 32, 32)),
            "log": _log(), "menhir": _menhir(), "lantern": _hanging_lantern(),
            "stump": _stump(), "acorns": _acorns(), "crystals": _crystals(),
            "trestle": _trestle()}
