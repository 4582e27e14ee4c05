/* A hand-made room, from which a wing (one generated level of the dungeon) may be built: a Tiled
 * map, with its id, role and doors. docs/dungeon.md gives the rules for making one. */
#pragma once

#include "content/level.h"
#include "dungeon/rooms/blocks.h"
#include "sim/game.h"

#define DOORWAY_CLASS "doorway"
#define DOORWAY_SIDE "side"

/* Identifies a room in saves, so that its file may be moved or renamed. Rooms of one size form a
 * "size class", and ids are unique within a class. */
typedef struct RoomName {
    Blocks size; /* in blocks of BLOCK_TILES x BLOCK_TILES tiles */
    int id;
} RoomName;

typedef enum { ROLE_ORDINARY, ROLE_START, ROLE_BOSS } RoomRole;

typedef struct Room {
    const Level *map;
    RoomName name;
    RoomRole role;
    DoorSet doors;
    const Object *doorways[DOOR_COUNT]; /* the object that marks each door, or NULL */
} Room;

/* Whether a map has a doorway or a room_id, and so is meant as a room, even if it has mistakes. */
bool map_is_room(const Level *map);

/* Fills in a room from its map, which must outlive it. Reports every mistake, and returns false if
 * there were any. */
bool room_read(Room *room, const Level *map, const Game *game, Problems *problems);

/* Names a room for a message, as in "room 7 of 24 x 16 tiles". */
ShortText room_describe(RoomName name);

/* Compares two names as strcmp does, by size and then by id. */
int room_compare(RoomName a, RoomName b);
