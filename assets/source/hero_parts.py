"""The armadillo's heads, ears and gun, facing east and without outlines. hero_rig.py joins them."""

from dataclasses import dataclass

from pixels import Picture, Point, grid


@dataclass(frozen=True)
class Part:
    picture: Picture
    joint: Point  # The pixel by which it is attached.


@dataclass(frozen=True)
class Head(Part):
    """Its joint is the neck."""

    crown: Point  # Where the ears are attached.


def _level_head(face: str) -> Head:
    return Head(grid("..oyyo .7oyy8yo " + face), (3, 7), (2, 0))


HEADS: dict[str, Head] = {
    "east": _level_head("""
        78888ooyo
        7888#888ooo
        7888#888888b
        76688888877
        .7788777
    """),
    "blinking": _level_head("""
        78888ooyo
        78888888ooo
        788##888888b
        76688888877
        .7788777
    """),
    "keen": _level_head("""
        788cc8oyo
        7888#c88ooo
        7888#888888b
        76688888877
        .7788777
    """),
    "startled": _level_head("""
        788WWooyo
        788W#888ooo
        788W#888888b
        76688bbb777
        .7788q6
        ...777
    """),
    "north_east": Head(grid("""
        .........8b
        ........o88
        ..oyyooo887
        .7oyy88887
        7888#88887
        7888#8887
        76688887
        .778877
    """), (3, 8), (1, 2)),
    "north": Head(grid("""
        .....8b
        ....o88
        ....o87
        ..oy887
        .oyy8887
        .oy8#887
        .788#887
        .7888887
        ..76687
        ..7777
    """), (3, 10), (1, 5)),
    "south_east": Head(grid("""
        ..oyyo
        .7oyy8o
        78888oyo
        7888#8oyo
        7888#88oo
        766888888o
        .77888888o
        ...7777888
        .......778b
    """), (3, 7), (2, 0)),
    "south": Head(grid("""
        ...oyyo
        ..7oyy8o
        .78888oyo
        .78888#yo
        .78888#8o
        ..7668888
        ...778888
        .....7888
        ......788
        ......788
        .......b
    """), (3, 7), (3, 0)),
    "straining": Head(grid("""
        .......8b
        ......o88
        ..oyyo887
        .7oyy8887
        78#88887
        788##887
        78#8WW7
        .76687
    """), (3, 8), (1, 2)),
    "cheering": Head(grid("""
        ..........8b
        ..oyyo..oo88
        .7oyy8oo8887
        7888#888887
        788#8#88bb
        7888888bq
        766888bq6
        .77888777
        ..7777
    """), (3, 9), (2, 1)),
    "hurt": Head(grid("""
        ..oyyo
        .7oyy8yo..8b
        788#88ooo888
        7888#888887
        788#88887
        76688bbb
        .7788q67
        ...777
    """), (3, 7), (2, 0)),
}

EARS: dict[str, Part] = {
    "up": Part(grid("8...7 88..77 86..76 866.76 .86.76 .87"), (2, 5)),
    "twitch": Part(grid("....7 ....77 88..76 866.76 .86.76 .87"), (2, 5)),
    "back": Part(grid("....7 8...77 868..76 .868.766 ..866.76 ...87"), (5, 5)),
    "flat": Part(grid("....7 .....77 88....76 .8688..76 ..86668 ....887"), (6, 5)),
    "down": Part(grid("...77 ....776 88...76 .8888 ..86668 ....88"), (6, 4)),
    "wide": Part(grid("8......7 88....77 868..767 .866.76 .866.76 ..87"), (3, 5)),
}

# A brass pop gun with a wooden stock, by the way that it points. Its joint is the grip.
_LEVEL_GUN = grid("......m cdzyyzW cczzzzm .c....l")
_SLANTED_GUN = grid("...mW ....ym ...yzl ..yz .dz cc c")
GUNS: dict[str, Part] = {
    "east": Part(_LEVEL_GUN, (1, 2)),
    "north_east": Part(_SLANTED_GUN, (1, 5)),
    "north": Part(grid("mWml .yz .yz .yz .yz .dc .cc"), (1, 6)),
    "south_east": Part(grid("c cd .zy ..zy ...zym ....zW ...lm"), (1, 1)),
    "south": Part(grid(".dc .dc .yz .yz .yz .yz mWml"), (1, 0)),
}

# The scarf's colours are used nowhere else on the hero, since the game dyes them for each player.
SCARF_COLOURS = "ut"
COLLAR = Part(grid("uuuuuuu tuuuttt .ttt"), (3, 0))
