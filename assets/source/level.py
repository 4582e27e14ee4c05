"""Writes a level's plan as a Tiled map."""

from pathlib import Path
from xml.etree.ElementTree import Element

import backgrounds
import tiled
from level_tiles import Layer, Painter
from pixels import TILE
from plan import Plan, Thing
from tiled import Value, child
from tileset import Tileset

# Image layers from back to front, and how fast each one scrolls.
BACKGROUNDS = {"sky": 0, "clouds": 0.15, "mountains": 0.2, "hills": 0.35, "woods": 0.55}


def _add_layer(root: Element, tag: str, name: str, **attributes: Value) -> Element:
    layer_id = int(root.attrib["nextlayerid"])
    root.set("nextlayerid", str(layer_id + 1))
    return child(root, tag, id=layer_id, name=name, **attributes)


def _add_backgrounds(root: Element) -> None:
    for name, factor in BACKGROUNDS.items():
        layer = _add_layer(root, "imagelayer", name, parallaxx=factor, parallaxy=0, repeatx=1)
        child(layer, "image", source=f"../backgrounds/meadow_{name}.png",
              width=backgrounds.WIDTH, height=backgrounds.HEIGHT)


def _add_tiles(root: Element, plan: Plan, name: str, tiles: Layer) -> None:
    layer = _add_layer(root, "layer", name, width=plan.width, height=plan.height)
    rows = [",".join(str(tiles.get((x, y), -1) + 1) for x in range(plan.width))
            for y in range(plan.height)]
    child(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"


def _add_object(group: Element, x: float, y: float, **attributes: Value) -> Element:
    return child(group, "object", id=len(group) + 1, **attributes, x=round(x), y=round(y))


def _add_thing(group: Element, thing: Thing) -> None:
    x, y, properties = thing.column * TILE, thing.row * TILE, dict(thing.properties)
    if thing.travel:
        child(_add_object(group, x, y, name="lift path"), "polyline",
              points=f"0,0 {thing.travel * TILE},0")
        properties["path"] = len(group)
    if thing.opener:
        properties["opener"] = [node.get("name") for node in group].index(thing.opener) + 1
    names = {"name": thing.name} if thing.name else {}
    node = _add_object(group, x if thing.width else x + TILE / 2, y, **names, type=thing.kind)
    tiled.add_properties(node, properties)
    if thing.width:
        node.attrib |= {"width": str(thing.width * TILE), "height": "8"}
    else:
        child(node, "point")


def _add_entities(root: Element, plan: Plan) -> None:
    group = _add_layer(root, "objectgroup", "entities")
    for thing in plan.things:
        _add_thing(group, thing)
    root.set("nextobjectid", str(len(group) + 1))


def save(plan: Plan, tileset: Tileset, path: Path) -> None:
    root = tiled.element(
        "map", version="1.8", orientation="orthogonal", renderorder="right-down",
        width=plan.width, height=plan.height, tilewidth=TILE, tileheight=TILE, infinite=0,
        parallaxoriginx=backgrounds.WIDTH // 2, parallaxoriginy=backgrounds.HEIGHT // 2,
        backgroundcolor="#272045", nextlayerid=1)
    tiled.add_properties(root, {"rollick_version": 1})
    child(root, "tileset", firstgid=1, source="../tiles/meadow.tsx")
    painter = Painter(plan, tileset)
    _add_backgrounds(root)
    _add_tiles(root, plan, "back", painter.back())
    _add_tiles(root, plan, "solid", painter.solid())
    _add_entities(root, plan)
    _add_tiles(root, plan, "front", painter.front())
    tiled.save(root, path)
