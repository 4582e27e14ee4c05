"""The inside of the burrow, for the ending picture."""

import math
from functools import reduce
from random import Random

from PIL import ImageOps

import portrait
from cel import blob, layered, shaded, within
from pixels import Picture, blank, compose, grid, inked, line, outlined, oval, stamp
from props import LANTERN
from scenery import BEATS, SCREEN, graded
from shapes import around, ball, rimmed

FLOOR = 246
LAMP_X = 246

FLAMES = [grid(rows) for rows in (
    "....o ....oo ...oyo..o ...oyyo.o .o.oyyooo .ooy8yyyo ooyy8W8yoo oyy8WWW8yo oy8WWWW8yo",
    ".....o . .....oo .o..oyo .o.oyyoo .ooyy8yo.o ooy88W8yoo oyy8WWW8yo oy8WWWW8yo",
    "......o ...o ...oo ..oyoo ..oyyo.oo .ooy8yoyo .oyy8W8yoo ooy8WWW8yo oy8WWWW8yo",
    ". ....o ....oo.o ...oyo.o ..oyyyooo o.oy8yyyo ooy8W88yo oyy8WWW8yo oy8WWWW8yo")]
LOGS = grid(".ddcoocddc edcbbccbcde")
KETTLE = inked("..mll .m...l ..8yz y8yyzz.z .8yyzzz .yyzzc ..zzc", "a")
JARS = [inked(rows, "a") for rows in (
    ".ee 8yyo 8yyo yyoo .ood", ".m .v vWv4 vvv4 vv44 v444")]
POT_PLANT = inked("...6 ..676..i i..6..ih hi.h.ih .hihih ..ghg .oooodd ..oodc ..odcc", "a")
SNORES = [grid(rows) for rows in ("WWWW ..W .W WWWW", *["88888 ...8 ..8 .8 88888"] * 2)]


def _shape() -> Picture:
    return blob(SCREEN, [(128, 258), (128, 258), (126, 222), (146, 190), (196, 178), (244, 176),
                         (292, 178), (342, 190), (362, 222), (360, 258), (360, 258)], "b")


def _walls(beat: int) -> Picture:
    """Boards, lit by the lamp and the fire. The gap between two is a step darker."""
    flicker = (0, 0.06, 0.02, 0.08)[beat]
    def level_at(x: int, y: int) -> float:
        lamp = 3.3 - math.hypot(x - LAMP_X, (y - 192) * 1.5) / 30
        fire = 3.1 + flicker - math.hypot(x - 160, y - 238) / 20
        across = (x - LAMP_X) / (0.72 + 0.28 * math.sqrt(max(0, y - 170) / 76))
        floor_gap = y in (FLOOR, 250, 255) or (x + y // 5 * 17) % 40 == 0
        gap = across % 13 < 1.2 if y < FLOOR else floor_gap
        return max(lamp, fire, 0.9) - gap + (y > FLOOR) * 0.8
    return graded("abcde", level_at, 0.3)


def _hearth(beat: int) -> Picture:
    shape = blob(SCREEN, [(140, 248), (140, 248), (140, 218), (151, 210), (151, 180), (151, 180),
                          (169, 180), (169, 180), (169, 210), (180, 218), (180, 248), (180, 248)])
    def level_at(x: int, y: int) -> float:
        joint = y % 5 == 0 or (x + y // 5 * 4) % 9 == 0
        return 3.6 - math.hypot(x - 164, y - 240) / 32 - joint * 1.2 + (y % 5 == 1) * 0.4
    picture = outlined(within(graded("12klm", level_at, 0), shape), "a")
    for radius, colour in ((12, "a"), (9.5, "b"), (7, "q")):
        oval(picture, 160, 241, radius, radius * 1.25, colour)
    picture.paste(0, (0, 248, *SCREEN))
    for part, x, y in ((FLAMES[beat], 155, 236), (LOGS, 154, 245), (_shelf(40), 139, 217),
                       (KETTLE, 168, 209)):
        stamp(picture, part, x, y)
    return picture


def _shelf(width: int) -> Picture:
    return inked(f"{'e' * width} {'c' * width}", "a")


def _window() -> Picture:
    picture = rimmed(ball(21, 21, "8eeddc"), "a")
    oval(picture, 11.5, 11.5, 8, 8, "a")
    oval(picture, 11.5, 11.5, 7, 7, "s")
    oval(picture, 11.5, 10, 6.4, 5.5, "2")
    stamp(picture, grid("W . .......u"), 7, 7)
    for bar in ([(11, 4), (11, 19)], [(4, 11), (19, 11)]):
        line(picture, bar, "d")
    return picture


def _dresser() -> Picture:
    drawer = "dbbbbbbbbbbbbc dbeeeeeeeeedbc dbddddyddddcbc dbccccccccccbc "
    chest = inked("eeeeeeeeeeeeed " + drawer * 3 + "dccccccccccccc db..........cb", "a")
    return compose(16, 27, (chest, 0, 10), (POT_PLANT, 2, 0))


def _furniture() -> Picture:
    """The shelf is left empty, for the game to put the player's gems on."""
    picture = compose(*SCREEN, (_window(), 192, 189), (_shelf(58), 264, 198), (JARS[1], 143, 210),
                      (JARS[0], 151, 212),
                      (_dresser(), 337, 222),
                      around(LANTERN, LAMP_X + 0.5, 191))
    line(picture, [(LAMP_X, 176), (LAMP_X, 186)], "a")
    for inset, colour in enumerate("aq6qq"):
        oval(picture, 262, 251, 80 - inset * 2.5, 7 - inset, colour)
    return picture


def _family(beat: int) -> Picture:
    """The hero, in his blue scarf, is in the middle."""
    sleepers = [(46, "v43", 289, 208, False), (44, "uts", 218, 208, True),
                (30, "jih", 190, 224, True), (28, "765", 265, 228, False)]
    picture = blank(*SCREEN)
    for index, (size, scarf, x, y, faces_east) in enumerate(sleepers):
        sleeper = portrait.curled(size, scarf=scarf)
        # A breath lifts the back by one pixel.
        if (beat + index) % BEATS < 2:
            stamp(sleeper, sleeper.crop((0, 1, size, size * 4 // 7)), 0, 0)
        stamp(picture, ImageOps.mirror(sleeper) if faces_east else sleeper, x, y)
    for index, snore in enumerate(SNORES[:beat]):
        stamp(picture, snore, 263 + index * 5, 220 - index * 7)
    return picture


def _ringed(shape: Picture, colours: str) -> Picture:
    return reduce(outlined, colours, shape)


def _earth(shape: Picture) -> Picture:
    """A timber frame round the room, set in a cut edge of soil and stones."""
    soil = _ringed(shape, "bbbbbbbbbaaa")
    stones = blank(*SCREEN)
    random = Random(5)
    for _ in range(420):
        stone = grid(random.choice(("cc aa", ".cc cbba", "c")))
        stamp(stones, stone, random.randrange(110, 380), random.randrange(160, 270))
    return layered(soil, within(stones, soil), _ringed(shape, "eddc#"))


def room(beat: int) -> Picture:
    shape = _shape()
    inside = layered(shaded(within(_walls(beat), shape), (0, -2, "a")), _hearth(beat),
                     _furniture(), _family(beat))
    return layered(_earth(shape), within(inside, shape))
