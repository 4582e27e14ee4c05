"""What the ruin's rooms are put together from: extras, hammers, cages, and the doors that a fight locks."""

from dataclasses import replace
from itertools import product

from dungeon.doorways import BORDER, OPENING, Edge, doors
from dungeon.room import locked_fight, ruin_room
from plan import Extra, Mark, Plan, Thing, area, sign
from ruin.parts import Scenery
from tiled import Value

Letters = tuple[int, int, str]  # A column, a row, and what is written eastwards from there.
Part = Letters | Thing | list[Thing] | list[Letters | Thing]

# A fight does not wait for its turrets, which only harass from their ledges.
ENEMIES = {"walker", "flyer", "charger"}
# J and L are quarter pipes here, so a column is j and a lamp l.
MARKS: dict[str, Mark] = {
    "j": "column", "l": "lamp",
    "k": Thing("walker", properties={"range": 8.0}),  # A skittle: it keeps its place in a row.
}


def room(room_id: int, title: str, role: dict[str, Value], rows: str, *extras: Extra,
         things: list[Thing] | None = None, marks: dict[str, Mark] | None = None,
         scenery: Scenery | None = None) -> Plan:
    plan = ruin_room(room_id, title, rows, things=things, marks=MARKS | (marks or {}), scenery=scenery,
                     role=role, extras=list(extras))
    return replace(plan, marks={letter: mark for letter, mark in plan.marks.items() if letter not in "JL"})


def _extra(parts: tuple[Part, ...]) -> Extra:
    items = [item for part in parts for item in (part if isinstance(part, list) else [part])]
    return Extra([item for item in items if isinstance(item, tuple)],
                 [item for item in items if isinstance(item, Thing)])


def danger(least: int, *parts: Part) -> Extra:
    return replace(_extra(parts), danger=least)


def variant(number: int, *parts: Part) -> Extra:
    return replace(_extra(parts), variant=number)


def hammer(column: int, top: int, floor: int, phase: float = 0, power: str = "") -> list[Letters | Thing]:
    """A press of two columns that keeps pounding the floor, and the block that it hangs from."""
    stroke = floor - top - 1
    settings: dict[str, Value] = {"speed": min(stroke * 36.0, 220.0), "wait": 0.6, "phase": float(phase),
                                  "ease": "sine_in_out"}
    head = Thing("press", column, top, settings, width=2, height=1, track=[(0, stroke)],
                 links={"power": power} if power else {})
    return [(column, top - 1, "##"), head]


def cage(column: int, floor: int, opener: str, prize: Thing | None = None) -> list[Thing]:
    """Four coins behind bars, two tiles each way. A prize takes the place of one."""
    inside = [Thing("coin", column + x, floor - y - 0.25) for x, y in product(range(2), range(2))]
    if prize:
        inside[0] = prize.moved(column, floor)
    return [*(Thing("door", column + x, floor, opener=opener) for x in range(2)), *inside]


def reset_lever(column: int, floor: int, *areas: tuple[float, float, float, float]) -> list[Thing]:
    """A lever that puts back what was placed in the areas, so that no puzzle stays spoiled."""
    return [Thing("switch", column, floor, {"time": 0.5}, "lever"),
            sign(column + 1, floor, "The lever puts everything back."),
            *(area("reset", *each, links={"input": "lever"}) for each in areas)]


class _Fight(Plan):
    """A plan whose enemies are named for their places, so that wiring can wait for those in the sketch."""

    def all_things(self) -> list[Thing]:
        return [replace(thing, name=f"{thing.kind} {thing.column:g} {thing.row:g}") if thing.kind in ENEMIES else thing
                for thing in super().all_things()]


def _bars(edge: Edge) -> Thing:
    """A door across a doorway, just inside the tiles that a seal replaces."""
    size = (1, len(OPENING)) if edge.side in ("west", "east") else (len(OPENING), 1)
    return area("door", *edge.cell(OPENING[0], BORDER), *size)


def locked(plan: Plan, reward: list[Thing]) -> Plan:
    """Bar every doorway until the enemies have gone. The reward should be opened by "won"."""
    fight = _Fight(**vars(plan))
    things = fight.all_things() + [thing for extra in fight.extras for thing in fight.things_of(extra)]
    inset = BORDER + 0.5
    wiring = locked_fight((inset, inset, plan.width - 2 * inset, plan.height - 2 * inset),
                          [_bars(edge) for edge in doors(plan)],
                          list(dict.fromkeys(thing.name for thing in things if thing.kind in ENEMIES)))
    return replace(fight, extras=[*plan.extras, danger(1, wiring, reward)])
