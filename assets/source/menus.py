"""The menus' panels, which the game cuts in three each way and stretches, and their ornaments."""

import math
from collections.abc import Callable
from random import Random

from pixels import Picture, compose, grid, line, outlined, paint, stamp
from sheet import Clip

SIZE = 48
THIRD = SIZE // 3
LAST = SIZE - 1
NAIL = grid("ml lk")
RIVET = grid("8y yc")


def _framed(rings: list[str], inside: Callable[[int, int], str], corner: int) -> Picture:
    """Rings from the outside in, each a colour for the top, the sides and the bottom."""
    def colour_at(x: int, y: int) -> str:
        across, down = min(x, LAST - x), min(y, LAST - y)
        depth = min(across, down, across + down - corner)
        if depth < 0:
            return "."
        if depth >= len(rings):
            return inside(x, y)
        return rings[depth][1 if across < down else 0 if y < SIZE / 2 else 2]
    return paint(SIZE, SIZE, colour_at)


def _in_corners(picture: Picture, part: Picture, inset: int) -> Picture:
    for x in (inset, SIZE - inset - part.width):
        for y in (inset, SIZE - inset - part.height):
            stamp(picture, part, x, y)
    return picture


def _board() -> Picture:
    picture = _framed(["###", "eed", "ddd", "ddc", "dcc", "ccb", "##d", "aab"], lambda x, y: "b", 2)
    for x, y, length in ((18, 2, 6), (27, 3, 4), (20, 44, 7)):
        line(picture, [(x, y), (x + length, y)], "ec"[y > 2])
    return _in_corners(picture, outlined(compose(6, 6, (grid("mmml mWll mllk lkkk"), 1, 1))), 1)


def _plate() -> Picture:
    picture = _framed(["###", "8yz", "yzz", "zzc", "##z", "gff"], lambda x, y: "f", 3)
    return _in_corners(picture, RIVET, 7)


def _banner() -> Picture:
    """Cloth with a gold hem, and a fringe below."""
    def cloth(x: int, y: int) -> str:
        across = min(x, LAST - x)
        if y > 43:
            return "yo."[x % 4 if x % 4 < 2 else 2] if y < LAST else "#."[x % 4 > 1]
        if across == 0 or y == 43:
            return "#"
        if across == 4 and y <= 39 or y == 39 and across > 4:
            return "z"
        return "s" if across < 3 or y > 40 else "1"
    return paint(SIZE, SIZE, cloth)


def _ribbon(ramp: str, height: int) -> Picture:
    """A band whose forked ends hang behind it. Only its top and bottom are drawn, so it needs this height."""
    light, middle, dark, fold = list(ramp)

    def colour_at(x: int, y: int) -> str:
        across = min(x, LAST - x)
        if across >= 11 and 1 <= y < height - 4:
            is_stitch = y in (3, height - 8) and x % 4 < 2
            return light if y == 1 or is_stitch else fold if y == height - 5 else middle
        notch = 7 - abs(y - (height + 4) / 2) * 14 / (height - 6)
        if 6 <= y < height - 1 and max(1, notch) <= across < 15:
            return fold if across >= 10 else dark
        return "."
    return _split(outlined(paint(SIZE, height, colour_at)))


def _split(strip: Picture) -> Picture:
    """Put a low strip's halves at the top and bottom of a frame, which is where a low box takes them from."""
    half = strip.height // 2
    return compose(SIZE, SIZE, (strip.crop((0, 0, SIZE, half + 1)), 0, 0),
                   (strip.crop((0, half, SIZE, strip.height)), 0, SIZE - strip.height + half),
                   (strip.crop((0, half, SIZE, half + 1)), 0, THIRD))


def _plank(ramp: str, is_pointed: bool) -> Picture:
    height = 15

    def colour_at(x: int, y: int) -> str:
        end = LAST - 1 - abs(y - 7) if is_pointed else LAST - 1 - (y in (4, 10)) * 2
        if not (1 <= y < height - 1 and 1 + (y == 9) * 2 <= x <= end):
            return "."
        if y == 1 or is_pointed and x == end and y < 8:
            return ramp[0]
        return ramp[2] if y == height - 2 or x == end else ramp[1]
    picture = outlined(paint(SIZE, height, colour_at))
    for x, y, length in ((4, 11, 6), (21, 12, 7), (34, 3, 5)):
        line(picture, [(x, y), (x + length, y)], ramp[2])
    if not is_pointed:
        stamp(picture, NAIL, LAST - 7, 6)
    return _split(picture)


def _upright(rows: list[str]) -> Picture:
    """A narrow strip that repeats downward. A narrow box takes its halves from the frame's sides."""
    strip = grid(" ".join(rows[y % len(rows)] for y in range(SIZE)))
    half = strip.width // 2
    return compose(SIZE, SIZE, (strip.crop((0, 0, half, SIZE)), 0, 0),
                   (strip.crop((half, 0, strip.width, SIZE)), SIZE - half, 0))


def _post() -> Picture:
    random = Random(3)
    picture = _upright(["#a" + "".join(random.choice(pair) for pair in ("bba", "b", "bc", "c", "ccb", "c", "cd", "d"))
                        + "e#" for _ in range(THIRD // 4) for _ in range(4)])
    return compose(SIZE, SIZE, (picture, 0, 0), (_upright(["#" * 12, "#cddeeeeeee#"]).crop((0, 0, SIZE, 2)), 0, 0))


def _cog(radius: float, teeth: int, turn: float, ramp: str) -> Picture:
    def colour_at(x: int, y: int) -> str:
        dx, dy = x + 0.5 - SIZE / 2, y + 0.5 - SIZE / 2
        reach, angle = math.hypot(dx, dy), math.atan2(dy, dx) - turn * math.tau / teeth
        rim = radius - 4 * (math.cos(angle * teeth) < 0)
        if reach > rim or 4.5 < reach < radius - 8 and math.cos(angle * teeth / 2) < -0.2 and teeth > 10:
            return "."
        return ramp[2] if reach < 2.5 or abs(reach - radius + 6.5) < 0.6 else ramp[(dx + dy) / radius > -0.3]
    return outlined(paint(SIZE, SIZE, colour_at))


def clips() -> list[Clip]:
    panels = {
        "board": _board(), "plate": _plate(), "banner": _banner(),
        "ribbon": _ribbon("tss#", 32), "green_ribbon": _ribbon("ihgf", 28),
        "plank": _plank("cba", False), "pointer": _plank("ecb", True),
        "post": _post(), "rope": _upright(["..#ed#..", "..#dc#..", "..#ce#..", "..#ee#.."]),
    }
    return [*(Clip(name, [picture]) for name, picture in panels.items()),
            Clip("cog", [_cog(21, 12, step / 3, "yzc") for step in range(6)], 150),
            Clip("small_cog", [_cog(14, 8, step / 3, "mlk") for step in range(3)], 150)]
