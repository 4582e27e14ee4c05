"""What a level is made from. Places are in tiles from the top left.

A row given for something that stands on the ground is the row of the ground under it.
"""

from dataclasses import dataclass, field

from pixels import Point
from tiled import Value

Rectangle = tuple[int, int, int, int]  # Column, row, width, height.
Strip = tuple[int, int, int]  # Column, row, length.


@dataclass
class Thing:
    """An entity: a point at its feet, or with a width a box that hangs from its row."""

    kind: str
    column: float
    row: float
    properties: dict[str, Value] = field(default_factory=dict)
    name: str = ""
    width: int = 0
    travel: int = 0  # How many columns a lift goes east.
    opener: str = ""  # The name of an earlier thing.


def each(kind: str, *places: tuple[float, float]) -> list[Thing]:
    return [Thing(kind, column, row) for column, row in places]


def sign(column: int, row: int, text: str) -> Thing:
    return Thing("sign", column, row, {"text": text})


@dataclass
class Plan:
    width: int
    height: int
    # From west to east, as (first column, surface row, shape). A stretch lasts until the next
    # one starts. A slope starts at its row and rises or falls from there.
    ground: list[tuple[int, int, str]]
    earth: list[Rectangle]
    back_walls: list[Rectangle]
    planks: list[Strip]
    thorns: list[Strip]
    things: list[Thing]
    # By their bottom left corners. Grass and flowers are scattered over what is left.
    scenery: dict[str, list[Point]]
    front: dict[str, list[Point]]
