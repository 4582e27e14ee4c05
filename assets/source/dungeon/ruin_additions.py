"""Roles, variants and danger for the rooms whose own layers must not change, because saves name their objects."""

from dataclasses import replace

from dungeon.room import plays
from dungeon.ruin_parts import cage, danger, hammer, locked, variant
from plan import Extra, Plan, Thing
from ruin.machinery import mace

ADDITIONS: dict[str, tuple[str, list[Extra]]] = {
    "sawmill": ("trial", [
        danger(2, (6, 5, "b")), danger(4, hammer(18, 9, 14)), danger(7, (8, 13, "^"))]),
    "paternoster": ("trial", [
        variant(2, (4, 18, "b"), (19, 8, "b"), (4, 21, "oo")),
        danger(3, (16, 28, "^^")), danger(5, (8, 28, "^"), (19, 13, "t")), danger(7, hammer(4, 10, 14))]),
    "great_wheel": ("trial", [
        variant(2, mace(13, 9, 76, 40), mace(26, 9, 76, -40), (19, 9, "oo")),
        danger(2, (17, 20, "^^^")), danger(5, hammer(7, 10, 14)), danger(7, hammer(33, 2, 6), (26, 20, "^^"))]),
    "guardroom": ("fight", [
        danger(1, (9, 13, "w"), (15, 13, "w")), danger(3, (10, 4, "b")),
        danger(5, (17, 10, "^")), danger(7, hammer(4, 9, 14))]),
    "trapdoors": ("trial", [
        danger(3, (8, 13, "^^")), danger(5, hammer(18, 2, 6)), danger(7, hammer(4, 2, 6, 0.5), (12, 9, "b"))]),
    "archive": ("fight", [
        danger(3, (11, 4, "t")), danger(5, (7, 12, "^"))]),
    "boiler_room": ("trial", [
        danger(3, (17, 13, "^^")), danger(4, hammer(18, 2, 6)), danger(7, (11, 13, "^^"), (5, 8, "b"))]),
    "bats_and_bells": ("fight", [
        danger(1, (16, 23, "b")), danger(4, (4, 28, "^^^")), danger(6, hammer(18, 10, 14)),
        danger(8, hammer(4, 10, 14, 0.5))]),
    "switchbacks": ("trial", [
        variant(2, (13, 7, "w"), (11, 28, "r"), (9, 28, "oo")),
        danger(3, hammer(12, 17, 23)), danger(5, hammer(9, 10, 15, 0.5)), danger(7, hammer(14, 2, 8))]),
    "ferry_hall": ("trial", [
        danger(2, (11, 20, "^^^"), (26, 20, "^^^")), danger(5, (8, 20, "^^"), (30, 20, "^^"))]),
    "strongroom": ("puzzle", [
        danger(3, (19, 8, "^^")), danger(5, hammer(33, 10, 14)), danger(7, hammer(5, 18, 22), (30, 7, "b"))]),
    "clock_face": ("trial", [
        variant(2, (12, 19, "O"), (5, 24, "b"), (19, 6, "o"), (4, 6, "o")),
        danger(3, (15, 28, "^^^")), danger(5, hammer(18, 18, 22)), danger(7, (8, 28, "^"), (17, 9, "b"))]),
    "parade_ground": ("fight", [
        danger(3, hammer(5, 10, 14)), danger(5, hammer(33, 10, 14, 0.5)), danger(7, (19, 21, "^^"))]),
}
REWARDS: dict[str, list[Thing]] = {
    "guardroom": cage(14, 4, "won"), "archive": cage(5, 9, "won"), "bats_and_bells": cage(11, 7, "won"),
    "parade_ground": cage(19, 10, "won", Thing("heart", 0, -0.25)),
}


def with_additions(name: str, plan: Plan) -> Plan:
    role, extras = ADDITIONS[name]
    plan = replace(plan, properties=plan.properties | plays(role), extras=extras)
    return locked(plan, REWARDS[name]) if role == "fight" else plan
