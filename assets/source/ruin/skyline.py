"""The moonlit sky, and the dead city that stands in front of it."""

import math
from collections.abc import Callable
from random import Random

from moods import tones
from pixels import Picture, blank, compose, dot, grid, line, oval, paint, polygon, stamp, toned
from ruin.clockwork import is_gear

WIDTH, HEIGHT = 480, 270
DITHER = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]
MOON_X, MOON_Y, MOON_RADIUS = 196, 56, 25
CRATERS = [(-10, -8, 4, 3.5), (9, 7, 5.5, 5), (-1, 15, 3, 2.5), (-14, 7, 2.5, 2.5),
           (7, -13, 3, 2.5), (-2, 1, 1.5, 1.5), (16, -4, 2, 2), (-2, -17, 1.5, 1.2)]
# The sky is lightest at the horizon, so that the city stands dark against it.
TEAL = {"sky": tones("12345klmW", "0d2c3a 114049 175758 21716b 37907e 3f7f80 a9cdb8 dcecc8 fffbe6"),
        "clouds": tones("23k", "185256 246a68 529c8a"), "spires": tones("235", "1b5a5c 287670 e0a850"),
        "aqueduct": tones("1fgz", "0f333c 134049 226660 f0a840"), "roofs": tones("1", "0c2730")}
BLUE = {"sky": tones("12345klmW", "162a5c 1e3c78 2a5494 3c70ac 5c94c4 5078b0 b0c8e0 e0ecf0 fffbe6"),
        "clouds": tones("23k", "2c5090 4068a8 80a8d4"), "spires": tones("235", "305894 4478b0 e0a850"),
        "aqueduct": tones("1fgz", "1a3060 203c74 3864a0 f0a840"), "roofs": tones("1", "121f44")}
DAWN = {"sky": tones("12345klmW", "221838 38204a 582c54 84425a b8665c 7c5070 e0b0a0 f8dcc0 fff6e3"),
        "clouds": tones("23k", "542c54 784060 c07870"), "spires": tones("235", "5c3054 884860 f0b860"),
        "aqueduct": tones("1fgz", "301c3c 3e2246 6c3c58 f0a840"), "roofs": tones("1", "1c142c")}


def _box(picture: Picture, x: int, y: int, width: int, height: int, colour: str) -> None:
    polygon(picture, [(x, y), (x + width - 1, y), (x + width - 1, y + height - 1),
                      (x, y + height - 1)], colour)


def _tiling(draw: Callable[[Picture], None]) -> Picture:
    """Draw past the right edge, and bring what is there in at the left."""
    wide = blank(2 * WIDTH, HEIGHT)
    draw(wide)
    return compose(WIDTH, HEIGHT, (wide, 0, 0), (wide, -WIDTH, 0))


def _sky_colour(x: int, y: int) -> str:
    away = math.hypot(x - MOON_X, y - MOON_Y) - MOON_RADIUS
    grain = DITHER[y % 4][x % 4] / 16
    streak = 2.5 * math.sin(x * math.tau / 160 + y) + 2 * math.sin(x * math.tau / 96 + y * 2.3)
    level = max((y + streak + 4) / 44, 4.2 - math.sqrt(max(0, away)) * 0.42) + (grain - 0.5) * 0.25
    return "12345"[max(0, min(4, math.floor(level)))]


def _moon() -> Picture:
    radius = MOON_RADIUS
    picture = blank(2 * radius, 2 * radius)
    oval(picture, radius, radius, radius, radius, "l")
    oval(picture, radius - 1, radius - 1, radius - 1.5, radius - 1.5, "m")
    for x, y, rx, ry in CRATERS:
        oval(picture, radius + x, radius + y, rx, ry, "l")
        oval(picture, radius + x + 1, radius + y + 1, rx - 0.7, ry - 0.7, "m")
    for step in range(70):
        angle = math.radians(185 + step * 1.3)
        dot(picture, radius - 0.5 + math.cos(angle) * (radius - 1.5),
            radius - 0.5 + math.sin(angle) * (radius - 1.5), "W")
    return picture


def sky() -> Picture:
    picture = paint(WIDTH, HEIGHT, _sky_colour)
    random = Random(12)
    for _ in range(150):
        dot(picture, random.randrange(WIDTH), random.random() ** 1.4 * 115, random.choice("kkllm"))
    for x, y in ((44, 38), (128, 16), (330, 58), (440, 24), (258, 20), (96, 84)):
        stamp(picture, grid("..k ..l klWlk ..l ..k"), x, y)
    stamp(picture, _moon(), MOON_X - MOON_RADIUS, MOON_Y - MOON_RADIUS)
    return picture


def _cloud(width: int) -> Picture:
    """A bank of cloud whose top edge catches the moon."""
    random = Random(width)
    picture = blank(width + 30, 36)
    puffs = [(15 + x, 2 + math.sin(x / width * math.pi) * random.uniform(2, width / 11))
             for x in range(0, width, 8)]
    for drop, colour in ((0, "k"), (2, "3"), (6, "2")):
        for x, size in puffs:
            oval(picture, x - drop / 2, 26 - size * 0.6 + drop, size + 7, size, colour)
    picture.paste(0, (0, 28, picture.width, 36))
    line(picture, [(width // 3, 30), (width, 30)], "2")
    return picture


def _draw_clouds(picture: Picture) -> None:
    for x, y, width in ((0, 34, 90), (80, 72, 120), (250, 58, 84), (400, 108, 104)):
        stamp(picture, _cloud(width), x, y)


def _spire(picture: Picture, x: int, top: int, width: int, ramp: str) -> None:
    """A tower with a pointed roof or a dome, lit down the side that faces the moon."""
    body, light, pane = ramp
    middle = x + width // 2
    _box(picture, x, top, width, HEIGHT, body)
    _box(picture, x - 1, top, width + 2, 2, body)
    if width % 2:
        polygon(picture, [(x, top), (middle, top - width * 3 // 2), (x + width - 1, top)], body)
        line(picture, [(middle + 1, top - width * 3 // 2 + 3), (x + width - 1, top - 1)], light)
    else:
        oval(picture, middle, top, width / 2 - 1, width * 0.55, body)
    line(picture, [(middle, top), (middle, top - width - 6)], body)
    line(picture, [(x + width - 1, top + 3), (x + width - 1, top + 30)], light)
    for y in range(top + 6, top + 40, 12):
        _box(picture, middle - 1, y, 2, 4, pane if (x + y) % 3 == 0 else light)


def _wheel(picture: Picture, x: int, y: int, radius: int, colour: str) -> None:
    spokes = 5 + radius // 12
    stamp(picture, paint(2 * radius, 2 * radius, lambda px, py: ("." + colour)[
        is_gear(px + 0.5 - radius, py + 0.5 - radius, radius, spokes, x)]), x - radius, y - radius)


def _draw_spires(picture: Picture) -> None:
    random = Random(5)
    for x in range(0, WIDTH, 12):
        top, width = random.randrange(178, 196), random.randrange(12, 22)
        _box(picture, x, top, width, HEIGHT, "2")
        if random.random() < 0.6:
            polygon(picture, [(x, top), (x + width // 2, top - 6), (x + width - 1, top)], "2")
        else:
            _box(picture, x + 3, top - 16, 3, 16, "2")
    for x, y, radius in ((84, 180, 20), (300, 184, 26), (440, 182, 15)):
        _wheel(picture, x, y, radius, "2")
    for x, top, width in ((22, 158, 11), (44, 168, 16), (122, 146, 13), (139, 164, 9),
                          (206, 166, 22), (246, 156, 9), (362, 152, 11), (396, 168, 14)):
        _spire(picture, x, top, width, "235")


def _draw_aqueduct(picture: Picture) -> None:
    _box(picture, 0, 204, WIDTH, HEIGHT, "f")
    line(picture, [(0, 204), (WIDTH - 1, 204)], "g")
    for x in range(0, WIDTH, 40):
        oval(picture, x + 20, 230, 14, 14, ".")
        _box(picture, x + 6, 230, 28, 34, ".")
        for step in range(0, 40, 10):
            _box(picture, x + step + 3, 208, 4, 4, "1")
    polygon(picture, [(212, 200), (218, 210), (226, 212), (228, 226), (256, 226), (258, 214),
                      (268, 211), (272, 200)], ".")
    _box(picture, 232, 220, 16, 28, ".")
    _wheel(picture, 160, 198, 34, "f")
    _wheel(picture, 116, 196, 17, "f")
    for x, top, width in ((30, 168, 21), (350, 160, 26), (380, 182, 13)):
        _spire(picture, x, top, width, "fgz")


def _draw_roofs(picture: Picture) -> None:
    random = Random(8)
    for x in range(0, WIDTH, 5):
        top, size = 254 + 7 * math.sin(x * math.tau / 160), random.uniform(4, 10)
        oval(picture, x + 12, top, size, size, "1")
        _box(picture, x, round(top), 24, HEIGHT, "1")
    for x, top in ((60, 214), (76, 232), (286, 222), (430, 228)):
        _box(picture, x, top, 8, 60, "1")
        _box(picture, x - 2, top + 2, 12, 3, "1")
    _wheel(picture, 226, 254, 38, "1")
    _wheel(picture, 392, 248, 22, "1")


def pictures(colours: dict[str, dict[str, str]]) -> dict[str, Picture]:
    """The layers from back to front."""
    layers = {"sky": sky(), "clouds": _tiling(_draw_clouds), "spires": _tiling(_draw_spires),
              "aqueduct": _tiling(_draw_aqueduct), "roofs": _tiling(_draw_roofs)}
    return {name: toned(picture, colours[name]) for name, picture in layers.items()}
