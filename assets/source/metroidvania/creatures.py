"""What lives in the lighthouse: a crab, a jellyfish, a walrus, a cannon, and the old otter."""

import math

from PIL import ImageOps

from pixels import Picture, blank, compose, dot, grid, outlined, oval, recolour
from shapes import around
from sheet import Clip

from .brush import INK, figure, flashed, limb, star, stroke, towards

SHELL = grid("""
    .XK
    XZSXXK
    KSXXZSSK
    .XXZSSXXXK
    .KZSSXXXZS
    .KSRXXXZSS
    ..RKXXZSSR
    ...KKKSRR
""")
CRAB = grid("""
    .XX.XX
    .X@.X@
    .XX.XX
    ..V.V
    VV&&VV
    VVVVVV
    %VVVV%
    .%%%%
""")
CLAWS = [grid(".&&V &VV. VVVV .%%."), grid("&&VV &V.. VV.V %VV%")]
CRAB_LEGS = [grid(".V..V..V V..V....V"), grid(".V..V..V .V..V..V"), grid("..V.V.V ..V..VV")]

BELLS = [grid("...&&&&&& .&&XX&&&&&V &&X&&&&&&&VV &&&&&@&&@&VV &&&&&@&&@VVV V&VV&&VV&VV%"),
         grid("....&&&& ..&&XX&&&V .&&X&&&&&VV .&&&&@&&@VV .&&&&@&&@VV .V&&&&&&VV% ..VV&VV&V%")]

WALRUS_BODY = grid("""
    .........SSSSSS
    ......SSSSRRRRRRR
    ....SSRRRRRRQRRRR
    ...SRRRRRRRQRRRRR
    ..SRRRRRRRRQRRRRRR
    .SRRRRRRRRRRQRRRRR
    .RRRRRRRRRRRRRRRRR
    RRRRRRRRRRRRRRRRRQ
    QRRRRRRRRRRRRRRRQQ
    QQQRRRRRRRRRRRQQQ
    .QQQQQQQQQQQQQQQ
""")
WALRUS_HEAD = grid("""
    ..SSSSS
    .SSRRRRR
    SRR@@RRRR
    RRRX@RR@@R
    RRRRR&&&&&&
    RRRR&Z&&&Z&
    QRRR&&&Q&&&
    .QQQQXQ.QX
""")
TUSKS = [grid("XX..XK XK..XK XK..XK X...X X...X"), grid("XX..XXK .XXK.XXXK ..XXK..XXX ....X")]
FLIPPER = grid(".RRQ .RRQ SRRRQ")
TAILS = [grid("SR .RRR SRRQ"), grid("S RR .RRR ..RQ")]

CARRIAGE = grid("""
    ....+999
    ...+99990
    ..+9900990
    .+99900999K
    +KX9999990XK
    9KK0E900E0KJ0
    0000DE00D0000
""")

OTTER = grid("""
    ....XX
    ...VVVV
    ..VVVVV%
    .XXXXXXKK
    RRSRRRRRR
    QRRRR@RR@R
    .RRRR@RR@R
    .RRKXXXX@@X
    KQRXXXXXXXKK
    ..QKXXXXXK
""")
JUMPER = grid("""
    ...ILLLLI
    ..ILLLLLLI
    .IXXXXXXXXK
    .ILLLLLLLLI
    .KXXXXXXXXK
    .ILLLLLLLLI
    .RRXXXXXXXK
    .RRLLLLLLLI
    Q.HHHHHHHH
    RQHHH..HHH
    .RQRRR.QRRR
""")
LANTERNS = [grid(".SS. R..R SSSS YZXY YZZY SSSR"), grid(".SS. R..R SSSS YXZY TYZT SSSR")]


def _hurt(frame: Picture) -> Clip:
    return Clip("hurt", [flashed(frame), frame], 70)


def _dead(frame: Picture) -> Clip:
    """The figure flips over, and sinks."""
    part = ImageOps.flip(frame.crop(frame.getbbox()))
    x, y = (frame.width - part.width) // 2, frame.height - part.height
    return Clip("dead", [flashed(frame), *(compose(*frame.size, (part, x, y + drop)) for drop in (0, 1, 3))],
                80, once=True)


def _crab(legs: int, bob: int, claw: int) -> Picture:
    def layer(*parts: tuple[Picture, int, int]) -> Picture:
        return compose(22, 16, *parts)
    return figure(layer((CRAB_LEGS[legs], 6, 13), (SHELL, 2, 4 + bob)), layer((CRAB, 11, 5)),
                  layer((CLAWS[claw], 17, 10 - claw)))


def _jelly(beat: int) -> Picture:
    squeezed = int(beat in (2, 3))
    picture = blank(20, 16)
    for strand, x in enumerate((6, 9, 12)):
        for y in range(7, 15 - strand % 2):
            dot(picture, x + 0.5 + 0.9 * math.sin(y * 0.8 - beat * math.pi / 3 + strand), y, "V" if y < 13 else "Z")
    return outlined(compose(20, 16, (picture, 0, 0), (BELLS[squeezed], 4, 2 - squeezed)), INK)


def _walrus(head: tuple[int, int] = (0, 0), step: int = 0, tail: int = 0, is_angry: bool = False,
            is_charging: bool = False) -> Picture:
    x, y = 17 + head[0], 4 + head[1]
    face = recolour(WALRUS_HEAD, "X&", "VV") if is_angry else WALRUS_HEAD
    return figure(compose(36, 22, (TAILS[tail], 3, 17 - tail), (WALRUS_BODY, 6, 10)),
                  compose(36, 22, (FLIPPER, 15 + step, 18), (face, x, y), (TUSKS[is_charging], x + 5, y + 7)), seam="Q")


def _cannon(degrees: float, recoil: int = 0, heat: int = 0, blast: int = 0) -> Picture:
    barrel = blank(32, 28)
    pivot = towards((16, 17), degrees, -recoil)
    dark, middle, light = tuple(("RSZ", "%U&", "VUZ")[heat])
    limb(barrel, towards(pivot, degrees, -2), towards(pivot, degrees, 0), 5, dark)
    limb(barrel, pivot, towards(pivot, degrees, 6), 3.6, dark)
    lit = pivot[0] - 0.7, pivot[1] - 1
    limb(barrel, towards(lit, degrees, -2), towards(lit, degrees, -1), 3.6, middle)
    limb(barrel, lit, towards(lit, degrees, 6), 2.2, middle)
    middle_line = pivot[0] - 0.5, pivot[1] - 0.5
    stroke(barrel, [towards(middle_line, degrees, along, -2) for along in (-2, 6)], light)
    stroke(barrel, [towards(middle_line, degrees, 9, across) for across in (-4, 4)], middle, 3)
    stroke(barrel, [towards(middle_line, degrees, 10, across) for across in (-2, 2)], "V" if heat else "P")
    oval(barrel, round(pivot[0]) - 1, round(pivot[1]), 2.2, 2.2, INK)
    oval(barrel, round(pivot[0]) - 1, round(pivot[1]), 1.2, 1.2, "X" if heat else "V")
    picture = figure(barrel, compose(32, 28, (CARRIAGE, 9, 20)))
    flash = [around(star(blast, "U"), *towards((16, 17), degrees, 12))] if blast else []
    return compose(32, 28, (picture, 0, 0), *flash)


def _cannon_clips(suffix: str, degrees: float) -> list[Clip]:
    return [Clip(f"idle{suffix}", [_cannon(degrees)]),
            Clip(f"aim{suffix}", [_cannon(degrees, beat // 2, 1 + beat % 2, beat % 2) for beat in range(4)], 80),
            Clip(f"fire{suffix}", [_cannon(degrees, *step) for step in ((3, 2, 3), (2, 1, 2), (1, 0, 0), (0, 0, 0))],
                 60, once=True)]


def otter(sink: int = 0, lift: int = 0, speaks: bool = False, blinks: bool = False) -> Picture:
    parts = [(JUMPER, 4, 14), (OTTER, 5, 4 + sink), (grid("LLR IIR"), 14, 16 - lift)]
    if speaks:
        parts.append((grid("@@@ @&@"), 11, 12 + sink))
    if blinks:
        parts.append((grid("RRRRR @@R@@"), 9, 9 + sink))
    return outlined(compose(22, 26, *parts, (LANTERNS[sink], 16, 17 - lift)), INK)


def sheets() -> dict[str, list[Clip]]:
    crab, jelly, walrus = _crab(1, 0, 0), _jelly(0), _walrus()
    return {
        "walker": [Clip("idle", [crab, _crab(1, 0, 1), _crab(1, 1, 0), _crab(1, 1, 1)], 180),
                   Clip("walk", [_crab(beat % 3, beat % 3 // 2, beat // 3) for beat in range(6)], 90),
                   _hurt(crab), _dead(crab)],
        "flyer": [Clip("idle", [_jelly(beat) for beat in range(6)], 110), _hurt(jelly), _dead(jelly)],
        "charger": [Clip("idle", [walrus, _walrus(tail=1), _walrus((0, 1), tail=1), _walrus((0, 1))], 220),
                    Clip("walk", [_walrus((step // 2, beat // 3), step, beat // 3)
                                  for beat, step in enumerate((2, 1, 0, -2, -1, 1))], 100),
                    Clip("aim", [_walrus((-2 - beat % 2, -2), 2, beat % 2, True, True) for beat in range(4)], 70),
                    Clip("dodge", [_walrus((1, 5 + beat % 2), -4, beat // 2, True, True) for beat in range(4)], 60),
                    _hurt(walrus), _dead(walrus)],
        "turret": [*_cannon_clips("", 0), *_cannon_clips("_north_east", 45), *_cannon_clips("_north", 90),
                   _hurt(_cannon(0)),
                   Clip("dead", [flashed(_cannon(0)), *(_cannon(-tilt) for tilt in (10, 25, 35))], 80, once=True)],
        "npc": [Clip("idle", [otter(), otter(1), otter(1), otter(), otter(blinks=True)], 240, hold_ms=400),
                Clip("talk", [otter(0, 1, True), otter(1, 2), otter(0, 3, True), otter(0, 2)], 130)],
    }
