"""Lays a look's tiles out in one image and describes them to Tiled.

Maps refer to tiles by their place in the image. Add new ones last, which leaves the others
where they are.
"""

import math
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import count, product
from pathlib import Path
from xml.etree.ElementTree import Element

import tiled
from moods import Light, Mood
from palette import COLOURS
from pixels import TILE, Picture, Point, blank, save_png, stamp, toned
from terrain import Neighbours
from tiled import Value, child

COLUMNS = 16
FRAME_MS = 220
GLOWING = "W8yoitusv"
# What a tile is for: a name, or a kind of terrain and which of its neighbours are filled.
Key = str | tuple[str, Neighbours]


@dataclass
class Tile:
    picture: Picture
    kind: str = ""
    box: tuple[int, int, int, int] | None = None
    polygon: list[Point] = field(default_factory=list)
    frames: list[int] = field(default_factory=list)
    frame_ms: int = FRAME_MS
    wang: tuple[str, list[int]] | None = None  # The wang set's name and the wang id.
    probability: float = 1


@dataclass
class Tileset:
    tiles: dict[int, Tile] = field(default_factory=dict)
    variants: dict[Key, list[int]] = field(default_factory=lambda: defaultdict(list))
    sizes: dict[Key, Point] = field(default_factory=dict)

    def _room(self, columns: int, rows: int) -> int:
        """The top left tile of the first free rectangle of a size."""
        cells = [y * COLUMNS + x for x in range(columns) for y in range(rows)]
        return next(first for first in count() if first % COLUMNS + columns <= COLUMNS
                    and not any(first + cell in self.tiles for cell in cells))

    def add(self, key: Key, tile: Tile) -> None:
        index = self._room(1, 1)
        self.tiles[index] = tile
        self.variants[key].append(index)

    def add_picture(self, key: Key, picture: Picture) -> None:
        """Add a picture of any size in one piece, so that it can be picked up as a brush."""
        columns, rows = self.sizes[key] = picture.width // TILE, picture.height // TILE
        first = self._room(columns, rows)
        self.variants[key].append(first)
        for x, y in product(range(columns), range(rows)):
            part = picture.crop((x * TILE, y * TILE, (x + 1) * TILE, (y + 1) * TILE))
            self.tiles[first + y * COLUMNS + x] = Tile(part)

    def add_animation(self, key: Key, frames: list[Picture], frame_ms: int = FRAME_MS, kind: str = "",
                      box: tuple[int, int, int, int] | None = None) -> None:
        for frame in frames:
            self.add((f"{key} frames", ()), Tile(frame))
        indices = self.variants[f"{key} frames", ()][-len(frames):]
        self.tiles[indices[0]] = Tile(frames[0], kind, box, frames=indices, frame_ms=frame_ms)
        self.variants[key].append(indices[0])


def _describe_collision(node: Element, tile: Tile) -> None:
    group = child(node, "objectgroup", draworder="index", id=2)
    if tile.box:
        x, y, width, height = tile.box
        child(group, "object", id=1, x=x, y=y, width=width, height=height)
    else:
        points = " ".join(f"{x},{y}" for x, y in tile.polygon)
        child(child(group, "object", id=1, x=0, y=0), "polygon", points=points)


def _place_light(tileset: Tileset, key: Key, first: int, light: Light) -> tuple[int, dict[str, Value]]:
    """The tile of a picture that gives its light, and that tile's properties. It is amid the glowing pixels."""
    columns, rows = tileset.sizes.get(key, (1, 1))
    glowing = {COLOURS[colour] for colour in GLOWING}

    def glows(x: int, y: int) -> bool:
        tile = tileset.tiles[first + y // TILE * COLUMNS + x // TILE]
        return tile.picture.getpixel((x % TILE, y % TILE)) in glowing

    spots = [spot for spot in product(range(columns * TILE), range(rows * TILE)) if glows(*spot)]
    spots = spots or [(columns * TILE // 2, rows * TILE // 2)]
    x, y = (round(sum(values) / len(spots)) for values in zip(*spots))
    # A level leaves a picture's clear tiles out, so the light goes on one that is sure to be there.
    column, row = (at // TILE for at in min(spots, key=lambda spot: math.dist(spot, (x, y))))
    return first + row * COLUMNS + column, {
        "light": light.colour, "light_radius": light.radius, "light_flicker": float(light.flicker),
        "light_x": x - column * TILE - TILE // 2, "light_y": y - row * TILE - TILE // 2}


def _describe_tile(root: Element, index: int, tile: Tile, properties: dict[str, Value]) -> None:
    node = tiled.element("tile", id=index)
    tiled.add_properties(node, properties)
    if tile.kind:
        node.set("type", tile.kind)
    if tile.probability != 1:
        node.set("probability", str(tile.probability))
    if tile.box or tile.polygon:
        _describe_collision(node, tile)
    if tile.frames:
        animation = child(node, "animation")
        for frame in tile.frames:
            child(animation, "frame", tileid=frame, duration=tile.frame_ms)
    if len(node) or len(node.attrib) > 1:
        root.append(node)


def _describe_wang_sets(root: Element, tileset: Tileset) -> None:
    group = child(root, "wangsets")
    for name, kind, colours in (("Earth", "mixed", {"Earth": "#69ad54", "Deep earth": "#a86246"}),
                                ("Back wall", "edge", {"Back wall": "#ad7ce8"})):
        node = child(group, "wangset", name=name, type=kind, tile=-1)
        for label, colour in colours.items():
            child(node, "wangcolor", name=label, color=colour, tile=-1, probability=1)
        for index, tile in sorted(tileset.tiles.items()):
            if tile.wang and tile.wang[0] == name:
                child(node, "wangtile", tileid=index, wangid=",".join(map(str, tile.wang[1])))


def save(tileset: Tileset, mood: Mood, folder: Path, name: str) -> None:
    rows = max(tileset.tiles) // COLUMNS + 1
    image = blank(COLUMNS * TILE, rows * TILE)
    root = tiled.element("tileset", version="1.8", name=name, tilewidth=TILE, tileheight=TILE,
                         tilecount=rows * COLUMNS, columns=COLUMNS)
    child(root, "image", source=f"{name}.png", width=image.width, height=image.height)
    lights = dict(_place_light(tileset, key, first, light) for key, light in mood.lights.items()
                  for first in tileset.variants[key])
    for index, tile in sorted(tileset.tiles.items()):
        stamp(image, tile.picture, index % COLUMNS * TILE, index // COLUMNS * TILE)
        _describe_tile(root, index, tile, lights.get(index, {}))
    _describe_wang_sets(root, tileset)
    save_png(toned(image, mood.tones), folder / f"{name}.png")
    tiled.save(root, folder / f"{name}.tsx")
