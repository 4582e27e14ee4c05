"""Planks, thorns and the small things that dress the meadow."""

import math
from random import Random

from PIL import ImageOps

from pixels import TILE, Picture, blank, compose, dot, grid, inked, line, oval, stamp, standing

_PLANK = grid("""
    8888888e8888888e
    eeeeeeedeeedeeed
    edeeddeceeeeedec
    dddddddcdddddddc
    aaaaaaaaaaaaaaaa
""")
_PLANK_END = grid("""
    a888m88e8888888e
    aeeeleedeeedeeed
    aedemdeceeeeedec
    adddlddcdddddddc
    .aaaaaaaaaaaaaaa
    ..adca
    ..adca
    ...aa
""")

THORNS = compose(TILE, TILE, (inked("""
    .......W
    .......W
    .W.....7r....W
    .W....rrq....7
    .7r...rrq...rr
    .rrq..rrq..rrq
    .rrq.rrqqq.rrq
    rrqqqqq11qrrqq
    qq11qrrqq1qq11
    1qrq11qq11qrq1
"""), 0, 5))

_DAISY = grid(".W WyW .W .h .hi .h")
_BELL = grid("..uh .ut.h .tt.h ....h ..i.h ...hh ....h")
_CLOVER = grid(".v v8v .v .h ih .h .h")
_BUTTERCUP = grid("yy yo .h .h")
_TOADSTOOL = inked("..7777 .7W77666 77766W665 .5555555 ...88 ...87 ...87", "a")
_BUTTON = inked(".ee8 eeedd ..8 ..7", "a")
_GLOWCAP = grid("..uWu .uuuut uutttts ..sms ...m ...m ...l ..ll")

ROCK = standing(inked("""
    ...mmml
    ..mmmlllk
    .mmllllkkk
    .mlllklkkk
    lllllkkkk2k
    kllkkkkk222
""", "1").crop((0, 0, 13, 7)))

BOULDER = standing(inked("""
    .......iijjii
    .....iijiiihhhl
    ....mihhihhglllk
    ...mmmhglhglllkkk
    ..mmmmlllllllkkkk
    ..mmllllllllkkkkk2
    .mmllllkllllkkkkk2
    .mlllllkkllkkkkk22.mml
    .llllllllkkkkkkk21mmllk
    lllkllllkkkkkkk221mlllkk
    klkkkllkkkkkk22221llkkk2
    kkkkkkkkkk22222221kkkk22
""", "1").crop((0, 0, 26, 13)), 32)

ROOTS = [compose(TILE, TILE, (grid(text), 2, 0)) for text in (
    "bcb....bcb .cb.....cb .cb.....c ..cb...cb ..cb...c ..c....c .cb.....c .c .c ..c ..b",
    "..ghg...gh ...h....gi ..ih.....h ...hi...ih ...h.....h ..ih.....hi ..hg.....g ...hi "
    "...hh ..ih ...g ...hi ...g ..i",
)]


def planks() -> dict[str, Picture]:
    right = ImageOps.mirror(_PLANK_END)
    pieces = {"plank_left": _PLANK_END, "plank_middle": _PLANK, "plank_right": right}
    return {name: compose(TILE, TILE, (piece, 0, 0)) for name, piece in pieces.items()}


def grass(seed: int, height: int, wind: float = 0) -> Picture:
    random = Random(seed)
    picture = blank(TILE, TILE)
    for stem, tip in ("gh", "hi", "ij"):
        for x in random.sample(range(2, 14), 4):
            tall = random.randint(max(1, height // 3), height) - (stem == "i") * height // 3
            lean = random.uniform(-1.6, 1.6) + wind
            for rise in range(tall):
                colour = tip if rise >= tall - 2 else stem
                dot(picture, x + lean * (rise / height) ** 2, 15 - rise, colour)
    return picture


def swaying_grass() -> list[Picture]:
    return [grass(7, 11, wind) for wind in (-0.8, 0.4, 1.4, 0.4)]


def _among_grass(seed: int, *plants: tuple[Picture, int]) -> Picture:
    placed = [(plant, x, TILE - plant.height) for plant, x in plants]
    return compose(TILE, TILE, *placed, (grass(seed, 3), 0, 0))


def small_plants() -> dict[str, Picture]:
    return {
        "daisies": _among_grass(1, (_DAISY, 2), (_BUTTERCUP, 7), (_DAISY.crop((0, 0, 3, 5)), 11)),
        "bluebells": _among_grass(2, (_BELL, 1), (_BELL.crop((0, 0, 5, 5)), 8)),
        "clover": _among_grass(3, (_CLOVER, 3), (_CLOVER.crop((0, 0, 3, 5)), 8), (_BUTTERCUP, 13)),
        "toadstools": _among_grass(4, (_TOADSTOOL.crop((0, 0, 11, 8)), 0),
                                   (_BUTTON.crop((0, 0, 7, 5)), 9)),
        "glowcaps": _among_grass(5, (_GLOWCAP, 1), (_GLOWCAP.crop((0, 0, 7, 5)), 8)),
    }


def fence() -> Picture:
    picture = blank(3 * TILE, TILE)
    for y in (6, 11):
        line(picture, [(5, y), (24, y + 1), (42, y)], "d")
        line(picture, [(5, y + 1), (24, y + 2), (42, y + 1)], "b")
    for x, top in ((3, 2), (15, 3), (28, 2), (40, 3)):
        stamp(picture, grid(".e edb " + "dcb dcb ccb " * 4), x, top)
    for column in range(3):
        stamp(picture, grass(20 + column, 5), column * TILE, 0)
    return picture


def sunflowers() -> Picture:
    head = grid("..y.y .yyyyo yycbcyo .ybbbo yycbcoo .yoooo ..o.o")
    picture = blank(TILE, 2 * TILE)
    for x, top in ((4, 5), (11, 13)):
        line(picture, [(x, top + 6), (x + 1, top + 12), (x, 31)], "h")
        stamp(picture, grid("ii .ihh ..hg"), x - 3, top + 10)
        stamp(picture, grid("..ii hhh g"), x + 1, top + 13)
        stamp(picture, head, x - 3, top)
    stamp(picture, grass(9, 5), 0, TILE)
    return picture


def overhang() -> Picture:
    """Clods that taper to a point, to hang under floating earth. Dark, as it does not collide."""
    picture = blank(3 * TILE, 2 * TILE)
    random = Random(3)
    for y, half in ((19, 0), (15, 3), (11, 7), (7, 11), (3, 15), (0, 18)):
        for x in range(24 - half, 25 + half, 6):
            lump_y, rx = y + random.uniform(-1, 1), random.uniform(3, 4)
            oval(picture, x, lump_y + 0.5, rx + 1, 4, "a")
            oval(picture, x - 0.5, lump_y, rx - 0.3, 2.4, "b")
    line(picture, [(24, 22), (25, 25), (24, 28), (25, 30)], "a")
    return picture


def fireflies(phase: int) -> list[Picture]:
    glows = [grid(text) for text in (". .i", ". .j", ".i iji .i", ".j jWj .j")]
    frames = []
    for beat in range(8):
        angle = (beat + phase) * math.tau / 8
        glow = glows[(0, 1, 2, 3, 3, 2, 1, 0)[(beat + phase) % 8]]
        x, y = 6 + round(2.4 * math.cos(angle)), 6 + round(1.4 * math.sin(2 * angle))
        frames.append(compose(TILE, TILE, (glow, x, y)))
    return frames


def vine(seed: int) -> Picture:
    random = Random(seed)
    picture = blank(TILE, 2 * TILE)
    for x, length in ((4, random.randint(9, 16)), (10, random.randint(20, 28))):
        for y in range(length):
            sway = x + 1.4 * math.sin(y / 4 + seed)
            dot(picture, sway, y, "g")
            if y % 4 == 1:
                leaf = grid("hi .gh") if y % 8 == 1 else grid(".ih hg")
                stamp(picture, leaf, round(sway) - (3 if y % 8 == 1 else 0), y)
        stamp(picture, grid(".6 676 .5"), round(sway) - 1, length)
    return picture


def fern(seed: int) -> Picture:
    random = Random(seed)
    picture = blank(TILE, TILE)
    for lean, stem, leaf in ((-0.3, "g", "g"), (0.4, "g", "g"), (-1, "g", "h"), (1, "h", "i")):
        tall = random.uniform(11, 14) - 5 * abs(lean)
        for step in range(12):
            share = step / 11
            x, y = 7.5 + lean * 6 * share ** 1.5, 15 - tall * math.sin(share * 1.9)
            dot(picture, x, y, stem)
            if step % 2 and step > 2:
                dot(picture, x - 1, y - 1, leaf)
                dot(picture, x + 1, y - 1, leaf)
    return picture


def pebbles(seed: int) -> Picture:
    random = Random(seed)
    large, small = grid(".llk lkkk2 kkk22"), grid(".lk kk2")
    return compose(TILE, TILE, (large, random.randrange(5), 13),
                   (small, random.randrange(9, 13), 14), (grass(seed, 3), 0, 0))
