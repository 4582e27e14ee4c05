"""The title picture: the whole way home, seen from a hill at dusk. Home is on top of the clock tower.

The top centre is left dark for the logo, and the lower centre for the menu.
"""

import math
from functools import cache

import portrait
import scenery
from cel import blob, layered, shaded, within
from pixels import Picture, blank, compose, dot, grid, line, oval, paint, polygon, recolour, stamp
from scenery import BEATS, SCREEN, cloud, foliage, graded, land, peak, wooded
from sheet import Clip

SUN_X, SUN_Y = 408, 122
TOWER_X = 406

OWL = [grid(rows) for rows in (
    "11.........11 .111.1.1.111 ..111111111 ...11y1y11 .....111 ......1",
    ". .....1.1 .11111111111 11111y1y11111 1....111....1 ......1",
    ". .....1.1 ....11111 ..111y1y111 .111.111.111 .1....1....1")]
ARCH = grid(".111 15551" + " 16661" * 2 + " 17771" * 3 + " 15551" * 6)
HOME = grid("""
    ......kl
    ......kl.hhiiiih
    .....gghhhhhhhhiii
    ...gggghghbddbhhhhhi
    ..fggggggbd88dbghhhhi
    .fgbbbgggc8WW8cggbbbhi
    .fgby8bggcyWWycgby8bgh
    ffgboybggcy88ycgboybggh
    fffgbbgffcoyyocfgbbgggh
""")
CAVE = grid("""
    ...........3344
    .........33333344
    ......3333222233344
    ....333322111122333344
    ...33322111s11112233334
    ..333221111s111v12233334.....u
    ..33221111111111112233334...ut
    .v322111111u111111122333....ut
    .v42111111ut11v11112233.u..uts
    vv421111s1ut1vv4111122.ut..uts.v
    vv44111ts1utsvv4s1u122uts.utsvv4
    vv44s1stsuutsvv44sut2uutssutsvv4
""")


@cache
def _sky() -> Picture:
    def level_at(x: int, y: int) -> float:
        glow = math.exp(-math.hypot((x - SUN_X) / 120, (y - SUN_Y) / 62) ** 2)
        return (y / 128) ** 2.4 * 4.6 + glow * 2.5 + math.sin(x / 47 + y / 5) * 0.05
    picture = graded("1234567", level_at)
    oval(picture, SUN_X, SUN_Y, 37, 37, "8")
    oval(picture, SUN_X, SUN_Y, 32, 32, "W")
    return picture


def _clouds() -> Picture:
    return layered(cloud(396, 36, 100, 13, "345"), cloud(432, 72, 70, 12, "567"),
                   cloud(14, 100, 100, 17, "456"), cloud(290, 108, 64, 7, "778"),
                   cloud(440, 116, 50, 6, "578"), cloud(150, 110, 80, 7, "567"))


def _mountains() -> Picture:
    return layered(land([(0, 142), (300, 134), (350, 142), (420, 146), (480, 132)], "5"),
                   peak(478, 120, 1.7, "456"), peak(326, 123, 1.9, "567"),
                   peak(140, 124, 1.8, "456"), peak(282, 119, 1.9, "456"),
                   peak(46, 118, 1.6, "456"),
                   land([(0, 156), (300, 148), (380, 160), (480, 150)], "4"))


def _cog(picture: Picture, x: int, y: int, radius: int, turn: float, colour: str) -> None:
    for tooth in range(radius):
        angle = (tooth + turn) * math.tau / radius
        oval(picture, x + math.cos(angle) * radius, y + math.sin(angle) * radius, 1.6, 1.6, colour)
    oval(picture, x, y, radius - 0.5, radius - 0.5, colour)
    oval(picture, x, y, radius - 3, radius - 3, ".")
    for spoke in ([(x - radius, y), (x + radius, y)], [(x, y - radius), (x, y + radius)]):
        line(picture, spoke, colour)


def _tower_shape() -> Picture:
    picture = blank(*SCREEN)
    profile = [(21, 72), (21, 75), (17, 77), (13, 81), (13, 102), (15, 103), (15, 105), (10, 109),
               (10, 134), (12, 136), (14, 165)]
    polygon(picture, [(TOWER_X + side * x, y) for side in (1, -1) for x, y in profile[::side]], "2")
    polygon(picture, [(364, 165), (365, 141), (368, 141), (368, 144), (374, 144), (374, 139),
                      (398, 139), (398, 165)], "2")
    polygon(picture, [(416, 165), (416, 145), (429, 145), (429, 132), (427, 132), (433, 120),
                      (439, 132), (437, 132), (438, 165)], "2")
    return picture


def tower(beat: int) -> Picture:
    cogs = blank(*SCREEN)
    _cog(cogs, 393, 122, 11, beat / BEATS, "3")
    _cog(cogs, 418, 132, 8, -beat / BEATS, "3")
    picture = layered(cogs, shaded(_tower_shape(), (-6, 0, "1"), (3, 0, "3"), (1, 0, "6")))
    for radius, colour in ((9.5, "1"), (8.5, "z"), (7.5, "y"), (6, "8")):
        oval(picture, TOWER_X + 0.5, 91.5, radius, radius, colour)
    for hour in range(4):
        dot(picture, TOWER_X + (6, 0, -6, 0)[hour], 91 + (0, 6, 0, -6)[hour], "c")
    line(picture, [(TOWER_X, 86), (TOWER_X, 91), (TOWER_X + 2, 94)], "a")
    for y in (80, 103, 135):
        line(picture, [(TOWER_X - 9, y), (TOWER_X + 9, y)], "1")
    for x, y in ((405, 114), (405, 125), (402, 143), (408, 143), (432, 135)):
        stamp(picture, grid("o1 yo yo yo"), x, y)
    for x, y in ((399, 111), (409, 120), (401, 129), (410, 152), (399, 149), (408, 106)):
        stamp(picture, grid("333 . .333"), x, y)
    for x in (369, 378, 387, 421):
        stamp(picture, ARCH, x, 148)
    stamp(picture, OWL[(0, 1, 2, 1)[beat]], 440, 88 - beat // 2)
    line(picture, [(TOWER_X - 21, 72), (TOWER_X + 21, 72)], "h")
    for x, ivy in ((-20, "g g f"), (-17, "g f"), (16, "h g g g"), (20, "h g")):
        stamp(picture, grid(ivy), TOWER_X + x, 73)
    stamp(picture, HOME, TOWER_X - 3, 63)
    return layered(picture, scenery.smoke(TOWER_X + 4, 62, 2.2, "ml44", beat))


def _river(beat: int) -> Picture:
    water = blob(SCREEN, [(372, 186), (372, 186), (350, 191), (398, 199), (340, 210), (322, 226),
                          (362, 242), (310, 280), (420, 280), (412, 238), (352, 222), (376, 211),
                          (420, 199), (364, 191), (384, 186), (384, 186)])
    def level_at(x: int, y: int) -> float:
        ripple = math.sin(x / 6 + y * y * 1.7 + beat * math.tau / BEATS) * 0.55 * (y % 2)
        return 4.4 - (y - 186) / 21 - abs(x - 392) / 48 + ripple
    return within(graded("345678", level_at, 0), water)


def _valley(beat: int) -> Picture:
    ridge = land([(0, 166), (70, 162), (140, 152), (176, 131), (204, 124), (226, 133), (252, 126),
                  (284, 136), (320, 152), (350, 166), (372, 157), (440, 156), (462, 172),
                  (480, 170)], "3")
    ridge = wooded(ridge, [(0, 70), (120, 172), (214, 244), (290, 345), (445, 480)], 12, "3")
    floor = land([(0, 182), (100, 180), (180, 165), (260, 168), (330, 184), (400, 188),
                  (480, 180)], "2")
    floor = wooded(floor, [(0, 50), (120, 215), (262, 318), (398, 440)], 18, "2")
    mist = blank(*SCREEN)
    for x, y, length in ((400, 171.5, 34), (428, 175.5, 40), (384, 179.5, 26), (40, 173.5, 40)):
        oval(mist, x, y, length, 1.6, "4")
    ridge = wooded(ridge, [(352, 376), (410, 446)], 9, "3")
    return layered(ridge, mist, compose(*SCREEN, (CAVE, 330, 172)), floor, _river(beat))


def _far_hill() -> Picture:
    hill = land([(356, 270), (398, 232), (425, 211), (455, 208), (480, 214)], "1")
    return layered(wooded(hill, [(376, 440), (446, 480)], 28, "1"),
                   scenery.turf(recolour(hill, "1", "f"), "hg", 14))


def _bark_colour(x: int, y: int) -> str:
    return ".#"[math.sin(x * 1.25 + math.sin(y / 13 + x / 4) * 2.2 + y / 14) > 0.62]


def tree() -> Picture:
    trunk = blob(SCREEN, [(-9, 220), (48, 214), (48, 214), (27, 204), (17, 180), (21, 150),
                          (15, 126), (20, 100), (36, 80), (44, 62), (72, 48), (76, 34), (66, 42),
                          (38, 54), (20, 40), (-9, 30), (-9, 120)], "#")
    trunk = shaded(trunk, (14, 0, "a"), (7, 0, "b"), (3, 0, "c"))
    trunk = shaded(layered(trunk, within(paint(*SCREEN, _bark_colour), trunk)), (1, 0, "d"))
    behind = [(22, 52, 24), (62, 30, 24), (92, 10, 18), (-2, 74, 15)]
    front = [(74, 42, 13), (8, 64, 20), (42, 42, 18), (82, 8, 19), (54, 18, 22), (16, 28, 24),
             (50, -6, 24), (6, 0, 26)]
    return layered(foliage(behind, "#f", (0.7, 0.7)), trunk,
                   foliage(front, "#fgh", (0.6, 0.7)))


def _foreground(beat: int) -> Picture:
    woods = land([(0, 235), (150, 228), (230, 222), (300, 240), (360, 256), (480, 246)], "1")
    hill = land([(0, 214), (50, 204), (112, 204), (142, 213), (160, 246), (200, 262),
                 (250, 270)], "f")
    verge = land([(0, 256), (60, 268), (200, 272), (330, 268), (420, 264), (480, 252)], "#")
    ground = scenery.turf(hill, "jihg", 13)
    shadow = blank(*SCREEN)
    oval(shadow, 78, 209, 34, 3, "g")
    return layered(
        wooded(woods, [(140, 240), (250, 325)], 28, "1"), tree(),
        scenery.grass(hill, range(10, 150), 11, "ghhi", beat),
        ground, within(shadow, hill),
        compose(*SCREEN, (portrait.standing(portrait.Stance(beat=beat)), 42, 132)),
        foliage([(2, 222, 20), (24, 231, 14)], "#fgh", (0.7, -0.8)),
        scenery.flowers([(48, 219), (118, 212), (127, 219), (72, 226), (137, 230)], "Wy7"),
        scenery.flowers([(56, 232), (100, 224), (112, 238), (86, 241), (38, 245)], "6y5"),
        verge, scenery.grass(verge, range(-20, 180), 24, "#", beat),
        scenery.grass(verge, range(305, 500), 26, "#", beat))


def horizon(beat: int) -> Picture:
    """All that is further away than the tower."""
    return layered(_sky(), scenery.stars(130, 70, beat, (105, 18, 375, 96)), _clouds(), _mountains())


def clips() -> list[Clip]:
    """The title, and the valley alone, which the opening puts its own hillside in front of."""
    flies = [(140, 180), (30, 170), (152, 206), (128, 250), (60, 252), (330, 236), (404, 222),
             (462, 236), (322, 200), (436, 246), (40, 128)]
    valley = [layered(horizon(beat), tower(beat), _valley(beat)) for beat in range(BEATS)]
    title = [layered(valley[beat], _far_hill(), _foreground(beat), scenery.fireflies(flies, beat))
             for beat in range(BEATS)]
    return [Clip("title", title, 220), Clip("valley", valley, 220)]
