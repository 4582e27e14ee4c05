"""Everything that is fired, centred and pointing east.

Only the enemies' shots are red, with a white core and an outline of ink, so that danger reads at a glance.
The hero's smallest are outlined in ink too, or they would be lost on the meadow's yellow sky.
"""

from pixels import Picture, blank, compose, grid, inked, oval, recolour
from shapes import around, centred, cog, rimmed
from sheet import Clip

SIZE = 24

PEBBLE = inked(".8Wy. 8WW8y y88yo yyyoo .ooo.")
PELLET = inked(".Wy. W8yo yyoo .oo.")
WAVE = inked("""
    uW
    .tuW
    ..tuW
    ...tuW
    ...tuWW
    ....tuW
    ....tuWW
    ....tuWW
    ....tuWW
    ....tuWW
    ....tuW
    ...tuWW
    ...tuW
    ..tuW
    .tuW
    uW
""", "s")
ROCKET = inked("uut .uWWWWWyy ..W8tW8yyo .tmmmmmoo tts", "2")
FLAMES = [grid("...oy oyyWW ...oy"), grid("..o.y .oy8W ....y"), grid("....o ..oyW ..o.y")]
ACORN = inked("..ed eec8y edcW8y ddc8yo ddcyo ..cc", "b")
SEEKER = inked("..jj .jWWj jWWWWj jWWWji .jjji ..ii", "g")
TRAILS = [grid("i..j ..j. .i.j"), grid(".i.j j... ..ij")]

SPIT = inked(".rrr. r7WWr rrWWr qrrrr .qqr.")
SPARKS = [inked("..rrr .r7W7r r7WWW7r rWWWWWr r7WWW7r .r7W7r ..rrr"),
          inked("..rrr .rr7rr rr7W7rr r7WWW7r rr7W7rr .rr7rr ..rrr")]
FEATHER = inked("""
    rr
    .rrr.rrrrrr
    ..rrr77WWW7rr
    ...r7WWWWWWWWrr
    ..rrr77WWW7rr
    .rrr.rrrrrr
    rr
""")
# It is turned the way that it flies, so it is the same above as below.
SHOCK = inked("""
    ..rr
    ....rrr
    .r...r7r
    ...rrr7Wr
    .....r7WWr
    r.rrr7WWWr
    r.rrr7WWWr
    .....r7WWr
    ...rrr7Wr
    .r...r7r
    ....rrr
    ..rr
""")


def _spinning(part: Picture) -> list[Picture]:
    return [centred(part, SIZE).rotate(-90 * turn) for turn in range(4)]


def _flickering(part: Picture, old: str, new: str) -> list[Picture]:
    return [centred(part, SIZE), centred(recolour(part, old, new), SIZE)]


def _trailing(part: Picture, trails: list[Picture], x: float) -> list[Picture]:
    middle = SIZE / 2
    return [compose(SIZE, SIZE, around(trail, x, middle), around(part, middle, middle))
            for trail in trails]


def _cog(beat: int) -> Picture:
    hub = grid(".7WW7 7WWWW7 WW##WW WW##WW 7WWWW7 .7WW7")
    return centred(rimmed(compose(10, 10, (cog(beat, "rrr"), 0, 0), (hub, 2, 2))), SIZE)


def _orb(core: float) -> Picture:
    picture = blank(10, 10)
    for radius, colour in ((5, "r"), (core + 0.6, "7"), (core - 0.4, "W")):
        oval(picture, 5, 5, radius, radius, colour)
    return picture


def clips() -> list[Clip]:
    return [
        Clip("pebble", _spinning(PEBBLE), 50),
        Clip("scatter", _flickering(PELLET, "8y", "W8"), 50),
        Clip("wave", _flickering(WAVE, "tu", "uW"), 60),
        Clip("rocket", _trailing(ROCKET, FLAMES, 5), 45),
        Clip("grenade", _spinning(ACORN), 80),
        Clip("seeker", _trailing(SEEKER, TRAILS, 6), 60),
        Clip("spit", _flickering(SPIT, "7", "W"), 80),
        Clip("spark", [centred(spark, SIZE) for spark in SPARKS], 60),
        Clip("cog", [_cog(beat) for beat in range(2)], 70),
        Clip("feather", _flickering(FEATHER, "7", "W"), 60),
        Clip("orb", [centred(rimmed(_orb(core)), SIZE) for core in (3.3, 2.5)], 70),
        Clip("shock", _flickering(SHOCK, "7", "W"), 60),
    ]
