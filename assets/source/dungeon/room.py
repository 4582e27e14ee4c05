"""Makes a room's plan from its sketch, and has the letters that the rooms share."""

from collections import defaultdict
from dataclasses import replace
from itertools import product
from random import Random

from cave import marks as cave_marks
from dungeon.doorways import doors
from level_tiles import EARTH
from pixels import Point
from plan import Extra, Mark, Plan, Thing, area, sketch
from ruin.parts import Scenery, rails, saw
from tiled import Value

SIZES = {(24, 16), (24, 32), (40, 24)}

# Enemies keep closer to home than in the levels, so that a doorway is a safe place to look from.
THINGS: dict[str, Mark] = {letter: cave_marks.THINGS[letter] for letter in "PGHOBT~"} | {
    "w": Thing("walker", properties={"range": 28.0}),
    "b": Thing("flyer", properties={"range": 64.0}),
    "t": Thing("turret", properties={"range": 120.0, "aim_time": 0.8}),
    "r": Thing("charger", properties={"range": 88.0, "distance": 96.0}),
    "c": Thing("crumble", properties={"delay": 0.7, "rest": 1.5}, width=2),
    "S": Thing("spring", properties={"height": 152.0}),  # Eight rows, and one to spare.
    "*": saw(0, -1),
    "K": Thing("key", 0, -0.25, name="vault key"),
    "D": Thing("door", opener="vault key"),
}
CAVE_MARKS = THINGS | cave_marks.SCENERY | {"s": "stalagmites"}
RUIN_MARKS: dict[str, Mark] = THINGS | {
    "A": "arch", "M": "great_arch", "I": "window", "C": "clock", "e": "bell", "n": "banner",
    "q": "small_gear", "g": "gear", "Q": "large_gear", "Z": "great_gear", "L": "lamp",
    "h": "hanging_lamp", "U": "boiler", "s": "steam", "J": "column", "i": "stump", "R": "railing",
    "|": "chain", "!": "truss",
}
ARCH_OPENINGS = {"A": (4, 6), "M": (10, 10)}

START_MARKS: dict[str, Mark] = {
    "1": cave_marks.says("One tumble, and the whole wing is reshuffled."),
    "2": cave_marks.says("Hold {down} and {jump} to drop through a ledge."),
    "3": cave_marks.says("Pause for the map, or the way back to the hub."),
}
BOSS_MARKS: dict[str, Mark] = {
    # Low enough to hit from a jump, and its swoop clears the head of one who stands still.
    "@": Thing("boss", name="owl",
               properties={"max_health": 18, "width": 168.0, "range": 160.0, "swoop": 24.0}),
    "D": Thing("door", opener="owl"),
    "E": Thing("exit"),
}
START: dict[str, Value] = {"room_role": "start"}
BOSS: dict[str, Value] = {"room_role": "boss", "music": "boss"}


def plays(name: str, mirrors: bool = True) -> dict[str, Value]:
    return {"room_role": name, "room_mirrors": mirrors}


def locked_fight(inside: tuple[float, float, float, float], doors: list[Thing], foes: list[str]) -> list[Thing]:
    """Wiring that shuts the doors while a player is in the rectangle and any of the named foes is alive.

    The gate named "won" is on once they have all gone, so it can open the way to a reward.
    """
    column, row = inside[0] + inside[2] / 2, inside[1] + inside[3] / 2
    things = [area("trigger", *inside, name="inside", stays=False)]
    waited = list(foes)
    while len(waited) > 4:
        name = f"foes {len(waited)}"
        things.append(Thing("logic", column, row, name=name, links=dict(zip("abcd", waited))))
        waited = [*waited[4:], name]
    return [*things, Thing("logic", column, row, name="won", links=dict(zip("abcd", waited))),
            Thing("logic", column, row, {"needs": "none"}, "outside", links={"a": "inside"}),
            Thing("logic", column, row, {"needs": "any"}, "free", links={"a": "won", "b": "outside"}),
            *(replace(door, opener="free") for door in doors)]


def gives(shot: str) -> Thing:
    return Thing("weapon", 0, -0.25, {"shot": shot})


def merged(*parts: Scenery) -> Scenery:
    scenery: Scenery = defaultdict(list)
    for part in parts:
        for name, places in part.items():
            scenery[name] += places
    return scenery


def arch_openings(plan: Plan) -> set[Point]:
    return {(left + 1 + x, bottom - y) for letter, (width, height) in ARCH_OPENINGS.items()
            for left, bottom in plan.cells(letter) for x, y in product(range(width), range(height))}


def _ivy(plan: Plan) -> Scenery:
    """Drape some of the floors, away from the sides, where a seal would cut through it."""
    def is_floor(x: int, y: int) -> bool:
        return plan.rows[y - 1][x] not in EARTH and plan.rows[y][x] == plan.rows[y + 1][x] == "#"

    random = Random(str(plan.properties["title"]))
    return {"draped_ivy": [(x, y + 2) for y in range(3, plan.height - 3)
                           for x in range(3, plan.width - 4, 2)
                           if is_floor(x, y) and is_floor(x + 1, y) and random.random() < 0.25]}


def _with_doors(plan: Plan) -> Plan:
    if (plan.width, plan.height) not in SIZES:
        raise ValueError(f"{plan.properties['title']}: no room is {plan.width} by {plan.height}")
    edges = list(doors(plan))
    return replace(plan, things=[edge.doorway() for edge in edges] + plan.things,
                   undressed={cell for edge in edges for cell in edge.tunnel()})


def _plan(room_id: int, title: str, rows: str, role: dict[str, Value] | None) -> Plan:
    try:
        return Plan(sketch(rows), properties={"room_id": room_id, "title": title} | (role or {}))
    except ValueError as error:
        raise ValueError(f"{title}: {error}") from None


def cave_room(room_id: int, title: str, rows: str, *, things: list[Thing] | None = None,
              marks: dict[str, Mark] | None = None, front: Scenery | None = None,
              role: dict[str, Value] | None = None, extras: list[Extra] | None = None) -> Plan:
    return _with_doors(replace(_plan(room_id, title, rows, role), things=things or [], extras=extras or [],
                               marks=CAVE_MARKS | (marks or {}), front=front or {}))


def ruin_room(room_id: int, title: str, rows: str, *, things: list[Thing] | None = None,
              marks: dict[str, Mark] | None = None, scenery: Scenery | None = None,
              role: dict[str, Value] | None = None, extras: list[Extra] | None = None) -> Plan:
    plan = _plan(room_id, title, rows, role)
    return _with_doors(replace(plan, things=things or [], marks=RUIN_MARKS | (marks or {}),
                               scenery=merged(scenery or {}, rails(things or [])), extras=extras or [],
                               front=_ivy(plan), openings=arch_openings(plan)))
