"""The ruin's tileset. Add new tiles at the end of `build`, which leaves the others in place."""

from itertools import product

import hazards
import ramps
import terrain
from meadow import decor, trees
from pixels import TILE, Picture
from ruin import brickwork, clockwork, ironwork, masonry, overgrowth, roses
from terrain import ENCLOSED
from tileset import COLUMNS, Tile, Tileset

# By name: quarter turns from the floor's, and what hurts, which is less than what is drawn.
SPIKES = {"thorns": (0, (2, 9, 12, 7)), "thorns_west": (1, (9, 2, 7, 12)),
          "thorns_down": (2, (2, 0, 12, 7)), "thorns_east": (3, (0, 2, 7, 12))}
# By name: tiles across, spokes, colours, and the way that it turns.
GEARS = {"small_gear": (2, 4, "23k", -1), "gear": (3, 5, "abc", 1),
         "large_gear": (4, 6, "123", -1), "great_gear": (7, 8, "abc", 1)}


def _add_stone(tileset: Tileset) -> None:
    for neighbours in terrain.all_neighbours():
        wang = ("Earth", [int(filled) for filled in neighbours])
        is_common = neighbours == ENCLOSED or sum(neighbours) == 5 and sum(neighbours[::2]) == 3
        for variant in range(8 if neighbours == ENCLOSED else 4 if is_common else 1):
            tileset.add(("earth", neighbours), Tile(masonry.block(neighbours, variant), wang=wang))
    for find in masonry.RELICS:
        tile = Tile(masonry.relic(find), wang=("Earth", [1] * 8), probability=0.15)
        tileset.add(("earth", ENCLOSED), tile)


def _add_deep_stone(tileset: Tileset) -> None:
    for corners in list(product((False, True), repeat=4))[1:]:
        wang_id = [1 + is_deep for index in range(4)
                   for is_deep in (corners[index - 1] and corners[index], corners[index])]
        is_straight = sum(corners) == 2 and corners[0] != corners[2]
        for variant in range(8 if all(corners) else 4 if is_straight else 1):
            tile = Tile(masonry.deep(corners, variant), wang=("Earth", wang_id),
                        probability=0.35 if variant == 7 else 1)
            tileset.add(("deep", corners), tile)


def _add_slopes(tileset: Tileset) -> None:
    for variant, (name, (left, right)) in enumerate(terrain.SLOPES.items()):
        corners = list(dict.fromkeys([(0, left), (TILE, right), (TILE, TILE), (0, TILE)]))
        tileset.add(name, Tile(masonry.slope(left, right, variant), polygon=corners))
        tileset.add(f"under_{name}", Tile(masonry.slope(left - TILE, right - TILE, variant)))


def _add_back_wall(tileset: Tileset) -> None:
    for sides in product((False, True), repeat=4):
        wang = ("Back wall", [colour for joined in sides for colour in (int(joined), 0)])
        for variant in range(8 if all(sides) else 2 if sum(sides) == 3 else 1):
            tile = Tile(brickwork.back_wall(sides, variant), wang=wang if any(sides) else None)
            tileset.add(("wall", sides), tile)


def _add_moving_picture(tileset: Tileset, name: str, frames: list[Picture]) -> None:
    """Add a picture of many tiles, each of which plays its own part of the frames."""
    tileset.add_picture(name, frames[0])
    for frame in frames[1:]:
        tileset.add_picture(f"{name} frames", frame)
    firsts = tileset.variants[name] + tileset.variants[f"{name} frames"]
    for x, y in product(*map(range, tileset.sizes[name])):
        indices = [first + y * COLUMNS + x for first in firsts]
        if any(tileset.tiles[index].picture.getbbox() for index in indices):
            tileset.tiles[indices[0]].frames = indices


def _add_buildings(tileset: Tileset) -> None:
    pictures = {"clock": clockwork.clock(9), "bell": clockwork.bell(),
                "arch": brickwork.arch(4, 6), "great_arch": brickwork.arch(10, 10),
                "window": brickwork.window(2, 4),
                "column": brickwork.column(4), "stump": brickwork.column(2, is_broken=True),
                "banner": brickwork.banner(), "lamp": ironwork.wall_lamp(),
                "hanging_lamp": ironwork.hanging_lamp(), "boiler": ironwork.boiler(),
                "railing": ironwork.railing(), "chain": ironwork.CHAIN, "truss": ironwork.TRUSS,
                **brickwork.pier(), **ironwork.pipes(), **ironwork.rails()}
    for name, picture in pictures.items():
        tileset.add_picture(name, picture)
    for name, design in GEARS.items():
        _add_moving_picture(tileset, name, clockwork.gear(*design))
    _add_moving_picture(tileset, "steam", ironwork.steam())


def _add_plants(tileset: Tileset) -> None:
    for name, pictures in (("rubble", overgrowth.RUBBLE), ("weeds", overgrowth.WEEDS)):
        for picture in pictures:
            tileset.add_picture(name, picture)
    for seed in range(3):
        tileset.add_picture("ivy", overgrowth.hanging_ivy(seed, 1))
        tileset.add_picture("long_ivy", overgrowth.hanging_ivy(seed, 2))
        tileset.add_picture("draped_ivy", overgrowth.draped_ivy(seed))
        tileset.add_picture("turf", overgrowth.turf(seed))
    # The garden at the end of the game is a piece of the meadow.
    tileset.add_picture("cherry", trees.cherry())
    tileset.add_picture("sunflowers", decor.sunflowers())
    tileset.add_animation("fireflies", decor.fireflies(0))


def build() -> Tileset:
    tileset = Tileset()
    _add_stone(tileset)
    _add_deep_stone(tileset)
    _add_slopes(tileset)
    for name, girder in ironwork.girders().items():
        tileset.add(name, Tile(girder, "one_way", box=(0, 0, 16, 4)))
    for name, (turns, box) in SPIKES.items():
        tileset.add(name, Tile(ironwork.spikes(turns), "hazard", box=box))
    _add_back_wall(tileset)
    _add_buildings(tileset)
    _add_plants(tileset)
    ramps.add_to(tileset, ramps.Colours("8yz", "lk21"))
    hazards.add_lava(tileset)
    hazards.add_cogs(tileset)
    tileset.add_picture("rose", roses.rose())
    return tileset
