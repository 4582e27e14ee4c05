/* A trial asks whether one room can be crossed: it is a world with the player in the hallway
 * outside one door, and an area to reach outside another. Who plays it is the caller's affair. */
#pragma once

#include "dungeon/build.h"

/* In place of a door: from the start room's player, or to the boss room's exit. */
enum { NO_DOOR = -1 };

typedef struct Crossing {
    Door from, to;
    /* A room is tried as it is first found, with only those doors open; and again with every door
     * open and all in it gone, since a hole or a missing enemy may be what stops a player. */
    bool is_emptied;
} Crossing;

typedef LIST(Crossing) Crossings;

/* All that must be possible in this room. */
Crossings trial_list(const Room *room, Arena *arena);

/* "from the west door (object 3) to the exit" */
ShortText trial_describe(const Room *room, Crossing crossing);

typedef struct Trial {
    Level *level;
    World *world;
    Box goal; /* for the player's feet, unless it leads to the exit */
} Trial;

/* Close it even if this fails. */
bool trial_open(Trial *trial, const Room *room, Crossing crossing, const Library *library,
                const Tuning *tuning, Problems *problems);
void trial_close(Trial *trial);
