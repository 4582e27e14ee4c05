"""The boss: poses the clockwork owl and lists its clips."""

from dataclasses import dataclass, replace

from PIL import Image, ImageOps

import owl_parts as parts
from pixels import Picture, Point, blank, compose, inked, line, stamp
from shapes import around, flashed, glint
from sheet import Clip

WIDTH, HEIGHT = 48, 48
BRASS, HOT, WHITE_HOT, COLD = "8yz", "7rq", "WW7", "lkk"
SNORE = inked("uuuu ..u .u uuuu")
SCARF = inked("""
    uu..................ut
    tuuuuuuuuuuuuuuuuuutts
    .sttttttttttttttsutss
    ................utt
    ................utts
    .................tts
    .................u.u
""")
NUTS = [inked("..8 .8yy 8y#yz .yyz ..z"), inked("8.8.y .8yy 8y#yz .yyz y.z.z")]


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
    lean: float = 0


def _winged(degrees: float, bob: int) -> Pose:
    return Pose(degrees, degrees, min(26, degrees / 3.4), bob)


HOVER = [_winged(*step) for step in ((145, 0), (110, 0), (55, -1), (32, -1), (60, -1), (115, 0))]
ASLEEP = Pose(16, 16, 15, 1, (0, 1), (0, -1), "shut", COLD)
AIM = [Pose(156 - beat % 2 * 5, 156 - beat % 2 * 5, 24, 0, (0, 1), (0, -1),
            ("angry", "blazing")[beat // 2], (HOT, WHITE_HOT)[beat // 2]) for beat in range(4)]
FIRE = [replace(_winged(degrees, -1), head=(1, 0), eyes="angry", works=works, screech=True)
        for degrees, works in ((40, WHITE_HOT), (30, HOT), (45, WHITE_HOT), (60, HOT))]
SWOOP = [Pose(west, west - 22, 17, -1, (2, 3), (5, -1), "angry", HOT, True, lean=0.22)
         for west in (158, 150, 142, 150)]
HURT = Pose(150, 60, 22, -1, (-1, 0), (2, -1), "broken", WHITE_HOT, True, lean=-0.1)
COLLAPSE = [Pose(wing, wing + 8, 12, bob, head, (0, -bob), "broken", COLD)
            for wing, bob, head in ((110, 0, (0, 1)), (50, 1, (1, 2)), (40, 3, (1, 3)),
                                    (50, 5, (2, 4)))]


def _leaning(picture: Picture, slope: float) -> Picture:
    """Slide whole rows sideways, which keeps the pixels crisper than a rotation would."""
    shear = (1, slope, -slope * HEIGHT * 0.6, 0, 1, 0)
    return picture.transform(picture.size, Image.AFFINE, shear, Image.NEAREST)


def _trunk(pose: Pose, beat: int) -> Picture:
    y = pose.bob
    talon_x, talon_y = pose.talons[0], y + pose.talons[1]
    return compose(
        WIDTH, HEIGHT,
        (parts.TAIL, 19 - talon_x * 2, 42 + y - abs(talon_x) // 2),
        (parts.body(beat, pose.works), 10, 19 + y),
        (parts.TALON, 14 + talon_x, 41 + talon_y),
        (parts.TALON, 27 + talon_x, 41 + talon_y),
    )


def _figure(pose: Pose, beat: int = 0) -> Picture:
    head_x, head_y = pose.head[0] + round(pose.lean * 10), pose.bob + pose.head[1]
    east_wing = ImageOps.mirror(parts.wing(pose.east_wing, pose.spread))
    return compose(
        WIDTH, HEIGHT,
        (_leaning(_trunk(pose, beat), pose.lean), 0, 0),
        around(east_wing, 35, 30 + pose.bob),
        around(parts.wing(pose.west_wing, pose.spread), 13, 30 + pose.bob),
        (parts.KEYS[beat % 4], 19 + head_x, 6 + head_y),
        (parts.head(pose.eyes, parts.OPEN_BEAK if pose.screech else parts.BEAK),
         10 + head_x, 7 + head_y),
    )


def _moving(poses: list[Pose]) -> list[Picture]:
    # The key and cog make whole cycles in each clip, so that the clip loops without a jump.
    return [_figure(pose, beat * 4 // len(poses)) for beat, pose in enumerate(poses)]


def _swoop(beat: int) -> Picture:
    frame = blank(WIDTH, HEIGHT)
    for lane, y in enumerate((8, 34, 39)):
        start = (beat + lane) % 3 * 2
        line(frame, [(start, y), (start + 6, y)], "W8"[lane % 2])
    stamp(frame, _figure(SWOOP[beat], beat), 0, 0)
    return frame


def _sleep(beat: int) -> Picture:
    frame = _figure(replace(ASLEEP, head=(0, 1 + beat // 2)))
    if beat:
        stamp(frame, SNORE, 38 + beat, 12 - beat * 3)
    return frame


def _breaking(pose: Pose, beat: int) -> Picture:
    """The owl throws sparks and two small cogs, which come to rest on either side of it."""
    frame = _figure(pose)
    for side in (-1, 1):
        height = (30, 20, 14, 14, 20, 30, 39, 45)[beat]
        stamp(frame, *around(NUTS[beat % 2], 24 + side * min(20, 8 + beat * 3), height))
    if beat < 6:
        stamp(frame, *around(glint(4), 12 + beat * 11 % 26, 14 + beat * 17 % 24))
    return frame


def _dead() -> list[Picture]:
    shudder = [replace(HURT, head=(shake, 0)) for shake in (-2, 1, -1, 2)]
    frames = [_breaking(pose, beat) for beat, pose in enumerate(shudder + COLLAPSE)]
    frames[0], frames[2] = flashed(frames[0]), flashed(frames[2])
    return frames


def friendly(beat: int) -> Picture:
    """Perched and content, in a scarf like the hero's."""
    picture = _figure(Pose(16, 16, 15, 1, (0, beat // 2), (0, -1), "glad"), beat)
    stamp(picture, SCARF, 12, 26 + beat // 2)
    return picture


def clips() -> list[Clip]:
    return [
        Clip("idle", _moving(HOVER), 90),
        Clip("sleep", [_sleep(beat) for beat in range(4)], 400),
        Clip("aim", _moving(AIM), 70),
        Clip("fire", _moving(FIRE), 70),
        Clip("dodge", [_swoop(beat) for beat in range(len(SWOOP))], 60),
        Clip("hurt", [flashed(_figure(HURT)), _figure(HURT)], 70),
        Clip("dead", _dead(), 100, once=True),
    ]
