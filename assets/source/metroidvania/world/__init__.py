"""The lighthouse's rooms, a module to a region. rooms.py explains the plans.

The way through, with what each step needs:

    landing, hall, sluice, stores, vault (ground_pound), drain, well, and a shortcut to the hall
    ground_pound: belts, flue, loft (glide), stair, and a shortcut to the hall
    glide: furnace, icehouse, roost (air_jump), and a shortcut to the stair
    air_jump: parapet, lantern

A jump reaches a ledge that is 5 tiles up, with a ledge grab, and crosses 6 tiles. So a wall of 6
tiles needs the air jump, and a gap of 10 the glide. A downward swing bounces off spikes, enemies and
switches, so none of those is near such a wall or under such a gap.
"""

from ..rooms import LEVELS, save_room, save_world
from . import boilers, cistern, gallery


def make() -> None:
    rooms = [*cistern.ROOMS, *boilers.ROOMS, *gallery.ROOMS]
    for room in rooms:
        save_room(room, LEVELS)
    save_world(rooms, LEVELS / "lighthouse.world")
