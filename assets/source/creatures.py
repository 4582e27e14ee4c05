"""The enemies of the dungeon's wings, all facing east. dungeon/stand_ins.py says how each behaves.

Each has two sheets: enemy_NAME, and enemy_NAME_fierce in other colours for its more dangerous kind.
"""

from dataclasses import replace

from PIL import Image, ImageOps

import bat
import beetle
import boar
import plant
from pixels import Picture, Point, blank, compose, grid, outlined, polygon, recolour, stamp, standing
from shapes import around, ball, flashed, glint, rimmed
from sheet import Clip

SMALL, LARGE, TURRET = (22, 16), (32, 20), (24, 24)
BEATS = 4

Part = tuple[list[str], int, int]  # Its grids, one for each beat in turn, and its top left.
Swap = tuple[str, str]  # Colours, and those that take their places.

SNAIL: list[Part] = [
    (["...........WW.WW ...........W#.W# ...........7..7 ...........7..7 ...........8777 ...........8777 "
      "...........877q7 ..........877776 ..........87776 .8887777777776 8766666666666"] * 2
     + [". ............WW.WW ............W#.W# ............7..7 ............7..7 ...........87777 "
        "...........8777q7 ..........8777776 ..........877776 ..888777777776 .876666666666"] * 2, 3, 4),
    (["...uW..u ..WuvvvuW .WWvvvvvv5 .Wv44444v55 Wv4vvvuu4v5 vv4v44Wu4v5 vv4vv4444v5 5vv4vvvvv54 .555444554"], 3, 4)]
JELLY: list[Part] = [
    (["7..7...7..7 7..7...7..7 .6..6.6..6 .6..6.6..6", "7..7...7..7 .7.7...7.7 .6..6.6..6 ..6.....6",
      ".7..7.7..7 .7..7.7..7 6..6...6..6 6..6...6..6", ".7..7.7..7 7..7...7..7 6..6...6..6 ...6...6"], 5, 11),
    (["...888777 .88WW777776 .8WW7777776 887W#77W#766 877W#77W#766 777777777666 6W66W66W66W5"] * 2
     + ["....8877 ..88W77776 .88WW777776 .87W#77W#76 .77W#77W#66 .7777777666 ..W6W66W65"] * 2, 5, 4)]
MOLE: list[Part] = [
    ([".77......77", "..77....77", "....77.77", "..77....77"], 4, 14),
    (["....mmmll ..mmllllllllll .mllllllllW#lll77 .lllllllllW#llll66 7lllllklllllkkk 6kllkkkkkkkkk ..kkkkkkkkk"], 2, 7),
    (["..8yyy .8Wyyyo.W .8yyyyomW yyyyoooooo"], 9, 4),
    (["77W 67.W .W", ".77W .67.W ..W"], 12, 11)]
MOUSE: list[Part] = [
    (["z z .z ..zz", ". zz .z ..zz"], 1, 9),
    (["8y.yz yyyzz ..y ..z", ".8yz .yyz ..y ..z", "..8 ..y ..y ..z", ".yy8 .zyy ..y ..z"], 5, 4),
    (["........WWm .......W776m ..WWWmmm76mm .WWmmmmmmmmmm Wmmmmlmmmm#rmm mmmmmlmmmm##mmm7 "
      "lmmlllllllllll .llkkkkkkkk"], 4, 5),
    (["8y.....8y yz.....yz", "y8.....y8 zy.....zy"], 6, 13)]
DRONE: list[Part] = [
    (["WWWmmmyzmmmlll", "...WWmyzmll", "......yz", "...llmyzmWW"], 4, 3),
    (["....yz ...8yyz .88yyyyzz .8y####zz 8y#WWrr#zd 8y#Wr##qzd yy#rr##qzd .yz#qqqzd .mzzzdddl m..m..l..l"], 6, 4)]
BELL: list[Part] = [
    (["W..................W WW................WW mWW..............WWm .mWWW..........WWWm ..mmW..........Wmm",
      ". . . .WWWWW........WWWWW WWmWmm........mmWmWW m.m..............m.m",
      ". . . . ...WWW........WWW ..WWmm........mmWW .WWm............mWW .Wm..............mW",
      ". . . .WWWWW........WWWWW WWmWmm........mmWmWW m.m..............m.m"], 1, 3),
    (["rr qq", ".rr .qq", "..rr ..qq", ".rr .qq"], 9, 13),
    (["....yz ...8yyz ..8Wyyyz ..##yy## ..W#yyW# ..8yyyzz .8yyyyzzd 88yyyyzzdd yzzzzzdddc"], 6, 4)]
CART: list[Part] = [
    (["....uW...u ..uWuut.uWu.t .uuuttstuutsts"], 8, 4),
    (["WWmmmmmmmmmmmmmmmmll mllllllllllllllllkkk .kkkkkkkkkk###kk###k .lmllkllllkWW##lWW#k .llllkllllkWW##lWW#k "
      "..lllkllllklllllllk ..lmlkllll#W#W#W#W ..kkkkkkkk##W#W#W"], 6, 7),
    ([".yyz.......yyz y#y#z.....y#y#z yy8zz.....yy8zz z#z#d.....z#z#d .zdd.......zdd",
      ".yyz.......yyz yy#zz.....yy#zz y#8#z.....y#8#z zz#dd.....zz#dd .zdd.......zdd"], 8, 14)]
RAM: list[Part] = [
    (["k.l.....k.l k.l.....k.l k.l.....k.l 2.k.....2.k", ".kl.....k.l .kl....k...l k..l...k...l 2..k",
      "k.l.....k.l k.l.....k.l k.l.....k.l 2.k.....2.k", "k.l......kl k..l.....kl k..l....k..l ........2..k"], 9, 15),
    (["....WWW.WWW ..WWWWWWWWWWW .WWWmWWWWmWWWW WWWWWmmWWWWWWm WWWWWWWWWmWWmm .WmWWWmWWWWmmm "
      ".mWmmWWmmWmmml ..mlmmmlmmmll "
      "...l.lll.ll"], 6, 7),
    (["..8yyyy .8yzzzzyll 8yz.kklzlll yz.8ykllW#ll yz..zkllW#lll .yzzdklllllll# ..dd.kkllllkk "
      ".......kWWk ........W"], 14, 5)]


def _posed(size: Point, parts: list[Part]) -> list[Picture]:
    return [outlined(compose(*size, *((grid(grids[beat % len(grids)]), x, y) for grids, x, y in parts)))
            for beat in range(BEATS)]


def _hit(frame: Picture) -> list[Clip]:
    """It flashes when hurt, and dies on its back."""
    figure = ImageOps.flip(frame.crop(frame.getbbox()))
    fallen = [standing(figure.resize((figure.width, height), Image.NEAREST), *frame.size)
              for height in (figure.height, figure.height * 2 // 3)]
    return [Clip("hurt", [flashed(frame), frame], 70), Clip("dead", [flashed(frame), *fallen], 80, once=True)]


def _walker(parts: list[Part], frame_ms: int) -> list[Clip]:
    frames = _posed(SMALL, parts)
    return [Clip("idle", frames[:1]), Clip("walk", frames, frame_ms), *_hit(frames[0])]


def _flyer(parts: list[Part], frame_ms: int) -> list[Clip]:
    frames = _posed(SMALL, parts)
    return [Clip("idle", frames, frame_ms), *_hit(frames[0])]


def _charger(parts: list[Part], warning: Swap) -> list[Clip]:
    """Like the boar, it flashes red and kicks up dust before it charges."""
    frames = _posed(LARGE, parts)
    angry = [recolour(frame, *warning) for frame in frames]
    dust = [around(puff, 5 - beat, 18 - beat) for beat, puff in enumerate(boar.PUFFS)]
    aim = [compose(*LARGE, dust[beat], (angry[beat] if beat < 2 else frames[beat], -1 - beat % 2, 0),
                   around(glint(2 + beat % 2, "r"), 27, 5)) for beat in range(BEATS)]
    charge = [compose(*LARGE, dust[beat], (angry[beat], 1, -(beat % 2))) for beat in range(BEATS)]
    return [Clip("idle", frames[:1]), Clip("walk", frames, 130), Clip("aim", aim, 75), Clip("dodge", charge, 55),
            *_hit(frames[0])]


def _cannon_frame(heading: Point, reach: float, ramp: str = "8yzd") -> Picture:
    dx, dy = (each * (0.72 if all(heading) else 1) for each in heading)
    barrel = blank(*TURRET)
    # Each band has its start and end along the barrel, and its edges across it.
    for start, end, upper, lower, colour in ((0, reach, -2, 2, "l"), (0, reach, -2, -1, "m"), (0, reach, 2, 2, "k"),
                                             (reach, reach + 1, -3, 3, ramp[1])):
        polygon(barrel, [(round(11 + dx * along - dy * across), round(14 + dy * along + dx * across))
                         for along, across in ((start, upper), (end, upper), (end, lower), (start, lower))], colour)
    picture = compose(*TURRET, (rimmed(grid("...mmllk ...mllkk ..mmlllkk .Wmmmllllk mlylllkkzkk")), 5, 17),
                      (outlined(barrel), 0, 0), around(rimmed(ball(9, 9, ramp)), 11, 14))
    stamp(picture, *around(grid("###. WW## WW#. .W"), 11.5, 14))
    return picture


def _cannon() -> list[Clip]:
    clips = []
    for suffix, (dx, dy) in {"": (1, 0), "_north_east": (1, -1), "_north": (0, -1)}.items():
        aim = [compose(*TURRET, (_cannon_frame((dx, dy), 7, ramp), 0, 0),
                       around(glint(size, "r"), 12 + dx * 8, 14 + dy * 8)) for size, ramp in ((1, "W7oq"), (2, "7rrq"))]
        clips += [Clip(f"idle{suffix}", [_cannon_frame((dx, dy), 9)]), Clip(f"aim{suffix}", aim, 80),
                  Clip(f"fire{suffix}", [_cannon_frame((dx, dy), reach) for reach in (5, 7, 9)], 70, once=True)]
    return clips + _hit(clips[0].frames[0])


def _glowing(clips: list[Clip], x: int, y: int, light: str) -> list[Clip]:
    return [clip if clip.name == "dead" else replace(clip, glows=[(x, y, 24)] * len(clip.frames), light=light)
            for clip in clips]


def _recoloured(clips: list[Clip], swap: Swap) -> list[Clip]:
    return [replace(clip, frames=[recolour(frame, *swap) for frame in clip.frames]) for clip in clips]


def sheets() -> dict[str, list[Clip]]:
    same, thistle, hog = ("", ""), plant.clips(), boar.clips()
    # Each one's drawing, and the colours of its plain and its fierce kind.
    creatures: dict[str, tuple[list[Clip], Swap, Swap]] = {
        "snail": (_walker(SNAIL, 180), same, ("v54u", "rqby")),
        "jelly": (_glowing(_flyer(JELLY, 140), 11, 8, "#60ff90c0"), same, ("8765", "7rqb")),
        "crystal_thistle": (thistle, ("mv54jihg", "W765mv54"), ("mv54jihg", "WWml8765")),
        "crystal_boar": (hog, ("edcbmlk", "mv54Wut"), ("edcbmlk", "Wmlk8yo")),
        "mole": (_glowing(_walker(MOLE, 90), 17, 6, "#60ffe0a0"), same, ("mlkyo", "v54rq")),
        "cart": (_charger(CART, ("utsml", "W7r7r")), same, ("mlk", "jih")),
        "soot_bat": (bat.clips(), ("mv54rq", "Wmlkv4"), ("mv54rq7", "8yodrqy")),
        "ember_thistle": (thistle, ("mv54jihg", "Wmlk8yod"), ("mv54jihg", "Wutsyorq")),
        "mouse": (_walker(MOUSE, 60), same, ("Wmlk", "7rqb")),
        "drone": (_flyer(DRONE, 40), same, ("8yzd", "Wuts")),
        "cannon": (_cannon(), same, ("8yzd", "Wuts")),
        "iron_boar": (hog, ("edcbmlk", "mlk28yz"), ("edcbmlk", "yzdcWut")),
        "bell": (_flyer(BELL, 90), same, ("8yzdc", "7rrqb")),
        "ram": (_charger(RAM, ("8yzd", "7rrq")), same, ("Wml8yzd", "8yoWuts")),
        "frost_beetle": (beetle.clips(), ("7rqb", "Wuts"), ("7rqb", "Wyoc")),
        "frost_thistle": (thistle, ("mv54jihg", "WutsWmlk"), ("mv54jihg", "WWmlWuts")),
    }
    return {f"enemy_{name}{suffix}": _recoloured(clips, swap) for name, (clips, plain, fierce) in creatures.items()
            for suffix, swap in (("", plain), ("_fierce", fierce))}
