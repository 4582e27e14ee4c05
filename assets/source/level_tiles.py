"""Turns a level's plan into the three tile layers."""

from itertools import product
from random import Random

from pixels import Point
from plan import Plan, Rectangle
from terrain import AROUND, tidy
from tileset import COLUMNS, Key, Tileset

Layer = dict[Point, int]

# For each column of a slope: its tile, that tile's row from the surface, and the next surface.
SLOPE_STEPS = {
    "steep_up": [("steep_up", -1, -1)],
    "steep_down": [("steep_down", 0, 1)],
    "gentle_up": [("gentle_up_low", -1, 0), ("gentle_up_high", -1, -1)],
    "gentle_down": [("gentle_down_high", 0, 0), ("gentle_down_low", 0, 1)],
}
SCATTER = {"grass": 12, "tall_grass": 3, "daisies": 2, "bluebells": 1, "clover": 2, "rock": 0.5}


def _cells(rectangles: list[Rectangle]) -> set[Point]:
    return {cell for x, y, width, height in rectangles
            for cell in product(range(x, x + width), range(y, y + height))}


def _ground(plan: Plan) -> tuple[set[Point], dict[Point, str]]:
    """Every cell of earth, and the names of the slope tiles among them."""
    earth, slopes = _cells(plan.earth), {}
    ends = [start for start, _, _ in plan.ground[1:]] + [plan.width]
    for (start, surface, shape), end in zip(plan.ground, ends):
        for x in range(start, end):
            top = surface
            if steps := SLOPE_STEPS.get(shape):
                name, offset, change = steps[(x - start) % len(steps)]
                top, surface = surface + offset, surface + change
                slopes |= {(x, top): name, (x, top + 1): f"under_{name}"}
            earth |= {(x, y) for y in range(top, plan.height)}
    return earth, slopes


class Painter:
    def __init__(self, plan: Plan, tileset: Tileset) -> None:
        self.plan = plan
        self.tileset = tileset
        self.random = Random(1)
        self.earth, self.slopes = _ground(plan)

    def _pick(self, key: Key) -> int:
        choices = self.tileset.variants[key]
        weights = [self.tileset.tiles[index].probability for index in choices]
        return self.random.choices(choices, weights)[0]

    def _is_earth(self, x: int, y: int) -> bool:
        # The ground carries on past the map's edges, so they show no outline.
        column, row = max(0, min(self.plan.width - 1, x)), max(0, min(self.plan.height - 1, y))
        return (column, row) in self.earth

    def _is_deep(self, x: int, y: int) -> bool:
        """Whether the top left corner of a cell is two whole tiles from any surface."""
        around = product(range(x - 2, x + 2), range(y - 2, y + 2))
        return all(self._is_earth(*cell) and (cell[0], cell[1] + 1) not in self.slopes
                   for cell in around)

    def _earth_key(self, x: int, y: int) -> Key:
        if (x, y) in self.slopes:
            return self.slopes[x, y]
        neighbours = tidy(tuple(self._is_earth(x + dx, y + dy) for dx, dy in AROUND))
        corners = tuple(self._is_deep(x + dx, y + dy)
                        for dx, dy in ((1, 0), (1, 1), (0, 1), (0, 0)))
        return ("deep", corners) if any(corners) else ("earth", neighbours)

    def _place(self, layer: Layer, scenery: dict[str, list[Point]]) -> None:
        for name, places in scenery.items():
            columns, rows = self.tileset.sizes.get(name, (1, 1))
            for left, foot in places:
                first = self._pick(name)
                for x, y in product(range(columns), range(rows)):
                    index = first + y * COLUMNS + x
                    if self.tileset.tiles[index].picture.getbbox() and foot - rows + y >= 0:
                        layer[left + x, foot - rows + y] = index

    def solid(self) -> Layer:
        layer = {cell: self._pick(self._earth_key(*cell)) for cell in sorted(self.earth)}
        for x, y, length in self.plan.planks:
            names = ["plank_left", *["plank_middle"] * (length - 2), "plank_right"]
            layer |= {(x + step, y): self._pick(name) for step, name in enumerate(names)}
        for x, y, length in self.plan.thorns:
            layer |= {(x + step, y): self._pick("thorns") for step in range(length)}
        return layer

    def _back_walls(self) -> Layer:
        walls, layer = _cells(self.plan.back_walls), {}
        filled = walls | self.earth
        # The wall runs on behind the earth beside it, or sky would show through the notches.
        behind = {(x + dx, y + dy) for x, y in walls for dx, dy in AROUND} & self.earth
        for x, y in sorted(walls | behind):
            sides = tuple((x + dx, y + dy) in filled for dx, dy in AROUND[::2])
            layer[x, y] = self._pick(("wall", sides))
        return layer

    def back(self) -> Layer:
        layer = self._back_walls()
        thorns = _cells([(x, y, length, 1) for x, y, length in self.plan.thorns])
        for x, y in sorted(self.earth - self.slopes.keys()):
            if not self._is_earth(x, y - 1) and (x, y - 1) not in thorns:
                name = self.random.choices(list(SCATTER), list(SCATTER.values()))[0]
                layer.setdefault((x, y - 1), self._pick(name))
        self._place(layer, self.plan.scenery)
        return layer

    def front(self) -> Layer:
        layer = {(x, y + 1): self._pick("roots") for x, y in sorted(self.earth)
                 if not self._is_earth(x, y + 1) and self.random.random() < 0.75}
        self._place(layer, self.plan.front)
        return layer
