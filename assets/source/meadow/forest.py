"""The grove's backdrops: two ranks of trunks under a canopy, with the sun slanting between them."""

import math
from random import Random

from PIL import Image, ImageDraw

from look import SCREEN_WIDTH
from moods import tones
from pixels import Picture, blank, line, oval, polygon, toned

# Taller than the screen, so that the canopy comes into view as the camera climbs.
HEIGHT = 340
# Each is a dark rank of leaves in front, the wood, its lit leaves, and the rim of a trunk.
FAR = tones("234", "6f9c78 86ae7c b9c784")
NEAR = tones("1234", "21443f 38644f 4c7c54 84a35c")
SUNBEAM = (255, 236, 160, 34)


def _blob(picture: Picture, x: float, y: float, rx: float, ry: float, colour: str) -> None:
    for shift in (-SCREEN_WIDTH, 0, SCREEN_WIDTH):
        oval(picture, x + shift, y, rx, ry, colour)


def _leaves(picture: Picture, x: float, y: float, size: float, colour: str) -> None:
    """A clump, whose upper left leaves are the next colour up."""
    random = Random(f"{x} {y}")
    _blob(picture, x, y, size, size * 0.55, colour)
    for step in range(round(size * 2.4)):
        turn, reach = step * 2.4, size * random.uniform(0.85, 1.12)
        radius = random.uniform(1.5, 3.4)
        _blob(picture, x + math.cos(turn) * reach, y + math.sin(turn) * reach * 0.55,
              radius, radius * 0.7, colour)
    for _ in range(round(size * 0.9)):
        turn, reach = random.uniform(3.1, 5), size * random.uniform(0.45, 1)
        _blob(picture, x + math.cos(turn) * reach, y + math.sin(turn) * reach * 0.55,
              random.uniform(1.5, 3), 1.2, str(int(colour) + 1))


def _trunk(picture: Picture, x: int, half: float, foot: int, ramp: str) -> None:
    """Draw a trunk in the ramp's first colour, with a rim of light in its second."""
    for y in range(foot + 20):
        middle = x + half * 0.5 * math.sin(y / 47 + x)
        reach = half * (0.8 + y / 900 + 1.2 * math.exp(min(0, y - foot) / 14))
        line(picture, [(round(middle - reach), y), (round(middle + reach), y)], ramp[0])
        for groove in (-0.55, -0.15, 0.35):
            if half > 5 and math.sin(y / 13 + x + groove * 9) > groove:
                line(picture, [(round(middle + reach * groove), y)] * 2, "3")
        if math.sin(y / 9 + x) > -0.75:
            line(picture, [(round(middle - reach), y), (round(middle - reach + half / 6), y)], ramp[1])


def _bough(picture: Picture, x: int, y: int, reach: int, colour: str) -> None:
    rise = abs(reach)
    polygon(picture, [(x, y), (x + reach * 2 // 3, y - rise // 2), (x + reach, y - rise - 6),
                      (x + reach * 3 // 4, y - rise // 3), (x, y + 4 + rise // 4)], colour)
    _leaves(picture, x + reach, y - rise - 8, rise * 0.6, colour)


def _rank(trunks: list[tuple[int, float]], canopy: int, foot: int, ramp: str) -> Picture:
    picture = blank(SCREEN_WIDTH, HEIGHT)
    random = Random(canopy)
    for index, (x, half) in enumerate(trunks):
        _trunk(picture, x, half, foot, ramp)
        reach = round(14 + half * 2) * (1 if index % 2 == 0 else -1)
        _bough(picture, x, canopy + random.randint(45, 85), reach, ramp[0])
    for x in range(0, SCREEN_WIDTH, 20):
        edge = canopy + 12 * math.sin(x * math.tau / 160 + foot) + random.uniform(-7, 7)
        for y in range(round(edge), -20, -16):
            _leaves(picture, x, y, random.uniform(14, 21), ramp[0])
        _leaves(picture, x, foot + random.uniform(-2, 9), random.uniform(12, 20), ramp[0])
    polygon(picture, [(0, foot + 6), (SCREEN_WIDTH, foot + 6), (SCREEN_WIDTH, HEIGHT), (0, HEIGHT)],
            ramp[0])
    return picture


def _sunbeams() -> Picture:
    """They taper to nothing at the top, where the canopy lets them through."""
    picture = blank(SCREEN_WIDTH, HEIGHT)
    for x, width in ((20, 30), (64, 10), (190, 44), (300, 16), (326, 8)):
        ImageDraw.Draw(picture).polygon([(x, 70), (x + 110, HEIGHT), (x + 110 + width, HEIGHT)], SUNBEAM)
    return picture


def pictures() -> dict[str, Picture]:
    far = [(24, 3), (70, 4), (128, 3), (166, 5), (232, 3), (330, 4), (372, 3), (440, 5)]
    near = [(52, 10), (190, 7), (280, 12), (412, 8)]
    ranks = {"far_trees": _rank(far, 92, 262, "24"), "near_trees": _rank(near, 52, 286, "24")}
    for x in range(0, SCREEN_WIDTH, 16):
        sway = math.sin(x * math.tau / 120)
        _leaves(ranks["near_trees"], x, 334 + 6 * sway + x % 5, 18, "1")
        for y in (0, 14):
            _leaves(ranks["near_trees"], x, y + 9 * sway + x % 7, 18, "1")
    return {"far_trees": Image.alpha_composite(toned(ranks["far_trees"], FAR), _sunbeams()),
            "near_trees": toned(ranks["near_trees"], NEAR)}
