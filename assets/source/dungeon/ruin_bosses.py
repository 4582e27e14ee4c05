"""The boss rooms of the ruin's two wings. Each boss rests too high for a jump, so the arena has to help."""

from dataclasses import replace

from dungeon.room import BOSS
from dungeon.ruin_parts import danger, hammer, room
from plan import Mark, Thing, area
from ruin.parts import piers
from tiled import Value

MIDDLE, FLOOR = 20, 16  # Of both arenas, as lines between tiles.
HALF_WIDTH, HEIGHT = 12, 11
HIGH = 6.75  # Of a boss's feet above the floor. A double jump falls just short.
MARKS: dict[str, Mark] = {
    "D": Thing("door", opener="boss"), "d": Thing("door", opener="way in"), "E": Thing("exit"),
    "S": Thing("spring", properties={"height": 132.0}),
}


def _attack(kind: str, across: float, height: float, shot: str = "", **settings: Value) -> Thing:
    """An attack from this many tiles east of the arena's middle, and above its floor."""
    fired: dict[str, Value] = {"shot": f"owl_{shot}"} if shot else {}
    return Thing("boss_attack", MIDDLE - 0.5 + across, FLOOR - height, {"kind": kind, **fired, **settings})


def _stage(name: str, following: str, attacks: list[Thing], **settings: Value) -> list[Thing]:
    links = {"first_attack": f"{name} 1"} | ({"next": following} if following else {})
    return [Thing("boss_stage", MIDDLE - HALF_WIDTH, FLOOR - HEIGHT, settings, name, 2 * HALF_WIDTH, HEIGHT,
                  links=links),
            *(replace(attack, name=f"{name} {number}",
                      links={"next": f"{name} {number + 1}"} if number < len(attacks) else {})
              for number, attack in enumerate(attacks, 1))]


def _boss(sheet: str, first_stage: str, porch: int) -> list[Thing]:
    """The way in opens from the porch's columns, so that a late player is not shut out, and once the boss has gone."""
    return [Thing("armoured_boss", MIDDLE - 0.5, FLOOR - HIGH - 1, {"sheet": sheet}, "boss",
                  links={"first_stage": first_stage}),
            area("trigger", porch + 0.25, FLOOR - 2, 3.5, 2, "porch", stays=False),
            Thing("logic", porch, FLOOR, {"needs": "any"}, "way in", links={"a": "porch", "b": "boss"}),
            area("camera_zone", MIDDLE - HALF_WIDTH - 1, FLOOR - HEIGHT - 2, 2 * HALF_WIDTH + 2, HEIGHT + 5)]


def _clapper(across: float, power: str = "") -> Thing:
    settings: dict[str, Value] = {"length": 161.0, "launch": 680.0, "drag": 1.4, "shows_arc": not power}
    return Thing("pendulum", MIDDLE - 0.5 + across, FLOOR - 0.1875, settings, links={"power": power} if power else {})


# The springs throw a ball at the boss: first in the middle, and then above the far spring.
RUIN = room(
    201, "The Mainspring", BOSS, r"""
    ##################################::::##
    ##################################==::##
    ##################################::::##
    ##################################::::##
    ##################################==::##
    ########::::::::::::::::::::::::##::::##
    ########::::::::::::::::::::::::##::::##
    ########:::n::::::::::::::::n:::##==::##
    ########::::::::::::::::::::::::##::::##
    ########::::::::::::::::::::::::##::::##
    ##:::::#::::::::::::::::::::::::##==::##
    ##:::::#:l:::::::::::::::::::l::##::::##
    ##:::::#H::::::::::::::::::::::H##::::##
    ##:l:::#::::::::C:::::::::::::::##==:l##
    ##::::::::::g::::::::::::g::::::::::::##
    ##:E:::D:::::S::::::::::::S:::::d:::::##
    ##################################===###
    ##################################:::###
    ::::::::::::::::::::::::::::::::::::::::
    :::::::::::::::::::::::::::::::::====:::
    ::::l:::::::::::::::::::::::l:::::::::::
    ::::::::::::::<<##====##>>::::::::::::::
    ##################::::##################
    ##################==::##################
    """,
    danger(5, hammer(10, 18, 22), hammer(29, 18, 22, 0.5)), danger(7, hammer(9, 5, 16, power="overwound")),
    danger(9, hammer(29, 5, 16, 0.5, "overwound")),
    marks=MARKS, things=[
        *_boss("boss_brass", "wound", 33),
        *_stage("wound", "overwound", [
            _attack("dive", 3, HIGH, "shock", wind_up=1.2, speed=420.0),
            _attack("volley", 0, HIGH, "feathers", count=2, rest=4.0),
            _attack("rain", 0, HIGH + 1, "cog", spacing=64.0),
            _attack("volley", 0, HIGH, "ring", count=2, twist=13.0, rest=4.0),
        ], armour_text="When it tires, roll over a spring at it.", open_text="Shoot the works! {fire}"),
        *_stage("overwound", "", [
            _attack("dive", 0, HIGH, "shock", speed=480.0, count=2),
            _attack("volley", -5, HIGH, "spiral", count=7, twist=17.0, wind_up=0.7, rest=3.6),
            _attack("rain", 0, HIGH + 1, "cog", count=2, spacing=52.0, wind_up=0.75),
            _attack("volley", 5, HIGH, "spiral", count=7, twist=-17.0, wind_up=0.7, rest=3.6),
        ], speed=240.0, darkness=0.25, armour_text="Bounce off a spring, and roll in mid-air.")])

# The boss rests at either end of the clapper's swing. Then two more come down, and pass the blow along.
BELFRY = replace(room(
    202, "The Bell Chamber", BOSS, r"""
    ##::::##################################
    ##==::##################################
    ##::::##################################
    ##::::##################################
    ##==::##################################
    ##::::##::::::::::::::::::::::::########
    ##::::##::::::::::::::::::::::::########
    ##==::##:e::::::::::::::::::e:::########
    ##::::##::::::::::::::::::::::::########
    ##::::##::::::::::::::::::::::::########
    ##==::##::::::::::::::::::::::::#:::::##
    ##::::##::::::::::::::::::::::::#:::::##
    ##::::##H::::::::::::::::::::::H#:::::##
    ##==l:##::l:::::::::::::::::l:::#::l::##
    ##::::::::::::::::::::::::::::::::::::##
    ##:::::d::::::M:::::::::::::::::D:::E:##
    ###===######xxxxxxxxxxxxxxxx############
    ###:::##################################
    ::::::::::::::::::::::::::::::::::::::::
    :::====:::::::::::::::::::::::::::::::::
    ::::::::::l:::::::::::::::::::::::l:::::
    ::::::::::::::<<##====##>>::::::::::::::
    ##################::::##################
    ##################==::##################
    """,
    danger(5, hammer(9, 18, 22), hammer(29, 18, 22, 0.5)), danger(7, (8, 7, "}"), (8, 8, "}")),
    danger(9, (31, 7, "{"), (31, 8, "{")),
    marks=MARKS, scenery=piers((5, 16, [13, 26])), things=[
        *_boss("boss_frost", "clapper", 3), _clapper(0), _clapper(-2, "peal"), _clapper(2, "peal"),
        *_stage("clapper", "peal", [
            _attack("swoop", 10.5, 0.125, wind_up=1.1, speed=280.0),
            _attack("volley", 9, HIGH - 0.5, "fan", count=2, rest=5.0),
            _attack("swoop", -10.5, 0.125, wind_up=1.0, speed=300.0),
            _attack("volley", -9, HIGH - 0.5, "fan", count=2, rest=5.0),
        ], health=12, speed=240.0, armour_text="When it tires, roll the weight at it.",
            open_text="Shoot the works! {fire}"),
        *_stage("peal", "", [
            _attack("rain", 0, HIGH + 1, "cog", count=2, spacing=56.0),
            _attack("volley", 10.5, HIGH - 0.75, "ring", count=2, twist=13.0, wind_up=0.7, rest=5.0),
            _attack("swoop", 10.5, 0.125, wind_up=0.8, speed=340.0, count=2),
            _attack("volley", -10.5, HIGH - 0.75, "fan", count=3, wind_up=0.7, rest=5.0),
        ], speed=260.0, darkness=0.35, armour_text="The weights pass a blow along.")]), surfaces={"x": "ice_top"})
