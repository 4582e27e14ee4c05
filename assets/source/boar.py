"""The charger: a boar."""

from dataclasses import dataclass

from PIL import ImageOps

from pixels import Picture, Point, blank, compose, grid, line, outlined, recolour, stamp
from shapes import around, flashed
from sheet import Clip

WIDTH, HEIGHT = 32, 20
HIPS = (11, 19, 9, 17)

BODY = grid("""
    ....eeeeeeed
    ..eeeeddddddd
    .eeddddedddddc
    .edddeddddcddc
    eddddddddddccc
    dddcdddcdddccc
    cdddddddddcccc
    cdddccccddcccc
    .cdcbbbbcdcbb
""")
MANE = grid("""
    ......m..m
    ...m.mlkmlk
    .m.llllkllkk
    lklkk.kk.kkk
""")
BRISTLING_MANE = recolour(MANE, "mlk", "7rq")
HEAD = grid("""
    e6
    e66ee
    ce6eeee
    cdd##dee.W
    cddW##deeW
    bcdddddd8W76
    bcdddd#W87#6
    .bccccc#c666
    ..bbcccc
""")
ANGRY_HEAD = compose(*HEAD.size, (HEAD, 0, 0), (grid("##d Wr## rr#"), 3, 3))
HURT_HEAD = compose(*HEAD.size, (HEAD, 0, 0), (grid("#dd d## #dd"), 3, 3))
PUFFS = [grid(".W W87"), grid(".WW WW88 W887 .77"), grid(".W W88 .7"), grid("8. .7")]
TAILS = [grid(".. e .ee"), grid("e e .ee")]


@dataclass(frozen=True)
class Pose:
    """Offsets in pixels. The feet are far hind, far fore, near hind and near fore."""

    feet: tuple[Point, ...] = ((0, 0),) * 4
    body: Point = (0, 0)
    head: Point = (0, 0)
    tail: int = 0


STRIDE: list[Point] = [(2, 0), (1, 0), (-1, 0), (-2, 0), (-1, -1), (1, -1)]
IDLE = [Pose(), Pose(tail=1), Pose(head=(0, 1), tail=1), Pose(head=(0, 1))]
WALK = [Pose(tuple(STRIDE[(beat + lag) % 6] for lag in (3, 0, 0, 3)), (0, -int(beat % 3 == 1)),
             (0, int(beat % 3 == 1)), beat // 3) for beat in range(6)]
PAW = [Pose(((0, 0), (1, 0), (-1, 0), hoof), (-1, -1), (0, 2), 1)
       for hoof in ((2, -1), (1, 0), (-2, 0), (-4, -1))]
CHARGE = [
    Pose(((-4, -1), (4, -1), (-3, -1), (3, -1)), (0, -1), (0, 1), 1),
    Pose(((-2, -2), (1, 0), (-2, -1), (0, 0)), (0, 0), (0, 1), 1),
    Pose(((2, -1), (-2, -1), (2, 0), (-2, -1)), (0, -1), (0, 2), 0),
    Pose(((-1, 0), (2, -2), (-1, 0), (2, -1)), (0, -1), (0, 1), 0),
]
HURT = Pose(((1, 0), (3, -1), (1, 0), (2, -1)), (-1, -1), (-1, -1), 1)


def _legs(pose: Pose) -> Picture:
    picture = blank(WIDTH, HEIGHT)
    for leg, (hip, (dx, dy)) in enumerate(zip(HIPS, pose.feet, strict=True)):
        hide, hoof = ("b", "k") if leg < 2 else ("d", "m")
        for x in (hip, hip + 1):
            line(picture, [(x + pose.body[0], 15 + pose.body[1]), (x + dx, 18 + dy)], hide)
        line(picture, [(hip + dx, 18 + dy), (hip + dx + 1, 18 + dy)], hoof)
    return picture


def _figure(pose: Pose, head: Picture = HEAD, mane: Picture = MANE) -> Picture:
    x, y = pose.body
    return outlined(compose(
        WIDTH, HEIGHT,
        (_legs(pose), 0, 0),
        (TAILS[pose.tail], 5 + x, 8 + y),
        (BODY, 7 + x, 7 + y),
        (mane, 8 + x, 5 + y),
        (head, 15 + x + pose.head[0], 7 + y + pose.head[1]),
    ))


def _angry(pose: Pose, beat: int, mane: Picture = BRISTLING_MANE) -> Picture:
    dust = around(PUFFS[beat], 6 - beat * 1.5, 18 - beat)
    return compose(WIDTH, HEIGHT, dust, (_figure(pose, ANGRY_HEAD, mane), 0, 0))


def _pawing(beat: int) -> Picture:
    """The mane flashes and the snout steams, because a moving hoof alone is easy to miss."""
    mane = recolour(BRISTLING_MANE, "7rq", "Wyo") if beat > 1 else BRISTLING_MANE
    frame = _angry(PAW[beat], beat, mane)
    stamp(frame, *around(recolour(PUFFS[beat], "87", "Wm"), 28 + beat * 0.8, 16 - beat * 1.5))
    return frame


def _dead(hurt: Picture) -> list[Picture]:
    kicking = Pose(((1, 0), (2, 0), (-1, 0), (0, 0)))
    on_back = ImageOps.flip(_figure(kicking, HURT_HEAD, mane=blank(1, 1)))
    return [flashed(hurt), hurt, *(compose(WIDTH, HEIGHT, (on_back, 0, y)) for y in (2, 6, 4, 6))]


def clips() -> list[Clip]:
    hurt = _figure(HURT, HURT_HEAD)
    return [
        Clip("idle", [_figure(pose) for pose in IDLE], 220),
        Clip("walk", [_figure(pose) for pose in WALK], 90),
        Clip("aim", [_pawing(beat) for beat in range(len(PAW))], 75),
        Clip("dodge", [_angry(pose, beat) for beat, pose in enumerate(CHARGE)], 55),
        Clip("hurt", [flashed(hurt), hurt], 70),
        Clip("dead", _dead(hurt), 60, once=True),
    ]
