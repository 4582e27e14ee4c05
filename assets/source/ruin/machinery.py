"""The wired and hanging machines of the ruin's levels. Places are in tiles, and lengths in pixels."""

import math
from dataclasses import replace

from pixels import TILE
from plan import Place, Thing, area, joint

BELTS = {"e": "belt_east", "w": "belt_west"}
WEIGHT = 24  # Across a pendulum's weight.
GREAT = 3.5  # Tiles across a great one.
BELL_WIDTH, BELL_HEIGHT = 24, 28


def gate(column: int, floor: int, opener: str) -> Thing:
    return Thing("door", column, floor, opener=opener)


def plate(name: str, column: float, floor: float, mass: float = 0.5, stays: bool = False) -> Thing:
    """A plate that covers two columns from this one."""
    return area("plate", column, floor - 0.25, 2, 0.25, name, mass=float(mass), stays=stays)


def treadle(name: str, column: float, floor: float, time: float = 0) -> Thing:
    return area("treadle", column, floor - 0.25, 2, 0.25, name, time=float(time))


def hint(text: str, until: str, column: int, row: int, width: int, height: int) -> Thing:
    return area("hint", column, row, width, height, links={"until": until} if until else {}, text=text, delay=4.0)


def hopper(column: float, row: float, interval: float) -> Thing:
    """Drops crates for ever, so they need a way out of the bottom of the map."""
    return Thing("spawner", column, row, {"spawns": "crate", "interval": interval, "at_once": 8})


def press(column: int, row: int, stroke: int, power: str, height: int = 1) -> Thing:
    """A hammer of two columns, which is `stroke` rows lower while its power is on."""
    return Thing("press", column, row, {"speed": 200.0, "returns": True, "ease": "quad_in"}, width=2,
                 height=height, track=[(0, stroke)], links={"power": power})


def wheel(column: float, row: float, radius: float, speed: float, power: str = "") -> Thing:
    """A wheel about a point. With no speed it is light, and its rider's weight turns it."""
    free = {} if speed else {"mass": 4.0, "drag": 1.6}
    return Thing("wheel", column - radius, row - radius, {"speed": float(speed), **free}, width=2 * radius,
                 height=2 * radius, is_round=True, links={"power": power} if power else {})


def _flap(name: str, hinge: float, floor: int, length: float, way: int, power: str) -> list[Thing]:
    """It is drawn half way down, so that a tilt of 45 degrees lets it be level or hang straight."""
    slant = length * math.sqrt(0.5) if way < 0 else 0
    return [Thing("plank", hinge - slant, floor + slant, {"mass": 12.0}, name, length, 6 / TILE, rotation=45 * way),
            joint("motor", name, (hinge, floor), speed=-480.0 * way, idle_speed=150.0 * way, tilt=45.0,
                  cushion=12.0, torque=3000.0, power=power)]


def flap_bridge(left: int, right: int, floor: int, power: str) -> list[Thing]:
    """Two flaps that swing up to span a gap while their power is on."""
    inset = 7 / TILE
    length = (right - left) / 2 - inset - 3 / TILE
    return [*_flap(f"{power} flap {left}", left + inset, floor, length, 1, power),
            *_flap(f"{power} flap {right}", right - inset, floor, length, -1, power)]


def weight(column: float, floor: float, length: float) -> Thing:
    """A pendulum that hangs just clear of the floor, on a column's left edge."""
    return Thing("pendulum", column - 0.5, floor - 3 / TILE, {"length": float(length), "drag": 0.6})


def bell(name: str, column: float, floor: float, length: float, rise: float, time: float = 0) -> Thing:
    """A bell that such a weight meets once it has risen so far: to the east, or if negative to the west."""
    angle = math.acos(1 - abs(rise) / length)
    beyond = min((WEIGHT + BELL_WIDTH) / 2 / math.cos(angle), (WEIGHT + BELL_HEIGHT) / 2 / math.sin(angle))
    across = math.copysign(length * math.sin(angle) + beyond * math.cos(angle), rise)
    up = 3 + WEIGHT / 2 + abs(rise) + beyond * math.sin(angle) - BELL_HEIGHT / 2
    return Thing("bell", column - 0.5 + across / TILE, floor - up / TILE, {"time": float(time)}, name)


def mace(column: float, row: float, length: float, sway: float) -> Thing:
    """A spiked pendulum that keeps going. At its lowest, it is just above this row."""
    return Thing("pendulum", column - 0.5, row - 1 / TILE,
                 {"length": float(length), "sway": float(sway), "driven": True, "damage": 1})


def great_weight(column: float, row: float, length: float, sway: float, damage: int = 0) -> Thing:
    """A pendulum that keeps going, and is large enough to ride unless it has spikes."""
    return area("pendulum", column - GREAT / 2, row - GREAT - 1 / TILE, GREAT, GREAT, mass=200.0,
                length=float(length), sway=float(sway), driven=True, damage=damage)


def _tether(name: str, rest: Place, length: float, sway: float, catch: str, knot: Place) -> Thing:
    """A rope from a pendulum that is drawn aside to a place on its catch, which holds until that goes."""
    angle = math.radians(sway)
    middle = (rest[0] + length * math.sin(angle) / TILE, rest[1] - length * (1 - math.cos(angle)) / TILE)
    return joint("rope", name, middle, knot, other=catch)


def hoisted_weight(column: float, floor: float, length: float, sway: float, catch: str, knot: Place) -> list[Thing]:
    hanging, name = weight(column, floor, length), f"{catch} weight"
    return [replace(hanging, name=name, properties=hanging.properties | {"sway": float(sway)}),
            _tether(name, (column, hanging.row - WEIGHT / 2 / TILE), length, sway, catch, knot)]


def wrecking_ball(column: float, row: float, length: float, sway: float, catch: str, knot: Place) -> list[Thing]:
    return [area("pendulum", column - GREAT / 2, row - GREAT, GREAT, GREAT, "wrecking ball", mass=900.0, drag=0.25,
                 length=float(length), sway=float(sway)),
            _tether("wrecking ball", (column, row - GREAT / 2), length, sway, catch, knot)]


def stone_wall(column: float, floor: float, columns: int, rows: int) -> list[Thing]:
    """The courses are a pixel short of a tile and a half, so that they fit loosely under a lintel."""
    width, height = 1.5, 23 / TILE
    return [area("stone", column + x * width, floor - (y + 1) * height, width, height)
            for x in range(columns) for y in range(rows)]
