/* The way a character faces, as one of eight compass points. */
#pragma once

#include "core/vec.h"

typedef enum {
    FACING_NORTH,
    FACING_EAST,
    FACING_SOUTH,
    FACING_WEST,
    FACING_NORTH_EAST,
    FACING_SOUTH_EAST,
    FACING_SOUTH_WEST,
    FACING_NORTH_WEST,
    FACING_COUNT,
} Facing;

/* "north", ..., "north_west"; ends with NULL. */
extern const char *const FACING_NAMES[];

Vec2 facing_vector(Facing facing);
Facing facing_mirrored(Facing facing);

static inline Facing facing_of_side(int side) { return side < 0 ? FACING_WEST : FACING_EAST; }

/* Of 2 (east and west), 4, 6 (all but north and south) or 8 facings, the one with the largest dot
 * product. A tie keeps the current facing, or else goes to the one nearest to it. */
Facing facing_closest(Vec2 direction, int directions, Facing current);
