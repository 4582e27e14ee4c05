"""The cavern behind the play field. Its layers repeat both across and down."""

import math
from collections.abc import Callable
from functools import cache
from itertools import product
from random import Random

from PIL import ImageChops

from cave import crystals
from look import SCREEN_HEIGHT, SCREEN_WIDTH
from moods import tones
from pixels import Picture, blank, compose, grid, line, oval, paint, polygon, silhouette, stamp, toned

WIDTH, HEIGHT = 640, 480
DITHER = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]
# The haze is the lightest thing in the cave, and each layer is darker than the one behind. The play field's rock
# is darker than them all.
BLUE = {"gloom": tones("12345", "1d4a86 215897 2769a6 2f7db4 3f95c4"), "far": tones("123", "1e4c88 21538f 2a64a2"),
        "crystals": tones("12345", "193c75 1d4680 24629e 2f86b8 56b4d4"), "near": tones("12", "132d5e 1b3f78"),
        "motes": {}}
UMBER = {"gloom": tones("12345", "4c2c28 5c362a 70432c 86532e 9e6834"),
         "far": tones("123s", "4e2e28 56332a 6c422e 6c422e"),
         "crystals": tones("12345s", "3c2324 462926 5e3a2a 7c5030 a07440 6c422e"),
         "near": tones("12s", "2a181e 3e2524 6c422e"), "motes": tones("st", "96602c dca044")}
VIOLET = {"gloom": tones("12345", "34246c 3e2a7c 4c328c 5c3c9c 744cb0"), "far": tones("123", "35256e 3a2876 4a3288"),
          "crystals": tones("12345", "291d5a 302166 463088 6444a8 9470cc"),
          "near": tones("12s", "1d1544 2c1f5e 54389c"), "motes": tones("st", "6440b0 a478ec")}


def _wrap(draw: Callable[[Picture], None]) -> Picture:
    """Draw with a wide margin, and fold what spills into it round to the other side."""
    sheet, picture = blank(2 * WIDTH, 2 * HEIGHT), blank(WIDTH, HEIGHT)
    draw(sheet)
    for x, y in product((0, -WIDTH), (0, -HEIGHT)):
        stamp(picture, sheet, x, y)
    return picture


def _draw_flutes(picture: Picture) -> None:
    """The runnels that water leaves in dripstone, and a few wet specks."""
    random = Random(8)
    for _ in range(330):
        x, y = random.randrange(WIDTH), random.randrange(HEIGHT)
        for step in range(random.randint(1, 3)):
            top = y + step * 3
            line(picture, [(x + step * 3, top), (x + step * 3, top + random.randint(4, 22))], "2")
        if random.random() < 0.2:
            stamp(picture, grid("s . . .s"), x + 9, y)


def _rim_lit(shape: Picture, body: str, rim: str, reach: int) -> Picture:
    """Fill a shape that repeats, and light its upper left edges."""
    inner = ImageChops.multiply(shape.getchannel("A"),
                                ImageChops.offset(shape.getchannel("A"), reach, reach // 2 + 1))
    picture = silhouette(shape, rim)
    face = compose(WIDTH, HEIGHT, (silhouette(shape, body), 0, 0), (_wrap(_draw_flutes), 0, 0))
    picture.paste(face, mask=inner)
    return picture


def _column(picture: Picture, x: int, half: float, waist: int, random: Random) -> None:
    """A pillar of stacked dripstone that narrows at one height."""
    for y in range(0, HEIGHT, 12):
        swell = (0.5 - 0.5 * math.cos((y - waist) * math.tau / HEIGHT)) ** 0.8
        width = half * (0.22 + swell) + random.uniform(0, half / 6)
        middle = x + half * 0.2 * math.sin(y * math.tau / HEIGHT + x)
        oval(picture, middle, y + 40, width, 10 + width / 5, "#")
        for side in (-1, 1):
            if width > half * 0.7 and random.random() < 0.35:
                _spire(picture, round(middle + side * (width - 4)), y + 40, 4,
                       random.randint(14, 36))


def _spire(picture: Picture, x: int, y: int, half: int, length: int) -> None:
    """A stalactite, or with a negative length a stalagmite."""
    polygon(picture, [(x - half, y), (x - half // 2, y + length // 3), (x, y + length),
                      (x + half // 2, y + length // 2), (x + half, y)], "#")


def _arch(picture: Picture, left: int, right: int, y: int, size: int, random: Random) -> None:
    """A natural bridge with dripstone above and below it."""
    for x in range(left, right, 7):
        edge = (2 * (x - left) / (right - left) - 1) ** 2
        middle, half = round(y + edge * size * 1.6), size * (0.45 + edge * 1.3)
        oval(picture, x, middle, 11, half + random.uniform(0, 2), "#")
        if random.random() < 0.7:
            _spire(picture, x, round(middle + half - 3), random.randint(3, 6),
                   round(size * (0.8 + random.random() ** 3 * 3.5)))
        if random.random() < 0.2:
            _spire(picture, x, round(middle - half + 3), 5, -random.randint(size, 2 * size))


def _cavern(seed: int, columns: list[tuple[int, int, int]], arches: list[tuple[int, int, int]],
            size: int) -> Picture:
    def draw(picture: Picture) -> None:
        random = Random(seed)
        for x, half, waist in columns:
            _column(picture, x, half, waist, random)
        for left, right, y in arches:
            _arch(picture, left, right, y, size, random)
    return _wrap(draw)


def gloom() -> Picture:
    """Blue haze, brightest where slanting shafts of light cross the middle of the view."""
    def colour_at(x: int, y: int) -> str:
        glow = math.exp(-((x - 250) / 260) ** 2 - ((y - 120) / 150) ** 2)
        slant = x + y * 0.45
        shaft = any(start < slant < start + width for start, width in ((200, 16), (262, 44),
                                                                      (322, 9), (400, 22)))
        level = glow * 3.2 + 0.9 * shaft * glow + (DITHER[y % 4][x % 4] / 16 - 0.5) * 0.35
        return "12345"[max(0, min(4, math.floor(level + 0.2)))]
    return paint(SCREEN_WIDTH, SCREEN_HEIGHT, colour_at)


def far() -> Picture:
    columns = [(60, 30, 100), (170, 16, 330), (260, 34, 160), (390, 20, 40), (470, 28, 250),
               (590, 18, 130)]
    arches = [(60, 260, 70), (260, 470, 230), (470, 700, 110), (170, 390, 390), (470, 700, 330),
              (60, 170, 250), (260, 470, 510)]
    return _rim_lit(_cavern(1, columns, arches, 9), "1", "3", 1)


def _draw_crystals(picture: Picture) -> None:
    for x, y, scale in ((215, 236, 1.0), (500, 446, 0.85), (670, 100, 0.6)):
        for dx, lean, length, half in ((-16, -30, 56, 7), (16, 24, 66, 8), (0, -5, 88, 10),
                                       (28, 55, 36, 6), (-8, -14, 34, 6)):
            crystals.prism(picture, (round(x + dx * scale), y - 4), lean, length * scale,
                           half * scale, "54322")


def crystal_bridges() -> Picture:
    columns = [(110, 30, 150), (350, 26, 60), (590, 22, 280)]
    arches = [(110, 350, 232), (350, 590, 442), (590, 750, 96)]
    # No bright edge, or the bridges would look like something to land on.
    rock = _rim_lit(_cavern(2, columns, arches, 12), "1", "1", 5)
    return compose(WIDTH, HEIGHT, (_wrap(_draw_crystals), 0, 0), (rock, 0, 0))


def near() -> Picture:
    return _rim_lit(_cavern(3, [(450, 30, 220)], [], 0), "1", "2", 4)


def _draw_motes(picture: Picture) -> None:
    random = Random(5)
    for _ in range(70):
        mote = grid(random.choice(("s", "s", "t", "t", ".s sts .s", "ss ss")))
        stamp(picture, mote, random.randrange(WIDTH), random.randrange(HEIGHT))


@cache
def _layers() -> dict[str, Picture]:
    return {"gloom": gloom(), "far": far(), "crystals": crystal_bridges(), "near": near(), "motes": _wrap(_draw_motes)}


def pictures(colours: dict[str, dict[str, str]]) -> dict[str, Picture]:
    return {name: toned(picture, colours[name]) for name, picture in _layers().items()}
