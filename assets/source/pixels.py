"""Small drawing operations that take palette characters for colours."""

import math
from collections.abc import Callable
from itertools import product
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

from palette import CLEAR, COLOURS

Picture = Image.Image
Point = tuple[int, int]
Placed = tuple[Picture, int, int]

TILE = 16


def blank(width: int, height: int) -> Picture:
    return Image.new("RGBA", (width, height))


def paint(width: int, height: int, colour_at: Callable[[int, int], str]) -> Picture:
    picture = blank(width, height)
    picture.putdata([COLOURS[colour_at(x, y)] for y, x in product(range(height), range(width))])
    return picture


def grid(text: str) -> Picture:
    """Read rows of palette characters split by white space. Short rows end in clear pixels."""
    rows = text.split()
    width = max(map(len, rows))
    return paint(width, len(rows), lambda x, y: rows[y].ljust(width, CLEAR)[x])


def stamp(picture: Picture, part: Picture, x: int, y: int) -> None:
    picture.paste(part, (x, y), part)


def compose(width: int, height: int, *parts: Placed) -> Picture:
    """Stack parts from back to front."""
    picture = blank(width, height)
    for part, x, y in parts:
        stamp(picture, part, x, y)
    return picture


def dot(picture: Picture, x: float, y: float, colour: str) -> None:
    ImageDraw.Draw(picture).point((round(x), round(y)), COLOURS[colour])


def line(picture: Picture, points: list[Point], colour: str, width: int = 1) -> None:
    ImageDraw.Draw(picture).line(points, COLOURS[colour], width)


def polygon(picture: Picture, points: list[Point], colour: str) -> None:
    ImageDraw.Draw(picture).polygon(points, COLOURS[colour])


def oval(picture: Picture, x: float, y: float, rx: float, ry: float, colour: str) -> None:
    """Fill an ellipse. Unlike Pillow's, its centre and radii may fall between pixels."""
    for row in range(math.floor(y - ry), math.ceil(y + ry)):
        half = rx * math.sqrt(max(0, 1 - ((row + 0.5 - y) / ry) ** 2))
        left, right = round(x - half), round(x + half) - 1
        if left <= right:
            line(picture, [(left, row), (right, row)], colour)


def recolour(picture: Picture, old: str, new: str) -> Picture:
    """Swap each colour in `old` for the one at the same place in `new`."""
    swaps = {COLOURS[before]: COLOURS[after] for before, after in zip(old, new, strict=True)}
    result = blank(*picture.size)
    result.putdata([swaps.get(pixel, pixel) for pixel in picture.getdata()])
    return result


def toned(picture: Picture, tones: dict[str, str]) -> Picture:
    """Swap palette colours for ones outside it, given as "rrggbb". No palette operation works on those after."""
    swaps = {COLOURS[key]: (*bytes.fromhex(code), 255) for key, code in tones.items()}
    result = blank(*picture.size)
    result.putdata([swaps.get(pixel, pixel) for pixel in picture.getdata()])
    return result


def indexed(picture: Picture) -> Picture:
    """The same pixels as numbers in a table of colours, which halves the size of a PNG."""
    numbers = {colour: number for number, colour in enumerate(sorted(set(picture.getdata())))}
    result = Image.frombytes("P", picture.size, bytes(numbers[pixel] for pixel in picture.getdata()))
    result.putpalette([channel for colour in numbers for channel in colour[:3]])
    result.info["transparency"] = bytes(colour[3] for colour in numbers)
    return result


def save_png(picture: Picture, path: Path) -> None:
    """Write the smallest PNG that has exactly these pixels. A browser fetches them all before the title."""
    (indexed(picture) if picture.getcolors(256) else picture).save(path, optimize=True)


def silhouette(picture: Picture, colour: str) -> Picture:
    result = blank(*picture.size)
    result.paste(COLOURS[colour], mask=picture)
    return result


def outlined(picture: Picture, colour: str = "#") -> Picture:
    """Add a one-pixel outline. The size stays, so the picture needs a clear margin."""
    shadow = silhouette(picture, colour)
    around = [(shadow, x, y) for x, y in ((-1, 0), (1, 0), (0, -1), (0, 1))]
    return compose(*picture.size, *around, (picture, 0, 0))


def inked(text: str, colour: str = "#") -> Picture:
    """Read a grid and outline it, which makes it one pixel larger on every side."""
    return outlined(ImageOps.expand(grid(text), 1), colour)


def standing(part: Picture, width: int = TILE, height: int = TILE) -> Picture:
    """Put a part at the bottom centre of a frame."""
    return compose(width, height, (part, (width - part.width) // 2, height - part.height))
