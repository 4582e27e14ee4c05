"""The gate, and the timber that see-saws, swings and bridges are built from."""

from PIL import ImageOps

from moods import IRON
from pixels import Picture, blank, compose, grid, inked, line, outlined, stamp, toned
from shapes import around, centred, glint
from sheet import Clip

GATE_WIDTH, GATE_HEIGHT = 22, 34

LINTEL = inked("""
    ..mWmmmk8Wyzmmmmml
    mWmllllkyyyzmllllmml
    mllllllkzyzcllllklll
    lkkkkkkk#zc#kkkkkkkk
""")
JAMB = inked("Wml mll mlk mll llk kkk")
RAIL = inked("8yy8yyyy8yyz zzczzzzzczcc")
LOCK = inked("8WW88yyy 8yyyyyyo 8yy##yyo 8yy##yyo 8yybbyyo yyyyyyoo .ooooodd")
SHACKLE = inked(".WWmm Wm..ml ml..ml ml..ml")

PLANK_MIDDLE = grid("""
    ################
    8888e88888888e88
    eeeeeeeddeeeeeee
    deddddeeeedddcdd
    cccbccccccccccbc
    ################
""")
PLANK_CAP = grid(".#### #Wmm# #mlk# #mll# #lkk# .####")

LOG = grid("""
    .##########.
    #e88888888e#
    ydeddcdeddcy
    .##########.
""")

STAND = inked("""
    ......ml
    .....mWlk
    .....m#lk
    ....8elkdc
    ....8e..dc
    ...8ed..ddc
    ...8e....dc
    ..8ed....ddc
    ..8m8888eemc
    .8eddddddcddc
    .8e........dc
    8ed........ddc
    mWmmlmmmmlmmll
    llllklllkklkkk
""")
POST = inked("""
    .888e
    8eeeed
    .eddc
    .eddc
    8y8yyz
    yzyzzc
    8y8yyz
    .bccb.y
    .eddc.z
    .edcc.y
    .eddc
    .eddc
    .dddc
    .dcdc
""")
RING = inked(".Wmm Wl.kl m...l mk.lk .llk")


def _grille() -> Picture:
    picture = blank(GATE_WIDTH, GATE_HEIGHT)
    for x in (6, 10, 14):
        line(picture, [(x, 0), (x, 32)], "m")
        line(picture, [(x + 1, 0), (x + 1, 31)], "k")
    picture = outlined(picture)
    for y in (7, 26):
        stamp(picture, RAIL, 4, y)
    return picture


def _gate(lift: int) -> Picture:
    """The bars slide up behind the lintel."""
    bars = _grille().crop((0, lift + 3, GATE_WIDTH, GATE_HEIGHT))
    jambs = [(JAMB, x, y) for x in (0, 17) for y in range(5, GATE_HEIGHT - 1, 7)]
    return toned(compose(GATE_WIDTH, GATE_HEIGHT, (bars, 0, 3), *jambs, (LINTEL, 0, 0)), IRON)


def _locked(shackle_lift: int = 0, drop: int = 0) -> Picture:
    return compose(GATE_WIDTH, GATE_HEIGHT, (_gate(0), 0, 0),
                   (SHACKLE, 7, 11 - shackle_lift + drop), (LOCK, 6, 15 + drop))


def _door() -> list[Clip]:
    sprung = _locked(2)
    stamp(sprung, *around(glint(4), 14.5, 15.5))
    rising = [_gate(lift) for lift in (2, 6, 12, 18, 24, 30)]
    return [Clip("idle", [_locked()]),
            Clip("open", [sprung, _locked(2, 3), _locked(2, 9), *rising], 50, once=True),
            Clip("shut", [_gate(0)]),
            Clip("rise", rising, 25, once=True)]


def _plank() -> list[Clip]:
    left = PLANK_MIDDLE.copy()
    left.paste(PLANK_CAP, (0, 0))
    pieces = {"left": left, "middle": PLANK_MIDDLE, "right": ImageOps.mirror(left)}
    return [Clip(name, [piece]) for name, piece in pieces.items()]


def sheets() -> dict[str, list[Clip]]:
    return {
        "door": _door(),
        "plank": _plank(),
        "bridge": [Clip("idle", [LOG])],
        "pivot": [Clip("stand", [STAND]), Clip("post", [compose(16, 16, (POST, 4, 0))]),
                  Clip("ring", [centred(RING, 16)])],
    }
