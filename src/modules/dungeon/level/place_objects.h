/* Copies a room's objects into a wing's level, with new ids and positions. It leaves out markers,
 * and whatever was taken or defeated on an earlier visit. */
#pragma once

#include "dungeon/layout/wing.h"
#include "dungeon/level/map_merge.h"

typedef struct ObjectPlacer {
    const Game *game;
    const Room *room;
    const WingRoom *placed;
    int index; /* the room's index in the wing */
    bool keeps_start;
} ObjectPlacer;

/* Adds the objects of the placer's room to the level that is being merged. */
void place_room_objects(MapMerge *merge, ObjectPlacer placer);
