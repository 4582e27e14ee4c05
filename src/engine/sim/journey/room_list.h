/* Finds every room of a game by following its edges and passages, without playing it. Only one
 * room is in memory at a time. */
#pragma once

#include "sim/journey/journey.h"

typedef struct RoomWalk {
    const Game *game;
    RoomSource source;
    bool follows_exits; /* to the levels after this one too */

    /* Called once for each room. */
    void (*visit)(void *context, const Level *level);
    /* Whether a player could get from a room into its neighbour. NULL takes it that one could. */
    bool (*can_cross)(void *context, const Level *level, const Neighbour *neighbour);
    void *context;
    bool is_stopped; /* `visit` may set this, to end the walk */

    Arena arena;
    HashMap seen; /* by the hash of each map's real path */
} RoomWalk;

/* Visits the level at `address`, and all that it leads to, except those that this walk has visited
 * before. A room that cannot be loaded is reported, and the walk goes on. */
void room_walk_from(RoomWalk *walk, const char *address, Problems *problems);

/* Whether the walk has visited the map in this file. */
bool room_walk_has_seen(const RoomWalk *walk, const char *path);

void room_walk_free(RoomWalk *walk);
