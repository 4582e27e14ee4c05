"""Key caps and pad buttons, which stand in texts for {jump} and the like. docs/screens.md lists the tags."""

from font import GLYPHS
from pixels import Picture, compose, grid, inked, recolour
from sheet import Clip

SIZE = 13, 14

KEY = inked(" ".join(["mWWWWWWWWWm", *["W" * 11] * 9, "mWWWWWWWWWm", "lllllllllll"]))
SHOULDER = inked(" ".join(["..mmmmmmm", ".mmmmmmmmm", *["m" * 11] * 9, ".lllllllll"]))
DISC = inked("...WWWWW ..WWWWWWW .WWWWWWWWW " + "WWWWWWWWWWW " * 5 + "lWWWWWWWWWl .lWWWWWWWl ..lWWWWWl ...lllll")
DPAD = inked("...lllll " * 3 + "lllllllllll " * 5 + "kkklllllkkk " + "...lllll " * 2 + "...kkkkk")
ARROW = grid("...# ..### .##### ####### ..### ..### ..###")
# The angle by which the upward picture is turned, for each direction.
TURNS = {"up": 0, "left": 90, "down": 180, "right": 270}

# By SDL's name for the position: the colour of an Xbox pad's button, and the letter on a Nintendo pad's.
XBOX_RAMPS = {"a": "ih", "b": "6q", "x": "ut", "y": "yo"}
NINTENDO_LETTERS = {"a": "B", "b": "A", "x": "Y", "y": "X"}
PLAYSTATION_SHAPES = {
    "a": "u.....u .u...u ..u.u ...u ..u.u .u...u u.....u",
    "b": "..777 .7...7 7.....7 7.....7 7.....7 .7...7 ..777",
    "x": ". vvvvv v...v v...v v...v vvvvv",
    "y": "...j ..j.j ..j.j .j...j .j...j jjjjjjj",
}


def _on(base: Picture, mark: Picture, top: int = 3) -> Picture:
    return compose(*SIZE, (base, 0, 0), (mark, (SIZE[0] - mark.width) // 2, top))


def _dpad(angle: int) -> Picture:
    lit = compose(11, 11, (grid("WWWWW WWWWW WWWWW .WWW"), 3, 0)).rotate(angle)
    return _on(DPAD, recolour(lit, "W", "y"), 1)


def clips() -> list[Clip]:
    dark = recolour(DISC, "Wl", "k2")
    pictures = {
        "key_cap": KEY,
        "pad_cap": SHOULDER,
        **{f"key_{way}": _on(KEY, ARROW.rotate(angle)) for way, angle in TURNS.items()},
        **{f"pad_dp{way}": _dpad(angle) for way, angle in TURNS.items()},
        **{f"xbox_{name}": _on(recolour(DISC, "Wl", ramp), grid(GLYPHS[name.upper()]))
           for name, ramp in XBOX_RAMPS.items()},
        **{f"playstation_{name}": _on(dark, grid(shape)) for name, shape in PLAYSTATION_SHAPES.items()},
        **{f"nintendo_{name}": _on(dark, recolour(grid(GLYPHS[letter]), "#", "W"))
           for name, letter in NINTENDO_LETTERS.items()},
    }
    return [Clip(name, [picture]) for name, picture in pictures.items()]
