"""The sample's switch, pressure plate, villager and cracked block, and the tileset of surfaces."""

from pathlib import Path

import sheet
import surfaces
from atlas import Atlas
from pixels import Picture, blank, compose, grid, inked, line, outlined, recolour
from shapes import around, glint
from sheet import Clip

LEVER_BASE = inked("...8yyz ..8y##zz mWmmmmmmml lllkllklkk")
KNOB = inked(".7o. 7Woo oood .dd.")
PLATE_OFF = grid("""
    ..####################..
    ..#8W88y8yyyyyyyy8yyo#..
    ###ozzzzzzzzzzzzzzzzc###
    #mmllllkllllllllkllllkk#
""")
PLATE_ON = grid("""
    .
    .
    ###jWjjjjjjjjjjjjjjji###
    #mmllllkllllllllkllllkk#
""")
BLOCK = grid("""
    ################
    #88e88e#8888e8d#
    #8eeeed#8eeeeec#
    #8eeeedb#eeeedc#
    #eeeeeed#8eed###
    ###deed#8eed#8c#
    #8e##d##8ed#8ec#
    #8ee8##b###8eec#
    #8eeee8##88eedc#
    #eeeeed#8eeeeec#
    #8eeed#b#eeeedc#
    #eeed#88e##eedc#
    #edd#8eeee8#ddc#
    #ddd#eeeded#ddc#
    #dcc#dccccc#ccb#
    ################
""")
# A rabbit who keeps the gardens.
EARS = [grid("Wm...Wm W6m.W6m W6m.W6m .W6.W6m .Wm.Wm"), grid("Wm W6m..WWm W6m.W66Wm .W6.W6.mm .Wm.Wm")]
FACE = grid("""
    ..WWWWWW
    .WWWWWWWW
    mWWWW#WW#W
    mWWWW#WW#W
    mmW77WW6WWW
    .mmWWWWWWm
    ..mmmWWWm
""")
SMOCK = grid("""
    ...oyyyyo
    ..hiooyoih
    .hiiihoiiih
    .hiih88888h
    .hhih8ee88h
    WmWWh8ee88
    WWmmh88888h
    .ghhhh888hh
    ..gghhhhhg
    ...mm..mm
    ..mWWW.mWWW
""")
PAW = grid(".WW .Wm ih. hh.")


def _lever(lean: int, knob: Picture) -> Picture:
    rod = blank(16, 16)
    line(rod, [(7, 12), (7 + lean, 5)], "m")
    line(rod, [(8, 12), (8 + lean, 5)], "l")
    return compose(16, 16, (outlined(rod), 0, 0), (LEVER_BASE, 2, 10), around(knob, 8 + lean * 1.2, 4))


def _villager(sink: int = 0, ear: int = 0, blinks: bool = False, speaks: bool = False, paw: int = 0) -> Picture:
    face = compose(11, 7, (FACE, 0, 0))
    if blinks:
        face = compose(11, 7, (face, 0, 0), (grid("WWWWW ##W##"), 4, 2))
    if speaks:
        face = compose(11, 7, (face, 0, 0), (grid("bb q6"), 6, 5))
    parts = [(SMOCK, 4, 14), (EARS[ear], 6, 2 + sink), (face, 4, 7 + sink)]
    return outlined(compose(20, 26, *parts, *([(PAW, 15, 15 - paw)] if paw else [])))


def sheets() -> dict[str, list[Clip]]:
    lit = _lever(4, recolour(KNOB, "7od", "jih"))
    glints = [compose(16, 16, (lit, 0, 0), around(glint(reach, "j"), 12.5, 3.5)) for reach in (1, 2, 1)]
    idle = [_villager(), _villager(1), _villager(1, 1), _villager(0, 1), _villager(), _villager(blinks=True)]
    talk = [_villager(speaks=True, paw=1), _villager(1, paw=2), _villager(0, 1, speaks=True, paw=2), _villager(paw=1)]
    return {
        "switch": [Clip("off", [_lever(-4, KNOB)]), Clip("on", [lit, *glints], 80, hold_ms=900)],
        "plate": [Clip("off", [PLATE_OFF]), Clip("on", [PLATE_ON])],
        "npc": [Clip("idle", idle, 220, hold_ms=400), Clip("talk", talk, 130)],
        "breakable": [Clip("idle", [BLOCK])],
    }


def draw(assets: Path) -> None:
    for name, clips in sheets().items():
        sheet.save(assets / "sprites", name, clips)
    atlas = Atlas()
    surfaces.add_to(atlas, surfaces.SAMPLE)
    atlas.save(assets / "tiles", "kit")
