"""What makes each armoured boss another bird: its brows, beak, crest, quills and colours.

owl_armour.py poses them all alike. None is red or has a pale blue chest, since those colours warn and invite.
"""

import math
from dataclasses import dataclass, field

from PIL import ImageOps

import owl_parts
from moods import tones
from pixels import Picture, Point, blank, compose, grid, inked, line, outlined, oval, polygon, recolour, stamp
from shapes import around

FACE_SIZE = 44, 34
CREST_SIZE = 64, 56  # Its middle is at the top of the skull.


@dataclass(frozen=True)
class Bird:
    brows: Picture  # Laid over the head, which is FACE_SIZE.
    beak: Picture
    open_beak: Picture
    crests: list[Picture]  # The frames of what is behind the head.
    beak_x: int = 19
    quill_radius: float = 3.8
    bluntness: float = 0.38  # How fast a quill widens from its tip.
    tones: dict[str, str] = field(default_factory=dict)  # In place of the steel, "Wmlk2", and the brass, "8yzdc".


def _brows(*shapes: tuple[str, list[Point]]) -> Picture:
    """Mirror the west half's polygons, or lines where they are "8". The east half is in shade."""
    half = blank(*FACE_SIZE)
    for colour, points in shapes:
        if colour == "8":
            line(half, points, colour)
        else:
            polygon(half, points, colour)
    return outlined(compose(*FACE_SIZE, (half, 0, 0), (recolour(ImageOps.mirror(half), "8yz", "yzd"), 0, 0)))


def _shards(ramp: str, *shards: tuple[float, float, float]) -> Picture:
    """A fan of crystals from within the skull. Each has its degrees from upright, its length and half its width."""
    picture = blank(*CREST_SIZE)
    for degrees, length, half in shards:
        sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
        shard = blank(*CREST_SIZE)
        for colour, left, right in ((ramp[2], 0, half), (ramp[1], -half, 0), (ramp[0], -1, 0)):
            corners = (0, 0), (length * 0.72, left), (length, 0), (length * 0.72, right)
            polygon(shard, [(round(31.5 + along * sine + across * cosine), round(38 - along * cosine + across * sine))
                            for along, across in corners], colour)
        stamp(picture, outlined(shard), 0, 0)
    return picture


def _chimneys(beat: int) -> Picture:
    stack = inked("8yyyyzzd zzzzzddc" + " .mllkk2" * 3 + " .yyzzdc" + " .mllkk2" * 10)
    flame = grid("...o ...oo ..ooo..o ..oyoo.o .ooyyooo .oyy8yoo ooy88yyo oy8888yo .y8888y .oy88yo")
    picture = blank(*CREST_SIZE)
    for index, (x, top) in enumerate(((20, 21), (44, 21), (32, 14))):
        is_low = (beat + index) % 2
        stamp(picture, *around(ImageOps.mirror(flame) if is_low else flame, x, top - 4 + is_low))
        stamp(picture, stack, x - 5, top)
    return picture


def _dial(beat: int) -> Picture:
    """A clock face in a toothed rim, worn like a halo."""
    picture = blank(*CREST_SIZE)
    for tooth in range(12):
        angle = (tooth + beat / 2) * math.tau / 12
        oval(picture, 32 + 19 * math.cos(angle), 27 + 19 * math.sin(angle), 2.6, 2.6, "z")
    for radius, colour in ((18, "y"), (15.5, "c"), (14.5, "8")):
        oval(picture, 32, 27, radius, radius, colour)
    for hour in range(12):
        oval(picture, 32 + 12 * math.cos(hour * math.tau / 12), 27 + 12 * math.sin(hour * math.tau / 12), 1, 1, "c")
    line(picture, [(25, 21), (32, 27), (38, 18)], "#", 2)
    return outlined(picture)


def _antlers() -> Picture:
    """They branch as frost does on a window."""
    half = blank(*CREST_SIZE)
    for colour, drop in (("l", 1), ("W", 0)):
        for width, points in ((3, [(25, 33), (19, 24), (11, 19)]), (2, [(11, 19), (6, 12), (5, 4)]),
                              (2, [(20, 25), (23, 17), (22, 11)]), (2, [(14, 20), (15, 12), (13, 6)]),
                              (2, [(11, 20), (3, 21)])):
            line(half, [(x, y + drop) for x, y in points], colour, width)
    return outlined(compose(*CREST_SIZE, (half, 0, 0), (recolour(ImageOps.mirror(half), "W", "m"), 0, 0)))


OWL = Bird(
    _brows(("z", [(1, 1), (8, 8), (21, 14), (21, 18), (7, 12), (3, 8)]),
           ("y", [(1, 1), (8, 8), (21, 14), (21, 16), (7, 10)]), ("8", [(1, 1), (8, 8), (20, 14)])),
    inked("8yyo 8yyo 8yod yyod .yo .od"), inked("8yyo 8yod .yo #..# q##q qrrq yrrd .od"), owl_parts.KEYS)

PEACOCK = Bird(
    _brows(("z", [(2, 13), (13, 12), (21, 17), (21, 20), (13, 15)]), ("y", [(21, 7), (17, 12), (21, 19)]),
           ("8", [(2, 13), (13, 12), (17, 14)])),
    inked("8yyz 8yzd .yz .yd"), inked("8yyz .yz q##q qrrq .zd"),
    [_shards("8yz", (-72, 28, 4), (72, 28, 4), (-48, 31, 4), (48, 31, 4), (-24, 33, 4), (24, 33, 4), (0, 35, 5))],
    quill_radius=4.6, bluntness=0.5,
    tones=tones("mlk2", "c8a0f4 9060d4 5c3aa0 38246c") | tones("8yzdc", "ffe4f4 ff9cd8 c858b0 98408c 60286c"))

CHIMNEY_SWIFT = Bird(
    _brows(("k", [(4, 11), (21, 11), (21, 20), (4, 17)]), ("y", [(3, 16), (21, 19), (21, 20), (3, 17)]),
           ("l", [(4, 10), (21, 10), (21, 12), (4, 12)])),
    inked("....8yyz ..8yyyyzzd 8yyyyyyzzddc y#y#y#z#z#dc y#y#y#z#z#dc y#y#y#z#z#dc .yyyyzzzddc"),
    inked("....8yyz ..8yyyyzzd 8yyyyyyzzddc y#q#q##q#q#c y#rrr77rrr#c y#r7WWWW7r#c y#r#r##r#r#c .yyyyzzzddc"),
    [_chimneys(beat) for beat in range(2)], beak_x=15, quill_radius=4.2, bluntness=2,
    tones=tones("mlk2", "8c8488 5c545c 3c343c 241c24") | tones("8yzdc", "ffd890 f89838 c06028 904420 582818"))

CUCKOO = Bird(
    _brows(("z", [(5, 13), (9, 6), (21, 4), (21, 13)]), ("y", [(1, 12), (21, 12), (21, 14), (1, 14)]),
           ("8", [(1, 12), (21, 12)])),
    inked("..8888 .8yyyy888888 8yyyyyyyyyyy888888 yyyyyyyyyyyyyyyyyyy888 c#################zzd .zzzzzzzzzzzdddd "
          "..ddddddd"),
    inked("..8888888888888888 .8yyyyyyyyyyyyyyyyy888 8yyyyyyyyyyzzzzz yq####### yqrrr7 .zqrrrzzz ..zzzzzzzzzzz "
          "....ddddzzzzzzzz .........dddddddd"),
    [_dial(beat) for beat in range(2)], quill_radius=2.6, bluntness=0.9,
    tones=tones("mlk2", "8ce0b0 48a488 2c6c64 1c4044"))

SNOW_EAGLE = Bird(
    _brows(("y", [(1, 31), (4, 21), (9, 27), (13, 28), (10, 32), (7, 28)]),
           ("m", [(1, 8), (10, 11), (21, 16), (21, 21), (10, 16), (3, 13)]),
           ("W", [(1, 8), (10, 10), (21, 15), (21, 18), (10, 14)])),
    inked("..eeeo .eeeeooo ee#ee#ooo eeeeeoooo eeeeooooo .eeeoooo ..eeooo ...eoo ...eo ....o"),
    inked("..eeeo .eeeeooo ee#ee#ooo eeeeeoooo .q#eoo#q .q##o##q .qrrrrrq .eqrrrqo ..eeooo"),
    [_antlers()],
    beak_x=17, quill_radius=3.2, bluntness=0.16,
    tones=tones("Wmlk2", "ffffff dcecf8 a4c0e0 6c88b8 48588c") | tones("8yzdc", "98b0f0 5868c0 384090 2c3070 202050")
    | tones("e", "ffd860"))

WING_BOSSES = {"boss_crystal": PEACOCK, "boss_furnace": CHIMNEY_SWIFT, "boss_brass": CUCKOO, "boss_frost": SNOW_EAGLE}
