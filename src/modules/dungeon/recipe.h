/* The lines that make a wing in a replay:
 *
 *     dungeon SEED [WING] [ROOMS]     alone, it is grown from the seed
 *     layout HEX                      any number of these: the wing as it is saved */
#pragma once

#include "dungeon/wing.h"

#define USUAL_WING SIDE_EAST

/* What to grow. */
typedef struct WingRequest {
    uint64_t seed;
    Side side;
    int room_count; /* 0 for what the wing's plan says */
} WingRequest;

/* As people type them. The last two may be NULL. */
bool recipe_read_request(WingRequest *request, const char *seed, const char *side,
                         const char *rooms, FileLocation location, Problems *problems);

/* The wing is left without rooms if there is no layout. Free it even if this fails. */
bool recipe_read(const char *recipe, WingRequest *request, Wing *wing, FileLocation location,
                 Problems *problems);

/* The first line, which also serves as the level's name. */
ShortText recipe_heading(const Wing *wing);
const char *recipe_write(const Wing *wing, Arena *arena);
