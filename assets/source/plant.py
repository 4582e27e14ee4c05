"""The turret: a plant that swells, reddens and spits a seed."""

from dataclasses import dataclass

from pixels import Picture, Point, blank, compose, grid, inked, line, outlined, standing
from shapes import around, ball, flashed, glint
from sheet import Clip

WIDTH, HEIGHT = 24, 22
HEAD_X, HEAD_Y = 11, 11
CALM, FLUSHED, RIPE = "jiihg", "8yyod", "7rrrq"

LEAVES = grid("""
    jji......jji
    .hiji..jiih
    ..ghihhihg
""")
PETALS = grid("""
    ....7r
    .7r.rrq
    .rrqrq
    ..qqq
    7rrq
    rrqq
    ..qq
    .rrq
    .rq
""")
EYE = grid("##. W## WW#")
SHUT_EYE = grid("#.. .## #..")

WILTED = inked("""
    ....dddc
    ...dc..ceeed
    ...dc..e##ddq
    eed.dc.dddcqq
    .cddcccdccc.q
""")


@dataclass(frozen=True)
class Facing:
    """The mouth's two shapes, and where the parts sit from the middle of the head."""

    heading: Point
    pursed: Picture
    gaping: Picture
    reach: float
    eye: Point
    petals: Picture
    petals_at: Point


FACINGS: dict[str, Facing] = {
    "": Facing(
        (1, 0), grid("..7r ii7q ihr# hhr# ggrq ..qq"),
        grid("..77 .i7q ir## ir## hr## gr## .grq ..qq"), 5, (0, -1), PETALS, (-3, -1)),
    "_north_east": Facing(
        (1, -1), grid(".77 .7q#r ii7##r ihhrqr .hhgrq ..g"),
        grid("77q .7##q .7###q iir##q ihhrrrq .hgg..q"), 3.6, (-1, 0), PETALS, (-3, 1)),
    "_north": Facing(
        (0, -1), grid("7q##qr 77rrrq .iihg .iihg"),
        grid("7q####qr 77####rq .irrrrg ..ihhg"), 5, (0, 0), PETALS.rotate(90, expand=True), (0, 2)),
}


def _stem(head_x: int, head_y: int) -> Picture:
    picture = blank(WIDTH, HEIGHT)
    for dx, colour in ((0, "i"), (1, "g")):
        line(picture, [(head_x + dx - 1, head_y), (10 + dx, 17), (11 + dx, 20)], colour)
    return picture


def _figure(facing: Facing, lunge: int = 0, size: int = 8, skin: str = CALM,
            gaping: bool = False, eye: Picture = EYE, bob: int = 0) -> Picture:
    """`lunge` moves the head along its heading: back to wind up and forward to spit."""
    dx, dy = facing.heading
    x, y = HEAD_X + dx * lunge, HEAD_Y + dy * lunge + bob
    mouth = facing.gaping if gaping else facing.pursed
    swell = (size - 8) // 2
    return outlined(compose(
        WIDTH, HEIGHT,
        (_stem(x, y), 0, 0),
        (LEAVES, 6, 18),
        around(facing.petals, x + facing.petals_at[0] - dx * swell, y + facing.petals_at[1]),
        around(ball(size, size, skin), x, y),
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
    fire = [_figure(facing, 2, 8, FLUSHED, True, SHUT_EYE), _figure(facing, 1, gaping=True),
            _figure(facing, -1), _figure(facing)]
    idle = [_figure(facing, lunge, bob=bob) for lunge, bob in ((0, 0), (0, 0), (0, 1), (0, 1))]
    return [Clip(f"idle{suffix}", idle[1:3], 400),
            Clip(f"aim{suffix}", _aim(facing), 80),
            Clip(f"fire{suffix}", fire, 60, once=True)]


def clips() -> list[Clip]:
    east = FACINGS[""]
    hurt = _figure(east, -2, gaping=True, eye=SHUT_EYE)
    drooping = [_figure(east, 1, 8, "eeddc", eye=SHUT_EYE, bob=bob) for bob in (2, 4)]
    return [
        *(clip for suffix, facing in FACINGS.items() for clip in _aimed(suffix, facing)),
        Clip("hurt", [flashed(hurt), hurt], 70),
        Clip("dead", [flashed(hurt), *drooping, standing(WILTED, WIDTH, HEIGHT)], 80, once=True),
    ]
