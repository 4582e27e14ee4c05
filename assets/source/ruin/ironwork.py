"""Girders, spikes, pipes, rails and lamps."""

import math
from random import Random

from PIL import Image, ImageOps

from pixels import TILE, Picture, blank, compose, grid, oval, paint, stamp
from ruin import brickwork

_GIRDER = grid("""
    yyyyeyyyyyyyeyyy
    zzzzzzzzzzzzzzzz
    #zc###cz#zc###cz
    ..zc.cz...zc.cz.
    ...zcz.....zcz..
    cccccccccccccccc
    ################
""")
_GIRDER_END = grid("#yyy #ezc #zWc #zcc #zzc #ccb .###")
_SPIKE = grid("""
    ...#
    ..#W#
    ..#W#
    ..#Wr#
    .#7rq#
    .#7rq#
    .#rrq#
    #7rrqq#
    #rrrqq#
    #rrrqq#
""")
_LANTERN = grid("""
    ....##
    ...#zc#
    ..#zezc#
    .#zezzcc#
    .########
    .#y8WW8y#
    .#y8WW8y#
    .#oy88yo#
    .#ooyyoo#
    ..#zzcc#
    ...#cb#
    ....##
""")
_PIPE = "#cdcbb#"
CHAIN = compose(TILE, TILE, *((grid(".k3 k..2 3..2 .32 .k2 .k2 .32 .32"), 6, y) for y in (0, 8)))
TRUSS = paint(TILE, TILE, lambda x, y: "..k2........32.."[x] if x < 4 or x > 11 else
              "3" if y % 8 in (x - 4, 11 - x) else ".")


def girders() -> dict[str, Picture]:
    beam = (_GIRDER, 0, 0)
    left, right = (_GIRDER_END, 0, 0), (ImageOps.mirror(_GIRDER_END), 12, 0)
    return {"plank_left": compose(TILE, TILE, beam, left),
            "plank_middle": compose(TILE, TILE, beam),
            "plank_right": compose(TILE, TILE, beam, right)}


def spikes(quarter_turns: int = 0) -> Picture:
    """Spikes on a floor, turned anticlockwise."""
    base = grid("lmlllllklmlllllk k2kkk2k2k2kkk2k2")
    return compose(TILE, TILE, (_SPIKE, 0, 4), (_SPIKE, 8, 4), (base, 0, 14)).rotate(
        90 * quarter_turns)


def _bend_colour(x: int, y: int) -> str:
    across = math.floor(12 - math.hypot(TILE - x - 0.5, TILE - y - 0.5))
    return _PIPE[across] if 0 <= across < len(_PIPE) else "."


def pipes() -> dict[str, Picture]:
    """Copper pipe. A bend is named for the two sides that it joins."""
    upright = paint(TILE, TILE, lambda x, y: f"....{_PIPE}....."[x])
    collar = compose(TILE, TILE, (upright, 0, 0),
                     (grid("######### #zezzccb# #czccbbb# #########"), 3, 6))
    wheel = grid("...ggg .gghhhgg .gh.h.hg gh..h..hg ghhhzhhhg gh..h..gg .gh.h.gg .ggggggg ...ggg")
    bend = paint(TILE, TILE, _bend_colour)
    # The pipe is an odd number of pixels wide, so its mirror image is one pixel out.
    mirrored = ImageOps.mirror(bend)
    turned = Image.Transpose.TRANSPOSE
    return {"pipe_upright": upright, "pipe_upright_collar": collar,
            "pipe_level": upright.transpose(turned), "pipe_level_collar": collar.transpose(turned),
            "pipe_valve": compose(TILE, TILE, (upright, 0, 0), (wheel, 3, 3)),
            "pipe_south_east": bend,
            "pipe_south_west": compose(TILE, TILE, (mirrored, -1, 0))}


def rails() -> dict[str, Picture]:
    """The slot in which a lift or a saw runs, which shows where it will go."""
    level = paint(TILE, TILE, lambda x, y: "......l##k......"[y] if x % 8 or y != 7 else "k")
    stop = compose(TILE, TILE, (grid("..#### .#lllk# #llkkk2# #lk##k2# #lk##k2# #kkkk22# .#k222# "
                                     "..####"), 4, 4))
    return {"rail_level": level, "rail_upright": level.transpose(Image.Transpose.TRANSPOSE),
            "rail_stop": stop}


def wall_lamp() -> Picture:
    bracket = grid("######## #cczzcc# .##zc## ...##")
    return compose(3 * TILE, 3 * TILE, (brickwork.glow(3 * TILE), 0, 0), (bracket, 20, 14),
                   (_LANTERN, 19, 17))


def hanging_lamp() -> Picture:
    return compose(TILE, 2 * TILE, (CHAIN, 0, 0), (_LANTERN, 3, 15))


def boiler() -> Picture:
    def drum(x: int, y: int) -> str:
        inset = 15 - math.hypot(x - 15.5, min(0, y - 14) * 1.3)
        if inset < 1:
            return "#" if inset > 0 else "."
        shade = 0 if 6 < x < 10 else 1 if x < 19 else 2 if x < 27 else 3
        if y in (15, 38):
            return "z" if x % 4 == 1 and shade < 3 else "b"
        return "dcbaa"[shade + (y in (14, 16, 37, 39))]

    picture = compose(2 * TILE, 3 * TILE, (paint(2 * TILE, 43, drum), 0, 5),
                      (pipes()["pipe_upright"].crop((0, 0, TILE, 9)), 0, 0))
    stamp(picture, grid("..######## .#bbbbbbbb# #b#d#d#d#db# #b#o#o#o#ob# #b#o#y#y#ob# "
                        "#b#y#y#y#yb# #bbbbbbbbbb# ############"), 10, 33)
    for radius, colour in ((4.5, "#"), (3.6, "z"), (2.6, "m")):
        oval(picture, 16.5, 26.5, radius, radius, colour)
    stamp(picture, grid(".# #"), 16, 25)
    return picture


def railing() -> Picture:
    return paint(2 * TILE, TILE, lambda x, y: "k" if y == 6 else "2" if y in (7, 13) else
                 "3" if x % 4 == 1 and y > 3 - (x % 16 == 1) * 2 else ".")


def steam() -> list[Picture]:
    """A vent in the floor, and the puffs that rise from it."""
    frames = [blank(TILE, 2 * TILE) for _ in range(8)]
    for beat, frame in enumerate(frames):
        for puff in range(3):
            age = (beat + puff * 8) / 24
            size = 1 + 3.2 * math.sin(age * math.pi) ** 0.8
            x = 8 + math.sin(age * 7) * 2 + Random(beat + puff * 8).random()
            oval(frame, x, 26 - age * 24, size, size * 0.8, "lk3"[puff])
        stamp(frame, grid("#zezzcb# .#dcbb# .#dcbb# .#dcbb#"), 4, 28)
    return frames
