"""Turns a level's sketch into tile layers."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import product
from random import Random

from look import Look, Scatter
from pixels import Point
from plan import Plan
from terrain import AROUND, tidy
from tileset import COLUMNS, Key

Layer = dict[Point, int]

AIR, WALL, FALSE_EARTH = ".", ":", "%"
EARTH = "#%/\\<>F7"
SLOPES = {"/": ["steep_up"], "\\": ["steep_down"], "<": ["gentle_up_low", "gentle_up_high"],
          ">": ["gentle_down_high", "gentle_down_low"]}
ROOFS = {"F": "roof_west", "7": "roof_east"}
# A quarter pipe's letter is in the corner that it fills.
PIPES = {"J": ("ramp_south_east", -2, 1), "L": ("ramp_south_west", 0, 1),
         ")": ("ramp_north_east", -2, 3), "(": ("ramp_north_west", 0, 3)}
LINTEL = "_"
# Tiled keeps a tile's flips in the top bits of its number.
FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
HAZARDS = {"^": ("", 0), "v": ("_down", FLIP_Y), "{": ("_west", FLIP_DIAGONAL), "}": ("_east", FLIP_DIAGONAL | FLIP_X)}


class Painter:
    def __init__(self, plan: Plan, look: Look) -> None:
        self.plan = plan
        self.look = look
        self.tileset = look.tileset
        self._check_letters()
        self.ground = {(x, y): self._ground_at(x, y)
                       for x, y in product(range(plan.width), range(plan.height))}
        self.slopes = dict(self._slopes())
        self.pipes = {cell: index for letter, (name, left, foot) in PIPES.items()
                      for x, y in self._cells(letter)
                      for cell, index in self._picture(name, x + left, y + foot).items()}

    def _cells(self, letter: str) -> list[Point]:
        """A plan's own mark wins over the usual meaning of a letter."""
        return [] if letter in self.plan.marks else self.plan.cells(letter)

    def _check_letters(self) -> None:
        known = {*EARTH, *HAZARDS, *PIPES, LINTEL, AIR, WALL, "=", "o", *self.plan.marks,
                 *self.look.letters, *self.plan.surfaces}
        if unknown := set("".join(self.plan.rows)) - known:
            raise ValueError(f"the sketch has unknown letters: {' '.join(sorted(unknown))}")

    def _letter(self, x: int, y: int) -> str:
        is_inside = 0 <= x < self.plan.width and 0 <= y < self.plan.height
        return self.plan.rows[y][x] if is_inside else ""

    def _ground_at(self, x: int, y: int) -> str:
        """The letter of a cell, or for a plank, hazard or mark that of its surroundings."""
        plain = EARTH + AIR + WALL
        if (x, y) in self.plan.openings and self._letter(x, y) not in EARTH:
            return AIR
        if self._letter(x, y) in plain:
            return self._letter(x, y)
        votes = Counter({AIR: 0.5})
        for dx, dy in AROUND[::2]:
            step = 1
            while self._letter(x + dx * step, y + dy * step) not in plain:
                step += 1
            votes[self._letter(x + dx * step, y + dy * step)] += 1 / step
        return max((AIR, WALL, FALSE_EARTH), key=votes.__getitem__)

    def _run_before(self, x: int, y: int) -> int:
        row = self.plan.rows[y]
        return x - len(row[:x].rstrip(row[x]))

    def _slopes(self) -> Iterator[tuple[Point, str]]:
        for letters, prefix, dy in ((SLOPES, "under", 1), (ROOFS, "over", -1)):
            for x, y in self.plan.cells("".join(letters)):
                letter = self._letter(x, y)
                names = SLOPES.get(letter) or [ROOFS[letter]]
                name = names[self._run_before(x, y) % len(names)]
                if self._has(name):
                    yield (x, y), name
                    if self._has(f"{prefix}_{name}") and self._can_back_a_slope(x, y + dy, dy):
                        yield (x, y + dy), f"{prefix}_{name}"

    def _can_back_a_slope(self, x: int, y: int, dy: int) -> bool:
        """Earth above a roof keeps its own tile if it has turf or an outline to show."""
        is_enclosed = all(self._is_earth(*cell) for cell in ((x - 1, y), (x + 1, y), (x, y - 1)))
        return self._at(x, y) in "#%" and (dy > 0 or is_enclosed)

    def _has(self, key: Key) -> bool:
        return bool(self.tileset.variants.get(key))

    def _pick(self, key: Key, cell: Point) -> int:
        """Choose by the place alone, so that an edit does not reshuffle the rest of the level."""
        if not self._has(key):
            raise ValueError(f"the tileset has no {key}, which is needed at {cell}")
        choices = self.tileset.variants[key]
        weights = [self.tileset.tiles[index].probability for index in choices]
        return Random(f"tile {cell}").choices(choices, weights)[0]

    def _at(self, x: int, y: int) -> str:
        # The level carries on past the map's edges, so they show no outline.
        return self.ground[max(0, min(self.plan.width - 1, x)),
                           max(0, min(self.plan.height - 1, y))]

    def _is_earth(self, x: int, y: int) -> bool:
        return self._at(x, y) in EARTH

    def _is_deep(self, x: int, y: int) -> bool:
        """Whether the top left corner of a cell is two whole tiles from any surface."""
        around = product(range(x - 2, x + 2), range(y - 2, y + 2))
        return all(self._at(*cell) in "#%" for cell in around)

    def _earth_key(self, x: int, y: int) -> Key:
        if (x, y) in self.slopes:
            return self.slopes[x, y]
        neighbours = tidy(tuple(self._is_earth(x + dx, y + dy) for dx, dy in AROUND))
        corners = tuple(self._is_deep(x + dx, y + dy)
                        for dx, dy in ((1, 0), (1, 1), (0, 1), (0, 0)))
        return ("deep", corners) if self._has(("deep", corners)) else ("earth", neighbours)

    def _earth(self, letters: str) -> Layer:
        return {cell: self._pick(self._earth_key(*cell), cell)
                for cell, letter in self.ground.items() if letter in letters}

    def _plank(self, x: int, y: int) -> int:
        name = ("plank_left" if self._letter(x - 1, y) != "=" else
                "plank_right" if self._letter(x + 1, y) != "=" else "plank_middle")
        return self._pick(name, (x, y))

    def _is_in_pit(self, x: int, y: int) -> bool:
        row = self.plan.rows[y]
        left, right = len(row[:x].rstrip("^")), len(row) - len(row[x:].lstrip("^"))
        around = [(left - 1, y), (right, y), *((column, y + 1) for column in range(left, right))]
        return row[x] == "^" and all(self._is_earth(*cell) for cell in around)

    def _hazard(self, x: int, y: int) -> int:
        if self.plan.pits and self._is_in_pit(x, y):
            return self._pick(self.plan.pits[x % len(self.plan.pits)], (x, y))
        way, flips = HAZARDS[self._letter(x, y)]
        name = self.plan.thorns
        return self._pick(name + way, (x, y)) if self._has(name + way) else self._pick(name, (x, y)) | flips

    def solid(self) -> Layer:
        layer = self._earth(EARTH.replace(FALSE_EARTH, ""))
        layer |= {cell: self._plank(*cell) for cell in self.plan.cells("=")}
        layer |= {cell: self._hazard(*cell) for cell in self.plan.cells("".join(HAZARDS))}
        layer |= {cell: self._pick("lintel", cell) for cell in self._cells(LINTEL)} | self.pipes
        for letter, name in self.look.letters.items():
            layer |= {cell: self._pick(name, cell) for cell in self.plan.cells(letter)}
        return layer

    def wall(self) -> Layer:
        walls = {cell for cell, letter in self.ground.items() if letter in (WALL, FALSE_EARTH)}
        # The wall runs on behind the earth beside it, or sky would show through the notches.
        behind = {(x + dx, y + dy) for x, y in walls for dx, dy in AROUND
                  if self.ground.get((x + dx, y + dy), AIR) in EARTH}
        sides = {(x, y): tuple(self._at(x + dx, y + dy) != AIR for dx, dy in AROUND[::2])
                 for x, y in walls | behind}
        patches = self._pictures(self.plan.wall_patches)
        return {cell: patches[cell] if cell in patches and all(joined)
                else self._pick(("wall", joined), cell) for cell, joined in sides.items()}

    def _pictures(self, places: dict[str, list[Point]]) -> Layer:
        return {cell: index for name in places for left, foot in places[name]
                for cell, index in self._picture(name, left, foot).items()}

    def _picture(self, name: str, left: int, foot: int) -> Layer:
        columns, rows = self.tileset.sizes.get(name, (1, 1))
        first = self._pick(name, (left, foot))
        parts = {(left + x, foot - rows + y): first + y * COLUMNS + x
                 for x, y in product(range(columns), range(rows))}
        return {cell: index for cell, index in parts.items()
                if self.tileset.tiles[index].picture.getbbox() or self.tileset.tiles[index].frames}

    def _is_bare(self, x: int, y: int) -> bool:
        """Whether a cell has room for scatter, which would clutter whatever else is there."""
        return (self._at(x, y) in (AIR, WALL) and self._letter(x, y) in (AIR, WALL, "o")
                and (x, y) not in self.plan.undressed and (x, y) not in self.pipes)

    def _scatter(self, outer: Scatter, inner: Scatter | None, dy: int) -> Layer:
        """Dress each level surface that has open space `dy` rows from it."""
        layer: Layer = {}
        for x, y in self.ground:
            weights = inner if inner is not None and self._at(x, y) == WALL else outer
            if not weights or not self._is_bare(x, y) or self._at(x, y - dy) not in "#%":
                continue
            name = Random(f"scatter {x} {y}").choices(list(weights), list(weights.values()))[0]
            columns, rows = self.tileset.sizes.get(name, (1, 1))
            if name and all(self._at(x + step, y - dy) in "#%" and self._is_bare(x + step, y)
                            and (x + step, y) not in layer for step in range(columns)):
                layer |= self._picture(name, x, y + (rows if dy > 0 else 1))
        return layer

    def back(self) -> Layer:
        layer = self._scatter(self.look.on_ceilings, self.look.on_inner_ceilings, 1)
        layer |= self._scatter(self.look.on_floors, self.look.on_inner_floors, -1)
        for name, (left, foot) in self.plan.all_scenery():
            layer |= self._picture(name, left, foot)
        return layer | self._strewn(self.look.on_walls, WALL, lambda x, y: (
            self._letter(x, y) == WALL and (x, y) not in layer))

    def _strewn(self, weights: Scatter, letter: str, has_room: Callable[[int, int], bool]) -> Layer:
        """Pictures on the cells that have a letter, wherever they fit without overlapping."""
        layer: Layer = {}
        for x, y in self.plan.cells(letter) if weights else []:
            if name := Random(f"buried {x} {y}").choices(list(weights), list(weights.values()))[0]:
                parts = self._picture(name, x, y + 1)
                if all(has_room(*cell) and cell not in layer for cell in parts):
                    layer |= parts
        return layer

    def _buried(self) -> Layer:
        return self._strewn(self.look.in_earth, "#", lambda x, y: self._is_deep(x, y) and self._is_deep(x + 1, y + 1))

    def front(self) -> Layer:
        return self._buried() | self._pictures(self.plan.front)

    def cover(self) -> Layer:
        return self._earth(FALSE_EARTH)

    def layers(self) -> dict[str, Layer]:
        """Every tile layer, from back to front. The entities go before "front"."""
        wall, back, solid, front = self.wall(), self.back(), self.solid(), self.front()
        cover = {"cover": self.cover()} if self.plan.cells(FALSE_EARTH) else {}
        if self.plan.has_wall_layer:
            return {"wall": wall, "back": back, "solid": solid, "front": front} | cover
        on_wall = {cell: index for cell, index in back.items()
                   if cell in wall and cell not in solid}
        return {"back": back | wall, "solid": solid, "front": on_wall | front} | cover
