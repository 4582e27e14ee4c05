"""Writes the first level as a Tiled map."""

from pathlib import Path
from xml.etree.ElementTree import Element

import backgrounds
import level_plan as plan
import tiled
from level_tiles import Layer, Painter
from pixels import TILE
from tiled import Value, child
from tileset import Tileset


def _add_layer(root: Element, tag: str, name: str, **attributes: Value) -> Element:
    layer_id = int(root.attrib["nextlayerid"])
    root.set("nextlayerid", str(layer_id + 1))
    return child(root, tag, id=layer_id, name=name, **attributes)


def _add_backgrounds(root: Element) -> None:
    for name, factor in plan.BACKGROUNDS.items():
        layer = _add_layer(root, "imagelayer", name, parallaxx=factor, parallaxy=0, repeatx=1)
        child(layer, "image", source=f"../backgrounds/meadow_{name}.png",
              width=backgrounds.WIDTH, height=backgrounds.HEIGHT)


def _add_tiles(root: Element, name: str, tiles: Layer) -> None:
    layer = _add_layer(root, "layer", name, width=plan.WIDTH, height=plan.HEIGHT)
    rows = [",".join(str(tiles.get((x, y), -1) + 1) for x in range(plan.WIDTH))
            for y in range(plan.HEIGHT)]
    child(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"


def _add_point(group: Element, kind: str, column: int, row: int, **properties: Value) -> None:
    node = child(group, "object", id=len(group) + 1, type=kind,
                 x=column * TILE + TILE // 2, y=row * TILE)
    tiled.add_properties(node, properties)
    child(node, "point")


def _add_lift(group: Element, column: int, row: int, width: int, travel: int) -> None:
    x, y, path_id = column * TILE, row * TILE, len(group) + 1
    path = child(group, "object", id=path_id, name="lift path", x=x, y=y)
    child(path, "polyline", points=f"0,0 {travel * TILE},0")
    lift = child(group, "object", id=path_id + 1, type="platform", x=x, y=y,
                 width=width * TILE, height=8)
    tiled.add_properties(lift, {"path": path_id, "speed": 45.0, "wait": 1.0})


def _add_entities(root: Element) -> None:
    group = _add_layer(root, "objectgroup", "entities")
    for column, row, text in plan.SIGNS:
        _add_point(group, "sign", column, row, text=text)
    for column, row, height in plan.SPRINGS:
        _add_point(group, "spring", column, row, height=height)
    for lift in plan.LIFTS:
        _add_lift(group, *lift)
    for kind, places in (("checkpoint", plan.CHECKPOINTS), ("crate", plan.CRATES),
                         ("exit", [plan.EXIT]), ("player", [plan.PLAYER])):
        for column, row in places:
            _add_point(group, kind, column, row)
    root.set("nextobjectid", str(len(group) + 1))


def save(tileset: Tileset, path: Path) -> None:
    root = tiled.element(
        "map", version="1.8", orientation="orthogonal", renderorder="right-down",
        width=plan.WIDTH, height=plan.HEIGHT, tilewidth=TILE, tileheight=TILE, infinite=0,
        parallaxoriginx=backgrounds.WIDTH // 2, parallaxoriginy=backgrounds.HEIGHT // 2,
        backgroundcolor="#272045", nextlayerid=1)
    tiled.add_properties(root, {"rollick_version": 1})
    child(root, "tileset", firstgid=1, source="../tiles/meadow.tsx")
    painter = Painter(tileset)
    _add_backgrounds(root)
    _add_tiles(root, "back", painter.back())
    _add_tiles(root, "solid", painter.solid())
    _add_entities(root)
    _add_tiles(root, "front", painter.front())
    tiled.save(root, path)
