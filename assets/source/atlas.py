"""A tileset whose tiles have names, properties and their own frame times."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count, product
from pathlib import Path
from xml.etree.ElementTree import Element

import tiled
from pixels import TILE, Picture, Point, blank
from tiled import Value, child

COLUMNS = 16


@dataclass
class Tile:
    picture: Picture
    kind: str = ""
    properties: dict[str, Value] = field(default_factory=dict)
    outline: Sequence[Point] = ()  # Collides in place of the tile's box.
    wang: tuple[str, Sequence[int]] | None = None  # The Wang set's name and the Wang id.
    frames: Sequence[int] = ()
    frame_ms: int = 0


@dataclass
class Atlas:
    """Maps refer to tiles by their place in the image, so add new ones last."""

    tiles: dict[int, Tile] = field(default_factory=dict)
    named: dict[str, list[int]] = field(default_factory=dict)  # Each variant's top left tile.
    sizes: dict[str, Point] = field(default_factory=dict)
    wang_sets: dict[str, tuple[str, list[str]]] = field(default_factory=dict)  # Type and colours.

    def _claim(self, name: str, columns: int, rows: int) -> int:
        cells = [y * COLUMNS + x for x in range(columns) for y in range(rows)]
        first = next(first for first in count() if first % COLUMNS + columns <= COLUMNS
                     and not any(first + cell in self.tiles for cell in cells))
        self.named.setdefault(name, []).append(first)
        return first

    def add(self, name: str, tile: Tile) -> None:
        self.sizes[name] = 1, 1
        self.tiles[self._claim(name, 1, 1)] = tile

    def add_picture(self, name: str, frames: Sequence[Picture], frame_ms: int = 0, kind: str = "",
                    **properties: Value) -> None:
        """Add a picture of any size in one piece. With several frames, the first one animates."""
        columns, rows = self.sizes[name] = frames[0].width // TILE, frames[0].height // TILE
        first = self._claim(name, columns * len(frames), rows)
        for x, y in product(range(columns), range(rows)):
            places = [first + y * COLUMNS + x + columns * beat for beat in range(len(frames))]
            for place, frame in zip(places, frames):
                part = frame.crop((x * TILE, y * TILE, (x + 1) * TILE, (y + 1) * TILE))
                self.tiles[place] = Tile(part, kind, properties)
            if len(frames) > 1:
                self.tiles[places[0]].frames, self.tiles[places[0]].frame_ms = places, frame_ms

    def save(self, folder: Path, name: str) -> None:
        rows = max(self.tiles) // COLUMNS + 1
        image = blank(COLUMNS * TILE, rows * TILE)
        root = tiled.element("tileset", version="1.8", name=name, tilewidth=TILE, tileheight=TILE,
                             tilecount=rows * COLUMNS, columns=COLUMNS)
        child(root, "image", source=f"{name}.png", width=image.width, height=image.height)
        for index, tile in sorted(self.tiles.items()):
            image.paste(tile.picture, (index % COLUMNS * TILE, index // COLUMNS * TILE))
            _describe(root, index, tile)
        if self.wang_sets:
            self._describe_wang_sets(child(root, "wangsets"))
        image.save(folder / f"{name}.png", optimize=True)
        tiled.save(root, folder / f"{name}.tsx")

    def _describe_wang_sets(self, group: Element) -> None:
        for name, (kind, labels) in self.wang_sets.items():
            node = child(group, "wangset", name=name, type=kind, tile=-1)
            for label, colour in zip(labels, ("#69ad54", "#a86246")):
                child(node, "wangcolor", name=label, color=colour, tile=-1, probability=1)
            for index, tile in sorted(self.tiles.items()):
                if tile.wang and tile.wang[0] == name:
                    child(node, "wangtile", tileid=index, wangid=",".join(map(str, tile.wang[1])))


def _describe(root: Element, index: int, tile: Tile) -> None:
    node = tiled.element("tile", id=index)
    if tile.kind:
        node.set("type", tile.kind)
    tiled.add_properties(node, tile.properties)
    if tile.outline:
        group = child(node, "objectgroup", draworder="index", id=2)
        xs, ys = zip(*tile.outline)
        if len(set(xs)) == len(set(ys)) == 2 and len(xs) == 4:
            child(group, "object", id=1, x=min(xs), y=min(ys),
                  width=max(xs) - min(xs), height=max(ys) - min(ys))
        else:
            points = " ".join(f"{x},{y}" for x, y in tile.outline)
            child(child(group, "object", id=1, x=0, y=0), "polygon", points=points)
    if tile.frames:
        animation = child(node, "animation")
        for frame in tile.frames:
            child(animation, "frame", tileid=frame, duration=tile.frame_ms)
    if len(node) or tile.kind:
        root.append(node)
