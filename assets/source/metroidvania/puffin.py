"""The hero: a puffin in oilskins, with a cutlass and an umbrella.

Poses are measured from the feet, with y negative upwards.
"""

from PIL import ImageOps

from cel import Spot
from pixels import Picture, Point, blank, compose, grid, outlined, recolour, stamp
from sheet import Clip

from .brush import INK, box, figure, flashed, stroke, towards

SIZE = 48
FEET_X, FEET_Y = SIZE // 2, SIZE - 1

HEAD = grid("""
    ....YZZY
    ...YZYYYY
    ..TYYYYYYT
    .YZZYYYYYYZY
    YYTHHKKKKKJ
    TTHHXXX@XXYUU
    T.HKXXX@XXYUUV
    ..HKXXXXXXYUUVV
    ..HHKXXXXKTRR%
    ...HHKKKH..UV
""")
EYES = {"open": grid("."), "shut": grid("XXX @@@"), "stern": grid("@@X X@X"), "hurt": grid("@X@ X@X @X@")}
COAT = grid("""
    ...LMMMML
    ..TYLLLLX
    .TYZYYYTXX
    .TYYYYYTXX
    .TYYYYYTXX
    .TYYYYYTXK
    TYYYYYYTKK
    TYYYYYYYT
    TTTTTTTTT
""")
FLARED_COAT = grid("""
    .....LMMMML
    ....TYLLLLX
    ...TYZYYYTXX
    ..TYYYYYYTXX
    YYYYYYYYYTXX
    TYYYYYYYYTXK
    .TTYYYYYYTKK
    ...TTTTYYT
    .......TT
""")
FLAT_COAT = grid("""
    ...YYZZYYYL
    YYYYYYYYYYLM
    TYYYYYYYYYLM
    TTYYYYYYYYLM
    .TTTTTTTTTLL
    ...KKXXXXXX
""")
BACK = grid("""
    ....YZZY
    ...YZYYYY
    ..YYYYYYYT
    .TTTTTTTTTT
    YZZYYYYYYYYT
    YYYYYYYYYYTT
    .TYYYYYYYTT
    ..HTTTTTTH
    ..LMMMMMLL
    ..YYLMYYYT
    .YZYLMYYYYT
    .YYYLLYYYYT
    .YYYYYYYYYT
    .YYYYYYYYYT
    .YYYYYTYYYT
    YYYYYYTYYYTT
    TTTTTHHTTTTT
    .....HH
""")
SCARVES = [grid("...LM ..LM .LM .L"), grid("...LM .LMM LL"), grid("MM.MM .LLLL"), grid(".MM.M LL.LL"),
           grid("M LM .LMM ...LM")]
UMBRELLA = grid("""
    ............S
    ........XXLLXXLLK
    .....XXXXLLXXXXLLKKK
    ...XXXXXLMLXXXXLLLKKKK
    ..XXXXXLMLLXXXXXLLLKKKK
    .XXXXXLMLLXXXXXXLLLLKKKK
    XXXXXXLLLLXXXXXXLLLLKKKKK
    KK..KKI..IKK..KKI..IJJ..J
""")
FOOT = grid("UU UUUU")
Feet = tuple[Point, Point]
STANDING: Feet = ((1, 0), (-4, 0))
BRACED: Feet = ((4, 0), (-6, 0))
TUCKED: Feet = ((2, -3), (-4, -1))


def _at(x: float, y: float) -> Spot:
    return FEET_X + x, FEET_Y + y


def _layer(*parts: tuple[Picture, int, int]) -> Picture:
    return compose(SIZE, SIZE, *((part, FEET_X + x, FEET_Y + y) for part, x, y in parts))


def _head(eyes: str) -> Picture:
    return compose(*HEAD.size, (HEAD, 0, 0), (EYES[eyes], 6, 5))


def _legs(hip: Point, feet: Feet) -> Picture:
    picture = blank(SIZE, SIZE)
    for (x, y), side, colour in zip(feet, (1, -3), "RU"):
        leg = _layer((FOOT, x, y - 2))
        for across in (0, 1):
            stroke(leg, [_at(hip[0] + side + across, hip[1]), _at(x + across, y - 2)], "U")
        stamp(picture, recolour(leg, "U", colour if y < 0 else "U"), 0, 0)
    return picture


def _arm(shoulder: Point, hand: Point) -> Picture:
    picture = blank(SIZE, SIZE)
    for drop, colour in ((0, "Y"), (-1, "Z")):
        stroke(picture, [_at(shoulder[0], shoulder[1] + drop), _at(hand[0], hand[1] + drop)], colour)
        stroke(picture, [_at(shoulder[0] - 1, shoulder[1] + drop), _at(hand[0] - 1, hand[1] + drop)], "Y")
    box(picture, FEET_X + hand[0] - 1, FEET_Y + hand[1] - 1, 2, 2, "I")
    return picture


def _cutlass(hand: Point, degrees: float) -> Picture:
    picture = blank(SIZE, SIZE)
    grip = _at(hand[0] - 0.4, hand[1] - 0.4)
    stroke(picture, [towards(grip, degrees, 2), towards(grip, degrees, 10)], "K", 2)
    stroke(picture, [towards(grip, degrees, along, across) for along, across in ((2, 0), (9, 0), (13, -1))], "X")
    stroke(picture, [towards(grip, degrees, 2, -2), towards(grip, degrees, 2, 2)], "S")
    return outlined(picture, INK)


def _armed(body: Picture, shoulder: Point, hand: Point, blade: float | None, is_behind: bool = False) -> Picture:
    # An arm that is raised passes behind the head, so that it never hides the face.
    arm = _arm(shoulder, hand)
    armed = figure(arm, body) if hand[1] < shoulder[1] - 5 else figure(body, arm, seam="R")
    if blade is None:
        return armed
    layers = [(armed, 0, 0), (_cutlass(hand, blade), 0, 0)]
    return compose(SIZE, SIZE, *(layers[::-1] if is_behind else layers))


def pose(hand: Point = (-3, -7), blade: float | None = 195, feet: Feet = STANDING, x: int = 0, y: int = 0,
         lean: int = 0, nod: int = 0, scarf: int = 0, is_flared: bool = False, eyes: str = "open",
         is_behind: bool = False) -> Picture:
    """An upright pose. `x` and `y` move the body, and `lean` and `nod` the head on it."""
    coat = (FLARED_COAT, x - 7, y - 12) if is_flared else (COAT, x - 5, y - 12)
    body = _layer((SCARVES[scarf], x - 8, y - (15 if scarf == 4 else 12)), coat,
                  (_head(eyes), x - 7 + lean, y - 22 + nod))
    body = compose(SIZE, SIZE, (_legs((x, y - 4), feet), 0, 0), (body, 0, 0))
    return _armed(body, (x - 1, y - 9), hand, blade, is_behind)


def _prone(y: int, head: Point, feet: Feet, hand: Point, eyes: str = "open", blade: float | None = None) -> Picture:
    body = _layer((FLAT_COAT, -9, y - 6), (_head(eyes), *head))
    body = compose(SIZE, SIZE, (_legs((-6, y - 3), feet), 0, 0), (body, 0, 0))
    return _armed(body, (-1, y - 3), hand, blade)


def _climbing(reach: int) -> Picture:
    hands = _layer(*((grid("II II YY YY YY YT YT"), x, y) for x, y in ((-8, -18 - reach), (6, -18 + reach))))
    feet = _layer(*((grid(".UU .UU .UU UUUU"), x, y) for x, y in ((-5, -5 + reach // 2), (1, -5 - reach // 2))))
    return outlined(compose(SIZE, SIZE, (feet, 0, 0), (hands, 0, 0), (_layer((BACK, -6, -22)), 0, 0)), INK)


def gliding(beat: int) -> Picture:
    sway = (0, 1, 1, 0)[beat]
    canopy = _layer((UMBRELLA, -11, -35 + sway))
    stroke(canopy, [_at(1, -28 + sway), _at(1, -12)], "S")
    body = pose((3, -11), None, ((-1 - sway, -1), (-6, -sway)), scarf=2 + beat % 2, is_flared=True)
    return compose(SIZE, SIZE, (outlined(canopy, INK), 0, 0), (body, 0, 0))


def _walk() -> list[Picture]:
    path = [(4, 0), (1, 0), (-2, 0), (-5, 0), (-7, -2), (-4, -3), (0, -2), (4, -2)]
    return [pose((-4 - (0, 0, 1, 1, 1, 1, 0, 0)[beat], -8 + bob), 185, (path[(beat + 4) % 8], path[beat]), y=bob,
                 lean=1, scarf=2 + beat // 2 % 2, is_flared=beat % 4 > 1)
            for beat, bob in enumerate((0, 1, 0, -1) * 2)]


def _dead() -> list[Picture]:
    reeling = pose((-6, -14), None, TUCKED, x=-1, lean=-1, eyes="hurt", scarf=4)
    sinking = [pose((-2, -6 + y), None, BRACED, y=y, lean=y // 2, nod=y // 2, eyes="shut") for y in (1, 3)]
    fallen = [_prone(0, (-2, y), ((-13, lift), (-12, 0)), (1, -1), "shut") for y, lift in ((-12, -5), (-10, -2))]
    return [flashed(reeling), reeling, *sinking, *fallen]


def _swings() -> dict[str, tuple[list[Picture], list[Picture], list[Picture]]]:
    """Each swing's wind-up, strike and recovery."""
    def back(hand: Point, blade: float, y: int = 0, feet: Feet = BRACED) -> Picture:
        return pose(hand, blade, feet, x=-1, y=y, lean=-1, eyes="stern", is_behind=True)

    def lunge(hand: Point, blade: float, x: int = 2, y: int = 1) -> Picture:
        return pose(hand, blade, BRACED, x=x, y=y, lean=1, scarf=2, is_flared=True, eyes="stern")

    def aloft(hand: Point, blade: float, y: int) -> Picture:
        return pose(hand, blade, ((-3, y - 1), (-8, y - 2)), y=y, lean=1, nod=1, scarf=4, is_flared=True, eyes="stern")

    def upward(hand: Point, blade: float) -> Picture:
        return pose(hand, blade, y=-1, lean=-2, scarf=1, eyes="stern", is_behind=True)

    rest = pose((3, -6), -15, BRACED, x=1, scarf=1)
    return {
        "slash": ([back((-6, -13), 135), back((-7, -14), 115)], [lunge((9, -10), 20), lunge((8, -7), -15)],
                  [lunge((6, -6), -25), rest]),
        "slash_2": ([pose((0, -5), 200, BRACED, y=1, eyes="stern")], [lunge((9, -8), -5), lunge((10, -11), 40, y=0)],
                    [lunge((9, -12), 65, 1, 0), pose((6, -9), 35, BRACED, scarf=1)]),
        "slash_3": ([back((-7, -12), 150, 1), back((-7, -17), 110, -1)],
                    [lunge((11, -14), 50, 3, 0), lunge((11, -7), 0, 4, 2), lunge((10, -5), -15, 4, 2)],
                    [lunge((9, -4), -12, 3, 2), rest]),
        "slash_up": ([pose((4, -5), -10, BRACED, y=2, eyes="stern")], [upward((7, -17), 65), upward((3, -23), 95)],
                     [upward((-7, -17), 120), pose((-6, -11), 150)]),
        "slash_down": ([aloft((7, -14), 40, -3)], [aloft((5, -12), -60, -5), aloft((1, -13), -90, -6)],
                       [aloft((-2, -10), -135, -3)]),
    }


def clips() -> list[Clip]:
    kicks: list[Feet] = [((-13, -11), (-12, -6)), ((-14, -9), (-14, -8)), ((-12, -6), (-13, -11)),
                         ((-14, -8), (-14, -9))]
    hurt = pose((-6, -13), 140, TUCKED, x=-1, lean=-1, eyes="hurt", scarf=4, is_behind=True)
    # The wall is in front, so the face turns away from it.
    sliding = [ImageOps.mirror(pose((-5, -13), None, ((-3, 0), (-6, -3)), lean=1, scarf=scarf))
               for scarf in (0, 1)]
    crouched = [outlined(_layer((FOOT, 2, -2), (FOOT, -4, -2), (FLAT_COAT, -8, -7), (_head(eyes), -6, -12)), INK)
                for eyes in ("open", "shut")]
    return [
        Clip("idle", [pose(), pose(scarf=1), pose((-3, -6), y=1, scarf=1), pose((-3, -6), y=1), pose(),
                      pose(eyes="shut")], 170, hold_ms=200),
        Clip("walk", _walk(), 65),
        Clip("jump", [pose((-5, -8), 215, ((2, -3), (-4, 0)), y=-1, scarf=scarf) for scarf in (0, 1)], 90),
        Clip("fall", [pose((-6, -11), 165, ((3, -1 + beat), (-4, -2)), scarf=4 - beat, is_flared=True)
                      for beat in (0, 1)], 90),
        Clip("hurt", [flashed(hurt), hurt], 70),
        Clip("dead", _dead(), 90, once=True),
        Clip("dodge", [_prone(-5, (-2, -18), feet, (-6, -9), "stern") for feet in kicks[1::2]], 50),
        Clip("wall", sliding, 90),
        Clip("climb", [_climbing(reach) for reach in (3, 0, -3, 0)], 110),
        Clip("swim", [_prone(-6, (-3, -20 + beat // 2), feet, hand) for beat, (feet, hand)
                      in enumerate(zip(kicks, ((4, -6), (0, -4), (-5, -6), (-1, -8))))], 130),
        Clip("crouch", crouched, 140, hold_ms=1600),
        Clip("crawl", [_prone(0, (-4, -12 + beat % 2), ((-11 + step, 0), (-10 - step, -(beat % 2))), (1 + step, -1))
                       for beat, step in enumerate((2, 0, -2, 0))], 110),
        Clip("hang", [pose((6, -21), None, ((1, lift), (-4, 0)), x=1, lean=-4, nod=2, scarf=scarf)
                      for lift, scarf in ((-2, 0), (-1, 1))], 320),
        Clip("glide", [gliding(beat) for beat in range(4)], 110),
        Clip("pound", [pose((1, -13), -90, ((4, -7), (-7, -7)), y=-5, nod=2, scarf=4 - beat, is_flared=True,
                            eyes="stern") for beat in (0, 1)], 60),
        *(Clip(f"{name}_{part}", frames, 60, once=True) for name, parts in _swings().items()
          for part, frames in zip(("wind_up", "strike", "recover"), parts)),
    ]
