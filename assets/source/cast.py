"""The family and the props of the opening and the ending. Each stands on the middle of its frame's bottom."""

import math
from random import Random

from PIL import ImageOps

import burrow
import owl
import portrait
from cel import layered, within
from hud import ICONS
from pixels import Picture, blank, compose, inked, outlined, oval, stamp
from portrait import Stance
from scenery import BEATS
from shapes import around, glint
from sheet import Clip

SIZE = 80, 72
BALL = 32
# Each one's scale and scarf.
FAMILY = {"hero": (0.54, "uts"), "mother": (0.58, "v43"), "pup": (0.38, "jih"), "baby": (0.33, "765")}
HOPS = 0, 4, 6, 3
HEART = inked(".77.rr 7WWrrrq 7rrrrrq rrrrrrq .rrrrq ..rrq ...q")
COIN = inked(".8W8y yyyyod", "c")
ALARM = inked("Wy Wy Wy 8o . 8o")


def _placed(part: Picture, rise: int = 0) -> Picture:
    """The part's lowest pixel goes on the ground."""
    box = part.getbbox()
    return compose(*SIZE, (part, (SIZE[0] - part.width) // 2, SIZE[1] - (box[3] if box else 0) - rise))


def _moods(name: str) -> list[Clip]:
    scale, scarf = FAMILY[name]

    def pose(mood: str, beat: int, rise: int = 0, stride: int = 0) -> Picture:
        return _placed(portrait.standing(Stance(scale, scarf, mood, beat, stride)), rise)
    afraid = [pose("afraid", beat, (5, 3, 0, 0, 0, 0)[beat]) for beat in range(6)]
    for frame in afraid[:5]:
        stamp(frame, ALARM, SIZE[0] // 2 + 4, SIZE[1] - round(80 * scale) - 15)
    hop = 1 if scale < 0.5 else 3
    return [Clip(name, [pose("calm", beat) for beat in range(BEATS)], 140),
            Clip(f"{name}_glad", [pose("glad", beat, HOPS[beat] // hop) for beat in range(BEATS)], 110),
            Clip(f"{name}_afraid", afraid, 110, once=True),
            Clip(f"{name}_sad", [pose("sad", beat) for beat in range(BEATS)], 200),
            *([Clip("pup_running", [pose("calm", beat, beat % 2 * 2, (12, 0, -12, 0)[beat])
                                    for beat in range(BEATS)], 70)] if name == "pup" else [])]


def _spinning(size: int, step: int) -> Picture:
    return compose(*SIZE, (portrait.rolling(size, step * math.tau / 8), (SIZE[0] - size) // 2, SIZE[1] - size))


def _asleep(beat: int) -> Picture:
    picture = _placed(portrait.curled(36))
    for index, snore in enumerate(burrow.SNORES[:beat]):
        stamp(picture, snore, 58 + index * 6, 38 - index * 7)
    return picture


def _longing() -> list[Picture]:
    """A thought bubble grows, with the family in it."""
    frames = []
    bubble = blank(*SIZE)
    for x, y, radius in ((5, 67, 2.5), (12, 60, 4)):
        oval(bubble, x, y, radius, radius, "W")
        frames.append(outlined(bubble))
    for puff in range(11):
        angle = puff * math.tau / 11
        oval(bubble, 40 + math.cos(angle) * 28, 28 + math.sin(angle) * 16.5, 10, 10, "W")
    inside = blank(*SIZE)
    oval(inside, 40, 28, 34, 23, "s")
    family = [(ImageOps.mirror(portrait.standing(Stance(*FAMILY[name], "sad"))), x, y)
              for name, x, y in (("mother", 28, 7), ("pup", 8, 20))]
    thought = layered(bubble, inside, within(compose(*SIZE, *family), inside))
    return [*frames, outlined(thought)]


def _heap(rows: int) -> Picture:
    picture = blank(*SIZE)
    random = Random(rows)
    for row in reversed(range(rows)):
        for column in range(rows - row):
            x = SIZE[0] // 2 + (2 * column - rows + row) * 5 // 2 + random.randint(-1, 0)
            stamp(picture, COIN, x, SIZE[1] - 4 - row * 2 - random.randint(0, 1) * (row > 0))
    stamp(picture, ICONS["coin"], SIZE[0] // 2 + rows * 5 // 2 - 2, SIZE[1] - 9)
    return picture


def clips() -> list[Clip]:
    heaps = {"few_coins": 2, "some_coins": 4, "many_coins": 6, "all_coins": 8}
    return [*(clip for name in FAMILY for clip in _moods(name)),
            Clip("hero_asleep", [_asleep(beat) for beat in range(BEATS)], 450),
            Clip("ball", [_placed(portrait.curled(BALL))]),
            Clip("rolling", [_spinning(BALL, step) for step in range(8)], 45),
            Clip("receding", [_spinning(size, step * 2) for step, size in enumerate(range(BALL, 7, -2))]
                 + [compose(*SIZE, around(glint(reach), SIZE[0] / 2, SIZE[1] - 5)) for reach in (2, 4, 7, 4, 2)]
                 + [blank(*SIZE)], 65, once=True),
            Clip("owl", [_placed(owl.friendly(beat)) for beat in range(BEATS)], 300),
            Clip("heart", [_placed(HEART)]),
            Clip("longing", _longing(), 130, once=True),
            *(Clip(name, [_heap(rows)]) for name, rows in heaps.items())]
