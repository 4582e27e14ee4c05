/* A level's static solids, built once. Boxes that line up are merged, so that a floor is one solid
 * however many tiles it has: there is less to search, and fewer seams for a crate to catch on. */
#pragma once

#include "content/level.h"
#include "physics/collision/grid.h"
#include "physics/solid.h"

typedef struct GeometryRules {
    const char *solid_layers;
    /* Objects that are something else, such as entities and their paths, are never solid. */
    bool (*is_taken)(const void *context, const Object *object);
    const void *context;
    /* For each of the level's neighbours, its own solids. Those near the border are copied, so that
     * a wall or a floor just beyond the edge is there before the player has crossed it. */
    const struct Geometry *neighbours;
} GeometryRules;

/* In pixels: how far into a neighbouring map its solids are copied. */
#define BORDER_WIDTH 64.0

enum { EDGE_WALL_COUNT = 2 };

typedef struct Geometry {
    LIST(Solid) solids; /* ends with the walls at the map's left and right edges */
    Grid grid;
    Grid coarse; /* a ray crosses many cells, and does better with large ones */
} Geometry;

/* Builds the solids of a level. Returns false after an error. */
bool geometry_build(Geometry *geometry, Arena *arena, const Level *level, GeometryRules rules,
                    Problems *problems);

/* Lists the indices of the solids whose bounds meet `area`. `found` has room for all. */
int geometry_find(const Geometry *geometry, Box area, int *found);

/* Casts a ray against all the solids, as grid_cast does against one grid. */
double geometry_cast(const Geometry *geometry, const Ray *ray, double span, GridHitTest meet,
                     const void *context);
