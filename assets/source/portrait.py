"""The armadillo at a large size, for the logo and the scenes."""

import math

from PIL import ImageOps

from cel import Spot, blob, figure, layered, shaded, smooth, within
from pixels import Picture, blank, grid, line, oval, paint, stamp

CURL = 64  # The curled figure's points are on a square of this size.
LOOKOUT = (88, 78)
PLATES = "W8yodc"
SMILE = grid("........b b......bb .bbbbbbq ...bq66b ....bbb")
EYE = grid(".### #WW## #WW## ##### ##### ###s# .#t#")


def _plate_colour(angle: float, radius: float, shade: float, pixel: float) -> str:
    """Bands fan out from the belly, each lit along one edge and lapping over the next."""
    step = math.tau / (15 if pixel < 1.5 else 11)
    along = (angle - radius * 0.012) % step * radius
    if along < pixel * 1.1:
        return "c" if shade < 3 else "b"
    if along < pixel * 2.2:
        shade -= 1
    elif step * radius - along < 2.2 or pixel < 1.2 and radius % 7 < pixel and along > 4.5:
        shade += 1
    return PLATES[max(0, min(5, int(shade)))]


def _curl_colour(x: float, y: float, pixel: float) -> str:
    if math.hypot(x - 32, y - 33) > 29:
        return "."
    radius = math.hypot(x - 37, y - 41)
    shade = 1.75 + math.hypot(x - 22, y - 15) / 19 + (radius < 18)
    return "b" if radius < 14 else _plate_colour(math.atan2(y - 41, x - 37), radius, shade, pixel)


def _stroke(picture: Picture, points: list[Spot], scale: float, colour: str) -> None:
    path = smooth(points, closed=False)[::3] + points[-1:]
    line(picture, [(int(x * scale), int(y * scale)) for x, y in path], colour)


def _curled_head(size: int, awake: bool) -> Picture:
    scale, square = size / CURL, (size, size)
    depth = max(1, round(3 * scale))
    skull = blob(square, [(44, 27), (57, 31), (59, 46), (48, 54), (32, 53), (20, 52), (19, 46),
                          (29, 42), (34, 31)], "8", scale)
    cap = blob(square, [(24, 43), (33, 26), (50, 24), (50, 33), (40, 35), (33, 43)], "y", scale)
    head = layered(shaded(skull, (depth - 1, depth, "7")),
                   within(shaded(cap, (1, depth - 1, "o")), skull))
    oval(head, 22 * scale, 48 * scale, 2.8 * scale, 2.6 * scale, "5")
    oval(head, 21.5 * scale, 47.3 * scale, 2 * scale, 1.6 * scale, "6")
    oval(head, 51 * scale, 46 * scale, 3.2 * scale, 2 * scale, "6")
    if awake:
        stamp(head, EYE, round(42 * scale), round(37 * scale))
        stamp(head, SMILE, round(33 * scale), round(46 * scale))
    else:
        y = round(41 * scale)
        left, right = round(39 * scale), round(47 * scale)
        line(head, [(left, y), (left + 1, y + 1), (right - 1, y + 1), (right, y)], "a")
    return head


def _ear(square: tuple[int, int], points: list[Spot], scale: float, ramp: str) -> Picture:
    middle_x, middle_y = (sum(axis) / len(points) for axis in zip(*points))
    inner = [(middle_x + (x - middle_x) * 0.5, middle_y + (y - middle_y) * 0.65) for x, y in points]
    return layered(blob(square, points, ramp[0], scale), blob(square, inner, ramp[1], scale))


def curled(size: int, awake: bool = False, scarf: str = "uts") -> Picture:
    """A ball `size` pixels square, with the head resting on the tail."""
    scale, square = size / CURL, (size, size)
    shell = paint(size, size,
                  lambda x, y: _curl_colour((x + 0.5) / scale, (y + 0.5) / scale, 1 / scale))
    tail = blob(square, [(14, 52), (24, 54), (38, 56), (52, 53), (52, 53), (43, 62), (25, 63)],
                "e", scale)
    for x in range(24, 46, 6):
        rings = blank(size, size)
        _stroke(rings, [(x + 1, 52), (x - 1, 58), (x, 63)], scale, "c")
        tail = layered(tail, within(rings, tail))
    collar = blob(square, [(50, 27), (61, 29), (62.5, 44), (56, 57), (44, 56)], scarf[1], scale)
    return figure(
        shell, shaded(tail, (0, 1, "d")), shaded(collar, (0, -4, scarf[0]), (0, 2, scarf[2])),
        _ear(square, [(38, 33), (36, 22), (42, 13), (42, 13), (47, 22), (45, 32)], scale, "76"),
        _curled_head(size, awake),
        _ear(square, [(47, 35), (48, 23), (58, 15), (58, 15), (60, 27), (54, 37)], scale, "86"))


def _back_colour(x: int, y: int) -> str:
    shade = max(2.2, 1.4 + math.hypot(x - 38, y - 28) / 15)
    return _plate_colour(math.atan2(y - 55, x - 51), math.hypot(x - 51, y - 55), shade, 1)


def _lookout_head() -> Picture:
    skull = blob(LOOKOUT, [(46, 17), (59, 14), (68, 20), (76, 21), (84, 20), (84, 27), (72, 32),
                           (63, 39), (49, 39), (42, 29)], "8")
    cap = blob(LOOKOUT, [(50, 12), (66, 12), (79, 22), (68, 24), (62, 19), (52, 22)], "y")
    head = layered(shaded(skull, (-3, 3, "7"), (1, -1, "W")),
                   within(shaded(cap, (-1, 1, "o")), skull))
    oval(head, 54, 31, 3, 2, "6")
    stamp(head, grid(".666 66W6 5666 .55"), 81, 21)
    stamp(head, ImageOps.mirror(EYE), 58, 22)
    stamp(head, grid("c .cc...c ...ccc"), 62, 31)
    return head


def _scarf_end(beat: int) -> Picture:
    """It streams behind him, with a wave running out to the tip."""
    spine = [(48 - along * 7.6, 38 - along * 1.5 + math.sin(along * 1.3 - beat * math.tau / 4)
              * along * 0.55) for along in range(6)]
    tip_x, tip_y = spine[-1]
    outline = [*((x, y - 3) for x, y in spine), (tip_x - 4, tip_y - 4), (tip_x + 2, tip_y),
               (tip_x - 4, tip_y + 4), *((x, y + 3) for x, y in spine[::-1])]
    return shaded(blob(LOOKOUT, outline, "t"), (0, -1, "u"), (0, 2, "s"))


def _part(points: list[Spot], ramp: str) -> Picture:
    """A limb lit by the low sun in the east, with `ramp` from light to dark."""
    return shaded(blob(LOOKOUT, points, ramp[1]), (1, -1, ramp[0]), (-2, 2, ramp[2]))


def _lookout_tail() -> Picture:
    tail = _part([(32, 58), (33, 69), (20, 72), (6, 72), (1, 61), (1, 61), (9, 67), (22, 64)],
                 "edc")
    rings = blank(*LOOKOUT)
    for x in range(7, 30, 4):
        _stroke(rings, [(x + 1, 60), (x - 1, 66), (x - 1, 73)], 1, "b")
    return layered(tail, within(rings, tail))


def lookout(beat: int) -> Picture:
    """Standing on his hind legs and gazing east. The scarf flutters over four beats."""
    shell = blob(LOOKOUT, [(54, 26), (38, 20), (21, 29), (13, 49), (20, 68), (40, 72), (47, 63),
                           (46, 50), (54, 40)])
    picture = figure(
        _lookout_tail(),
        _part([(52, 62), (60, 62), (59, 70), (67, 71), (66, 76), (52, 76)], "765"),
        _part([(58, 43), (68, 43), (72, 47), (67, 51), (58, 50)], "876"),
        _part([(42, 35), (61, 36), (68, 54), (62, 70), (40, 70), (36, 52)], "W87"),
        _part([(39, 59), (51, 59), (50, 70), (57, 72), (56, 77), (40, 77), (42, 69)], "876"),
        shaded(within(paint(*LOOKOUT, _back_colour), shell), (4, 0, "c"), (3, 0, "y"), (1, 0, "8"),
               (-1, 1, "c")),
        _part([(48, 43), (55, 45), (62, 48), (61, 54), (52, 54), (47, 50)], "W87"),
        _scarf_end(beat),
        _part([(43, 33), (54, 35), (66, 34), (65, 42), (54, 45), (42, 41)], "uts"),
        _ear(LOOKOUT, [(52, 19), (50, 9), (55, 1), (55, 1), (61, 9), (59, 19)], 1, "76"),
        _lookout_head(),
        _ear(LOOKOUT, [(45, 24), (39, 15), (39, 3), (39, 3), (50, 10), (52, 22)], 1, "86"))
    for x, y in ((49, 74), (52, 74), (60, 73), (63, 73)):
        stamp(picture, grid("c c"), x, y)
    stamp(picture, grid("cc . cc"), 58, 49)
    return picture
