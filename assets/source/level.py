"""Writes a level's plan as a Tiled map."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element

import surfaces
import tiled
from atlas import Atlas
from level_tiles import Layer, Painter
from look import SCREEN_HEIGHT, SCREEN_WIDTH, Backdrop, Look
from pixels import TILE, Point
from plan import Extra, Plan, Thing
from tiled import Value, child

KIT_FIRST_GID = 4001
PATCH_FIRST_GID, PATCH_GIDS = 6001, 2000


@dataclass
class Patch:
    """A part of a map that is painted from another tileset, as the same cells of `plan` would be."""

    tileset: str  # Its file in tiles/, without ".tsx".
    look: Look
    plan: Plan
    cells: set[Point]


def _add_layer(root: Element, tag: str, name: str, **attributes: Value) -> Element:
    layer_id = int(root.attrib["nextlayerid"])
    root.set("nextlayerid", str(layer_id + 1))
    return child(root, tag, id=layer_id, name=name, **attributes)


def _add_backdrop(root: Element, plan: Plan, source: str, backdrop: Backdrop, tint: str) -> None:
    width, height = backdrop.picture.size
    layer = _add_layer(root, "imagelayer", backdrop.name, parallaxx=backdrop.across,
                       parallaxy=backdrop.down, repeatx=1)
    if tint:
        layer.set("tintcolor", tint)
    if backdrop.anchor == "repeat":
        layer.set("repeaty", "1")
    elif backdrop.anchor == "bottom":
        climb = max(0, plan.height * TILE - SCREEN_HEIGHT)
        layer.set("offsety", str(SCREEN_HEIGHT - height + math.ceil(climb * backdrop.down)))
    child(layer, "image", source=source, width=width, height=height)


def _add_tiles(root: Element, plan: Plan, name: str, tiles: Layer, extra: Extra | None = None) -> None:
    layer = _add_layer(root, "layer", name, width=plan.width, height=plan.height)
    if extra:
        tiled.add_properties(layer, extra.properties)
    if name == "cover":
        layer.set("class", "cover")
    rows = [",".join(str(tiles.get((x, y), -1) + 1) for x in range(plan.width))
            for y in range(plan.height)]
    child(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"


def _position(thing: Thing) -> dict[str, Value]:
    column = thing.column if thing.width else thing.column + 0.5
    return {"x": round(column * TILE), "y": round(thing.row * TILE)}


def _add_track(group: Element, thing: Thing, track_id: int) -> None:
    node = child(group, "object", id=track_id, name=f"{thing.kind} path", **_position(thing))
    places = thing.track if thing.track[0] == (0, 0) else [(0, 0), *thing.track]
    points = " ".join(f"{round(x * TILE)},{round(y * TILE)}" for x, y in places)
    child(node, "polygon" if thing.is_loop else "polyline", points=points)


def _add_thing(group: Element, thing: Thing, thing_id: int, links: dict[str, Value]) -> None:
    names = {"name": thing.name} if thing.name else {}
    node = child(group, "object", id=thing_id, **names, type=thing.kind, **_position(thing))
    tiled.add_properties(node, thing.properties | links, links)
    if thing.points:
        points = " ".join(f"{round(x * TILE)},{round(y * TILE)}" for x, y in thing.points)
        child(node, "polygon" if len(thing.points) > 2 else "polyline", points=points)
    elif thing.width:
        if thing.is_round:
            child(node, "ellipse")
        node.set("width", str(round(thing.width * TILE)))
        node.set("height", str(round(thing.height * TILE)))
    else:
        child(node, "point")
    if thing.rotation:
        node.set("rotation", str(thing.rotation))


def _add_entities(root: Element, plan: Plan) -> None:
    """The things of the extras come last, since saves know a thing by its number."""
    group = _add_layer(root, "objectgroup", "entities")
    placed = [(group, thing) for thing in plan.all_things()]
    for extra in filter(plan.things_of, plan.extras):
        group = _add_layer(root, "objectgroup", "entities")
        tiled.add_properties(group, extra.properties)
        placed += [(group, thing) for thing in plan.things_of(extra)]
    ids = {thing.name: thing_id for thing_id, (_, thing) in enumerate(placed, 1)}
    track_ids = count(len(placed) + 1)
    for thing_id, (group, thing) in enumerate(placed, 1):
        links: dict[str, Value] = {"opener": ids[thing.opener]} if thing.opener else {}
        links |= {key: ids[name] for key, name in thing.links.items()}
        if thing.track:
            links["path"] = track_id = next(track_ids)
            _add_track(group, thing, track_id)
        _add_thing(group, thing, thing_id, links)
    root.set("nextobjectid", str(next(track_ids)))


def _add_extra_tiles(root: Element, plan: Plan, look: Look, solid: Layer) -> None:
    """Where an extra adds to the solid layer, the tiles round it are painted again to join it."""
    for extra in (extra for extra in plan.extras if extra.letters):
        painted = Painter(replace(plan, rows=extra.written_on(plan.rows)), look).layers()["solid"]
        near = {(column + x, row + y) for column, row, text in extra.letters
                for x in range(-1, len(text) + 1) for y in (-1, 0, 1)}
        added = {cell: tile for cell, tile in painted.items() if cell in near and solid.get(cell) != tile}
        if added.keys() - solid.keys():
            _add_tiles(root, plan, "solid", added, extra)


def _surface_tile(plan: Plan, atlas: Atlas, x: int, y: int) -> str:
    """Water's top row is the tile with waves, and a belt has a roller at each end."""
    row = plan.rows[y]
    name = plan.surfaces[row[x]]
    if f"{name}_middle" in atlas.named:
        return name + ("_left" if row[x - 1:x] != row[x] else "_right" if row[x + 1:x + 2] != row[x] else "_middle")
    return f"{name}_top" if f"{name}_top" in atlas.named and plan.rows[y - 1][x] in ".:o" else name


def _add_surfaces(root: Element, plan: Plan) -> None:
    """The layer is in front of the entities, for the water's sake."""
    atlas = Atlas()
    surfaces.add_to(atlas, surfaces.SAMPLE)
    tiles = {cell: KIT_FIRST_GID - 1 + atlas.named[_surface_tile(plan, atlas, *cell)][0]
             for cell in plan.cells("".join(plan.surfaces))}
    _add_tiles(root, plan, "surfaces", tiles)


def _patched(layers: dict[str, Layer], patch: Patch, first_gid: int) -> dict[str, Layer]:
    painted = Painter(patch.plan, patch.look).layers()
    return {name: {cell: tile for cell, tile in tiles.items() if cell not in patch.cells}
            | {cell: tile + first_gid - 1 for cell, tile in painted[name].items() if cell in patch.cells}
            for name, tiles in layers.items()}


def save(plan: Plan, look: Look, look_name: str, path: Path, assets: str = "..",
         patches: Sequence[Patch] = ()) -> None:
    """Write a map. `assets` is the way from its folder to the assets folder."""
    root = tiled.element(
        "map", version="1.8", orientation="orthogonal", renderorder="right-down",
        width=plan.width, height=plan.height, tilewidth=TILE, tileheight=TILE, infinite=0,
        parallaxoriginx=SCREEN_WIDTH // 2, parallaxoriginy=SCREEN_HEIGHT // 2,
        backgroundcolor=look.colour, nextlayerid=1)
    suffix, variant = look.variant_of(path.stem)
    hour = variant.mood.level_hours.get(path.stem, variant.mood.hour)
    ambient: dict[str, Value] = {"ambient": "#ff" + hour.ambient[1:]} if hour.ambient else {}
    tiled.add_properties(root, {"rollick_version": 1} | ambient | plan.properties)
    child(root, "tileset", firstgid=1, source=f"{assets}/tiles/{look_name}{suffix}.tsx")
    if plan.surfaces:
        child(root, "tileset", firstgid=KIT_FIRST_GID, source=f"{assets}/tiles/kit.tsx")
    layers = Painter(plan, look).layers()
    for first_gid, patch in zip(count(PATCH_FIRST_GID, PATCH_GIDS), patches):
        child(root, "tileset", firstgid=first_gid, source=f"{assets}/tiles/{patch.tileset}.tsx")
        layers = _patched(layers, patch, first_gid)
    for backdrop in look.backdrops:
        if plan.backdrops is None or backdrop.name in plan.backdrops:
            owner = look_name + suffix if backdrop.name in variant.backdrops else look_name
            source = f"{assets}/backgrounds/{owner}_{backdrop.name}.png"
            _add_backdrop(root, plan, source, backdrop, hour.backdrops)
    for name, tiles in layers.items():
        if name == "front":
            _add_extra_tiles(root, plan, look, layers["solid"])
            _add_entities(root, plan)
            if plan.surfaces:
                _add_surfaces(root, plan)
        _add_tiles(root, plan, name, tiles)
    tiled.save(root, path)
