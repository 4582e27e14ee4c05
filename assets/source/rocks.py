"""The rolling rock, the bridge that it brings down, and the wall that only a heavy body breaks.

The rock and the wall have the same amber seams, which tells a player that one is for the other.
"""

import math
from random import Random

from PIL import ImageOps

from pixels import Picture, grid, paint
from sheet import Clip

WALL = grid("""
    #mmmml#o#mmmmml#
    mllllk#y#mllllk#
    mlllkk#o#lllllk2
    lllkk2oy2#llkkk2
    lkk22#y8o##kkk22
    #22#oyo#2yo#22##
    oo#yo#mml#oyo#oo
    #yo##mlllml##oy#
    m##mmllllllmm##m
    l#mllllllklllk#l
    k#lllkllllllkk#k
    2#llllllllkkk2#2
    #o#kllkkkkkk2#o#
    oyo#2kkkk222#oyo
    #2oy##2222#oy2##
    ####oy#####yo###
""")
SLAB_MIDDLE = grid("""
    ################
    WmWWmmm#WWmmWmmm
    mmmlmml#mmmmlmml
    lllllkk#mlllllkk
    ################
    ml#mmlmlllk#mmll
    lk#mllllllk#mlll
    lk#llllklkk#llkl
    kk#lllllkk2#llll
    k2#lkkkkk22#lkkk
    ################
    #lk#.#2222#.#lk#
    #k2#..####..#k2#
    .##..........##.
    ................
    ................
""")
SLAB_END = grid("""
    .###############
    #WWWmmWmmm#WWmmm
    #Wmmmlmmll#mmmml
    #mllllllkk#mlllk
    .###############
    #mmmllk#mmlmllll
    #mllllk#mlllllll
    #mlkllk#lllkllkk
    #llllk2#lllllkkk
    #llkkk2#lkkkkk22
    #lkkk22#########
    .#######k2#.#22#
    .#llkk2#2#...##.
    .#lkk22##.......
    ..#k22#.........
    ...###..........
""")


def _rock(size: int, plates: int) -> Picture:
    """Plates of stone with seams between. It is lit from the front, since it turns."""
    random, radius = Random(size), size / 2
    # The plates' middles lie on a sunflower's spiral, which spreads them evenly.
    middles = [(math.cos(nth * 2.4) * reach + random.uniform(-0.1, 0.1), math.sin(nth * 2.4) * reach)
               for nth in range(plates) for reach in [1.15 * math.sqrt((nth + 0.4) / plates)]]

    def colour_at(x: int, y: int) -> str:
        dx, dy = (x + 0.5) / radius - 1, (y + 0.5) / radius - 1
        out = math.hypot(dx, dy)
        if out > 1 - 1 / radius:
            return "." if out > 1 else "#"
        bulge = 0.8 + 0.45 * out ** 3  # Plates are foreshortened towards the rim.
        (near, plate), (next_near, other) = sorted(
            (math.dist((dx * bulge, dy * bulge), middle), nth) for nth, middle in enumerate(middles))[:2]
        seam = (next_near - near) * radius / bulge
        glows = (plate + other) % 3 != 0 and out < 0.88
        if seam < 1.1:
            return ("y" if out < 0.5 else "o") if glows else "#"
        if seam < 2.2 and size > 32:
            return "c" if glows else "2"
        light = 3.3 - 2.5 * out ** 3 - 0.45 * (plate % 3) - (0.7 if seam < size / 14 else 0)
        return "2klm"[max(0, min(3, int(light + 0.25 * ((x + y) % 2))))]

    return paint(size, size, colour_at)


def sheets() -> dict[str, list[Clip]]:
    slab = {"left": SLAB_END, "middle": SLAB_MIDDLE, "right": ImageOps.mirror(SLAB_END)}
    return {
        "rolling_rock": [Clip("idle", [_rock(64, 13)])],
        "rolling_rock_small": [Clip("idle", [_rock(24, 5)])],
        "slab": [Clip(name, [piece]) for name, piece in slab.items()],
        "breakable_heavy": [Clip("idle", [WALL])],
    }
