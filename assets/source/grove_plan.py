"""The second level, which has every enemy, weapon and jointed body, and ends with the owl."""

from plan import Plan, Thing, each, sign


def _weapon(shot: str, column: float, row: float) -> Thing:
    return Thing("weapon", column, row - 0.25, {"shot": shot})


GROUND = [
    # Beetles.
    (0, 19, "flat"), (24, 19, "gentle_up"), (28, 17, "flat"),
    # The bridge, and the spitting plant on its stump.
    (36, 22, "flat"), (46, 17, "flat"), (58, 15, "flat"), (60, 17, "gentle_down"),
    # The see-saw under the key, the boar, the crates and the locked tunnel.
    (64, 19, "flat"),
    # The swing's ravine.
    (110, 22, "flat"), (124, 19, "flat"),
]

EARTH = [
    (70, 13, 3, 1),  # The key's island, too high to reach from the ground.
    (98, 0, 6, 17), (96, 0, 10, 4),  # The cliff over the tunnel.
    (114, 12, 7, 2),  # The swing hangs from this.
    (164, 0, 5, 17), (162, 0, 9, 4),  # The cliff behind the owl.
]
BACK_WALLS = [(98, 16, 6, 3), (164, 16, 5, 3)]
PLANKS = [(18, 15, 3), (141, 16, 4), (155, 16, 4)]
THORNS = [(36, 21, 10), (110, 21, 14)]

THINGS = [
    sign(7, 19, "Jump on beetles, or shoot with {fire}."),
    Thing("walker", 17, 19, {"range": 56.0}),
    Thing("walker", 31, 17, {"range": 40.0}),
    *each("coin", (11, 18.5), (12, 18), (13, 18.5), (18, 14.5), (19, 14.5), (20, 14.5)),
    sign(34, 17, "Hold {up} to aim high. {strafe} locks your aim."),
    Thing("bridge", 36, 17, name="bridge", width=10),
    *each("coin", (39, 16), (40.5, 16), (42, 16)),
    Thing("flyer", 43, 13),

    Thing("checkpoint", 47, 17),
    sign(49, 17, "{swap} puts a weapon away for later."),
    _weapon("scatter", 52, 17),
    Thing("turret", 58.5, 15),
    Thing("seesaw", 67, 18, name="seesaw"),
    Thing("key", 71, 12.75),
    _weapon("beam", 72, 13),
    sign(74, 19, "A dash goes through danger: {dash}"),
    Thing("charger", 83, 19),
    Thing("heart", 86, 18.5),
    _weapon("rocket", 88, 19),
    *each("crate", (93, 19), (94.1, 19), (95.2, 19), (93.55, 18), (94.65, 18), (94.1, 17)),
    Thing("door", 99, 19, name="gate"),
    *each("coin", (101, 18.5), (102, 18.5), (103, 18.5)),

    Thing("checkpoint", 106, 19),
    _weapon("grenade", 108, 19),
    Thing("swing", 117, 19, {"sway": 45.0}, name="swing"),
    *each("coin", (114, 17), (117, 17.5), (120, 17)),
    _weapon("wave", 117, 12),
    Thing("flyer", 124, 14),
    Thing("walker", 128, 19, {"range": 32.0}),

    Thing("checkpoint", 132, 19),
    Thing("heart", 134, 18.5),
    _weapon("seeker", 136, 19),
    Thing("boss", 149.5, 13, name="owl"),
    *each("heart", (142.5, 15.5), (156.5, 15.5)),
    Thing("door", 164, 19, opener="owl"),
    Thing("exit", 174, 19, {"next": "meadow.tmx"}),
    Thing("player", 4, 19),
]

SCENERY = {
    "oak": [(0, 19), (76, 19), (174, 19)],
    "cherry": [(28, 17), (53, 17), (126, 19), (147, 19)],
    "hedge": [(20, 19), (89, 19), (159, 19)],
    "bush": [(14, 19), (84, 19), (138, 19), (114, 12)],
    "sunflowers": [(9, 19), (105, 19), (171, 19)],
    "fence": [(32, 17), (80, 19), (153, 19)],
    "toadstools": [(23, 19), (57, 17), (97, 19), (120, 12)],
}
FRONT = {
    "fireflies": [(6, 16), (22, 15), (38, 20), (44, 19), (63, 14), (79, 15), (112, 19), (122, 16),
                  (140, 13), (159, 12), (172, 16)],
    "glowcaps": [(98, 19), (102, 19), (166, 19), (168, 19)],
}

PLAN = Plan(182, 24, GROUND, EARTH, BACK_WALLS, PLANKS, THORNS, THINGS, SCENERY, FRONT)
