/* Turns a wing into an ordinary level, with a zone for each room. The level points into the
 * library's maps, so they must outlive it: see library_give_maps_to. */
#pragma once

#include "dungeon/layout/wing.h"
#include "dungeon/rooms/library.h"

/* Builds a wing's level. Returns NULL, with an error at `location`, if one of the wing's rooms is
 * no longer in the library or has lost a door that the wing uses. */
Level *build_wing(const Wing *wing, const RoomLibrary *library, FileLocation location,
                  Problems *problems);

/* Builds a level for testing one room, which need not be in the library. `wing` must hold only that
 * room, and hallways that end in rock. The player starts at `feet`. */
Level *build_single_room(const Wing *wing, const Room *room, RoomVariant variant,
                         const RoomLibrary *library, Vec2 feet, Problems *problems);

/* Converts a rectangle from blocks to the level's pixels. */
Box build_box(const Level *level, BlockRect rect);

/* Returns the map of the room at this index in a wing's level, or NULL if library_give_maps_to was
 * not called for the level. */
const Level *build_map_of(const Level *level, int room);
