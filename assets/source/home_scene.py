"""Home, for the opening and the ending: a burrow in the garden on top of the clock tower.

The sky, the roof and the clock below it are separate pictures, so that the camera can climb the tower. Each is
there at dusk and at night. The burrow goes over the roof, and shows the inside.
"""

import math
from functools import cache
from random import Random

import burrow
import props
import scenery
from cel import layered, shaded, within
from pixels import Picture, blank, compose, grid, inked, line, outlined, oval, polygon, recolour, stamp
from scenery import BEATS, SCREEN, WIDTH, cloud, foliage, graded, land, peak
from shapes import ball, rimmed
from sheet import Clip

MIDDLE = WIDTH // 2
LAWN = 240
MOON_X, MOON_Y = 432, 92
CLOCK_Y, CLOCK_RADIUS = 112, 96

CHIMNEY = inked("mmmmmmmmmll llllllklkkk .22222222 .lllkllkk .llkkllk2 .kk2kk222 .lkllllkk "
                ".lkllkkk2 .22kk2222 .lllkllkk .llkklkk2 .kk2kk222 .lkllllkk .lkllkkk2 "
                ".22kk2222 .lllkllkk .llkklkk2 .kk2kk222")
PERCH = inked(" ".join(["e" * 38, "dcddddcddddddcdddddddcddddcdddddddcddc", "b" * 38,
                        *["." * 27 + "cdb"] * 6, *["." * 27 + "ccb"] * 7]))
WINDOW_BOX = inked(".6.W.y.6.W.y.6.W.y.6 h7hih6hiWhih6hihyhihh " + "e" * 21 + " ." + "c" * 19)
SUNFLOWER = inked("..yyy .yyoyy yyobcyy yocbboy yyobcyy .yyoyy ..yyy ...h ...h.ii ii.hih .ihh ...h ...g ...g ...g", "f")


# ---- The sky ----

def _dusk_sky() -> Picture:
    def level_at(x: int, y: int) -> float:
        glow = math.exp(-math.hypot((x - 440) / 170, (y - 190) / 90) ** 2)
        return 0.6 + math.pow(y / 215, 1.7) * 4 + glow * 2.2 + math.sin(x / 47 + y / 5) * 0.05
    picture = graded("1234567", level_at)
    oval(picture, 440, 186, 37, 37, "8")
    oval(picture, 440, 186, 32, 32, "W")
    return layered(picture, cloud(20, 70, 110, 15, "345"), cloud(330, 50, 120, 13, "345"),
                   cloud(-20, 150, 110, 16, "567"), cloud(390, 140, 100, 10, "678"), _far_below("456", "32", "567"))


def _night_sky(beat: int) -> Picture:
    def level_at(x: int, y: int) -> float:
        halo = math.exp(-(math.hypot(x - MOON_X, y - MOON_Y) / 40) ** 2)
        return 0.3 + min(1.1, y / 110) + max(0, y - 190) / 30 + halo * 1.1
    picture = layered(graded("#fg", level_at, 0.4),
                      scenery.stars(260, 190, beat, (60, 0, 420, 84)))
    oval(picture, MOON_X, MOON_Y, 19, 19, "8")
    oval(picture, MOON_X + 1, MOON_Y - 1, 17.4, 17.4, "W")
    for x, y, radius in ((-6, -5, 4), (6, 5, 5), (-4, 8, 2.4), (7, -8, 2), (-11, 3, 2)):
        oval(picture, MOON_X + x, MOON_Y + y, radius, radius * 0.9, "8")
    return layered(picture, cloud(410, 118, 80, 12, "fkl"), _far_below("fkl", "1#", "fkl"))


def _far_below(mountain: str, hills: str, clouds: str) -> Picture:
    near = land([(0, 250), (60, 258), (400, 262), (480, 246)], hills[1])
    return layered(peak(30, 204, 1.8, mountain), peak(84, 214, 1.8, mountain), peak(408, 212, 1.8, mountain),
                   peak(470, 206, 2, mountain), land([(0, 234), (90, 228), (400, 236), (480, 228)], hills[0]),
                   scenery.wooded(near, [(0, 90), (390, 480)], 9, hills[1]),
                   cloud(-14, 240, 90, 12, clouds), cloud(410, 246, 80, 10, clouds))


# ---- The tower ----

def _stonework(shape: Picture, ramp: str, lit: float) -> Picture:
    """Courses of blocks, which are lighter towards the east."""
    def level_at(x: int, y: int) -> float:
        row = y // 9
        column, across = divmod(x + row * 11, 22)
        level = lit + (x - MIDDLE) / 210 + Random(row * 97 + column).uniform(-0.35, 0.35)
        return level - 1 if y % 9 == 8 or across == 0 else level + (y % 9 == 0) * 0.6
    return within(graded(ramp, level_at, 0), shape)


def _block(*corners: tuple[int, int]) -> Picture:
    """A shape that is the same on both sides, from the corners of one side as distances from the middle."""
    picture = blank(*SCREEN)
    polygon(picture, [(MIDDLE + side * x, y) for side in (1, -1) for x, y in corners[::side]], "W")
    return picture


def _ivy(spots: list[tuple[int, int, int]]) -> Picture:
    picture = blank(*SCREEN)
    random = Random(len(spots))
    for x, top, length in spots:
        for y in range(top, top + length, 2):
            leaf = grid(random.choice(("hh gg", ".i hhg .g", "gh fg")))
            stamp(picture, leaf, x + round(math.sin(y / 5 + x) * 2) + random.randint(-2, 2), y)
    return picture


def _dial(hour: float) -> Picture:
    picture = blank(*SCREEN)
    for inset, colour in ((-1, "#"), (0, "z"), (1, "y"), (4, "z"), (7, "c"), (9, "o"), (11, "y"), (15, "8"),
                          (42, "y"), (43, "8"), (62, "W")):
        oval(picture, MIDDLE, CLOCK_Y, CLOCK_RADIUS - inset, CLOCK_RADIUS - inset, colour)

    def spoke(turns: float, inner: float, outer: float, width: float, colour: str) -> None:
        across, down = math.sin(turns * math.tau), -math.cos(turns * math.tau)
        corners = ((inner, width / 2), (outer - width * 2, width), (outer, 0), (outer - width * 2, -width),
                   (inner, -width / 2))
        polygon(picture, [(round(MIDDLE + across * along - down * aside),
                           round(CLOCK_Y + down * along + across * aside))
                          for along, aside in corners], colour)
    for minute in range(60):
        spoke(minute / 60, 74 if minute % 5 else 80, 79 if minute % 5 else 58, 0 if minute % 5 else -2.5,
              "d" if minute % 5 else "b")
    spoke(hour / 12, -10, 50, 5, "a")
    spoke(hour % 1, -14, 76, 3.5, "a")
    stamp(picture, rimmed(ball(12, 12, "8yzc"), "a"), MIDDLE - 7, CLOCK_Y - 7)
    return picture


def _clock(ramp: str, hour: float) -> Picture:
    shaft = _stonework(_block((150, 0), (150, 232), (128, 252), (128, 270)), ramp, 1.9)
    corners = _stonework(_block((158, 0), (158, 226), (150, 232)), ramp, 2.6)
    corners.paste(0, (MIDDLE - 132, 0, MIDDLE + 133, 270))
    corbels = _stonework(_block((196, 0), (196, 3), (158, 30), (150, 30), (150, 8), (0, 8)), ramp, 1.1)
    return layered(shaft, outlined(corners), outlined(corbels), _dial(hour),
                   _ivy([(62, 0, 40), (92, 0, 130), (112, 0, 64), (372, 0, 84), (398, 0, 150), (420, 0, 30)]))


# ---- The roof ----

@cache
def _mound() -> Picture:
    picture = land([(60, 244), (60, 244), (92, 230), (122, 182), (180, 160), (250, 156), (320, 164),
                    (366, 188), (394, 232), (424, 244), (424, 244)], "g")
    picture.paste(0, (0, LAWN + 8, *SCREEN))
    return picture


def _door() -> Picture:
    """It is round, in a ring of stones."""
    picture, leaf = blank(*SCREEN), blank(*SCREEN)
    y = LAWN - 20
    for radius, colour in ((32, "#"), (31, "l"), (26, "#")):
        oval(picture, MIDDLE, y, radius, radius, colour)
    for stone in range(15):
        across, down = math.cos(stone * math.tau / 15), math.sin(stone * math.tau / 15)
        line(picture, [(round(MIDDLE + across * reach), round(y + down * reach)) for reach in (26, 31)], "k")
    oval(leaf, MIDDLE, y, 25, 25, "W")
    boards = graded("abc", lambda x, down: 0 if x % 7 == 2 else 1 + (x % 7 == 1), 0)
    picture = layered(shaded(picture, (1, -2, "m"), (0, -1, "#")), shaded(within(boards, leaf), (0, -3, "a")))
    stamp(picture, inked(".yy.yy y88y88y y88888y .y888y ..y8y ...y", "a"), MIDDLE - 4, y - 17)
    return picture


def _front(beat: int) -> Picture:
    picture = _door()
    for x in (186, 296):
        for radius, colour in ((11, "#"), (10, "d"), (7.5, "b"), (6.5, "y"), (4.4 + beat % 2 / 2, "8")):
            oval(picture, x + 0.5, 184.5, radius, radius, colour)
        line(picture, [(x, 178), (x, 190)], "c")
        line(picture, [(x - 6, 184), (x + 6, 184)], "c")
        stamp(picture, WINDOW_BOX, x - 11, 191)
    picture.paste(0, (0, LAWN, *SCREEN))
    bushes = foliage([(112, 234, 13), (350, 232, 17), (378, 236, 11), (322, 238, 9)], "fgghi", (0.6, -0.8))
    return layered(picture, bushes)


def _roof(beat: int, stone: str, turf: str, blossom: str) -> Picture:
    deck = _block((200, LAWN), (200, 252))
    lawn = scenery.turf(recolour(deck, "W", turf[-1]), turf[:-1], 40)
    cornice = _stonework(_block((204, 252), (204, 260), (196, 262), (196, 270)), stone, 2.6)
    trunk = blank(*SCREEN)
    for branch, width in (([(70, 242), (68, 214), (74, 186)], 7), ([(69, 212), (50, 186)], 3)):
        line(trunk, branch, "b", width)
    cherry = layered(shaded(trunk, (2, 0, "c")),
                     foliage([(44, 178, 19), (96, 170, 20), (66, 152, 24), (70, 178, 18)], blossom, (0.6, -0.7)))
    garden = compose(*SCREEN, (SUNFLOWER, 404, 226), (SUNFLOWER, 415, 223), (SUNFLOWER, 426, 227),
                     (props.lit_checkpoint(beat), 92, 210))
    return layered(
        cherry, scenery.smoke(159, 152, 4, "mlkk", beat), compose(*SCREEN, (CHIMNEY, 153, 153)),
        scenery.grass(_mound(), range(70, 416), 9, turf[1:3], beat),
        scenery.turf(recolour(_mound(), "g", turf[-1]), turf[:-1], 70), _front(beat),
        scenery.flowers([(190, 160), (213, 164), (132, 184), (262, 158), (281, 164), (118, 208), (362, 194),
                         (378, 216), (240, 174), (326, 190), (150, 196), (344, 224), (356, 228)], "Wym"),
        compose(*SCREEN, (PERCH, 318, 168)), outlined(cornice), lawn, garden,
        _ivy([(x, 250, 8 + x * 7 % 13) for x in (46, 62, 92, 112, 170, 300, 372, 398, 420, 436)]))


def clips() -> list[Clip]:
    beats = range(BEATS)
    flies = [(60, 206), (110, 168), (40, 222), (402, 196), (434, 212), (386, 170), (220, 146)]
    return [Clip("dusk_sky", [_dusk_sky()]),
            Clip("dusk_clock", [_clock("12345", 5)]),
            Clip("dusk_roof", [_roof(beat, "23456", "jihhgg", "4567") for beat in beats], 220),
            Clip("night_sky", [_night_sky(beat) for beat in beats], 300),
            Clip("night_clock", [_clock("#12kl", 10.15)]),
            Clip("night_roof", [layered(_roof(beat, "#12kk", "ihggf", "2345"), scenery.fireflies(flies, beat))
                                for beat in beats], 300),
            Clip("burrow", [burrow.room(beat) for beat in beats], 300)]
