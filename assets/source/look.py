"""What a look gives the level pipeline. A look is a package with `look() -> Look`.

Its tileset is autotiled by these keys:

    ("earth", neighbours)     each of terrain.all_neighbours()
    ("deep", corners)         optional: earth far from a surface, clockwise from north-east
    NAME, under_NAME          each slope in terrain.SLOPES, and the tile below it
    roof_west, roof_east      optional: ceilings at 45 degrees, thick on that side, and
    over_roof_west, ..._east  the tiles above them
    plank_left, plank_middle, plank_right
    thorns                    a hazard on a floor
    thorns_down, thorns_east, thorns_west   optional, by where they point; else `thorns` is turned
    ("wall", sides)           the back wall, joined on those sides, clockwise from north
"""

from dataclasses import dataclass, field
from typing import Literal

from moods import Mood
from pixels import Picture
from plan import Plan
from tileset import Tileset

SCREEN_WIDTH, SCREEN_HEIGHT = 480, 270

# Tile names and their weights. The name "" leaves a place bare.
Scatter = dict[str, float]


@dataclass
class Backdrop:
    """A parallax layer, which repeats sideways. A factor of 0 holds still, and 1 is the level's."""

    name: str
    picture: Picture
    across: float
    down: float = 0
    # "bottom" meets the screen's lower edge at the foot of the level, and sinks as the camera
    # climbs, so its top should be clear. "top" is the reverse. "repeat" tiles downwards too.
    anchor: Literal["bottom", "top", "repeat"] = "bottom"


@dataclass
class Variant:
    """The same tiles in other colours, so that the levels of one look are different places.

    Its files are named PACKAGE_VARIANT where the look's are PACKAGE.
    """

    levels: list[str]
    mood: Mood
    backdrops: dict[str, Picture] = field(default_factory=dict)  # In place of the look's that have these names.


@dataclass
class Look:
    tileset: Tileset  # Saved as tiles/PACKAGE.tsx.
    backdrops: list[Backdrop]  # From back to front. Saved as backgrounds/PACKAGE_NAME.png.
    colour: str  # Behind everything, as "#rrggbb".
    levels: dict[str, Plan]  # By file name, without ".tmx".
    on_floors: Scatter = field(default_factory=dict)
    on_ceilings: Scatter = field(default_factory=dict)
    # Where there is back wall behind them. Left out, they are as above.
    on_inner_floors: Scatter | None = None
    on_inner_ceilings: Scatter | None = None
    # More letters for sketches, and the tile that each puts in the solid layer.
    letters: dict[str, str] = field(default_factory=dict)
    in_earth: Scatter = field(default_factory=dict)  # Drawn over deep earth.
    on_walls: Scatter = field(default_factory=dict)  # Drawn over bare back wall.
    mood: Mood = Mood()
    variants: dict[str, Variant] = field(default_factory=dict)

    def variant_of(self, level: str) -> tuple[str, Variant]:
        """The variant that a level is in, and what it adds to the names of the look's files."""
        return next(((f"_{name}", variant) for name, variant in self.variants.items() if level in variant.levels),
                    ("", Variant([level], self.mood)))
