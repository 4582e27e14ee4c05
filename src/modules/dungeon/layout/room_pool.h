/* The rooms that the seeder may use for one wing, and the error messages that say what is missing
 * when those rooms cannot make a wing. */
#pragma once

#include "dungeon/layout/plans.h"
#include "dungeon/rooms/library.h"

/* Rooms in the library's order, which keeps each size class together. */
typedef LIST(const Room *) RoomList;

typedef struct RoomPool {
    /* By role_in_layout; only start rooms with a door in the wing's direction. */
    RoomList of[ROLE_COUNT];
    DoorSet doors[ROLE_COUNT]; /* by role: every door that any of those rooms has */
    Side side;                 /* the wing's side of the hub */
    FileLocation location;     /* where errors are reported: dungeon.ini */
} RoomPool;

/* Collects the rooms that the plan lists. Reports an error and returns false if a room that every
 * wing needs is missing. */
bool room_pool_collect(RoomPool *pool, Arena *arena, const RoomLibrary *library,
                       const WingPlan *plan, Side side, Problems *problems);

/* The sides on which the seeder has met a dead end. Each member has a bit for each Side. */
typedef struct DeadEnds {
    unsigned unmatched; /* a room had a door on this side, but no room has one to face it */
    unsigned no_space;  /* a hallway went that way, and no room fitted at its end */
} DeadEnds;

/* Reports which door or size of room is missing, after no room of this role could be added. */
void room_pool_explain_failure(const RoomPool *pool, RoomRole role, DeadEnds ends, Side direction,
                               Problems *problems);
