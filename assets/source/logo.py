"""The game's name, with the curled armadillo for its O."""

import portrait
from cel import Spot, blob, layered, moved, shaded, within
from pixels import Picture, compose, outlined, paint, recolour, silhouette
from shapes import around, glint
from sheet import Clip

WIDTH, HEIGHT = 264, 72
CELL = (46, 52)
DEPTH = 5


def _corners(*points: Spot) -> list[Spot]:
    """Add a point close to either side of each corner, so that smoothing only blunts it."""
    result = []
    for (ax, ay), (bx, by) in zip(points, points[1:] + points[:1]):
        part = min(0.4, 4 / max(abs(bx - ax), abs(by - ay)))
        result += [(ax + (bx - ax) * at, ay + (by - ay) * at) for at in (0, part, 1 - part)]
    return result


def _letter(*outlines: list[Spot], hole: list[Spot] | None = None) -> Picture:
    shape = layered(*(blob(CELL, outline) for outline in outlines))
    if hole:
        shape.paste(0, mask=blob(CELL, hole))
    return shape


LETTERS: dict[str, Picture] = {
    "R": _letter(_corners((0, 1), (15, 1), (14, 50), (1, 50)),
                 [(4, 1), (4, 1), (26, 0), (38, 7), (38, 24), (26, 33), (4, 33), (4, 33)],
                 _corners((12, 28), (27, 25), (41, 49), (24, 51)),
                 hole=[(14, 11), (14, 11), (25, 11), (25, 22), (14, 22), (14, 22)]),
    "L": _letter(_corners((0, 1), (15, 1), (14, 33), (29, 32), (29, 46), (1, 46))),
    "I": _letter(_corners((1, 16), (15, 16), (14, 48), (2, 48)),
                 [(1, 0), (15, 0), (15, 13), (1, 13)]),
    "C": _letter([(33, 3), (33, 3), (22, -1), (5, 3), (-2, 23), (4, 44), (22, 48), (34, 43),
                  (34, 43), (33, 37), (31, 30), (31, 30), (22, 35), (14, 31), (14, 15), (22, 11),
                  (30, 16), (30, 16), (32, 9)]),
    "K": _letter(_corners((0, 1), (15, 1), (14, 48), (1, 48)),
                 _corners((9, 23), (23, 0), (39, 2), (21, 30)),
                 _corners((10, 26), (24, 19), (42, 48), (24, 51))),
}
# The letters hop, as if the ball had just bumped into them.
PLACES = [("R", 2, 9), ("L", 103, 13), ("L", 134, 9), ("I", 165, 11), ("C", 183, 9), ("K", 218, 11)]


def _face_colour(x: int, y: int) -> str:
    """Bands that curve like the plates of the shell."""
    level = y + 0.008 * (x - 14) ** 2
    return "8" if level < 11 else "y" if level < 28 or 30 <= level < 32 else "o"


def _solid(shape: Picture) -> Picture:
    face = within(paint(*CELL, _face_colour), shape)
    lit = recolour(face, "8yo", "WW8")
    dark = recolour(face, "8yo", "yod")
    bevel = shaded(silhouette(shape, "1"), (2, 0, "2"), (0, 2, "2"), (-1, 0, "3"), (0, -2, "3"))
    face = layered(face, within(dark, recolour(bevel, "13", "..")),
                   within(lit, recolour(bevel, "12", "..")))
    sides = [(silhouette(shape, "q" if down < DEPTH - 1 else "b"), 1, 1 + down)
             for down in range(DEPTH, 0, -1)]
    return outlined(compose(CELL[0] + 2, CELL[1] + DEPTH + 2, *sides, (face, 1, 1)))


def _word() -> Picture:
    letters = [(_solid(LETTERS[name]), x, y) for name, x, y in PLACES]
    word = compose(WIDTH, HEIGHT, *letters, (portrait.curled(64, awake=True), 39, 3))
    word = outlined(word)
    return layered(moved(silhouette(word, "#"), 0, 1), word)


def _gleaming(word: Picture, at: int) -> Picture:
    band = paint(WIDTH, HEIGHT, lambda x, y: ".W"[x + y // 2 - at in (*range(9), 12, 13, 14)])
    return layered(word, within(recolour(word, "8yo", "WW8"), band))


def _twinkling(word: Picture, reach: int) -> Picture:
    return compose(WIDTH, HEIGHT, (word, 0, 0), around(glint(reach, "W"), 254.5, 14.5))


def clips() -> list[Clip]:
    word = _word()
    gleam = [_gleaming(word, at) for at in range(20, WIDTH + 10, 26)]
    twinkle = [_twinkling(word, reach) for reach in (3, 7, 4, 2)]
    return [Clip("idle", [word, *gleam, *twinkle], 50, hold_ms=3000)]
