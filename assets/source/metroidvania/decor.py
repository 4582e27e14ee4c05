"""Decorations. They are dimmer than anything that moves, and each is a list of frames."""

import math

from PIL import ImageOps

from cel import blob, shaded
from pixels import TILE, Picture, blank, compose, dot, grid, outlined, oval, paint, recolour, stamp, standing
from shapes import ball

from .brush import INK, box, chance, dithered, fill, flame, glowing, inked, limb, ring, stroke, towards

Frames = list[Picture]


def on_floor(text: str) -> Frames:
    part = inked(text)
    part = part.crop((0, 0, part.width, part.height - 1))
    return [standing(part, -(-part.width // TILE) * TILE, -(-part.height // TILE) * TILE)]


def buried(text: str, ramp: str) -> Frames:
    part = recolour(grid(text), "012", ramp)
    width = -(-part.width // TILE) * TILE
    return [compose(width, TILE, (part, (width - part.width) // 2, (TILE - part.height) // 2))]


def hung(frames: Frames) -> Frames:
    return [ImageOps.flip(frame) for frame in frames]


def weed(rows: int, seed: int, ramp: str = "CDE") -> Frames:
    def frame(beat: int) -> Picture:
        picture = blank(TILE, rows * TILE)
        for strand, root in enumerate((4, 11, 8)):
            length = int(rows * TILE * (0.45 + 0.5 * chance(seed, strand)))
            for step in range(length):
                x = root + min(1.8, step / 5) * math.sin(step / 4 - beat * math.pi / 2 + strand * 2 + seed)
                y = rows * TILE - 1 - step
                dot(picture, x, y, ramp[1 + strand // 2])
                if step < length - 2:
                    dot(picture, x + 1, y, ramp[strand // 2])
                if step % 5 == 3:
                    dot(picture, x - 1, y - 1, ramp[1])
        return picture
    return [frame(beat) for beat in range(4)]


def coral(seed: int, ramp: str) -> Frames:
    picture = blank(32, 32)

    def branch(start: tuple[float, float], degrees: float, depth: int) -> None:
        end = towards(start, degrees, 4 + 3 * chance(seed, depth, degrees))
        limb(picture, start, end, 1.5 if depth < 1 else 1, ramp[1])
        for turn in (-28, 26) if depth < 2 else ():
            branch(end, degrees + turn + 20 * chance(seed, turn, depth) - 10, depth + 1)
    branch((15, 32), 110, 0)
    branch((17, 33), 60, 1)
    return [outlined(shaded(picture, (0, -1, ramp[2])), ramp[0])]


def anchor(ramp: str) -> Frames:
    picture = blank(32, 32)
    ring(picture, 16, 25 - 4, 12, ramp[1], 3)
    picture.paste((0, 0, 0, 0), (0, 0, 32, 22))
    for x, side in ((5, -1), (26, 1)):
        fill(picture, [(x + side, 17), (x + 3 * side, 24), (x - 4 * side, 23)], ramp[1])
    box(picture, 15, 7, 3, 24, ramp[1])
    box(picture, 10, 10, 13, 2, ramp[1])
    ring(picture, 16, 4, 3, ramp[1])
    return [outlined(shaded(picture, (1, 1, ramp[0]), (-1, -1, ramp[2])), INK)]


def wreck() -> Frames:
    """The ribs of a boat."""
    picture = blank(48, 32)
    for x, height in ((8, 27), (17, 23), (26, 14), (34, 19), (42, 9)):
        for step in range(height):
            lean = round(5 * math.sin(step / 9))
            box(picture, x - lean, 31 - step, 3, 1, "P")
            dot(picture, x - lean, 31 - step, "Q")
    for y, left, length in ((27, 3, 41), (22, 2, 22), (17, 2, 11)):
        box(picture, left, y, length, 3, "Q")
        box(picture, left, y + 3, length, 1, "P")
    picture = outlined(picture, INK)
    stamp(picture, grid("DEED.D DD.D.D .D.D .D"), 7, 21)
    return [picture]


def chain(rows: int, end: Picture | None = None) -> Picture:
    picture = blank(TILE, rows * TILE)
    last = rows * TILE - (end.height + 1 if end else 6)
    for y in range(-1, last, 6):
        stamp(picture, grid(".90. 9..0 9..0 .90. .9 .0"), 6, y)
    if end:
        stamp(picture, end, (TILE - end.width) // 2, last)
    return picture


def hook() -> Frames:
    return [chain(3, inked("..+9 ..99 ...90 9...90 9...90 +9.990 .9900"))]


def hanging_lamp() -> Frames:
    lamp = inked("...99 .999900 9999900 .SZZYR .SZXYR .SYZYR .RSSRQ")
    return [glowing(compose(48, 48, (chain(2, lamp), 16, 0)), 24, 27, 20, "Y", 9)]


def wall_lamp() -> Frames:
    bowl = inked("SSSSSSR .RRRRQ ...9 ...9 ..990")
    return [glowing(compose(48, 48, (bowl, 19, 24), (flame(beat), 21, 19)), 24, 23, 21 + beat % 2, "U", 11)
            for beat in range(4)]


def net(colour: str) -> Frames:
    def colour_at(x: int, y: int) -> str:
        hem = 5 + 19 * math.sin(math.pi * (x + 0.5) / 48)
        return colour if y < hem and ((x + y) % 6 == 0 or (x - y) % 6 == 0 or y > hem - 1.3) else "."
    picture = paint(48, 32, colour_at)
    for x, y in ((8, 17), (22, 23), (36, 17)):
        stamp(picture, inked(".ED EDD .DC"), x, y)
    return [picture]


def icicles(columns: int, seed: int) -> Frames:
    """Thin and pale, so that they are not taken for spikes."""
    picture = blank(columns * TILE, TILE)
    for x in range(1, columns * TILE - 2, 3):
        length = 2 + int(11 * chance(seed, x) ** 2)
        box(picture, x, 0, 1, length, "J")
        box(picture, x + 1, 0, 1, length * 2 // 3, "I")
        box(picture, x, 0, 1, length // 3, "K")
    return [picture]


def drift(columns: int, height: int) -> Frames:
    width = columns * TILE
    shape = blob((width, TILE), [(-2, 19), (width * 0.35, 14 - height), (width * 0.6, 17 - height), (width + 2, 19)],
                 "K")
    return [shaded(shape, (3, 0, "J"), (0, -1, "X"))]


def porthole(rim: str, view: str) -> Frames:
    """With a fish that swims by."""
    def frame(beat: int) -> Picture:
        picture = paint(32, 32, lambda x, y: dithered(view, (27 - y) / 11, x, y, 2)
                        if math.hypot(x - 15.5, y - 15.5) < 12 else ".")
        stamp(picture, recolour(grid("0..000 0000000 0..000"), "0", view[0]), 11 + (0, 1, 2, 1)[beat], 13)
        stroke(picture, [(9, 13), (13, 9)], view[2])
        for radius, colour, width in ((15, INK, 6), (14, rim[0], 4), (13, rim[1], 2)):
            ring(picture, 16, 16, radius, colour, width)
        for bolt in range(8):
            dot(picture, *towards((15.5, 15.5), 45 * bolt + 22, 12), rim[2])
        return picture
    return [frame(beat) for beat in range(4)]


def life_ring(ramp: str) -> Frames:
    def colour_at(x: int, y: int) -> str:
        reach = math.hypot(x - 15.5, y - 15.5)
        band = int((math.atan2(y - 15.5, x - 15.5) + 3.53) / math.pi * 4) % 2
        return ramp[2 * band + (reach > 8.3 or reach < 5.6)] if 4.6 < reach < 9.6 else "."
    return [outlined(paint(32, 32, colour_at), INK)]


def wheel(radius: int, ramp: str, turn: float = 0, teeth: int = 0) -> Picture:
    """A ship's wheel, or with teeth a gear."""
    size = -(-(2 * radius + 8) // TILE) * TILE
    picture, middle = blank(size, size), (size / 2 - 0.5, size / 2 - 0.5)
    thickness = max(2, radius // 5)
    ring(picture, size // 2, size // 2, radius - (0 if teeth else 2), ramp[1], thickness)
    for tooth in range(teeth):
        degrees = (tooth + turn) * 360 / teeth
        fill(picture, [towards(middle, degrees, radius + out, side * (1.9 - out / 4) * max(1, radius / 26))
                       for out, side in ((-1, -1), (2.5, -1), (2.5, 1), (-1, 1))], ramp[1])
    spokes = 6 if teeth else 8
    for spoke in range(spokes):
        end = towards(middle, (spoke + turn * spokes / (teeth or 1)) * 360 / spokes, radius + (-2 if teeth else 2))
        stroke(picture, [middle, end], ramp[1], thickness if teeth else 1)
    oval(picture, size / 2, size / 2, thickness + 2, thickness + 2, ramp[1])
    oval(picture, size / 2, size / 2, thickness / 2 + 0.5, thickness / 2 + 0.5, ramp[0])
    return shaded(picture, (0, -1, ramp[2]))


def gear(radius: int, ramp: str) -> Frames:
    """It turns by two teeth, which is one spoke, and so loops."""
    return [outlined(wheel(radius, ramp, beat * 2 / 5, 12), INK) for beat in range(5)]


def grating(ramp: str) -> Frames:
    picture = blank(32, 32)
    oval(picture, 16, 14, 12, 12, INK)
    for x in range(8, 25, 4):
        half = round(math.sqrt(130 - (x - 16) ** 2))
        box(picture, x - 1, 14 - half, 2, 2 * half, ramp[0])
    ring(picture, 16, 14, 13, ramp[1], 3)
    stamp(picture, grid("DDEDDDD .DD.DCD .D..D.C .C..D ....C ....C"), 12, 23)
    return [picture]


def gauges() -> Frames:
    def frame(beat: int) -> Picture:
        picture = blank(32, 32)
        box(picture, 2, 25, 28, 3, "Q")
        box(picture, 2, 25, 28, 1, "R")
        for x, y, radius in ((10, 12, 7), (23, 17, 5)):
            box(picture, x - 1, y, 2, 25 - y, "Q")
            oval(picture, x, y, radius, radius, "R")
            oval(picture, x, y, radius - 2, radius - 2, "+")
            stroke(picture, [(x, y), towards((x, y), 20 + 7 * x + (0, 25, 10, 40)[beat], radius - 3)], "%")
        return outlined(picture, INK)
    return [frame(beat) for beat in range(4)]


def furnace() -> Frames:
    def frame(beat: int) -> Picture:
        picture = blank(48, 48)
        box(picture, 20, 3, 8, 12, "0")
        box(picture, 18, 1, 12, 3, "0")
        oval(picture, 24, 24, 17, 13, "0")
        box(picture, 7, 24, 34, 24, "0")
        picture = shaded(picture, (3, 0, "G"), (-1, -1, "9"))
        box(picture, 7, 22, 34, 2, "Q")
        for x in range(9, 40, 4):
            dot(picture, x, 22, "R")
            dot(picture, x, 45, "9")
        box(picture, 13, 28, 22, 14, INK)
        stamp(picture, paint(20, 12, lambda x, y: INK if x % 4 == 3 else
                             dithered("PQRUY", y / 3.4 + chance(x // 2, beat) - 0.4, x, y, 3)), 14, 29)
        return glowing(outlined(picture, INK), 24, 35, 24, "U", 8)
    return [frame(beat) for beat in range(4)]


def window() -> Frames:
    def colour_at(x: int, y: int) -> str:
        reach = math.hypot(x - 15.5, min(0, y - 16))
        if y > 42:
            return "KIH.."[y - 43] if 1 < x < 30 else "."
        if reach > 10:
            return "." if reach > 13 else "I" if reach > 11 and y % 6 else INK
        if x in (15, 16) or y in (17, 30):
            return INK
        glow = 1.9 - abs(y - 20 - 4 * math.sin(x / 5)) / 7
        return "K" if chance(x, y) > 0.985 else dithered("HCD", glow, x, y, 2)
    return [paint(32, 48, colour_at)]


def chart() -> Frames:
    picture = paint(32, 32, lambda x, y: "." if not (3 < x < 28 and 6 < y < 24) else
                    "Q" if x in (4, 27) or y in (7, 23) else
                    "D" if math.sin(x / 2.7) + math.cos(y / 2.3 + x / 5) > 0.8 else "9")
    for x, y in ((8, 19), (11, 17), (14, 17), (17, 15), (20, 13)):
        dot(picture, x, y, "+")
    stamp(picture, grid("%.% .% %.%"), 22, 10)
    return [outlined(picture, INK)]


def telescope() -> Frames:
    picture = blank(32, 32)
    for x in (9, 16, 23):
        stroke(picture, [(16, 17), (x, 31)], "Q", 2 if x != 16 else 1)
    tube = blank(32, 32)
    for start, end, radius in ((-10, -4, 1), (-4, 4, 2), (4, 10, 2.8)):
        limb(tube, towards((16, 14), 28, start), towards((16, 14), 28, end), radius, "R")
    stamp(picture, shaded(tube, (0, 1, "Q"), (0, -1, "K")), 0, 0)
    return [outlined(picture, INK)]


def railing(cap: str) -> Frames:
    picture = blank(48, TILE)
    for y in (5, 10):
        box(picture, 2, y, 44, 1, "I" if cap == "K" else "0")
    for x in (2, 16, 30, 44):
        box(picture, x, 3, 2, 13, "I" if cap == "K" else "0")
        box(picture, x, 2, 2, 1, cap)
    box(picture, 4, 4, 21, 1, cap)
    return [picture]


def heap(ramp: str, seed: int) -> Frames:
    """Coal, or fallen stones."""
    picture = blank(32, TILE)
    for row, (left, count) in enumerate(((12, 1), (8, 3), (3, 5))):
        for index in range(count):
            size = 5 + int(2.5 * chance(seed, row, index))
            stamp(picture, outlined(ImageOps.expand(ball(size, size - 1, ramp), 1), INK), left + 5 * index - 1,
                  4 + 3 * row + int(2 * chance(index, row, seed)))
    return [picture]


def column(shaft: str, collar: str) -> dict[str, Frames]:
    """A pillar or a pipe, from the colours across its shaft and down its collars."""
    body = standing(grid(f"{INK}{shaft}{INK} " * TILE))
    width = min(TILE - 2, len(shaft) + 4)
    band = inked(" ".join(colour * width for colour in collar))
    left = (TILE - band.width) // 2
    return {"column": [body], "column_top": [compose(TILE, TILE, (body, 0, 0), (band, left, -1))],
            "column_joint": [compose(TILE, TILE, (body, 0, 0), (band, left, 5))],
            "column_foot": [compose(TILE, TILE, (body, 0, 0), (band, left, TILE + 1 - band.height))]}


AMMONITE = """
    ...22222 ..2111112 .211000112 21102220112 21021112012 21021012012 21021102112 .210200112 ..2102222 ...211 ....22
"""
FISH_BONES = """
    .......2..2..2 2.....2..2..2..222 22....2..2..2.22222 .222222222222222022 22....2..2..2.222222 2.....2..2..2..222
    .......2..2..2
"""
VENT = "222222222221 200000000001 211111111111 200000000001 211111111111 200000000001 111111111111"
BURIED_PIPE = """
    ..22......................22 2222222222222222222222222222222 1121111111111111111111111121111
    1121111111111111111111111121111 0011000000000000000000000011000 ..11......................11
"""
SHELLS = "..9+9 .9+9+9......E 9+9+9+9...DEDED .99999.....DDD ..000.....D...D"
BARNACLES = "...99 ..9@@0..99 ..9990.9@@0 99.9900.9900 9@0999099900"
BOLLARD = ".999900 9999000G ..900G ..RRRQ ..QQQP ..RRRQ .99000G"
ROPE = "...RRRRRR ..RQPPPPQR ..RRRRRRRQ .RQQQQQQQQQ .RRRRRRRRRQ RQQQQQQQQQQ.RR"
BOTTLES = "..R ..D ..D.....R .EDC....I .EDC...JIH .EDC...JIH .DDC...IIH"
OIL_CAN = "9 .9 ..9..99 ...9RRRQ.9 ...RSRRQQ.9 ...RSRRQQ9 ...RRRQQQ"
DRUM = """
    9999999000 0000000GGG QRRQQQQQPP QRRQQQQQPP 9999999000 QRRQ++QQPP QRRQ++QQPP QRRQQQQQPP 9999999000 QRRQQQQQPP
    QRQQQQQPPP 0000000GGG
"""
STOPCOCK = "RRRRRRRQ Q..99..Q ...90 ..9990 ...90 ...90 ...90 .999900"
FROZEN_BUCKET = "..KXXXK .KKKKKKJ 9JK99J900 .9J999900 .99999900 .QQQQQQPP ..999900"
