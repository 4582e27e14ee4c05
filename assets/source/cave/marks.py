"""The letters that the cave's levels and the dungeon's rooms share."""

from plan import Mark, Thing

THINGS: dict[str, Mark] = {
    "P": Thing("player"),
    "C": Thing("checkpoint", 0, -6, width=1, height=7),  # Too tall to jump over.
    "G": Thing("gem", 0, -0.25),
    "H": Thing("heart", 0, -0.25),
    "O": Thing("orb", -0.375, -0.375, {"rest": 1.2}, width=1.75, height=1.75),  # Hard to miss.
    "B": Thing("boulder"),
    "T": Thing("boulder", width=1, height=3),
    "~": Thing("crumble", properties={"delay": 0.7, "rest": 1.5}, width=3),
    "w": Thing("walker", properties={"range": 24.0}),
    "b": Thing("flyer", properties={"range": 72.0}),
}
SCENERY: dict[str, Mark] = {
    "X": "giant_blue", "Y": "giant_violet", "x": "cluster_blue", "y": "cluster_violet",
    "M": "mushroom_tree", "m": "mushrooms", "A": "pit_prop", "u": "mine_cart",
    "V": "great_stalactite", "|": "waterfall", "!": "spray", "L": "lantern",
}
# In a level, L is a quarter pipe and w is water, so the lantern is l and the beetle k.
MARKS = {{"L": "l", "w": "k"}.get(letter, letter): mark for letter, mark in (THINGS | SCENERY).items()} | {
    "-": Thing("crumble", properties={"delay": 0.25, "rest": 1.5}, width=2),  # Too quick to walk over.
    "Q": Thing("turret", properties={"max_health": 2}),
    "R": Thing("charger", properties={"range": 96.0}),
}


def says(text: str) -> Thing:
    return Thing("sign", properties={"text": text})
