/* Private to the builder: pastes parts of several maps into one level. Layers that are alike become
 * one, and so do uses of one tileset file. The level goes on pointing into the maps. */
#pragma once

#include "content/level.h"

/* A map that has been pasted from. */
typedef struct Source {
    const Level *map;
    Layer **layers;       /* the level's, for each of the map's; NULL for one that is left out */
    uint32_t *first_gids; /* the level's, for each of the map's tilesets */
} Source;

typedef struct Collage {
    Level *level;
    Arena arena;
    LIST(Source) sources;
    bool has_too_many_tiles; /* or tilesets */
} Collage;

/* The level is empty, but has this map's grid, background and image layers. */
Collage collage_begin(const char *name, const Level *backdrop);
Level *collage_finish(Collage *collage);

/* Copies cells of every tile layer. (x, y) is where their top left goes. */
void collage_paste(Collage *collage, const Level *map, CellRange from, int x, int y);
void collage_erase(Collage *collage, CellRange range);

/* The copy has its template's properties as its own, and lasts until the next is added. */
Object *collage_copy_object(Collage *collage, const Level *map, int layer, const Object *object);
