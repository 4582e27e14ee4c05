/* A wing of the dungeon, as a layout: which rooms are where, what joins them, and what the players
 * have done in each. docs/dungeon.md is the manual.
 *
 *     seeder.h   seed + plan + library  ->  Wing  <->  bytes        save.h
 *                                            |    <->  replay lines recipe.h
 *     build.h                              Level   ->  TMX file     tmx.h
 *
 * A wing is a tree. Its first room is the start, and its last the boss room. */
#pragma once

#include "dungeon/room.h"
#include "sim/world.h"

typedef struct WingRoom {
    RoomName name;
    Blocks at;
    Doors open; /* the others are sealed */
    bool is_visited, is_cleared;
    LIST(int) gone; /* what was taken or defeated, by its object's id in the room's map */
} WingRoom;

typedef struct Hallway {
    int from; /* a room */
    Door door;
    int length;
} Hallway;

typedef struct Wing {
    Arena arena;
    Side side; /* of the hub */
    uint64_t seed;
    int wins;                /* over the earlier wings on this side */
    int damage[MAX_PLAYERS]; /* the health that each player lacks, so that leaving heals no one */
    LIST(WingRoom) rooms;
    LIST(Hallway) hallways; /* each leads to the room whose index is one more */
} Wing;

void wing_free(Wing *wing);

static inline Plot wing_room_plot(const WingRoom *room) {
    return (Plot){room->at, room->name.size};
}

static inline Plot wing_hallway_plot(const Wing *wing, Hallway hallway) {
    return plot_outside(wing_room_plot(&wing->rooms.items[hallway.from]), hallway.door,
                        hallway.length);
}

/* In the wing's level, each room's objects have a range of ids. The first is its zone's. */
enum { IDS_PER_ROOM = MAX_ROOM_OBJECT_ID + 1 };
static inline int wing_object_id(int room, int id) { return (room + 1) * IDS_PER_ROOM + id; }

bool wing_has_damage(const Wing *wing);

/* Adds what has been visited, taken and defeated in another copy of the same wing. Returns false,
 * and changes nothing, if `other` is a different wing. */
bool wing_merge(Wing *wing, const Wing *other);

/* ---- With a world of the wing's level ---- */

/* The room that a point on the map is in, or -1. */
int wing_room_at(const World *world, Vec2 point);

/* Marks a room as visited, and brings the rest of its status up to date. */
void wing_note_room(Wing *wing, const World *world, int room);

/* The collectables that are still there. */
int wing_count_left(const World *world, int room);

/* As if all in it had been taken or defeated. */
void wing_empty_room(Wing *wing, const World *world, int room);
