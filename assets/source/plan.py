r"""What a level is made from. Places are in tiles from the top left.

A level is sketched as rows of letters:

    .    air                      #    earth
    :    back wall                %    false earth, which hides what is in it and does not collide
    / \  45 degree slopes         << >>  22 degree slopes, up and down, in pairs
    F 7  45 degree ceilings, thick in the west and in the east
    =    one-way plank            ^ v { }  hazards, by the way that they point
    o    a coin                   _    a lintel, under which only a ball fits
    J L  quarter pipes of 3 by 3 tiles, written in the corner that they fill: the bottom right or left
    ) (  the same under a ceiling: the top right or left

Slopes need earth under them, and a quarter pipe a wall that goes on above it. Any other letter is one of the plan's marks or the look's letters.
Planks, hazards and marks take the air, back wall or false earth that is around them.
"""

from dataclasses import dataclass, field, replace

from pixels import Point
from tiled import Value

Place = tuple[float, float]


@dataclass
class Thing:
    """An object: a point at its feet, or with a width a box that hangs from its row.

    A point is in the middle of its column and at the top of its row, so the row of something that
    stands is that of the ground under it.
    """

    kind: str
    column: float = 0
    row: float = 0
    properties: dict[str, Value] = field(default_factory=dict)
    name: str = ""
    width: float = 0
    height: float = 0.5
    track: list[Place] = field(default_factory=list)  # Where it goes next, from its own place.
    is_loop: bool = False  # Whether it goes round its track, or to and fro.
    opener: str = ""  # The name of another thing.
    rotation: float = 0
    links: dict[str, str] = field(default_factory=dict)  # Properties that name other things.
    # In place of a point or a box: a line of two points or a polygon, from its own place.
    points: list[Place] = field(default_factory=list)
    is_round: bool = False

    def moved(self, columns: float, rows: float) -> "Thing":
        return replace(self, column=self.column + columns, row=self.row + rows)


def each(kind: str, *places: Place) -> list[Thing]:
    return [Thing(kind, column, row) for column, row in places]


def sign(column: float, row: float, text: str) -> Thing:
    return Thing("sign", column, row, {"text": text})


def area(kind: str, column: float, row: float, width: float, height: float, name: str = "",
         links: dict[str, str] | None = None, **properties: Value) -> Thing:
    return Thing(kind, column, row, properties, name, width, height, links=links or {})


def joint(kind: str, body: str, *places: Place, other: str = "", name: str = "",
          **properties: Value) -> Thing:
    """A joint at one exact place, or along a line from its place on `body`."""
    (column, row), links = places[0], {"body": body} | ({"other": other} if other else {})
    if "power" in properties:
        links["power"] = str(properties.pop("power"))
    points = [(x - column, y - row) for x, y in places] if len(places) > 1 else []
    return Thing("joint", column - 0.5, row, {"kind": kind} | properties, name, links=links, points=points)


def zone(column: float, row: float, width: float, height: float) -> Thing:
    return Thing("zone", column, row, width=width, height=height)


def waypoints(*places: Place) -> list[Thing]:
    return [Thing("waypoint", column, row, {"order": order})
            for order, (column, row) in enumerate(places, 1)]


def sketch(*panels: str) -> list[str]:
    """Join panels from west to east. Each is a block of rows split by white space."""
    blocks = [panel.split() for panel in panels]
    for number, rows in enumerate(blocks, 1):
        if len(rows) != len(blocks[0]):
            raise ValueError(f"panel {number} has {len(rows)} rows, not {len(blocks[0])}")
        for y, row in enumerate(rows):
            if len(row) != len(rows[0]):
                raise ValueError(f"panel {number}, row {y}: {len(row)} letters, not {len(rows[0])}")
    return ["".join(parts) for parts in zip(*blocks)]


# What a letter stands for: things, or the name of scenery with its bottom left corner there.
# A point stands on the floor of the letter's cell, and a box starts at the cell's top left. The
# thing's own column and row move it from there.
Mark = Thing | list[Thing] | str


@dataclass
class Extra:
    """What a dungeon's room or kit has only in one variant, or from some danger on. It gets its own layers."""

    # Letters of the sketch that are written over it, eastwards from a column and a row. They can only add.
    letters: list[tuple[int, int, str]] = field(default_factory=list)
    things: list[Thing] = field(default_factory=list)
    variant: int = 0
    danger: int = 0
    replaces: str = ""  # In a kit: the class for which its things stand in.

    @property
    def properties(self) -> dict[str, Value]:
        named: dict[str, Value] = {"variant": self.variant, "danger": self.danger, "replaces": self.replaces}
        return {name: value for name, value in named.items() if value}

    def written_on(self, rows: list[str]) -> list[str]:
        rows = list(rows)
        for column, row, text in self.letters:
            rows[row] = rows[row][:column] + text + rows[row][column + len(text):]
        return rows


@dataclass
class Plan:
    rows: list[str]
    things: list[Thing] = field(default_factory=list)
    properties: dict[str, Value] = field(default_factory=dict)
    # By their bottom left corners: behind the entities, and in front of them.
    scenery: dict[str, list[Point]] = field(default_factory=dict)
    front: dict[str, list[Point]] = field(default_factory=dict)
    marks: dict[str, Mark] = field(default_factory=dict)
    # Without a layer of its own, the back wall sends the scenery on it to the front.
    has_wall_layer: bool = True
    backdrops: list[str] | None = None  # The names of those to show, if not all of the look's.
    # Pictures that take the place of the back wall, as far as there is any.
    wall_patches: dict[str, list[Point]] = field(default_factory=dict)
    openings: set[Point] = field(default_factory=set)  # Holes in the back wall, as under an arch.
    # Tiles of tiles/kit.tsx by their letters, such as {"w": "water"}. They get a layer of their own.
    surfaces: dict[str, str] = field(default_factory=dict)
    undressed: set[Point] = field(default_factory=set)  # Cells that get no scatter.
    thorns: str = "thorns"  # The name of the hazards' tiles.
    # Tiles that take their place, one after another, on a floor that is all hazard from wall to wall.
    pits: list[str] = field(default_factory=list)
    extras: list[Extra] = field(default_factory=list)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def cells(self, letters: str) -> list[Point]:
        """Where any of the letters is, from west to east."""
        return [(x, y) for x in range(self.width) for y in range(self.height)
                if self.rows[y][x] in letters]

    def all_things(self) -> list[Thing]:
        things = list(self.things)
        for letter, mark in ({"o": Thing("coin", 0, -0.25)} | self.marks).items():
            if not isinstance(mark, str):
                things += [thing.moved(x, y if thing.width else y + 1)
                           for x, y in self.cells(letter)
                           for thing in (mark if isinstance(mark, list) else [mark])]
        return things

    def things_of(self, extra: Extra) -> list[Thing]:
        blank = ["." * self.width] * self.height
        return replace(self, rows=extra.written_on(blank), things=extra.things).all_things()

    def all_scenery(self) -> list[tuple[str, Point]]:
        marked = [(mark, (x, y + 1)) for letter, mark in self.marks.items()
                  if isinstance(mark, str) for x, y in self.cells(letter)]
        return marked + [(name, at) for name, places in self.scenery.items() for at in places]
