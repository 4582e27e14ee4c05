/* A Tiled world or an LDtk project that has been read, behind one interface. It is kept from room
 * to room, since reading it again for each would make a large world slow. */
#pragma once

#include "content/ldtk/ldtk.h"
#include "core/hash_map.h"

/* A zeroed one holds no world. */
typedef struct OpenWorld {
    Arena arena;
    const char *path; /* as it was last asked for */
    Path real_path;
    uint64_t stamp;
    WorldMaps maps;
    LdtkProject *project; /* NULL for a Tiled world */
    HashMap answers;      /* of open_world_has_map, by the hash of a test's name: 1 or -1 */
} OpenWorld;

/* Makes `world` hold the one in this file, which is read only if it is another or has changed.
 * `path` must outlive its use. Returns false after an error. */
bool open_world_read(OpenWorld *world, const char *path, FileLocation named_at, Problems *problems);

void open_world_close(OpenWorld *world);

/* The world's entry for a level, or NULL if it does not list it. */
const WorldMap *open_world_find(const OpenWorld *world, const Level *level);

/* Loads one of its maps, by itself. NULL after an error. */
Level *open_world_load(OpenWorld *world, const WorldMap *map, Problems *problems);

/* The same for the room that an address names after its colon. */
Level *open_world_load_named(OpenWorld *world, const char *room, FileLocation named_at,
                             Problems *problems);

/* Whether a map's text has this word, in any letter case. That is much quicker than loading it. */
bool open_world_mentions(const OpenWorld *world, const WorldMap *map, const char *word);

typedef struct MapTest {
    const char *name; /* under which the answer is remembered */
    const char *word; /* that a map which passes must mention; or NULL */
    bool (*passes)(const Level *level, const void *context);
    const void *context;
} MapTest;

/* Whether any of the maps passes a test, when loaded by itself and with no alias applied. */
bool open_world_has_map(OpenWorld *world, const MapTest *test);
