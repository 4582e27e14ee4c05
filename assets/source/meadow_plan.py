"""The first level, which teaches the moves."""

from plan import Plan, Thing, each, sign

GROUND = [
    # Running.
    (0, 19, "flat"), (6, 19, "gentle_down"), (8, 20, "flat"), (23, 20, "gentle_up"),
    (27, 18, "flat"),
    # A step and a shallow ditch to jump, then a bank that takes an air jump.
    (32, 16, "flat"), (35, 18, "flat"), (38, 16, "flat"), (42, 12, "flat"),
    # The well, the tunnel and the crate yard.
    (47, 20, "flat"), (71, 16, "flat"),
    # The dash gap. A miss lands on grass, with a step back up.
    (77, 19, "flat"), (79, 22, "flat"), (85, 16, "flat"), (88, 16, "gentle_down"),
    # Thorns.
    (92, 18, "flat"), (109, 18, "steep_up"), (110, 17, "gentle_up"), (112, 16, "flat"),
    # The lift's ravine, again with a step back up.
    (117, 19, "flat"), (119, 22, "flat"), (130, 16, "flat"), (133, 16, "gentle_down"),
    # The spring and its cliff.
    (137, 18, "flat"), (142, 11, "flat"), (146, 11, "gentle_down"), (148, 12, "steep_down"),
    # The shaft, and the way home.
    (151, 15, "flat"), (160, 7, "flat"), (163, 7, "gentle_down"), (167, 9, "flat"),
]

EARTH = [
    (24, 13, 5, 1),  # An island, for those who come back with the air jump.
    (51, 6, 6, 10), (57, 8, 2, 7), (59, 11, 2, 3),  # The hill over the tunnel.
    (154, 6, 3, 6),  # The west side of the shaft.
]
BACK_WALLS = [(47, 13, 4, 7), (51, 14, 8, 6), (59, 14, 1, 1), (59, 18, 1, 2),
              (155, 8, 5, 7), (154, 14, 1, 1)]

PLANKS = [(47, 12, 4), (47, 15, 4), (47, 18, 2)]
THORNS = [(98, 17, 2), (104, 17, 3), (125, 21, 5)]

THINGS = [
    sign(12, 20, "Home before dark! Run with {left} {right}"),
    sign(29, 18, "Press {jump} to jump."),
    sign(39, 16, "Press {jump} in the air to jump again."),
    sign(46, 12, "Hold {down} and press {jump} to drop."),
    sign(61, 20, "Push crates, or shoot them with {fire}."),
    sign(74, 16, "Jump, jump again, then dash: {dash}"),
    sign(95, 18, "Thorns hurt. Hop over them!"),
    sign(115, 16, "Wait for the lift, then ride it."),
    sign(138, 18, "Jump on the spring to fly high."),
    sign(153, 15, "Slide on a wall, then {jump} to kick off."),
    Thing("spring", 140, 18, {"height": 144.0}),
    Thing("platform", 117, 16, {"speed": 45.0, "wait": 1.0}, width=3, travel=10),
    *each("checkpoint", (43, 12), (93, 18), (113, 16)),
    *each("crate", (65, 20), (65, 19), (65, 18), (68, 20)),
    Thing("exit", 171, 9, {"next": "grove.tmx"}),
    Thing("player", 10, 20),
]

SCENERY = {
    "oak": [(0, 19), (171, 9)],
    "cherry": [(24, 13), (51, 6), (84, 16), (142, 11)],
    "overhang": [(25, 16)],
    "sunflowers": [(17, 20), (38, 16), (60, 11), (112, 16), (177, 9)],
    "hedge": [(19, 20), (71, 16), (130, 16), (167, 9)],
    "bush": [(27, 18), (40, 16), (44, 12), (101, 18), (82, 22), (160, 7)],
    "fence": [(14, 20), (62, 20), (68, 20), (32, 16)],
    "boulder": [(35, 18), (79, 22), (120, 22), (107, 18)],
    "toadstools": [(8, 20), (31, 18), (141, 18)],
    "grass": [(9, 20), (10, 20), (11, 20), (140, 18)],  # Nothing busy behind hero or spring.
    "daisies": [(13, 20), (18, 20)],
    "bluebells": [(22, 20)],
}
FRONT = {
    "fireflies": [(8, 17), (15, 16), (20, 17), (5, 18), (27, 16), (36, 15), (49, 17), (54, 18),
                  (58, 17), (81, 20), (90, 14), (102, 15), (122, 20), (135, 14), (158, 12),
                  (169, 6), (175, 7)],
    "glowcaps": [(50, 20), (53, 20), (57, 20), (156, 15), (159, 15)],
}

PLAN = Plan(178, 24, GROUND, EARTH, BACK_WALLS, PLANKS, THORNS, THINGS, SCENERY, FRONT)
