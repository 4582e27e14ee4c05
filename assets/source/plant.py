"""The turret: a thistle bud that swells, reddens and spits a seed."""

from dataclasses import dataclass

from pixels import Picture, Point, blank, compose, grid, inked, line, outlined, recolour, standing
from shapes import around, ball, flashed, glint
from sheet import Clip

WIDTH, HEIGHT = 24, 24
HEAD_X, HEAD_Y = 11, 13
CALM, FLUSHED, RIPE, DRY = "mvvv54", "8yyood", "W7rrrq", "eedddc"

LEAVES = grid("""
    j............j
    ijj.j....j.jji
    .hiiji..jiiih
    ..gghihhihgg
""")
# The spiky cup behind the bud: for a bud that points east, and one that points north-east.
SEPALS = grid("...j .j.ij ..iih jiih .ihg ..hg jihg ..hhg .i.hg ...h")
TILTED_SEPALS = grid(".j .ij jiih ..ih .jihg i.ihhg ...hhhggh ..ih.hg.h .....h")
EYE = grid("##.. WW## WW#. .W")
SHUT_EYE = grid("#... .##. #...")

WILTED = inked("""
    ...eedd
    ..ed..cd.eee
    ..dc...ce##ed
    ee.dc..dddddyo
    .eddccdccccc.o
""")


@dataclass(frozen=True)
class Facing:
    """The mouth's two shapes, and where the parts sit from the middle of the head."""

    heading: Point
    pursed: Picture
    gaping: Picture
    reach: float
    eye: tuple[float, float]
    sepals: Picture
    sepals_at: tuple[float, float]


FACINGS: dict[str, Facing] = {
    "": Facing(
        (1, 0), grid("...8 vv8y vvy# 55y# 44oo ...o"),
        grid("...8 .v8y vv#W vy## 5y## 54#W .4oo ...o"), 5, (0.5, -0.5), SEPALS, (-4, 0)),
    "_north_east": Facing(
        (1, -1), grid(".88 .8y# vv8## vvvyyo .v54oo ..4"),
        grid("88W .8## .8###W vvy##o vv5yooo .544..o"), 3.6, (0, 0), TILTED_SEPALS, (-1.5, 1.5)),
    "_north": Facing(
        (0, -1), grid("8y##oo .8yyo .vv54 .vv54"),
        grid("8y####oo .8W##Wo .vyyyo4 ..vv54"), 5, (0.5, -0.5),
        SEPALS.rotate(90, expand=True), (0, 4)),
}


def _stem(head_x: int, head_y: int) -> Picture:
    picture = blank(WIDTH, HEIGHT)
    for dx, colour in ((0, "i"), (1, "g")):
        line(picture, [(head_x + dx - 1, head_y), (10 + dx, 19), (11 + dx, 22)], colour)
    return picture


def _figure(facing: Facing, lunge: int = 0, size: int = 8, skin: str = CALM,
            gaping: bool = False, eye: Picture = EYE, bob: int = 0) -> Picture:
    """`lunge` moves the head along its heading: back to wind up and forward to spit."""
    dx, dy = facing.heading
    x, y = HEAD_X + dx * lunge, HEAD_Y + dy * lunge + bob
    mouth = recolour(facing.gaping if gaping else facing.pursed, "v54", skin[2] + skin[4:])
    cup = facing.sepals if skin != DRY else recolour(facing.sepals, "jihg", "eddc")
    cup_x, cup_y = facing.sepals_at
    swell = (size - 8) // 2
    return outlined(compose(
        WIDTH, HEIGHT,
        (_stem(x, y), 0, 0),
        (LEAVES, 5, 19),
        around(ball(size, size, skin), x, y),
        around(cup, x + cup_x - dx * swell, y + cup_y - dy * swell),
        around(mouth, x + dx * facing.reach, y + dy * facing.reach),
        around(eye, x + facing.eye[0], y + facing.eye[1]),
    ))


def _aim(facing: Facing) -> list[Picture]:
    # The clip loops, so every frame has to be a warning however long the wind-up lasts.
    dx, dy = facing.heading
    frames = []
    for beat, skin in enumerate((FLUSHED, RIPE, FLUSHED, RIPE)):
        figure = _figure(facing, -1, 10, skin, bob=beat // 2)
        reach = facing.reach + 2
        spark = around(glint(1 + beat % 2, "r"), HEAD_X + dx * reach, HEAD_Y + dy * reach)
        frames.append(compose(WIDTH, HEIGHT, (figure, 0, 0), spark))
    return frames


def _aimed(suffix: str, facing: Facing) -> list[Clip]:
    fire = [_figure(facing, 1, 8, FLUSHED, True, SHUT_EYE), _figure(facing, gaping=True),
            _figure(facing, -1), _figure(facing)]
    return [Clip(f"idle{suffix}", [_figure(facing, bob=bob) for bob in (0, 1)], 400),
            Clip(f"aim{suffix}", _aim(facing), 80),
            Clip(f"fire{suffix}", fire, 60, once=True)]


def clips() -> list[Clip]:
    east = FACINGS[""]
    hurt = _figure(east, -2, gaping=True, eye=SHUT_EYE)
    drooping = [_figure(east, 1, 8, DRY, eye=SHUT_EYE, bob=bob) for bob in (2, 4)]
    return [
        *(clip for suffix, facing in FACINGS.items() for clip in _aimed(suffix, facing)),
        Clip("hurt", [flashed(hurt), hurt], 70),
        Clip("dead", [flashed(hurt), *drooping, standing(WILTED, WIDTH, HEIGHT)], 80, once=True),
    ]
