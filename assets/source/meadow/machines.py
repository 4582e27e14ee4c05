"""Groups of things that the meadow's levels share. Each is placed from a letter of a sketch."""

from pixels import Point
from plan import Thing, area, joint, zone
from tiled import Value

PIXEL = 1 / 16


def catapult(name: str, rows: float) -> list[Thing]:
    """A see-saw that throws whoever stands on its east end, this many rows above its pivot.

    Its letter is in the bottom west corner of a pit that is 7 wide and 2 deep, and 3 deep under the long end.
    """
    return [area("seesaw", PIXEL, -5 * PIXEL, 7 - 2 * PIXEL, 6 * PIXEL, links={"weight": name},
                 mass=8.0, tilt=16.0, offset=-20.0, throw_height=rows * 16.0),
            area("crate", 0, -7.5, 1.5, 1.5, name, mass=20.0),
            zone(-1, -9, 9, 12)]


def pyramid(rows: int, mass: float) -> list[Thing]:
    """Crates to knock over. Its letter is the bottom west one."""
    crates = [Thing("crate", (column + row / 2) * 1.125, -row, {"mass": mass})
              for row in range(rows) for column in range(rows - row)]
    return [*crates, zone(-2, -rows, rows + 14, rows + 3)]


def bridge(width: int) -> list[Thing]:
    return [Thing("bridge", width=width), zone(0, -1, width, 3)]


def hint(text: str, column: float, row: float, width: float, height: float, delay: float = 2.5) -> Thing:
    return area("hint", column, row, width, height, text=text, delay=delay)


def enemy(kind: str, name: str = "", **properties: Value) -> list[Thing]:
    """In a zone of its own, so that it sleeps until a player is near."""
    return [Thing(kind, 0, 0, properties, name), zone(-4, -3, 9, 6)]


def dominoes(count: int, spacing: int) -> list[Thing]:
    """Planks that stand on hinges, and fall into a bridge. Its letter is at the foot of the first."""
    things = [zone(-1, -spacing - 1, (count + 1) * spacing + 2, spacing + 4),
              area("reset", -1, -spacing, count * spacing, spacing + 2)]
    length = spacing + 0.75
    for number in range(count):
        name, column = f"domino {number + 1}", number * spacing + 0.5
        things += [area("plank", column - 3 * PIXEL, 1 - length - 4 * PIXEL, 6 * PIXEL, length, name, mass=1.0),
                   joint("pivot", name, (column, -4 * PIXEL), tilt=90.0)]
    return things


def tower(floors: int, king: str) -> list[Thing]:
    """Crates and planks, with a beetle on top. Its letter is the bottom west crate."""
    storey = 2 + 6 * PIXEL
    things = [zone(-3, -floors * storey - 2, 22, floors * storey + 8),
              Thing("walker", 1, -floors * storey, {"speed": 0.0}, king)]
    for floor in range(floors):
        foot = -floor * storey
        things += [Thing("crate", column, foot - row, {"mass": 0.25})
                   for column in (0, 2) for row in range(2)]
        things.append(area("plank", -0.25, foot + 1 - storey, 3.5, 6 * PIXEL, mass=0.25))
    return things


def barrel(column: float, foot: float, pixels: int, name: str, mass: float) -> Thing:
    """One that rolls a long way, and bowls over the enemies that it meets."""
    size = pixels * PIXEL
    return Thing("barrel", column + (1 - size) / 2, foot - size,
                 {"mass": mass, "drag": 0.02, "hit_speed": 40.0}, name, size, size, is_round=True)


def _places(rows: list[str], letter: str) -> list[Point]:
    return [(x, y) for y, row in enumerate(rows) for x, found in enumerate(row) if found == letter]


def lamplight(rows: list[str]) -> dict[str, list[Point]]:
    """A lit patch of back wall round each lantern, which is a * in the sketch."""
    return {"lamplight": [(x - 2, y + 3) for x, y in _places(rows, "*")]}


def fireflies(rows: list[str]) -> dict[str, list[Point]]:
    """One for each + in the sketch. They go in front, since as marks they would cut holes in the trees."""
    return {"fireflies": [(x, y + 1) for x, y in _places(rows, "+")]}
