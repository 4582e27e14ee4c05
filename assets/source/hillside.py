"""The long slope that the hero rolls down in the opening. It ends in a ramp."""

import math
from itertools import pairwise
from random import Random

import game_tables
import scenery
import title_scene
from cel import layered, shaded
from pixels import Picture, blank, polygon, stamp
from scenery import HEIGHT
from sheet import Clip

GROUND = game_tables.points("opening.c", "GROUND")
LIP = game_tables.number("opening.c", "LIP")
SIZE = game_tables.number("opening.c", "HILLSIDE_WIDTH"), HEIGHT


def _ground_at(x: float) -> float:
    (left, high), (right, low) = next(pair for pair in pairwise(GROUND) if x <= pair[1][0])
    return high + (low - high) * (1 - math.cos((x - left) / (right - left) * math.pi)) / 2


def _hill() -> Picture:
    picture = blank(*SIZE)
    lip = round(_ground_at(LIP))
    cliff = [(LIP + 2, lip + 5), (LIP - 8, lip + 18), (LIP - 6, lip + 34), (LIP - 16, HEIGHT), (0, HEIGHT)]
    polygon(picture, [(x, round(_ground_at(x))) for x in range(LIP + 1)] + cliff, "f")
    return picture


def _woods() -> Picture:
    """Pines that stand behind the slope and rush past, and the tops of those beyond the ramp."""
    picture = blank(*SIZE)
    random = Random(4)
    for x in range(230, SIZE[0], 13):
        foot = round(_ground_at(x)) + 8 if x < LIP - 60 else HEIGHT + 10
        if math.sin(x / 43) > -0.3 or x > LIP:
            tree = blank(60, HEIGHT)
            scenery.pine(tree, 30, foot, random.randint(34, 74), "1")
            stamp(picture, shaded(tree, (2, -1, "f")), x - 30, 0)
    return picture


def clips() -> list[Clip]:
    hill = _hill()
    picture = _woods()
    stamp(picture, title_scene.tree(), 0, -38)
    picture = layered(picture, scenery.grass(hill, range(LIP), 8, "ghhi", 0), scenery.turf(hill, "jihg", 400))
    random = Random(9)
    for x in range(12, LIP - 20, 17):
        flower = scenery.flowers([(0, 0)], random.choice(("Wy7", "6y5", "yod")))
        stamp(picture, flower, x + random.randint(-6, 6), round(_ground_at(x)) + random.randint(6, 40))
    for x in range(-10, 330, 46):
        bush = scenery.foliage([(40, 40, random.randint(18, 26))], "#fgh", (0.7, -0.8))
        stamp(picture, bush, x - 40, 205 + x // 9 + random.randint(0, 12))
    verge = blank(*SIZE)
    polygon(verge, [(0, 256), (300, HEIGHT), (0, HEIGHT)], "#")
    picture = layered(picture, verge, scenery.grass(verge, range(-20, LIP), 18, "#", 0))
    return [Clip("idle", [picture])]
