"""Builds a level out of sections, each with a sketch and things in its own columns and rows.

A section can then be moved, or one put in before it, with no renumbering.
"""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from itertools import accumulate

from pixels import Point
from plan import Plan, Thing, sketch

Scenery = dict[str, list[Point]]


@dataclass
class Section:
    sketch: str  # Rows split by white space.
    things: list[Thing] = field(default_factory=list)
    scenery: Scenery = field(default_factory=dict)
    front: Scenery = field(default_factory=dict)

    @property
    def rows(self) -> list[str]:
        return sketch(self.sketch)


def _merged(parts: list[Scenery], corners: list[Point]) -> Scenery:
    scenery: Scenery = defaultdict(list)
    for part, (left, top) in zip(parts, corners):
        for name, places in part.items():
            scenery[name] += [(left + x, top + y) for x, y in places]
    return scenery


def _filled(plan: Plan, rows: list[str], sections: list[Section], corners: list[Point]) -> Plan:
    things = [thing.moved(*corner) for section, corner in zip(sections, corners) for thing in section.things]
    waypoints = [thing for thing in things if thing.kind == "waypoint"]
    things = [thing for thing in things if thing.kind != "waypoint"] + [
        replace(thing, properties={"order": order}) for order, thing in enumerate(waypoints, 1)]
    return replace(plan, rows=rows, things=plan.things + things,
                   scenery=_merged([section.scenery for section in sections], corners),
                   front=_merged([section.front for section in sections], corners))


def in_a_row(plan: Plan, *sections: Section) -> Plan:
    """Fill a plan with sections from west to east. They stand on its bottom edge, under open sky."""
    blocks = [section.rows for section in sections]
    height = max(map(len, blocks))
    lefts = accumulate((len(rows[0]) for rows in blocks), initial=0)
    padded = [["." * len(rows[0])] * (height - len(rows)) + rows for rows in blocks]
    return _filled(plan, ["".join(parts) for parts in zip(*padded)], list(sections),
                   [(left, height - len(rows)) for left, rows in zip(lefts, blocks)])


def in_a_stack(plan: Plan, *sections: Section) -> Plan:
    """Fill a plan with sections of one width, from the bottom up."""
    rows = sketch(" ".join(section.sketch for section in reversed(sections)))
    return _filled(plan, rows, list(sections),
                   [(0, len(rows) - rise) for rise in accumulate(len(section.rows) for section in sections)])
