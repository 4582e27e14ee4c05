"""The shapes of ground tiles, for any look to shade."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

from pixels import TILE, Point

# Clockwise from north, the order of a Tiled wang id.
AROUND: list[Point] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
Neighbours = tuple[bool, ...]
ENCLOSED: Neighbours = (True,) * 8

# A slope is the height of its surface, down from the top, at a tile's left and right edges.
SLOPES: dict[str, Point] = {
    "steep_up": (16, 0), "steep_down": (0, 16),
    "gentle_up_low": (16, 8), "gentle_up_high": (8, 0),
    "gentle_down_high": (0, 8), "gentle_down_low": (8, 16),
}
SIDE_NOTCHES = "0001100000011100"


@dataclass(frozen=True)
class Shape:
    """The ground in and around a tile, as measures of a point in the tile's own pixels."""

    depth: Callable[[float, float], float]  # Pixels below the turf. Negative in the air.
    inset: Callable[[float, float], float]  # Pixels in from a bare edge. Negative in the air.
    rim: Callable[[float, float], float]  # 0 at any surface, 1 where the light soil ends.


def tidy(neighbours: Neighbours) -> Neighbours:
    """Drop the corners that cannot be seen, which leaves 47 cases of the 256."""
    return tuple(filled and (index % 2 == 0 or neighbours[index - 1] and
                             neighbours[(index + 1) % 8])
                 for index, filled in enumerate(neighbours))


def all_neighbours() -> list[Neighbours]:
    return sorted({tidy(case) for case in product((False, True), repeat=8)})


def _gap(at: float, cell: int) -> float:
    return max(cell * TILE - at, at - (cell + 1) * TILE, 0)


def _inset(neighbours: Neighbours, x: float, y: float) -> float:
    north, _, east, _, south, _, west, _ = neighbours
    across = min(99 if west else x, 99 if east else TILE - x)
    below = 99 if south else TILE - y
    corner = across + min(below - 3, 99 if north else y - 2)
    notch = int(SIDE_NOTCHES[int(y) % TILE]) if north or y > 8 else 0
    return min(across - notch, below - int(SIDE_NOTCHES[int(x) % TILE]), corner)


def block_depth(neighbours: Neighbours, x: float, y: float) -> float:
    north, north_east, east, _, _, _, west, north_west = neighbours
    if not north:
        return y
    # At the foot of a wall the turf tucks under it rather than stopping dead.
    tuck = min(x if west and not north_west else 99, TILE - x if east and not north_east else 99)
    return y + tuck * 1.5


def block_shape(neighbours: Neighbours) -> Shape:
    air = [(dx, dy) for (dx, dy), filled in zip(AROUND, neighbours) if not filled]
    # A corner beside an open side is unknown, and the side already accounts for it.
    air = [(dx, dy) for dx, dy in air if not (dx and dy and ((dx, 0) in air or (0, dy) in air))]

    def rim(x: float, y: float) -> float:
        return min((math.hypot(_gap(x, dx) / 7 if dx else 0,
                               _gap(y, dy) / (12 if dy < 0 else 5) if dy else 0)
                    for dx, dy in air), default=9)

    return Shape(lambda x, y: block_depth(neighbours, x, y),
                 lambda x, y: _inset(neighbours, x, y), rim)


def slope_shape(left: int, right: int) -> Shape:
    def depth(x: float, y: float) -> float:
        return y - (left + (right - left) * x / TILE)

    return Shape(depth, lambda x, y: 99, lambda x, y: depth(x, y) / 12)


def roof_shape(is_thick_in_west: bool, drop: int = 0) -> Shape:
    """A ceiling at 45 degrees. The tile above it has a `drop` of one tile."""
    def inset(x: float, y: float) -> float:
        along = x if is_thick_in_west else TILE - x
        # Two scallops to a tile, in step with those of its neighbours.
        bite = 3.4 * (1 - abs(math.sin((along - y + drop) * math.pi / TILE))) ** 1.5
        return (TILE + drop - along - y - bite + 0.6) * 0.75

    return Shape(lambda x, y: 99, inset, lambda x, y: inset(x, y) / 7)


def deep_share(corners: Neighbours, x: float, y: float) -> float:
    north_east, south_east, south_west, north_west = corners
    u, v = x / TILE, y / TILE
    return ((north_west * (1 - u) + north_east * u) * (1 - v) +
            (south_west * (1 - u) + south_east * u) * v)
