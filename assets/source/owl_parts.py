"""The clockwork owl's parts, each with its own outline. owl.py poses them."""

import math

from PIL import ImageOps

from pixels import Picture, blank, compose, grid, inked, line, oval, recolour, stamp
from shapes import around, ball, cog, rimmed

WING_SIZE = 40

HALF_SKULL = grid("""
    8y
    y8y
    zy8yy
    .zy88yy..y888
    .czyy88y88yyy
    ..zzyyyyyyyyy
    .yzzzzzyyyyyy
    yyzzzzzzzyyyy
    yzzzzzzzzzzyy
    yzzzzzzzzzzzz
    yzzzzzzzzzzzz
    yzzzzzzzzzzzz
    zzzzzzzzzzzzz
    zzzzzzzzzzzzz
    czzzzzzzzzzzz
    .czzzzzzzzzzz
    ..cczzzzzzzzz
    ....ccccccccc
""")

BROW = grid("""
    88y
    #zy88y
    .###zy8y
    ....###y8y
    .......##y8
    .........#y
""")

# The west eye. The east one is its mirror image until it looks to one side.
EYES: dict[str, Picture] = {
    "calm": grid("..#### .#tttt# #tuuuut# #uWu##u# #uuu##u# #tuu##t# .#tuut# ..####"),
    "angry": grid("..#### .#qqqq# #qrrrrq# #rrrWWr# #rrrWWr# #qrr7rq# .#qrrq# ..####"),
    "blazing": grid("..#### .#rrrr# #r7WW7r# #rWWWWr# #rWWWWr# #r7WW7r# .#rrrr# ..####"),
    "shut": grid("..kkkk .kmmmlk kmmllllk kmlllllk #llllll# ##llll## .###### ..8888"),
    "broken": grid("..#### .#kkkk# #kmkkmk# #kkmmkk# #kkmmkk# #kmkkmk# .#kkkk# ..####"),
}

BEAK = inked("8yoo yyod .yo .od")
OPEN_BEAK = inked("8yoo yyod #yo# q##q qrrq .od")
TALON = inked(".lk .lk mmllk m.m.l W.W.m")
TAIL = inked("lkmllklk lkmllklk .kmllkk ...lk")
PLUMES = grid("c..c..c..c..c..c..c .cc.cc.cc.cc.cc.cc")
# The winding key through half a turn, after which it looks the same again.
KEYS = [inked("mm...ml m.mml.l ll.m.lk ...l"), inked(".mm.ml .mmmll .llmlk ...l ......."),
        inked("...m ...m ...m ...l .......").crop((0, 0, 9, 6)),
        inked(".ml.mm .llmmm .klmll ...l .......")]


def head(eyes: str, beak: Picture = BEAK) -> Picture:
    east = recolour(ImageOps.mirror(HALF_SKULL), "8yzc", "yzdb")
    picture = compose(26, 21, (HALF_SKULL, 0, 0), (east, 13, 0))
    for x in (7.5, 19.5):
        stamp(picture, *around(ball(11, 11, "W88e"), x, 11.5))
    stamp(picture, EYES[eyes], 4, 7)
    stamp(picture, EYES[eyes], 15, 7)
    stamp(picture, BROW, 3, 4)
    stamp(picture, recolour(ImageOps.mirror(BROW), "8y", "yz"), 13, 4)
    stamp(picture, beak, 11, 11)
    return rimmed(picture)


def body(turn: float, works: str) -> Picture:
    """A brass egg with a window on the cog inside, which takes the colours in `works`."""
    picture = ball(24, 24, "yyzzzdc")
    plumage = compose(24, 24, *((PLUMES, x, y) for x, y in ((0, 9), (7, 9), (2, 13), (0, 17))))
    picture.paste(plumage, mask=compose(24, 24, (picture, 0, 0)).convert("RGBA") and _inside(
        plumage, picture))
    stamp(picture, *around(rimmed(ball(14, 14, "Wmmlk"), "b"), 12, 14))
    oval(picture, 12, 14, 6, 6, "#")
    stamp(picture, *around(cog(10, 6, turn, works), 12, 14))
    return rimmed(picture)


def _inside(part: Picture, shape: Picture) -> Picture:
    clipped = blank(*part.size)
    clipped.paste(part, mask=shape)
    return clipped


def _feather(angle: float, length: float, ramp: str) -> Picture:
    picture = blank(WING_SIZE, WING_SIZE)
    middle = WING_SIZE / 2
    dx, dy = -math.sin(angle), math.cos(angle)
    for lift, scale, colour in ((0, 1, ramp[1]), (0.7, 0.55, ramp[0])):
        for step in range(int(length * 2) + 1):
            along = step / 2
            radius = min(2.1, 0.8 + (length - along) * 0.45) * scale
            oval(picture, middle + dx * along - lift, middle + dy * along - lift,
                 radius, radius, colour)
    return picture


def wing(degrees: float, spread: float = 22) -> Picture:
    """The west wing, with its shoulder in the middle. It hangs at 0 degrees and is up at 180."""
    picture = blank(WING_SIZE, WING_SIZE)
    for index in (3, 2, 1, 0):
        angle = math.radians(degrees - index * spread)
        # A wing held out level is shortened, so that it stays close to the collision box.
        length = min(15 - index * 1.3, 10 / max(0.1, abs(math.sin(angle))))
        stamp(picture, rimmed(_feather(angle, length, "ml"), "1"), -1, -1)
    stamp(picture, *around(rimmed(ball(6, 6, "8yzc")), WING_SIZE / 2 - 1, WING_SIZE / 2))
    line(picture, [(18, 20), (19, 19)], "b")
    return recolour(picture, "1", "#")
