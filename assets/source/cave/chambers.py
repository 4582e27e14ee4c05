"""Builds a cave's plan by carving chambers out of solid rock. Places are in tiles."""

import re
from dataclasses import dataclass, field
from itertools import count, product
from random import Random

from pixels import Point
from plan import Mark, Plan, Thing, area, sketch, zone
from tiled import Value

ROCK = "#"
# What lies in the rock: its weight in the choice, and the columns and rows that it may take up.
FINDS = {"vein": (6, 4, 2), "geode": (3, 3, 2), "ammonite": (1, 2, 2), "skeleton": (0.5, 6, 2)}
FIND_SPACING = 9
BED = ["moss", "moss", "crystal", "glowcaps", "pebbles", "", ""]


@dataclass
class Chamber:
    """A sketch, and where its top left corner goes. Its things are placed from that corner."""

    left: int
    top: int
    picture: str
    things: list[Thing] = field(default_factory=list)
    route: list[Point] = field(default_factory=list)  # The feet of the solver's waypoints.
    has_zone: bool = True


def coins(column: float, row: float, number: int, step: float = 2) -> list[Thing]:
    """A row of coins, for cells that already have a letter, such as those of a low tunnel."""
    return [Thing("coin", column + nth * step, row + 0.95) for nth in range(number)]


def beetles(floor: int, *columns: float) -> list[Thing]:
    """Skittles: they stay close to their places."""
    return [Thing("walker", column, floor, {"range": 8.0}) for column in columns]


def hint(column: float, row: float, width: float, height: float, text: str, until: str = "") -> Thing:
    return area("hint", column, row, width, height, links={"until": until} if until else None, text=text)


def round_body(kind: str, name: str, column: float, floor: float, size: float,
               links: dict[str, str] | None = None, **properties: Value) -> Thing:
    return Thing(kind, column, floor - size, properties, name, size, size, links=links or {}, is_round=True)


def _finds(rows: list[str]) -> dict[str, list[Point]]:
    """Seams, geodes and fossils for the rock that can be seen from a chamber."""
    def is_rock(left: int, top: int, right: int, bottom: int) -> bool:
        return all(set(row[max(0, left):right]) == {ROCK} for row in rows[max(0, top):bottom])

    found: dict[str, list[Point]] = {name: [] for name in FINDS}
    taken: list[Point] = []
    for x, y in product(range(len(rows[0]) - 6), range(2, len(rows))):
        random = Random(f"find {x} {y}")
        name = random.choices(list(FINDS), [weight for weight, _, _ in FINDS.values()])[0]
        _, width, height = FINDS[name]
        if (random.random() < 0.2 and is_rock(x - 2, y - height - 2, x + width + 2, y + 2)
                and not is_rock(x - 4, y - height - 4, x + width + 4, y + 4)
                and all(max(abs(x - a), 2 * abs(y - b)) > FIND_SPACING for a, b in taken)):
            found[name].append((x, y))
            taken.append((x, y))
    return found


def _waypoint(cells: dict[Point, str], x: int, y: int, order: int) -> Thing:
    """Unless it is on a ledge or an orb, it spans its passage, so that no route can jump past it."""
    def room(dx: int, dy: int) -> int:
        return next(step for step in count(1) if cells.get((x + dx * step, y + dy * step), ROCK) in "#_") - 1

    if cells[x, y] == ROCK:
        raise ValueError(f"the waypoint at {x}, {y} is in rock")
    if cells[x, y] == "_":
        return area("waypoint", x, y + 0.5, 1, 0.5, order=order)
    if cells[x, y] == "O" or cells[x, y + 1] in "~-=":
        return area("waypoint", x, y - 1, 2, 1.1875, order=order)
    west, east, up, down = room(-1, 0), room(1, 0), room(0, -1), room(0, 1)
    if (x, y + down + 1) not in cells:  # A fall into the void is no progress.
        down = min(down, 1)
    if west + east < up + down:
        return area("waypoint", x - west, y, west + east + 1, 1, order=order)
    return area("waypoint", x, y - up, 1, up + down + 1, order=order)


def carve(chambers: list[Chamber], marks: dict[str, Mark], **properties: Value) -> Plan:
    """Where two chambers overlap, rock gives way. A chamber's zone lets its entities sleep."""
    cells: dict[Point, str] = {}
    things: list[Thing] = []
    for chamber in chambers:
        rows = sketch(chamber.picture)
        for y, row in enumerate(rows, chamber.top):
            cells |= {(x, y): letter for x, letter in enumerate(row, chamber.left)
                      if letter != ROCK or (x, y) not in cells}
        zones = [zone(0, 0, len(rows[0]), len(rows))] if chamber.has_zone else []
        things += [thing.moved(chamber.left, chamber.top) for thing in zones + chamber.things]
    route = [(chamber.left + x, chamber.top + y - 1) for chamber in chambers for x, y in chamber.route]
    things += [_waypoint(cells, x, y, order) for order, (x, y) in enumerate(route, 1)]
    width, height = (max(cell[axis] for cell in cells) + 1 for axis in (0, 1))
    rows = ["".join(cells.get((x, y), ROCK) for x in range(width)) for y in range(height)]
    return Plan(rows, things, properties, front=_finds(rows), marks=marks)


def flood(plan: Plan, water: dict[str, str], reefs: str = "") -> None:
    """Make these letters water of these kinds, with plants on its bed. `reefs` also have urchins in them."""
    plan.surfaces = {letter: kind for letters, kind in water.items() for letter in letters}
    for x, y in plan.cells("".join(set(plan.surfaces) - set(reefs + "^v"))):
        if plan.rows[y + 1][x] == ROCK and (name := Random(f"bed {x} {y}").choice(BED)):
            plan.scenery.setdefault(name, []).append((x, y + 1))
    plan.front["urchins"] = [(x, y + 1) for x, y in plan.cells(reefs)]  # In front, or the water would dim them.
    # The tile's own box is too low to touch a swimmer, so a reef gets one that is as tall as its urchins look.
    for y, row in enumerate(plan.rows if reefs else []):
        plan.things += [area("hazard", run.start() + 0.125, y + 0.375, len(run.group()) - 0.25, 0.625)
                        for run in re.finditer(f"[{reefs}]+", row)]
