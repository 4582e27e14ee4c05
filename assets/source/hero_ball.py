"""The armadillo curled up, and the puff that it leaves."""

import math

from hero_rig import FEET, HEIGHT, WIDTH
from pixels import Picture, Point, blank, compose, line, outlined, oval, paint

RADIUS = 6.0
CENTRE = (FEET[0], FEET[1] - 6)
PLATES = 5


def _polar(x: int, y: int, turn: float) -> tuple[float, float, int]:
    """A pixel's radius, how far round the ball it is from 0 to 1, and its shade. The light does not turn."""
    dx, dy = x + 0.5 - CENTRE[0], y + 0.5 - CENTRE[1]
    radius = math.hypot(dx, dy)
    return (radius, (math.atan2(dy, dx) - turn + radius * 0.12) / math.tau % 1,
            min(3, int(math.hypot(dx + 2.5, dy + 3) / 2.6 + 0.3)))


def _plate_colour(radius: float, way: float, shade: int) -> str:
    plate = way * PLATES
    if radius < 1.5 or plate % 1 * radius < 0.85:
        return "dccc"[shade]
    return ("uuut" if plate < 1 else "8yoo")[shade]


def _blur_colour(radius: float, way: float, shade: int) -> str:
    """The seams smear into rings, and the scarf into an arc. It is darker than a coin or the meadow's sky."""
    if radius > 4.3 and way < 0.45:
        return "uuut"[shade]
    if 2.2 < radius < 3.4 and 0.4 < way < 0.95:
        return "W8yy"[shade]
    return "c" if 2.2 < radius < 3.4 and 0.02 < way < 0.35 or radius < 1 else "yood"[shade]


def ball(turn: float, is_blurred: bool = False) -> Picture:
    def colour_at(x: int, y: int) -> str:
        radius, way, shade = _polar(x, y, turn)
        return "." if radius > RADIUS else (_blur_colour if is_blurred else _plate_colour)(radius, way, shade)
    return outlined(paint(WIDTH, HEIGHT, colour_at))


def streaked(picture: Picture, heading: Point, beat: int) -> Picture:
    """Add speed lines behind a ball."""
    streaks = blank(WIDTH, HEIGHT)
    dx, dy = heading
    for lane, side in enumerate((-6, -1, 5)):
        start = 8 if lane == 1 else 5
        end = start + 2 + (beat + lane) % 3 * 2
        line(streaks, [(CENTRE[0] - dx * at + abs(dy) * side, CENTRE[1] - dy * at + abs(dx) * side)
                       for at in (start, end)], "W" if lane == 1 else "8")
    return compose(WIDTH, HEIGHT, (streaks, 0, 0), (picture, 0, 0))


def puff(spread: float, size: float) -> Picture:
    picture = blank(WIDTH, HEIGHT)
    for index in range(7):
        angle = index * math.tau / 7 + 0.4
        x, y = CENTRE[0] + math.cos(angle) * spread * 1.15, CENTRE[1] - 3 + math.sin(angle) * spread * 0.9
        radius = size * (1 if index % 2 else 0.8)
        oval(picture, x, y, radius, radius, "7")
        oval(picture, x - 0.5, y - 0.7, radius * 0.8, radius * 0.8, "W")
    return picture
