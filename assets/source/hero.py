"""The armadillo's poses and animation clips. hero_rig.py explains a pose."""

import math
from dataclasses import replace

from hero_ball import CENTRE, ball, puff, streaked
from hero_parts import GUNS, SCARF_COLOURS
from hero_rig import HEIGHT, WIDTH, Pose, figure, knot
from palette import hex_of
from pixels import Point, blank, recolour
from sheet import Clip

AIMS = list(GUNS)
BALL_KNOT = (*CENTRE, 7)  # The scarf comes out from the ball's edge.
GLOW = 36  # The radius of a faint light of his own, which keeps him plain to see at night.
GLOW_COLOUR = "#2effd8b0"


def _moved(pose: Pose, x: int, y: int) -> Pose:
    """Move all but the feet and the tail."""
    near, far = ((hand[0] + x, hand[1] + y) for hand in pose.hands)
    return replace(pose, body=(pose.body[0] + x, pose.body[1] + y), neck=(pose.neck[0] + x, pose.neck[1] + y),
                   hands=(near, far))


STAND = Pose()
BREATHE = replace(STAND, body=(-1.5, -7), stretch=0.93, neck=(1, -8), hands=((2, -4), (3, -5)))
IDLE = [STAND, replace(STAND, tail=((-10, -1), (-12, -5))), replace(BREATHE, tail=((-9, -1), (-12, -4))),
        replace(BREATHE, tail=((-9, -1), (-12, -3)))]

# One leg through a stride. The other is half a stride behind, and each arm swings against its leg.
STRIDE = [(4, -2), (1, -1), (-3, -1), (-8, -2), (-10, -5), (-6, -4), (-1, -3), (3, -4)]
SWING = [(-1, -5), (1, -4), (4, -4), (6, -4), (7, -5), (5, -4), (3, -4), (0, -4)]
BOB = [-1, 1, 0, -1]
NOD = [-9, -8, -7, -8]  # The neck's height, which trails the body's by a frame.
RUN = [Pose((-1.5, -7.5 + BOB[beat % 4]), 50, 1.05, (3, NOD[beat % 4]),
            "east", "flat" if beat % 4 in (0, 3) else "back", (STRIDE[beat], STRIDE[beat - 4]),
            (SWING[beat], SWING[beat - 4]), ((-10, -7 + BOB[beat % 4]), (-14, -9 + BOB[beat % 4 - 1])))
       for beat in range(8)]

LEAP = Pose((-1, -10.5), 14, 1.14, (2, -13), "east", "back", ((-5, -2), (4, -6)), ((0, -7), (7, -10)),
            ((-8, -6), (-10, -2)))
JUMP = [LEAP, replace(_moved(LEAP, 0, 1), stretch=1.06, tail=((-9, -5), (-12, -3)))]
DROP = Pose((-2, -9), 40, 0.97, (3, -9), "startled", "wide", ((-8, -2), (0, -1)), ((5, -2), (9, -4)),
            ((-13, -9), (-13, -17)))
FALL = [DROP, replace(DROP, ears="up", feet=((-7, -1), (-1, -2)), hands=((6, -3), (9, -3)),
                      tail=((-14, -9), (-12, -18)))]

BRAKE = Pose((-3, -6.5), -40, 0.95, (-4, -9), "startled", "back", ((5, -1), (8, -1)), ((0, -4), (3, -7)),
             ((-10, -1), (-14, -3)))
SKID = [BRAKE, replace(BRAKE, ears="flat", feet=((6, -1), (8, -1)), tail=((-10, -1), (-14, -2)))]

SHOVE = Pose((-6, -7.5), 45, 1.1, (-1, -11), "straining", "back", hands=((4, -7), (4, -9)),
             tail=((-14, -5), (-17, -7)))
PUSH = [replace(_moved(SHOVE, 0, bob), hands=SHOVE.hands, feet=feet) for bob, feet in (
    (0, ((-14, -1), (-5, -1))), (-1, ((-10, -2), (-9, -1))), (0, ((-6, -1), (-14, -1))), (-1, ((-10, -1), (-10, -2))))]

CLING = Pose((-1.5, -8), -5, 1.08, (0, -11), "north", "down", ((3, -2), (3, -5)), ((4, -9), (4, -12)),
             ((-6, -1), (-9, -2)))
WALL = [CLING, replace(CLING, tail=((-7, -2), (-9, -4)))]
CLIMB = [replace(CLING, head="north_east", ears="back", feet=((1, -1 - a), (2, -4 + a)),
                 hands=((5, -11 + a), (5, -8 - a))) for a in (0, 1, 3, 2)]
SWIM = [Pose((-2, -7), 70, 1.08, (4, -8), "east", "flat", ((-11, -5 + kick), (-10, -4 - kick)), (hand, (7, -5)),
             ((-11, -9), (-15, -9 - kick)))
        for kick, hand in ((-1, (9, -5)), (0, (6, -2)), (2, (1, -2)), (0, (4, -4)))]

REEL = Pose((-2, -8), -30, 1, (-2, -10), "hurt", "wide", ((3, -2), (5, -5)), ((4, -7), (5, -9)), ((-8, -1), (-12, -2)))
HURT = [REEL, _moved(REEL, 0, 1)]

CROUCH = Pose((-1.5, -5.5), 15, 0.8, (2, -6), "blinking", "back", hands=((1, -2), (4, -3)), tail=((-9, -1), (-13, -2)))
CHEER = Pose((-1, -8.5), -6, 1.08, (0, -11), "cheering", "up", ((-4, -1), (3, -1)), ((-8, -18), (8, -12)),
             ((-9, -2), (-11, -7)))
HOP = replace(_moved(CHEER, 0, -3), ears="wide", feet=((-6, -5), (5, -6)), tail=((-8, -5), (-12, -6)))
VICTORY = [CROUCH, replace(CHEER, ears="down"), HOP, HOP, CHEER, _moved(CHEER, 0, 1), CHEER, CHEER]

BRACE = Pose((-2.5, -7), 12, 0.97, (0, -9), "keen", "back", ((-6, -1), (2, -1)), tail=((-10, -3), (-13, -6)))
TUCK = replace(DROP, lean=10, neck=(1, -10), ears="back", feet=((-5, -2), (2, -3)))


def _clip(name: str, poses: list[Pose], frame_ms: int, once: bool = False) -> Clip:
    return Clip(name, [figure(pose) for pose in poses], frame_ms, once, knots=[knot(pose) for pose in poses],
                glows=[(*CENTRE, GLOW) for pose in poses])


def _looking(pose: Pose, aim: str) -> Pose:
    return pose if aim == "east" else replace(pose, head=aim, ears="down" if aim == "north" else pose.ears)


def _armed(pose: Pose, aim: str) -> Pose:
    return replace(_looking(replace(pose, head="keen"), aim), gun=aim)


def _recoiling(pose: Pose, aim: str) -> list[Pose]:
    """One shot: the flash, the kick, and back to the aim."""
    pose = _armed(pose, aim)
    kick = {"north": (0, 1), "south": (0, -1)}.get(aim, (-1, 0))
    return [replace(pose, flash=3), replace(_moved(pose, *kick), flash=1), _moved(pose, *kick), pose]


def _aimed(aim: str) -> list[Clip]:
    """Looking ahead, he twitches an ear and blinks every few breaths."""
    fidgets = [*IDLE[:1], replace(IDLE[1], ears="twitch"), *IDLE[2:], *IDLE[:3], replace(IDLE[3], head="blinking")]
    idle = IDLE + fidgets if aim == "east" else IDLE
    actions = [("idle", idle, 200), ("walk", RUN, 55), ("jump", JUMP, 150), ("fall", FALL, 90)]
    return [
        *(_clip(f"{name}_{aim}", [_looking(pose, aim) for pose in poses], frame_ms, name == "jump")
          for name, poses, frame_ms in actions),
        _clip(f"shoot_idle_{aim}", _recoiling(BRACE, aim), 35, True),
        _clip(f"shoot_walk_{aim}", [_armed(pose, aim) for pose in RUN], 55),
        _clip(f"shoot_jump_{aim}", _recoiling(TUCK, aim), 35, True),
    ]


def _dodge(name: str, heading: Point, spin: int) -> Clip:
    return Clip(f"dodge_{name}", [streaked(ball(spin * beat * math.tau / 6, True), heading, beat) for beat in range(6)],
                35, knots=[BALL_KNOT] * 6, glows=[(*CENTRE, GLOW)] * 6)


def _ball(name: str, is_blurred: bool) -> Clip:
    return Clip(name, [ball(beat * math.tau / 12, is_blurred) for beat in range(12)], 35, knots=[BALL_KNOT] * 12,
                glows=[(*CENTRE, GLOW)] * 12)


def _dead() -> Clip:
    flash = recolour(ball(0), "cdoy8tu", "88WWWWW")
    puffs = [puff(*step) for step in ((3.5, 4.5), (6, 3.8), (8, 2.8), (9, 1.8), (10, 1))]
    return Clip("dead_east", [*map(figure, HURT), ball(0), flash, *puffs, blank(WIDTH, HEIGHT)], 50, True)


def clips() -> list[Clip]:
    first, *aimed = [clip for aim in AIMS for clip in _aimed(aim)]
    return [
        replace(first, dyed=[hex_of(colour) for colour in SCARF_COLOURS], light=GLOW_COLOUR),
        *aimed,
        _dodge("forward", (1, 0), 1),
        _dodge("back", (-1, 0), -1),
        _dodge("up", (0, -1), -1),
        _dodge("down", (0, 1), 1),
        _ball("ball", False),
        _ball("ball_fast", True),
        _clip("skid", SKID, 60),
        _clip("push", PUSH, 140),
        _clip("wall_east", WALL, 90),
        _clip("climb", CLIMB, 90),
        _clip("swim", SWIM, 130),
        _clip("victory", VICTORY, 90),
        _clip("hurt_east", HURT, 110),
        _dead(),
    ]
