"""Each wing's creatures, which take the places of the rooms' enemies. creatures.py draws them.

None has a `range`, and none warns for less time than the rooms' own: a room sets those to keep its doorways safe.
"""

from plan import Extra, Thing
from tiled import Value

DANGERS = (1, 4, 7)
# Where they wait in the kit, which is in no piece.
COLUMN, ROW = 4, 54

Cast = dict[str, tuple[list[Thing], list[Thing], list[Thing]]]  # By the class that they replace, for each danger.


def _creature(kind: str, sheet: str, **properties: Value) -> Thing:
    return Thing(kind, COLUMN, ROW, {"sheet": f"enemy_{sheet}"} | properties)


def _walker(sheet: str, health: int, speed: float) -> Thing:
    return _creature("walker", sheet, max_health=health, speed=float(speed))


def _flyer(sheet: str, health: int, speed: float) -> Thing:
    return _creature("flyer", sheet, max_health=health, speed=float(speed))


def _turret(sheet: str, health: int, shot: str) -> Thing:
    return _creature("turret", sheet, max_health=health, shot=shot)


def _charger(sheet: str, health: int, duration: float, aim_time: float = 0.55) -> Thing:
    """A faster charge gets a longer warning."""
    return _creature("charger", sheet, max_health=health, duration=duration, aim_time=aim_time)


def _extras(cast: Cast) -> list[Extra]:
    return [Extra(things=things, danger=danger, replaces=replaced)
            for replaced, ranks in cast.items() for danger, things in zip(DANGERS, ranks)]


# Slow and armoured, with shots that drift after you.
CAVE = _extras({
    "walker": ([_walker("snail", 2, 18)], [_walker("snail", 2, 24), _walker("snail_fierce", 4, 24)],
               [_walker("snail_fierce", 6, 30)]),
    "flyer": ([_flyer("jelly", 2, 34)], [_flyer("jelly", 2, 42), _flyer("jelly_fierce", 4, 42)],
              [_flyer("jelly_fierce", 5, 52)]),
    "turret": ([_turret("crystal_thistle", 3, "spore")], [_turret("crystal_thistle_fierce", 4, "keen_spore")],
               [_turret("crystal_thistle_fierce", 6, "spore_pair")]),
    "charger": ([_charger("crystal_boar", 5, 0.95)], [_charger("crystal_boar_fierce", 7, 0.85)],
                [_charger("crystal_boar_fierce", 9, 0.75)])})

# Hard charges, and shots that fan out.
MINE = _extras({
    "walker": ([_walker("mole", 2, 32)], [_walker("mole", 2, 38), _walker("mole_fierce", 3, 44)],
               [_walker("mole_fierce", 4, 54)]),
    "flyer": ([_flyer("soot_bat", 1, 55)], [_flyer("soot_bat", 1, 60), _flyer("soot_bat_fierce", 2, 64)],
              [_flyer("soot_bat_fierce", 3, 72)]),
    "turret": ([_turret("ember_thistle", 3, "cinder")], [_turret("ember_thistle_fierce", 4, "cinder_fan")],
               [_turret("ember_thistle_fierce", 5, "wide_cinder_fan")]),
    "charger": ([_charger("cart", 4, 0.7, 0.7)], [_charger("cart_fierce", 6, 0.6, 0.7)],
                [_charger("cart_fierce", 8, 0.5, 0.7)])})

# Quick and brittle, with fast, straight shots. A mouse may run where a boar would stroll.
RUIN = _extras({
    "walker": ([_walker("mouse", 1, 46)], [_walker("mouse", 1, 54), _walker("mouse_fierce", 2, 62)],
               [_walker("mouse_fierce", 3, 74)]),
    "flyer": ([_flyer("drone", 1, 58)], [_flyer("drone", 1, 64), _flyer("drone_fierce", 2, 70)],
              [_flyer("drone_fierce", 2, 80)]),
    "turret": ([_turret("cannon", 3, "cannon_cog")], [_turret("cannon_fierce", 4, "fast_cog")],
               [_turret("cannon_fierce", 6, "rapid_cog")]),
    "charger": ([_charger("iron_boar", 4, 0.8)],
                [_charger("iron_boar_fierce", 6, 0.7, 0.6), _walker("mouse_fierce", 2, 62)],
                [_charger("iron_boar_fierce", 7, 0.6, 0.65)])})

# Shots that start slowly and gather speed. A bell may fly where a thistle would stand.
BELFRY = _extras({
    "walker": ([_walker("frost_beetle", 2, 30)],
               [_walker("frost_beetle", 2, 38), _walker("frost_beetle_fierce", 4, 38)],
               [_walker("frost_beetle_fierce", 4, 50)]),
    "flyer": ([_flyer("bell", 2, 48)], [_flyer("bell", 2, 54), _flyer("bell_fierce", 3, 60)],
              [_flyer("bell_fierce", 4, 68)]),
    "turret": ([_turret("frost_thistle", 3, "icicle")],
               [_turret("frost_thistle_fierce", 4, "keen_icicle"), _flyer("bell_fierce", 3, 60)],
               [_turret("frost_thistle_fierce", 5, "icicle_fan")]),
    "charger": ([_charger("ram", 4, 0.75, 0.6)], [_charger("ram_fierce", 6, 0.65, 0.6)],
                [_charger("ram_fierce", 7, 0.55, 0.65)])})
