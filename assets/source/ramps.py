"""Tiles for the roll: quarter pipes, and lintels that only a ball fits under.

They are built things that stand in front of the ground's own tiles, so one drawing serves every
look, in its own colours. Their bright rail tells a player to roll.
"""

import math
from dataclasses import dataclass
from itertools import product

from PIL import ImageOps

from pixels import TILE, Picture, paint
from tileset import COLUMNS, Tile, Tileset

Corner = tuple[float, float]

SIZE = 3  # Tiles to a side of a quarter pipe.
RADIUS = SIZE * TILE
FACETS = 6
LINTEL = 4  # Pixels thick, which leaves 12 of a passage that is one tile high.
# By the corner that it fills: whether it is mirrored, and whether it is upside down. The names
# leave "pipe_" to the ruin's plumbing, since pictures of one name are taken for variants.
PIPES = {"ramp_south_east": (False, False), "ramp_south_west": (True, False),
         "ramp_north_east": (False, True), "ramp_north_west": (True, True)}


@dataclass(frozen=True)
class Colours:
    rail: str  # Three, from light to dark.
    frame: str  # Four, from light to dark.


def _pipe_colour(colours: Colours, x: int, y: int) -> str:
    """Of the south-east pipe, whose centre is at the picture's top left."""
    depth = math.hypot(x + 0.5, y + 0.5) - RADIUS
    along = math.atan2(y + 0.5, x + 0.5) * RADIUS
    if depth < 0:
        return "."
    if depth < 3:
        return colours.rail[2 if depth >= 2 or along % 12.6 < 1 else int(depth)]
    if depth < 4 or max(x, y) == RADIUS - 1:
        return "#"
    rib = (along + 1.5) % 12.6
    if rib < 3 or depth < 6:
        return colours.frame[0 if rib < 1 and depth >= 6 else 1]
    return colours.frame[3 if depth < 7 or rib < 4 or int(depth) % 5 == 0 else 2]


def _clip(corners: list[Corner], axis: int, limit: float, sign: int) -> list[Corner]:
    """The part of a polygon on one side of a line."""
    kept = []
    for start, end in zip(corners, corners[1:] + corners[:1]):
        before, after = (start[axis] - limit) * sign, (end[axis] - limit) * sign
        if before >= 0:
            kept.append(start)
        if before * after < 0:
            share = before / (before - after)
            kept.append((start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share))
    return kept


def _outline_in(column: int, row: int, is_mirrored: bool, is_flipped: bool) -> list[Corner]:
    """The pipe's shape in one of its tiles. It is empty if there is next to nothing."""
    angles = [step * math.pi / 2 / FACETS for step in range(FACETS + 1)]
    corners = [(RADIUS * math.sin(angle), RADIUS * math.cos(angle)) for angle in angles] + [(RADIUS, RADIUS)]
    corners = [(RADIUS - x if is_mirrored else x, RADIUS - y if is_flipped else y) for x, y in corners]
    for axis, cell in enumerate((column, row)):
        corners = _clip(_clip(corners, axis, cell * TILE, 1), axis, (cell + 1) * TILE, -1)
    corners = list(dict.fromkeys((round(x - column * TILE, 4) + 0, round(y - row * TILE, 4) + 0) for x, y in corners))
    area = sum(a[0] * b[1] - a[1] * b[0] for a, b in zip(corners, corners[1:] + corners[:1])) / 2
    return corners if abs(area) > 0.1 else []


def _add_pipe(tileset: Tileset, name: str, picture: Picture) -> None:
    is_mirrored, is_flipped = PIPES[name]
    picture = ImageOps.mirror(picture) if is_mirrored else picture
    tileset.add_picture(name, ImageOps.flip(picture) if is_flipped else picture)
    for column, row in product(range(SIZE), repeat=2):
        tile = tileset.tiles[tileset.variants[name][0] + row * COLUMNS + column]
        tile.polygon = _outline_in(column, row, is_mirrored, is_flipped)  # type: ignore[assignment]
        if not tile.polygon:
            tile.picture = tile.picture.point(lambda value: 0)


def _lintel_colour(colours: Colours, x: int, y: int) -> str:
    if y >= LINTEL:
        return "."
    return [colours.frame[1], colours.rail[0], colours.rail[2 if x % 8 == 3 else 1], "#"][y]


def add_to(tileset: Tileset, colours: Colours) -> None:
    pipe = paint(RADIUS, RADIUS, lambda x, y: _pipe_colour(colours, x, y))
    for name in PIPES:
        _add_pipe(tileset, name, pipe)
    lintel = paint(TILE, TILE, lambda x, y: _lintel_colour(colours, x, y))
    tileset.add("lintel", Tile(lintel, box=(0, 0, TILE, LINTEL)))
