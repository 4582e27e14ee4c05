"""Poses the armadillo and lists its animation clips."""

import math
from dataclasses import dataclass, replace

import hero_parts as parts
from pixels import Picture, Point, blank, compose, dot, line, outlined, oval, paint, recolour
from sheet import Clip

WIDTH, HEIGHT = 32, 24
BALL_X, BALL_Y, BALL_RADIUS = 16, 17, 6.0
BALL_FRAMES = 6


@dataclass(frozen=True)
class Pose:
    """Offsets from standing still, in pixels. Positive is east or down."""

    bob: int = 0
    head: Point = (0, 0)
    near_foot: Point = (0, 0)
    far_foot: Point = (0, 0)
    arm: Point = (0, 0)
    tail: str = "down"


IDLE = [Pose(), Pose(tail="level"), Pose(bob=1, tail="level"), Pose(bob=1)]
WALK = [
    Pose(0, (0, 0), (5, -1), (-6, -1), (-1, 0), "level"),
    Pose(1, (0, 0), (3, 0), (-5, -2), (-1, 0), "up"),
    Pose(0, (0, 0), (0, 0), (-2, -2), (0, 0), "level"),
    Pose(-1, (0, 0), (-2, -1), (1, -2), (1, -1), "down"),
    Pose(0, (0, 0), (-3, -1), (2, -1), (2, -1), "level"),
    Pose(1, (0, 0), (-2, -2), (0, 0), (1, 0), "up"),
    Pose(0, (0, 0), (1, -2), (-3, 0), (0, 0), "level"),
    Pose(-1, (0, 0), (4, -2), (-5, -1), (-1, 0), "down"),
]
JUMP = [
    Pose(-2, (0, 0), (-2, -1), (1, -3), (2, -1), "down"),
    Pose(-2, (0, 0), (-1, -1), (1, -3), (2, -1), "down"),
]
FALL = [
    Pose(-1, (0, 0), (1, -1), (2, -1), (3, -2), "up"),
    Pose(-1, (0, 0), (1, 0), (2, -2), (3, -2), "up"),
]
HURT = [
    Pose(-1, (-2, 0), (3, -1), (3, -3), (2, -1), "up"),
    Pose(0, (-1, 0), (2, 0), (2, -2), (2, 0), "level"),
]
WALL = [
    Pose(0, (-1, 0), (5, -1), (2, -3), (3, -1), "down"),
    Pose(0, (-1, 0), (5, -1), (2, -3), (3, -1), "level"),
]


def _figure(pose: Pose, head: Picture) -> Picture:
    # The belly is cut short in a crouch, so that it never covers the feet or the ground.
    belly = parts.BELLY.crop((0, 0, parts.BELLY.width, 5 - max(0, pose.bob)))
    return outlined(compose(
        WIDTH, HEIGHT,
        (parts.TAILS[pose.tail], 7, 18 + pose.bob),
        (parts.FAR_FOOT, 16 + pose.far_foot[0], 19 + pose.far_foot[1]),
        (belly, 13, 16 + pose.bob),
        (parts.NEAR_FOOT, 12 + pose.near_foot[0], 19 + pose.near_foot[1]),
        (parts.SHELL, 8, 9 + pose.bob),
        (parts.ARM, 15 + pose.arm[0], 18 + pose.bob + pose.arm[1]),
        (parts.SCARF, 13, 16 + pose.bob),
        (head, 13 + pose.head[0], 5 + pose.bob + pose.head[1]),
    ))


def _ball_colour(x: int, y: int, turn: float) -> str:
    """The plates turn with the ball while the light stays at the top left."""
    dx, dy = x + 0.5 - BALL_X, y + 0.5 - BALL_Y
    radius = math.hypot(dx, dy)
    if radius > BALL_RADIUS:
        return "."
    plate = (math.atan2(dy, dx) - turn + radius * 0.12) / math.tau % 1 * 5
    shade = min(3, int(math.hypot(dx + 2.5, dy + 3) / 2.6 + 0.3))
    if radius < 1.5:
        return "c"
    if plate % 1 * radius < 0.85:
        return "ccbb"[shade]
    return ("uutt" if plate < 0.5 else "W887" if plate < 1 else "8yod")[shade]


def _ball(turn: float) -> Picture:
    return outlined(paint(WIDTH, HEIGHT, lambda x, y: _ball_colour(x, y, turn)))


def _streaks(heading: Point, beat: int) -> Picture:
    picture = blank(WIDTH, HEIGHT)
    dx, dy = heading
    for lane, side in enumerate((-6, -1, 5)):
        start = 8 if lane == 1 else 5
        end = start + 2 + (beat + lane) % 3 * 2
        ends = [(BALL_X - dx * at + abs(dy) * side, BALL_Y - dy * at + abs(dx) * side)
                for at in (start, end)]
        line(picture, ends, "W" if lane == 1 else "8")
    return picture


def _dodge(name: str, heading: Point, spin: int) -> Clip:
    frames = []
    for beat in range(BALL_FRAMES):
        ball = _ball(spin * beat * math.tau / BALL_FRAMES)
        frames.append(compose(WIDTH, HEIGHT, (_streaks(heading, beat), 0, 0), (ball, 0, 0)))
    return Clip(f"dodge_{name}", frames, 35)


def _puff(spread: float, size: float) -> Picture:
    picture = blank(WIDTH, HEIGHT)
    for index in range(7):
        angle = index * math.tau / 7 + 0.4
        x, y = 16 + math.cos(angle) * spread * 1.15, 14 + math.sin(angle) * spread * 0.9
        radius = size * (1 if index % 2 else 0.8)
        oval(picture, x, y, radius, radius, "7")
        oval(picture, x - 0.5, y - 0.7, radius * 0.8, radius * 0.8, "W")
    return picture


def _dead() -> Clip:
    hurt = [_figure(pose, parts.HURT_HEAD) for pose in HURT]
    flash = recolour(_ball(0), "bcdoy78tu", "88WWWWWWW")
    puffs = [_puff(*step) for step in ((3.5, 4.5), (6, 3.8), (8, 2.8), (9, 1.8), (10, 1))]
    return Clip("dead_east", [*hurt, _ball(0), flash, *puffs, blank(WIDTH, HEIGHT)], 50, True)


def _wall() -> Clip:
    frames = []
    for beat, pose in enumerate(WALL):
        frame = _figure(pose, parts.HEADS["north"])
        dot(frame, 20 - beat, 2 - beat, "8")
        frames.append(frame)
    return Clip("wall_east", frames, 90)


def _aimed(action: str, poses: list[Pose], frame_ms: int) -> list[Clip]:
    return [Clip(f"{action}_{facing}", [_figure(pose, head) for pose in poses], frame_ms)
            for facing, head in parts.HEADS.items()]


def _idle() -> list[Clip]:
    """Looking ahead, he blinks on every third breath."""
    ahead, *others = _aimed("idle", IDLE, 200)
    frames = (ahead.frames * 3)[:-1] + [_figure(IDLE[-1], parts.BLINKING_HEAD)]
    return [replace(ahead, frames=frames), *others]


def clips() -> list[Clip]:
    return [
        *_idle(),
        *_aimed("walk", WALK, 55),
        *_aimed("jump", JUMP, 110),
        *_aimed("fall", FALL, 110),
        _dodge("forward", (1, 0), 1),
        _dodge("back", (-1, 0), -1),
        _dodge("up", (0, -1), -1),
        _dodge("down", (0, 1), 1),
        Clip("ball", [_ball(beat * math.tau / 12) for beat in range(12)], 35),
        _wall(),
        Clip("hurt_east", [_figure(pose, parts.HURT_HEAD) for pose in HURT], 110),
        _dead(),
    ]
