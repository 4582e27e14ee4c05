"""Turns plans of rooms into dressed Tiled maps, and joins them in a world.

    from metroidvania.rooms import LEVELS, Room, Thing, save_room, save_world

    hall = Room("hall", "cistern", PLAN, at=(30, 0), properties={"music": "cistern"},
                marks={"P": Thing("player"), "c": Thing("coin")},
                things=[Thing("door", 28, 13, name="gate", properties={"opener": Link("lever")})])
    save_room(hall, LEVELS)
    save_world([hall], LEVELS / "lighthouse.world")

A plan has a character for each tile of 16 px. The screen is 30 by 17.

    #  ground              =  one-way plank        x  spikes, which point away from the ground
    /  slope; // is gentle, and either rises towards the ground that is beside it
    I  ice                 <  >  conveyor belts    H  ladder
    ~  water               ^  updraft              {  }  wind to the left and to the right
    ?  a secret: open, but drawn as ground on the layer of class `cover`
    .  air                 :  air with back wall behind it

A plan with no `:` is given a back wall with openings in it. Any other character must be in
`marks`, and stands its Thing on the bottom of that tile. A mark, ladder, plank, slope or spike
is in the water or the secret that is beside or above it, unless it has air beside it; and in the wind
that is above it or on both sides. Ground and back wall run on past the edges.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from pathlib import Path
from random import Random
from xml.etree.ElementTree import Element

import terrain
import tiled
from atlas import COLUMNS
from pixels import TILE, Point
from tiled import Value, child

from . import ASSETS
from .masonry import key
from .regions import Region, region

LEVELS = ASSETS / "levels"
LEGEND = "#=x/I<>H~^{}?.:"
WINDS = {"^": "wind_up", "{": "wind_west", "}": "wind_east"}
SIDES = terrain.AROUND[::2]
# From back to front. The objects go before "water", which would dull spikes that were behind it.
LAYERS = ("wall", "columns", "decor", "wind", "ladders", "solid", "buried", "water", "spikes", "cover")


@dataclass(frozen=True)
class Link:
    """A property that refers to the Thing of this name in the same room."""

    name: str


@dataclass(frozen=True)
class Thing:
    """An object, measured in tiles, which may be fractions.

    With no size it is a point, whose feet are at the bottom centre of the tile at `column`, `row`.
    With a `size` it is a rectangle, and that tile is its top left. With `points` it is a polyline
    from the feet, such as a platform's path, whose `kind` is "".
    """

    kind: str
    column: float = 0
    row: float = 0
    name: str = ""
    size: tuple[float, float] | None = None
    points: Sequence[tuple[float, float]] = ()
    properties: dict[str, Value | Link] = field(default_factory=dict)


@dataclass(frozen=True)
class Room:
    name: str  # Of the file, without ".tmx".
    region: str  # "cistern", "boilers" or "gallery".
    plan: str
    at: Point = (0, 0)  # Its top left in the world, in tiles.
    marks: dict[str, Thing] = field(default_factory=dict)
    things: Sequence[Thing] = ()
    properties: dict[str, Value] = field(default_factory=dict)
    seed: int = 0  # Another seed gives other decorations.
    clutter: float = 1  # Multiplies how many there are.
    is_outdoors: bool = False  # Leaves out the back wall that a plan with no ":" is given.
    # Decorations to place as well: a name from regions.py, and the column and row of its top left.
    decorations: Sequence[tuple[str, int, int]] = ()

    @property
    def rows(self) -> list[str]:
        return self.plan.split()

    @property
    def size(self) -> Point:
        return len(self.rows[0]), len(self.rows)

    def all_things(self) -> list[Thing]:
        marked = [replace(self.marks[mark], column=x + self.marks[mark].column, row=y + self.marks[mark].row)
                  for y, row in enumerate(self.rows) for x, mark in enumerate(row) if mark in self.marks]
        return [*marked, *self.things]


def _check(room: Room) -> None:
    if not room.rows:
        raise ValueError(f"{room.name}: the plan is empty")
    if taken := set(room.marks) & set(LEGEND):
        raise ValueError(f"{room.name}: {min(taken)!r} is a kind of tile, so it cannot be a mark")
    for y, row in enumerate(room.rows):
        if len(row) != room.size[0]:
            raise ValueError(f"{room.name}: row {y} has {len(row)} tiles, and row 0 has {room.size[0]}")
        if unknown := set(row) - set(LEGEND) - set(room.marks):
            raise ValueError(f"{room.name}: {min(unknown)!r} in row {y} is neither a tile nor a mark")


class _Painter:
    """Chooses the tiles of a room's layers."""

    def __init__(self, room: Room, look: Region) -> None:
        self.room, self.look, self.rows = room, look, room.rows
        self.width, self.height = room.size
        self.cells = [(x, y) for y in range(self.height) for x in range(self.width)]
        self.random = Random(f"{room.name} {room.seed}")
        self.layers: dict[str, dict[Point, int]] = {name: {} for name in LAYERS}
        self.media = self._media()
        self.walled = self._walled()
        self.taken: set[Point] = set()
        self.crowded: set[Point] = set()  # Too near one thing on the wall or in the ground for another.
        for x, y in self.cells:
            self._paint_cell(x, y)
        self._decorate()

    def inside(self, x: int, y: int) -> Point:
        return min(max(x, 0), self.width - 1), min(max(y, 0), self.height - 1)

    def at(self, x: int, y: int) -> str:
        x, y = self.inside(x, y)
        return self.rows[y][x]

    def is_secret(self, x: int, y: int) -> bool:
        return self.media.get(self.inside(x, y)) == "?"

    def put(self, layer: str, x: int, y: int, name: str) -> None:
        first = self.random.choice(self.look.atlas.named[name])
        columns, rows = self.look.atlas.sizes[name]
        for dx, dy in product(range(columns), range(rows)):
            self.layers[layer][x + dx, y + dy] = first + dy * COLUMNS + dx

    def _media(self) -> dict[Point, str]:
        """Which cells are in water, in wind, or under a cover."""
        media = {cell: self.at(*cell) for cell in self.cells if self.at(*cell) in "~^{}?"}
        guests = [cell for cell in self.cells if self.at(*cell) not in "#I<>.:~^{}?"]
        for x, y in [*guests, *reversed(guests)]:
            beside = [(x - 1, y), (x + 1, y)]
            near = [media[cell] for cell in (*beside, (x, y - 1)) if cell in media]
            is_in_the_open = any(self.at(*cell) in ".:" for cell in beside)
            is_crossed = self.at(x - 1, y) == self.at(x + 1, y) in WINDS or self.at(x, y - 1) in WINDS
            near = [medium for medium in near if (is_crossed if medium in WINDS else not is_in_the_open)]
            if near:
                media.setdefault((x, y), near[0])
        return media

    def _walled(self) -> set[Point]:
        secrets = {cell for cell, medium in self.media.items() if medium == "?"}
        if ":" in self.room.plan:
            return secrets | {cell for cell in self.cells if self._nearest_air(*cell) == ":"}
        if self.room.is_outdoors:
            return secrets
        walled = set(self.cells)
        left = self.random.randint(3, 6)
        while left + 8 < self.width:
            span = min(self.random.randint(9, 13), self.width - 3 - left)
            for x, y in product(range(span), range(self.height)):
                shoulder = max(0, 2 - min(x, span - 1 - x))
                if y > 2 + shoulder:
                    walled.discard((left + x, y))
            left += span + self.random.randint(6, 9)
        return secrets | walled

    def _nearest_air(self, x: int, y: int) -> str:
        for reach in range(max(self.width, self.height)):
            for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                if (found := self.at(x + dx * reach, y + dy * reach)) in ".:":
                    return found
        return "."

    def _slope(self, x: int, y: int) -> str:
        west, east = self.at(x - 1, y) == "/", self.at(x + 1, y) == "/"
        rises = self.at(x + 1 + east, y) in "#I"
        if not (west or east):
            return "steep_up" if rises else "steep_down"
        return f"gentle_{'up' if rises else 'down'}_{'low' if east == rises else 'high'}"

    def _ground(self, x: int, y: int, hides_secrets: bool = False) -> str:
        if self.at(x, y - 1) == "/":
            return f"under_{self._slope(x, y - 1)}"
        filled = tuple(self.at(x + dx, y + dy) in "#/I" or hides_secrets and self.is_secret(x + dx, y + dy)
                       for dx, dy in terrain.AROUND)
        return key("ground", terrain.tidy(filled))

    def _solid(self, x: int, y: int) -> str:
        here = self.at(x, y)
        end = "left" if self.at(x - 1, y) != here else "right" if self.at(x + 1, y) != here else "middle"
        if here == "x":
            ways = [("up", 0, 1), ("down", 0, -1), ("east", -1, 0), ("west", 1, 0)]
            if "x" in (self.at(x, y - 1), self.at(x, y + 1)) and "x" not in (self.at(x - 1, y), self.at(x + 1, y)):
                ways.reverse()
            return "spikes_" + next((way for way, dx, dy in ways if self.at(x + dx, y + dy) in "#I"), "up")
        if here in "#/":
            return self._ground(x, y) if here == "#" else self._slope(x, y)
        return {"=": f"plank_{end}", ">": f"belt_east_{end}", "<": f"belt_west_{end}",
                "I": "ice" if self.at(x, y - 1) in "I#" else "ice_top"}.get(here, "")

    def _paint_cell(self, x: int, y: int) -> None:
        medium = self.media.get((x, y), "")
        is_hidden = all(self.at(x + dx, y + dy) == "#" for dx, dy in [(0, 0), *terrain.AROUND])
        if (x, y) in self.walled and not is_hidden:
            sides = tuple(self.inside(x + dx, y + dy) in self.walled or self.at(x + dx, y + dy) == "#"
                          for dx, dy in SIDES)
            self.put("wall", x, y, key("wall", sides))
        if solid := self._solid(x, y):
            self.put("spikes" if self.at(x, y) == "x" else "solid", x, y, solid)
        if self.at(x, y) == "H":
            self.put("ladders", x, y, "ladder" if self.at(x, y - 1) == "H" else "ladder_top")
        if medium == "~":
            is_deep = self.media.get(self.inside(x, y - 1)) == "~" or self.at(x, y - 1) in "#I"
            self.put("water", x, y, "water" if is_deep else "water_top")
        elif medium in WINDS:
            self.put("wind", x, y, WINDS[medium])
        # The cover also hides the lit edges of the ground around a secret.
        if medium == "?" or self.at(x, y) == "#" and self._ground(x, y, True) != solid:
            self.put("cover", x, y, self._ground(x, y, True))

    def _is_free(self, x: int, y: int) -> bool:
        return (x, y) == self.inside(x, y) and (x, y) not in self.taken and self.at(x, y) not in "#/I<>=xH"

    def _fits(self, place: str, x: int, y: int, size: Point) -> bool:
        columns, rows = size
        cells = list(product(range(x, x + columns), range(y, y + rows)))
        margin = list(product(range(x - 1, x + columns + 1), range(y - 1, y + rows + 1)))
        if place in ("wall", "buried") and self.crowded.intersection(cells):
            return False
        if place == "buried":
            return all(self.at(*cell) == "#" and cell not in self.taken for cell in margin)
        if not all(self._is_free(*cell) and self.media.get(cell, "") == "~" * (place == "seabed") for cell in cells):
            return False
        if place == "wall":
            return all(cell in self.walled for cell in cells) and all(
                self._is_free(column, y + rows) for column in range(x, x + columns))
        if place == "ceiling":
            return all(self.at(column, y - 1) == "#" and self._is_free(column, y + rows)
                       for column in range(x, x + columns))
        return all(self.at(column, y + rows) == "#" for column in range(x, x + columns))

    def _place(self, layer: str, name: str, x: int, y: int, margin: int = 0) -> None:
        columns, rows = self.look.atlas.sizes[name]
        self.put(layer, x, y, name)
        self.taken |= set(product(range(x, x + columns), range(y, y + rows)))
        if margin:
            self.crowded |= set(product(range(x - margin, x + columns + margin), range(y - margin, y + rows + margin)))

    def _shafts(self) -> Iterator[tuple[int, range]]:
        """The stretches from a ceiling to a floor along which the back wall ends."""
        for x, y in self.cells:
            if self.at(x, y) != "#" and (y == 0 or self.at(x, y - 1) == "#"):
                foot = next((row for row in range(y, self.height) if self.at(x, row) in "#I"), self.height)
                ends = sum((x, row) in self.walled and not {self.inside(x - 1, row), self.inside(x + 1, row)}
                           <= self.walled for row in range(y, foot))
                is_clear = all(self.at(x, row) not in "H?" for row in range(y, foot))
                if foot - y > 2 and ends > (foot - y) / 2 and is_clear:
                    yield x, range(y, foot)

    def _decorate(self) -> None:
        for name, x, y in self.room.decorations:
            if name not in self.look.atlas.named:
                raise ValueError(f"{self.room.name}: the {self.look.name} has no decoration called {name!r}")
            self._place("decor", name, x, y)
        for x, shaft in self._shafts():
            for y in shaft:
                part = "_top" if y == shaft[0] else "_foot" if y == shaft[-1] else "_joint" if y % 5 == 0 else ""
                self._place("columns", f"column{part}", x, y)
        for thing in self.room.all_things():
            columns, rows = thing.size or (1, 1)
            self.taken |= set(product(range(int(thing.column), int(thing.column + columns + 0.99)),
                                      range(int(thing.row) - 1, int(thing.row + rows + 0.99))))
        self._light_torches()
        for place, share, margin in (("wall", 0.5, 2), ("floor", 0.8, 0), ("seabed", 0.6, 0), ("ceiling", 0.45, 0),
                                     ("buried", 0.04, 2)):
            self._scatter(place, share * self.room.clutter, margin)

    def _light_torches(self) -> None:
        """Hang them at one height over floors, and well apart."""
        lit: list[Point] = []
        for x, y in self.random.sample(self.cells, len(self.cells) if self.room.clutter else 0):
            around = list(product(range(x, x + 3), range(y, y + 3)))
            is_apart = all(abs(x - column) > 13 or abs(y - row) > 7 for column, row in lit)
            is_bare = all(cell in self.walled and self.at(*cell) not in "#~?" for cell in around)
            if is_apart and is_bare and self._is_free(x + 1, y + 1) and self.at(x + 1, y + 4) in "#I=" \
                    and self.at(x + 1, y + 3) != "#" and not self.layers["decor"].keys() & around:
                self._place("decor", "torch", x, y)
                lit.append((x, y))

    def _scatter(self, place: str, share: float, margin: int) -> None:
        """Each use of a decoration makes it less likely, and the more so the larger it is."""
        weights = dict.fromkeys(self.look.decorations[place], 1.0)
        for x, y in self.random.sample(self.cells, min(len(self.cells), round(share * len(self.cells)))):
            name = self.random.choices(list(weights), list(weights.values()))[0]
            columns, rows = self.look.atlas.sizes[name]
            top = y + 1 - rows if place in ("floor", "seabed") else y
            if self._fits(place, x, top, (columns, rows)):
                self._place("buried" if place == "buried" else "decor", name, x, top, margin)
                weights[name] /= 1 + columns * rows


def _add_layer(root: Element, tag: str, name: str, **attributes: Value) -> Element:
    layer_id = int(root.attrib["nextlayerid"])
    root.set("nextlayerid", str(layer_id + 1))
    return child(root, tag, id=layer_id, name=name, **attributes)


def _add_things(root: Element, room: Room) -> None:
    group, things = _add_layer(root, "objectgroup", "entities"), room.all_things()
    ids = {thing.name: number for number, thing in enumerate(things, 1) if thing.name}
    for number, thing in enumerate(things, 1):
        x, y = (thing.column, thing.row) if thing.size else (thing.column + 0.5, thing.row + 1)
        labels = {label: text for label, text in (("name", thing.name), ("type", thing.kind)) if text}
        node = child(group, "object", id=number, **labels, x=round(x * TILE), y=round(y * TILE))
        if thing.properties:
            _add_properties(child(node, "properties"), thing, ids, room)
        if thing.size:
            node.attrib |= {"width": str(round(thing.size[0] * TILE)), "height": str(round(thing.size[1] * TILE))}
        elif thing.points:
            child(node, "polyline", points=" ".join(f"{round(a * TILE)},{round(b * TILE)}" for a, b in thing.points))
        else:
            child(node, "point")
    root.set("nextobjectid", str(len(things) + 1))


def _add_properties(group: Element, thing: Thing, ids: dict[str, int], room: Room) -> None:
    for name, value in sorted(thing.properties.items()):
        if isinstance(value, Link):
            if value.name not in ids:
                raise ValueError(f"{room.name}: a {thing.kind}'s {name} is {value.name!r}, which names nothing")
            child(group, "property", name=name, type="object", value=ids[value.name])
        else:
            kind = "string" if isinstance(value, str) else type(value).__name__
            child(group, "property", name=name, type=kind, value=str(value).lower() if kind == "bool" else value)


def save_room(room: Room, folder: Path, assets: str = "..") -> None:
    """Write NAME.tmx. `assets` is the way from `folder` to the assets folder."""
    _check(room)
    look, (width, height) = region(room.region), room.size
    root = tiled.element("map", version="1.9", orientation="orthogonal", renderorder="right-down", width=width,
                         height=height, tilewidth=TILE, tileheight=TILE, infinite=0, parallaxoriginx=240,
                         parallaxoriginy=135, backgroundcolor=look.colour, nextlayerid=1)
    tiled.add_properties(root, {"rollick_version": 1, **room.properties})
    child(root, "tileset", firstgid=1, source=f"{assets}/tiles/{look.name}.tsx")
    for backdrop in look.backdrops():
        layer = _add_layer(root, "imagelayer", backdrop.name, parallaxx=backdrop.across, parallaxy=backdrop.down,
                           repeatx=1, repeaty=int(backdrop.down > 0))
        child(layer, "image", source=f"{assets}/backgrounds/{look.name}_{backdrop.name}.png",
              width=backdrop.picture.width, height=backdrop.picture.height)
    for name, tiles in _Painter(room, look).layers.items():
        if name == "water":
            _add_things(root, room)
        if tiles:
            layer = _add_layer(root, "layer", name, width=width, height=height)
            if name == "cover":
                layer.set("class", "cover")
            rows = [",".join(str(tiles.get((x, y), -1) + 1) for x in range(width)) for y in range(height)]
            child(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    folder.mkdir(parents=True, exist_ok=True)
    tiled.save(root, folder / f"{room.name}.tmx")


def save_world(rooms: Sequence[Room], path: Path) -> None:
    """Write a world of rooms whose maps are beside it. They may touch, but not overlap."""
    for index, room in enumerate(rooms):
        for other in rooms[:index]:
            if all(-room.size[axis] < room.at[axis] - other.at[axis] < other.size[axis] for axis in (0, 1)):
                raise ValueError(f"{room.name} overlaps {other.name}")
    maps = [{"fileName": f"{room.name}.tmx", "x": room.at[0] * TILE, "y": room.at[1] * TILE,
             "width": room.size[0] * TILE, "height": room.size[1] * TILE} for room in rooms]
    path.write_text(json.dumps({"maps": maps, "onlyShowAdjacentMaps": False, "type": "world"}, indent=4) + "\n")
