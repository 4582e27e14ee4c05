/* The dungeon's grid. Rooms and hallways are made of square blocks of tiles, and a door is the
 * middle of one block's edge. So any two doors that face each other line up. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "content/cells.h"
#include "core/limits.h"
#include "core/maths.h"

enum { BLOCK_TILES = 8, SEAL_TILES = 2 };

/* In the order of sim/facing.h. */
typedef enum { SIDE_NORTH, SIDE_EAST, SIDE_SOUTH, SIDE_WEST, SIDE_COUNT } Side;

/* Ends with NULL. */
extern const char *const SIDE_NAMES[];

/* A place or a size, in blocks. */
typedef struct Blocks {
    int x, y;
} Blocks;

typedef struct Plot {
    Blocks at, size; /* `at` is its top left */
} Plot;

/* A place for a door: a side, and which block along it from the top or the left. A set of doors has
 * a bit for each. */
typedef int Door;
typedef uint32_t Doors;
enum { DOOR_COUNT = SIDE_COUNT * MAX_ROOM_BLOCKS };
_Static_assert(DOOR_COUNT == 32, "saves hold a room's doors in 32 bits");

static inline Side side_opposite(Side side) { return (Side)((side + 2) % SIDE_COUNT); }
static inline bool side_is_upright(Side side) { return side == SIDE_EAST || side == SIDE_WEST; }

static inline Blocks blocks_along(Blocks from, Side side, int count) {
    return (Blocks){from.x + count * ((side == SIDE_EAST) - (side == SIDE_WEST)),
                    from.y + count * ((side == SIDE_SOUTH) - (side == SIDE_NORTH))};
}

static inline bool blocks_are_same(Blocks a, Blocks b) { return a.x == b.x && a.y == b.y; }

static inline Door door_at(Side side, int along) { return (int)side * MAX_ROOM_BLOCKS + along; }
static inline Side door_side(Door door) { return (Side)(door / MAX_ROOM_BLOCKS); }
static inline Doors doors_of(Door door) { return (Doors)1 << door; }
static inline bool doors_have(Doors doors, Door door) { return doors & doors_of(door); }

static inline Doors doors_on(Side side) {
    return (((Doors)1 << MAX_ROOM_BLOCKS) - 1) << door_at(side, 0);
}

/* The room's own block that the door is in. */
static inline Blocks door_block(Plot room, Door door) {
    Side side = door_side(door);
    int along = door % MAX_ROOM_BLOCKS;
    if (side_is_upright(side))
        return (Blocks){room.at.x + (side == SIDE_EAST ? room.size.x - 1 : 0), room.at.y + along};
    return (Blocks){room.at.x + along, room.at.y + (side == SIDE_SOUTH ? room.size.y - 1 : 0)};
}

/* The hallway of this length that leaves by that door. */
static inline Plot plot_outside(Plot room, Door door, int length) {
    Blocks near = blocks_along(door_block(room, door), door_side(door), 1);
    Blocks far = blocks_along(near, door_side(door), length - 1);
    return (Plot){{lesser_int(near.x, far.x), lesser_int(near.y, far.y)},
                  side_is_upright(door_side(door)) ? (Blocks){length, 1} : (Blocks){1, length}};
}

static inline CellRange plot_tiles(Plot plot) {
    return (CellRange){plot.at.x * BLOCK_TILES, plot.at.y * BLOCK_TILES,
                       (plot.at.x + plot.size.x) * BLOCK_TILES,
                       (plot.at.y + plot.size.y) * BLOCK_TILES};
}
