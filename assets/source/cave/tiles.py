"""The cave's tileset. Add new tiles at the end of `build`, which leaves the others in place."""

from itertools import product

from PIL import ImageOps

import hazards
import ramps
import terrain
from cave import crystals, rock, scenery
from cave.crystals import BLUE, DIM_BLUE, DIM_VIOLET, VIOLET
from pixels import TILE
from terrain import ENCLOSED
from tileset import Tile, Tileset

# The height of a sloping ceiling's lower edge at a tile's left and right.
ROOFS = {"roof_west": (TILE, 0), "roof_east": (0, TILE)}


def _add_rock(tileset: Tileset) -> None:
    for neighbours in terrain.all_neighbours():
        wang = ("Earth", [int(filled) for filled in neighbours])
        is_common = neighbours == ENCLOSED or sum(neighbours) == 5 and sum(neighbours[::2]) == 3
        for variant in range(4 if is_common else 1):
            tileset.add(("earth", neighbours), Tile(rock.block(neighbours, variant), wang=wang))
    for find in rock.FINDS:
        tile = Tile(rock.buried(find), wang=("Earth", [1] * 8), probability=0.25)
        tileset.add(("earth", ENCLOSED), tile)


def _add_deep_rock(tileset: Tileset) -> None:
    for corners in list(product((False, True), repeat=4))[1:]:
        wang_id = [1 + is_deep for index in range(4)
                   for is_deep in (corners[index - 1] and corners[index], corners[index])]
        is_straight = sum(corners) == 2 and corners[0] != corners[2]
        for variant in range(8 if all(corners) else 4 if is_straight else 1):
            tile = Tile(rock.deep(corners, variant), wang=("Earth", wang_id),
                        probability=0.3 if variant > 5 else 1)
            tileset.add(("deep", corners), tile)


def _add_slopes(tileset: Tileset) -> None:
    for variant, (name, (left, right)) in enumerate(terrain.SLOPES.items()):
        corners = list(dict.fromkeys([(0, left), (TILE, right), (TILE, TILE), (0, TILE)]))
        tileset.add(name, Tile(rock.slope(left, right, variant), polygon=corners))
        tileset.add(f"under_{name}", Tile(rock.slope(left - TILE, right - TILE, variant)))
    for name, (left, right) in ROOFS.items():
        corners = list(dict.fromkeys([(0, 0), (TILE, 0), (TILE, right), (0, left)]))
        tileset.add(name, Tile(rock.roof(left, right), polygon=corners))
        tileset.add(f"over_{name}", Tile(rock.roof(left + TILE, right + TILE)))


def _add_back_wall(tileset: Tileset) -> None:
    for sides in product((False, True), repeat=4):
        wang = ("Back wall", [colour for joined in sides for colour in (int(joined), 0)])
        for variant in range(6 if all(sides) else 1):
            tile = Tile(rock.back_wall(sides, variant), wang=wang if any(sides) else None)
            tileset.add(("wall", sides), tile)
    for stud in rock.STUDS:
        tile = Tile(rock.studded_wall(stud), wang=("Back wall", [1, 0] * 4), probability=0.2)
        tileset.add(("wall", (True,) * 4), tile)


def _add_set_pieces(tileset: Tileset) -> None:
    pictures = {
        "giant_blue": crystals.giant(BLUE), "giant_violet": crystals.giant(VIOLET),
        "mushroom_tree": scenery.mushrooms(5, 5, "utssf", (62, 66, 52, 12), (40, 33, 25, 29),
                                           (24, 14, 62, 9)),
        "pit_prop": scenery.pit_prop(), "skeleton": scenery.skeleton(),
        "great_stalactite": scenery.stalactites(3, 4, (10, 30, 6), (37, 40, 7), (23, 62, 11)),
        "mushrooms": scenery.mushrooms(2, 2, "8v431", (14, 12, 11, 10), (21, 24, 22, 6)),
        "stalagmites": ImageOps.flip(scenery.stalactites(3, 3, (9, 26, 5), (38, 33, 6),
                                                         (23, 46, 9))),
        "lantern": scenery.lantern(),
        "mine_cart": scenery.mine_cart(), "ammonite": scenery.ammonite(),
    }
    for name, picture in pictures.items():
        tileset.add_picture(name, picture)
    for name, ramp, dim in (("blue", BLUE, DIM_BLUE), ("violet", VIOLET, DIM_VIOLET)):
        tileset.add_picture(f"cluster_{name}", crystals.medium(ramp))
        tileset.add_picture("geode", crystals.geode(ramp))
        for seed in range(2):
            tileset.add_picture("vein", crystals.vein(dim, seed))


def _add_small_things(tileset: Tileset) -> None:
    for name, picture in scenery.small_things().items():
        tileset.add_picture(name, picture)
    for ramp, seed in product((BLUE, VIOLET), (0, 1)):
        tileset.add_picture("crystal", crystals.small(ramp, seed))
        tileset.add_picture("hanging_crystal", ImageOps.flip(crystals.small(ramp, seed)))
    for seed in range(3):
        tileset.add_picture("moss", scenery.moss(seed))
        tileset.add_picture("glow_worms", scenery.glow_worms(seed))
    for cones in (((11, 12, 3), (6, 29, 4)), ((8, 22, 5),), ((4, 9, 2), (10, 16, 3))):
        tileset.add_picture("stalactite", scenery.stalactites(1, 2, *cones))
    for phase in (0, 3, 5):
        tileset.add_animation("glint", crystals.glints(phase))
    tileset.add_animation("drip", scenery.drip())
    tileset.add_animation("waterfall", scenery.waterfall())
    tileset.add_animation("spray", scenery.spray())


def build() -> Tileset:
    tileset = Tileset()
    _add_rock(tileset)
    _add_deep_rock(tileset)
    _add_slopes(tileset)
    for name, plank in scenery.planks().items():
        tileset.add(name, Tile(plank, "one_way", box=(0, 0, 16, 4)))
    for name, picture in crystals.spikes().items():
        tileset.add(name, Tile(picture, "hazard", box=hazards.BOXES[name.removeprefix("thorns")]))
    _add_back_wall(tileset)
    _add_set_pieces(tileset)
    _add_small_things(tileset)
    ramps.add_to(tileset, ramps.Colours("Wyo", "mlk2"))
    hazards.add_lava(tileset)
    hazards.add_urchins(tileset)
    hazards.add_shards(tileset)
    hazards.add_lake(tileset)
    return tileset
