"""The icon, and the plain art that a bare game and the tutorial start with."""

from pathlib import Path

from PIL import Image

import portrait
import sheet
import tiled
from pixels import TILE, Picture, compose, inked, paint, recolour, standing

ROBOT = """
    .....yy.....
    .....mm.....
    ..mmmmmmmm..
    .mWWWWWWWWm.
    .mWW#uW#uWm.
    .mWW#uW#uWm.
    .mWWWWWWWWm.
    ..llllllll..
    ...tttttt...
    ..lttyyttl..
    ..lttttttl..
    ...tttttt...
    ...ssssss...
"""
STANDING_LEGS = "...ll..ll... ...ll..ll... ...ll..ll... ...mmm.mmm.."
STRIDING_LEGS = "...ll..ll... ..ll....ll.. .ll......ll. .mm......mmm"
PASSING_LEGS = "....llll.... ....llll.... .....ll..... .....mmm...."

# By letter: the tile's class, and its collision shape if that is not its box.
TILES = {"#": ("", ""), "T": ("", ""), "/": ("", "0,16 16,0 16,16"), "\\": ("", "0,0 16,16 0,16"),
         "=": ("one_way", "0,0 16,0 16,4 0,4"), "^": ("hazard", "2,16 2,9 14,9 14,16")}

LEVEL = [
    *["." * 44] * 10,
    ".........................====...............",
    "............................................",
    "............................................",
    "........./TTTT\\.................TT..........",
    "TTTTTTTTT######TTTTTTTTTT...TTTT##TTTTTTTTTT",
    "#########################^^^################",
    "############################################",
]
# Class, column, row and text.
THINGS = [("player", 3, 14, ""), ("sign", 5, 14, "Run with {left} {right}, jump with {jump}"),
          ("coin", 11, 12.5, ""), ("coin", 13, 12.5, ""), ("coin", 27, 9.5, ""),
          ("checkpoint", 17, 14, ""), ("walker", 37, 14, ""), ("exit", 42, 14, "")]


def _ground(depth: int, x: int, y: int) -> str:
    if depth < 0:
        return "."
    if depth < 3:
        return "uts"[depth]
    return "2" if x % TILE == 0 or y % TILE == 0 else "3"


def _tile(letter: str) -> Picture:
    def colour(x: int, y: int) -> str:
        if letter == "=":
            return "edc#"[y] if y < 4 else "."
        if letter == "^":
            return "r" if y - 8 >= 2 * abs(x % 8 - 3.5) else "."
        return _ground({"#": TILE, "T": y, "/": x + y - 15, "\\": y - x}[letter], x, y)

    return paint(TILE, TILE, colour)


def _save_tileset(folder: Path) -> None:
    picture = compose(TILE * len(TILES), TILE,
                      *((_tile(letter), TILE * index, 0) for index, letter in enumerate(TILES)))
    picture.save(folder / "blocks.png")
    root = tiled.element("tileset", version="1.8", name="blocks", tilewidth=TILE, tileheight=TILE,
                         tilecount=len(TILES), columns=len(TILES))
    tiled.child(root, "image", source="blocks.png", width=picture.width, height=TILE)
    for index, (kind, points) in enumerate(TILES.values()):
        if points:
            tile = tiled.child(root, "tile", id=index, **({"type": kind} if kind else {}))
            shape = tiled.child(tiled.child(tile, "objectgroup"), "object", id=1, x=0, y=0)
            tiled.child(shape, "polygon", points=points)
    tiled.save(root, folder / "blocks.tsx")


def _save_level(path: Path) -> None:
    size = {"width": len(LEVEL[0]), "height": len(LEVEL)}
    root = tiled.element("map", version="1.8", orientation="orthogonal", renderorder="right-down",
                         **size, tilewidth=TILE, tileheight=TILE, backgroundcolor="#272045",
                         nextlayerid=3, nextobjectid=len(THINGS) + 1)
    tiled.add_properties(root, {"rollick_version": 1, "title": "First Steps", "par_time": 10.0})
    tiled.child(root, "tileset", firstgid=1, source="../tiles/blocks.tsx")
    layer = tiled.child(root, "layer", id=1, name="solid", **size)
    rows = [",".join(str([".", *TILES].index(letter)) for letter in row) for row in LEVEL]
    tiled.child(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    group = tiled.child(root, "objectgroup", id=2, name="entities")
    for number, (kind, column, row, text) in enumerate(THINGS, 1):
        thing = tiled.child(group, "object", id=number, type=kind, x=column * TILE, y=round(row * TILE))
        tiled.add_properties(thing, {"text": text} if text else {})
        tiled.child(thing, "point")
    tiled.save(root, path)


def _robot(legs: str) -> Picture:
    return standing(inked(ROBOT + legs), 16, 20)


def _sky() -> Picture:
    return paint(480, 270, lambda x, y: "123"[min(2, (y + (x + y) % 2 * 12) // 100)])


def draw(project: Path) -> None:
    curled = portrait.curled(64, awake=True)
    compose(64, 64, (curled, 0, 0)).resize((128, 128), Image.NEAREST).save(project / "assets/icon.png")

    idle = _robot(STANDING_LEGS)
    sheet.save(project / "docs/tutorial", "hero", [
        sheet.Clip("Idle", [idle, recolour(idle, "y", "r")], 500),
        sheet.Clip("Run", [_robot(STRIDING_LEGS), _robot(PASSING_LEGS)], 120)])

    bare = project / ".template/bare/assets"
    if bare.is_dir():
        _save_tileset(bare / "tiles")
        _save_level(bare / "levels/first.tmx")
        sheet.save(bare / "sprites", "scenes", [sheet.Clip("title", [_sky()])])
