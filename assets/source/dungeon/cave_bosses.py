"""The boss rooms of the cave's two wings. The doors are joined outside the arena, so a fight starts only by choice."""

from dungeon.cave_parts import danger, hammer, put, room
from dungeon.room import BOSS
from plan import Mark, Thing, area
from ruin.parts import saw
from tiled import Value

MIDDLE, FLOOR = 20, 16  # Of both arenas, as lines between tiles.
HIGH = 7  # The height of a resting boss's feet, which a double jump from the floor falls short of.
MARKS: dict[str, Mark] = {"D": Thing("door", opener="boss"), "E": Thing("exit")}
CAMERA = area("camera_zone", 7, 1, 26, 16)

Attack = tuple[float, float, dict[str, Value]]


def _attack(kind: str, across: float, height: float, shot: str = "", **settings: Value) -> Attack:
    """An attack from this many tiles east of the arena's middle, and above its floor."""
    return across, height, {"kind": kind, **({"shot": f"owl_{shot}"} if shot else {}), **settings}


def _stage(name: str, following: str, attacks: list[Attack], **settings: Value) -> list[Thing]:
    links = {"first_attack": f"{name} 1"} | ({"next": following} if following else {})
    things = [Thing("boss_stage", MIDDLE - 11, FLOOR - 10, settings, name, 22, 10, links=links)]
    for number, (across, height, properties) in enumerate(attacks, 1):
        things.append(Thing("boss_attack", MIDDLE - 0.5 + across, FLOOR - height, properties, f"{name} {number}",
                            links={"next": f"{name} {number + 1}"} if number < len(attacks) else {}))
    return things


def _boss(sheet: str, first_stage: str) -> Thing:
    return Thing("armoured_boss", MIDDLE - 0.5, FLOOR - HIGH, {"sheet": sheet}, "boss",
                 links={"first_stage": first_stage})


def _chute(name: str, column: int, treadle: float) -> list[Thing]:
    """A stone on a trapdoor, which a treadle opens. The stone is put back as the trapdoor shuts.

    The treadle ends short of a stone that lies against the wall, which would hold it down, and so block the exit.
    """
    return [area("stone", column + 0.25, 2.5, 1.5, 1.5), area("door", column, 4, 2, 1, links={"opener": name}),
            area("treadle", treadle, FLOOR - 2.25, 1.25, 0.25, name, time=1.0),
            Thing("logic", column, 6, {"needs": "none"}, f"{name} is up", links={"a": name}),
            area("reset", column, 2, 2, 2, links={"input": f"{name} is up"})]


# The boss rests high up on one side. A ball that crosses the spring from the other side is thrown at it.
CRYSTAL_FIGHT = [
    _boss("boss_crystal", "glimmer"), Thing("spring", MIDDLE - 0.5, FLOOR, {"height": 136.0}),
    *_stage("glimmer", "glare", [
        _attack("volley", 6.5, HIGH, "ring", count=2, twist=13.0, rest=4.0),
        _attack("rain", 0, HIGH + 2, "cog", spacing=72.0),
        _attack("volley", -6.5, HIGH, "feathers", count=3, rest=4.0),
    ], armour_text="When it tires, roll over the spring towards it.", open_text="Shoot its core! {fire}"),
    *_stage("glare", "", [
        _attack("volley", 0, HIGH + 1, "spiral", count=8, twist=17.0),
        _attack("volley", -7, HIGH + 0.5, "fan", count=2, wind_up=0.7, rest=3.4),
        _attack("rain", 0, HIGH + 2, "cog", count=2, spacing=56.0),
        _attack("volley", 7, HIGH + 0.5, "ring", count=3, twist=13.0, wind_up=0.7, rest=3.4),
    ], speed=220.0, darkness=0.4, armour_text="When it tires, roll over the spring towards it."),
]
CAVE = room(101, "The Heart of the Geode", BOSS, r"""
    ##::::##################################
    ##==::##################################
    ##::::######F..............7############
    ##::::####F..................7##########
    ##====##F......................7########
    ##::::##........................########
    ##::::##........V.......V.......########
    ##====##........................########
    ##::::##........................#F:::7##
    ##:l::##........................#:::::##
    ##====##........................#:l:::##
    ##::::::........................::::::##
    ##::::H:........................D:::E:##
    ##====##........................########
    ##::::##........................########
    ##::::##L..X...x........y.Y....J########
    ###===##################################
    ###:::##################################
    :::::::::7###F:::::::::7####F:::::::::::
    :::===::::::::::::::::::::::::::l:::::::
    ::::::::::::::::H:::::::m:::::::::::::::
    :::::<<###########====##########>>::::::
    ##################::::##################
    ##################==::##################
    """, CAMERA, CRYSTAL_FIGHT, marks=MARKS, extras=[
    danger(4, (18, 2, "vvvv"), hammer(10, 19, 21), hammer(28, 19, 21)),
    danger(6, saw(12, 10, (15, 0), 70)),
    danger(8, (8, 6, "}"), (8, 5, "}"), (31, 6, "{"), (31, 5, "{"), put("b", (12, 7), (27, 7), range=160.0))],
    front={"geode": [(35, 5)], "vein": [(34, 17)], "glint": [(13, 8), (26, 6)]})

# The boss rests under one of two chutes. The treadle on that side drops a stone on it.
FURNACE_FIGHT = [
    _boss("boss_furnace", "smoulder"), *_chute("west treadle", 13, 9.75), *_chute("east treadle", 25, 29),
    *_stage("smoulder", "blaze", [
        _attack("dive", 0, HIGH, "shock", wind_up=1.2, speed=420.0),
        _attack("volley", 6, HIGH, "feathers", count=2, rest=4.0),
        _attack("dive", 0, HIGH, "shock", wind_up=1.2, speed=420.0),
        _attack("volley", -6, HIGH, "feathers", count=2, rest=4.0),
    ], armour_text="When it tires, step on the plate beside it.", open_text="Shoot its core! {fire}"),
    *_stage("blaze", "", [
        _attack("swoop", -10, 2.125, wind_up=0.9, speed=300.0),
        _attack("volley", 6, HIGH, "fan", count=2, wind_up=0.7, rest=3.0),
        _attack("dive", 0, HIGH, "shock", wind_up=0.9, speed=480.0, count=2),
        _attack("volley", -6, HIGH, "fan", count=2, wind_up=0.7, rest=3.0),
    ], speed=230.0, darkness=0.25, armour_text="When it tires, step on the plate beside it."),
]
MINE = room(102, "The Smelting Floor", BOSS, r"""
    ##::::##################################
    ##==::##################################
    ##::::#######::##########::#############
    ##::::#######::##########::#############
    ##====#######::##########::#############
    ##::::##F::::::::::::::::::::::7########
    ##::::##::::::::::::::::::::::::########
    ##====##::::::::::::::::::::::::########
    ##::::##:l::::::::::::::::::::l:########
    ##:l::##::::::::::::::::::::::::#F:::7##
    ##====##::::::::::::::::::::::::#:::::##
    ##::::##::::::::::::::::::::::::#:l:::##
    ##::::::::::::::::::::::::::::::::::::##
    ##::::H:::::::::::::::::::::::::D:::E:##
    ##====#####>>::::::::::::::<<###########
    ##::::#######>>A:::u::A::<<#############
    ###===##################################
    ###:::##################################
    :::::::::7###F:::::::::7####F:::::::::::
    :::===::::::::::::::::::::::::::l:::::::
    ::::::::::::::::H:::::::u:::::::::::::::
    :::::<<###########====##########>>::::::
    ##################::::##################
    ##################==::##################
    """, CAMERA, FURNACE_FIGHT, marks=MARKS, extras=[
    danger(4, hammer(19, 5, 16)),
    danger(6, hammer(10, 19, 21), hammer(28, 19, 21)),
    danger(8, put("b", (16, 7), (23, 7), range=160.0))], front={"vein": [(34, 5), (18, 4)]})
