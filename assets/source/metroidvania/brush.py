"""The lighthouse's palette, and the drawing operations that all its pictures share.

Its characters are not among the sample's, so they are added to the same table and the sample's
helpers draw with them. Yellow is kept for the hero and for lamps, and red for what hurts.
"""

import math
import zlib
from collections.abc import Sequence

from PIL import ImageDraw, ImageOps

import pixels
from cel import Spot, within
from palette import COLOURS
from pixels import Picture, blank, grid, line, outlined, paint, polygon, recolour, stamp

INK = "@"
PALETTE = {
    INK: "0a101c",
    # Sea and weed.
    "A": "0e1d2a", "B": "14303d", "C": "1c4a52", "D": "2b6f6b", "E": "4fa287", "F": "a5dfa8",
    # Slate, night and snow.
    "G": "18203c", "H": "28365c", "I": "435886", "J": "7189b5", "K": "b1c2de", "X": "f6f8f1",
    # Water and ice.
    "$": "0f58a8", "L": "3a8fc8", "M": "7fd5ec", "N": "cff6f8",
    # Rust, timber and brass.
    "O": "20141d", "P": "3a2028", "Q": "66342e", "R": "9c5634", "S": "d39450",
    # Oilskin and flame.
    "U": "ff7a2f", "T": "e09a1c", "Y": "ffd23f", "Z": "fff2b0",
    # Danger.
    "%": "8a1e45", "V": "e6364c", "&": "ff9f9a",
    # Iron.
    "0": "363a49", "9": "626977", "+": "9ca3a8",
}
for _key, _code in PALETTE.items():
    _red, _green, _blue = bytes.fromhex(_code)
    COLOURS[_key] = _red, _green, _blue, 255

_BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def chance(*labels: object) -> float:
    """A number from 0 to 1 that depends only on its labels."""
    seed = zlib.crc32(repr(labels).encode())
    return ((seed ^ seed >> 15) * 2654435761 >> 8) % 65536 / 65536


def dithered(ramp: str, level: float, x: int, y: int, hardness: float = 1) -> str:
    """The colour at a level between a ramp's indices. Hardness narrows the mixed band."""
    index = math.floor(level + 0.5 + ((_BAYER[y % 4][x % 4] + 0.5) / 16 - 0.5) / hardness)
    return ramp[max(0, min(len(ramp) - 1, index))]


def inked(text: str) -> Picture:
    return pixels.inked(text, INK)


def rimmed(part: Picture, colour: str = INK) -> Picture:
    return outlined(ImageOps.expand(part, 1), colour)


def box(picture: Picture, x: int, y: int, width: int, height: int, colour: str) -> None:
    picture.paste(COLOURS[colour], (x, y, x + width, y + height))


def stroke(picture: Picture, points: Sequence[Spot], colour: str, width: int = 1) -> None:
    line(picture, [(round(x), round(y)) for x, y in points], colour, width)


def fill(picture: Picture, points: Sequence[Spot], colour: str) -> None:
    polygon(picture, [(round(x), round(y)) for x, y in points], colour)


def limb(picture: Picture, start: Spot, end: Spot, radius: float, colour: str) -> None:
    """A thick line with round ends."""
    steps = max(1, round(math.dist(start, end)))
    for step in range(steps + 1):
        x, y = (a + (b - a) * step / steps for a, b in zip(start, end))
        pixels.oval(picture, round(x), round(y), radius, radius, colour)


def ring(picture: Picture, x: int, y: int, radius: int, colour: str, width: int = 1) -> None:
    ImageDraw.Draw(picture).ellipse((x - radius, y - radius, x + radius - 1, y + radius - 1),
                                    outline=COLOURS[colour], width=width)


def towards(origin: Spot, degrees: float, along: float, across: float = 0) -> Spot:
    """A point measured from `origin` along an angle, which is anticlockwise from east."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return origin[0] + along * cos + across * sin, origin[1] - along * sin + across * cos


def figure(*layers: Picture, seam: str = INK) -> Picture:
    """Stack layers of one size with a line between them, and ink round the whole."""
    picture = blank(*layers[0].size)
    for layer in layers:
        stamp(picture, within(outlined(layer, seam), picture), 0, 0)
        stamp(picture, layer, 0, 0)
    return outlined(picture, INK)


def flashed(picture: Picture) -> Picture:
    shadows, lights = "ABCGHILOPQRT%0", "DEFJKMNSUYZV&9+"
    return recolour(picture, shadows + lights, "&" * len(shadows) + "X" * len(lights))


def star(reach: int, colour: str = "Z") -> Picture:
    def colour_at(x: int, y: int) -> str:
        far = abs(x - reach) + abs(y - reach)
        return "." if reach not in (x, y) else "X" if far <= reach // 2 else colour
    return paint(2 * reach + 1, 2 * reach + 1, colour_at)


def flame(beat: int) -> Picture:
    return grid(("..U.. ..UU. .UYU. UYZYU UYXZU .YZY.", "...U. ..UU. .UYYU .YZYU UZXZU .YZY.",
                 "..... ..U.. .UYU. UYZYU UZXYU .YZY.", ".U... .UU.. UYYU. UYZY. UZXZU .YZY.")[beat % 4])


def glowing(part: Picture, x: float, y: float, radius: float, colour: str, strength: int = 14) -> Picture:
    """Put three translucent discs of light behind a part."""
    picture = blank(*part.size)
    for step in range(3):
        reach = radius * (1 - 0.27 * step)
        ImageDraw.Draw(picture).ellipse((x - reach, y - reach, x + reach - 1, y + reach - 1),
                                        (*COLOURS[colour][:3], strength * (step + 1)))
    picture.alpha_composite(part)
    return picture
