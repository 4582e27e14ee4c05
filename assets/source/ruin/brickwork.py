"""The walls behind the play field. They are warm brick, so that nobody takes them for stone."""

import math
from itertools import product
from random import Random

from pixels import TILE, Picture, blank, compose, grid, line, oval, paint, stamp

BRICK_WIDTH, BRICK_HEIGHT = 8, 4
_KEYSTONE = grid("#kkkkkk# #k33332# #k3zc32# #33cb32# .#3332# .#3322# .#2222# .#2222# ..####")


def _brick_of(x: int, y: int) -> tuple[int, int, int, int]:
    """The column and row of the brick at a pixel, and the pixel's place in it."""
    row, down = divmod(y, BRICK_HEIGHT)
    column, across = divmod(x + row % 2 * BRICK_WIDTH // 2, BRICK_WIDTH)
    return column, row, across, down


def back_wall(sides: tuple[bool, ...], variant: int = 0) -> Picture:
    """Bricks joined on the given sides, clockwise from the north. Open sides are toothed."""
    north, east, south, west = sides
    random = Random(variant)
    proud = {(random.randrange(2), random.randrange(2) * 2) for _ in range(variant % 3)}
    proud |= {(1, random.choice((1, 3)))} if variant % 2 else set()

    def colour_at(x: int, y: int) -> str:
        column, row, across, down = _brick_of(x, y)
        is_cut = row % 2 and (not west and column == 0 or not east and column == 2)
        if is_cut or not north and row == 0 and column == variant % 2 or not south and y > 11:
            return "."
        if not north and down == 0 and row == (column == variant % 2):
            return "b"
        if down == BRICK_HEIGHT - 1 or across == BRICK_WIDTH - 1:
            return "#" if (column % 2, row) in proud or (column + row + variant) % 3 else "a"
        return "b" if (column, row) in proud and (down == 0 or across < 3 and down == 1) else "a"

    return paint(TILE, TILE, colour_at)


def glow(size: int) -> Picture:
    """The bricks that a lamp lights. The mortar is left clear, and the wall shows through."""
    def colour_at(x: int, y: int) -> str:
        _, _, across, down = _brick_of(x, y)
        if down == BRICK_HEIGHT - 1 or across == BRICK_WIDTH - 1:
            return "."
        reach = math.hypot(x - across + 3.5 - size / 2, y - down + 1.5 - size / 2) / (size / 2)
        if reach < 0.42:
            return "c"
        if reach < 0.6:
            return "c" if down == 0 else "b"
        return "b" if reach < 0.76 or reach < 0.92 and down == 0 else "."

    return paint(size, size, colour_at)


def _arch_inset(width: int, x: int, y: int) -> float:
    """How far a pixel is inside a round-headed arch that fills the width."""
    radius = width / 2
    return radius - math.hypot(x + 0.5 - radius, min(0, y + 0.5 - radius))


def _voussoir(width: int, x: int, y: int, inset: float, depth: int) -> str:
    radius = width / 2
    along = y - radius if y >= radius else math.atan2(radius - y, abs(x + 0.5 - radius)) * radius
    if inset < 1 or along % 7 < 1:
        return "#"
    return "3" if inset > depth - 1 or along % 7 < 2 else "2"


def window(columns: int, rows: int) -> Picture:
    """An arched window of leaded glass, with the moon shining through it."""
    width, height = columns * TILE, rows * TILE

    def colour_at(x: int, y: int) -> str:
        inset = _arch_inset(width, x, y)
        if y >= height - 4:
            return "k32#"[y - height]
        if inset < 5:
            return _voussoir(width, x, y, inset, 5) if inset > 0 else "."
        if inset < 6 or abs(x + 0.5 - width / 2) < 1 or y == width // 2:
            return "#"
        if (x + y) % 8 == 0 or (x - y) % 8 == 7:
            return "1"
        pane = Random((x + y) // 8 * 31 + (x - y + 1) // 8).random()
        return "s" if pane > (y / height) ** 2 * 0.9 else "f"

    return paint(width, height, colour_at)


def arch(columns: int, rows: int) -> Picture:
    """The frame for a gap of that size in the back wall, with a tile of brick around it."""
    width, height = columns * TILE, rows * TILE
    picture = blank(width + 2 * TILE, height + TILE)
    for x, y in product(range(columns + 2), range(rows + 1)):
        stamp(picture, back_wall((True,) * 4, (x + y) % 4), x * TILE, y * TILE)
    gap = paint(width, height, lambda x, y: ".#"[_arch_inset(width, x, y) > 0])
    frame = paint(width, height, lambda x, y: _voussoir(width, x, y, inset, 7)
                  if (inset := _arch_inset(width, x, y)) < 7 else ".")
    picture.paste(frame, (TILE, TILE), gap)
    stamp(picture, _KEYSTONE, picture.width // 2 - 4, TILE - 1)
    return picture


def column(rows: int, is_broken: bool = False) -> Picture:
    """A fluted column, dim enough to stay behind the play field."""
    height = rows * TILE
    tops = "0005322469800000"
    picture = paint(TILE, height, lambda x, y: "." if is_broken and y < int(tops[x]) else
                    "...#k3232221#..."[x] if y % 14 else "...#22111111#..."[x])
    if not is_broken:
        cap = grid("#kkkkk33333332## #33333222222221# .############## ..#czzccccbb#")
        stamp(picture, cap, 0, 0)
    stamp(picture, grid("..#kk33333322# .#k33322222221# #kkk33333332221# #33222222222211#"),
          0, height - 4)
    return picture


def pier() -> dict[str, Picture]:
    """A flat pillar in three parts, for a wall of any height."""
    shaft = paint(TILE, TILE, lambda x, y: ("..#32222221##..." if y % 8 == 0 else
                  "..#111111111#..." if y % 8 == 7 else "..#22212121##...")[x])
    cap = grid("#33333333333332# #22222222222211# .#############.. .#czcccccccbb# ..###########")
    foot = grid(".#33333333322# .#22222222211# #333333333333321 #222222222222211")
    return {"pier_top": compose(TILE, TILE, (shaft, 0, 0), (cap, 0, 0)), "pier": shaft,
            "pier_foot": compose(TILE, TILE, (shaft, 0, 0), (foot, 0, 12))}


def banner() -> Picture:
    """The owl's colours."""
    cloth = paint(12, 38, lambda x, y: "." if y > 32 + abs(x - 5.5) else
                  "c" if x in (1, 10) or y == 2 else "f" if x in (0, 8, 9, 11) or y < 2 else "g")
    owl = grid("z....z zzzzzz z#zz#z zzcczz .zzzz .czzc .czzc ..cc")
    picture = compose(TILE, 3 * TILE, (cloth, 2, 3), (owl, 5, 13))
    line(picture, [(0, 2), (15, 2)], "c")
    for x in (1, 15):
        oval(picture, x, 2.5, 1.5, 1.5, "z")
    return picture
