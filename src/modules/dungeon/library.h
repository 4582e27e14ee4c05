/* Every room and kit in the dungeon's folder, and below it. Seeders choose from some of them. A
 * save or a recording may name any, so a room that no wing offers any more still serves old ones.
 */
#pragma once

#include "dungeon/kit.h"
#include "dungeon/room.h"

/* An ordinary level in that folder, whose exits are named after the wings. */
#define HUB_FILE "hub.tmx"

typedef struct Library {
    Arena arena;
    const Game *game;
    const char *folder;
    LIST(Room) rooms; /* by name, so that the order of the files changes no wing */
    LIST(Kit) kits;
    LIST(Level *) maps; /* of both */
} Library;

/* Free it even if this fails. */
bool library_load(Library *library, const char *folder, const Game *game, Problems *problems);
void library_free(Library *library);

/* Frees it, but for the maps, which go when this level that was built of them does. */
void library_leave_to(Library *library, Level *level);

/* NULL if there is no such room. */
const Room *library_find(const Library *library, RoomName name);

/* The one in the room's folder or the nearest above it, or else the first. */
const Kit *library_kit_for(const Library *library, const Room *room);

/* For two rooms that have one name. It offers an id that is free. */
void library_report_twin(const Library *library, const Room *room, const Room *twin,
                         Problems *problems);
