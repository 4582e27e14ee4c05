"""The parallax layers. Those of the two indoor regions repeat both ways."""

import math
from dataclasses import dataclass
from functools import cache

from cel import shaded
from pixels import Picture, blank, dot, oval, paint, stamp
from surfaces import veiled

from . import decor
from .brush import box, chance, dithered, fill

WIDTH, HEIGHT = 480, 272
HORIZON = 190


@dataclass(frozen=True)
class Backdrop:
    name: str
    picture: Picture
    across: float
    down: float = 0  # With 0 it keeps its place on the screen. Otherwise it repeats downwards.


def wave(x: float, *cycles: int) -> float:
    """A wobble from -1 to 1 that meets itself at the picture's sides."""
    return sum(math.sin(2 * math.pi * x * cycle / WIDTH + cycle * 1.7) for cycle in cycles) / len(cycles)


def _arcade(span: int, storey: int, pier: int, ramp: str, hang: int) -> Picture:
    """Storeys of arches, with weed that hangs from them."""
    radius = (span - pier) / 2
    spring = radius + storey // 9

    def colour_at(x: int, y: int) -> str:
        u, v = x % span - span / 2 + 0.5, y % storey
        reach = math.hypot(u, min(0, v - spring)) - radius
        if reach < 0:
            if 0 <= v - spring < 4 and reach > -3:
                return ramp[1]
            crown = spring - math.sqrt(max(0, radius ** 2 - u ** 2))
            return ramp[0] if v - crown < hang * chance(x // 2, y // storey) ** 4 * (1 + wave(x, 3, 7)) else "."
        if reach < 1.2 and u < 0 or v == 0:
            return ramp[1]
        is_joint = y % 8 == 0 or (x + y // 8 % 2 * 8) % 16 == 0
        return ramp[1] if is_joint and chance(x // 12, y // 8) > 0.72 else ramp[0]
    return paint(WIDTH, HEIGHT, colour_at)


def _motes(colours: str, count: int) -> Picture:
    picture = blank(WIDTH, HEIGHT)
    for index in range(count):
        size = 1 + (index % 7 == 0)
        box(picture, int(chance(index, colours) * (WIDTH - 2)), int(chance(colours, index) * (HEIGHT - 2)), size, size,
            colours[index % len(colours)])
    return picture


@cache
def cistern() -> list[Backdrop]:
    gloom = paint(WIDTH, HEIGHT, lambda x, y: dithered("BCD", 1.75 - abs(y - 120) / 125 + 0.2 * wave(x, 1, 2), x, y, 2))
    shafts = paint(WIDTH, HEIGHT, lambda x, y: "F" if wave(x + y * 0.45, 3, 5, 11) > 0.25 + (y / HEIGHT) ** 2 else ".")
    return [Backdrop("gloom", gloom, 0.05), Backdrop("far_arches", _arcade(60, 136, 14, "CC", 12), 0.15, 0.15),
            Backdrop("shafts", veiled(shafts, 20), 0.25),
            Backdrop("near_arches", _arcade(160, 272, 30, "BC", 34), 0.4, 0.4),
            Backdrop("motes", _motes("DDE", 46), 0.65, 0.65)]


def _works(seed: int, ramp: str, gears: list[tuple[int, int, int]], pipes: list[tuple[int, int]]) -> Picture:
    picture = blank(WIDTH, HEIGHT)
    for x, y, radius in gears:
        part = decor.wheel(radius, ramp[1] + ramp[0] * 2, chance(seed, x), 6 * max(2, radius // 12))
        stamp(picture, part, x - part.width // 2, y - part.height // 2)
    for index, (x, width) in enumerate(pipes):
        box(picture, x, 0, width, HEIGHT, ramp[0])
        for y in range(int(50 * chance(seed, x)) + 4, HEIGHT - 6, 68):
            box(picture, x - 2, y, width + 4, 5, ramp[0])
        y = 20 + int(220 * chance(x, seed))
        if index % 2 == 0 and index + 1 < len(pipes):
            box(picture, x, y, pipes[index + 1][0] - x, width * 2 // 3, ramp[0])
        if index % 3 == 1:
            tank = 40 + int(110 * chance(seed, index))
            for end in (tank, tank + 56):
                oval(picture, x + width / 2, end, width + 10, 12, ramp[0])
            box(picture, x - width // 2 - 10, tank, 2 * width + 20, 56, ramp[0])
            for rivet in range(x - width // 2 - 7, x + width * 3 // 2 + 9, 5):
                for end in (tank + 4, tank + 52):
                    dot(picture, rivet, end, ramp[1])
    return shaded(picture, (0, 1, ramp[1]))


@cache
def boilers() -> list[Backdrop]:
    glow = paint(WIDTH, HEIGHT, lambda x, y: dithered("PQR", y / 250 + 0.25 + 0.15 * wave(x, 2, 3), x, y, 2))
    far = _works(1, "PQ", [(80, 70, 44), (141, 110, 26), (290, 190, 54), (400, 66, 36)],
                 [(20, 6), (110, 8), (186, 5), (226, 10), (350, 8), (380, 4), (452, 8)])
    near = _works(2, "OP", [(290, 96, 62)], [(50, 10), (116, 14), (284, 12), (420, 6)])
    return [Backdrop("glow", glow, 0.05), Backdrop("far_works", far, 0.18, 0.18),
            Backdrop("near_works", near, 0.4, 0.4), Backdrop("sparks", _motes("RRSU", 36), 0.65, 0.65)]


def night_sky(beat: int = 0) -> Picture:
    def colour_at(x: int, y: int) -> str:
        if y >= HORIZON:
            is_ripple = y % 2 == 0 and chance((x + 7 * y + beat * (y % 4 - 1)) // (4 + (y - HORIZON) // 7), y) > 0.86
            return ("D" if wave(x, 1, 3) > (y - HORIZON) / 70 else "H") if is_ripple else \
                dithered("HG", (y - HORIZON) / 22, x, y, 2)
        hem = 84 + 30 * wave(x, 1, 2) + 4 * wave(x, 5)
        height = 48 + 20 * wave(x + 3 * beat, 5, 29, 61)
        glow = (1 - (hem - y) / height if y < hem else 1 - (y - hem) / 12) * (0.66 + 0.45 * wave(x, 2, 7, 19))
        if glow > 0.08 and (colour := dithered(".BCDE", glow * 3.9, x, y, 1.5)) != ".":
            return colour
        if chance(x, y) > 0.9965 and y < HORIZON - 30:
            return "XKJI"[int(4 * chance(y, x) + beat * (x % 3 == 0)) % 4]
        return dithered("GHI", (y / HORIZON) ** 4 * 1.3, x, y, 2)
    return paint(WIDTH, HEIGHT, colour_at)


def bergs(base: int, ramp: str, places: list[tuple[int, int, int]]) -> Picture:
    """Icebergs by their middle, half width and height. The ramp is reflection, shade, light."""
    picture = blank(WIDTH, HEIGHT)
    for x, half, height in places:
        tops = (0, 0.35, 0.45, 1, 0.8, 0.42, 0.55, 0.2, 0)
        ridge = [(x + half * (index / 4 - 1) + 4 * chance(x, index), base - height * top * (1 - chance(index, x) / 4))
                 for index, top in enumerate(tops)]
        fill(picture, ridge, ramp[1])
        fill(picture, [*ridge[:4], (x - half * 0.3, base - height * 0.45), (x - half * 0.1, base - height * 0.3),
                       (x - half * 0.4, base)], ramp[2])
        fill(picture, [ridge[5], ridge[6], (x + half * 0.3, base)], ramp[2])
        for row in range(2, height // 2, 2):
            reach = round(half * (1 - row / (height / 2)) * (0.6 + 0.4 * chance(x, row)))
            box(picture, x - reach, base + row, 2 * reach + 2, 1, ramp[0])
    return picture


@cache
def gallery() -> list[Backdrop]:
    far = bergs(HORIZON + 1, "HII", [(50, 34, 24), (120, 16, 10), (250, 46, 34), (310, 20, 13), (420, 30, 18)])
    near = bergs(HORIZON + 36, "HIJ", [(100, 58, 62), (176, 20, 16), (370, 44, 40)])
    return [Backdrop("sky", night_sky(), 0.03), Backdrop("far_bergs", far, 0.08), Backdrop("near_bergs", near, 0.18),
            Backdrop("snow", _motes("JIK", 70), 0.6, 0.6)]
