"""The gate, and the timber that see-saws, swings and bridges are built from."""

from PIL import ImageOps

from pixels import Picture, blank, compose, grid, inked, line, outlined, recolour, stamp, standing
from shapes import around, centred, glint
from sheet import Clip

LINTEL = grid("""
    ################
    #Wmmmk#8y#mmmml#
    #mlllk#yz#llllk#
    #lkkkk#zc#kkkkk#
    ################
""")
JAMB = grid("#m# #l# #l# #l# #k# ### #m# #l# #l#")
BARS = grid("#ml#ml#ml#")
RAIL = grid("############ 8yy8yyy8yyyz zzczzzzczzcc ############")
LOCK = inked("8WW88y 8y##yo 8y##yo 8yy#yo yyy#yo oooodd")
SHACKLE = inked(".Wmm W..l m..l")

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
    #8Wy8e88y8e#
    #deyddceydc#
    .##z####z##.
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
    picture = blank(16, 32)
    for x in (4, 7, 10):
        line(picture, [(x, 0), (x, 30)], "m")
        line(picture, [(x + 1, 0), (x + 1, 29)], "l")
    picture = outlined(picture)
    for y in (7, 24):
        stamp(picture, RAIL, 2, y)
    return picture


def _gate(lift: int) -> Picture:
    """The bars slide up behind the lintel."""
    jambs = [(JAMB, x, y) for x in (0, 13) for y in range(5, 32, 9)]
    return compose(16, 32, (_grille(), 0, -lift), *jambs, (LINTEL, 0, 0))


def _locked(shackle_lift: int = 0, drop: int = 0) -> Picture:
    return compose(16, 32, (_gate(0), 0, 0), (SHACKLE, 5, 11 - shackle_lift + drop),
                   (LOCK, 4, 14 + drop))


def _door() -> list[Clip]:
    sprung = _locked(2)
    stamp(sprung, *around(glint(4), 8.5, 17.5))
    rising = [_gate(lift) for lift in (2, 6, 12, 18, 24, 32)]
    return [Clip("idle", [_locked()]),
            Clip("open", [sprung, _locked(2, 3), _locked(2, 9), *rising], 50, once=True)]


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
