/* A hand-made room, from which a wing (one generated level of the dungeon) may be built: a Tiled
 * map, with its id, role and doors. docs/dungeon.md gives the rules for making one. */
#pragma once

#include "content/level.h"
#include "dungeon/rooms/blocks.h"
#include "dungeon/rooms/variants.h"
#include "sim/game.h"

#define DOORWAY_CLASS "doorway"
#define DOORWAY_SIDE "side"

/* Identifies a room in saves, so that its file may be moved or renamed. Rooms of one size form a
 * "size class", and ids are unique within a class. */
typedef struct RoomName {
    Blocks size; /* in blocks of BLOCK_TILES x BLOCK_TILES tiles */
    int id;
} RoomName;

/* Treasure, shops and rests end side branches. The three after them are laid out as ordinary rooms
 * are, and differ only on the map. */
typedef enum {
    ROLE_ORDINARY,
    ROLE_START,
    ROLE_BOSS,
    ROLE_TREASURE,
    ROLE_SHOP,
    ROLE_REST,
    ROLE_FIGHT,
    ROLE_TRIAL,
    ROLE_PUZZLE,
    ROLE_COUNT,
} RoomRole;

/* The values of `room_role`, in that order, and then NULL. */
extern const char *const ROLE_NAMES[];

/* The role by which the seeder places a room. */
static inline RoomRole role_in_layout(RoomRole role) {
    return role >= ROLE_FIGHT ? ROLE_ORDINARY : role;
}

typedef struct Room {
    const Level *map;
    RoomName name;
    RoomRole role;
    RoomVariant highest; /* its last variant, its highest danger, and whether it may be mirrored */
    int most_uses;       /* in one wing; 0 for no limit */
    DoorSet doors, mirrored_doors;
    const Object *doorways[DOOR_COUNT]; /* the object that marks each door, or NULL */
} Room;

/* Returns a room's doors as it is drawn, or when it is mirrored. */
static inline DoorSet room_doors(const Room *room, bool is_mirrored) {
    return is_mirrored ? room->mirrored_doors : room->doors;
}

/* Returns the role that a room's map gives. It is ROLE_COUNT if that is no role. */
RoomRole room_role_of(const Level *map);

/* Whether a map has a doorway or a room_id, and so is meant as a room, even if it has mistakes. */
bool map_is_room(const Level *map);

/* Fills in a room from its map, which must outlive it. Reports every mistake, and returns false if
 * there were any. */
bool room_read(Room *room, const Level *map, const Game *game, Problems *problems);

/* Names a room for a message, as in "room 7 of 24 x 16 tiles". */
ShortText room_describe(RoomName name);

/* Compares two names as strcmp does, by size and then by id. */
int room_compare(RoomName a, RoomName b);
