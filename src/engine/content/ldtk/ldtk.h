/* Reads what the LDtk editor saves into Levels. docs/ldtk.md is the manual.
 *
 * A project is one file with all of a game's levels. Opening it reads only its definitions and its
 * list of levels, and each level's layers are parsed when it is first loaded. */
#pragma once

#include "content/worlds/address.h"
#include "content/worlds/world_file.h"

#define LDTK_LEVEL_ENDING ".ldtkl"

/* Fields of an entity that are no properties, but say what Tiled keeps in an object itself. */
#define LDTK_NAME_FIELD "name"
#define LDTK_ROTATION_FIELD "rotation"
#define LDTK_FLIPPED_FIELD "flipped"
#define LDTK_POINTS_FIELD "points"

typedef struct LdtkProject LdtkProject;

/* Opens the project in `bytes`, which were read from `path` and must outlive it. NULL after an
 * error. */
LdtkProject *ldtk_open(Bytes bytes, const char *path, Problems *problems);

void ldtk_close(LdtkProject *project);

/* The levels of all its worlds, in the file's order, with their places. There is at least one. */
const WorldMaps *ldtk_levels(const LdtkProject *project);

/* The index of the level with this name, in any letter case; or -1. */
int ldtk_find_level(const LdtkProject *project, const char *name);

/* The text of a level's layers, to search without parsing it. It may be allocated in `arena`, and
 * need not end with a 0. */
Bytes ldtk_level_text(const LdtkProject *project, int index, Arena *arena);

/* Loads a level by itself. `path` is how the project is to be named in it. NULL after an error. */
Level *ldtk_load_level(LdtkProject *project, int index, const char *path, Problems *problems);
