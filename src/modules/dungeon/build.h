/* Turns a wing into an ordinary level, with a zone for each room. The level points into the
 * library's maps, so they must outlive it: see library_leave_to. */
#pragma once

#include "dungeon/library.h"
#include "dungeon/wing.h"

/* NULL if a room that it names has gone, or has lost a door. `place` is where the wing came from.
 */
Level *build_wing(const Wing *wing, const Library *library, FileLocation location,
                  Problems *problems);

/* For trying one room, which need not be in the library: the wing has just that, and hallways that
 * end in rock. The player starts at `feet`. */
Level *build_trial(const Wing *wing, const Room *room, const Library *library, Vec2 feet,
                   Problems *problems);

/* Where a plot is on such a level. */
Box build_box(const Level *level, Plot plot);

/* The map of the room that a wing's level has at this index, if the level was left its maps. */
const Level *build_map_of(const Level *level, int room);
