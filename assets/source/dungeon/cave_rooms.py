"""The rooms of the cave's wings. Saves know a room by its size and number, so keep those."""

from dungeon import cave_fights, cave_first_rooms, cave_havens, cave_puzzles, cave_trials
from dungeon.cave_parts import (clue, danger, extended, hammer, keg, locked, purse, put, put_back_on_leaving, skittles,
                                variant)
from plan import Extra, Plan, Thing

FIGHTS: dict[str, list[Extra]] = {
    "beetle_mound": [
        danger(1, purse(10, 7, width=1)),
        variant(1, put("b", (16, 7))),
        variant(2, put("t", (13, 7))),
        danger(3, put("b", (7, 7))),
        danger(4, hammer(15, 3, 12)),
        danger(7, hammer(7, 3, 12, 0.5))],
    "bat_roost": [
        danger(1, purse(9, 9, width=1)),
        danger(3, (7, 13, "^^")),
        danger(5, put("t", (13, 9))),
        danger(7, hammer(14, 3, 13))],
    "spitters_den": [
        danger(1, purse(12, 9, width=1)),
        variant(1, put("b", (12, 7))),
        variant(2, put("w", (6, 13), (17, 13), range=16.0)),
        danger(4, (14, 8, "^")),
        danger(6, (9, 8, "^")),
        danger(8, put("b", (8, 8), (15, 8)))],
    "boar_wallow": [
        danger(1, purse(18, 16, width=1)),
        variant(1, keg(27, 21)),
        variant(2, put("t", (27, 13))),
        danger(3, (6, 20, "^^")),
        danger(5, hammer(30, 4, 21)),
        danger(7, hammer(15, 4, 21, 0.5))],
    "echo_valley": [
        danger(3, hammer(9, 16, 22)),
        danger(5, hammer(29, 16, 22, 0.5)),
        danger(6, skittles(21, 18, 21)),
        danger(8, hammer(9, 3, 8), hammer(29, 3, 8, 0.5))],
}
TRIALS: dict[str, list[Extra]] = {
    "spring_well": [
        variant(1, put("b", (14, 20))),
        variant(2, put("~", (15, 19), (5, 10))),
        danger(3, (10, 13, "^")),
        danger(5, (14, 28, "^^"), (3, 7, "}"), (3, 8, "}")),
        danger(7, hammer(5, 16, 22), (20, 19, "{"), (20, 20, "{"), (20, 21, "{"))],
    "shard_garden": [
        danger(2, hammer(14, 10, 13)),
        danger(5, hammer(8, 10, 13, 0.5)),
        danger(7, put("b", (12, 4)))],
    "chimneys": [
        variant(1, (13, 5, "^")),
        variant(2, put("T", (11, 3), (17, 27))),
        danger(3, hammer(11, 12, 14)),
        danger(5, hammer(10, 18, 22, 0.5)),
        danger(7, (12, 28, "^"), hammer(15, 3, 6))],
    "crumbling_falls": [
        danger(3, (15, 28, "^^")),
        danger(5, (7, 28, "^^"), put("t", (19, 7))),
        danger(7, (3, 10, "}"), (3, 11, "}"), (20, 18, "{"), (20, 19, "{"))],
    "dry_lake": [
        variant(1, put("b", (24, 14))),
        variant(2, put("~", (11, 13), (18, 14), (25, 13))),
        danger(3, (19, 20, "^^")),
        danger(5, (7, 20, "^^"), (33, 20, "^^")),
        danger(7, (18, 20, "^"), put("t", (34, 6)))],
    "spitter_shelves": [
        danger(3, (8, 28, "^")),
        danger(5, hammer(14, 17, 29)),
        danger(6, (13, 14, "^"), (10, 7, "^")),
        danger(8, put("b", (9, 12)))],
}
PUZZLES: dict[str, list[Extra]] = {
    "rockfall": [
        danger(1, keg(14, 13), Thing("bell", 2.5, 12.9, name="bell"), purse(16, 10, "bell", 1),
               clue("Only a barrel can ring the bell.", "bell", 3, 9, 14, 4)),
        danger(4, hammer(10, 4, 6)),
        danger(6, hammer(14, 3, 6, 0.5)),
        danger(8, put("b", (13, 10)))],
    "miners_vault": [
        danger(1, keg(22, 14), Thing("bell", 7, 13.9, name="bell"), purse(26, 14, "bell", 1),
               clue("Only a barrel can ring the bell.", "bell", 5, 10, 20, 4)),
        danger(3, hammer(16, 2, 6)),
        danger(5, hammer(30, 17, 22)),
        danger(7, (15, 20, "^^"), hammer(7, 3, 6, 0.5))],
}

_FIRST = cave_first_rooms.PLANS
PLANS: dict[str, Plan] = {
    **{name: locked(extended(_FIRST[name], "fight", *extras)) for name, extras in FIGHTS.items()},
    **{name: extended(_FIRST[name], "trial", *extras) for name, extras in TRIALS.items()},
    **{name: put_back_on_leaving(extended(_FIRST[name], "puzzle", *extras)) for name, extras in PUZZLES.items()},
    **cave_fights.PLANS, **cave_trials.PLANS, **cave_puzzles.PLANS, **cave_havens.PLANS,
}
