/* Every room and kit in the dungeon's folder and its subfolders. A new wing uses only the rooms
 * that dungeon.ini lists, but a save or a recording may name any room here. */
#pragma once

#include "dungeon/rooms/kit.h"
#include "dungeon/rooms/room.h"

/* The hub: an ordinary level in the dungeon's folder, whose exits are named after the wings. */
#define HUB_FILE "hub.tmx"

typedef struct RoomLibrary {
    Arena arena;
    const Game *game;
    const char *folder;
    LIST(Room) rooms; /* sorted by RoomName, so that the order of the files changes no wing */
    LIST(Kit) kits;
    LIST(Level *) maps; /* the maps of the rooms and kits, which the library owns */
} RoomLibrary;

/* Loads every map in a folder and below it. Call library_free even if this fails. */
bool library_load(RoomLibrary *library, const char *folder, const Game *game, Problems *problems);

/* Frees the library and its maps. */
void library_free(RoomLibrary *library);

/* Frees the library, but hands its maps to a level that was built from them and points into them.
 * They are freed with that level. */
void library_give_maps_to(RoomLibrary *library, Level *level);

/* Returns a library of the rooms whose maps were given to a level, which must outlive it. It reads
 * no file, and has no kit, so it serves only to grow a wing. Call library_free on it. */
RoomLibrary library_rooms_of(const Level *level, const char *folder, const Game *game);

/* Returns the room with this name, or NULL if there is none. */
const Room *library_find(const RoomLibrary *library, RoomName name);

/* Returns the kit in the room's folder or the nearest folder above it, or else the first kit. */
const Kit *library_kit_for(const RoomLibrary *library, const Room *room);

/* Reports that two rooms have the same size and id, and suggests an id that is free. */
void library_report_duplicate(const RoomLibrary *library, const Room *room, const Room *other,
                              Problems *problems);
