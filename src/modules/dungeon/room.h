/* A room that a wing may use: a Tiled map, and what is marked in it. docs/dungeon.md has the rules.
 */
#pragma once

#include "content/level.h"
#include "dungeon/blocks.h"
#include "sim/game.h"

#define DOORWAY_CLASS "doorway"
#define DOORWAY_SIDE "side"

/* What saves know a room by, so that its file may be moved or renamed. Its size is its class. */
typedef struct RoomName {
    Blocks size;
    int id;
} RoomName;

typedef enum { ROLE_ORDINARY, ROLE_START, ROLE_BOSS } RoomRole;

typedef struct Room {
    const Level *map;
    RoomName name;
    RoomRole role;
    Doors doors;
    const Object *doorways[DOOR_COUNT]; /* that marks each */
} Room;

/* Whether a map is meant as a room, even one with mistakes. */
bool room_is_meant(const Level *map);

/* Reports every mistake. The room keeps the map. */
bool room_read(Room *room, const Level *map, const Game *game, Problems *problems);

/* "room 7 of 24 x 16 tiles" */
ShortText room_describe(RoomName name);

/* Orders by size, and then by id; 0 if they are the same. */
int room_compare(RoomName a, RoomName b);
