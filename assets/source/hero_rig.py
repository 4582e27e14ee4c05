"""Draws the armadillo in a pose. Places are in pixels from between its feet, and positive is east or down."""

import math
from dataclasses import dataclass

from cel import moved, within
from hero_parts import COLLAR, EARS, GUNS, HEADS, Part
from pixels import Picture, Point, blank, compose, dot, line, outlined, oval, paint, silhouette, stamp
from shapes import around, glint
from sheet import Circle

WIDTH, HEIGHT = 40, 32
FEET = (WIDTH // 2, HEIGHT - 1)  # The last row is for the outline.
PLATE_PITCH = 3.2

Spot = tuple[float, float]

# For each aim: the grip's place from the neck, and the muzzle's from the grip.
GUN_PLACES: dict[str, tuple[Point, Point]] = {
    "east": ((4, 3), (9, 0)), "north_east": ((6, 1), (6, -7)), "north": ((7, -6), (1, -8)),
    "south_east": ((4, 3), (6, 7)), "south": ((3, 3), (1, 7)),
}


@dataclass(frozen=True)
class Pose:
    body: Spot = (-1.5, -7.5)  # Its centre.
    lean: float = 0  # Degrees forward.
    stretch: float = 1  # Along the spine. The width changes the other way.
    neck: Point = (1, -9)
    head: str = "east"
    ears: str = "up"
    feet: tuple[Point, Point] = ((-3, -1), (1, -1))  # The near heel and the far one.
    hands: tuple[Point, Point] = ((2, -5), (3, -6))
    tail: tuple[Point, Point] = ((-10, -1), (-12, -4))  # Its middle and its tip.
    gun: str = ""  # The aim, if it is out.
    flash: int = 0  # The reach of the muzzle flash.


def _pixel(place: Spot) -> Point:
    return math.floor(place[0]) + FEET[0], math.floor(place[1]) + FEET[1]


def _on_body(pose: Pose, forward: float, down: float) -> Spot:
    cos, sin = math.cos(math.radians(pose.lean)), math.sin(math.radians(pose.lean))
    forward, down = forward / pose.stretch, down * pose.stretch
    return pose.body[0] + forward * cos - down * sin, pose.body[1] + forward * sin + down * cos


def _body_colour(pose: Pose, x: int, y: int) -> str:
    """A banded shell, lit from the top left, with the belly showing in front of its rim."""
    dx, dy = x + 0.5 - FEET[0] - pose.body[0], y + 0.5 - FEET[1] - pose.body[1]
    cos, sin = math.cos(math.radians(pose.lean)), math.sin(math.radians(pose.lean))
    forward, down = (dx * cos + dy * sin) * pose.stretch, (dy * cos - dx * sin) / pose.stretch
    rim = 1.5 - down * 0.25
    if math.hypot((forward + 0.6) / 6.3, (down + 1) / 6.4) <= 1 and forward < rim:
        shade = sum(math.hypot(dx + 3.5, dy + 4.5) > reach for reach in (1.8, 4.8, 8.4))
        # The seams fan out from a point in front of the belly, as they would round a ball.
        along = math.atan2(down + 1, 8 - forward) * 11
        is_seam = abs(along) < 5.5 and (along + 2.1) % PLATE_PITCH < 1.05
        return "c" if forward > rim - 1 else ("dccb" if is_seam else "8yod")[shade]
    if math.hypot((forward - 1) / 3.9, (down - 0.8) / 4.6) <= 1:
        return "7" if forward < rim + 1 or down > 4 else "8"
    return "."


def _tail(picture: Picture, pose: Pose) -> None:
    """It tapers along a curve from the rump, in rings."""
    root, (middle, tip) = _on_body(pose, -2.5, 4), pose.tail
    steps = 16
    for step in range(steps + 1):
        t = step / steps
        x, y = (a * (1 - t) ** 2 + (b + 0.5) * 2 * t * (1 - t) + (c + 0.5) * t * t + origin
                for a, b, c, origin in zip(root, middle, tip, FEET))
        colour, radius = "de"[int(t * 5) % 2], 1.3 - t * 0.9
        oval(picture, x, y, radius, radius, colour)
        dot(picture, math.floor(x), math.floor(y), colour)


def _limb(picture: Picture, start: Spot, end: Point, colour: str) -> None:
    (ax, ay), (bx, by) = _pixel(start), _pixel(end)
    is_steep = abs(by - ay) >= abs(bx - ax)
    for dx, dy in ((0, 0), (1, 0) if is_steep else (0, -1)):
        line(picture, [(ax + dx, ay + dy), (bx + dx, by + dy)], colour)


def _leg(picture: Picture, hip: Spot, heel: Point, colours: str) -> None:
    """The toes lie along the ground, turn up on a leg that reaches forward, and point on one that trails."""
    _limb(picture, hip, heel, colours[0])
    reach = heel[0] - hip[0]
    toe = (2, -2) if reach > 3.5 else (-1, 1) if reach < -2.5 and heel[1] < -1 else (2, 0)
    line(picture, [_pixel(heel), _pixel((heel[0] + toe[0], heel[1] + toe[1]))], colours[1])


def _arm(picture: Picture, shoulder: Spot, hand: Point, colours: str) -> None:
    _limb(picture, shoulder, hand, colours[0])
    x, y = _pixel(hand)
    line(picture, [(x, y), (x + 1, y), (x + 1, y - 1), (x, y - 1)], colours[1])


def _attach(picture: Picture, part: Part, place: Spot) -> None:
    x, y = _pixel(place)
    stamp(picture, part.picture, x - part.joint[0], y - part.joint[1])


def _head(pose: Pose) -> Picture:
    head, picture = HEADS[pose.head], blank(WIDTH, HEIGHT)
    _attach(picture, COLLAR, pose.neck)
    _attach(picture, head, pose.neck)
    _attach(picture, EARS[pose.ears], (pose.neck[0] - head.joint[0] + head.crown[0],
                                       pose.neck[1] - head.joint[1] + head.crown[1]))
    return picture


def _gun(pose: Pose) -> Picture:
    """It has an outline of its own, to stand out from the body."""
    (dx, dy), (mx, my) = GUN_PLACES[pose.gun]
    grip = pose.neck[0] + dx, pose.neck[1] + dy
    picture = blank(WIDTH, HEIGHT)
    _attach(picture, GUNS[pose.gun], grip)
    picture = outlined(picture)
    _arm(picture, (pose.neck[0] + 1, pose.neck[1] + 3), (grip[0] - 1, grip[1] + 1), "78")
    if pose.flash:
        x, y = _pixel((grip[0] + mx, grip[1] + my))
        stamp(picture, *around(glint(pose.flash), x + 0.5, y + 0.5))
    return picture


def figure(pose: Pose) -> Picture:
    picture = blank(WIDTH, HEIGHT)
    shoulder = pose.neck[0], pose.neck[1] + 3
    _tail(picture, pose)
    if not pose.gun:
        _arm(picture, shoulder, pose.hands[1], "67")
    _leg(picture, _on_body(pose, 2.5, 3.5), pose.feet[1], "66")
    stamp(picture, paint(WIDTH, HEIGHT, lambda x, y: _body_colour(pose, x, y)), 0, 0)
    _leg(picture, _on_body(pose, 0.5, 4.5), pose.feet[0], "78")
    if not pose.gun:
        _arm(picture, shoulder, pose.hands[0], "7W")
    head = _head(pose)
    stamp(picture, within(moved(silhouette(head, "b"), -1, 0), picture), 0, 0)  # Its shadow on the shell.
    stamp(picture, head, 0, 0)
    return compose(WIDTH, HEIGHT, (outlined(picture), 0, 0), *([(_gun(pose), 0, 0)] if pose.gun else []))


def knot(pose: Pose) -> Circle:
    """Where in the frame the scarf's loose end is tied."""
    return *_pixel((pose.neck[0] - 3, pose.neck[1] + (pose.lean < 30))), 1
