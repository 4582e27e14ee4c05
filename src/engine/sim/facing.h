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

/* The unit vector that a facing points along. */
Vec2 facing_vector(Facing facing);

/* A facing with east and west swapped. */
Facing facing_mirrored(Facing facing);

/* West for a negative side, and otherwise east. */
static inline Facing facing_of_side(int side) { return side < 0 ? FACING_WEST : FACING_EAST; }

/* The facing that is nearest to `direction`. `directions` says how many there are to choose from: 2
 * (east and west), 4, 6 (all but north and south) or 8. A tie goes to the one nearest to
 * `current`. */
Facing facing_closest(Vec2 direction, int directions, Facing current);
