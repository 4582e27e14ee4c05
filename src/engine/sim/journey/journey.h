/* Takes the players from room to room.
 *
 * A tick cannot open a file, so it only sets world->requests. Whatever runs the ticks then calls
 * journey_follow, which makes the next room's world from the last one. That depends on nothing but
 * the old world and the level's files, so playing, replaying, the solver and a server all agree.
 * The tick count goes on through the rooms, and with it every timer that a player has running. */
#pragma once

#include "sim/world.h"

/* How rooms are loaded. */
typedef struct RoomSource {
    LevelSource *load;
    const void *context;
} RoomSource;

/* A world, and the level that it owns. */
typedef struct LoadedRoom {
    World *world;
    Level *level; /* NULL if the world shares the level of the one that it was made from */
} LoadedRoom;

/* Does what the last tick asked for. Returns the room that the players have gone to, or a zeroed
 * one if they stay. It is zeroed after an error too, and world->requests.departure then says that
 * they did not. */
LoadedRoom journey_follow(World *world, RoomSource source, Problems *problems);

/* Goes back as Restart or a death does. A zeroed room after an error. */
LoadedRoom journey_retry(const World *world, RetryRule rule, RoomSource source, Problems *problems);

/* Frees *world and, unless the new room shares it, *level; and puts the new room in their place. */
void journey_move(World **world, Level **level, LoadedRoom room);

/* What the level after this one's exit starts from. */
LastingState journey_carry_over(const World *world);

/* The object of `level` at which a passage from the level `from` arrives, or NULL after reporting
 * that there is none. */
const Object *journey_find_arrival(const Game *game, const Level *from, const Object *passage,
                                   const Level *level, Problems *problems);
