"""Sparks, smoke and explosions. Each plays once and dwindles, so that it can simply vanish."""

import math
from collections.abc import Iterator
from itertools import product

from pixels import Picture, blank, compose, line, oval, stamp
from shapes import around, centred, glint
from sheet import Clip

SIZE = 64
MIDDLE = SIZE / 2


def _circle(count: int, radius: float, phase: float = 0) -> Iterator[tuple[float, float]]:
    for index in range(count):
        angle = (index + phase) * math.tau / count
        yield MIDDLE + math.cos(angle) * radius, MIDDLE + math.sin(angle) * radius


def _rays(count: int, inner: float, outer: float, colour: str, phase: float = 0) -> Picture:
    picture = blank(SIZE, SIZE)
    for start, end in zip(_circle(count, inner, phase), _circle(count, outer, phase)):
        line(picture, [(round(x), round(y)) for x, y in (start, end)], colour)
    return picture


def _cloud(count: int, spread: float, size: float, ramp: str, phase: float = 0.3) -> Picture:
    """A ring of uneven billows, shaded along `ramp` from dark to light."""
    picture = blank(SIZE, SIZE)
    for index, (x, y) in enumerate(_circle(count, spread, phase)):
        radius = size * (1, 0.75, 0.9)[index % 3]
        for layer, colour in enumerate(ramp):
            inset = radius * layer * 0.19
            oval(picture, x - inset * 0.6, y - inset * 0.75, radius - inset, radius - inset, colour)
    return picture


def _disc(radius: float, ramp: str) -> Picture:
    picture = blank(SIZE, SIZE)
    for layer, colour in enumerate(ramp):
        inner = radius * (1 - layer * 0.2)
        oval(picture, MIDDLE, MIDDLE, inner, inner, colour)
    return picture


def _stack(*layers: Picture) -> Picture:
    return compose(SIZE, SIZE, *((layer, 0, 0) for layer in layers))


def _glints(count: int, spread: float, reach: int, phase: float = 0) -> Picture:
    return compose(SIZE, SIZE, *(around(glint(reach), x + 0.5, y + 0.5)
                                 for x, y in _circle(count, spread, phase)))


def _hit() -> list[Picture]:
    return [centred(glint(3), SIZE),
            _stack(_rays(4, 0, 4, "o", 0.5), centred(glint(5), SIZE)),
            _stack(_rays(4, 3, 5, "W", 0.5), _rays(4, 4, 5, "y")),
            _rays(4, 5, 5, "o", 0.5)]


def _shot_stopped() -> list[Picture]:
    return [_disc(3, "mW"), _cloud(4, 1.8, 2.6, "lmW"), _cloud(4, 3, 1.7, "mW"),
            _cloud(4, 3.6, 0.9, "m")]


def _burst() -> list[Picture]:
    return [
        _stack(_rays(8, 8, 17, "8"), _disc(10, "yWW")),
        _stack(_rays(8, 16, 27, "y", 0.5), _cloud(7, 12, 9, "oy8"), _disc(14, "8W")),
        _stack(_cloud(10, 19, 9.5, "doy8"), _cloud(6, 9, 9, "y8W", 0.7), _disc(7, "W")),
        _stack(_cloud(10, 20, 8.5, "bcdo"), _cloud(7, 11, 7, "doy8", 0.7), _glints(5, 26, 1)),
        _stack(_cloud(10, 21, 7.4, "2klm"), _cloud(7, 15, 5.5, "cdoy", 0.7), _glints(5, 28, 1)),
        _stack(_cloud(10, 23, 5.2, "klm"), _cloud(7, 18, 2, "oy", 0.7)),
        _stack(_cloud(10, 25, 2.4, "lm"), _rays(7, 20, 20, "o", 0.7)),
        _cloud(10, 26, 1, "l"),
    ]


def _defeated() -> list[Picture]:
    return [
        _stack(_rays(8, 5, 9, "8"), _disc(5, "8W")),
        _stack(_cloud(7, 5, 5, "lmW"), _disc(4, "W")),
        _stack(_cloud(7, 7.5, 4.4, "lmW"), centred(glint(3), SIZE)),
        _stack(_cloud(7, 9, 3.2, "lmW"), centred(glint(1), SIZE)),
        _cloud(7, 10, 2, "lm"),
        _cloud(7, 11, 1, "m"),
    ]


def _collected() -> list[Picture]:
    return [
        centred(glint(3), SIZE),
        _stack(_rays(4, 2, 4, "8", 0.5), centred(glint(7), SIZE)),
        _stack(_glints(4, 6, 2, 0.5), centred(glint(3), SIZE)),
        _stack(_glints(4, 8, 1, 0.5), _rays(4, 6, 7, "8")),
        _rays(4, 9, 9, "y", 0.5),
    ]


def _sparkle() -> list[Picture]:
    """Stars fly out and twinkle in turn, so that the whole never pulses as one."""
    frames = []
    for beat, spread in enumerate((3, 7, 10, 12, 13, 14, 14, 14)):
        frame = centred(glint((4, 8, 5, 2)[beat], "u"), SIZE) if beat < 4 else blank(SIZE, SIZE)
        for index, (x, y) in enumerate(_circle(7, spread, 0.25)):
            reach = (0, 1, 2, 3, 2, 1, 1, 0, -1, -1)[beat + index % 3]
            if reach >= 0:
                stamp(frame, *around(glint(reach, "yu8"[index % 3]), x, y - beat * 0.6))
        frames.append(frame)
    return frames


def _beads(spread: float, size: float, phase: float) -> Picture:
    """Balls in the colours of the hero's shell and scarf."""
    picture = blank(SIZE, SIZE)
    for index, (x, y) in enumerate(_circle(8, spread, phase)):
        dark, light = ("o8", "tu")[index % 2]
        oval(picture, round(x), round(y), size, size, dark)
        oval(picture, round(x) - 0.5, round(y) - 0.5, size - 0.5, size - 0.5, light)
    return picture


def _poof() -> list[Picture]:
    return [
        _stack(_rays(8, 7, 12, "W"), _disc(7, "8W")),
        _stack(_rays(8, 13, 18, "8"), _cloud(7, 6, 6, "78W"), _disc(6, "W")),
        _stack(_beads(15, 3, 0.5), _cloud(7, 8, 5.4, "678W")),
        _stack(_beads(19, 3, 0.62), _cloud(7, 10, 4.2, "678W"), centred(glint(4), SIZE)),
        _stack(_beads(22, 2.5, 0.74), _cloud(7, 11.5, 2.8, "678"), centred(glint(2), SIZE)),
        _stack(_beads(24, 2, 0.84), _cloud(7, 12.5, 1.6, "67")),
        _beads(25, 1.2, 0.92),
    ]


def _ring(radius: float, thickness: float, colour: str) -> Picture:
    picture = _disc(radius, colour)
    oval(picture, MIDDLE, MIDDLE, radius - thickness, radius - thickness, ".")
    return picture


def _clang() -> list[Picture]:
    """A ring of pale blue, for a blow that tells."""
    return [_stack(_rays(8, 10, 24, "W"), _disc(11, "uW")),
            _stack(_rays(8, 18, 30, "u", 0.5), _ring(18, 5, "W")),
            _stack(_ring(24, 3, "u"), _glints(6, 16, 3)),
            _stack(_ring(28, 2, "u"), _glints(6, 22, 2)),
            _stack(_ring(31, 1, "t"), _glints(6, 26, 1))]


def _slam() -> list[Picture]:
    """Dust that rolls out along the floor, which is the middle row."""
    frames = []
    for beat, size in enumerate((5, 7, 7, 6, 4, 2)):
        frame = blank(SIZE, SIZE)
        for side, billow in product((-1, 1), range(3)):
            radius = size * (1 - 0.25 * billow)
            x, y = MIDDLE + side * (17 + 2 * beat - 7 * billow), MIDDLE - radius - beat * billow * 0.8
            oval(frame, x, y, radius, radius, "l")
            oval(frame, x - 0.6, y - 0.8, radius * 0.75, radius * 0.75, "mW"[beat < 2])
        frames.append(frame)
    return frames


def clips() -> list[Clip]:
    return [
        Clip("hit", _hit(), 40, once=True),
        Clip("shot_stopped", _shot_stopped(), 50, once=True),
        Clip("burst", _burst(), 48, once=True),
        Clip("defeated", _defeated(), 55, once=True),
        Clip("collected", _collected(), 55, once=True),
        Clip("sparkle", _sparkle(), 62, once=True),
        Clip("poof", _poof(), 55, once=True),
        Clip("clang", _clang(), 45, once=True),
        Clip("slam", _slam(), 60, once=True),
    ]
