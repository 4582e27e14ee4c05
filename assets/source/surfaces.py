"""Ladders, water, ice, conveyor belts and wind, in any colours. The sample's are tiles/kit.tsx."""

import math
from dataclasses import dataclass

from PIL import ImageOps

from atlas import Atlas
from palette import COLOURS
from pixels import TILE, Picture, blank, compose, grid, paint, recolour


@dataclass(frozen=True)
class Ramps:
    """Each runs from light to dark."""

    ink: str = "#"
    ladder: str = "8edc"
    water: str = "Wuts"
    ice: str = "Wuts"
    steel: str = "mlk2"
    belt: str = "yz"
    wind: str = "W"
    murk: int = 135  # How opaque water is, out of 255.
    current: str = ""  # Foam on flowing water. Without it, there are no such tiles.
    depths: tuple[int, int, int] | None = None  # In place of the water's darkest colour.


# The water is green, to show against the blue of the cave.
SAMPLE = Ramps(steel="mlkf", murk=84, current="u", depths=(10, 186, 164))
CURRENTS = {"current": 64.0, "rapids": 104.0}  # px/s, east
BELT_SPEED = 60.0

LADDER = grid("""
    .#ed#......#ed#.
    .#ed########ed#.
    .#8e88888eee8e#.
    .#ecdddddddcec#.
    .#ed########ed#.
    .#ed#......#ed#.
    .#ed#......#dd#.
    .#dd#......#ed#.
""")
LADDER_CAP = grid("""
    .####......####.
    #888e######888e#
    #8eed888888eeed#
    .#ccdddddddccc#.
""")
ICE = grid("""
    uuuuuuuuuuuuutuu
    uuuuuuWWuuuuttuu
    uuuuuWWuuuutttuu
    uuuuWWuuuutttuuu
    uuuWWuuWuuttuuuu
    uuWWuuWuuutuuuuu
    uuWuuWuuuuuuuuuu
    uuuuuuuuuuuuuuut
    tuuuuuuuuuuuWutt
    tuuuuutuuuuWuutt
    uuuuuttuuuWuuttt
    uuuutttuuuuutttu
    uuutttuuuuutttuu
    uuuttuuuuuuttuuu
    uuutuuuuuuutuuuu
    uuuuuuuuuuuuuuuu
""")
ICE_CAP = grid("""
    WWWWWWWWWWWWWWWW
    WWWWWWWWWWWWWWWW
    uWWWuuWWWWWuuWWu
    tuWuttuuWWuttuut
    .tut..ttuut..tt.
    ..t.....tt......
""")
ROLLERS = [grid(".mml. mmklk mk#kk llklk .kkk."), grid(".mml. mkmkk ml#lk lklkk .kkk.")]
CHEVRON = grid("yy.. .yy. ..yy .zz. zz..")


def veiled(picture: Picture, alpha: int) -> Picture:
    result = picture.copy()
    result.putalpha(picture.getchannel("A").point(lambda old: old * alpha // 255))
    return result


def _water(ramps: Ramps, beat: int, has_surface: bool) -> Picture:
    foam, light, middle, dark = (COLOURS[key][:3] for key in ramps.water)
    if ramps.depths:
        dark = ramps.depths
        middle = (light[0] + dark[0]) // 2, (light[1] + dark[1]) // 2, (light[2] + dark[2]) // 2
    picture = blank(TILE, TILE)
    for x in range(TILE):
        crest = round(1.4 + 1.1 * math.sin(2 * math.pi * (x / TILE + beat / 4))) if has_surface else -9
        for y in range(max(0, crest), TILE):
            colour = (*dark, ramps.murk)
            if y == crest:
                colour = (*(foam if crest < 2 else light), 240)
            elif y == crest + 1:
                colour = (*light, 185)
            elif y < crest + 4 or y == crest + 4 and (x + y) % 2:
                colour = (*middle, 150)
            elif y in (8, 14) and (x + y + (0, 1, 2, 1)[beat] * (y - 11) // 3) % TILE < 4:
                colour = (*middle, 140)
            picture.putpixel((x, y), colour)
    return picture


def _current(ramps: Ramps, beat: int, has_surface: bool, streak: int) -> Picture:
    """Water with streaks that go to the right, by 4 px in a frame."""
    picture = _water(ramps, -beat % 4, has_surface)
    for y, start, length in ((6, 0, streak), (12, 9, streak // 2)):
        for step in range(length):
            picture.putpixel(((start + step + 4 * beat) % TILE, y),
                             (*COLOURS[ramps.current][:3], 70 + 70 * step // length))
    return picture


def _belt(ramps: Ramps, beat: int, end: str) -> Picture:
    """A belt whose top runs to the right. Its arrows move 2 px in a frame."""
    def colour_at(x: int, y: int) -> str:
        along = {"left": x, "middle": 99, "right": TILE - 1 - x}[end]
        depth = min(along, y, TILE - 1 - y, along + min(y, TILE - 1 - y) - 3)
        if depth < 0:
            return "."
        if depth == 0:
            return "#"
        if depth < 3:
            travel = x - 2 * beat if y < 8 else x + 2 * beat
            return ("ml" if travel % 8 < 5 else "k2")[depth - 1 if y < 8 else 1]
        return "#" if depth == 3 else "2"

    picture = paint(TILE, TILE, colour_at)
    if end == "middle":
        parts = [(CHEVRON, x + 2 * beat, 5) for x in (-8, 0, 8)]
    else:
        parts = [(ROLLERS[beat % 2], x, 5) for x in ((4, 10) if end == "left" else (1, 7))]
    return recolour(compose(TILE, TILE, (picture, 0, 0), *parts), "#mlk2yz",
                    ramps.ink + ramps.steel + ramps.belt)


def _wind(ramps: Ramps, beat: int) -> Picture:
    """Streaks that blow to the right, by 2 px in a frame."""
    picture = blank(TILE, TILE)
    colour = COLOURS[ramps.wind][:3]
    picture.paste((*colour, 14), (0, 0, TILE, TILE))
    for y, start, length, strength in ((3, 0, 9, 170), (11, 9, 6, 110)):
        for step in range(length):
            picture.putpixel(((start + step + 2 * beat) % TILE, y),
                             (*colour, 20 + strength * (step + 1) // length))
    return picture


def add_to(atlas: Atlas, ramps: Ramps) -> None:
    ladder = compose(TILE, TILE, (LADDER, 0, 0), (LADDER, 0, 8))
    top = ladder.copy()
    top.paste(LADDER_CAP, (0, 0))
    for name, picture in (("ladder", ladder), ("ladder_top", top)):
        atlas.add_picture(name, [recolour(picture, "#8edc", ramps.ink + ramps.ladder)], kind="ladder")
    for name, picture in (("ice_top", compose(TILE, TILE, (ICE, 0, 0), (ICE_CAP, 0, 0))), ("ice", ICE)):
        atlas.add_picture(name, [recolour(picture, "Wuts", ramps.ice)], kind="ice")
    for name in ("water_top", "water"):
        atlas.add_picture(name, [_water(ramps, beat, name == "water_top") for beat in range(4)], 180, "water")
    ends = ("left", "middle", "right")
    for end in ends:
        frames = [_belt(ramps, beat, end) for beat in range(4)]
        atlas.add_picture(f"belt_east_{end}", frames, 33, "conveyor", speed=BELT_SPEED)
    for end, other in zip(ends, reversed(ends)):
        frames = [ImageOps.mirror(_belt(ramps, beat, other)) for beat in range(4)]
        atlas.add_picture(f"belt_west_{end}", frames, 33, "conveyor", speed=-BELT_SPEED)
    gusts = [_wind(ramps, beat) for beat in range(8)]
    atlas.add_picture("wind_up", [gust.rotate(90) for gust in gusts], 25, "wind", speed_y=-120.0)
    atlas.add_picture("wind_east", gusts, 35, "wind", speed_x=80.0)
    atlas.add_picture("wind_west", [ImageOps.mirror(gust) for gust in gusts], 35, "wind", speed_x=-80.0)
    for name, speed in CURRENTS.items() if ramps.current else ():
        for suffix in ("_top", ""):
            frames = [_current(ramps, beat, bool(suffix), round(speed / 12)) for beat in range(4)]
            atlas.add_picture(name + suffix, frames, round(4000 / speed), "water", speed_x=speed)
    if ramps.current:
        frames = [_current(ramps, beat, False, 10).rotate(90) for beat in range(4)]
        atlas.add_picture("geyser", frames, 22, "water", speed_y=-180.0)
