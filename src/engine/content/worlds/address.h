/* A level is named by its address, which is one of:
 *
 *   cave.tmx               a map by itself
 *   hills.world            the room of that world in which play starts
 *   hills.world:cave.tmx   that room of it; a room that the world lists may also be just `cave`
 *   hills.ldtk             the level of that LDtk project in which play starts
 *   hills.ldtk:Cave        that level of it
 *
 * An LDtk level has no file of its own, so its Level.path is an address of the last kind. Compare
 * levels' paths through address_real. map_loader.h loads a level by its address. */
#pragma once

#include "content/level.h"
#include "core/path.h"

#define WORLD_ENDING ".world"
#define LDTK_ENDING ".ldtk"

/* The file that an address begins with. */
Path address_file(const char *address);

/* What follows that file, such as ":cave.tmx"; "" if nothing does. */
const char *address_suffix(const char *address);

/* Whether that file is a Tiled world or an LDtk project. */
bool address_is_in_world(const char *address);

/* Whether that file is an LDtk project. */
bool address_is_in_ldtk(const char *address);

/* The same address, with another path for its file. */
Path address_with_file(const char *address, const char *file);

/* The address with the real path of its file, so that two can be compared. */
Path address_real(const char *address);

/* The address of a world's room. */
Path address_in(const char *world, const char *room);

/* Whether a name, as a passage or an exit gives it, has the same last part as an address. */
bool address_has_name(const char *address, const char *name);

/* The name by which a world would address a level that it does not list. */
Path address_name_in(const char *world, const Level *level);

/* A level's address, but naming the room even if the level was loaded as the start of a world. That
 * still leads to this room after the start has been moved. */
Path address_of_room(const Level *level);
