"""The ground and the back walls of each region, as tiles that Tiled's terrain brush can join.

The ground is courses of 16 by 8 blocks. A block is lit if it touches the air, and the rest sink
into shadow, so that what can be stood on is always the brightest part of a room.
"""

from dataclasses import dataclass
from itertools import product

from PIL import ImageOps

import terrain
from atlas import Atlas, Tile
from pixels import TILE, Picture, compose, grid, paint, recolour
from terrain import AROUND, ENCLOSED, SLOPES, Neighbours

from .brush import INK, chance

# A block's pixels are 3 for its highlight, 2 for its face, 1 for its shade and 0 for the joint.
COBBLES = ["""
    0033333333332200 0332222222222210 3222222222232210 3222122222222210
    2222222222222110 2222222221222110 0111111111111100 0000000000000000
""", """
    0333332003333200 3322222132222210 3222222132222210 2222322122222210
    2222222122212110 2222221112222110 0111111001111100 0000000000000000
""", """
    0033333333333200 0322222222122210 3223222221222210 3222222221222210
    2222222212122210 1222222222222110 0011111111111100 0000000000000000
"""]
PLATES = ["""
    3333333333333320 3222222222222210 3232222222223210 3211222222221110
    3222222222222210 3222222222222210 2111111111111110 0000000000000000
""", """
    3333333333333320 3222222222222210 3220202020202210 3220202020202210
    3223232323232210 3222222222222210 2111111111111110 0000000000000000
""", """
    3333333333333320 3222222222222210 3232222222223210 3211222322221110
    3212223222222210 3212222222221210 2111111111111110 0000000000000000
"""]
ASHLARS = ["""
    3333333333333330 3222222222222220 2222222222222220 2222222222222220
    2222222222222210 2222222222222110 1111111111111110 0000000000000000
""", """
    3333333333303330 3222222222202220 2222222222032220 2222222222122220
    2222322222222210 2222222222222110 1111111111111110 0000000000000000
""", """
    0333333333333330 3222222222222220 2221222222232220 2222122222222220
    2222222221222210 2222222222222110 1111111111111100 0000000000000000
"""]
PLANK = grid("""
    @@@@@@@@@@@@@@@@
    4443444@44443444
    3333223@33333322
    2212222@22212222
    @@@@@@@@@@@@@@@@
""")
BRACKET = grid(".@K9@@@@9@ .@9@.@@9@ .@9@@9@@ .@99@@ .@9@ ..@")
SPINES = grid("""
    ...@.......@....
    ..@X@.....@X@...
    ..@&@..@..@&@..@
    ..@&@.@X@.@&@.@X
    @@&V@.@&@@&V@.@&
    @@&V%@@V@@&V%@@V
    %@VV%@&V%@VV%@&V
    %@VV%@VV%@VV%@VV
    %%V%%%V%%%V%%%V%
    @%%@@%%%@%%@@%%%
""")
SPINES_TOP = TILE - SPINES.height
PLANK_BOX = [(0, 0), (TILE, 0), (TILE, 5), (0, 5)]
SPINES_BOX = [(1, 9), (15, 9), (15, TILE), (1, TILE)]


@dataclass(frozen=True)
class Stone:
    blocks: list[str]
    ramps: tuple[str, str, str]  # From joint to highlight: in shadow, half lit, and lit.
    cap: str  # What lies on floors, from the top down.
    fringe: str  # How much further it hangs in each column.
    plank: str  # From dark to light.
    wall: str  # The back wall's joint, face, and odd brick.
    brick: tuple[int, int]


def key(kind: str, joined: Neighbours) -> str:
    return f"{kind} {''.join(str(int(each)) for each in joined)}"


def _block(stone: Stone, x: int, y: int, light: int, variant: int) -> str:
    """Only the upper course varies, since the lower one runs on into the next tile."""
    rows = stone.blocks[variant if y < 8 else 0].split()
    return stone.ramps[light][int(rows[y % 8][(x + y // 8 * 8) % TILE])]


def _light(neighbours: Neighbours, x: int, y: int) -> int:
    left, right = (0, TILE) if y < 8 else (-8, 8) if x < 8 else (8, 24)
    top = y // 8 * 8
    light = 0
    for (dx, dy), is_filled in zip(AROUND, neighbours):
        is_hidden = dx and dy and not (neighbours[AROUND.index((dx, 0))] and neighbours[AROUND.index((0, dy))])
        if not is_filled and not is_hidden and dx * TILE <= right and left <= (dx + 1) * TILE:
            gap = max(dy * TILE - top - 8, top - (dy + 1) * TILE, 0)
            light = max(light, 1 if gap and dy < 0 else 0 if gap else 1 if dy > 0 else 2)
    return light


def _cap(stone: Stone, x: int, depth: float, variant: int) -> str:
    hang = int(stone.fringe[(x + 5 * variant) % TILE])
    if depth < len(stone.cap) - 1:
        return stone.cap[int(depth)]
    if depth < len(stone.cap) - 1 + hang:
        return stone.cap[-2]
    return stone.cap[-1] if depth < len(stone.cap) + hang else ""


def _ground(stone: Stone, neighbours: Neighbours, variant: int) -> Picture:
    north, _, east, _, south, _, west, _ = neighbours

    def colour_at(x: int, y: int) -> str:
        across = min(99 if west else x, 99 if east else TILE - 1 - x)
        down = min(99 if north else y, 99 if south else TILE - 1 - y)
        if across + down == 0:
            return "."
        if across == 0 or not south and y == TILE - 1 or across + down == 1:
            return INK
        return ("" if north else _cap(stone, x, y, variant)) or _block(stone, x, y, _light(neighbours, x, y), variant)
    return paint(TILE, TILE, colour_at)


def _slope(stone: Stone, left: int, right: int) -> Picture:
    def surface(x: float) -> float:
        return left + (right - left) * x / TILE

    def colour_at(x: int, y: int) -> str:
        depth = y + 0.5 - surface(x + 0.5)
        if depth < 0:
            return "."
        middle = y // 8 * 8 + 4 - surface(8 if y < 8 else 0 if x < 8 else TILE)
        return _cap(stone, x, depth, 0) or _block(stone, x, y, 2 if middle < 9 else 1 if middle < 19 else 0, 0)
    return paint(TILE, TILE, colour_at)


def _wall(stone: Stone, sides: Neighbours, variant: int) -> Picture:
    """The back wall. Bricks that are as tall as a tile are riveted sheets."""
    north, east, south, west = sides
    width, height = stone.brick
    joint, face, odd = tuple(stone.wall)

    def colour_at(x: int, y: int) -> str:
        course = y // height
        shifted = x + course % 2 * width // 2
        inset = min(99 if west else x, 99 if east else TILE - 1 - x,
                    99 if north else y, 99 if south else TILE - 1 - y)
        if inset < 1:
            return "." if inset < 0 else INK
        if inset == 1:
            return odd
        if y % height == height - 1 or shifted % width == width - 1:
            return joint
        if height == TILE and (x in (2, 12) and y % 5 == 2 or variant == 1 and x == 7 and y in (2, 12)):
            return odd
        is_whole = width <= shifted < TILE or course % 2 == 0
        luck = chance(stone.wall, variant, course, shifted // width) if is_whole and variant else 0.5
        if luck < 0.2 and height < TILE:
            return joint if (x + y) % 2 or luck < 0.08 else face
        return odd if luck > 0.6 and y % height == 0 and shifted % width < width - 2 else face
    return paint(TILE, TILE, colour_at)


def add_to(atlas: Atlas, stone: Stone) -> None:
    atlas.wang_sets = {"Ground": ("mixed", ["Ground"]), "Back wall": ("edge", ["Back wall"])}
    for neighbours in terrain.all_neighbours():
        is_common = neighbours == ENCLOSED or sum(neighbours) == 5 and sum(neighbours[::2]) == 3
        for variant in range(3 if is_common else 1):
            wang = "Ground", [int(each) for each in neighbours]
            atlas.add(key("ground", neighbours),
                      Tile(_ground(stone, neighbours, variant), wang=wang if any(neighbours) else None))
    for name, (left, right) in SLOPES.items():
        corners = list(dict.fromkeys([(0, left), (TILE, right), (TILE, TILE), (0, TILE)]))
        atlas.add(name, Tile(_slope(stone, left, right), outline=corners))
        atlas.add(f"under_{name}", Tile(_slope(stone, left - TILE, right - TILE)))
    plank = recolour(PLANK, "1234", stone.plank)
    end = compose(TILE, TILE, (BRACKET, 0, 5), (plank, 0, 0), (grid("@ @ @ @"), 0, 0))
    planks = {"left": end, "middle": compose(TILE, TILE, (plank, 0, 0)), "right": ImageOps.mirror(end)}
    for name, picture in planks.items():
        atlas.add(f"plank_{name}", Tile(picture, "one_way", outline=PLANK_BOX))
    outline = SPINES_BOX
    for turns, way in enumerate(("up", "west", "down", "east")):
        picture = compose(TILE, TILE, (SPINES, 0, SPINES_TOP)).rotate(90 * turns)
        atlas.add(f"spikes_{way}", Tile(picture, "hazard", outline=outline))
        outline = [(y, TILE - x) for x, y in outline]
    for sides in product((False, True), repeat=4):
        for variant in range(6 if all(sides) else 1):
            wang = "Back wall", [number for side in sides for number in (int(side), 0)]
            atlas.add(key("wall", sides), Tile(_wall(stone, sides, variant), wang=wang if any(sides) else None))
