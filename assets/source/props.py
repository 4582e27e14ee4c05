"""The sprites of a level's furniture: crates, signs, lifts, springs, checkpoints and the exit."""

import math

from PIL import ImageOps

from pixels import (Picture, blank, compose, dot, grid, inked, line, outlined, oval, paint,
                    recolour, stamp, standing)
from sheet import Clip

CRATE = grid("""
    ################
    #mm8888e8888emm#
    #mleeeeeeedeelk#
    #8dbbbbbbbbbbed#
    #8dbddcddcd8eed#
    #edbddcddc8eeed#
    #8dbddcdd8eebed#
    #8dbddcd8eebced#
    #edbddc8eebdded#
    #edbdd8eebcdded#
    #edbd8eebdcdded#
    #edb8eebddcdded#
    #ed8eebcccccced#
    #mleeeeeeeeeeml#
    #lkddcddddcddlk#
    ################
""")

SIGN = grid("""
    .......##
    .######ed######
    #88888888e8888e#
    #8eeeeeeeeeeeed#
    #8ebbbebbebbbed#
    #eeeeeeeeeeeeed#
    #8ebbebbbbebeed#
    #eeeeeeeeeeeedd#
    #dddcddddddcddc#
    .##############
    ......#bb#
    ......#dc#
    ......#ec#
    ......#ec#.i
    ....i.#dc#ih
    ....hi#dchh
""")

LIFT_END = grid("""
    .#88888888888888
    #8yyeeeeyeeeeeee
    #edddddddddcdddd
    #bbbbbbbbbbbbbbb
    .#mmlklmmllllklm
    ..#lkkk#tuut#kkk
    ...#####suus####
    ........#tt#
""")

LIFT_MIDDLE = grid("""
    8888888888888888
    eeeyyeeeeeeeyeee
    dddddddcdddddddd
    bbbbbbbbbbbbbbbb
    mllklmmllllklmml
    kkkkkktuutkkkkkk
    ######suus######
    ......####
""")

SPRING_CAP = inked("""
    ...uuuWWuut
    .uWWuuutttttt
    uuWttttWuttuts
    ttttssssssssss
""")

POST = inked("""
    ..e
    eeeeeeeeee
    ddedddddcd
    ..ec.dc
    ..ecdc
    ..edc
""" + "..ec ..ec ..dc ..ec ..ec " * 4 + """
    ..dc
    .mmll
    mmlllk
    mllklk
""")

LANTERN = inked("""
    ..z
    .zyz
    zzzzc
    y888y
    8WWW8
    8WWW8
    y8W8y
    oyyyo
    zzzcc
""")


def _platform() -> list[Clip]:
    right = ImageOps.mirror(LIFT_END)
    pieces = {"left": LIFT_END, "middle": LIFT_MIDDLE, "right": right}
    return [Clip(name, [piece, recolour(piece, "stu", "tuW")], 300)
            for name, piece in pieces.items()]


def _spring_frame(height: int) -> Picture:
    """A toadstool cap on a coil, `height` pixels tall in all."""
    top = 16 - height
    coil = blank(16, 16)
    for y in range(top + 5, 14, 2):
        line(coil, [(5, y), (10, y)], "l")
        line(coil, [(6, y + 1), (9, y + 1)], "k")
        line(coil, [(5, y), (7, y)], "W")
    line(coil, [(3, 14), (12, 14)], "z")
    line(coil, [(3, 14), (7, 14)], "y")
    return compose(16, 16, (outlined(coil), 0, 0), (SPRING_CAP, 0, top))


def _spring() -> list[Clip]:
    bounce = [_spring_frame(height) for height in (7, 16, 14, 9, 12, 10)]
    return [Clip("idle", [_spring_frame(10)]), Clip("bounce", bounce, 50, once=True)]


def lit_checkpoint(beat: int) -> Picture:
    lantern = recolour(LANTERN, "#8", "c8" if beat % 3 else "cW")
    frame = compose(16, 32, (POST, 0, 0), (lantern, 7, 4))
    for spark in range(3):
        angle = (beat / 6 + spark) * math.tau / 3
        dot(frame, 10.5 + math.cos(angle) * 4.5, 20 + math.sin(angle) * 3, "yW8"[spark])
    return frame


def _checkpoint() -> list[Clip]:
    dark = recolour(LANTERN, "W8yoz", "2kl1l")
    return [Clip("off", [compose(16, 32, (POST, 0, 0), (dark, 7, 4))]),
            Clip("on", [lit_checkpoint(beat) for beat in range(6)], 110, glows=[(11, 10, 44)] * 6,
                 light="#c0ffb454")]


def _mound_colour(x: int, y: int) -> str:
    dx, dy = x - 15.5, min(0, y - 19)
    radius = math.hypot(dx, dy * 0.9)
    if radius > 15:
        return "."
    if y > 15 + abs(dx) / 3 + (0, 2, 3, 1)[x % 4]:
        return "c" if (x // 3 + y // 2) % 3 and dx < 0 else "b"
    light = math.hypot(x - 10, y - 1) + (0, 1.5, 0.5)[(x + y // 2) % 3]
    return "jihg"[min(3, int(light / 6.5))]


def _doorway_colour(x: int, y: int, glow: float) -> str:
    dx, dy = x - 15.5, min(0, y - 21)
    radius = math.hypot(dx, dy)
    if radius > 11.5:
        return "."
    if y >= 30:
        return "8m"[abs(dx) > 7] if y == 30 else "el"[abs(dx) > 7]
    if radius > 10.6 or 7 < radius <= 7.9:
        return "a"
    if radius > 7:
        along = math.atan2(-dy, abs(dx)) * 9 - max(0, y - 21) + 0.5
        return "k" if along % 4.2 < 1 else "m" if dx < 4 and radius < 9.8 else "l"
    return "W8yod"[min(4, int(math.hypot(dx, (y - 27) * 0.62) / glow))]


def _exit_frame(beat: int) -> Picture:
    glow = 2.1 + 0.2 * math.sin(beat * math.tau / 6)
    frame = outlined(paint(32, 32, _mound_colour))
    stamp(frame, inked("mll lkk lk lk"), 22, 2)
    stamp(frame, paint(32, 32, lambda x, y: _doorway_colour(x, y, glow)), 0, 0)
    stamp(frame, inked(".ed eed ded eed eyd eed ded eed eed ded eed ddc", "a"), 7, 16)
    for x, y in ((6, 10), (12, 5), (26, 14)):
        stamp(frame, grid(".W WyW .W"), x - 1, y - 1)
    oval(frame, 25 + beat * 0.8, 1.5 - beat // 3, 1.3 - beat * 0.1, 1, "m")
    dot(frame, 18 + math.sin(beat) * 1.5, 23 - beat * 1.4, "W")
    return frame


def _barrel(size: int) -> Picture:
    """The end of a barrel: boards inside an iron hoop, with a bung that shows it turning."""
    middle = (size - 1) / 2

    def colour_at(x: int, y: int) -> str:
        dx, dy = x - middle, y - middle
        depth = size / 2 - math.hypot(dx, dy)
        if depth < 1:
            return "#" if depth > 0 else "."
        if depth < 1.2 + size / 16:
            return "m" if dx + dy < -size / 4 else "k" if dx + dy > size / 4 else "l"
        if depth < 2 + size / 16:
            return "b"
        if math.hypot(dx - 0.5, dy + size / 6) < size / 13:
            return "a"
        return ("c", "e", "d", "d")[x % 4] if size < 24 else ("c", "e", "e", "d", "d", "d")[(x + 2) % 6]

    return paint(size, size, colour_at)


def sheets() -> dict[str, list[Clip]]:
    return {
        "crate": [Clip("idle", [CRATE])],
        "barrel": [Clip("idle", [_barrel(16)])],
        "barrel_large": [Clip("idle", [_barrel(32)])],
        "sign": [Clip("idle", [standing(SIGN)])],
        "platform": _platform(),
        "spring": _spring(),
        "checkpoint": _checkpoint(),
        "exit": [Clip("idle", [_exit_frame(beat) for beat in range(6)], 130, glows=[(16, 24, 44)] * 6,
                      light="#a0ffb454")],
    }
