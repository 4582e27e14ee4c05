"""Finds the doors in a room's sketch, and holds them to the shape that the kit's pieces meet."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from pixels import Point
from plan import Plan, Thing

BLOCK = 8
OPENING = range(2, 6)  # Of a block's rows or columns.
BORDER = 2
# A door's block, from the map's edge inwards. The planks carry on those of the kit's shaft.
SHAPES = {
    "west": ["##::::##", "##::::##", "?#::::#?"],
    "east": ["##::::##", "##::::##", "?#::::#?"],
    "north": ["##::::##", "##==::##", "?#::::#?"],
    "south": ["##==::##", "##::::##", "?#====#?"],
}


@dataclass(frozen=True)
class Edge:
    """Where a block meets the edge of the map."""

    plan: Plan
    side: str
    start: int

    def cell(self, along: int, depth: int) -> Point:
        at = self.start + along
        return {"west": (depth, at), "east": (self.plan.width - 1 - depth, at),
                "north": (at, depth), "south": (at, self.plan.height - 1 - depth)}[self.side]

    def letter(self, along: int, depth: int) -> str:
        x, y = self.cell(along, depth)
        return self.plan.rows[y][x]

    def is_door(self) -> bool:
        return self.letter(OPENING[0], 0) != "#"

    def check(self) -> None:
        shape = SHAPES[self.side] if self.is_door() else ["#" * BLOCK] * BORDER
        for depth, along in product(range(len(shape)), range(BLOCK)):
            if shape[depth][along] not in ("?", self.letter(along, depth)):
                raise ValueError(f"{self.plan.properties['title']}: the {self.side} edge needs "
                                 f"{shape[depth][along]} at {self.cell(along, depth)}")

    def tunnel(self) -> set[Point]:
        return {self.cell(along, depth) for along in OPENING for depth in range(BORDER + 1)}

    def doorway(self) -> Thing:
        (left, top), (right, bottom) = self.cell(OPENING[0], 0), self.cell(OPENING[-1], 0)
        return Thing("doorway", left, top, {"side": self.side},
                     width=right - left + 1, height=bottom - top + 1)


def doors(plan: Plan) -> Iterator[Edge]:
    for side in SHAPES:
        for start in range(0, plan.height if side in ("west", "east") else plan.width, BLOCK):
            edge = Edge(plan, side, start)
            edge.check()
            if edge.is_door():
                yield edge
