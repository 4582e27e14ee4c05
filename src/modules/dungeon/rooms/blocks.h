/* The dungeon's grid. Rooms and hallways are made of square blocks of tiles, and a door is the
 * middle of one block's edge. So any two doors that face each other line up. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "content/cells.h"
#include "core/limits.h"
#include "core/maths.h"

enum { BLOCK_TILES = 8, SEAL_TILES = 2 };

/* The order matches the directions in sim/facing.h. */
typedef enum { SIDE_NORTH, SIDE_EAST, SIDE_SOUTH, SIDE_WEST, SIDE_COUNT } Side;

/* "north", "east", "south" and "west", and then NULL. */
extern const char *const SIDE_NAMES[];

/* A position or a size, in blocks. */
typedef struct Blocks {
    int x, y;
} Blocks;

typedef struct BlockRect {
    Blocks at, size; /* `at` is the top left block */
} BlockRect;

/* A DoorSlot numbers a place where a room can have a door: a side, and which block along that side,
 * counted from the top or the left. A DoorSet has one bit for each slot. */
typedef int DoorSlot;
typedef uint32_t DoorSet;
enum { DOOR_COUNT = SIDE_COUNT * MAX_ROOM_BLOCKS };
_Static_assert(DOOR_COUNT == 32, "saves hold a room's doors in 32 bits");

/* Returns south for north, west for east, and so on. */
static inline Side side_opposite(Side side) { return (Side)((side + 2) % SIDE_COUNT); }
/* Whether a side is the east or the west, whose hallways run horizontally. */
static inline bool side_is_vertical(Side side) { return side == SIDE_EAST || side == SIDE_WEST; }

/* Returns the position that is `count` blocks from `from`, towards `side`. */
static inline Blocks blocks_along(Blocks from, Side side, int count) {
    return (Blocks){from.x + count * ((side == SIDE_EAST) - (side == SIDE_WEST)),
                    from.y + count * ((side == SIDE_SOUTH) - (side == SIDE_NORTH))};
}

/* Whether two positions, or two sizes, are equal. */
static inline bool blocks_are_same(Blocks a, Blocks b) { return a.x == b.x && a.y == b.y; }

/* Returns the slot that is `along` blocks from the top or left end of a side. */
static inline DoorSlot door_at(Side side, int along) { return (int)side * MAX_ROOM_BLOCKS + along; }
/* Returns the side that a door is on. */
static inline Side door_side(DoorSlot door) { return (Side)(door / MAX_ROOM_BLOCKS); }
/* Returns the set that holds only this door. */
static inline DoorSet doors_of(DoorSlot door) { return (DoorSet)1 << door; }
/* Whether a set holds a door. */
static inline bool doors_have(DoorSet doors, DoorSlot door) { return doors & doors_of(door); }

/* Returns the set of every slot on one side. */
static inline DoorSet doors_on(Side side) {
    return (((DoorSet)1 << MAX_ROOM_BLOCKS) - 1) << door_at(side, 0);
}

/* Returns where a door is once a room that is `width` blocks wide has been flipped left to right.
 */
static inline DoorSlot door_mirrored(DoorSlot door, int width) {
    Side side = door_side(door);
    int along = door % MAX_ROOM_BLOCKS;
    return side_is_vertical(side) ? door_at(side_opposite(side), along)
                                  : door_at(side, width - 1 - along);
}

/* Returns the position of the block, inside the room, that a door is in. */
static inline Blocks door_block(BlockRect room, DoorSlot door) {
    Side side = door_side(door);
    int along = door % MAX_ROOM_BLOCKS;
    if (side_is_vertical(side))
        return (Blocks){room.at.x + (side == SIDE_EAST ? room.size.x - 1 : 0), room.at.y + along};
    return (Blocks){room.at.x + along, room.at.y + (side == SIDE_SOUTH ? room.size.y - 1 : 0)};
}

/* Returns the blocks that a hallway covers, if it leaves the room by `door` and is `length`
 * long. */
static inline BlockRect hallway_rect(BlockRect room, DoorSlot door, int length) {
    Blocks near = blocks_along(door_block(room, door), door_side(door), 1);
    Blocks far = blocks_along(near, door_side(door), length - 1);
    return (BlockRect){{lesser_int(near.x, far.x), lesser_int(near.y, far.y)},
                       side_is_vertical(door_side(door)) ? (Blocks){length, 1}
                                                         : (Blocks){1, length}};
}

/* Converts a rectangle from blocks to tiles. */
static inline CellRange rect_tiles(BlockRect rect) {
    return (CellRange){rect.at.x * BLOCK_TILES, rect.at.y * BLOCK_TILES,
                       (rect.at.x + rect.size.x) * BLOCK_TILES,
                       (rect.at.y + rect.size.y) * BLOCK_TILES};
}
