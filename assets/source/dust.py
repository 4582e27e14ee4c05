"""What the hero kicks up or breaks. These clips share the effects sheet."""

import math
from random import Random

from PIL import ImageOps

from effects import MIDDLE, SIZE
from pixels import Picture, blank, compose, grid, inked, oval, stamp
from shapes import around
from sheet import Clip

Puff = tuple[float, float, float]  # x and y from the frame's centre, and radius

JUMP: list[list[Puff]] = [
    [(2, -1, 2.5), (0, -3, 2)],
    [(5, -2, 3), (2, -1, 1.8), (0, -6, 1.8)],
    [(7, -2.5, 2.6), (4, -1, 1.2), (0, -8, 1.2)],
    [(8.5, -3.5, 1.8)],
    [(9, -4.5, 1)],
]
LAND: list[list[Puff]] = [
    [(7, -1, 2.4), (4, -1, 1.8)],
    [(10, -2.5, 3.4), (6, -1, 2.2)],
    [(13, -3, 3.4), (9, -1, 1.8), (6, -0.5, 1)],
    [(15, -4, 2.6), (11, -1.5, 1.2)],
    [(16, -5, 1.8), (13, -2, 0.8)],
    [(17, -6, 1)],
]
# Even on both sides, because the same clip plays on either wall.
WALL: list[list[Puff]] = [
    [(0, 0, 2.4)],
    [(0, -2, 3.2), (0, 3, 2)],
    [(0, -4, 2.8), (0, 5, 1.8)],
    [(0, -6, 1.9), (0, 6, 1)],
    [(0, -7, 1)],
]
CHIPS = [inked(rows, "a") for rows in (".W88 8877 8776 .65", "W87 876 .6", "88 76")]
GRIT = grid("87 76")


def _puffs(puffs: list[Puff]) -> Picture:
    """Draw each puff and its twin across the centre, with the light kept at the top left."""
    picture = blank(SIZE, SIZE)
    for colour, lift, scale in (("7", 0, 1), ("8", 0.5, 0.85), ("W", 0.9, 0.55)):
        for x, y, radius in puffs:
            for side in (-1, 1):
                oval(picture, MIDDLE + side * x - lift * 0.6, MIDDLE + y - lift,
                     radius * scale, radius * scale, colour)
    return picture


def _on_ground(puffs: list[Puff]) -> Picture:
    return compose(SIZE, SIZE, (_puffs(puffs).crop((0, 0, SIZE, SIZE // 2)), 0, 0))


def _ring(beat: int) -> Picture:
    radius, thickness, colour = ((5, 3, "W"), (8, 3, "W"), (11, 2.5, "W"), (13, 1.6, "u"),
                                 (14, 1, "t"))[beat]
    picture = blank(SIZE, SIZE)
    y, depth = MIDDLE + beat // 2, 1 + radius * 0.22
    oval(picture, MIDDLE, y + (beat < 3), radius, depth, "u")
    oval(picture, MIDDLE, y, radius, depth, colour)
    oval(picture, MIDDLE, y, radius - thickness, depth - 1, ".")
    if beat == 4:
        picture.paste(0, (SIZE // 2 - 6, 0, SIZE // 2 + 6, SIZE))
    return picture


def _rubble(beat: int) -> Picture:
    size = (5, 6, 5, 3.6, 2.2, 1, 0, 0, 0)[beat]
    spread = 4 + beat * 1.2
    cloud = [(spread, -spread * 0.6, size), (spread * 0.8, spread * 0.6, size * 0.8)]
    picture = _puffs(cloud if size else [])
    random = Random(3)
    for index in range(11):
        angle, speed = index * math.tau / 11, random.uniform(0.9, 3)
        reach = speed * (beat + 2.2)
        age = index % 3 + max(0, beat - 4)
        chip = CHIPS[age] if age < len(CHIPS) else GRIT
        if age <= len(CHIPS) + 1:
            x = MIDDLE + math.cos(angle) * reach
            y = MIDDLE + math.sin(angle) * reach * 0.7 + beat * (beat * 0.5 - 2.6)
            stamp(picture, *around(ImageOps.mirror(chip) if beat // 2 % 2 else chip, x, y))
    return picture


def clips() -> list[Clip]:
    return [
        Clip("dust_jump", [_on_ground(puffs) for puffs in JUMP], 50, once=True),
        Clip("dust_land", [_on_ground(puffs) for puffs in LAND], 48, once=True),
        Clip("dust_wall", [_puffs(puffs) for puffs in WALL], 50, once=True),
        Clip("ring", [_ring(beat) for beat in range(5)], 48, once=True),
        Clip("rubble", [_rubble(beat) for beat in range(9)], 50, once=True),
    ]
