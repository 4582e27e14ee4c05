"""What the cave's rooms are put together from. A `floor` is the row of the ground that a thing stands on."""

from dataclasses import replace
from itertools import count

from dungeon.doorways import BORDER, OPENING, Edge, doors
from dungeon.room import THINGS, cave_room, locked_fight, plays
from hazards import LAVA
from plan import Extra, Mark, Place, Plan, Thing, area
from ruin.parts import Scenery
from tiled import Value

ENEMIES = {"walker", "flyer", "turret", "charger"}
SURFACES = {"z": "water", "I": "ladder"}
# An enemy can be lured or bowled out of a fight, so its doors open after this many seconds in any case.
LONGEST_FIGHT = 60.0

Letters = tuple[int, int, str]
Part = Thing | list[Thing] | Letters


def room(room_id: int, title: str, role: dict[str, Value], rows: str, *things: Thing | list[Thing],
         extras: list[Extra] | None = None, marks: dict[str, Mark] | None = None,
         front: Scenery | None = None) -> Plan:
    """Here L is a quarter pipe, l a lantern, z water and I a ladder. A pit of hazards is lava."""
    plan = cave_room(room_id, title, rows, things=_extra(things).things, marks={"l": "lantern"} | (marks or {}),
                     front=front, role=role, extras=extras)
    return replace(plan, marks={letter: mark for letter, mark in plan.marks.items() if letter != "L"},
                   surfaces={letter: name for letter, name in SURFACES.items() if letter in rows},
                   thorns="shards", pits=LAVA)


def extended(plan: Plan, role: str, *extras: Extra) -> Plan:
    """Add to a room that saved wings name, and leave what it has as it is."""
    return replace(plan, properties=plan.properties | plays(role), extras=list(extras),
                   thorns=plan.thorns if plan.cells("^") else "shards")


def _extra(parts: tuple[Part, ...]) -> Extra:
    extra = Extra()
    for part in parts:
        if isinstance(part, tuple):
            extra.letters.append(part)
        else:
            extra.things += part if isinstance(part, list) else [part]
    return extra


def danger(least: int, *parts: Part) -> Extra:
    return replace(_extra(parts), danger=least)


def variant(number: int, *parts: Part) -> Extra:
    return replace(_extra(parts), variant=number)


def put(letter: str, *places: Place, **properties: Value) -> list[Thing]:
    """What a letter of a sketch stands for, at each column and floor. A ledge hangs from its row."""
    mark = THINGS[letter]
    assert isinstance(mark, Thing)
    return [replace(mark.moved(*place), properties=mark.properties | properties) for place in places]


def skittles(floor: int, *columns: float) -> list[Thing]:
    return put("w", *((column, floor) for column in columns), range=8.0)


def hammer(column: int, top: int, floor: float, phase: float = 0) -> Thing:
    """A press of two columns, which pounds the floor every two and a half seconds, however far it falls."""
    stroke = floor - top - 1
    settings: dict[str, Value] = {"speed": stroke * 20.0, "wait": 0.45, "phase": float(phase), "ease": "sine_in_out"}
    return Thing("press", column, top, settings, width=2, height=1, track=[(0, stroke)])


def flywheels(column: int, floor: int, width: int, speed: float = 600) -> Thing:
    return area("flywheels", column, floor - 0.5, width, 0.5, speed=float(speed))


def keg(column: float, floor: float, size: float = 1, mass: float = 1, name: str = "") -> Thing:
    """A barrel that bowls enemies over. It is slippery, so that it loses little speed in starting to spin."""
    return Thing("barrel", column + (1 - size) / 2, floor - size,
                 {"mass": float(mass), "friction": 0.2, "drag": 0.1, "hit_speed": 60.0}, name, size, size,
                 is_round=True)


def purse(column: int, floor: int, opener: str = "won", width: int = 2) -> list[Thing]:
    """Two coins in each column, shut in behind a grate."""
    return [thing for x in range(column, column + width) for thing in (
        Thing("door", x, floor, opener=opener), Thing("coin", x, floor - 0.2), Thing("coin", x, floor - 1.1))]


def clue(text: str, until: str, column: int, row: int, width: int, height: int) -> Thing:
    return area("hint", column, row, width, height, links={"until": until}, text=text, delay=4.0)


def _inside(plan: Plan) -> tuple[float, float, float, float]:
    """It reaches half way into the gates, so that a player who leans on one is still inside."""
    inset = BORDER + 0.5
    return inset, inset, plan.width - 2 * inset, plan.height - 2 * inset


def put_back_on_leaving(plan: Plan) -> Plan:
    """Return each barrel and stone to its place when the players leave, so that no puzzle stays spoiled."""
    def resets(things: list[Thing]) -> list[Thing]:
        return [area("reset", thing.column, thing.row, thing.width, thing.height, links={"input": "outside"})
                for thing in things if thing.kind in ("barrel", "rolling_rock")]

    wiring = danger(1, area("trigger", *_inside(plan), name="inside", stays=False), resets(plan.things),
                    Thing("logic", 4, 4, {"needs": "none"}, "outside", links={"a": "inside"}))
    return replace(plan, extras=[*(replace(extra, things=extra.things + resets(extra.things))
                                   for extra in plan.extras), wiring])


def _gate(edge: Edge) -> Thing:
    """It is just inside the part of the tunnel that a seal replaces."""
    (left, top), (right, bottom) = edge.cell(OPENING[0], BORDER), edge.cell(OPENING[-1], BORDER)
    return area("door", left, top, right - left + 1, bottom - top + 1)


def locked(plan: Plan) -> Plan:
    """Shut every door until all the enemies have gone. Then the gate named "won" is on."""
    names = (f"enemy {number}" for number in count(1))

    def named(things: list[Thing]) -> list[Thing]:
        return [replace(thing, name=next(names)) if thing.kind in ENEMIES else thing for thing in things]

    plan = replace(plan, things=named(plan.things),
                   extras=[replace(extra, things=named(extra.things)) for extra in plan.extras])
    added = [thing for extra in plan.extras for thing in extra.things]
    foes = [thing.name for thing in plan.things + added if thing.kind in ENEMIES]
    wiring = [Thing("timer", 4, 4, {"delay": LONGEST_FIGHT, "time": 0.0}, "overdue", links={"input": "fighting"})]
    # Enemies that are letters of the sketch have no names, so a gate takes them by their ids.
    if ids := [number for number, thing in enumerate(plan.all_things(), 1) if thing.kind in ENEMIES and not thing.name]:
        wiring.append(Thing("logic", 4, 4, dict(zip("abcd"[:len(ids)], ids, strict=True)), "sketched enemies"))
        foes.append("sketched enemies")
    wiring += [replace(thing, links=thing.links | {"c": "overdue"}) if thing.name == "free" else thing
               for thing in locked_fight(_inside(plan), [_gate(edge) for edge in doors(plan)], foes)]
    wiring += [Thing("logic", 4, 4, {"needs": "none"}, "fighting", links={"a": "won", "b": "outside"})]
    return replace(plan, extras=[*plan.extras, danger(1, wiring)])
