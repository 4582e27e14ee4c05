/* Reads a Tiled `.world`: which maps it has, by list or by pattern, and where each lies. No map is
 * opened. */
#pragma once

#include "core/os.h"
#include "core/vec.h"

typedef struct WorldMap {
    const char *name; /* its file, relative to the world's folder; or its name in LDtk */
    Vec2 origin;
    Vec2 size;        /* zero if the file does not say, as older ones do not */
    int world, depth; /* in an LDtk project, levels touch only if these are the same */
} WorldMap;

typedef LIST(WorldMap) WorldMaps;

/* The maps of the world in `bytes`, which were read from `path`. None after an error. */
WorldMaps world_file_parse(Arena *arena, Bytes bytes, const char *path, Problems *problems);

/* The Level.path of one of the maps of the world, or the LDtk project, in the file `world`. */
Path world_map_path(const char *world, const WorldMap *map);

/* Whether `map` may share an edge or a corner with `box`, as far as can be told without opening it.
 * `blocker` is the index of a map that was found to be in the way. Start it at 0 and keep it
 * between calls for one box, since the same map is in the way of most. */
bool world_map_may_touch(const WorldMaps *maps, const WorldMap *map, Box box, int *blocker);
