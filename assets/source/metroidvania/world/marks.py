"""The letters that the plans share, and the objects that several rooms place."""

from dataclasses import replace

from ..rooms import Link, Thing

MARKS = {
    "P": Thing("player"),
    "S": Thing("save_point"),
    "c": Thing("coin", row=-0.2),
    "g": Thing("gem", row=-0.2),
    "h": Thing("heart", row=-0.2),
    "w": Thing("walker"),
    "f": Thing("flyer"),
    "t": Thing("turret"),
    "C": Thing("charger"),
}


def named_heart(name: str) -> Thing:
    """One that `solve --to` can name."""
    return replace(MARKS["h"], name=name)


def sign(text: str) -> Thing:
    return Thing("sign", properties={"text": text})


def ability(move: str) -> Thing:
    return Thing("ability", row=-0.3, name=move, properties={"gives": move})


def door(column: int, row: int, opener: str, name: str = "") -> Thing:
    return Thing("door", column, row, name, properties={"opener": Link(opener)})


def pound_blocks(column: int, row: int, name: str = "") -> Thing:
    return Thing("breakable", column, row, name, size=(2, 1), properties={"broken_by": "impact"})
