"""What a level may have in place of plain spikes. Each is mostly red, and hurts in the same box as they do."""

import math
from random import Random

from PIL import Image, ImageOps

from pixels import TILE, Picture, Point, blank, compose, dot, line, outlined, oval, paint, polygon, stamp
from tileset import Tile, Tileset

# By the end of a tile's name, which says where it points. They are smaller than what is drawn, to forgive a graze.
BOXES = {"": (2, 9, 12, 7), "_down": (2, 0, 12, 7), "_east": (0, 2, 7, 12), "_west": (9, 2, 7, 12)}
LAVA = ["lava_west", "lava", "lava_east"]
LAKE = ["lake_west", "lake", "lake_east"]
COGS = ["cog_clockwise", "cog_anticlockwise"]
FRAMES = 8


def _lava(part: int, frame: int) -> Picture:
    """A wave runs along the three parts, under which plates of crust drift, and each has a bubble."""
    turn = frame / FRAMES * math.tau

    def colour_at(x: int, y: int) -> str:
        along = (part * TILE + x) / (len(LAVA) * TILE) * math.tau
        depth = y - 6.6 - math.sin(2 * along + turn) * 0.9 - math.sin(3 * along - turn) * 0.6
        crust = math.sin(5 * along + y * 1.3) + math.sin(3 * along - y * 0.9 + turn)
        return "." if depth < 0 else "8yoorrrqq"[min(8, int(depth + (crust if depth > 2.5 else 0)))]

    picture, age, x = paint(TILE, TILE, colour_at), (frame + 3 * part) % FRAMES, (4, 11, 7)[part]
    if age < 3:
        oval(picture, x, 7.5 - age * 0.6, 1.2 + age * 0.7, 1.2 + age * 0.7, "y")
        oval(picture, x + 0.3, 8 - age * 0.5, 0.4 + age * 0.6, 0.4 + age * 0.6, "o")
    elif age < 6:
        for side in (-1, 1):
            dot(picture, x + side * (age - 2), 6 - age + side, "yor"[age - 3])
    return picture


def _cog(way: int, frame: int) -> Picture:
    """Half sunk in the floor. It turns by one tooth in its frames, clockwise if `way` is 1."""
    def colour_at(x: int, y: int) -> str:
        dx, dy = x - 7.5, y - 11.5
        reach = math.hypot(dx, dy)
        tooth = (way * math.atan2(dy, dx) * 7 / math.tau - frame / FRAMES) % 1
        if reach > 4.6 + 4 * tooth:
            return "."
        if reach < 3.2:
            return "#" if reach < 1 or reach > 2.4 else "m"
        return "W" if reach > 7 else "7" if tooth > 0.75 and reach > 5 else "r" if dx + dy < 4 else "q"

    picture = outlined(paint(TILE, TILE, colour_at))
    line(picture, [(0, 14), (15, 14)], "l")
    line(picture, [(0, 15), (15, 15)], "2")
    return picture


def _urchin(seed: int, frame: int) -> Picture:
    """Its spines stir in the water."""
    picture, size = blank(TILE, TILE), (3.8, 3, 3.4)[seed]
    x, y = 7.5, 13
    for spine in range(-2, 3):
        angle = spine * 0.68 + (seed - 1) * 0.15 + 0.12 * math.sin(frame / FRAMES * math.tau + seed * 2 + spine)
        across, up = math.sin(angle), math.cos(angle)
        length = size + 6.5 - abs(spine) * 1.6
        tip = round(x + across * length), round(y - up * length)
        feet = [(round(x + side * up * 1.6), round(y + side * across * 1.6)) for side in (-1, 1)]
        polygon(picture, [tip, *feet], "r")
        dot(picture, x + across * (length - 1), y - up * (length - 1), "7")
        dot(picture, *tip, "W")
    oval(picture, x + 0.5, y + 0.5, size, size, "q")
    oval(picture, x - 0.3, y - 0.3, size / 2, size / 2, "r")
    return outlined(picture)


def _shards(seed: int) -> Picture:
    """Splinters of ruby. They are thin and pointed, as the crystals that are scenery are not."""
    random, picture = Random(seed), blank(TILE, TILE)
    lengths = random.sample([random.randint(11, 14), random.randint(8, 10), random.randint(6, 8)], 3)
    for length, x in sorted(zip(lengths, (3, 8, 12)), reverse=True):
        part, half = blank(TILE, TILE), 2 + (length > 10)
        tip = (max(1, min(14, x + random.randint(-3, 3))), TILE - length)
        polygon(part, [(x - half, 15), tip, (x + half, 15)], "q")
        polygon(part, [(x - half, 15), tip, (x, 15)], "r")
        line(part, [tip, ((x + tip[0]) // 2, TILE - length // 2)], "7")
        dot(part, *tip, "W")
        stamp(picture, outlined(part), 0, 0)
    return picture


def _briar(seed: int) -> Picture:
    """Two stems that twine. They meet a tile's sides at the same heights, so any two can be neighbours."""
    random, stems = Random(seed), []
    for way, colours in ((-1, "qb"), (1, "rq")):
        stem, swell = blank(TILE, TILE), random.uniform(2.5, 5)
        path = [(x, round(12 - way * swell * math.sin((x + 0.5) / TILE * math.tau) * 0.8)) for x in range(TILE)]
        line(stem, [(x, y + 1) for x, y in path], colours[1])
        line(stem, path, colours[0])
        x, y = path[(4 if way > 0 else 11) + random.randint(-1, 1)]
        for foot, tip in (((x, y), (x + random.randint(-2, 2), y - random.randint(4, 6))),
                          (path[8], (8 + way, 12 - random.randint(3, 4)))):
            polygon(stem, [(foot[0] - 1, foot[1]), tip, (foot[0] + 1, foot[1])], "r")
            dot(stem, *tip, "W")
        stems.append((outlined(stem), 0, 0))
    return compose(TILE, TILE, *stems)


def add_lava(tileset: Tileset) -> None:
    for part, name in enumerate(LAVA):
        tileset.add_animation(name, [_lava(part, frame) for frame in range(FRAMES)], 140, "hazard", BOXES[""])


def add_lake(tileset: Tileset) -> None:
    """Lava that is only scenery, for the foot of a drop that kills anyway."""
    for part, name in enumerate(LAKE):
        tileset.add_animation(name, [_lava(part, frame) for frame in range(FRAMES)], 140)
    for seed in range(4):
        depths, random = paint(TILE, TILE, lambda x, y: "q"), Random(seed)
        oval(depths, random.randint(5, 11), random.randint(2, 14), 2 + seed, 1, "r")
        tileset.add_picture("lake_depths", depths)


def lake(left: int, right: int, top: int, bottom: int) -> dict[str, list[Point]]:
    """The scenery that fills those columns and rows with `add_lake`'s tiles."""
    surface = {name: [(x, top + 1) for x in range(left + part, right, len(LAKE))] for part, name in enumerate(LAKE)}
    return surface | {"lake_depths": [(x, y + 1) for x in range(left, right) for y in range(top + 1, bottom)]}


def add_cogs(tileset: Tileset) -> None:
    for way, name in zip((1, -1), COGS):
        tileset.add_animation(name, [_cog(way, frame) for frame in range(0, FRAMES, 2)], 60, "hazard", BOXES[""])


def add_urchins(tileset: Tileset) -> None:
    for seed in range(3):
        frames = [_urchin(seed, frame) for frame in range(0, FRAMES, 2)]
        tileset.add_animation("urchins", frames, kind="hazard", box=BOXES[""])


def add_shards(tileset: Tileset) -> None:
    for seed in range(5):
        floor = _shards(seed)
        west = floor.transpose(Image.Transpose.TRANSPOSE)
        for way, picture in zip(BOXES, (floor, ImageOps.flip(floor), ImageOps.mirror(west), west)):
            tileset.add(f"shards{way}", Tile(picture, "hazard", box=BOXES[way]))


def add_briars(tileset: Tileset) -> None:
    for seed in range(5):
        tileset.add("briars", Tile(_briar(seed), "hazard", box=BOXES[""]))
