/* Copies the objects of a room, or of a hallway's piece of the kit, into a wing's level, with new
 * ids and positions. It leaves out markers, the layers of other variants, and whatever was taken or
 * defeated on an earlier visit. */
#pragma once

#include "dungeon/layout/wing.h"
#include "dungeon/level/map_merge.h"

typedef struct ObjectPlacer {
    const Game *game;
    const Wing *wing;
    const Level *kit;
    int index; /* of the room in the wing. A hallway belongs to the room that it leads to. */
    RoomVariant variant;
    bool keeps_start, keeps_exit;
} ObjectPlacer;

/* Adds the objects of the placer's room, whose map this is, to the level that is being merged. */
void place_room_objects(MapMerge *merge, const ObjectPlacer *placer, const Level *map);

/* Adds the objects that lie in a piece of the kit, for the `nth` block of a hallway, from 0. */
void place_piece_objects(MapMerge *merge, const ObjectPlacer *placer, CellRange piece, Blocks block,
                         int nth);
