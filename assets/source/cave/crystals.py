"""Crystals of every size. Blue and violet ones are scenery, and only red ones hurt."""

import math
from random import Random

from PIL import Image, ImageOps

from pixels import (TILE, Picture, Point, blank, compose, dot, grid, inked, line, outlined,
                    polygon, stamp)
from shapes import around, glint

# The glint, lit face, front face, shaded face and outline.
BLUE, VIOLET = "Wuts1", "Wv431"
DIM_BLUE, DIM_VIOLET = "tsf1#", "v421#"
Prism = tuple[float, float, float, float]  # Foot x, lean in degrees, length, half width.

_SPIKES = inked("""
    ......W
    ......W
    .W....7r....W
    .W...r7r....7
    .7r..r7rq..r7
    .7r..rrrq..r7
    r7rq.rrrq.rrrq
    rrrqrrrrqqrrrq
    rrqqrrrqqqrrqq
    rqqqrrqqqrrqqq
""").crop((0, 0, TILE, 11))


def prism(picture: Picture, foot: Point, lean: float, length: float, half: float,
          ramp: str) -> None:
    """Draw a six-sided crystal that grows from `foot`."""
    sine, cosine = math.sin(math.radians(lean)), math.cos(math.radians(lean))
    shoulder = length - half * 1.3

    def at(across: float, along: float) -> Point:
        return (round(foot[0] + across * half * cosine + along * sine),
                round(foot[1] + across * half * sine - along * cosine))

    part, tip = blank(*picture.size), at(0, length)
    for start, end, colour in ((0.4, 1, ramp[3]), (-0.35, 0.4, ramp[2]), (-1, -0.35, ramp[1])):
        polygon(part, [at(start * 0.7, -4), at(start, shoulder), tip, at(end, shoulder),
                       at(end * 0.7, -4)], colour)
    if half > 2.5:
        polygon(part, [at(-0.35, shoulder - 1), tip, at(0.4, shoulder - 1)], ramp[1])
        line(part, [at(-0.33, shoulder * 0.55), at(-0.35, shoulder), tip], ramp[0])
    if half > 5:
        for along in (0.3, 0.36, 0.7):
            line(part, [at(-0.2, shoulder * along), at(0.35, shoulder * along + half / 2)], ramp[1])
    dot(part, *tip, ramp[0])
    stamp(picture, outlined(part, ramp[4]), 0, 0)


def cluster(columns: int, rows: int, prisms: list[Prism], ramp: str) -> Picture:
    picture = blank(columns * TILE, rows * TILE)
    for x, lean, length, half in prisms:
        prism(picture, (round(x), picture.height), lean, length, half, ramp)
    return picture


def small(ramp: str, seed: int) -> Picture:
    shapes = ([(5, -22, 7, 1.6), (9, 8, 11, 2.4)], [(10, 28, 7, 1.6), (7, -8, 9, 2)])
    return cluster(1, 1, shapes[seed], ramp)


def medium(ramp: str) -> Picture:
    return cluster(2, 2, [(11, -30, 17, 3), (20, 24, 20, 3), (15, -4, 28, 4.2), (22, 55, 9, 2),
                          (12, -12, 9, 2)], ramp)


def giant(ramp: str) -> Picture:
    return cluster(5, 5, [(30, -27, 54, 7), (49, 22, 60, 7), (39, -4, 76, 10), (25, -52, 27, 5),
                          (55, 50, 27, 5), (46, 12, 28, 5), (32, -16, 19, 4)], ramp)


def spikes() -> dict[str, Picture]:
    """Red shards, named for the way that they point."""
    floor = compose(TILE, TILE, (_SPIKES, 0, 5))
    west = floor.transpose(Image.Transpose.TRANSPOSE)
    return {"thorns": floor, "thorns_down": ImageOps.flip(floor),
            "thorns_east": ImageOps.mirror(west), "thorns_west": west}


def geode(ramp: str) -> Picture:
    """A hollow with crystals growing in it, to set into deep rock."""
    rim = [(2, 20), (7, 9), (17, 2), (31, 3), (42, 10), (46, 21), (39, 29), (22, 31), (9, 28)]
    picture, growth = blank(3 * TILE, 2 * TILE), blank(3 * TILE, 26)
    for scale, drop, colour in ((1, 0, "1"), (0.88, 0, "2"), (0.76, 1, "3"), (0.72, 0, "1")):
        polygon(picture, [(round(24 + (x - 24) * scale), round(17 + (y - 17) * scale) + drop)
                          for x, y in rim], colour)
    for x, lean, length, half in ((17, -35, 11, 2), (29, 32, 13, 2.6), (23, -6, 17, 3.2)):
        prism(growth, (x, 26), lean, length, half, ramp)
    return compose(*picture.size, (picture, 0, 0), (growth, 0, 0))


def vein(ramp: str, seed: int) -> Picture:
    """A seam of dim crystal, to set into deep rock."""
    picture, random = blank(4 * TILE, 2 * TILE), Random(f"{ramp} {seed}")
    tilt = random.uniform(0.1, 0.25) * (-1) ** seed
    seam = [(x, round(16 + (x - 32) * tilt + random.uniform(-3, 3))) for x in range(2, 63, 6)]
    line(picture, seam, "1", 3)
    line(picture, seam[2:-2], "1", 7)
    line(picture, seam[1:-1], ramp[2])
    for (x, y), size in zip(seam[2:], random.sample((2, 2, 2, 3, 3, 4, 5), 7)):
        polygon(picture, [(x - size + 1, y), (x + 1, y - size), (x + size - 1, y), (x, y + size)],
                ramp[2])
        polygon(picture, [(x - size + 1, y), (x + 1, y - size), (x, y)], ramp[1])
        if size > 3:
            dot(picture, x, y - size + 2, ramp[0])
    return picture


def glints(phase: int) -> list[Picture]:
    stars = [grid("t"), glint(1, "t"), glint(3, "u"), glint(2, "t"), grid("s")]
    frames = [compose(TILE, TILE, around(star, 5.5 + phase, 8.5 - phase // 2)) for star in stars]
    frames += [blank(TILE, TILE)] * 3
    return frames[phase:] + frames[:phase]
