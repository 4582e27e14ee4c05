"""The armadillo's body parts, facing east and without outlines. hero.py poses them."""

from pixels import Picture, grid

SHELL = grid("""
    ....y88yc
    ..cy8yyoc
    .y8cyyodb
    .8yycodcb
    yyyoocbb.
    cccoodcb.
    y8ycccb..
    yyooodb..
    occcddb..
    .yoocbb..
    .oodddb..
    ..ddcc...
""")

BELLY = grid("""
    777777.
    7778887
    7788887
    7788887
    778887.
    .6777..
""")

# All heads share one origin, so the neck stays in place when the aim changes.
HEADS: dict[str, Picture] = {
    "east": grid("""
        .
        8...7
        86..76
        866.76
        .86ooyo
        .788ooyo
        7888#88oo
        7888#888886
        7668888877
        .778877
        ..7777
    """),
    "north_east": grid("""
        .
        ..7
        8.76....66
        8666...o87
        .86ooyo887
        .788#88887
        7888#8887
        788888887
        78668887
        .778877
        ..7777
    """),
    "north": grid("""
        ......66
        ......87
        .....o87
        77..oy887
        .76oy8887
        88.o8#887
        86688#887
        .66888887
        ..786687
        ..778877
        ..7777
    """),
    "south_east": grid("""
        .
        .8...7
        .86..76
        .866.76
        ..86ooyo
        .7888oyo
        788888ooo
        7888#888o
        7668#8888
        .778888888
        ..77777888
        .......7786
        .........6
    """),
    "south": grid("""
        .
        ..8....7
        ..86..76
        ..866.76
        ...86ooyo
        ..7888oyo
        .788888ooo
        .7888888o8
        .78888#888
        ..7668#888
        ...7788887
        .....c7887
        ......c887
        .......c87
        .......c66
    """),
}

BLINKING_HEAD = grid("""
    .
    8...7
    86..76
    866.76
    .86ooyo
    .788ooyo
    7888888oo
    788##888886
    7668888877
    .778877
    ..7777
""")

HURT_HEAD = grid("""
    .
    .
    ...7
    88.76
    866ooyo
    .78#8oyo.6
    7888#88887
    788#888877
    76688bbb
    .7788q67
    ..7777
""")

SCARF = grid("""
    tuuuutt
    .sttts
""")

TAILS: dict[str, Picture] = {
    "down": grid(". ..e e.e .ed"),
    "level": grid(". ede .dd"),
    "up": grid(". e ded .dd"),
}

ARM = grid("688 .66")
NEAR_FOOT = grid("77 77 77 788")
FAR_FOOT = grid("66 66 66 667")
