"""Ledges, dripstone, fungi and relics that dress the cave."""

import math
from random import Random

from PIL import ImageOps

from cave import crystals
from pixels import (TILE, Picture, blank, compose, dot, grid, inked, line, outlined, oval, paint,
                    polygon, stamp, standing)
from shapes import rimmed

# One-way ledges are shelf fungi, green so that nobody takes them for crumbling ones.
_SHELF = grid("""
    jjjjjjjjjjjjjjjj
    iiijiiiiiijjiiii
    hiihhhihhhiihhhi
    gggggggggggggggg
    #g#gg#g#gg#g#gg#
    .#.##.#.##.#.##.
""")
_SHELF_END = grid("""
    ..jjjjjjjjjjjjjj
    .jjiijjiiiiiijii
    jiihhiihhhihhhhi
    hhgggggggggggggg
    #gg#g#g#gg#g#gg#
    .##.#g#g#g##.##.
    .....#ggg#
    ......###
""")
_GLOWCAP = grid("..uWu .uuuut uutttts ..sms ...m ...m ...l ..ll")
_AMBERCAP = grid(".8y 8yyo yoood ..m ..m ..l")
_LAMP = grid("..k ..l ..k ..l .kkk kkkkk ky8yk k8W8k kyyok kkkkk")
_PEBBLES = inked("..mll .mllkk llkkk2...ml kkk222..lkk2", "1").crop((0, 0, 14, 5))


def planks() -> dict[str, Picture]:
    right = ImageOps.mirror(_SHELF_END)
    pieces = {"plank_left": _SHELF_END, "plank_middle": _SHELF, "plank_right": right}
    return {name: compose(TILE, TILE, (piece, 0, 0)) for name, piece in pieces.items()}


def small_things() -> dict[str, Picture]:
    return {
        "glowcaps": compose(TILE, TILE, (_GLOWCAP, 1, 8), (_GLOWCAP, 8, 11)),
        "ambercaps": compose(TILE, TILE, (_AMBERCAP, 2, 12), (_AMBERCAP, 8, 10)),
        "pebbles": standing(_PEBBLES),
    }


def moss(seed: int) -> Picture:
    picture, random = blank(TILE, TILE), Random(seed)
    for x in random.sample(range(1, 15), 5):
        tall = random.randint(1, 4)
        line(picture, [(x, 15), (x, 16 - tall)], "s")
        dot(picture, x, 15 - tall, random.choice("ttu"))
    return picture


def _cone(length: int, half: float) -> Picture:
    """A ringed cone of dripstone that points down."""
    def colour_at(x: int, y: int) -> str:
        width = half * (1 - y / length) ** 1.35 + 0.6 + 0.5 * (y % 7 < 2) * (y < length - 6)
        across = (x - math.ceil(half) - 1) / width + 0.3 * (y % 7 == 2)
        return "." if abs(across) > 1 else "k" if across < -0.3 else "3" if across < 0.4 else "2"
    return paint(2 * math.ceil(half) + 3, length, colour_at)


def stalactites(columns: int, rows: int, *cones: tuple[int, int, float]) -> Picture:
    """Each cone is its x, length and half width. They are dim, as they do not collide."""
    parts = [(outlined(_cone(length, half), "1"), x - math.ceil(half) - 1, 0)
             for x, length, half in cones]
    return compose(columns * TILE, rows * TILE, *parts)


def drip() -> list[Picture]:
    """A drop that swells on a small stalactite and lets go."""
    stone = stalactites(1, 1, (8, 7, 2.5))
    drops = [(".", 7), ("s", 7), ("t", 7), ("t u", 7), ("s t u", 7), ("t u", 10), ("s t", 14)]
    return [compose(TILE, TILE, (stone, 0, 0), (grid(drop), 8, y)) for drop, y in drops]


def glow_worms(seed: int) -> Picture:
    """Beaded threads that hang from the ceiling."""
    picture, random = blank(TILE, 2 * TILE), Random(seed)
    for x in (2, 7, 12):
        length = random.randint(7, 29)
        line(picture, [(x, 0), (x, length)], "s")
        for y in range(length, 3, -random.randint(5, 8)):
            dot(picture, x, y, "t")
        stamp(picture, grid(".t tWt .t" if length > 18 else ".u"), x - 1, length)
    return picture


def _stalk(picture: Picture, foot: int, x: int, top: int, half: float) -> None:
    for y in range(top, picture.height):
        down = (y - top) / (picture.height - top)
        middle, width = x + (foot - x) * down ** 2, half * (1 + down ** 4 * 0.8)
        for start, colour in ((-1, "l"), (-0.3, "k"), (0.55, "2")):
            line(picture, [(round(middle + start * width), y), (round(middle + width), y)],
                 "2" if y < top + half + 3 else colour)


def _cap(radius: int, ramp: str) -> Picture:
    spot, lit, face, shade, _ = ramp
    height = round(radius * 0.75)
    cap = blank(2 * radius + 2, height + 6)
    for dx, dy, shrink, colour in ((0, 0, 0, shade), (-1, -1, 1, face), (-0.22 * radius,
                                   -0.3 * radius, 0.42 * radius, lit)):
        oval(cap, radius + 1 + dx, height + 1 + dy, radius - shrink, height - shrink * 0.8, colour)
    cap.paste(0, (0, height, cap.width, cap.height))
    oval(cap, radius + 1, height, radius, 1 + radius / 7, shade)
    oval(cap, radius + 1, height + 1, radius - 2, radius / 7, "1")
    for x in range(4, 2 * radius - 1, 3):
        line(cap, [(x, height), (x + (x < radius) - (x > radius), height + 1)], face)
    for across, down, size in ((0.65, 0.35, 0.13), (1.3, 0.45, 0.11), (0.35, 0.7, 0.08),
                               (1.0, 0.7, 0.07), (1.7, 0.75, 0.07)):
        half = radius * size + 0.4
        oval(cap, radius * across + 1, height * down, half, half * 0.6, spot)
    return cap


def mushrooms(columns: int, rows: int, ramp: str, *caps: tuple[int, int, int, int]) -> Picture:
    """Each is the x of its foot, and the x, y and radius of its cap."""
    picture = blank(columns * TILE, rows * TILE)
    for foot, x, y, radius in caps:
        part, cap = blank(*picture.size), _cap(radius, ramp)
        _stalk(part, foot, x, y, radius / 8)
        stamp(part, cap, x - radius - 1, y - cap.height + 6)
        stamp(picture, outlined(part, "1"), 0, 0)
    return picture


def mine_cart() -> Picture:
    picture = blank(3 * TILE, 2 * TILE)
    for x, lean, length, ramp in ((17, -25, 12, crystals.BLUE), (30, 25, 12, crystals.BLUE),
                                  (23, 0, 15, crystals.VIOLET)):
        crystals.prism(picture, (x, 16), lean, length, 3, ramp)
    tub = blank(*picture.size)
    polygon(tub, [(10, 14), (37, 14), (34, 25), (13, 25)], "c")
    for y, colour in ((16, "b"), (20, "b"), (24, "b"), (13, "l"), (14, "k"), (15, "k")):
        line(tub, [(9 + (y - 13) // 3, y), (38 - (y - 13) // 3, y)], colour)
    for x in (17, 30):
        line(tub, [(x, 15), (x, 25)], "k", 2)
        for radius, colour in ((4.5, "#"), (3.5, "l"), (2.5, "2"), (1, "m")):
            oval(tub, x + 0.5, 26.5, radius, radius, colour)
    line(tub, [(1, 31), (46, 31)], "l")
    return compose(*picture.size, (picture, 0, 0), (outlined(tub), 0, 0))


def pit_prop() -> Picture:
    """A miners' timber frame with a lamp, four tiles high."""
    picture = blank(4 * TILE, 4 * TILE)
    for x, inwards in ((5, 1), (54, -1)):
        line(picture, [(x + 2, 18), (x + 2 + 13 * inwards, 4)], "b", 3)
        stamp(picture, grid("cbbba " * 9 + "cbaba ccbba cbbba " + "cbbaa " * 4), x, 16)
        for top in (0, 32, 48):
            stamp(picture, grid("cbbba " * 12 + "cbbaa cabba cbbba cbbba"), x, top)
    stamp(picture, paint(62, 6, lambda x, y: "bccbba"[y] if (x + y * 9) % 23 else "a"), 1, 0)
    stamp(picture, _LAMP, 30, 6)
    return outlined(picture)


def lantern() -> Picture:
    """A lamp on a peg."""
    return compose(3 * TILE, 3 * TILE, (rimmed(_LAMP), 20, 15))


def skeleton() -> Picture:
    """The bones of a great fish, to set into deep rock."""
    picture = blank(6 * TILE, 2 * TILE)
    for x in range(28, 80, 5):
        y, rib = round(16 + 3 * math.sin(x / 13)), round(11 - abs(x - 40) / 5)
        line(picture, [(x + 4, y - rib), (x + 1, y - rib // 2), (x, y), (x + 1, y + rib // 2),
                       (x + 4, y + rib)], "3")
        stamp(picture, grid("kkkk k332"), x - 1, y - 1)
    for y in (5, 9, 21, 25):
        line(picture, [(80, 15), (92 - (8 < y < 22) * 2, y)], "3")
    polygon(picture, [(3, 15), (12, 9), (22, 7), (26, 12), (26, 22), (20, 26), (6, 24), (19, 20),
                      (18, 17)], "3")
    line(picture, [(3, 15), (12, 9), (22, 7)], "k")
    oval(picture, 18, 12.5, 2.5, 2.5, "#")
    for x in (5, 8, 11, 14):
        line(picture, [(x, 17), (x, 18)], "k")
    return picture


def ammonite() -> Picture:
    def colour_at(x: int, y: int) -> str:
        turn = math.atan2(y - 15, x - 15) / math.tau % 1
        whorl = math.log(math.hypot(x - 15, y - 15) + 1.5, 1.9) - turn
        if whorl > 3.4:
            return "."
        band = (whorl - 0.4) % 1
        return "#" if band < 0.2 else "1" if turn * 18 % 1 < 0.3 else "3" if band > 0.6 else "2"
    return paint(2 * TILE, 2 * TILE, colour_at)


def waterfall() -> list[Picture]:
    """A thin fall of water, which joins up with itself above and below."""
    def colour_at(x: int, y: int) -> str:
        streak = (y + int("0052936184072950"[x]) * 5) % TILE
        if x in (2, 13):
            return "s" if streak < 9 else "."
        return "." if x < 2 or x > 13 else "t" if streak < 8 and x % 3 == 1 else "s"
    return [paint(TILE, TILE, lambda x, y: colour_at(x, y - beat * 4)) for beat in range(4)]


def spray() -> list[Picture]:
    """The foot of a waterfall."""
    frames = waterfall()
    for beat, frame in enumerate(frames):
        random = Random(beat)
        for colour, rise in (("t", 4), ("u", 2)):
            for x in (3, 8, 13):
                oval(frame, x, 16, 3, rise + random.uniform(0, 3), colour)
        for _ in range(4):
            dot(frame, random.randrange(TILE), random.randrange(6, 14), "W")
    return frames
