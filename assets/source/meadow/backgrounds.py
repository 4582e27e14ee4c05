"""The dusk sky and the parallax layers in front of it, all from the palette's dusk ramp."""

import math
from collections.abc import Callable
from random import Random

from pixels import Picture, blank, compose, dot, grid, line, oval, paint, polygon, stamp

WIDTH, HEIGHT = 480, 270
DITHER = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]
SUN_X, SUN_Y = 292, 132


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
    glow = math.exp(-((x - SUN_X) / 170) ** 2)
    return _blend("234567", (y - 6) / 35 * (1 + 0.28 * glow * y / SUN_Y), x, y)


def sky() -> Picture:
    picture = paint(WIDTH, HEIGHT, _sky_colour)
    random = Random(4)
    for _ in range(70):
        dot(picture, random.randrange(WIDTH), random.random() ** 1.6 * 75, random.choice("455m"))
    for x, y in ((38, 14), (171, 30), (255, 10), (352, 22), (452, 40)):
        stamp(picture, grid(".5 585 .5"), x, y)
    oval(picture, SUN_X, SUN_Y, 19, 19, "8")
    moon = blank(20, 20)
    oval(moon, 10, 10, 8, 8, "8")
    oval(moon, 6.5, 7.5, 7.5, 7.5, ".")
    stamp(picture, moon, 120, 20)
    return picture


def _cloud(width: int, ramp: str) -> Picture:
    """A long flat cloud, lit from below by the low sun."""
    random = Random(width)
    picture = blank(width + 20, 30)
    puffs = [(10 + x, 1.5 + math.sin(x / width * math.pi) * random.uniform(2, width / 12))
             for x in range(6, width - 5, 9)]
    for x, size in puffs:
        oval(picture, x, 22 - size * 0.6, size + 7, size, ramp[0])
    picture.paste(0, (0, 23, picture.width, 30))
    for x, size in puffs:
        oval(picture, x + 3, 23 - random.random() * 2, size + 6, 1 + size / 6, ramp[1])
    line(picture, [(width // 3, 26), (width * 3 // 4, 26)], ramp[1])
    return picture


def _draw_clouds(picture: Picture, shift: int) -> None:
    # Each cloud sits in a band of sky darker than itself, or its body would vanish.
    for x, y, width, ramp in ((160, 28, 116, "45"), (330, 16, 70, "45"), (4, 54, 96, "56"),
                              (268, 54, 104, "56"), (196, 84, 62, "67"), (428, 80, 58, "67")):
        stamp(picture, _cloud(width, ramp), x + shift, y)


def _draw_mountains(picture: Picture, shift: int) -> None:
    random = Random(9)
    for x, top in ((110, 112), (420, 114), (180, 130), (20, 126), (356, 134), (244, 143)):
        left, right, ridge = (
            [(x + shift + round((y - top) * lean + random.uniform(-4, 4) * (y > top)), y)
             for y in range(top, 200, 5)] for lean in (-1.7, 1.7, 0.5))
        polygon(picture, left + right[::-1], "4")
        # The last light catches only the upper part of each eastern face.
        for tier, inner in ((8, ridge), (6, [(px + 9, py + 4) for px, py in ridge[1:]])):
            polygon(picture, right[:tier - 2] + inner[:tier][::-1], "5")
        line(picture, right[:4], "6")


def mountains() -> Picture:
    foothills = paint(WIDTH, HEIGHT, lambda x, y: ".4"[y > 160 + _wave(x, (3, 3, 1), (7, 2, 0))])
    far = paint(WIDTH, HEIGHT, lambda x, y: ".6"[y > 146 + _wave(x, (5, 3, 0), (13, 1.5, 2))])
    return compose(WIDTH, HEIGHT, (far, 0, 0), (_wrapped(_draw_mountains), 0, 0),
                   (foothills, 0, 0))


def _pine(picture: Picture, x: int, foot: int, height: int, colour: str) -> None:
    for down in range(height + 6):
        half = round(down * 0.2 + (down % 5) * min(0.7, down / 30))
        y = foot - height + down
        line(picture, [(x - half, y), (x + half, y)], colour)


def _round_tree(picture: Picture, x: int, foot: int, size: float, colour: str) -> None:
    random = Random(foot * 31 + x % WIDTH)
    middle = foot - size * 1.3
    line(picture, [(x, foot + 6), (x, round(middle))], colour, max(1, round(size / 4)))
    oval(picture, x, middle, size * 0.85, size * 0.65, colour)
    for step in range(round(size * 2.2)):
        turn, reach = step * 2.4, size * random.uniform(0.7, 0.95)
        radius = random.uniform(1.5, 1.8 + size / 7)
        oval(picture, x + math.cos(turn) * reach, middle + math.sin(turn) * reach * 0.75,
             radius, radius * 0.8, colour)


def _windmill(picture: Picture, x: int, foot: int) -> None:
    hub = foot - 22
    polygon(picture, [(x - 6, foot + 3), (x - 3, hub), (x, hub - 3), (x + 3, hub),
                      (x + 6, foot + 3)], "3")
    for dx, dy in ((13, 8), (-8, 13), (-13, -8), (8, -13)):
        side_x, side_y = round(-dy / 4), round(dx / 4)
        inner = (x + round(dx / 3), hub + round(dy / 3))
        line(picture, [(x, hub), inner], "3")
        polygon(picture, [inner, (x + dx, hub + dy), (x + dx + side_x, hub + dy + side_y),
                          (inner[0] + side_x, inner[1] + side_y)], "3")
    stamp(picture, grid("7 7"), x, foot - 9)


def _hill_top(x: int) -> int:
    return round(178 + _wave(x, (2, 8, 0.4), (3, 4, 2.5), (5, 1.5, 0)))


def _draw_hill_things(picture: Picture, shift: int) -> None:
    for x, size in ((22, 5), (33, 7), (140, 6), (151, 4), (262, 5), (330, 6), (342, 8), (452, 5)):
        _round_tree(picture, x + shift, _hill_top(x), size, "3")
    for x, height in ((72, 12), (79, 16), (87, 10), (286, 13), (293, 9), (430, 12)):
        _pine(picture, x + shift, _hill_top(x), height, "3")
    _windmill(picture, 212 + shift, _hill_top(212))
    for x in (392, 408):
        cottage = grid("......3 ..33333 .3333333 333333333 .3333333 .3733373" + " .3333333" * 4)
        stamp(picture, cottage, x + shift, _hill_top(x) - 7)


def hills() -> Picture:
    land = paint(WIDTH, HEIGHT, lambda x, y: ".3"[y >= _hill_top(x)])
    return compose(WIDTH, HEIGHT, (land, 0, 0), (_wrapped(_draw_hill_things), 0, 0))


def _wood_top(x: int) -> int:
    return round(208 + _wave(x, (1, 5, 2), (4, 3, 0)))


def _draw_woods(picture: Picture, shift: int) -> None:
    random = Random(2)
    for x, size in ((8, 17), (36, 12), (250, 13), (440, 13), (468, 20)):
        _round_tree(picture, x + shift, _wood_top(x) - 4, size, "2")
    for x, height in ((104, 34), (118, 46), (131, 28), (362, 44), (376, 56), (392, 36)):
        _pine(picture, x + shift, _wood_top(x), height, "2")
    for x in range(0, WIDTH, 6):
        size = random.uniform(3, 8)
        oval(picture, x + shift, _wood_top(x), size, size, "2")
    for x in range(0, WIDTH, 7):
        size = random.uniform(4, 10)
        oval(picture, x + shift, _wood_top(x + 90) + 36, size, size, "1")


def _draw_weeds(picture: Picture, shift: int) -> None:
    """Cow parsley and long grass along the nearest bank."""
    random = Random(6)
    for x in range(0, WIDTH, 3):
        foot, tall, lean = _wood_top(x + 90) + 34, random.randint(5, 13), random.randint(-2, 3)
        is_flower = random.random() < 0.12
        top = (x + shift + lean, foot - tall - 8 * is_flower)
        line(picture, [(x + shift, foot), (x + shift, foot - tall // 2), top], "1")
        if is_flower:
            stamp(picture, grid(".11111 1111111 .1.1.1 ..111"), top[0] - 3, top[1] - 3)


def woods() -> Picture:
    land = paint(WIDTH, HEIGHT,
                 lambda x, y: "1" if y >= _wood_top(x + 90) + 36 else ".2"[y >= _wood_top(x)])
    return compose(WIDTH, HEIGHT, (land, 0, 0), (_wrapped(_draw_woods), 0, 0),
                   (_wrapped(_draw_weeds), 0, 0))


def pictures() -> dict[str, Picture]:
    return {"sky": sky(), "clouds": _wrapped(_draw_clouds), "mountains": mountains(),
            "hills": hills(), "woods": woods()}
