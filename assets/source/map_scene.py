"""The world map: the title's valley from closer by, with a landmark for each level.

The top left is left plain for the card, and the bottom edge dark for the buttons.
"""

import math
from functools import cache
from itertools import pairwise
from random import Random

import game_tables
import scenery
import title_scene
from cel import Spot, blob, layered, shaded, within
from pixels import Picture, blank, compose, dot, grid, inked, line, outlined, oval, paint, polygon, recolour, stamp
from scenery import BEATS, SCREEN, foliage, graded, land, wooded
from sheet import Clip

TRAIL = game_tables.points("map_layout.c", "TRAIL")

CRYSTALS = [inked(rows, "1") for rows in ("..W .Wu .uut .uts .uts uuts.v uutsv4 utssv4", ".W Wv vv4 vv4 v44",
                                          ".W Wut uts uts")]
CRATE = inked("eeeed edcdc eddcc dcccb", "a")
LAMP = inked(".z y8y oyo .z .k .k .k .k")
BELL = inked("..z .8yz .8yz 8yyzz ..c", "#")


def _crag(outline: list[Spot], ramp: str, lit: float, cell: tuple[int, int] = (9, 13)) -> Picture:
    """Rock in upright facets, which are lighter towards the top and the east."""
    shape = blank(*SCREEN)
    polygon(shape, [(round(x), round(y)) for x, y in outline], "W")
    left, top, right, bottom = shape.getbbox() or (0, 0, 1, 1)
    random = Random(str(outline))
    picture = recolour(shape, "W", ramp[1])
    for y in range(top - 4, bottom, cell[1] * 2 // 3):
        for x in range(left - 4, right + 4, cell[0]):
            at_x, at_y = x + random.randint(-4, 4), y + random.randint(-4, 4)
            level = lit + (at_x - left) / (right - left) * 0.9 - (at_y - top) / (bottom - top) * 1.2
            step = max(1, min(len(ramp) - 2, round(level + random.uniform(-0.4, 0.4))))
            half, tall = random.randint(cell[0] // 2, cell[0]), cell[1] + random.randint(2, 8)
            polygon(picture, [(at_x, at_y), (at_x - half, at_y + 4), (at_x - half - 1, at_y + tall),
                              (at_x, at_y + tall)], ramp[step - 1])
            polygon(picture, [(at_x, at_y), (at_x + half, at_y + 3), (at_x + half + 1, at_y + tall),
                              (at_x - 1, at_y + tall)], ramp[step])
            line(picture, [(at_x, at_y), (at_x + half - 1, at_y + 3)], ramp[step + 1])
    return shaded(within(picture, shape), (1, -1, ramp[-1]))


def _trees(spots: list[tuple[int, int, int]], ramp: str) -> Picture:
    """Round trees, each from the foot of its trunk and the radius of its crown."""
    picture = blank(*SCREEN)
    for x, foot, radius in spots:
        tree = blank(*SCREEN)
        line(tree, [(x, foot), (x, foot - radius)], "c", 2 + radius // 10)
        crown = [(x, foot - radius - radius // 2, radius - 2), (x, foot - radius, radius)]
        stamp(tree, foliage(crown[::-1], ramp, (0.5, -0.9)), 0, 0)
        stamp(picture, outlined(tree, "f"), 0, 0)
    return picture


# ---- The ruin ----

def _wheel(beat: int) -> Picture:
    picture = blank(*SCREEN)
    x, y, radius = 338.5, 192.5, 13
    oval(picture, x, y, radius, radius, "z")
    oval(picture, x, y, radius - 2.4, radius - 2.4, ".")
    for paddle in range(8):
        angle = (paddle + beat / BEATS) * math.tau / 8
        tip = round(x - 0.5 + math.cos(angle) * (radius + 2)), round(y - 0.5 + math.sin(angle) * (radius + 2))
        line(picture, [(int(x), int(y)), tip], "z")
        oval(picture, tip[0] + 0.5, tip[1] + 0.5, 1.6, 1.6, "y")
    oval(picture, x, y, 2.6, 2.6, "y")
    return outlined(shaded(picture, (1, -1, "y")))


@cache
def _mill() -> Picture:
    walls, roofs = blank(*SCREEN), blank(*SCREEN)
    polygon(walls, [(342, 208), (342, 186), (366, 186), (366, 194), (382, 194), (382, 208)], "k")
    polygon(walls, [(358, 186), (359, 166), (363, 166), (364, 186)], "k")
    for y in range(169, 208, 4):
        for x in range(340 + y % 8, 384, 8):
            stamp(walls, within(compose(*SCREEN, (grid("222"), x, y)), walls), 0, 0)
    polygon(roofs, [(339, 187), (348, 176), (358, 176), (369, 187)], "z")
    polygon(roofs, [(366, 195), (366, 188), (378, 188), (385, 195)], "z")
    picture = layered(outlined(shaded(walls, (1, 0, "l"))), outlined(shaded(roofs, (0, 2, "c"), (1, -1, "y"))))
    for x, y in ((354, 192), (360, 192), (370, 199), (376, 199)):
        stamp(picture, grid("oyo y8y y8y ooo"), x, y)
    return picture


@cache
def _tower_rock() -> Picture:
    rock = _crag([(322, 230), (334, 186), (352, 170), (362, 162), (442, 162), (446, 168), (444, 150), (442, 138),
                  (464, 136), (470, 150), (480, 156), (480, 240)], "#fgh", 1.9)
    belfry = blank(*SCREEN)
    polygon(belfry, [(458, 137), (458, 114), (456, 114), (465, 98), (474, 114), (472, 114), (472, 150)], "2")
    belfry = shaded(belfry, (-2, 0, "1"), (1, 0, "6"))
    polygon(belfry, [(461, 127), (461, 118), (465, 115), (469, 118), (469, 127)], "7")
    stamp(belfry, BELL, 462, 117)
    floor = land([(300, 240), (326, 210), (360, 204), (420, 206), (450, 198), (480, 204)], "f")
    return layered(belfry, rock, wooded(floor, [(416, 480)], 22, "#"), scenery.turf(floor, "hg", 60))


# ---- The caves ----

def _cave_mouth(picture: Picture, x: int, foot: int, radius: int, ramp: str) -> None:
    mouth = blank(*SCREEN)
    for inset, colour in enumerate(ramp):
        oval(mouth, x, foot, radius - inset * 1.6, radius * 1.25 - inset * 1.8, colour)
    mouth.paste(0, (0, foot, *SCREEN))
    stamp(picture, mouth, 0, 0)


@cache
def _mountain() -> Picture:
    gorge = within(graded("#1s", lambda x, y: (y - 150) / 40), blob(SCREEN, [
        (236, 156), (236, 156), (300, 156), (300, 156), (300, 230), (236, 230)]))
    picture = layered(
        gorge,
        _crag([(150, 226), (160, 178), (176, 156), (184, 132), (194, 122), (200, 96), (208, 88), (216, 100),
               (226, 98), (232, 118), (238, 128), (240, 146), (250, 151), (247, 170), (253, 190), (250, 230)],
              "12stu", 2.1, (11, 17)),
        _crag([(282, 230), (280, 196), (287, 174), (283, 151), (292, 146), (297, 126), (305, 116), (312, 128),
               (320, 136), (324, 160), (334, 184), (332, 230)], "12stu", 2, (11, 17)))
    _cave_mouth(picture, 196, 196, 15, "ts1##")
    _cave_mouth(picture, 212, 113, 9, "v41#")
    for kind, x, y in ((0, 176, 188), (2, 208, 190), (1, 188, 189), (1, 198, 107), (0, 221, 104), (2, 204, 86),
                       (2, 186, 142), (1, 300, 128), (0, 312, 146), (2, 236, 200), (2, 172, 166)):
        stamp(picture, CRYSTALS[kind], x, y)
    return picture


def _bridge() -> Picture:
    picture = blank(*SCREEN)
    for x in range(249, 286):
        sag = round(4 * math.sin((x - 249) / 36 * math.pi))
        dot(picture, x, 144 + sag, "e")
        if x % 3:
            line(picture, [(x, 151 + sag), (x, 153 + sag)], "de"[x % 3 - 1])
        if x % 6 == 3:
            line(picture, [(x, 144 + sag), (x, 151 + sag)], "c")
    for x in (248, 286):
        line(picture, [(x, 142), (x, 152)], "d", 2)
    return picture


def _river(beat: int) -> Picture:
    """It falls through the gorge, and runs past the mill."""
    fall = blob(SCREEN, [(261, 164), (261, 164), (273, 164), (273, 164), (276, 214), (258, 214)])
    water = blob(SCREEN, [(250, 206), (284, 204), (320, 202), (352, 200), (350, 212), (322, 216), (312, 234),
                          (372, 246), (400, 280), (280, 280), (300, 250), (266, 236), (272, 224), (244, 216)])

    def ripple_at(x: int, y: int) -> float:
        return 1.7 - (y - 206) / 40 + math.sin(x / 5 + y * y * 1.7 + beat * math.tau / BEATS) * 0.8 * (y % 2)

    def streak_at(x: int, y: int) -> float:
        return (y - 164) / 22 + math.sin(x * x * 0.7 + y / 3 - beat * math.tau / BEATS) * 0.6
    foam = blank(*SCREEN)
    for puff in range(6):
        oval(foam, 256 + puff * 4.4, 211 - (puff + beat) % 3, 3.4, 2.2, "uW"[(puff + beat) % 2])
    return layered(outlined(within(graded("1stu", ripple_at, 0), water), "f"),
                   within(graded("1stu", streak_at, 0), fall), foam)


# ---- The meadow ----

def _brambles() -> Picture:
    picture = blank(*SCREEN)
    random = Random(2)
    stamp(picture, foliage([(100, 156, 11), (116, 148, 14), (134, 156, 11)], "#abq", (0.6, -0.8)), 0, 0)
    for _ in range(14):
        x, reach = random.randint(98, 134), random.choice((-1, 1)) * random.randint(9, 16)
        rise = random.randint(10, 24)
        arch = [(round(x + reach * step / 8), round(165 - rise * math.sin(step / 8 * 2.6))) for step in range(9)]
        line(picture, arch, "a", 2)
        line(picture, [(px, py - 1) for px, py in arch[2:6]], "q")
        for px, py in arch[2::2]:
            line(picture, [(px, py), (px + random.choice((-2, 2)), py - 3)], "a")
        stamp(picture, grid("7r rq"), *arch[random.randint(4, 8)])
    return picture


def _fields() -> Picture:
    """The far hill, in strips of wheat and pasture."""
    hill = land([(0, 164), (40, 170), (80, 164), (116, 152), (150, 166), (176, 198), (200, 200), (240, 204),
                 (262, 226), (300, 262)], "h")

    def colour_at(x: int, y: int) -> str:
        field, edge = divmod(x + (y - 160) * 1.5 - 14, 38)
        if field > 2 or y < 171 + math.sin(x / 17) * 2:
            return "."
        if edge < 2 or y < 173 + math.sin(x / 17) * 2:
            return "g"
        return ("ih", "yz", "ji", "yz")[int(field) % 4][(y + x // 9) % 3 == 0]
    return layered(wooded(hill, [(0, 76)], 16, "f"), scenery.turf(hill, "jii", 70),
                   within(paint(*SCREEN, colour_at), hill))


@cache
def _meadow() -> Picture:
    front = land([(0, 204), (34, 192), (62, 198), (92, 220), (120, 212), (160, 208), (210, 216), (250, 236),
                  (290, 270)], "g")
    seesaw = inked("...........ee .......eeeedd ...eeeedddd eeedddd.l ddd....lmk ......lllkk", "a")
    grove = layered(_trees([(152, 198, 9), (108, 204, 9)], "ghij"), _trees([(140, 208, 11)], "cdoy"),
                    _trees([(162, 209, 9), (118, 213, 8)], "hijj"),
                    _trees([(100, 215, 7)], "cdoy"))
    return layered(
        _fields(), _brambles(), outlined(scenery.turf(front, "jjiih", 160), "g"), grove,
        _trees([(14, 202, 15)], "ghij"),
        compose(*SCREEN, (seesaw, 68, 201), (CRATE, 172, 226), (CRATE, 178, 226), (CRATE, 175, 221)),
        scenery.flowers([(22, 216), (66, 226), (12, 230), (92, 238), (196, 228), (206, 220)], "Wy7"),
        scenery.flowers([(34, 234), (76, 236), (162, 238), (196, 238), (226, 234)], "yod"))


def _road() -> Picture:
    """A dirt track, ledges on the mountain, and paving up to the tower. Its edges are ragged."""
    picture = blank(*SCREEN)
    random = Random(7)
    for stretch, ramp, width in ((TRAIL[:10], "cde", 2.8), (TRAIL[9:16], "#1s", 2.2), (TRAIL[18:23], "#1s", 2.2),
                                 (TRAIL[22:30], "#cz", 2.4)):
        shape = blank(*SCREEN)
        for (x, y), (to_x, to_y) in pairwise(stretch):
            for step in range(8):
                oval(shape, x + (to_x - x) * step / 8, y + 0.5 + (to_y - y) * step / 8,
                     width + random.uniform(0.6, 1.8), width + random.uniform(0, 0.7), ramp[2])
        stamp(picture, shaded(shape, (0, 2, ramp[1]), (0, 1, ramp[0])), 0, 0)
    return picture


def _tower_stairs() -> Picture:
    """They zigzag up the tower's face."""
    picture = blank(*SCREEN)
    for (x, y), (to_x, to_y) in pairwise(TRAIL[29:]):
        for drop, colour in ((2, "1"), (1, "c"), (0, "z")):
            line(picture, [(int(x), int(y) + drop), (int(to_x), int(to_y) + drop)], colour)
    return picture


def _yard(beat: int) -> Picture:
    """A broken aqueduct with a brass pipe on it, the lamps of the road, and a footbridge over the mill race."""
    wall = blank(*SCREEN)
    polygon(wall, [(416, 244), (416, 226), (421, 224), (420, 217), (428, 212), (480, 212), (480, 244)], "k")
    for y in range(215, 244, 4):
        for x in range(414 + y % 8, 480, 8):
            stamp(wall, within(compose(*SCREEN, (grid("222"), x, y)), wall), 0, 0)
    for x in (434, 454, 474):
        oval(wall, x, 228, 6, 7, ".")
        polygon(wall, [(x - 6, 228), (x + 5, 228), (x + 5, 244), (x - 6, 244)], ".")
    pipe = inked(" ".join(["8" * 52, "y" * 52, "z" * 52]))
    drip = grid((". u", ". . . u t", ". . . . . . u t", ". . . . . . . . . . u t")[beat])
    return compose(*SCREEN, (outlined(shaded(wall, (0, -1, "l"))), 0, 0), (pipe, 429, 207), (drip, 428, 210),
                   *((inked("y z z z c"), x, 206) for x in (430, 446, 464)),
                   (inked("dededededededed cbcbcbcbcbcbcbc").rotate(-56, expand=True), 310, 199),
                   *((LAMP, x, y) for x, y in ((388, 214), (410, 192))))


def _frame(beat: int) -> Picture:
    ridge = land([(0, 150), (60, 140), (120, 146), (170, 136), (340, 150), (372, 157), (480, 160)], "3")
    verge = land([(0, 246), (100, 252), (240, 250), (380, 252), (480, 246)], "#")
    flies = [(84, 196), (180, 204), (426, 214), (452, 226), (20, 160), (236, 222), (408, 232)]
    return layered(
        title_scene.horizon(beat), wooded(ridge, [(0, 90), (130, 180), (326, 366)], 12, "3"),
        land([(0, 200), (480, 200)], "f"), title_scene.tower(beat), _mountain(), _tower_rock(),
        scenery.smoke(361, 165, 2.6, "ml55", beat), _mill(), _meadow(), _river(beat), _wheel(beat), _road(), _bridge(),
        _tower_stairs(), _yard(beat),
        verge, scenery.grass(verge, range(-20, 500), 9, "#", beat), scenery.fireflies(flies, beat))


def clips() -> list[Clip]:
    return [Clip("idle", [_frame(beat) for beat in range(BEATS)], 220)]
