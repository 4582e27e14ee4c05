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
    bool is_visited, is_cleared;
    LIST(int) gone; /* the ids, in the room's map, of objects that were taken or defeated */
} WingRoom;

typedef struct Hallway {
    int from; /* the index of the room that it leaves */
    DoorSlot door;
    int length;
} Hallway;

typedef struct Wing {
    Arena arena;
    Side side; /* which side of the hub leads to this wing */
    uint64_t seed;
    int wins;                /* how many earlier wings on this side were won */
    int damage[MAX_PLAYERS]; /* each player's lost health, so that leaving heals no one */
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

/* In the wing's level, each room has its own range of this many object ids. */
enum { IDS_PER_ROOM = MAX_ROOM_OBJECT_ID + 1 };

/* Converts an object's id in a room's map to its id in the wing's level. `room` is the room's index
 * in the wing, and an `id` of 0 gives the room's zone. */
static inline int wing_object_id(int room, int id) { return (room + 1) * IDS_PER_ROOM + id; }

/* Whether any player has lost health. */
bool wing_has_damage(const Wing *wing);

/* Adds what has been visited, taken and defeated in another copy of the same wing. Returns false,
 * and changes nothing, if `other` is a different wing. */
bool wing_merge(Wing *wing, const Wing *other);

/* ---- For a world that is playing the wing's level ---- */

/* Returns the index of the room that a point on the map is in, or -1. */
int wing_room_at(const World *world, Vec2 point);

/* Marks a room as visited, and records what has been taken or defeated in it. */
void wing_note_room(Wing *wing, const World *world, int room);

/* Returns how many collectables are still in a room. */
int wing_count_left(const World *world, int room);

/* Marks a room as visited, with every collectable taken and every enemy defeated. */
void wing_empty_room(Wing *wing, const World *world, int room);
