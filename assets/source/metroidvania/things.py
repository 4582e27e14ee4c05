"""Pick-ups, fittings, shots and the icons of the status line."""

import math

from PIL import ImageOps

import shots
from pixels import Picture, blank, compose, dot, grid, outlined, oval, paint, recolour, stamp, standing
from shapes import around, ball, centred
from sheet import Clip

from .brush import INK, box, flame, inked, limb, rimmed, ring, star, stroke, towards

PEARL = inked("..NNN .NXXNM NXXXNNK NXXNNNK MNNNN&K .MN&&K ..KKK")
HEARTS = [inked(".&&..VV &X&VVVV% &&VVVVV% VVVVVVV% .VVVVV% ..VVV% ...V%"),
          inked(".&&&..VVV &XX&VVVVV% &X&VVVVVV% V&VVVVVVV% .VVVVVVV% ..VVVVV% ...VVV% ....V%")]
KEY = inked("..ZZS .Z.Y.S ZYYTYYS .Y.T.R ..YSR ...Y ...Y ...YSS ...Y ...SSR")
BOTTLE = grid("""
    ....SSR
    ....SRQ
    ...NMMML
    ....NGL
    ...NHGGL
    ..NHGGGGL
    .NHGGGGGGL
    NXHGGGGGGGL
    NXGGGGGGGGL
    NHGGGGGGGGL
    NHGGGGGGGGL
    .MHGGGGGGL
    ..MLLLLLL
""")
BELL = grid("....ZS ...ZYSR ..ZYYSSR ..ZYSSSR ..ZYSSSR ..YSSSRR .ZYSSSSRR ZYYSSSSRRQ ....RQ")
ROOF = grid(".........FEED ......FFEEEEEEDD ...FFEEEEEEEEEEEEDD FFEEEDEEEDEEEDEEEDEDDC .CCCCCCCCCCCCCCCCCCCC")
SIGN = inked("""
    ......9
    SSSSSSSSSSSSSR
    SZZZZZZZZZZZSQ
    SZQQZQQQZQQZSQ
    SZZZZZZZZZZZSQ
    SZQQQZQQZZZZSQ
    SZZZZZZZZZZSSQ
    RQQQQQQQQQQQQQ
    ......RQ
    ......XK
    ......KJ
    ......RQ
    .....ERQD
""")
CRATE = inked("""
    K+9SSSSSSSSK+9
    +0SRRRRRRRRR09
    9SQQQQQQQQQQR0
    SRSSSSZZSSSSRQ
    SRRRRRZZRRRRRQ
    SRRRZZZZZZRRRQ
    SRQQQQZSQQQQRQ
    SRSZSSZZSSZSRQ
    SRRZRRZZRRZRRQ
    SRRRZZZZZZRRRQ
    SRQQQQZSQQQQRQ
    +RRRRRRRRRRRR9
    +0RRRRRRRRRR09
    990QQQQQQQQ900
""")
BUOY = inked("""
    ....+99
    ...+9990
    ...9GGG0
    ...9GGG0
    ...9GGG0
    ...9GGG0
    ..++99900
    ...E...D
    ...E...D
    ...XXXXK
    ...X...K
    ..E.E.D.D
    ..E..E..D
    ..E.E.D.D
    ..XXXXXKK
    ..X.....K
    .FEEEEEEDD
    FEEEEEEEEDD
    XXXXXXXXKKJ
    XXXXXXXXKKJ
    EEEEEEEEDDC
    .DDDDDDDCC
""")
LIFT = grid("""
    @@@@@@@@@@@@@@@@
    ZZSZZZSZZZSZZZSZ
    SSRSSSRSSSRSSSRS
    @@@@@@@@@@@@@@@@
    9+@@@@+99+@@@@+9
    @@9++9@@@@9++9@@
    0000000000000000
    @@@@@@@@@@@@@@@@
""")
ROTTEN = grid("""
    @@@@@@@.@@@@@@@@
    KKK+KK@@KK+KKK+@
    +9++9@@K+99+@+9@
    99@99@@+99@@990@
    0@@090@@00@.@0@.
    @..@0@..@@...@E@
    ....@........@D@
    ..............@.
""")
BLOCK = grid("""
    @@@@@@@@@@@@@@@@
    @ZZZZS@ZZZZZZZS@
    @ZSSSSR@ZSSSSSR@
    @ZSSSSR@ZSSS@@@@
    @@@SSSSR@SS@ZZR@
    @ZZ@@SR@P@@ZSSR@
    @ZSSZ@@PP@ZSSSR@
    @ZSSSS@P@ZSSRSR@
    @SSSSR@@Z@@SSSR@
    @SSRR@ZZSSZ@@RR@
    @SS@@ZSSSSSSZ@@@
    @@@ZS@SSSSSSR@R@
    @ZSSSR@SSSSSR@R@
    @SSSRR@SRRRR@RQ@
    @RRRRQ@RRQQQ@QQ@
    @@@@@@@@@@@@@@@@
""")
IRON_PLATE = grid("""
    @@@@@@@@@@@@@@@@
    @KKKKKKKKKKKKKJ@
    @KXJJJJJJJJJJXI@
    @KJ@JJJJJJJJ@JI@
    @KJJYYJJJJYYJJI@
    @KJJ@YYJJYY@JJI@
    @KJJJ@YYYY@JJJI@
    @KJJJJ@YY@JJJJI@
    @KJJYYJ@@JYYJJI@
    @KJJ@YYJJYY@JJI@
    @KJJJ@YYYY@JJJI@
    @KJJJJ@YY@JJJJI@
    @KXJJJJ@@JJJJXI@
    @KJ@JJJJJJJJ@JI@
    @JIIIIIIIIIIIIH@
    @@@@@@@@@@@@@@@@
""")
ICONS = {
    "heart": ".&V.VV &XVVVV% V&VVVV% VVVVVV% .VVVV% ..VV% ...%",
    "heart_empty": ".JJ.JJ JGGJGGI JGGGGGI JGGGGGI .JGGGI ..JGI ...I",
    "key": "..ZYS ..Y.S ..YSR ...Y ...YS ...Y ...SSR",
    "gem": "..&X& &X&X&X& X&X&X&V &&X&X&V .&&X&V ..&&V .VV%VV",
    "gem_empty": "..JJJ JJGGGJI JGGGGGI JGGGGGI .JGGGI ..JGI .IIIII",
    "clock": "SSSSSSR .NYYYM ..NYM ...Y ..N.M .NYYYM SSSSSSR",
    "medal": "...Z ..ZYT ZZYYYYT .YYXYT ..YYT .YT.YT .T...T",
    "medal_empty": "...J ..JGI JJGGGII .JGGGI ..JGI .JI.JI .I...I",
    "lock": "..K++ .K@@@9 .+@@@9 ZSSSSSR SSS@SSR SSS@SSR RRRRRRQ",
    "skull": ".XXXXK XXXXXXK X@@X@@K XV@XV@K KXX@XKK .XXXXK .X@X@K",
}
SHOT_SIZE = 32


def _twinkling(part: Picture, width: int, height: int, x: float, y: float) -> list[Clip]:
    still = standing(part, width, height)
    glints = [compose(width, height, (still, 0, 0), around(star(reach, "N"), x, y)) for reach in (1, 2, 3, 2, 1)]
    return [Clip("idle", [still, *glints], 70, hold_ms=600)]


def _bottle(beat: int) -> Picture:
    """A storm in a bottle."""
    bolt = grid(("..ZX .ZX ZXXXZ ..XZ .XZ .Z", ".FNN F...N ..X.N N.NF .N .FNNF")[beat % 2])
    picture = compose(24, 22, (rimmed(compose(11, 13, (BOTTLE, 0, 0), (bolt, 3, 6))), 5, 3 + (0, 1, 2, 1)[beat]))
    for turn in (0, 120, 240):
        stamp(picture, *around(star(1, "M"), *towards((11.5, 12), turn + 30 * beat, 9)))
    return picture


def _belfry(swing: int | None) -> Picture:
    picture = blank(24, 30)
    for x in (3, 19):
        box(picture, x, 6, 2, 20, "Q")
        box(picture, x, 6, 1, 20, "R")
    stamp(picture, ROOF, 1, 1)
    stamp(picture, grid("KKKKKKKKKKKKKKKKKKKJ JJJJIJJJJJJIJJJJJJII IIIIHIIIIIIHIIIIIIHH"), 2, 26)
    box(picture, 11, 6, 2, 2, "9")
    bell = recolour(BELL, "ZYSRQ", "+9900") if swing is None else BELL
    for row in range(bell.height):
        stamp(picture, bell.crop((0, row, bell.width, row + 1)), 7 + round((swing or 0) * row / 8), 8 + row)
    stamp(picture, grid("SSSSSSR .RRRRQ"), 8, 24)
    picture = outlined(picture, INK)
    if swing is not None:
        stamp(picture, flame(swing + 1), 9, 18)
    return picture


def _hatch(lift: int, turn: int) -> Picture:
    """A bulkhead, which rises into its lintel."""
    leaf = blank(22, 34)
    box(leaf, 3, 0, 16, 34, INK)
    for x, y, width, height, colour in ((4, 0, 14, 33, "9"), (4, 0, 1, 33, "+"), (17, 0, 1, 33, "0"),
                                        (6, 7, 10, 20, "0"), (4, 29, 14, 4, "T")):
        box(leaf, x, y, width, height, colour)
    for x in (5, 10, 15):
        stroke(leaf, [(x - 1, 32), (x + 2, 29)], INK, 2)
    ring(leaf, 11, 17, 6, "S", 2)
    for spoke in range(4):
        stroke(leaf, [(10.5, 16.5), towards((10.5, 16.5), 90 * spoke + 45 * turn, 6)], "Z")
    stamp(leaf, grid("YZZY Y@@T Y@@T TY@T TTTT"), 9, 15)
    lintel = inked("ZSSSSSSSSSSSSSSSSSSR SRQRRRRQRRRRQRRRRQRQ RQQQQQQQQQQQQQQQQQQQ")
    return compose(22, 34, (leaf, 0, -lift), (lintel, 0, 0))


def _doorway() -> Picture:
    def colour_at(x: int, y: int) -> str:
        reach = math.hypot(x - 11.5, min(0, y - 12))
        if reach > 11:
            return "."
        if reach > 7.6:
            is_rivet = 8.6 < reach < 10 and y % 6 == 3
            return "Z" if is_rivet else "S" if reach > 9.8 or x < 8 and reach > 8.6 else "R" if reach > 8.6 else "Q"
        return "CBBA"[(31 - y) // 2] if y > 23 and y % 2 == 0 else "A" if reach > 6 else INK
    return outlined(paint(24, 32, colour_at), INK)


def _great_lamp(beat: int) -> Picture:
    def lens(x: int, y: int) -> str:
        across = abs(x - 15.5) / (11 * math.sqrt(max(0.01, 1 - ((y - 18) / 15) ** 2)))
        if across > 1 or not 6 <= y <= 30:
            return "."
        reach = math.hypot(x - 15.5, y - 18)
        return "S" if across > 0.88 else "XXZYZYTYTYT"[int(reach / 1.5 + 1 - beat / 3) if reach > 3 else 0]
    picture = paint(32, 40, lens)
    stamp(picture, grid(".......ZS .....ZZSSRR ..ZZZSSSSSSRRR ZSSSSSSSSSSRRRRQ"), 8, 2)
    stamp(picture, grid("ZZSSSSSSSSSSSSRRRQ .RRRRRRRRRRRRQQQQ ......+9990 ......+9990 ....S.S9S9S.S "
                        "..SSRSRSRSRSRRR .++9999999999900 +99999999999990000"), 7, 31)
    picture = outlined(picture, INK)
    stamp(picture, *around(star((1, 2, 3)[beat % 3]), (4, 27)[beat // 3], (9, 22)[beat // 3]))
    return picture


def _bellows(height: int) -> Picture:
    picture = blank(16, 16)
    for row in range(height):
        inset = 2 + row % 2
        box(picture, inset, 12 - row, 16 - 2 * inset, 1, "NL"[row % 2])
    stamp(picture, grid("ZZZZZZZZZZZZSS SSSSSSSSSSSRRR"), 1, 11 - height)
    stamp(picture, grid("+9999999999990 90000000000000"), 1, 13)
    return outlined(picture, INK)


def _valve(is_on: bool) -> Picture:
    rod = blank(16, 16)
    tip = (12, 4) if is_on else (4, 4)
    limb(rod, (8, 11), tip, 1, "K")
    stamp(rod, *around(ball(5, 5, "XFED" if is_on else "ZUUR"), *tip))
    dial = inked("...ZSSR .ZSXXXXRR .SXX@@XKR ZSSSSSSRRQ")
    return compose(16, 16, (outlined(rod, INK), 0, 0), (dial, 2, 10))


def _thirds(middle: Picture, cap: Picture) -> list[Clip]:
    left = middle.copy()
    left.paste(cap, (0, 0))
    return [Clip("left", [left]), Clip("middle", [middle]), Clip("right", [ImageOps.mirror(left)])]


def _arc(beat: int, ramp: str, weight: float) -> Picture:
    """A crescent of 26 by 22 that sweeps downwards, and thins as it goes."""
    def colour_at(x: int, y: int) -> str:
        u, v = (x + 0.5 - 7) / 22, (y + 0.5 - 16) / 11
        sweep = math.atan2(v, u) / 1.8
        first, last = ((-1, 0.45), (-0.95, 1), (0, 1))[beat]
        if not first < sweep < last or x < 3:
            return "."
        thickness = weight * (0.9, 1, 0.45)[beat] * math.sin(math.pi * ((sweep - first) / (last - first)) ** 1.15)
        depth = (1 - math.hypot(u, v)) / max(thickness, 0.01)
        return ramp[int(depth * len(ramp))] if 0 <= depth < 1 else "."
    return paint(SHOT_SIZE, SHOT_SIZE, colour_at)


def _ember(beat: int) -> Picture:
    picture = blank(SHOT_SIZE, SHOT_SIZE)
    for radius, colour in ((4.5, "V"), (3.2, "U"), (2, "Z")):
        for step in range(4):
            wave = math.sin(beat * math.pi / 2 + step * 1.4) * step / 2
            size = radius - step
            if size > 0.6:
                oval(picture, 16 - step * 2.4, 16 + wave, size, size, colour)
    picture = outlined(picture, INK)
    dot(picture, 6 - beat, 13 + beat * 5 % 7, "U")
    return picture


def _shots() -> list[Clip]:
    """The weapons that the lighthouse has no use for keep the sample's shapes."""
    kept = [Clip(clip.name, [centred(recolour(frame, "#2bcdeghijmoqrstuy78W", "@HPQRSCDEFKU%VILMY&ZX"), SHOT_SIZE)
                             for frame in clip.frames], clip.frame_ms) for clip in shots.clips()]
    light = [_arc(beat, "XXNML", 0.42) for beat in range(3)]
    swings = {"slash": light, "slash_2": [ImageOps.flip(frame) for frame in light],
              "slash_3": [_arc(beat, "XXZYU", 0.62) for beat in range(3)],
              "slash_up": [ImageOps.flip(frame).rotate(90) for frame in light],
              "slash_down": [frame.rotate(-90) for frame in light]}
    return [*kept, *(Clip(name, frames, 40, once=True) for name, frames in swings.items()),
            Clip("ember", [_ember(beat) for beat in range(4)], 70)]


def _hud() -> list[Clip]:
    arrow = inked("Z ZZY ZYYY YYYYT YYTT YTT T")
    return [*(Clip(name, [centred(inked(text), 9)]) for name, text in ICONS.items()), Clip("coin", [PEARL]),
            Clip("arrow", [compose(9, 9, (arrow, x, 0)) for x in (0, 1, 2, 1)], 130),
            Clip("marker", [standing(inked("XXXXXXX .XXXXX ..XXX ...X"), 9, 9)])]


def _keg() -> Picture:
    picture = ball(14, 14, "SSRRQ")
    for x in (4, 9):
        box(picture, x, 1, 1, 12, "Q")
    ring(picture, 7, 7, 7, "+")
    stamp(picture, grid(".ZS Z@@R S@@R .RR"), 5, 3)
    return rimmed(picture)


def sheets() -> dict[str, list[Clip]]:
    buoy = standing(BUOY, 16, 32)
    lit = [compose(16, 32, (buoy, 0, 0), (grid("YZY ZXZ ZXZ YZY"), 6, 11),
                   *([around(star(reach), 7.5, 12.5)] if reach else [])) for reach in (0, 3, 5, 6, 5, 3)]
    rim = "@KK+++9++++++++++9+++99@"
    return {
        "coin": _twinkling(PEARL, 11, 10, 4.5, 4.5),
        "heart": [Clip("idle", [centred(HEARTS[beat], 12) for beat in (0, 1, 0, 1)], 120, hold_ms=500)],
        "key": _twinkling(KEY, 12, 14, 4.5, 4.5),
        "door": [Clip("idle", [_hatch(0, 0)]),
                 Clip("open", [_hatch(lift, beat + 1) for beat, lift in enumerate((0, 0, 0, 2, 6, 12, 18, 24, 30))],
                      50, once=True)],
        "ability": [Clip("idle", [_bottle(beat) for beat in range(4)], 140)],
        "save_point": [Clip("off", [_belfry(None)]), Clip("on", [_belfry(swing) for swing in (0, 2, 1, -1)], 170)],
        "passage": [Clip("idle", [_doorway()])],
        "exit": [Clip("idle", [_great_lamp(beat) for beat in range(6)], 120)],
        "sign": [Clip("idle", [standing(SIGN)])],
        "crate": [Clip("idle", [CRATE])],
        "barrel": [Clip("idle", [_keg()])],
        "platform": _thirds(LIFT, grid(".@@@@ @ZZS@ @ZYS@ @S@R@ @SRR@ @RRQ@ .@QQ@ ..@@@")),
        "crumble": _thirds(recolour(ROTTEN, "K+90", "XK+9"), grid(".@ @X @K @+ .@ ..")),
        "spring": [Clip("idle", [_bellows(4)]),
                   Clip("bounce", [_bellows(height) for height in (1, 10, 8, 3, 6, 4)], 50, once=True)],
        "checkpoint": [Clip("off", [buoy]), Clip("on", lit, 130)],
        "switch": [Clip("off", [_valve(False)]), Clip("on", [_valve(True)])],
        "plate": [Clip("off", [grid(f"..{'@' * 20} ..@ZZ{'U' * 16}@ @@@{'R' * 18}@@@ {rim}")]),
                  Clip("on", [grid(f". . @@@X{'F' * 16}E@@@ {rim}")])],
        "breakable": [Clip("idle", [BLOCK]), Clip("impact", [IRON_PLATE])],
        "shots": _shots(),
        "hud": _hud(),
    }
