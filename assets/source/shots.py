"""Everything that is fired, centred and pointing east.

Only the enemies' shots are red and outlined in ink, so that danger reads at a glance.
"""

from pixels import Picture, compose, grid, inked, recolour
from shapes import around, centred, cog, rimmed
from sheet import Clip

SIZE = 24

PEBBLE = inked(".8W. 8WW8 y88y .yy.", "c")
PELLET = inked(".W. W8y .y.", "d")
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
SPARKS = [inked("..r .rrr rrWrr .rrr ..r"), inked("rr.rr rrWrr .WWW rrWrr rr.rr")]


def _spinning(part: Picture) -> list[Picture]:
    return [centred(part, SIZE).rotate(-90 * turn) for turn in range(4)]


def _flickering(part: Picture, old: str, new: str) -> list[Picture]:
    return [centred(part, SIZE), centred(recolour(part, old, new), SIZE)]


def _trailing(part: Picture, trails: list[Picture], x: float) -> list[Picture]:
    middle = SIZE / 2
    return [compose(SIZE, SIZE, around(trail, x, middle), around(part, middle, middle))
            for trail in trails]


def _cog(beat: int) -> Picture:
    hub = grid(".WW W##W W##W .WW")
    return centred(rimmed(compose(10, 10, (cog(beat, "rrr"), 0, 0), (hub, 3, 3))), SIZE)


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
    ]
