"""Round windows with no glass, which let the sky into long halls of brick."""

import math
from dataclasses import replace
from itertools import product

from pixels import TILE, Picture, Point, compose, paint
from plan import Plan
from ruin.brickwork import back_wall
from tileset import Tileset

SIZE = 6  # In tiles, with one of brick on each side of the opening.
SPACING = 17


def _tracery(x: int, y: int) -> str:
    """A rim of wedges around six petals and a hub."""
    dx, dy = x + 0.5 - SIZE * TILE / 2, y + 0.5 - SIZE * TILE / 2
    reach, angle = math.hypot(dx, dy), math.atan2(dy, dx)
    if reach > 31:
        is_joint = reach > 38 or reach < 32 or angle * 20 / math.tau % 1 < 0.1
        return "." if reach > 39 else "#" if is_joint else "3" if (dx + dy < 0) == (reach > 35) else "2"
    aside = (angle * 6 / math.tau % 1 - 0.5) * math.tau / 6
    bar = min(abs(math.hypot(reach * math.cos(aside) - 21, reach * math.sin(aside)) - 10.5), abs(reach - 10.5))
    return "2" if bar < 0.6 else "#" if bar < 1.3 else "."


def rose() -> Picture:
    side = SIZE * TILE
    picture = compose(side, side, *((back_wall((True,) * 4, (x + y) % 4), x * TILE, y * TILE)
                                    for x, y in product(range(SIZE), repeat=2)))
    disc = paint(side, side, lambda x, y: ".#"[math.hypot(x + 0.5 - side / 2, y + 0.5 - side / 2) <= 39])
    picture.paste(paint(side, side, _tracery), mask=disc)
    return picture


def with_roses(plan: Plan, tileset: Tileset) -> Plan:
    """Put one wherever the back wall is bare. They take the place of any glazed windows in their way."""
    taken = {(left + x, foot - 1 - y) for name, (left, foot) in plan.all_scenery() if name != "window"
             for x, y in product(*map(range, tileset.sizes.get(name, (1, 1))))}
    roses: list[Point] = []
    for top, left in product(range(plan.height - SIZE), range(plan.width - SIZE)):
        cells = list(product(range(left, left + SIZE), range(top, top + SIZE)))
        is_apart = all(abs(left - x) > SPACING or abs(top + SIZE - y) > SIZE + 2 for x, y in roses)
        is_high = "#" not in plan.rows[top + SIZE][left:left + SIZE]  # On a floor, it would pass for a boulder.
        if is_apart and is_high and all(plan.rows[y][x] == ":" and (x, y) not in taken for x, y in cells):
            roses.append((left, top + SIZE))
    openings = {(left + x, foot - 1 - y) for left, foot in roses for x, y in product(range(1, SIZE - 1), repeat=2)}
    windows = [(x, y) for x, y in plan.scenery["window"]
               if not any(left - 2 < x < left + SIZE and foot - SIZE < y < foot + 4 for left, foot in roses)]
    return replace(plan, scenery=plan.scenery | {"rose": roses, "window": windows}, openings=plan.openings | openings)
