"""The armadillo at a large size, for the logo and the scenes."""

import math
from dataclasses import dataclass

from PIL import Image, ImageOps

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


def rolling(size: int, turn: float) -> Picture:
    """The curled figure, turned clockwise. It is enlarged for the turn, which keeps its lines whole."""
    large = curled(size).resize((size * 5, size * 5), Image.NEAREST)
    turned = large.rotate(-math.degrees(turn), Image.NEAREST, center=(size * 2.5, size * 2.58))
    return turned.resize((size, size), Image.NEAREST)


# ---- Standing ----

@dataclass(frozen=True)
class Stance:
    """An armadillo on his hind legs, facing east. His points are on a picture of LOOKOUT's size."""
    scale: float = 1
    scarf: str = "uts"
    mood: str = "calm"  # Or glad, afraid or sad.
    beat: int = 0  # Of four, over which the scarf flutters.
    stride: int = 0  # How far the near foot is ahead.

    @property
    def size(self) -> tuple[int, int]:
        return math.ceil(LOOKOUT[0] * self.scale) + 1, math.ceil(LOOKOUT[1] * self.scale) + 1

    def at(self, x: float, y: float) -> tuple[int, int]:
        return round(x * self.scale), round(y * self.scale)

    def shape(self, points: list[Spot], colour: str) -> Picture:
        return blob(self.size, points, colour, self.scale)

    def limb(self, points: list[Spot], ramp: str) -> Picture:
        """Lit by the low sun in the east, with `ramp` from light to dark."""
        depth = max(1, round(2 * self.scale))
        return shaded(self.shape(points, ramp[1]), (1, -1, ramp[0]), (-depth, depth, ramp[2]))


SMALL_EYES = {"calm": "W# ## ##", "glad": ". .## #..#", "afraid": ".## #WW# #W## .##", "sad": "..# ##. #W tu .u"}
SMALL_MOUTHS = {"calm": "c .cc", "glad": "bbbb .q6", "afraid": ".b bqb .b", "sad": ". .cc c"}
# Where the far and the near ear's tips are, and the near and the far hand.
EAR_TIPS = {"sad": ((38, 6), (28, 22)), "afraid": ((54, 0), (43, 0))}
HANDS = {"glad": ((66, 44), (80, 36)), "afraid": ((62, 40), (74, 38)), "sad": ((54, 60), (68, 56))}


def _shell(stance: Stance) -> Picture:
    def colour_at(column: int, row: int) -> str:
        x, y = column / stance.scale, row / stance.scale
        shade = max(2.2, 1.4 + math.hypot(x - 38, y - 28) / 15)
        return _plate_colour(math.atan2(y - 55, x - 51), math.hypot(x - 51, y - 55), shade, 1 / stance.scale)
    shape = stance.shape([(54, 26), (38, 20), (21, 29), (13, 49), (20, 68), (40, 72), (47, 63),
                          (46, 50), (54, 40)], "W")
    rim = [(4, 0, "c"), (3, 0, "y")] if stance.scale == 1 else []
    return shaded(within(paint(*stance.size, colour_at), shape), *rim, (1, 0, "8"), (-1, 1, "c"))


def _face(head: Picture, stance: Stance, nose_drop: int) -> None:
    oval(head, *stance.at(54, 31), 3 * stance.scale, 2 * stance.scale, "6")
    if stance.scale == 1:
        is_glad = stance.mood == "glad"
        stamp(head, grid(".666 66W6 5666 .55"), 81, 21 + nose_drop)
        stamp(head, grid(". ..## .#### ##..## #....#") if is_glad else ImageOps.mirror(EYE), 58, 22)
        mouth = grid("b.....bb .bbbbbq .bqqqb ..b66b ...bb" if is_glad else "c .cc...c ...ccc")
        stamp(head, mouth, 61, 31 - is_glad * 2)
        return
    stamp(head, grid("66 55"), *stance.at(80, 21 + nose_drop))
    stamp(head, grid(SMALL_EYES[stance.mood]), *stance.at(58, 21))
    if stance.scale > 0.4:
        stamp(head, grid(SMALL_MOUTHS[stance.mood]), *stance.at(63, 30))


def _head(stance: Stance) -> Picture:
    drop = {"sad": 8, "afraid": -7, "glad": -4}.get(stance.mood, 0)
    skull = stance.shape([(46, 17), (59, 14), (68, 20 + drop / 3), (76, 21 + drop / 1.5), (84, 20 + drop),
                          (84, 27 + drop), (72, 32 + drop / 2), (63, 39), (49, 39), (42, 29)], "8")
    cap = stance.shape([(50, 12), (66, 12), (79, 22 + drop), (68, 24 + drop / 3), (62, 19), (52, 22)], "y")
    depth = round(3 * stance.scale)
    head = layered(shaded(skull, (-depth, depth, "7"), (1, -1, "W")), within(shaded(cap, (-1, 1, "o")), skull))
    _face(head, stance, drop)
    return head


def _scarf_end(stance: Stance) -> Picture:
    """It streams behind him, with a wave running out to the tip."""
    rise = -2.5 if stance.mood == "sad" else 1.5
    spine = [(48 - along * 7.6, 38 - along * rise + math.sin(along * 1.3 - stance.beat * math.tau / 4)
              * along * 0.55 / stance.scale ** 0.6) for along in range(6)]
    tip_x, tip_y = spine[-1]
    half = 3 / stance.scale ** 0.4
    outline = [*((x, y - half) for x, y in spine), (tip_x - 4, tip_y - 4), (tip_x + 2, tip_y),
               (tip_x - 4, tip_y + 4), *((x, y + half) for x, y in spine[::-1])]
    light, middle, dark = list(stance.scarf)
    return shaded(stance.shape(outline, middle), (0, -1, light), (0, max(1, round(2 * stance.scale)), dark))


def _tail(stance: Stance) -> Picture:
    tail = stance.limb([(32, 58), (33, 69), (20, 72), (6, 72), (1, 61), (1, 61), (9, 67), (22, 64)], "edc")
    rings = blank(*stance.size)
    for x in range(7, 30, round(4 / stance.scale)):
        _stroke(rings, [(x + 1, 60), (x - 1, 66), (x - 1, 73)], stance.scale, "b")
    return layered(tail, within(rings, tail))


def _arm(stance: Stance, shoulder: Spot, hand: Spot, ramp: str) -> Picture:
    (x, y), (to_x, to_y) = shoulder, hand
    length = math.hypot(to_x - x, to_y - y)
    across, down = (y - to_y) / length * 4.6, (to_x - x) / length * 4.6
    return stance.limb([(x - across, y - down), (to_x - across, to_y - down), (to_x + down / 2, to_y - across / 2),
                        (to_x + across, to_y + down), (x + across, y + down)], ramp)


def _foot(stance: Stance, points: list[Spot], ahead: int, ramp: str) -> Picture:
    return stance.limb([(x + ahead * (y - 58) / 18, y - max(0, ahead) / 3) for x, y in points], ramp)


def standing(stance: Stance) -> Picture:
    far_tip, near_tip = EAR_TIPS.get(stance.mood, ((55, 1), (39, 3)))
    near_hand, far_hand = HANDS.get(stance.mood, ((61, 52), (71, 47)))
    far_ear: list[Spot] = [(52, 19), (far_tip[0] / 2 + 22, far_tip[1] / 2 + 9), far_tip, far_tip,
                           (far_tip[0] / 2 + 34, 9), (59, 19)]
    near_ear: list[Spot] = [(45, 24), (near_tip[0] / 2 + 19, near_tip[1] * 0.8 + 13), near_tip, near_tip,
                            (near_tip[0] / 2 + 31, near_tip[1] * 0.2 + 9), (52, 22)]
    picture = figure(
        _tail(stance),
        _foot(stance, [(52, 62), (60, 62), (59, 70), (67, 71), (66, 76), (52, 76)], -stance.stride, "765"),
        _arm(stance, (57, 46), far_hand, "876"),
        stance.limb([(42, 35), (61, 36), (68, 54), (62, 70), (40, 70), (36, 52)], "W87"),
        _foot(stance, [(39, 59), (51, 59), (50, 70), (57, 72), (56, 77), (40, 77), (42, 69)], stance.stride, "876"),
        _shell(stance),
        _arm(stance, (47, 47), near_hand, "W87"),
        _scarf_end(stance),
        stance.limb([(43, 33), (54, 35), (66, 34), (65, 42), (54, 45), (42, 41)], stance.scarf),
        _ear(stance.size, far_ear, stance.scale, "76"),
        _head(stance),
        _ear(stance.size, near_ear, stance.scale, "86"))
    if stance.scale == 1:
        for x, y in ((49, 74), (52, 74), (60, 73), (63, 73)):
            stamp(picture, grid("c c"), x, y)
    return picture
