"""The walker: a horned beetle."""

from PIL import Image

from pixels import Picture, Point, blank, compose, grid, inked, line, outlined, recolour, standing
from shapes import flashed
from sheet import Clip

WIDTH, HEIGHT = 20, 14

SHELL = grid("""
    ...7777r
    .r7WW7rrrq
    .777rrbbrq
    r7bbrrbbrqq
    rrbbrrrrrqq
    rrrrrbbrqqq
    .qqqqqqqqq
""")

HEAD = grid("""
    ......W
    .......W
    .......8
    .#mmm.8e
    #m##lm8e
    #lWW##le
    #lWW#lll
    .#llllk
    ..#kkk
""")

HURT_HEAD = grid("""
    .....W
    ......W
    ......8
    .#mmm.8e
    #m#mmm8e
    #lm##mle
    #l#mllll
    .#lll#q
    ..#kkk
""")

FLAT = inked("""
    ...r7777rr......W
    .r7bbrrbbr#m#mm.8
    rrrrrqrrrq#mm#m8e
    mlqqmlqqml#l#llk
""")

# How far a foot is ahead of its hip and off the ground, through one stride.
STRIDE: list[Point] = [(1, 0), (0, 0), (-1, 0), (-2, 0), (-1, 1), (1, 1)]
STILL: list[Point] = [(-1, 0), (0, 0), (1, 0)]


def _legs(feet: list[Point]) -> Picture:
    picture = blank(WIDTH, HEIGHT)
    for hip, (ahead, lift) in zip((4, 8, 11), feet, strict=True):
        foot = (hip + ahead, 12 - lift)
        line(picture, [(hip, 10), foot], "l")
        line(picture, [foot, (foot[0] + 1, foot[1])], "m")
    return picture


def _figure(feet: list[Point], bob: int = 0, nod: int = 0, head: Picture = HEAD) -> Picture:
    parts = (_legs(feet), 0, 0), (SHELL, 2, 3 + bob), (head, 10, 2 + nod)
    return outlined(compose(WIDTH, HEIGHT, *parts))


def _walk(beat: int) -> Picture:
    # Neighbouring legs are half a stride apart, as an insect's are.
    feet = [STRIDE[(beat + 3 * leg) % 6] for leg in range(3)]
    return _figure(feet, bob=int(beat % 3 == 0), nod=-int(beat % 3 == 2))


def clips() -> list[Clip]:
    hurt = _figure([(-2, 1), (0, 0), (2, 1)], -1, -1, HURT_HEAD)
    squashed = standing(hurt.resize((WIDTH, 9), Image.NEAREST), WIDTH, HEIGHT)
    flat = standing(FLAT, WIDTH, HEIGHT)
    idle = [_figure(STILL, bob, nod) for bob, nod in ((0, 0), (0, -1), (0, 0), (1, 0))]
    return [
        Clip("idle", idle, 200),
        Clip("walk", [_walk(beat) for beat in range(6)], 80),
        Clip("hurt", [flashed(hurt), hurt], 70),
        Clip("dead", [flashed(hurt), outlined(recolour(squashed, "#", ".")), flat], 60, once=True),
    ]
