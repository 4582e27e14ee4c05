"""The things the hero collects."""

import math

from PIL import Image, ImageOps

from pixels import Picture, blank, compose, dot, grid, inked, paint, recolour, stamp, standing
from shapes import around, ball, glint, rimmed
from sheet import Clip

COIN_FACE = inked("""
    ..8WW8
    .Wyyyyy
    8yy8oyyo
    Wyy8oyyo
    8yy8oyyo
    8yy8oyyd
    .yyyyyd
    ..oodd
""")
COIN_TURNED = inked(".8W8 8yyyo Wy8yod Wy8yod 8y8yod 8y8yod yyyod .odd")
COIN_NARROW = inked(".W8 8Wyo 8yod 8yod 8yod 8yod yyod .od")
COIN_EDGE = inked("W8 Wy Wy 8y 8y yo yo od")

HEART = inked("""
    .77r..rrr
    7WW7rrrrrq
    7W7rrrrrrq
    r7rrrrrrrq
    .rrrrrrrq
    ..rrrrrq
    ...rrqq
    ....qq
""")
SMALL_HEART = inked(".77..rr 7WWrrrrq 7Wrrrrrq rrrrrrrq .rrrrrq ..rrqq ...qq")

KEY = inked("""
    .8WW8y
    8yy.yyo
    Wy...yo
    8yy.yyo
    .yyyyo
    ..8yo
    ..8o
    ..8yyyo
    ..8o
    ..yyyod
""")

# Green, because gold is for coins, cyan for orbs and violet for the cave's own crystals.
GEM = inked("""
    ..WWWjjjji
    .WjjWjjjiih
    WjjWjjjjjihh
    WWWWWWWjjjji
    jiiijjjihggh
    .jiijjjihgh
    ..jiijihgh
    ...jijigh
    ....jiih
    .....ih
""")

# Each weapon's emblem, and the light, middle and dark colours of the ring round it.
BADGES: dict[str, tuple[str, str]] = {
    "idle": ("...WW ...W8 .WWW88yy WWW888yy ..W88y .W8yyyy .8y..yo", "Wml"),
    "scatter": ("..WW8 ..W8y ..8yo .....WW8 .....W8y .WW8.8yo .W8y .8yo", "8yo"),
    "wave": ("...uW t...uW .t..tuW .u..tuW .u..tuW .t..tuW t...uW ...uW", "uts"),
    "rocket": (".....tuu ....WWtu ...WWWmt .ttWWml ..tWml ..ymt .yWyt oyo", "7od"),
    "grenade": ("....e ..eeed .eededd eddddccc .8yyyo .8yyyo ..yyod ...od", "edc"),
    "seeker": (".....W ....WWW ...WWWWW .....j .....j ....ji iijji", "jih"),
    "beam": ("....WWWv ...WWWv ..WWWv .WWWWWWv ...vWWv ...WWv ..WWv ..Wv", "Wv4"),
}


def _coin() -> list[Clip]:
    back = [recolour(ImageOps.mirror(side), "d", "o") for side in (COIN_NARROW, COIN_TURNED)]
    spin = [COIN_FACE, COIN_TURNED, COIN_NARROW, COIN_EDGE, *back]
    return [Clip("idle", [standing(side, 10, 10) for side in spin], 90)]


def _heart() -> list[Clip]:
    small, large = compose(12, 12, (SMALL_HEART, 1, 2)), compose(12, 12, (HEART, 0, 2))
    return [Clip("idle", [large, large, large, small, large, small], 130)]


def _key() -> list[Clip]:
    frames = [compose(12, 14, (KEY, 2, 2 - lift)) for lift in (0, 0, 1, 1, 1, 0)]
    for frame, reach in zip(frames[2:], (1, 2, 1)):
        stamp(frame, *around(glint(reach, "8"), 3.5, 3.5))
    return [Clip("idle", frames, 130)]


def _gem_frame(beat: int) -> Picture:
    """A band of light crosses the facets, and leaves by a star on the far corner."""
    band = paint(*GEM.size, lambda x, y: "W" if 0 <= x + y - beat * 5 + 1 < 3 else ".")
    gem = Image.composite(recolour(GEM, "ghij", "ijWW"), GEM, band) if beat < 4 else GEM
    top = 4 - (0, 0, 1, 1, 1, 1, 0, 0)[beat]
    frame = compose(16, 16, (gem, 1, top))
    if reach := (0, 0, 0, 1, 3, 2, 1, 0)[beat]:
        stamp(frame, *around(glint(reach, "W"), 12.5, top + 2.5))
    return frame


def _orb_frame(beat: int) -> Picture:
    halo = _dotted_ring(7.4, "u", beat / 8)
    core = ball(10, 10, "WWuuutt" if beat < 4 else "Wuuutts")
    return compose(16, 16, (halo, 0, 0), around(rimmed(core, "1"), 8, 8),
                   around(glint((2, 3, 3, 2, 1, 0, 0, 1)[beat], "W"), 6.5, 6.5))


def _dotted_ring(radius: float, colour: str, phase: float, count: int = 8) -> Picture:
    picture = blank(16, 16)
    for index in range(count):
        angle = (index + phase) * math.tau / count
        dot(picture, 7.5 + math.cos(angle) * radius, 7.5 + math.sin(angle) * radius, colour)
    return picture


def _orb() -> list[Clip]:
    return [Clip("idle", [_orb_frame(beat) for beat in range(8)], 90),
            Clip("spent", [_dotted_ring(5.4, "m", 0.5, 12)])]


def _ring_colour(x: int, y: int, ramp: str, gleam: float) -> str:
    dx, dy = x - 7.5, y - 7.5
    radius = math.hypot(dx, dy)
    if radius > 7.2:
        return "."
    if radius < 5.9:
        return "1"
    if math.cos(math.atan2(dy, dx) - gleam) > 0.95:
        return "W"
    return ramp[0 if dx + dy < -6 else 2 if dx + dy > 5 else 1]


def _badge(emblem: str, ramp: str, beat: int) -> Picture:
    gleam = (beat / 8 - 0.375) * math.tau
    ring = rimmed(paint(16, 16, lambda x, y: _ring_colour(x, y, ramp, gleam)))
    return compose(16, 16, (ring, -1, -1), around(grid(emblem), 8, 8))


def sheets() -> dict[str, list[Clip]]:
    return {
        "coin": _coin(),
        "heart": _heart(),
        "key": _key(),
        "gem": [Clip("idle", [_gem_frame(beat) for beat in range(8)], 110)],
        "orb": _orb(),
        "weapon": [Clip(name, [_badge(*badge, beat) for beat in range(8)], 90)
                   for name, badge in BADGES.items()],
    }
