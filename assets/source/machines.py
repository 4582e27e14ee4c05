"""Pendulums and their chains, the bell, the press, the loose stone and the wheels."""

import math

from moods import CLOCK_TOWER, IRON
from pixels import Picture, blank, compose, grid, line, outlined, oval, paint, recolour, toned
from shapes import around, centred, glint
from sheet import Clip

LINK = grid("""
    .#ml#.
    #m##k#
    #l##k#
    #l##k#
    .#lk#.
    .#ml#.
    .#lk#.
    .#lk#.
""")
HOOK = grid("""
    ..######..
    .#8yyyzz#.
    #8yzzzzzc#
    #yzz##zzc#
    #yz#ml#zc#
    #yz#lk#cc#
    #zzz##zcb#
    #zzzzccbb#
    .#zcccbb#.
    ..######..
""")


def _sphere_shade(dx: float, dy: float, radius: float, ramp: str, is_odd: bool) -> str:
    """Of a polished ball that is lit from the top left, with a rim of reflected light."""
    across, down = dx / radius, dy / radius
    facing = math.sqrt(max(0, 1 - across * across - down * down))
    light = -0.45 * across - 0.55 * down + 0.7 * facing + (0.025 if is_odd else -0.025)
    if facing < 0.5 and across + down > 0.9:
        return ramp[3]
    return ramp[sum(light < step for step in (0.97, 0.83, 0.55, 0.2))]


def _weight(size: int) -> Picture:
    """Iron, with a riveted brass band. Brass marks what to roll into, as it does a ramp."""
    radius = size / 2

    def colour_at(x: int, y: int) -> str:
        dx, dy = x + 0.5 - radius, y + 0.5 - radius
        reach = math.hypot(dx, dy)
        if reach > radius - 1:
            return "#" if reach < radius else "."
        off_band = abs(dy - 0.18 * math.sqrt(radius * radius - dx * dx))
        if off_band < size / 12:
            is_rivet = off_band < 0.5 + size / 96 and x % (size // 5 + 1) == 2
            return "b" if is_rivet else _sphere_shade(dx, dy, radius, "W8yzc", False)
        return "2" if off_band < size / 12 + 1 else _sphere_shade(dx, dy, radius, "Wmlk2", (x + y) % 2 == 1)

    return paint(size, size, colour_at)


def _spiked(size: int, turn: float) -> Picture:
    radius, core = size / 2, size * 0.29

    def colour_at(x: int, y: int) -> str:
        dx, dy = x + 0.5 - radius, y + 0.5 - radius
        reach = math.hypot(dx, dy)
        if reach < core:
            return _sphere_shade(dx, dy, core, "mlk21", False)
        aside = ((math.atan2(dy, dx) * 8 / math.tau + turn) % 1 - 0.5) * math.tau / 8 * reach
        if abs(aside) > (radius - 0.2 - reach) * 0.62 or reach > radius - 1:
            return "."
        return "W" if reach > radius - 3 else "r" if aside < 0.5 else "q"

    return outlined(paint(size, size, colour_at))


def _bell(scale: int) -> Picture:
    """It hangs from the middle of its frame, so that it rocks about its crown."""
    def colour_at(x: int, y: int) -> str:
        down = y / scale
        half = 6.5 * math.sqrt(min(1, (y + 0.5) / scale / 5)) + down / 10 + max(0, down - 12) ** 2 / 15
        across = ((x + 0.5) / scale - 14) / min(half, 12)
        if abs(across) > 1:
            return "."
        across += 0.04 * (scale > 1 and (x + y) % 2)
        shade = 0 if -0.62 < across < -0.36 else 1 if across < 0.05 else 2 if across < 0.6 else 3
        is_lettering = scale > 1 and 6.6 < down < 8.2 and x * x % 7 in (1, 2) and abs(across) < 0.85
        return "8yzcb"[shade + (int(down) in (5, 16, 20) or is_lettering)]

    size, middle = 64 * scale, 32 * scale
    picture = blank(size, size)
    oval(picture, middle, 33 * scale, 3 * scale, 3.5 * scale, "z")
    oval(picture, middle, 58 * scale, 2.5 * scale, 2.5 * scale, "l")
    skirt = paint(28 * scale, 21 * scale, colour_at)
    return outlined(compose(size, size, (picture, 0, 0), (skirt, 18 * scale, 36 * scale)))


def _bell_clips(scale: int) -> list[Clip]:
    bell = _bell(scale)
    glints = [compose(*bell.size, (bell, 0, 0), around(glint(reach * scale), 27.5 * scale, 41.5 * scale))
              for reach in (1, 3, 1)]
    return [Clip("off", [recolour(bell, "8yzc", "ezdc")]), Clip("on", [bell, *glints], 80, hold_ms=700)]


def _stone() -> Picture:
    def colour_at(x: int, y: int) -> str:
        near, far = min(x, y), 23 - max(x, y)
        corner = min(x, 23 - x) + min(y, 23 - y)
        if corner < 2 or min(near, far) == 0:
            return "#" if corner else "."
        if near < 3 and near < far:
            return "W" if x + y < 9 and near == 1 else "m"
        if far < 3:
            return "2" if far == 1 else "k"
        return "m" if (x * 7 + y * y * 3) % 29 == 0 else "k" if (x * x + y * 5) % 23 == 0 else "l"

    picture = paint(24, 24, colour_at)
    line(picture, [(15, 1), (14, 5), (16, 8), (13, 12)], "2")
    line(picture, [(1, 16), (5, 15), (8, 18)], "k")
    return picture


def _millstone() -> Picture:
    """Its furrows and square eye show it turning."""
    def colour_at(x: int, y: int) -> str:
        dx, dy = x - 15.5, y - 15.5
        reach, eye = math.hypot(dx, dy), max(abs(dx), abs(dy))
        if reach > 15:
            return "#" if reach < 16 else "."
        if eye < 4:
            return "a" if eye < 2 else "y" if dx + dy < 0 else "z"
        if reach > 12.5:
            return "k" if reach < 13.4 else "m"
        furrow = (math.atan2(dy, dx) + math.acos(min(1, 4 / reach))) * 8 / math.tau % 1 * reach
        return "k" if furrow < 1.5 else "m" if furrow < 3 else "l"

    return paint(32, 32, colour_at)


def _press() -> Picture:
    """Its face has the red of things that hurt."""
    def colour_at(x: int, y: int) -> str:
        inset = min(x, 31 - x) - max(0, 3 - y)
        if inset <= 0 or y in (0, 10, 15):
            return "#" if inset >= 0 else "."
        if y > 10:
            return ("rq" if (x + y) % 8 < 4 else "Wm")[y == 14]
        if y in (5, 6) and x % 6 == 3:
            return "W" if y == 5 else "2"
        return "m" if y == 1 or x < 5 - min(y, 3) else "k" if y > 7 or x > 26 else "l"

    return paint(32, 16, colour_at)


def _shank() -> Picture:
    """What a tall press has above its head."""
    rows = ["#" * 26] + [f"#mWml{inner * 15}lkkk2#" for inner in "mllkkllllkkllll"]
    return compose(32, 16, (grid(" ".join(rows)), 3, 0))


def _wheel_colour(dx: float, dy: float, radius: int, spokes: int) -> str:
    """Two wooden rims with slats between them. A spoke points at each paddle."""
    reach, angle = math.hypot(dx, dy), math.atan2(dy, dx)
    depth, inner = radius + 4 - reach, 4 + radius / 7

    def aside(count: int) -> float:
        return ((angle * count / math.tau + 0.5) % 1 - 0.5) * math.tau / count * reach

    if depth < 0:
        return "."
    if reach < 4 + radius / 10:
        return "c" if abs(reach - 1 - radius / 14) < 1 and abs(aside(8)) < 1 else "y" if reach < 4 else "z"
    if abs(aside(spokes)) < 3.5 and depth < inner + 5:
        return "y" if abs(aside(spokes)) < 1.2 and int(depth) % 7 in (3, 4) else "z"
    if depth < 6 or inner <= depth < inner + 4:
        return "d" if depth < 2 or inner <= depth < inner + 1.3 else "c"
    if depth < inner:
        return "c" if abs(aside(spokes * 5)) < 1.5 else "."
    if abs(aside(spokes)) < 1.5 + radius / 70:
        return "d" if aside(spokes) < -0.7 else "c"
    is_brace = abs(reach * math.cos(aside(spokes * 2) / reach) - radius * 0.48) < 1.5 and spokes > 4
    return "b" if is_brace or abs(aside(spokes * 2)) < 1 else "."


def _wheel(radius: int, spokes: int) -> Picture:
    middle = radius + 6
    return outlined(paint(2 * middle, 2 * middle,
                          lambda x, y: _wheel_colour(x + 0.5 - middle, y + 0.5 - middle, radius, spokes)))


def _weight_clips(size: int) -> list[Clip]:
    return [Clip("idle", [_weight(size)]), Clip("spiked", [_spiked(size, step / 4) for step in range(4)], 70)]


def sheets() -> dict[str, list[Clip]]:
    return {
        "pendulum": _weight_clips(24),
        "pendulum_large": _weight_clips(56),
        "chain": [Clip("link", [toned(centred(LINK, 10), IRON)]), Clip("hook", [HOOK])],
        "bell": _bell_clips(1),
        "bell_large": _bell_clips(3),
        "press": [Clip("idle", [_press()]), Clip("shank", [_shank()]),
                  Clip("piston", [compose(32, 16, (grid("#lWmmllkk# " * 8), 11, 8))])],
        "millstone": [Clip("idle", [_millstone()])],
        "stone": [Clip("idle", [toned(_stone(), CLOCK_TOWER.tones)])],
        "wheel": [Clip("idle", [_wheel(48, 4)])],
        "wheel_large": [Clip("idle", [_wheel(104, 8)])],
    }
