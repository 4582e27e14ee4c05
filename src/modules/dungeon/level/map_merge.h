/* Merges parts of several Tiled maps into one level. Layers with the same name, properties and look
 * become one layer, and a tileset file that several maps use is listed once. The level points into
 * the maps, so they must outlive it. */
#pragma once

#include "dungeon/rooms/variants.h"

/* A map that has been copied from, and what its layers and tilesets became in the level. */
typedef struct MergedMap {
    const Level *map;
    Layer **layers;       /* the level's layer for each of the map's; NULL if it is left out */
    uint32_t *first_gids; /* the first gid in the level of each of the map's tilesets */
} MergedMap;

typedef struct MapMerge {
    Level *level;
    Arena arena;
    LIST(MergedMap) sources;
    const char *replaced_tileset; /* the name of those for which the backdrop's first stands in */
    bool has_too_many_tiles;      /* there are too many tilesets, or too many tiles in one */
} MapMerge;

/* Starts an empty level that has the tile size, background and image layers of `backdrop`. If
 * that has the property `replaces_tileset`, its first tileset is used for any of that name. */
MapMerge map_merge_begin(const char *name, const Level *backdrop);

/* Finishes the level and returns it. The caller frees it. */
Level *map_merge_finish(MapMerge *merge);

/* Copies a range of cells from each tile layer that this variant of `map` has, putting its top left
 * at tile (x, y). */
void map_merge_paste(MapMerge *merge, const Level *map, RoomVariant variant, CellRange from, int x,
                     int y);

/* Clears a range of cells in every layer of the level. */
void map_merge_erase(MapMerge *merge, CellRange range);

/* Copies an object from the map's layer with this index, making its template's properties its own.
 * The returned pointer is valid until the next object is copied. */
Object *map_merge_copy_object(MapMerge *merge, const Level *map, int layer, const Object *object);
