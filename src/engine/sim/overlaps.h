/* Finds the pairs of entities that overlap, for the types that have an `overlap` callback. */
#pragma once

#include "physics/collision/grid.h"
#include "sim/game.h"

/* Working space. It stays zeroed in a game that has no such type. */
typedef struct Overlaps {
    Box *swept; /* for each awake entity: all that it passed over in this tick */
    Grid grid;
    int *found;
} Overlaps;

/* Allocates the working space, if any of the game's types has an `overlap` callback. */
Overlaps overlaps_new(Arena *arena, const Game *game, int entity_capacity);

/* Calls the callbacks. Call it once a tick, after the bodies have moved. */
void overlaps_dispatch(World *world);
