"""Shaded shapes and finishing touches that several sprites share. Light is from the top left."""

import math

from PIL import ImageOps

from pixels import Picture, blank, compose, dot, line, outlined, paint, recolour


def ball(width: int, height: int, ramp: str) -> Picture:
    """An ellipse that fills its picture, shaded along `ramp` from light to dark."""
    def colour_at(x: int, y: int) -> str:
        dx, dy = (2 * x + 1) / width - 1, (2 * y + 1) / height - 1
        if math.hypot(dx, dy) > 1:
            return "."
        shade = math.hypot(dx + 0.35, dy + 0.45) / 1.55
        return ramp[min(len(ramp) - 1, int(shade * len(ramp)))]
    return paint(width, height, colour_at)


def cog(size: int, teeth: int, turn: float, ramp: str) -> Picture:
    """A cog in a light, a middle and a dark colour. A `turn` of 1 moves it on by one tooth."""
    def colour_at(x: int, y: int) -> str:
        dx, dy = x + 0.5 - size / 2, y + 0.5 - size / 2
        radius = math.hypot(dx, dy)
        on_tooth = (math.atan2(dy, dx) / math.tau * teeth - turn + 0.25) % 1 < 0.5
        if radius > size / 2 + (0.2 if on_tooth else -1.7):
            return "."
        if radius < size / 8:
            return "#"
        return ramp[0 if dx + dy < -size / 4 else 2 if dx + dy > size / 4 else 1]
    return paint(size, size, colour_at)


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
