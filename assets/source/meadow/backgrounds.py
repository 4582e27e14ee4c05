"""The late afternoon sky and the land in front of it. The sun is low in the west.

Each layer is drawn in the digits of the palette, from dark to light, and then given its own tones. The further
off it is, the paler and closer together those are, so that nothing in it competes with the play field.
"""

import math
from collections.abc import Callable
from random import Random

from cel import layered
from moods import tones
from pixels import Picture, blank, grid, line, oval, paint, polygon, stamp, toned

WIDTH, HEIGHT = 480, 270
DITHER = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]
SUN_X, SUN_Y = 132, 98

SKY = tones("12345678W", "4a8ca6 5c9cac 76aeb0 97c0ae bccfa6 dcd79c f0da92 fbe8ac fffbe6")
CLOUDS = tones("1234", "b4bfa8 e0cfa8 f6e2b4 fff4d4")
MOUNTAINS = tones("123456", "7ba5a0 8bafa2 a3bc9f b9c59b dad69e c9cf9d")
HILLS = tones("12345678", "56886c 66976e 76a470 88b074 a3bf78 c2cb7e e2d8a0 a8795e")
WOODS = tones("12345", "234a44 2f5c4e 3d7057 52865a 79a45e")


def _wave(x: float, *terms: tuple[int, float, float]) -> float:
    """Sum (cycles, height, phase) waves. Whole cycles make the result tile."""
    return sum(height * math.sin(cycles * x * math.tau / WIDTH + phase)
               for cycles, height, phase in terms)


def _blend(ramp: str, level: float, x: int, y: int) -> str:
    """Pick from a ramp in flat bands that meet in a narrow dithered seam."""
    step = math.floor(level + 0.5 + (DITHER[y % 4][x % 4] / 16 - 0.5) * 0.3)
    return ramp[max(0, min(len(ramp) - 1, step))]


def _wrapped(draw: Callable[[Picture, int], None]) -> Picture:
    """Draw three times, a screen apart, so that what crosses one edge comes in at the other."""
    picture = blank(WIDTH, HEIGHT)
    for shift in (-WIDTH, 0, WIDTH):
        draw(picture, shift)
    return picture


def _sky_colour(x: int, y: int) -> str:
    away = math.hypot(x - SUN_X, y - SUN_Y)
    if away < 15:
        return "W"
    level = min(6.2, y / 27 + 2.6 * math.exp(-(math.hypot((x - SUN_X) / 2.2, y - SUN_Y) / 62) ** 2))
    return _blend("12345678", max(level, 8.2 - away / 14), x, y)


def _cloud(width: int) -> Picture:
    """A heap of puffs on a flat base, each lit on the side towards the sun."""
    random = Random(width)
    base = width // 2
    picture = blank(width + 40, base + 6)
    for tier in (2, 1, 0):
        for x in range(20 + tier * width // 7, width + 20 - tier * width // 5, 9):
            swell = math.sin((x - 20) / width * math.pi)
            size = 3 + swell * random.uniform(0.5, 1) * width / 10
            y = base - size * 0.35 - tier * swell * width / 13
            for dx, dy, scale, colour in ((0, 0, 1, "34"[tier > 0]), (1.5, 1.5, 0.95, "23"[tier > 0])):
                oval(picture, x + dx, y + dy, size * 1.25 * scale, size * scale, colour)
    picture.paste(0, (0, base, picture.width, picture.height))
    oval(picture, 20 + width / 2, base, width * 0.6, 1.6, "2")
    oval(picture, 20 + width * 0.62, base + 0.5, width * 0.4, 1.2, "1")
    oval(picture, 20 + width * 0.3, base + 4, width * 0.22, 1, "2")
    return picture


def _draw_clouds(picture: Picture, shift: int) -> None:
    for x, base, width in ((196, 78, 118), (372, 44, 62), (10, 52, 76), (330, 112, 50), (424, 100, 36)):
        stamp(picture, _cloud(width), x + shift, base - width // 2)


def _draw_mountains(picture: Picture, shift: int) -> None:
    random = Random(9)
    for x, top in ((250, 112), (420, 118), (320, 130), (20, 132), (180, 138), (96, 146)):
        west, east, ridge = (
            [(x + shift + round((y - top) * lean + random.uniform(-4, 4) * (y > top)), y)
             for y in range(top, 215, 5)] for lean in (-1.7, 1.7, -0.2))
        polygon(picture, west + east[::-1], "1")
        polygon(picture, west + ridge[::-1], "3")
        for start, end in ((0, 6), (2, 8), (5, 10)):
            gully = [(px - start * 5, py) for px, py in ridge[start + 1:end]]
            polygon(picture, west[start:end - 2] + gully[::-1], "4")
            spur = [(px + 6 + start * 6, py + 8) for px, py in ridge[start:end]]
            polygon(picture, spur + [(spur[-1][0] + 9, spur[-1][1] - 3)], "2")
        line(picture, west[:5], "5")


def mountains() -> Picture:
    far = paint(WIDTH, HEIGHT, lambda x, y: ".6"[y > 146 + _wave(x, (5, 3, 0), (13, 1.5, 2))])
    haze = paint(WIDTH, HEIGHT, lambda x, y: _blend(".3", (y - 166 - _wave(x, (3, 3, 1))) / 30 + 0.5, x, y))
    return layered(far, _wrapped(_draw_mountains), haze)


def _pine(picture: Picture, x: int, foot: int, height: int, ramp: str) -> None:
    for down in range(height + 6):
        half = round(down * 0.2 + (down % 5) * min(0.7, down / 30))
        y = foot - height + down
        line(picture, [(x - half, y), (x + half, y)], ramp[0])
        if down % 5 > 1 and down < height - 4:
            line(picture, [(x - half, y), (x - half + half * (5 - down % 5) // 4, y)], ramp[1])


def _round_tree(picture: Picture, x: int, foot: int, size: float, ramp: str) -> None:
    """`ramp` is its shadow, its leaves and their lit edges."""
    random = Random(foot * 31 + x % WIDTH)
    middle = foot - size * 1.3
    line(picture, [(x, foot + 6), (x, round(middle))], ramp[0], max(1, round(size / 4)))
    oval(picture, x, middle, size * 0.95, size * 0.75, ramp[0])
    count = round(size * size / 4) + 3
    for step in range(count):
        turn, reach = step * 2.4, math.sqrt(1 - step / count)
        dx, dy = math.cos(turn) * reach, math.sin(turn) * reach
        radius = random.uniform(1.5, 1.8 + size / 8)
        shade = sum(-dx * 0.6 - dy + random.uniform(-0.15, 0.15) > limit for limit in (-0.25, 0.62))
        oval(picture, x + dx * size * 0.9, middle + dy * size * 0.7, radius, radius * 0.75, ramp[shade])


def _windmill(picture: Picture, x: int, foot: int) -> None:
    hub = foot - 22
    polygon(picture, [(x - 6, foot + 3), (x - 3, hub), (x + 3, hub), (x + 6, foot + 3)], "7")
    polygon(picture, [(x + 2, foot + 3), (x + 1, hub), (x + 3, hub), (x + 6, foot + 3)], "4")
    polygon(picture, [(x - 4, hub), (x, hub - 5), (x + 4, hub)], "8")
    for dx, dy in ((13, 8), (-8, 13), (-13, -8), (8, -13)):
        side_x, side_y = round(-dy / 4), round(dx / 4)
        inner = (x + round(dx / 3), hub + round(dy / 3))
        polygon(picture, [inner, (x + dx, hub + dy), (x + dx + side_x, hub + dy + side_y),
                          (inner[0] + side_x, inner[1] + side_y)], "7")
        line(picture, [(x, hub), (x + dx, hub + dy)], "8")
    stamp(picture, grid("11 11 11"), x - 1, foot - 2)


def _far_hill_top(x: int) -> int:
    return round(170 + _wave(x, (2, 6, 3.4), (3, 4, 0.5), (7, 1, 0)))


def _hill_top(x: int) -> int:
    return round(186 + _wave(x, (2, 8, 0.4), (3, 4, 2.5), (5, 1.5, 0)))


def _field_colour(x: int, y: int) -> str:
    """Strips of pasture and corn run down the far hill between hedges. The near one is grass."""
    if y >= _hill_top(x):
        facing_west = _hill_top(x - 9) - _hill_top(x + 9)
        return _blend("5432", (y - _hill_top(x)) / 11 + 0.9 - facing_west / 5, x, y)
    down = y - _far_hill_top(x)
    if down < 0:
        return "."
    field, across = divmod((x + down * 2.6 + down * down / 14) % WIDTH, 40)
    if across < 3 and down > 1:
        return "3"
    crop = "565465645646"[int(field)]
    return "5" if crop == "6" and across % 9 < 2 and down > 2 else crop


def _draw_hill_things(picture: Picture, shift: int) -> None:
    for x in (8, 16, 98, 176, 183, 240, 306, 314, 372, 466):
        _round_tree(picture, x + shift, _far_hill_top(x) + 2, 2.5 + x % 2, "334")
    for x, size in ((22, 5), (33, 7), (140, 6), (151, 4), (262, 5), (330, 6), (342, 8), (452, 5)):
        _round_tree(picture, x + shift, _hill_top(x) + 2, size, "124")
    for x, height in ((72, 12), (79, 16), (87, 10), (286, 13), (293, 9), (430, 12)):
        _pine(picture, x + shift, _hill_top(x), height, "13")
    _windmill(picture, 212 + shift, _hill_top(212))
    for x in (392, 408):
        cottage = grid("......8 ..88888 .8888888 888888888 .7777744 .7177144 .7777144 .7777144")
        stamp(picture, cottage, x + shift, _hill_top(x) - 5)


def _wood_top(x: int) -> int:
    return round(222 + _wave(x, (1, 5, 2), (4, 3, 0)))


def _draw_woods(picture: Picture, shift: int) -> None:
    random = Random(2)
    for x, size in ((8, 17), (36, 12), (250, 13), (440, 13), (468, 20)):
        _round_tree(picture, x + shift, _wood_top(x) - 4, size, "345")
    for x, height in ((104, 34), (118, 46), (131, 28), (362, 44), (376, 56), (392, 36)):
        _pine(picture, x + shift, _wood_top(x), height, "34")
    for drop, ramp in ((10, "345"), (24, "234"), (40, "223")):
        for x in range(0, WIDTH, 12):
            _round_tree(picture, x + shift, _wood_top(x + drop * 4) + drop + random.randrange(5),
                        random.uniform(7, 11), ramp)


def _draw_weeds(picture: Picture, shift: int) -> None:
    """Cow parsley and long grass along the nearest bank."""
    random = Random(6)
    for x in range(0, WIDTH, 3):
        foot, tall, lean = _wood_top(x + 90) + 37, random.randint(5, 13), random.randint(-2, 3)
        is_flower = random.random() < 0.12
        top = (x + shift + lean, foot - tall - 8 * is_flower)
        line(picture, [(x + shift, foot), (x + shift, foot - tall // 2), top], "1")
        if is_flower:
            stamp(picture, grid(".44444 4414144 .1.1.1 ..111"), top[0] - 3, top[1] - 3)


def woods() -> Picture:
    land = paint(WIDTH, HEIGHT, lambda x, y: ".2"[y >= _wood_top(x)])
    bank = paint(WIDTH, HEIGHT, lambda x, y: ".1"[y >= _wood_top(x + 90) + 36])
    return layered(land, _wrapped(_draw_woods), bank, _wrapped(_draw_weeds))


def pictures() -> dict[str, Picture]:
    hills = layered(paint(WIDTH, HEIGHT, _field_colour), _wrapped(_draw_hill_things))
    return {"sky": toned(paint(WIDTH, HEIGHT, _sky_colour), SKY), "clouds": toned(_wrapped(_draw_clouds), CLOUDS),
            "mountains": toned(mountains(), MOUNTAINS), "hills": toned(hills, HILLS), "woods": toned(woods(), WOODS)}
