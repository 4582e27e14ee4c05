/* Sets up tests of whether a room can be crossed. Each is a world with the player in the hallway
 * outside one door, and an area to reach outside another. check.c has the solver play them. */
#pragma once

#include "dungeon/level/build.h"

/* Stands for the start room's player as a crossing's `from`, or the boss room's exit as its
 * `to`. */
enum { NO_DOOR = -1 };

typedef struct Crossing {
    DoorSlot from, to;
    /* If false, the room is as it is first found, with only these two doors open. If true, every
     * door is open and every enemy and collectable is gone, since a hole or a missing enemy may be
     * what stops a player. */
    bool is_emptied;
    RoomVariant variant;
} Crossing;

typedef LIST(Crossing) Crossings;

/* Lists every crossing that must be possible in a room. */
Crossings room_crossings(const Room *room, Arena *arena);

/* Describes a crossing for a message, as in "from the west door (object 3) to the exit". */
ShortText crossing_describe(const Room *room, Crossing crossing);

typedef struct ReachabilityTest {
    Level *level;
    World *world;
    Box goal; /* where the player's feet must get to; unused if the goal is the exit */
} ReachabilityTest;

/* Builds the level and world for a crossing. Call reachability_test_close even if this fails. */
bool reachability_test_open(ReachabilityTest *test, const Room *room, Crossing crossing,
                            const RoomLibrary *library, const Tuning *tuning, Problems *problems);

/* Frees the test's world and level. */
void reachability_test_close(ReachabilityTest *test);
