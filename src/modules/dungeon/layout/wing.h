/* The layout of one wing of the dungeon: which rooms are where, which hallways join them, and what
 * the players have done in each room. The rooms form a tree. The first is the start room, and the
 * last is the boss room.
 *
 * seeder.h grows a Wing from a seed. save.h converts it to and from bytes, and recipe.h to and from
 * the lines of a replay. level/build.h turns it into a Level. */
#pragma once

#include "dungeon/rooms/room.h"
#include "sim/world.h"

typedef struct WingRoom {
    RoomName name;
    Blocks at;
    DoorSet open; /* the room's other doors are sealed */
    int variant;  /* see RoomVariant; 0 in a wing of version 1, whose rooms have no variants */
    bool is_mirrored, is_visited, is_cleared;
    LIST(int) gone; /* the ids, in the room's map, of objects that were taken or defeated */
} WingRoom;

typedef struct Hallway {
    int from; /* the index of the room that it leaves */
    DoorSlot door;
    int length;
} Hallway;

/* What a wing's save holds of its run; see play/run.h. It is no part of the wing's level. */
typedef struct WingRun {
    int64_t saved_at;         /* in milliseconds since 1970, and later than the run's other saves */
    int milliseconds, deaths; /* on this side of the hub, in earlier layouts too */
    bool is_untimed;
    LastingState carried;
} WingRun;

typedef struct Wing {
    Arena arena;
    Side side; /* which side of the hub leads to this wing */
    uint64_t seed;
    int wins;      /* how many earlier wings on this side were won */
    int wings_won; /* how many of the four sides had been won when it was last entered; up to 3 */
    WingRun run;
    LIST(WingRoom) rooms;
    LIST(Hallway) hallways; /* hallway i leads to room i + 1 */
} Wing;

/* Frees a wing's lists, and zeroes it. */
void wing_free(Wing *wing);

/* Returns the blocks that a room covers. */
static inline BlockRect wing_room_rect(const WingRoom *room) {
    return (BlockRect){room->at, room->name.size};
}

/* Returns the blocks that a hallway covers. */
static inline BlockRect wing_hallway_rect(const Wing *wing, Hallway hallway) {
    return hallway_rect(wing_room_rect(&wing->rooms.items[hallway.from]), hallway.door,
                        hallway.length);
}

/* The objects of a hallway have ids of the room that it leads to, after those of the room's map.
 * `block` counts along the hallway, and `nth` among that block's objects, each from 0. */
static inline int hallway_object_id(int block, int nth) {
    return MAX_ROOM_OBJECT_ID + 2 + block * MAX_PIECE_OBJECTS + nth;
}

enum {
    HALLWAY_ZONE_ID = MAX_ROOM_OBJECT_ID + 1,
    LAST_OBJECT_ID = HALLWAY_ZONE_ID + MAX_HALLWAY_BLOCKS * MAX_PIECE_OBJECTS,
};

/* In the wing's level, each room has its own range of this many object ids. */
enum { IDS_PER_ROOM = MAX_ROOM_OBJECT_ID + 1 };

/* Converts an object's id in a room's map to its id in the wing's level. `room` is the room's index
 * in the wing, and an `id` of 0 gives the room's zone. Hallways' ids come after all the rooms'. */
static inline int wing_object_id(int room, int id) {
    bool is_in_hallway = id > MAX_ROOM_OBJECT_ID;
    return (room + 1 + is_in_hallway * (MAX_WING_ROOMS + 2)) * IDS_PER_ROOM + id % IDS_PER_ROOM;
}

/* How the room at this index is built. Its danger rises by two with each wing that has been won,
 * and by up to two with its distance from the start. */
RoomVariant wing_room_variant(const Wing *wing, int room);

/* Adds what has been visited, taken and defeated in another copy of the same wing. Returns false,
 * and changes nothing, if `other` is a different wing. */
bool wing_merge(Wing *wing, const Wing *other);

/* ---- For a world that is playing the wing's level ---- */

/* Returns the index of the room that a point on the map is in, or -1. */
int wing_room_at(const Wing *wing, const World *world, Vec2 point);

/* Marks a room as visited, and records what has been taken or defeated in it. */
void wing_note_room(Wing *wing, const World *world, int room);

/* Records the same for each hallway that leaves a visited room. */
void wing_note_hallways(Wing *wing, const World *world);

/* Returns how many collectables are still in a room. */
int wing_count_left(const World *world, int room);

/* Marks a room as visited, with every collectable taken and every enemy defeated. */
void wing_empty_room(Wing *wing, const World *world, int room);
