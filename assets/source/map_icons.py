"""The stops on the world map, and the dots of its trail."""

from pixels import Picture, blank, compose, grid, inked, outlined, oval
from shapes import around, centred, glint
from sheet import Clip

SIZE = 32
MIDDLE = SIZE // 2
PADLOCK = inked(".WWm .W.m WWWWm Wm#ml Wm#ml mllll")
POINTER = inked("WWWWWWWWW .WWWWWW8 ..WWW88 ...W88 ....8")


def _stop(ramp: str) -> Picture:
    """A stepping stone, in a light, a middle and a dark colour."""
    picture = blank(SIZE, SIZE)
    for down, radius, colour in ((1.5, 9, ramp[2]), (-0.5, 9, ramp[0]), (0, 7.4, ramp[1])):
        oval(picture, MIDDLE, MIDDLE + down, radius, radius * 0.46, colour)
    return outlined(picture)


def _beckoning(ramp: str) -> list[Picture]:
    """A ring spreads from a stop that is waiting to be played."""
    frames = []
    for step in range(6):
        ring = blank(SIZE, SIZE)
        if step < 4:
            oval(ring, MIDDLE, MIDDLE + 0.5, 12 + step, 6.5 + step / 2, ramp[step // 2])
            oval(ring, MIDDLE, MIDDLE + 0.5, 10.5 + step * 1.1, 5.5 + step / 2, ".")
        sparkle = [around(glint(2, ramp[1]), MIDDLE + 8, MIDDLE - 6)] if step == 4 else []
        frames.append(compose(SIZE, SIZE, (ring, 0, 0), (_stop(ramp), 0, 0), *sparkle))
    return frames


def _flagged(beat: int) -> Picture:
    """A finished stop flies a pennant in the colours of the hero's scarf."""
    pennant = ("uuu tttuu ttttttt ssstt sss", "uu ttuuu tttttuu sssss ss", "uuu tttuuuu tttttt sssss ss",
               "uu ttuu ttttuu ssttttt ssss")[beat]
    return compose(SIZE, SIZE, (_stop("8yd"), 0, 0), (inked("W " + "m " * 13), MIDDLE + 5, MIDDLE - 15),
                   (inked(pennant), MIDDLE + 7, MIDDLE - 14))


def clips() -> list[Clip]:
    dots = {"dot": inked("W8 8y", "b"), "gem_dot": inked("Wj ji", "f"), "dark_dot": grid("11 ##")}
    return [Clip("open", _beckoning("W8d"), 110),
            Clip("side", _beckoning("Wjh"), 110),
            Clip("finished", [_flagged(beat) for beat in range(4)], 200),
            Clip("shut", [compose(SIZE, SIZE, (_stop("mlk"), 0, 0), around(PADLOCK, MIDDLE, MIDDLE - 3))]),
            Clip("pointer", [compose(SIZE, SIZE, around(POINTER, MIDDLE, MIDDLE + bob)) for bob in (0, 1, 2, 1)], 130),
            *(Clip(name, [centred(dot, SIZE)]) for name, dot in dots.items())]
