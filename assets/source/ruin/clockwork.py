"""Gears, the great clock and its bell. Gears are dull, spoked and blunt, as a saw is not."""

import math

from pixels import TILE, Picture, blank, compose, dot, grid, line, oval, paint, polygon, stamp

FRAMES = 8
NUMERALS = ["XII", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI"]
LETTERS = {"I": "1 1 1 1 1 1 1", "V": "1.1 1.1 1.1 1.1 1.1 .1 .1",
           "X": "1.1 1.1 .1 .1 .1 1.1 1.1"}


def is_gear(dx: float, dy: float, radius: float, spokes: int, turn: float) -> bool:
    """Whether a point, measured from the axle, is metal. There are two teeth to a spoke."""
    reach, angle = math.hypot(dx, dy), math.atan2(dy, dx) - turn
    tooth = 2.5 + radius / 12

    def off_line(count: int) -> float:
        return abs((angle * count / math.tau + 0.5) % 1 - 0.5) * math.tau / count * reach

    if reach > radius - tooth:
        return reach < radius and off_line(2 * spokes) < radius * 0.68 / spokes
    return (reach > radius - 2.1 * tooth or reach < radius * 0.27
            or off_line(spokes) < 1 + radius / 26)


def _gear(size: int, spokes: int, turn: float, ramp: str) -> Picture:
    shadow, body, light = ramp
    middle = size / 2

    def is_metal(x: int, y: int) -> bool:
        return is_gear(x + 0.5 - middle, y + 0.5 - middle, middle - 1, spokes, turn)

    def colour_at(x: int, y: int) -> str:
        if not is_metal(x, y):
            return "#" if is_metal(x - 1, y - 1) or is_metal(x, y - 1) else "."
        if not is_metal(x, y - 1) or not is_metal(x - 1, y):
            return light if x + y < size * 1.15 else body
        return shadow if not is_metal(x + 1, y + 1) else body

    picture = paint(size, size, colour_at)
    for radius, colour in ((size / 16 + 1, "#"), (size / 16, "z"), (size / 40, "c")):
        oval(picture, middle, middle, radius, radius, colour)
    return picture


def gear(tiles: int, spokes: int, ramp: str, way: int) -> list[Picture]:
    """The frames of a gear that turns by one spoke, clockwise if `way` is 1."""
    return [_gear(tiles * TILE, spokes, way * frame / FRAMES * math.tau / spokes, ramp)
            for frame in range(FRAMES)]


def _numeral(text: str) -> Picture:
    letters = [grid(LETTERS[letter].replace("1", "2")) for letter in text]
    picture = blank(sum(letter.width + 1 for letter in letters) - 1, 7)
    x = 0
    for letter in letters:
        stamp(picture, letter, x, 0)
        x += letter.width + 1
    return picture


def _dial_colour(radius: float, dx: float, dy: float) -> str:
    reach, angle = math.hypot(dx, dy), math.atan2(dy, dx)
    inset, lit = radius - reach, -(dx + dy) / (reach * 1.42)
    if inset < 0:
        return "."
    if inset < 1 or 7 <= inset < 8:
        return "#"
    if inset < 7:
        bevel = lit if inset < 3 else -lit if inset > 5.5 else lit * 0.4 - 0.1
        return "z" if bevel > 0.15 else "c" if bevel > -0.55 else "b"
    is_tick = inset < 12 and abs((angle * 60 / math.tau + 0.5) % 1 - 0.5) < 0.13
    if is_tick or 12 <= inset < 13 or 27 <= inset < 28:
        return "3"
    if inset >= 28:
        is_bar = abs((angle * 12 / math.tau) % 1 - 0.5) * reach < 1.1
        return "1" if is_bar or inset < 29 or abs(reach - radius * 0.25) < 0.6 else "s"
    return "k" if lit > 0.2 and inset < 14.5 or lit < -0.3 and inset > 25.5 else "l"


def _hand(picture: Picture, hour: float, length: float) -> None:
    middle, angle = picture.width / 2 - 0.5, hour / 12 * math.tau
    outline = [(-0.25, 2), (0, 1.5), (0.6, 1), (0.72, 4), (1, 0)]
    outline += [(along, -side) for along, side in reversed(outline)]
    for shift, colour in ((2, "#"), (0, "z")):
        polygon(picture, [
            (round(middle + math.sin(angle) * along * length + math.cos(angle) * side + shift / 2),
             round(middle - math.cos(angle) * along * length + math.sin(angle) * side + shift))
            for along, side in outline], colour)


def clock(tiles: int) -> Picture:
    """A stopped dial. In the tower, its long hand points at the secret."""
    size = tiles * TILE
    middle = size / 2
    picture = paint(size, size,
                    lambda x, y: _dial_colour(middle, x + 0.5 - middle, y + 0.5 - middle))
    for hour, text in enumerate(NUMERALS):
        numeral, angle = _numeral(text), hour / 12 * math.tau
        stamp(picture, numeral, round(middle + math.sin(angle) * (middle - 20) - numeral.width / 2),
              round(middle - math.cos(angle) * (middle - 20) - 3.5))
    _hand(picture, 2.4, middle - 16)
    _hand(picture, 11.2, middle - 28)
    for radius, colour in ((5, "#"), (4, "z"), (2, "c")):
        oval(picture, middle, middle, radius, radius, colour)
    dot(picture, middle - 3, middle - 3, "e")
    return picture


def bell() -> Picture:
    def colour_at(x: int, y: int) -> str:
        half = 7.5 * math.sqrt(min(1, (y + 0.5) / 6)) + y / 14 + max(0, y - 13) ** 2 / 16
        across = (x + 0.5 - TILE) / half
        if abs(across) > 1:
            return "."
        shade = 0 if -0.6 < across < -0.4 else 1 if across < 0 else 2 if across < 0.6 else 3
        return "ezcba"[shade + (y in (6, 17, 21))]

    picture = compose(2 * TILE, 2 * TILE, (grid(".bb bccb .bb"), 14, 28),
                      (paint(2 * TILE, 22, colour_at), 0, 6))
    for x, colour in ((14, "#"), (15, "k"), (16, "2"), (17, "#")):
        line(picture, [(x, 0), (x, 5)], colour)
    return picture
