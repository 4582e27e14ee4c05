"""The saw, and the two things that break. Only they are of pale pink stone, so it is a cue."""

import math

from PIL import ImageOps

from pixels import Picture, grid, outlined, paint
from sheet import Clip

SAW_TEETH, SAW_FRAMES = 8, 4

BOULDER = grid("""
    .##############.
    #8WW888##8W8887#
    #W88887#8888777#
    #888777a#877776#
    #8877776a877766#
    #87777766a8776a#
    #777776aaaa76a8#
    #aa766a8W8aaa87#
    #88aaa888877a76#
    #8877a877776a66#
    #7776a777766a55#
    #776a8a77665aa5#
    #76a887a655a876#
    #66a7766aaa7665#
    #55a66555a66555#
    .##############.
""")

LEDGE_MIDDLE = grid("""
    ######.#####.###
    88W887#8W887#8W8
    87776a88777a8877
    7766a877766a7777
    665#a776a65#a666
    55#.#6665##.#655
    ##...#55#....#5#
    ......##......#.
""")
LEDGE_END = grid("""
    .#######.####.##
    #8WW8887#8W87#88
    #887776a8877a887
    #77a766a7776a777
    .#65a5#a6665#666
    ..####.#655#.#55
    ........#5#...##
    .........#......
""")


def _saw_colour(x: int, y: int, turn: float) -> str:
    """The teeth and slots turn, while the gleam on the steel stays towards the light."""
    dx, dy = x - 11.5, y - 11.5
    radius, angle = math.hypot(dx, dy), math.atan2(dy, dx)
    along = (angle / math.tau * SAW_TEETH - turn) % 1
    if radius > 7.6 + 3.9 * along or radius > 11.2:
        return "."
    if radius > 7.2:
        return "7" if along > 0.8 and radius > 9 and dx + dy < 4 else "r"
    if radius > 6.3:
        return "q"
    if radius < 3.2:
        return "#" if radius < 1 else "Wl"[dx + dy > 0] if radius < 2.2 else "k"
    gleam = math.cos(2 * (angle - math.pi / 4 + 0.25 * math.sin(turn * math.tau)))
    return "W" if gleam > 0.85 else "m" if gleam > -0.45 else "l"


def _saw(beat: int) -> Picture:
    return outlined(paint(24, 24, lambda x, y: _saw_colour(x, y, beat / SAW_FRAMES)))


def sheets() -> dict[str, list[Clip]]:
    ledge = {"left": LEDGE_END, "middle": LEDGE_MIDDLE, "right": ImageOps.mirror(LEDGE_END)}
    return {
        "saw": [Clip("idle", [_saw(beat) for beat in range(SAW_FRAMES)], 34)],
        "crumble": [Clip(name, [piece]) for name, piece in ledge.items()],
        "boulder": [Clip("idle", [BOULDER])],
    }
