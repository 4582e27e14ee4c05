"""The hero on a knoll, in the corner of the results screen."""

import portrait
import scenery
from cel import layered
from pixels import Picture, compose
from scenery import BEATS, SCREEN, land
from sheet import Clip

CORNER = 0, 140, 160, 270  # The part of the screen that it covers.
HOPS = 0, 4, 6, 3


def _frame(mood: str, beat: int) -> Picture:
    hill = land([(0, 246), (30, 238), (84, 238), (126, 250), (156, 270)], "f")
    hero = portrait.standing(portrait.Stance(mood=mood, beat=beat))
    return layered(scenery.grass(hill, range(-20, 140), 9, "ghhi", beat), scenery.turf(hill, "jihg", 30),
                   compose(*SCREEN, (hero, 18, 166 - HOPS[beat] * (mood == "glad"))),
                   scenery.flowers([(12, 250), (104, 254), (70, 258)], "Wy7")).crop(CORNER)


def clips() -> list[Clip]:
    return [Clip(mood, [_frame(mood, beat) for beat in range(BEATS)], 150) for mood in ("calm", "glad")]
