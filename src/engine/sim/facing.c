#include "sim/facing.h"

#include <stddef.h>

#define DIAGONAL 0.70710678118654752440

const char *const FACING_NAMES[] = {"north",      "east",       "south",      "west", "north_east",
                                    "south_east", "south_west", "north_west", NULL};

Vec2 facing_vector(Facing facing) {
    static const Vec2 VECTORS[] = {{0, -1},
                                   {1, 0},
                                   {0, 1},
                                   {-1, 0},
                                   {DIAGONAL, -DIAGONAL},
                                   {DIAGONAL, DIAGONAL},
                                   {-DIAGONAL, DIAGONAL},
                                   {-DIAGONAL, -DIAGONAL}};
    return VECTORS[facing];
}

Facing facing_mirrored(Facing facing) {
    static const Facing MIRRORED[] = {FACING_NORTH,      FACING_WEST,       FACING_SOUTH,
                                      FACING_EAST,       FACING_NORTH_WEST, FACING_SOUTH_WEST,
                                      FACING_SOUTH_EAST, FACING_NORTH_EAST};
    return MIRRORED[facing];
}

static bool is_among(Facing facing, int directions) {
    if (facing >= FACING_NORTH_EAST) return directions >= 6;
    return facing == FACING_EAST || facing == FACING_WEST || directions % 4 == 0;
}

Facing facing_closest(Vec2 direction, int directions, Facing current) {
    /* Too slight a lean towards the current facing to do anything but break a tie. */
    const double lean = 1e-9;
    Vec2 wanted = vec_along(vec_unit(direction), facing_vector(current), lean);
    Facing best = FACING_EAST;
    for (Facing facing = 0; facing < FACING_COUNT; facing++)
        if (is_among(facing, directions) &&
            vec_dot(wanted, facing_vector(facing)) > vec_dot(wanted, facing_vector(best)))
            best = facing;
    return best;
}
