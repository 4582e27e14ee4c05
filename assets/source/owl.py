"""The boss: poses the clockwork owl and lists its clips."""

from dataclasses import dataclass, replace

from PIL import ImageOps

import owl_parts as parts
from pixels import Picture, Point, compose, grid, inked, recolour, stamp
from shapes import around, cog, flashed, glint, rimmed
from sheet import Clip

WIDTH, HEIGHT = 48, 48
BRASS, HOT, WHITE_HOT, COLD = "8yz", "7rq", "WW7", "lkk"
SNORE = inked("uuuu ..u .u uuuu")


@dataclass(frozen=True)
class Pose:
    """Offsets are in pixels and wing angles in degrees, as `parts.wing` takes them."""

    west_wing: float = 70
    east_wing: float = 70
    spread: float = 22
    bob: int = 0
    head: Point = (0, 0)
    talons: Point = (0, 0)
    eyes: str = "calm"
    works: str = BRASS
    screech: bool = False


def _winged(degrees: float, bob: int) -> Pose:
    return Pose(degrees, degrees, min(26, degrees / 3.4), bob)


HOVER = [_winged(*step) for step in ((135, 0), (105, 0), (60, -1), (35, -2), (60, -2), (105, -1))]
ASLEEP = Pose(14, 14, 8, 1, (0, 2), (0, -1), "shut", COLD)
AIM = [Pose(150 - beat % 2 * 5, 150 - beat % 2 * 5, 28, -1, (0, 1), (0, 0),
            ("angry", "blazing")[beat // 2], (HOT, WHITE_HOT)[beat // 2]) for beat in range(4)]
FIRE = [replace(_winged(degrees, bob), head=(1, -1), eyes="angry", works=works, screech=True)
        for degrees, bob, works in ((40, -2, WHITE_HOT), (30, -1, HOT), (60, -1, HOT),
                                    (100, 0, HOT))]
SWOOP = [Pose(west, east, 16, -1, (4, 3), (5, -1), "angry", HOT, True)
         for west, east in ((150, 188), (143, 182), (136, 176), (143, 182))]
HURT = Pose(140, 70, 26, -1, (-2, -1), (2, -1), "broken", WHITE_HOT, True)
COLLAPSE = [Pose(wing, wing + 8, 12, bob, head, (0, -bob), "broken", COLD)
            for wing, bob, head in ((80, 0, (0, 1)), (50, 2, (1, 3)), (62, 5, (2, 5)),
                                    (66, 7, (3, 8)))]


def _figure(pose: Pose, beat: int = 0) -> Picture:
    y = pose.bob
    head_x, head_y = pose.head[0], y + pose.head[1]
    talon_x, talon_y = pose.talons[0], y + pose.talons[1]
    face = parts.head(pose.eyes, parts.OPEN_BEAK if pose.screech else parts.BEAK)
    east_wing = ImageOps.mirror(parts.wing(pose.east_wing, pose.spread))
    return compose(
        WIDTH, HEIGHT,
        (parts.TAIL, 19 - talon_x, 42 + y),
        around(east_wing, 34, 28 + y),
        (parts.body(beat / 4 % 1, pose.works), 11, 19 + y),
        (parts.TALON, 14 + talon_x, 41 + talon_y),
        (parts.TALON, 27 + talon_x, 41 + talon_y),
        around(parts.wing(pose.west_wing, pose.spread), 14, 28 + y),
        (parts.KEYS[beat % 4], 20 + head_x, 4 + head_y),
        (face, 10 + head_x, 6 + head_y),
    )


def _moving(poses: list[Pose]) -> list[Picture]:
    # The key and cog make a whole cycle in each clip, so that the clip loops without a jump.
    return [_figure(pose, beat * 4 // len(poses)) for beat, pose in enumerate(poses)]


def _sleep(beat: int) -> Picture:
    frame = _figure(replace(ASLEEP, head=(0, 2 + beat // 2)))
    if beat:
        stamp(frame, SNORE, 38 + beat, 12 - beat * 3)
    return frame


def _breaking(pose: Pose, beat: int) -> Picture:
    """The owl throws sparks and two cogs, which come to rest on either side of it."""
    frame = _figure(pose)
    for side in (-1, 1):
        loose = rimmed(cog(8, 4, beat / 2, BRASS))
        height = (30, 20, 14, 14, 20, 30, 39, 43)[beat]
        stamp(frame, *around(loose, 24 + side * min(19, 6 + beat * 3), height))
    if beat < 6:
        stamp(frame, *around(glint(4), 12 + beat * 11 % 26, 14 + beat * 17 % 24))
    return frame


def _dead() -> list[Picture]:
    shudder = [replace(HURT, head=(shake, -1)) for shake in (-2, 1, -1, 2)]
    frames = [_breaking(pose, beat) for beat, pose in enumerate(shudder + COLLAPSE)]
    frames[0], frames[2] = flashed(frames[0]), flashed(frames[2])
    return frames


def clips() -> list[Clip]:
    return [
        Clip("idle", _moving(HOVER), 90),
        Clip("sleep", [_sleep(beat) for beat in range(4)], 400),
        Clip("aim", _moving(AIM), 70),
        Clip("fire", _moving(FIRE), 70),
        Clip("dodge", _moving(SWOOP), 60),
        Clip("hurt", [flashed(_figure(HURT)), _figure(HURT)], 70),
        Clip("dead", _dead(), 100, once=True),
    ]
