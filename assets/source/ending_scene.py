"""The ending picture: the burrow at night, cut away to show the family asleep.

The upper half is left dark for text.
"""

import math

from PIL import ImageOps

import burrow
import owl
import props
import scenery
from cel import layered, shaded
from pixels import Picture, blank, compose, grid, inked, oval, recolour, stamp
from scenery import BEATS, SCREEN, cloud, foliage, graded, land, peak, wooded
from sheet import Clip

MOON_X, MOON_Y = 430, 52

FAR_TOWER = grid("....2 ....2 ....2 ...222 ...222 ..22222 .2222222 222222222 .22zyz22 .2zy8yz2 "
                 ".2y828y2 .2zy8yz2 .22zyz22 222222222" + " ..22222" * 6 + " ..22z22" * 2
                 + " ..22222" * 8 + " .2222222" * 10)
CHIMNEY = inked("mmmmmmmmmll llllllklkkk .22222222 .lllkllkk .llkkllk2 .kk2kk222 .lkllllkk "
                ".lkllkkk2 .22kk2222 .lllkllkk .llkklkk2 .kk2kk222 .lkllllkk .lkllkkk2 "
                ".22kk2222 .lllkllkk .llkklkk2 .kk2kk222")
PERCH = inked(" ".join(["e" * 38, "dcddddcddddddcdddddddcddddcdddddddcddc", "b" * 38,
                        *["." * 27 + "cdb"] * 6, *["." * 27 + "ccb"] * 7]))
TOADSTOOL = inked("..uuut .uWuttt uuttutts ttssssss ...ml ...ml ...ml", "1")


def _sky() -> Picture:
    def level_at(x: int, y: int) -> float:
        halo = math.exp(-(math.hypot(x - MOON_X, y - MOON_Y) / 40) ** 2)
        return max(0.25 + y / 130 + (y / 170) ** 5 * 1.9, 0.3 + y / 130 + halo * 3)
    return graded("#123", level_at, 0.3)


def _moon() -> Picture:
    picture = blank(*SCREEN)
    oval(picture, MOON_X, MOON_Y, 19, 19, "8")
    oval(picture, MOON_X + 1, MOON_Y - 1, 17.4, 17.4, "W")
    for x, y, radius in ((-6, -5, 4), (6, 5, 5), (-4, 8, 2.4), (7, -8, 2), (-11, 3, 2)):
        oval(picture, MOON_X + x, MOON_Y + y, radius, radius * 0.9, "8")
    return picture


def _distance() -> Picture:
    far = layered(peak(112, 160, 1.9, "2kl"), peak(398, 154, 1.8, "2kl"), peak(452, 162, 2, "2kl"),
                  land([(0, 184), (58, 172), (100, 188), (480, 192)], "2"),
                  compose(*SCREEN, (recolour(FAR_TOWER, "2", "1"), 58, 146)))
    woods = land([(0, 204), (36, 196), (62, 172), (90, 200), (130, 214), (380, 210),
                  (480, 204)], "1")
    return layered(_moon(), cloud(416, 78, 80, 12, "433"), cloud(-10, 104, 76, 12, "322"), far,
                   wooded(woods, [(0, 50), (80, 130), (360, 480)], 30, "1"))


def _mound(beat: int) -> Picture:
    shape = land([(0, 240), (60, 240), (92, 226), (122, 182), (180, 160), (250, 156), (320, 164),
                  (366, 188), (394, 228), (430, 241), (480, 238)], "f")
    roof = blank(*SCREEN)
    stamp(roof, CHIMNEY, 153, 153)
    return layered(
        scenery.smoke(159, 152, 4, "lk33", beat), roof,
        scenery.grass(shape, range(0, 480), 10, "ggh", beat), scenery.turf(shape, "ihg", 45),
        scenery.flowers([(190, 158), (203, 160), (132, 178), (262, 156), (281, 160), (108, 204),
                         (362, 190), (382, 214)], "Wym"))


def _garden(beat: int) -> Picture:
    verge = land([(0, 254), (80, 266), (240, 274), (400, 266), (480, 252)], "#")
    trees = blank(*SCREEN)
    for x, height in ((0, 118), (28, 72), (480, 104), (452, 62)):
        tree = blank(*SCREEN)
        scenery.pine(tree, x, 238, height, "#")
        stamp(trees, shaded(tree, (5, -3, "f"), (1, -1, "g")), 0, 0)
    things = compose(*SCREEN, (TOADSTOOL, 66, 238), (ImageOps.mirror(TOADSTOOL), 76, 242),
                     (TOADSTOOL, 420, 244), (props.lit_checkpoint(beat), 76, 203))
    return layered(trees, foliage([(14, 240, 22), (44, 244, 14), (466, 242, 22), (440, 246, 11)],
                                  "#fgh", (0.4, -0.8)),
                   things, verge, scenery.grass(verge, range(-20, 124), 20, "#", beat),
                   scenery.grass(verge, range(366, 500), 20, "#", beat))


def clip() -> Clip:
    sky, distance = _sky(), _distance()
    flies = [(70, 206), (96, 178), (50, 222), (104, 250), (402, 196), (424, 218), (386, 170),
             (398, 252), (84, 228)]
    frames = [layered(sky, scenery.stars(260, 150, beat, (90, 14, 390, 135)), distance,
                      _mound(beat), burrow.room(beat),
                      compose(*SCREEN, (PERCH, 318, 168), (owl.friendly(beat), 314, 123)),
                      _garden(beat), scenery.fireflies(flies, beat)) for beat in range(BEATS)]
    return Clip("ending", frames, 300)
