/* Private to the seeder: the rooms that one wing may use, and what they lack if they make none. */
#pragma once

#include "dungeon/library.h"
#include "dungeon/plans.h"

/* In the library's order, so those of one size class are together. */
typedef LIST(const Room *) RoomList;

typedef struct Offer {
    RoomList of[ROLE_BOSS + 1]; /* by role. Each start has a door in the wing's direction */
    Doors doors[ROLE_BOSS + 1]; /* that any of them has */
    Side side;                  /* the wing's */
    FileLocation location;      /* to blame */
} Offer;

/* Fails if it is plain already that they cannot make a wing. */
bool offer_gather(Offer *offer, Arena *arena, const Library *library, const WingPlan *plan,
                  Side side, Problems *problems);

/* The sides, as a bit for each, on which the seeder has met a dead end. */
typedef struct DeadEnds {
    unsigned unmatched; /* a room had a door there, but none has one that faces it */
    unsigned cramped;   /* a hallway went that way, and no room fitted at its end */
} DeadEnds;

/* Says which door or size would have helped, when no room of this role could be added. */
void offer_explain(const Offer *offer, RoomRole role, DeadEnds ends, Side direction,
                   Problems *problems);
