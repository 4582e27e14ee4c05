"""The Owl's Roost: a loop that shows what flywheels do, a weight to try, the owl, and home.

The arena is one screen. Its stages ask for a roll along the floor, a roll into a weight, and a loop.
"""

from itertools import product

from plan import Mark, Plan, Thing, area, sketch
from ruin.parts import MARKS, piers
from tiled import Value

ROWS = sketch(
    """
    ............................
    ............................
    ........####################
    ........####################
    ........##::::::::::::######
    ........##::::::::::::######
    ........##::::::::::::######
    ........##::::::::::::######
    ........##::::::::::::######
    ##########::::::::::::%%G%##
    ##########::::::::::::%%%%##
    ##(::o:o::::::::::::::######
    ##:o::::::o:::::::::::::::::
    ##:::::::::::o:o:o::::::::::
    ##o:::######################
    ##::::######################
    ##o:::::::::::::::::::::####
    ##::::::::::::::::::::::####
    ##o:::::::::::::::::::::####
    ##::::::::::::::::::::::####
    ##L::o:o:o:o:o:o::::::P:####
    ############################
    ############################
    """,
    """
    .............................
    .............................
    #############################
    #########::::::::::##########
    #########::::::::::##########
    ###::::::::::::::::::::::####
    ###::::::::::::::::::::::####
    (:::::::::::====:::::::::::)#
    ::::::::::::::::::::::::::::#
    ::::::::::::::::::::::::::::#
    ::::::::::::::::::::::::::::#
    ::::::::::::::::::::::::::::#
    :::::::::::::::::::::::::::::
    :::::::::::::::::::::::::::::
    ::::::::::::::::::::::::::::#
    ::::::::::::::::::::::::::::#
    L::::::::::::::::::::::::::J#
    #############################
    #############################
    #############################
    #############################
    #############################
    #############################
    """,
    """
    ........................
    ........................
    #.......................
    #.......................
    #.......................
    #.......................
    #.......................
    #.......................
    #.......................
    #.......................
    #.......................
    #.......................
    :.......................
    :..o.o..................
    ######>>.o..............
    ########>>.o............
    ##########>>.o.o........
    ########################
    ########################
    ########################
    ########################
    ########################
    ########################
    """)

MIDDLE, FLOOR = 42, 17  # Of the arena, as lines between tiles.
HIGH, PERCH = 7, 10  # The heights of the owl's feet. A double jump falls just short of HIGH.
WEIGHT: dict[str, Value] = {"drag": 1.4, "shows_arc": True}  # It settles quickly, for another try.
Attack = tuple[float, float, dict[str, Value]]


def _attack(kind: str, across: float, height: float, shot: str = "", **settings: Value) -> Attack:
    """An attack from this many tiles east of the arena's middle, and above its floor."""
    return across, height, {"kind": kind, **({"shot": f"owl_{shot}"} if shot else {}), **settings}


def _stage(name: str, following: str, attacks: list[Attack], **settings: Value) -> list[Thing]:
    links = {"first_attack": f"{name}_1"} | ({"next": following} if following else {})
    things = [Thing("boss_stage", MIDDLE - 12, FLOOR - 10, settings, name, 24, 10, links=links)]
    for number, (across, height, properties) in enumerate(attacks, 1):
        things.append(Thing("boss_attack", MIDDLE - 0.5 + across, FLOOR - height, properties, f"{name}_{number}",
                            links={"next": f"{name}_{number + 1}"} if number < len(attacks) else {}))
    return things


FIGHT = [
    Thing("armoured_boss", MIDDLE - 0.5, FLOOR - PERCH, name="owl", links={"first_stage": "talons"}),
    *_stage("talons", "weights", [
        _attack("volley", 7, 6, "feathers", count=2),
        _attack("dive", 3, HIGH, "shock", wind_up=1.3, speed=420.0, rest=3.0),
        _attack("volley", -7, 6, "feathers", count=3),
        _attack("dive", -3, HIGH, "shock", wind_up=1.1, speed=420.0, count=2, rest=2.6),
    ], armour_text="When it tires, roll into it.", open_text="Shoot the works! {fire}"),
    *_stage("weights", "loop", [
        _attack("swoop", 10.5, 0.125, wind_up=1.0, speed=300.0),
        _attack("volley", 0, HIGH - 0.25, "ring", count=2, twist=13.0, rest=4.2),
        _attack("rain", 0, PERCH, "cog", count=2, spacing=64.0),
        _attack("volley", 0, HIGH - 0.25, "fan", count=2, rest=4.0),
        _attack("swoop", -10.5, 0.125, wind_up=0.8, speed=320.0, count=2),
        _attack("volley", 0, HIGH - 0.25, "ring", count=3, twist=13.0, rest=4.0),
    ], health=36, speed=210.0, darkness=0.2,
        armour_text="When it tires, jump and roll into a weight."),
    *_stage("loop", "", [
        _attack("dive", 0, HIGH, "shock", wind_up=0.9, speed=480.0, count=2),
        _attack("volley", 8, HIGH, "spiral", count=9, twist=17.0, wind_up=0.7, rest=3.8),
        _attack("rain", 0, PERCH, "cog", count=3, spacing=52.0, wind_up=0.75),
        _attack("volley", -8, HIGH, "fan", count=3, wind_up=0.7, rest=3.6),
        _attack("swoop", -10.5, 0.125, wind_up=0.7, speed=360.0, count=2),
        _attack("volley", 8, HIGH, "ring", count=3, twist=13.0, wind_up=0.7, rest=3.6),
    ], health=36, speed=250.0, darkness=0.45,
        armour_text="When it tires, roll over the wheels towards it."),
    *(Thing("pendulum", MIDDLE - 0.5 + across, FLOOR - 1.125, WEIGHT | {"length": 162.0, "launch": 680.0},
            links={"power": "weights"}) for across in (-7.5, 7.5)),
    area("flywheels", MIDDLE - 6, FLOOR - 0.5, 12, 0.5, links={"power": "loop"}),
]

THINGS = [
    area("camera_zone", 0, 2, 26.75, 21),
    area("flywheels", 8, 20.5, 7, 0.5),
    area("hint", 2, 17, 14, 4, text="Hold {dash} to roll over the wheels.", delay=4.0),
    Thing("pendulum", 15.5, 12.625, WEIGHT | {"length": 126.0, "launch": 520.0}),
    area("breakable", 22, 9, 1, 2),
    # The way in opens only from outside, so that a late player is never shut out.
    area("trigger", 23, 12, 3.75, 2, "porch", stays=False),
    Thing("door", 27, 14, opener="porch"),
    area("checkpoint", 28, 7, 8, 10),
    area("camera_zone", 26.75, 2, 30.5, 17.25),
    *FIGHT,
    Thing("door", 56, 14, opener="owl"),
    area("camera_zone", 58, 2, 23, 17),
    Thing("exit", 76, 17),
]

SCENERY = {
    **piers((16, 21, [7, 15]), (5, 17, [35, 48])),
    "great_arch": [(36, 17)],
    "arch": [(13, 14)],
    "large_gear": [(31, 16), (49, 16)],
    "gear": [(10, 8), (9, 19), (19, 7)],
    "small_gear": [(12, 18), (29, 13), (53, 13)],
    "banner": [(37, 6), (46, 6), (17, 19)],
    "lamp": [(19, 19), (10, 12), (19, 11), (31, 9), (50, 9)],
    "cherry": [(69, 17)],
    "sunflowers": [(59, 14), (78, 17)],
}
FRONT = {
    "turf": [(x, 15) for x in range(58, 63)] + [(x, 18) for x in range(69, 81)],
    "fireflies": [(61, 11), (67, 13), (74, 12), (78, 14)],
    "draped_ivy": [(9, 16), (19, 23), (3, 11), (12, 4)],
}
WINDOWS = {*product(range(37, 47), range(7, 17)), *product(range(14, 18), range(8, 14))}
LETTERS: dict[str, Mark] = {letter: MARKS[letter] for letter in "PG"}

PLAN = Plan(ROWS, THINGS, {"title": "The Owl's Roost", "music": "ruin", "par_time": 135.0},
            SCENERY, FRONT, LETTERS, openings=WINDOWS)
