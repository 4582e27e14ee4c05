/* Loads a level by its address, which is one of:
 *
 *   cave.tmx               a map by itself
 *   hills.world            the room of that world in which play starts
 *   hills.world:cave.tmx   that room of it; a room that the world lists may also be just `cave`
 *
 * A room is loaded with the maps that touch it, and no others. A map that the world does not list,
 * such as a house behind a passage, can be addressed as a room of it too. It has no neighbours, but
 * a passage from it leads back into the world. */
#pragma once

#include "content/level.h"
#include "content/worlds/world_file.h"
#include "core/path.h"

#define WORLD_ENDING ".world"

/* The file that an address begins with. */
Path address_file(const char *address);

/* What follows that file, such as ":cave.tmx"; "" if nothing does. */
const char *address_suffix(const char *address);

/* The same address, with another path for its file. */
Path address_with_file(const char *address, const char *file);

/* The address with the real path of its file, so that two can be compared. */
Path address_real(const char *address);

/* A level's address, but naming the room even if the level was loaded as the start of a world. That
 * still leads to this room after the start has been moved. */
Path address_of_room(const Level *level);

/* Loads a level. A world starts in its first map that has an object of `start_class`. NULL after an
 * error. */
Level *address_load(const char *address, const char *start_class, FileLocation named_at,
                    Problems *problems);

/* Makes a map that was loaded by itself a room of a world. Returns false after an error. */
bool level_join_world(Level *level, const char *world, Problems *problems);

/* The same, with the world's maps already read. */
bool level_join_maps(Level *level, const WorldMaps *maps, const char *world, Problems *problems);
