"""The clockwork owl's parts, each with its own outline. owl.py poses them."""

import math

from PIL import Image, ImageOps

from pixels import Picture, blank, compose, grid, inked, outlined, oval, recolour, stamp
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

# Both eyes use one grid, so that the owl looks the way it faces.
EYES: dict[str, Picture] = {
    "calm": grid("..#### .#tttt# #tuuuut# #uWu##u# #uuu##u# #tuu##t# .#tuut# ..####"),
    "angry": grid("..#### .#qqqq# #qrrrrq# #rrrWWr# #rrrWWr# #qrr7rq# .#qrrq# ..####"),
    "blazing": grid("..#### .#rrrr# #r7WW7r# #rWWWWr# #rWWWWr# #r7WW7r# .#rrrr# ..####"),
    "shut": grid(". . . . #......# ##....## .###### ..#..#"),
    "glad": grid(". . ..#### .##..## ##....## #......#"),
    "broken": grid("..#### .#kkkk# #kmkkmk# #kkmmkk# #kkmmkk# #kmkkmk# .#kkkk# ..####"),
}

BEAK = inked("8yoo yyod .yo .od")
OPEN_BEAK = inked("8yoo yyod #yo# q##q qrrq .od")
TALON = inked(".lk .lk mmllk m.m.l W.W.m")
TAIL = inked("lkmllklk lkmllklk .kmllkk ...lk")
PLATES = grid("c..." * 7 + " " + ".ccc" * 7)
SHOULDER = inked(".8y 8Wyz yybz .zz")
# The winding key through half a turn, after which it looks the same again.
KEYS = [inked(rows) for rows in (
    "WWm..mml mm.ml.ll ...ml", ".Wm..ml. .mmmlll ...ml", "...Wm... ...ml ...ml",
    ".ml..Wm. .llmmmm ...ml")]


def head(eyes: str, beak: Picture = BEAK) -> Picture:
    east = recolour(ImageOps.mirror(HALF_SKULL), "8yzc", "yzdb")
    picture = compose(26, 21, (HALF_SKULL, 0, 0), (east, 13, 0))
    for x in (7.5, 19.5):
        stamp(picture, *around(ball(11, 11, "W88e"), x, 11.5))
    stamp(picture, EYES[eyes], 4, 7)
    stamp(picture, EYES[eyes], 15, 7)
    if eyes != "glad":
        stamp(picture, BROW, 3, 4)
        stamp(picture, recolour(ImageOps.mirror(BROW), "8y", "yz"), 13, 4)
    stamp(picture, beak, 11, 11)
    return rimmed(picture)


def _plumage() -> Picture:
    """A brass egg with rows of overlapping plates."""
    egg = ball(26, 24, "yyzzzdc")
    seams = compose(26, 24, *((PLATES, -2 * (row % 2), 7 + 3 * row) for row in range(5)))
    return Image.composite(compose(26, 24, (egg, 0, 0), (seams, 0, 0)), egg, egg)


def body(beat: int, works: str) -> Picture:
    """The body has a window on the cog inside, which takes the colours in `works`."""
    picture = _plumage()
    stamp(picture, *around(rimmed(ball(14, 14, "Wmmlk"), "b"), 13, 15))
    oval(picture, 13, 15, 6, 6, "#")
    stamp(picture, *around(cog(beat, works), 13, 15))
    return rimmed(picture)


def _feather(angle: float, length: float, ramp: str) -> Picture:
    picture = blank(WING_SIZE, WING_SIZE)
    dx, dy = -math.sin(angle), math.cos(angle)
    for lift, scale, colour in ((0, 1, ramp[1]), (0.7, 0.55, ramp[0])):
        middle = WING_SIZE / 2 - lift
        for step in range(int(length * 2) + 1):
            along = step / 2
            radius = min(2.1, 0.8 + (length - along) * 0.45) * scale
            oval(picture, middle + dx * along, middle + dy * along, radius, radius, colour)
    return outlined(picture)


def wing(degrees: float, spread: float) -> Picture:
    """The west wing, with its shoulder in the middle. It hangs at 0 degrees and is up at 180."""
    picture = blank(WING_SIZE, WING_SIZE)
    longest = 17 if degrees > 90 else 14
    for index in (3, 2, 1, 0):
        angle = math.radians(degrees - index * spread)
        # A wing held low or level is shortened, so that it stays close to the collision box.
        length = min(longest - index * 1.3, 8.4 / max(0.1, abs(math.sin(angle))))
        stamp(picture, _feather(angle, length, "yz" if index == 0 else "ml"), 0, 0)
    stamp(picture, *around(SHOULDER, WING_SIZE / 2, WING_SIZE / 2))
    return picture
