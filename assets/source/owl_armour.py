"""The armoured boss: a great steel suit, with the clockwork owl inside. birds.py has its other suits."""

import math
from dataclasses import dataclass, replace

from PIL import Image, ImageOps

from birds import OWL, Bird
from pixels import Picture, Point, blank, compose, dot, inked, line, outlined, oval, polygon, stamp, toned
from shapes import around, ball, flashed, glint, rimmed
from sheet import Clip

WIDTH, HEIGHT = 120, 84
MIDDLE = WIDTH // 2
WING_SIZE = 96
# The light inside it, from dim to bright. Red warns of an attack, and blue invites one.
OUT, AMBER, RED, BLAZING, BLUE = "12k", "oy8", "qr7", "r7W", "tuW"
TALON = inked("..yz ..yz .8yyz 8y.yyz W..W.W W..W.W")


@dataclass(frozen=True)
class Pose:
    """A wing hangs at 0 degrees and is up at 180. Offsets are in pixels."""

    wings: tuple[float, float] = (100, 100)
    spread: float = 15
    reach: float = 38
    head: Point = (0, 0)
    sink: int = 0
    light: str = AMBER
    lids: float = 0  # From open at 0 to shut at 1.
    screech: bool = False
    is_open: bool = False


def _quill(bird: Bird, degrees: float, length: float, ramp: str, tip: str) -> Picture:
    picture = blank(WING_SIZE, WING_SIZE)
    dx, dy = -math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    for lift, scale, colour in ((0, 1, ramp[2]), (0.6, 0.72, ramp[1]), (1.5, 0.3, ramp[0])):
        for step in range(int(length * 2) + 1):
            along = step / 2
            radius = min(bird.quill_radius, 1.8 + along * 0.1, 0.7 + (length - along) * bird.bluntness) * scale
            oval(picture, WING_SIZE / 2 + dx * along, WING_SIZE / 2 - lift + dy * along, radius, radius,
                 tip if tip and length - along < 6 and lift else colour)
    return outlined(picture)


def _wing(bird: Bird, degrees: float, pose: Pose) -> Picture:
    """The west wing, with its shoulder in the middle: steel blades under brass coverts."""
    picture = blank(WING_SIZE, WING_SIZE)
    tip = "r" if pose.light in (RED, BLAZING) else ""
    for scale, ramp in ((1, "Wml"), (0.52, "8yz")):
        for index in range(5, -1, -1):
            angle = degrees - index * pose.spread
            floor = (27 - pose.sink) / max(0.1, math.cos(math.radians(angle)))
            length = min(pose.reach * (1 - 0.075 * index), floor) * scale
            shade = ramp if index < 3 else {"Wml": "mlk", "8yz": "yzc"}[ramp]
            stamp(picture, _quill(bird, angle, length, shade, tip if scale == 1 else ""), 0, 0)
    stamp(picture, *around(rimmed(ball(9, 9, "W8yzc")), WING_SIZE / 2, WING_SIZE / 2))
    return picture


def _eye(pose: Pose, beat: int) -> Picture:
    picture = compose(16, 16, (ball(16, 16, "8yyzc"), 0, 0))
    oval(picture, 8, 8, 6.2, 6.2, "#")
    oval(picture, 8, 8, 5.2, 5.2, pose.light[0])
    oval(picture, 8, 8.4, 4.1, 4.1, pose.light[1])
    if pose.is_open:  # Dazed: the pupil rolls round.
        oval(picture, 8 + 2 * math.cos(beat * math.pi / 2), 8 + 2 * math.sin(beat * math.pi / 2), 1.6, 1.6, "#")
    else:
        oval(picture, 9, 8.5, 2, 2.6, pose.light[2] if pose.light in (RED, BLAZING) else "#")
        dot(picture, 6, 7, pose.light[2])
    if pose.lids:
        edge = round(3 + 7 * pose.lids)
        lid = blank(16, 16 if pose.lids == 1 else edge)
        oval(lid, 8, 8, 5.2, 5.2, "l")
        stamp(picture, lid, 0, 0)
        line(picture, [(3, edge), (12, edge)], "#")
    return picture


def _head(bird: Bird, pose: Pose, beat: int) -> Picture:
    picture = compose(44, 34, (rimmed(ball(38, 24, "Wmmllk2")), 2, 7))
    for x in (6, 22):
        stamp(picture, _eye(pose, beat + x // 11), x, 13)
    stamp(picture, bird.brows, 0, -2 * pose.is_open)
    stamp(picture, bird.open_beak if pose.screech else bird.beak, bird.beak_x, 21)
    return picture


def _gear(radius: float, turn: float, ramp: str) -> Picture:
    size = math.ceil(2 * radius)
    picture = blank(size, size)
    for x in range(size):
        for y in range(size):
            dx, dy = x + 0.5 - size / 2, y + 0.5 - size / 2
            distance, is_tooth = math.hypot(dx, dy), math.cos(8 * math.atan2(dy, dx) - turn * math.tau) > -0.1
            if distance < radius - (0 if is_tooth else 2.2):
                dot(picture, x, y, ramp[2 if distance < radius * 0.36 else 1 if dx + dy < radius * 0.3 else 0])
    return picture


def _hatch(pose: Pose, beat: int) -> Picture:
    """Two doors in its chest, with the works behind them."""
    picture = blank(44, 26)
    door = rimmed(ball(20, 20, "W8yyzc"))
    if pose.is_open:
        oval(picture, 22, 13, 12, 12, "#")
        oval(picture, 22, 13, 11, 11, "st"[beat % 2])
        stamp(picture, *around(rimmed(_gear(9, beat / 4, "uWy")), 22, 13))
        stamp(picture, rimmed(ball(6, 20, "8yzc")), 4, 2)
        stamp(picture, rimmed(ball(6, 20, "yzcb")), 32, 2)
        return picture
    stamp(picture, *around(door, 22, 13))
    gap = 2 if pose.light == BLUE else 1
    polygon(picture, [(21 - gap, 3), (22 + gap, 3), (22 + gap, 22), (21 - gap, 22)], "#")
    polygon(picture, [(22 - gap, 4), (21 + gap, 4), (21 + gap, 21), (22 - gap, 21)], pose.light[1])
    oval(picture, 22, 13, 3.6 + gap, 3.6 + gap, "#")
    stamp(picture, *around(ball(4 + 2 * gap, 4 + 2 * gap, pose.light[::-1][beat % 2:]), 22, 13))
    for x, y in ((16, 8), (27, 8), (16, 17), (27, 17)):
        dot(picture, x, y, "c")
    return picture


def _cuirass() -> Picture:
    egg = ball(38, 34, "mmllkk2")
    scales = blank(38, 34)
    for row in range(8):
        for left in range(-3 * (row % 2), 38, 6):
            y = 2 + 4 * row
            line(scales, [(left, y), (left + 2, y + 2), (left + 4, y + 2), (left + 6, y)], "2")
    return rimmed(Image.composite(compose(38, 34, (egg, 0, 0), (scales, 0, 0)), egg, egg))


def _figure(bird: Bird, pose: Pose, beat: int) -> Picture:
    y, (head_x, head_y) = HEIGHT + pose.sink, pose.head
    return compose(
        WIDTH, HEIGHT,
        around(_wing(bird, pose.wings[0], pose), MIDDLE - 17, y - 28),
        around(ImageOps.mirror(_wing(bird, pose.wings[1], pose)), MIDDLE + 17, y - 28),
        (TALON, MIDDLE - 14, HEIGHT - 8), (ImageOps.mirror(TALON), MIDDLE + 6, HEIGHT - 8),
        around(_cuirass(), MIDDLE, y - 21),
        around(bird.crests[0 if pose.light == OUT else beat % len(bird.crests)],
               MIDDLE + head_x, y - 53 + head_y),
        around(_head(bird, pose, beat), MIDDLE + head_x, y - 42 + head_y),
        around(_hatch(pose, beat), MIDDLE, y - 16))


def _moving(bird: Bird, *poses: Pose) -> list[Picture]:
    return [_figure(bird, pose, beat) for beat, pose in enumerate(poses)]


def _flapping(bird: Bird, pose: Pose, *angles: float) -> list[Picture]:
    return _moving(bird, *(replace(pose, wings=(angle, angle), spread=min(16, angle / 7.5)) for angle in angles))


def _panting(frames: list[Picture]) -> list[Picture]:
    """Steam leaks from its neck, and sights close in on it."""
    for beat, frame in enumerate(frames):
        for side in (-1, 1):
            for age in (beat % 4, (beat + 2) % 4):
                puff = (3, 5, 7, 4)[age]
                stamp(frame, *around(ball(puff, puff, "WWm"), MIDDLE + side * (22 + 2 * age), HEIGHT - 44 - 6 * age))
            x = MIDDLE + side * (36 - beat % 4 * 2)
            arrow = inked("W uW uuW uuuW uut ut t")
            stamp(frame, *around(arrow if side < 0 else ImageOps.mirror(arrow), x, HEIGHT - 20))
    return frames


def _streaked(frames: list[Picture], is_upright: bool) -> list[Picture]:
    streaked = []
    for beat, frame in enumerate(frames):
        lines = blank(WIDTH, HEIGHT)
        for lane in range(5):
            start, across = (beat * 5 + lane * 7) % 12, lane * 9
            line(lines, [(42 + across, start), (42 + across, start + 14)] if is_upright
                 else [(start + 4, 42 + across), (start + 26, 42 + across)], "Wr"[lane % 2])
        streaked.append(compose(WIDTH, HEIGHT, (lines, 0, 0), (frame, 0, 0)))
    return streaked


def _dazed(bird: Bird, pose: Pose) -> list[Picture]:
    frames = _moving(bird, *(replace(pose, head=(sway, pose.head[1])) for sway in (-1, 0, 1, 0)))
    for beat, frame in enumerate(frames):
        for star in range(3):
            angle = (star + beat / 4) * math.tau / 3
            stamp(frame, *around(glint(2), MIDDLE + 18 * math.cos(angle), HEIGHT - 58 + 4 * math.sin(angle)))
    return frames


def _waking(bird: Bird, asleep: Pose) -> list[Picture]:
    """It stirs, blinks, looks each way, and unfolds."""
    awake = replace(asleep, light=AMBER, lids=0, head=(0, 0))
    return _moving(
        bird, asleep, *(replace(asleep, light=AMBER, head=(shake, 2)) for shake in (-1, 1, -1)),
        replace(awake, lids=0.6), replace(awake, lids=1), awake, *[replace(awake, head=(-3, 0))] * 2,
        *[replace(awake, head=(3, 0))] * 2, *[replace(awake, light=RED, head=(0, 2), sink=2)] * 2,
        *(Pose((angle, angle), angle / 9, 34, (0, 2), 1, RED) for angle in (50, 80, 115)))


def _wreck(bird: Bird) -> Picture:
    """The empty suit, split in two."""
    shell = _cuirass().crop((0, 14, 40, 36))
    slumped = Pose((84, 84), 7, 36, sink=18, light=OUT, lids=1)
    wing = _wing(bird, 84, slumped)
    return compose(WIDTH, HEIGHT, around(wing, MIDDLE - 14, HEIGHT - 10),
                   around(ImageOps.mirror(wing), MIDDLE + 14, HEIGHT - 10),
                   around(shell.crop((0, 6, 40, 22)), MIDDLE, HEIGHT - 6),
                   around(_head(bird, slumped, 0).rotate(90, expand=True), MIDDLE - 40, HEIGHT - 18))


def _scrap() -> list[Clip]:
    """What flies off it. These are drawn about their centres."""
    parts = {"plate": "Wmmml mmllk .llk", "nut": ".8y. 8y#z yyzz .zz.", "quill": ".8yyyz. 8yyzzzc"}
    return [Clip(name, [compose(WIDTH, HEIGHT, around(inked(rows).rotate(-90 * turn, expand=True), MIDDLE, HEIGHT / 2))
                        for turn in range(4)], 70) for name, rows in parts.items()]


def clips(bird: Bird = OWL) -> list[Clip]:
    asleep = Pose((22, 22), 6, 30, (0, 3), 1, OUT, 1)
    tired = Pose(head=(0, 3), light=BLUE, lids=0.5, screech=True, reach=33)
    broken = Pose((150, 70), light=BLUE, screech=True, is_open=True)
    breaking = _moving(bird, *(replace(broken, wings=wings, head=(shake, 0), light=BLAZING)
                               for wings, shake
                               in (((150, 80), -2), ((120, 130), 1), ((70, 155), 2), ((130, 110), -1))))
    poses = [
        Clip("fly", _flapping(bird, Pose(), 150, 125, 85, 55, 48, 70, 105, 138), 70),
        Clip("sleep", _moving(bird, asleep, replace(asleep, head=(0, 4))), 900),
        Clip("wake", _waking(bird, asleep), 150, once=True),
        Clip("roar", _flapping(bird, Pose(reach=42, head=(0, -2), light=BLAZING, screech=True),
                               138, 132, 140, 134), 60),
        Clip("aim", _moving(bird, *(Pose((angle, angle), 11, 42, (0, 3), 0, light)
                                    for angle, light in ((164, RED), (160, RED), (164, BLAZING), (160, BLAZING)))), 70),
        Clip("fire", _flapping(bird, Pose(light=BLAZING, screech=True, head=(1, 0)), 62, 50, 80, 112), 70),
        Clip("dive", _streaked(_moving(bird, *[Pose((178, 178), 5, 42, (0, 3), 0, BLAZING)] * 2), True), 50),
        Clip("swoop", _streaked(_moving(bird, *(Pose((angle, 215), 7, 40, (5, 5), 0, BLAZING, screech=True)
                                                for angle in (122, 116))), False), 60),
        Clip("rest", _panting(_flapping(bird, tired, 84, 62, 46, 66)), 130),
        Clip("stuck", _panting(_moving(bird, *(replace(tired, wings=(58, 58), spread=8, sink=sink)
                                               for sink in (2, 3, 3, 2)))), 130),
        Clip("open", _dazed(bird, Pose((76, 70), 8, 38, (0, 0), 3, BLUE, screech=True, is_open=True)), 100),
        Clip("fall", _moving(bird, replace(broken, wings=(165, 140)), replace(broken, wings=(140, 165))), 80),
        Clip("break", [flashed(breaking[0]), *breaking, *breaking], 70),
        Clip("wreck", [_wreck(bird)]),
    ]
    glow = (MIDDLE, HEIGHT - 26, 64)
    lit = [clip if clip.name == "sleep" else replace(clip, glows=[glow] * len(clip.frames), light="#38ffe8d0")
           for clip in poses]
    return [replace(clip, frames=[toned(frame, bird.tones) for frame in clip.frames]) for clip in lit + _scrap()]


def _wheel(turn: float, ramp: str, is_spinning: bool) -> Picture:
    """A smooth roller, so that nobody takes it for a saw. It is sunk in the floor, which is the middle row."""
    picture = blank(16, 32)
    for radius, colour in ((8, "#"), (7, ramp[1]), (5, "#"), (4.2, ramp[0])):
        oval(picture, 8, 21, radius, radius, colour)
    for spoke in range(3):
        angle = (spoke + turn) * math.tau / 3
        oval(picture, 8 + 5.4 * math.cos(angle), 21 + 5.4 * math.sin(angle), 1.6, 1.6, ramp[2])
    oval(picture, 8, 21, 1.6, 1.6, ramp[2])
    if is_spinning:
        start = round(turn * 8)
        line(picture, [(start, 11), (start + 6, 11)], "u")
        line(picture, [(11 - start, 8), (14 - start, 8)], "t")
    return picture


def _part(name: str, parts: list[Picture], frame_ms: int = 70) -> Clip:
    return Clip(name, [compose(32, 32, around(part, 16, 16)) for part in parts], frame_ms)


def warning_clips() -> list[Clip]:
    warning = inked("....r ...rrr ...rWr ..rrWrr ..rrWrr .rrrWrrr .rrrrrrr rrrrWrrrr qqqqqqqqq")
    return [_part("warning", [warning]), _part("ember", [glint(3, "r"), glint(2, "r")], 60)]


def flywheel_clips() -> list[Clip]:
    return [_part("idle", [_wheel(0, "fgh", False)]),
            _part("spinning", [_wheel(beat / 4, "suW", True) for beat in range(4)], 35)]
