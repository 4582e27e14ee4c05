"""Shaded shapes and finishing touches that several sprites share. Light is from the top left."""

import math

from PIL import ImageOps

from pixels import Picture, blank, compose, dot, grid, line, outlined, paint, recolour

# Teeth this small turn to noise when they are rotated, so each step has its own grid.
_UPRIGHT_COG = grid("""
    ....mm
    .mm.mm.ll
    .mmmmllll
    ..mmllll
    mmml##llll
    mmll##llkk
    ..llllkk
    .llllkkkk
    .ll.lk.kk
    ....kk
""")
_TURNED_COG = grid("""
    ...m..l
    ..mm..ll
    .mmmmllll
    mmmmllllll
    ..ml##ll
    ..ll##lk
    llllllkkkk
    .llllkkkk
    ..ll..kk
    ...l..k
""")
_COGS = [_UPRIGHT_COG, _TURNED_COG]


def ball(width: int, height: int, ramp: str) -> Picture:
    """An ellipse that fills its picture, shaded along `ramp` from light to dark."""
    def colour_at(x: int, y: int) -> str:
        dx, dy = (2 * x + 1) / width - 1, (2 * y + 1) / height - 1
        if math.hypot(dx, dy) > 1:
            return "."
        shade = math.hypot(dx + 0.35, dy + 0.45) / 1.55
        return ramp[min(len(ramp) - 1, int(shade * len(ramp)))]
    return paint(width, height, colour_at)


def cog(beat: int, ramp: str) -> Picture:
    """One of a turning cog's two frames, in a light, a middle and a dark colour."""
    return recolour(_COGS[beat % 2], "mlk", ramp)


def glint(reach: int, colour: str = "y") -> Picture:
    """A four-pointed star with a white heart."""
    picture = blank(2 * reach + 1, 2 * reach + 1)
    for length, shade in ((reach, colour), (reach // 2, "W")):
        line(picture, [(reach - length, reach), (reach + length, reach)], shade)
        line(picture, [(reach, reach - length), (reach, reach + length)], shade)
    if reach > 2:
        for dx, dy in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
            dot(picture, reach + dx, reach + dy, colour)
    return picture


def rimmed(part: Picture, colour: str = "#") -> Picture:
    """Outline a part, which makes it one pixel larger on every side."""
    return outlined(ImageOps.expand(part, 1), colour)


def around(part: Picture, x: float, y: float) -> tuple[Picture, int, int]:
    """Place a part by its centre, for `compose`."""
    return part, math.floor(x - part.width / 2 + 0.5), math.floor(y - part.height / 2 + 0.5)


def centred(part: Picture, size: int) -> Picture:
    return compose(size, size, around(part, size / 2, size / 2))


def flashed(picture: Picture) -> Picture:
    """Bleach a figure for a hit. The ink and two tones stay, so it keeps its form."""
    shadows, lights = "1234abcfgkqs", "5678dehijlmroytuvz"
    return recolour(picture, shadows + lights, "7" * len(shadows) + "W" * len(lights))
