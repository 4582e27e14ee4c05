"""The machines and fittings that the ruin's levels are put together from."""

import math
from collections import defaultdict

from pixels import Point
from plan import Mark, Place, Thing

Scenery = dict[str, list[Point]]

LIFT_WIDTH = 3
# From the top of a cell to the feet of a saw whose axle is in the middle of that cell.
SAW_DROP = 1.125
MARKS: dict[str, Mark] = {
    "P": Thing("player"), "C": Thing("checkpoint"), "G": Thing("gem", 0, -0.25),
    "H": Thing("heart", 0, -0.25), "K": Thing("key", 0, -0.25), "T": Thing("turret"),
    "S": Thing("spring", properties={"height": 128.0}), "B": Thing("flyer"),
    "W": Thing("walker", properties={"range": 40.0}), "c": Thing("crumble", width=2),
}


def lift(column: int, row: int, to: Place, phase: float = 0) -> Thing:
    """A lift that shuttles, and is back in four seconds however far it goes."""
    speed = round(math.hypot(*to) * 16 / 1.7, 1)
    return Thing("platform", column, row, width=LIFT_WIDTH, track=[to], properties={
        "speed": speed, "wait": 0.3, "phase": float(phase), "ease": "sine_in_out", "one_way": True})


def lift_line(column: float, row: float, loop: list[Place], count: int,
              speed: float) -> list[Thing]:
    """Lifts that follow each other round a loop, so that the next is never far off."""
    return [Thing("platform", column, row, width=LIFT_WIDTH, track=loop, is_loop=True, properties={
        "speed": float(speed), "phase": round(index / count, 4), "one_way": True})
            for index in range(count)]


def circle(radius: float) -> list[Place]:
    """A loop that goes clockwise from its top."""
    angles = [step * math.tau / 16 for step in range(1, 16)]
    return [(radius * math.sin(angle), radius * (1 - math.cos(angle))) for angle in angles]


def wheel(column: float, row: float, radius: float, count: int) -> list[Thing]:
    """Lifts that go clockwise round a point."""
    return lift_line(column - LIFT_WIDTH / 2, row - radius, circle(radius), count, 42)


def saw(column: int, row: float, to: Place | None = None, speed: float = 60,
        phase: float = 0) -> Thing:
    if to is None:
        return Thing("saw", column, row + SAW_DROP)
    return Thing("saw", column, row + SAW_DROP, track=[to],
                 properties={"speed": float(speed), "phase": float(phase), "ease": "sine_in_out"})


def swing(column: float, row: float, ceiling: int, sway: float) -> Thing:
    """A swing centred on a column's left edge, hung from the top of the row `ceiling`."""
    return Thing("swing", column - 0.5, row, {"length": (row - ceiling) * 16.0 - 6,
                                              "sway": float(sway), "mass": 12.0})


def weapon(shot: str, column: float, row: float) -> Thing:
    return Thing("weapon", column, row - 0.25, {"shot": shot})


def _rail(thing: Thing) -> list[tuple[str, Point]]:
    x = math.floor(thing.column + thing.width / 2)
    foot = math.floor(thing.row - (SAW_DROP if thing.kind == "saw" else 0)) + 1
    corners = [(x + round(dx), foot + round(dy)) for dx, dy in [(0, 0), *thing.track]]
    legs = list(zip(corners, corners[1:] + corners[:thing.is_loop]))
    if any(x0 != x1 and y0 != y1 for (x0, y0), (x1, y1) in legs):
        return []
    return [("rail_stop", corner) for corner in corners] + [
        ("rail_level" if y0 == y1 else "rail_upright", (x, y))
        for (x0, y0), (x1, y1) in legs
        for x in range(min(x0, x1), max(x0, x1) + 1)
        for y in range(min(y0, y1), max(y0, y1) + 1) if (x, y) not in corners]


def rails(things: list[Thing]) -> Scenery:
    """Rails along every track that is all level and upright."""
    scenery: Scenery = defaultdict(list)
    for name, place in sorted({part for thing in things if thing.track for part in _rail(thing)}):
        scenery[name].append(place)
    return scenery


def stack(column: int, top: int, foot: int) -> list[Point]:
    """The places of a chain or a truss that fills the rows from `top` to just above `foot`."""
    return [(column, row + 1) for row in range(top, foot)]


def piers(*rooms: tuple[int, int, list[int]]) -> Scenery:
    """Pillars on the back wall, as (top row, the floor's row, columns) for each room."""
    scenery: Scenery = defaultdict(list)
    for top, floor, columns in rooms:
        for column in columns:
            scenery["pier_top"].append((column, top + 1))
            scenery["pier"] += stack(column, top + 1, floor - 1)
            scenery["pier_foot"].append((column, floor))
    return scenery


def pipes(*runs: tuple[int, int, int, int]) -> Scenery:
    """Pipes that rise, cross and come down, each as (left column, right column, top, foot)."""
    scenery: Scenery = defaultdict(list)
    for left, right, top, foot in runs:
        scenery["pipe_south_east"].append((left, top + 1))
        scenery["pipe_south_west"].append((right, top + 1))
        for x in range(left + 1, right):
            name = "pipe_level_collar" if (x - left) % 3 == 1 else "pipe_level"
            scenery[name].append((x, top + 1))
        for x, y in stack(left, top + 1, foot) + stack(right, top + 1, foot):
            name = "pipe_upright_collar" if (y - top) % 3 == 2 else "pipe_upright"
            scenery["pipe_valve" if (x, y) == (left, foot - 1) else name].append((x, y))
    return scenery
