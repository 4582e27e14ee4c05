"""The boss: an empty diving suit with the lighthouse's stolen flame inside, and an anchor."""

from cel import Spot, blob, shaded
from pixels import Picture, Point, blank, compose, dot, grid, oval, recolour, stamp
from shapes import around, ball
from sheet import Clip

from .brush import INK, box, figure, fill, flashed, limb, star, stroke, towards

SIZE = 96, 72
FEET_X, FEET_Y = 48, 71

BOOT = grid("""
    .SZSSSSR
    .RRRRRRQ
    .+999990
    .+99999SSS
    +999999SZSR
    9999990SSRR
    00000000QQQ
""")
BELT = grid("QQ+99QQQQSZSSQQQ+99QQ PP990PPPPS@@RPPP990PP ..990....SRRR...990 ..000...........000")
WEED = grid("EFEE.E DE.DED .E.D.D .D...D .D")
EYES = {"calm": grid("@@...@@ .@@.@@. ....... ..@.@.. .@.@.@."), "out": grid("U.U.U.U .U...U. U.U.U.U")}


def _at(x: float, y: float) -> Spot:
    return FEET_X + x, FEET_Y + y


def _helmet(fire: str, beat: int) -> Picture:
    picture = blank(26, 26)
    stamp(picture, grid(".SZSR SSSRRQ"), 8, 0)
    stamp(picture, ball(22, 20, "ZSSSRRQ"), 1, 2)
    stamp(picture, grid(".SZZSSSSSSSSSSSSSSSSRR SSQSSSQSSSQRRRQRRRQRRQQ .RRRRRRRRQQQQQQQQQQQQ"), 1, 20)
    rim, glow, heart = tuple({"calm": "VUY", "hot": "UYX", "out": "OPP"}[fire])
    for x, radius, colour in ((16, 8, "Q"), (16, 7, "Z"), (16.5, 6.5, "S"), (16, 5.8, INK), (16, 5, rim)):
        oval(picture, x, 12, radius, radius, colour)
    oval(picture, 16, 13 - beat % 2 * 0.5, 4.2, 4, glow)
    oval(picture, 16, 14, 2.6, 2.4 + beat % 2, heart)
    stamp(picture, EYES["out" if fire == "out" else "calm"], 13, 10)
    stamp(picture, grid(f".QQ. Q{glow}{rim}Q Q{rim}{rim}Q .QQ."), 3, 10)
    return picture


def _anchor(hand: Spot, degrees: float) -> Picture:
    def at(along: float, across: float = 0) -> Spot:
        return towards(hand, degrees, along, across)

    picture = blank(*SIZE)
    limb(picture, at(-5), at(19), 2, "9")
    limb(picture, at(5, -4), at(5, 4), 1.4, "9")
    for side in (-1, 1):
        curve = [at(20), at(19, 4 * side), at(17, 7 * side), at(14, 9 * side)]
        for start, end in zip(curve, curve[1:]):
            limb(picture, start, end, 2, "9")
        fill(picture, [at(9, 10 * side), at(16, 12 * side), at(14, 5 * side)], "9")
    oval(picture, *at(-7), 3.3, 3.3, "9")
    oval(picture, *at(-7), 1.3, 1.3, ".")
    return shaded(picture, (1, 1, "0"), (-1, -1, "K"))


def _suit(start: Spot, end: Spot, radius: float, ramp: str) -> Picture:
    picture = blank(*SIZE)
    limb(picture, start, end, radius, ramp[1])
    return shaded(picture, (2, 1, ramp[2]), (-1, -1, ramp[0]))


def _arm(shoulder: Spot, hand: Spot, ramp: str) -> Picture:
    picture = _suit(shoulder, hand, 4, ramp)
    stamp(picture, *around(ball(9, 9, "ZSSRQ"), *hand))
    return picture


def _pose(hand: Point = (-12, -17), anchor: float = 200, x: int = 0, y: int = 0, lean: int = 0, nod: int = 0,
          feet: tuple[Point, Point] = ((6, 0), (-8, 0)), fire: str = "calm", beat: int = 0) -> Picture:
    legs = []
    for (foot_x, foot_y), hip, ramp in zip(feet, (5, -6), ("IHG", "JIH")):
        leg = _suit(_at(x + hip, y - 14), _at(foot_x, foot_y - 7), 4, ramp)
        stamp(leg, BOOT, FEET_X + foot_x - 4, FEET_Y + foot_y - 7)
        legs.append(leg)
    outline = [(-14 + lean, -31), (13 + lean, -31), (14, -18), (10, -9), (-11, -9), (-14, -18)]
    torso = shaded(blob(SIZE, [_at(x + a, y + b) for a, b in outline], "I"), (3, 3, "H"), (-1, -1, "J"))
    stamp(torso, BELT, FEET_X + x - 10, FEET_Y + y - 15)
    box(torso, FEET_X + x + 1, FEET_Y + y - 22, 9, 6, INK)
    for bar in range(4):
        box(torso, FEET_X + x + 2 + 2 * bar, FEET_Y + y - 21, 1, 4, "P" if fire == "out" else "UY"[(bar + beat) % 2])
    head = compose(*SIZE, (_helmet(fire, beat), FEET_X + x + lean - 11, FEET_Y + y + nod - 46),
                   (WEED, FEET_X + x + lean - 7, FEET_Y + y + nod - 43))
    far = _arm(_at(x + lean + 10, y - 25), _at(x + 15, y - 15), "IHG")
    near = _arm(_at(x + lean - 10, y - 24), _at(*hand), "JIH")
    held = _anchor(_at(*hand), anchor)
    return figure(far, *legs, torso, head, held, near)


def _stunned(beat: int) -> Picture:
    picture = _pose((-15, -8), 172, y=6, lean=3, nod=2 + beat // 2, feet=((9, 0), (-10, 0)), fire="out")
    for turn in (0, 120, 240):
        x, y = towards((0, 0), turn + 30 * beat, 12)
        stamp(picture, *around(star(2, "Y"), FEET_X + 4 + x, FEET_Y - 43 + y / 4))
    return picture


def _slam(beat: int) -> Picture:
    picture = _pose((13, -14), -8, 2, 5 - beat // 2, 4, 1, ((9, 0), (-11, 0)), "hot", beat)
    for degrees in (25, 60, 115) if beat < 2 else ():
        stroke(picture, [towards(_at(35, -2), degrees, reach + 3 * beat) for reach in (6, 9)], "Z", 2 - beat)
        dot(picture, *towards(_at(35, -2), degrees + 15, 11), "U")
    return picture


def clips() -> list[Clip]:
    path = [(5, 0), (2, 0), (-2, 0), (-5, 0), (-2, -3), (3, -3)]
    walk = [_pose((-12 - path[beat][0] // 3, -18 + bob), 192, y=bob, lean=1, beat=beat,
                  feet=((path[(beat + 3) % 6][0] + 5, path[(beat + 3) % 6][1]), (path[beat][0] - 6, path[beat][1])))
            for beat, bob in enumerate((1, 0, -1) * 2)]
    reeling = _pose((-16, -22), 170, x=-2, lean=-2, fire="hot")
    cold = _pose((-15, -8), 172, y=7, lean=4, nod=5, feet=((9, 0), (-10, 0)), fire="out")
    return [
        Clip("idle", [_pose((-13, -17 + bob), 190, y=bob, beat=beat) for beat, bob in enumerate((0, 0, 1, 1))], 200),
        Clip("walk", walk, 120),
        Clip("wind_up", [_pose((-17, -30 - beat), 125, -2, 3, -2, 0, ((8, 0), (-10, 0)), "hot", beat)
                         for beat in range(2)], 70),
        Clip("leap", [_pose((-14, -38), 105 + 5 * beat, 0, -2, 1, 0, ((8, -5), (-9, 0)), "hot", beat)
                      for beat in range(2)], 90),
        Clip("slam", [_slam(beat) for beat in range(3)], 80, once=True),
        Clip("stunned", [_stunned(beat) for beat in range(4)], 110),
        Clip("hurt", [flashed(reeling), reeling], 70),
        Clip("dead", [flashed(reeling), reeling, _pose((-15, -12), 180, y=3, lean=2, fire="hot"), flashed(cold),
                      recolour(cold, "U", "Q")], 140, once=True),
    ]
