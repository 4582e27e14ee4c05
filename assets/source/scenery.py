"""Sky, land and small living things that the title and ending pictures share."""

import math
from collections.abc import Callable
from random import Random

from cel import Spot, shaded, smooth, within
from pixels import Picture, blank, dot, grid, line, oval, paint, polygon, recolour, stamp
from shapes import around

SCREEN = WIDTH, HEIGHT = 480, 270
BEATS = 4
_DITHER = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]
_LEAVES = [grid(text) for text in (".WW WWWW .WW", "WWW .WWW", ".WW WWW W", "WW WWW .WW")]
_SPRAYS = [grid(text) for text in ("..WWW .WWWW WWWWm WWmm mm", ".WW WWWW WWWW mWWm .Wm .m",
                                   "WWW WWWW mWWWW .mmWW ...mm")]


def graded(ramp: str, level_at: Callable[[int, int], float], seam: float = 0.35) -> Picture:
    """Fill the screen from a ramp, in flat bands that meet in a dithered seam."""
    def colour_at(x: int, y: int) -> str:
        step = math.floor(level_at(x, y) + 0.5 + (_DITHER[y % 4][x % 4] / 16 - 0.5) * seam)
        return ramp[max(0, min(len(ramp) - 1, step))]
    return paint(*SCREEN, colour_at)


def land(skyline: list[Spot], colour: str) -> Picture:
    picture = blank(*SCREEN)
    path = [*smooth(skyline, closed=False), (skyline[-1][0], HEIGHT), (skyline[0][0], HEIGHT)]
    polygon(picture, [(round(x), round(y)) for x, y in path], colour)
    return picture


def top_of(shape: Picture, x: int) -> int:
    box = shape.crop((x, 0, x + 1, HEIGHT)).getbbox()
    return box[1] if box else HEIGHT


def peak(x: int, top: int, slope: float, ramp: str) -> Picture:
    """A mountain in `ramp`'s body, lit face and rim. The light is from the east."""
    random = Random(x)
    west, east, ridge = (
        [(x + round((y - top) * lean + random.uniform(-3, 3) * (y > top)), y)
         for y in range(top, top + 90, 4)] for lean in (-slope, slope, 0.3))
    picture = blank(*SCREEN)
    polygon(picture, west + east[::-1], ramp[0])
    for start, end in ((0, 7), (3, 9), (6, 11)):
        gully = [(px + start * 4, py) for px, py in ridge[start + 1:end]]
        polygon(picture, east[start:end - 3] + gully[::-1], ramp[1])
    line(picture, east[:5], ramp[2])
    return picture


def cloud(x: int, y: int, width: int, height: float, ramp: str) -> Picture:
    """A bank that trails off at both ends, in `ramp`'s body, underside and rim."""
    random = Random(x * y)
    picture, glow = blank(*SCREEN), blank(*SCREEN)
    for along in range(0, width, 7):
        size = 1.5 + math.sin(along / width * math.pi) ** 2 * height * random.uniform(0.3, 0.7)
        oval(picture, x + along, y - size * random.uniform(0.5, 1), size * 1.3 + 3, size, ramp[0])
        oval(glow, x + along + 3, y - size * 0.15, size + 4, size * 0.55 + 0.5, ramp[1])
    stamp(picture, glow, 0, 0)
    picture.paste(0, (0, y, WIDTH, HEIGHT))
    oval(picture, x + width / 2, y, width * 0.62, 2, ramp[1])
    oval(picture, x + width * 0.7, y + 4.5, width * 0.24, 1.2, ramp[1])
    return shaded(picture, (0, 1, ramp[2]))


def stars(count: int, depth: int, beat: int, avoid: tuple[int, int, int, int]) -> Picture:
    """Only faint stars fall in the `avoid` box, where bright ones would pass for punctuation."""
    picture = blank(*SCREEN)
    random = Random(count)
    for index in range(count):
        x, y = random.randrange(WIDTH), round(random.random() ** 1.4 * depth)
        phase = (index // 7 + beat) % BEATS
        if avoid[0] < x < avoid[2] and avoid[1] < y < avoid[3]:
            dot(picture, x, y, "3")
        elif index % 7:
            dot(picture, x, y, random.choice("344lm"))
        else:
            star = (". ..4 .4W4 ..4", "..4 ..m 4mWm4 ..m ..4", ". ..l .lWl ..l", ". . ..m")[phase]
            stamp(picture, grid(star), x, y)
    return picture


def pine(picture: Picture, x: int, foot: int, height: int, colour: str) -> None:
    tier = 3 + height // 18
    for down in range(height + 4):
        half = int(down * 0.26 + 0.4 + down % tier * min(0.9, height / 48, 0.2 + down / 24))
        line(picture, [(x - half, foot - height + down), (x + half, foot - height + down)], colour)


def wooded(shape: Picture, spans: list[tuple[int, int]], size: int, colour: str) -> Picture:
    """Grow pines and round trees along stretches of a skyline, tallest in the middle of each."""
    picture = shape.copy()
    random = Random(size)
    for left, right in spans:
        for x in range(left, right, max(3, size // 4)):
            swell = 0.5 + 0.5 * math.sin((x - left) / (right - left) * math.pi)
            height, foot = size * swell * random.uniform(0.55, 1), top_of(shape, x)
            if random.random() < 0.6:
                pine(picture, x, foot, round(height), colour)
            else:
                _tuft(picture, x, foot - height * 0.15, height * 0.33, colour, random)
    return picture


def _tuft(picture: Picture, x: float, y: float, size: float, colour: str, random: Random) -> None:
    oval(picture, x, y, size, size * 0.7, colour)
    for _ in range(int(size * 2.2)):
        angle, reach = random.uniform(0, math.tau), size + random.uniform(-1.5, 1)
        stamp(picture, recolour(random.choice(_LEAVES), "W", colour),
              round(x + math.cos(angle) * reach - 2), round(y + math.sin(angle) * reach * 0.7 - 1))


def foliage(clumps: list[tuple[int, int, int]], ramp: str, light: Spot) -> Picture:
    """Clumps of single leaves, which climb `ramp` on the side towards the light."""
    picture = blank(*SCREEN)
    random = Random(str(clumps))
    for x, y, radius in clumps:
        _tuft(picture, x, y, radius - 2, ramp[0], random)
        for index in range(count := radius * radius // 6):
            reach, angle = math.sqrt(1 - index / count), index * 2.4 + random.random() * 0.3
            dx, dy = math.cos(angle) * reach, math.sin(angle) * reach
            lit = 0.36 + (dx * light[0] + dy * light[1]) * 0.5 + random.uniform(-0.1, 0.1)
            step = max(0, min(len(ramp) - 1, int(lit * len(ramp))))
            leaf = recolour(_SPRAYS[(dx > -0.3) + (dx > 0.3)], "Wm",
                            ramp[step] + ramp[step - (step > 1)])
            stamp(picture, *around(leaf, x + dx * radius, y + dy * radius * 0.7))
    return picture


def turf(shape: Picture, ramp: str, fade: int) -> Picture:
    """Cover a hill in layers of grass, from the light at its crest to the dark of its body."""
    random = Random(ramp)
    picture = shape.copy()
    tops = [top_of(shape, x) for x in range(shape.width)]
    crest = min(tops)
    for layer in reversed(range(len(ramp))):
        depth = 1 + layer * layer * 2.2 + layer
        for x, top in enumerate(tops):
            drip = random.random() ** 2 * (1 + layer * 2) + math.sin(x / 7 + layer) * layer * 0.7
            # The light thins out down the slopes, and leaves the foot of the hill in shadow.
            reach = (depth + drip) * (1 - (top - crest) / (fade * (layer + 1)))
            if reach > 0:
                line(picture, [(x, top), (x, round(top + reach))], ramp[layer])
    for _ in range(150 * shape.width // WIDTH):
        x, down = random.randrange(shape.width), random.randint(6, 34)
        blades = recolour(grid("W..W W.W..W .WW.W"), "W", ramp[-2 if down < 15 else -1])
        stamp(picture, blades, x, tops[x] + down)
    return within(picture, shape)


def grass(shape: Picture, span: range, height: int, colours: str, beat: int) -> Picture:
    """Blades along a skyline, which nod as a gust passes."""
    picture = blank(*shape.size)
    random = Random(span.start + height)
    for x in span:
        foot = top_of(shape, x) + 1
        tall = height * random.uniform(0.2, 1) * (0.6 + 0.4 * math.sin(x / 5))
        tall *= min(1, (x - span.start + 1) / 20, (span.stop - x) / 20)
        lean = random.uniform(-0.5, 0.3) * tall + math.sin(x / 30 + beat * math.tau / BEATS) * 0.7
        line(picture, [(x, foot), (round(x + lean * 0.3), round(foot - tall * 0.6)),
                       (round(x + lean), round(foot - tall))], random.choice(colours))
    return picture


def flowers(spots: list[tuple[int, int]], ramp: str) -> Picture:
    picture = blank(*SCREEN)
    for x, y in spots:
        stamp(picture, recolour(grid(".W WyW .7 .g .gg .g"), "Wy7", ramp), x, y)
    return picture


def fireflies(spots: list[tuple[int, int]], beat: int) -> Picture:
    picture = blank(*SCREEN)
    for index, (x, y) in enumerate(spots):
        phase = (index + beat) % BEATS
        glow = (". .i", ".h hjh .h", ".j jWj .j", ".g gjg .g")[phase]
        stamp(picture, grid(glow), x + (0, 1, 1, 0)[phase], y - (0, 0, 1, 1)[phase])
    return picture


def smoke(x: int, y: int, size: float, ramp: str, beat: int) -> Picture:
    """Each puff moves on to the place of the next in one loop."""
    picture = blank(*SCREEN)
    for index in reversed(range(5)):
        age = (index + beat / BEATS) / 5
        radius = size * (0.25 + math.sin(age ** 0.8 * math.pi) * 0.75)
        drift = math.sin(age * 8) * size * 0.5 - age * age * size * 5
        for dx, dy, scale in ((0, 0, 0.9), (-0.8, 0.35, 0.6), (0.8, 0.3, 0.65)):
            oval(picture, x + drift + dx * radius, y - age * size * 9 + dy * radius,
                 radius * scale, radius * scale, ramp[int(age * len(ramp))])
    return picture
