/* A recipe is the lines that stand for a wing in a replay, in place of a level's file name.
 *
 * The first line is `dungeon SEED [WING] [ROOMS] [WON]`. Any number of `layout HEX` lines may
 * follow, which hold the wing's save. Without them, the wing is grown from the seed. */
#pragma once

#include "dungeon/layout/wing.h"

#define DEFAULT_WING SIDE_EAST

/* Which wing to grow. */
typedef struct WingRequest {
    uint64_t seed;
    Side side;
    int room_count; /* 0 for what the wing's plan says */
    int wings_won;
} WingRequest;

/* Parses a seed, a side, a room count and a count of wings won, as typed on a command line or in a
 * replay. All but the seed may be NULL, for the defaults. */
bool recipe_read_request(WingRequest *request, const char *seed, const char *side,
                         const char *rooms, const char *won, FileLocation location,
                         Problems *problems);

/* Parses a recipe. `wing` gets no rooms if there are no `layout` lines. Call wing_free even if this
 * fails. */
bool recipe_read(const char *recipe, WingRequest *request, Wing *wing, FileLocation location,
                 Problems *problems);

/* Returns the first line of a wing's recipe, which is also the name of its level. */
ShortText recipe_heading(const Wing *wing);

/* Returns a wing's whole recipe, with its `layout` lines, allocated in `arena`. */
const char *recipe_write(const Wing *wing, Arena *arena);
