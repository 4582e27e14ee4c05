/* Finds where a room's edges are open to its neighbours. */
#pragma once

#include "sim/world.h"

typedef struct Opening {
    Box area; /* where a player's centre crosses the edge */
    const Neighbour *neighbour;
} Opening;

typedef LIST(Opening) Openings;

/* Lists each stretch of the edge at which a box of this size is in no wall of either map. */
Openings openings_find(const World *world, Vec2 size, Arena *arena);

/* Where to start in a room that has no start: at a passage, or else just inside an opening. Returns
 * false if it has neither. */
bool openings_find_start(const World *world, Vec2 *feet);
