"""The title and ending pictures, and the icon. The middle of each picture is left quiet for text."""

import math

from PIL import Image, ImageOps

from cel import shaded
from pixels import Picture, blank, compose, dot, grid, outlined, oval, paint, stamp
from sheet import Clip
from surfaces import veiled

from . import backdrops, creatures, puffin
from .backdrops import HORIZON, wave
from .brush import INK, box, chance, dithered, fill, glowing, star, stroke

SIZE = 480, 270


def _tower(x: int, top: int, foot: int, is_lit: bool) -> Picture:
    """The lighthouse, from its gallery at `top` down to its rock."""
    pale, dark = ("JKXZ", "P%VU") if is_lit else ("HIJK", "OPQR")

    def half(y: float) -> float:
        return 15 + 11 * math.pow((y - top) / (foot - top), 1.4)

    def colour_at(column: int, y: int) -> str:
        if not top <= y < foot or abs(across := (column + 0.5 - x) / half(y)) > 1:
            return "."
        curved = y - top - round(3 * math.sqrt(1 - across ** 2))
        is_joint = curved % 5 == 0 and chance(column // 5, curved) > 0.5
        light = 1.5 + (across if is_lit else -across) * 1.3 - is_joint * 0.8 - 1.5 * (y < top + 7)
        return dithered(dark if curved // 25 % 2 else pale, light, column, y, 2.5)

    picture = paint(*SIZE, colour_at)
    for index, y in enumerate(range(top + 14, foot - 22, 25)):
        pane = "Y" if is_lit or y > foot - 48 else "G"
        stamp(picture, grid(f".@@@. @{pane * 3}@ @{pane * 3}@ @@@@@ @{pane * 3}@ @{pane * 3}@ KKKKK"),
              x - 7 + 8 * (index % 2), y)
    box(picture, x - 11, top - 24, 22, 22, "Y" if is_lit else "H")
    for radius, colour in ((8, "Z"), (5, "X")) if is_lit else ((6, "G"), (3, "I")):
        oval(picture, x, top - 14, radius, radius + 1, colour)
    for bar in (-12, -5, 4, 11):
        box(picture, x + bar, top - 24, 1, 22, "R" if is_lit else INK)
    eaves = [(x - 15, top - 24), (x - 8, top - 32), (x - 1, top - 36)]
    fill(picture, [*eaves, (x + 7, top - 32), (x + 14, top - 24)], "D")
    stroke(picture, [*eaves, (x - 1, top - 43)], "E" if is_lit else "K")
    box(picture, x - 21, top - 2, 42, 4, "0")
    box(picture, x - 21, top - 2, 42, 1, "S" if is_lit else "X")
    picture = outlined(picture, INK)
    box(picture, x - 21, top - 9, 42, 1, "9")
    for post in range(x - 21, x + 22, 4):
        box(picture, min(post, x + 20), top - 9, 1, 7, "9")
        if not is_lit:
            box(picture, post, top + 2, 1, 2 + int(10 * chance(post) ** 2), "M")
    return picture


def _rock(x: int, top: int, half: int, ramp: str, cap: str) -> Picture:
    """Crags, from the back to the front."""
    picture = blank(*SIZE)
    for tier in range(4):
        reach = half * (0.4 + 0.2 * tier)
        for index in range(3 + 2 * tier):
            middle = x + reach * (index / (1 + tier) - 1) * 0.85 + 8 * chance(tier, index) - 4
            y = top + tier * 13 + 9 * chance(index, tier) + abs(middle - x) / 9
            wide = 12 + 7 * chance(tier, index, 1)
            crag = blank(*SIZE)
            fill(crag, [(middle - wide - 5, y + 34), (middle - wide, y + 5), (middle - wide / 2, y),
                        (middle + wide / 2, y + 1), (middle + wide, y + 8), (middle + wide + 4, y + 34)], ramp[1])
            stamp(picture, outlined(shaded(crag, (7, 0, ramp[0]), (-2, 0, ramp[2]), (0, -4, cap[1]), (0, -2, cap[0])),
                                    INK), 0, 0)
    return picture


def _boat(beat: int) -> Picture:
    hull = blank(84, 64)
    fill(hull, [(6, 45), (30, 49), (58, 48), (76, 41), (72, 52), (64, 59), (14, 59), (8, 53)], "R")
    hull = shaded(hull, (0, 4, "Q"), (0, -7, "Q"), (0, -6, "R"), (0, -3, "K"), (0, -2, "X"))
    stroke(hull, [(14, 46), (14, 18), (21, 16)], "Q", 2)
    stamp(hull, grid("..9 ..9 .990 SSSSR YZZYT YZXZT YZZYT SSSRR"), 19 + beat // 2, 17)
    hero = puffin.pose((7, -10), 35, puffin.BRACED, scarf=2 + beat % 2, is_flared=beat % 2 == 1)
    return glowing(compose(84, 64, (hero, 22, 3), (outlined(hull, INK), 0, 0)), 21.5, 22, 19, "Y", 12)


def _title() -> list[Picture]:
    land = compose(*SIZE, (backdrops.bergs(HORIZON + 1, "HIJ", [(40, 36, 22), (150, 20, 11), (300, 26, 12)]), 0, 0),
                   (backdrops.bergs(HORIZON + 20, "HJK", [(14, 40, 46), (470, 36, 30)]), 0, 0),
                   (_tower(398, 82, 216, False), 0, 0), (_rock(398, 202, 84, "GHI", "XK"), 0, 0))
    frames = []
    for beat in range(4):
        picture = compose(*SIZE, (backdrops.night_sky(beat), 0, 0), (land, 0, 0))
        picture.alpha_composite(_boat(beat), (56, 188 + (0, 1, 1, 0)[beat]))
        for row, half in enumerate((34, 26, 30, 14, 8)):
            box(picture, 96 - half + (beat + row) % 3, 247 + 2 * row, 2 * half, 1, "KIHHH"[row])
        for row in range(5):
            box(picture, 73 + (beat + row) % 3, 251 + 3 * row, 8 - row, 1, "TR"[row > 1])
        for flake in range(60):
            sway = (0, 1, 2, 1)[(beat + flake) % 4]
            dot(picture, 480 * chance(flake, 1) + sway, 270 * chance(2, flake), "KJ"[flake % 2])
        frames.append(picture)
    return frames


def _dawn(beat: int) -> Picture:
    horizon = 204

    def colour_at(x: int, y: int) -> str:
        sun = math.hypot(x - 330, y - horizon)
        if y >= horizon:
            ripple = chance((x + 5 * y + beat * (y % 4 - 1) * 2) // (4 + (y - horizon) // 8), y) if y % 2 == 0 else 0
            if ripple > 0.25 + abs(x - 330) / (24 + (y - horizon) * 0.7):
                return "ZYS"[min(2, (y - horizon) // 22)]
            return "&J"[y > horizon + 14] if ripple > 0.88 else dithered("JIH", (y - horizon) / 26, x, y, 2)
        if sun < 17:
            return "X" if sun < 14 else "Z"
        if y < 100 and chance(x, y) > 0.998:
            return "KJ"[(x + beat) // 2 % 2]
        for level, cycles in ((156, (2, 3, 13)), (176, (3, 4, 17))):
            thickness = 5 * wave(x + level, *cycles) + 0.2
            if level - thickness < y < level + thickness / 3:
                return "K" if y + 1 > level + thickness / 3 else "J" if level < 170 else "&"
        return dithered("GHIJ&Z", (y / horizon) ** 3.2 * 4.1 + max(0, 1.5 - sun / 70), x, y, 2)
    return paint(*SIZE, colour_at)


def _ending() -> list[Picture]:
    ship = grid("......@ ..@..@@@ .@@..@@@@..@ @@@.@@@@@.@@ @@@.@@@@@.@@@ ..@...@...@ @@@@@@@@@@@@@@ .@@@@@@@@@@@")
    land = compose(*SIZE, (ship, 268, 198), (ship, 392, 200), (ImageOps.mirror(ship), 226, 203),
                   (_tower(58, 128, 232, True), 0, 0), (_rock(62, 218, 96, "ABC", "FE"), 0, 0))
    jetty = blank(*SIZE)
    for x in range(132, 208, 18):
        box(jetty, x, 243, 3, 18, "P")
    box(jetty, 112, 242, 100, 4, "Q")
    box(jetty, 112, 242, 100, 1, "S")
    stamp(land, outlined(jetty, INK), 0, 0)
    frames = []
    for beat in range(4):
        picture, beam = _dawn(beat), blank(*SIZE)
        for spread in (30, 18 + beat % 2, 8):
            fill(beam, [(58, 113), (480, 150 - spread), (480, 150 + spread)], "Z")
            fill(beam, [(58, 113), (0, 108 - spread / 4), (0, 108 + spread / 4)], "Z")
            picture.alpha_composite(veiled(beam, 26))
            beam = blank(*SIZE)
        picture.alpha_composite(glowing(land, 58, 114, 34 + beat % 2, "Y", 18))
        stamp(picture, star(5 + 2 * (beat % 2)), 53 - 2 * (beat % 2), 109 - 2 * (beat % 2))
        stamp(picture, creatures.otter(beat // 2, 2), 150, 216)
        stamp(picture, puffin.pose((8, -14), 60, scarf=2 + beat % 2), 166, 194)
        frames.append(picture)
    return frames


def clips() -> list[Clip]:
    return [Clip("title", _title(), 280), Clip("ending", _ending(), 280)]


def icon() -> Picture:
    picture = blank(32, 32)
    for radius, colour in ((16, INK), (15, "S"), (13.6, "R"), (12.8, "C"), (10, "D")):
        oval(picture, 16, 16, radius, radius, colour)
    stamp(picture, puffin.pose(blade=None, scarf=2), -8, -19)
    return picture.resize((128, 128), Image.Resampling.NEAREST)
