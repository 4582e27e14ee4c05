"""Smooth shapes with flat shading, for figures too large to write out as grids."""

from collections.abc import Sequence

from PIL import Image, ImageChops

from pixels import Picture, blank, compose, outlined, polygon, silhouette, stamp

Spot = tuple[float, float]


def smooth(points: Sequence[Spot], closed: bool = True) -> list[Spot]:
    """Round a path by cutting its corners. A point given twice stays sharp."""
    path = list(points)
    for _ in range(3):
        pairs = zip(path, path[1:] + path[:1] if closed else path[1:])
        cut = [(ax + (bx - ax) * part, ay + (by - ay) * part)
               for (ax, ay), (bx, by) in pairs for part in (0.25, 0.75)]
        path = cut if closed else [path[0], *cut, path[-1]]
    return path


def blob(size: tuple[int, int], points: Sequence[Spot], colour: str = "W",
         scale: float = 1) -> Picture:
    """Fill a rounded outline. It is drawn large and reduced, which evens out its steps."""
    large = blank(size[0] * 4, size[1] * 4)
    polygon(large, [(round(x * scale * 4), round(y * scale * 4)) for x, y in smooth(points)], "W")
    picture = blank(*size)
    picture.putalpha(large.getchannel("A").reduce(4).point(lambda alpha: 255 * (alpha > 127)))
    return silhouette(picture, colour)


def moved(picture: Picture, x: int, y: int) -> Picture:
    return compose(*picture.size, (picture, x, y))


def within(picture: Picture, shape: Picture) -> Picture:
    return Image.composite(picture, blank(*picture.size), shape)


def edge(shape: Picture, x: int, y: int, colour: str) -> Picture:
    """The strip of a shape that is `x` and `y` deep on the side they point to."""
    alpha = shape.getchannel("A")
    # Pasting over a copy keeps the picture's own border from counting as an edge.
    beyond = alpha.copy()
    beyond.paste(alpha, (-x, -y))
    strip = blank(*shape.size)
    strip.putalpha(ImageChops.subtract(alpha, beyond))
    return silhouette(strip, colour)


def shaded(shape: Picture, *edges: tuple[int, int, str]) -> Picture:
    return layered(shape, *(edge(shape, *strip) for strip in edges))


def layered(*layers: Picture) -> Picture:
    return compose(*layers[0].size, *((layer, 0, 0) for layer in layers))


def figure(*parts: Picture, seam: str = "b") -> Picture:
    """Stack parts with a soft line between them, and ink round the whole."""
    picture = blank(*parts[0].size)
    for part in parts:
        stamp(picture, within(outlined(part, seam), picture), 0, 0)
        stamp(picture, part, 0, 0)
    return outlined(picture)
