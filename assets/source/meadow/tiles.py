"""The meadow's tileset. Add new tiles at the end of `build`, which leaves the others in place."""

from itertools import product

import hazards
import ramps
import terrain
from meadow import buried, decor, earth, landmarks, trees, underground
from pixels import TILE
from terrain import ENCLOSED
from tileset import Tile, Tileset


def _add_earth(tileset: Tileset) -> None:
    for neighbours in terrain.all_neighbours():
        wang = ("Earth", [int(filled) for filled in neighbours])
        # Straight runs and the inside repeat the most, so only they get variations.
        is_common = neighbours == ENCLOSED or sum(neighbours) == 5 and sum(neighbours[::2]) == 3
        for variant in range(8 if neighbours == ENCLOSED else 4 if is_common else 1):
            tileset.add(("earth", neighbours), Tile(earth.block(neighbours, variant), wang=wang))
    for find in earth.FINDS:
        tile = Tile(earth.buried(find), wang=("Earth", [1] * 8), probability=0.25)
        tileset.add(("earth", ENCLOSED), tile)


def _add_deep_earth(tileset: Tileset) -> None:
    for corners in list(product((False, True), repeat=4))[1:]:
        wang_id = [1 + is_deep for index in range(4)
                   for is_deep in (corners[index - 1] and corners[index], corners[index])]
        is_straight = sum(corners) == 2 and corners[0] != corners[2]
        for variant in range(8 if all(corners) else 4 if is_straight else 1):
            tile = Tile(earth.deep(corners, variant), wang=("Earth", wang_id),
                        probability=0.35 if variant > 5 else 1)  # Big stones are rare.
            tileset.add(("deep", corners), tile)


def _add_slopes(tileset: Tileset) -> None:
    for variant, (name, (left, right)) in enumerate(terrain.SLOPES.items()):
        corners = list(dict.fromkeys([(0, left), (TILE, right), (TILE, TILE), (0, TILE)]))
        tileset.add(name, Tile(earth.slope(left, right, variant), polygon=corners))
    for variant, (name, (left, right)) in enumerate(terrain.SLOPES.items()):
        tileset.add(f"under_{name}", Tile(earth.slope(left - TILE, right - TILE, variant)))


def _add_roofs(tileset: Tileset) -> None:
    for variant, (name, foot) in product(range(2), (("roof_west", 0), ("roof_east", TILE))):
        corners = [(0, 0), (TILE, 0), (foot, TILE)]
        tileset.add(name, Tile(earth.roof(foot == 0, 0, variant), polygon=corners))
        tileset.add(f"over_{name}", Tile(earth.roof(foot == 0, TILE, variant + 2)))


def _add_back_wall(tileset: Tileset) -> None:
    for sides in product((False, True), repeat=4):
        wang = ("Back wall", [colour for joined in sides for colour in (int(joined), 0)])
        for variant in range(4 if all(sides) else 1):
            tile = Tile(earth.back_wall(sides, variant), wang=wang if any(sides) else None)
            tileset.add(("wall", sides), tile)


def _add_decoration(tileset: Tileset) -> None:
    pictures = {"oak": trees.oak(), "cherry": trees.cherry(), "hedge": trees.hedge(),
                "bush": trees.bush(), "fence": decor.fence(), "boulder": decor.BOULDER,
                "rock": decor.ROCK, "overhang": decor.overhang(),
                "sunflowers": decor.sunflowers(), **decor.small_plants()}
    for name, picture in pictures.items():
        tileset.add_picture(name, picture)
    for seed, height in enumerate((3, 4, 5, 7)):
        tileset.add_picture("grass", decor.grass(seed, height))
    for roots in decor.ROOTS:
        tileset.add_picture("roots", roots)
    tileset.add_animation("tall_grass", decor.swaying_grass())
    for phase in (0, 3):
        tileset.add_animation("fireflies", decor.fireflies(phase))


def _add_landmarks(tileset: Tileset) -> None:
    pictures = [*trees.woodland().items(), *landmarks.pictures().items(), *buried.pictures()]
    for name, picture in pictures:
        tileset.add_picture(name, picture)
    tileset.add_picture("lamplight", earth.lit_wall())
    for seed in range(3):
        tileset.add_picture("vine", decor.vine(seed))
        tileset.add_picture("fern", decor.fern(seed))
        tileset.add_picture("pebbles", decor.pebbles(seed))


def build() -> Tileset:
    tileset = Tileset()
    _add_earth(tileset)
    _add_deep_earth(tileset)
    _add_slopes(tileset)
    for name, plank in decor.planks().items():
        tileset.add(name, Tile(plank, "one_way", box=(0, 0, 16, 4)))
    tileset.add("thorns", Tile(decor.THORNS, "hazard", box=(2, 9, 12, 7)))
    _add_back_wall(tileset)
    _add_decoration(tileset)
    _add_roofs(tileset)
    _add_landmarks(tileset)
    ramps.add_to(tileset, ramps.Colours("8yo", "edcb"))
    hazards.add_briars(tileset)
    for name, picture in underground.pictures():
        tileset.add_picture(name, picture)
    return tileset
