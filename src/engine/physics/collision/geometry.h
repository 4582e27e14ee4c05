/* A level's static solids, built once. Boxes that line up are merged, so that a floor is one solid
 * however many tiles it has: there is less to search, and fewer seams for a crate to catch on. */
#pragma once

#include "content/level.h"
#include "physics/collision/grid.h"
#include "physics/collision/material.h"

typedef struct GeometryRules {
    const char *solid_layers;
    /* Objects that are something else, such as entities and their paths, are never solid. */
    bool (*is_taken)(const void *context, const Object *object);
    const void *context;
    /* For each of the level's neighbours, its own solids. Those near the border are copied, so that
     * a wall or a floor just beyond the edge is there before the player has crossed it. */
    const struct Geometry *neighbours;
    const SurfaceType *surfaces;
    bool is_neighbour; /* it is built only for its border, so its ladders need no tops */
} GeometryRules;

/* In pixels: how far into a neighbouring map its solids are copied. */
#define BORDER_WIDTH 64.0

enum { EDGE_WALL_COUNT = 2 };

typedef LIST(Solid) Solids;

typedef struct Geometry {
    Solids solids; /* ends with the walls at the map's left and right edges */
    Grid grid;
    Grid coarse; /* a ray crosses many cells, and does better with large ones */

    Surfaces surfaces;
    Solids volumes; /* the shapes of the surfaces that are not solid */
    Grid volume_grid;
    int *found_volumes; /* see geometry_find_volumes */
} Geometry;

/* Builds the solids of a level. Returns false after an error. */
bool geometry_build(Geometry *geometry, Arena *arena, const Level *level, GeometryRules rules,
                    Problems *problems);

/* Lists the indices of the solids whose bounds meet `area`. `found` has room for all. */
int geometry_find(const Geometry *geometry, Box area, int *found);

/* Casts a ray against all the solids, as grid_cast does against one grid. */
double geometry_cast(const Geometry *geometry, const Ray *ray, double span, GridHitTest meet,
                     const void *context);

/* The surface with this number, from a Solid or Contacts; NULL if there is none. */
static inline const Surface *geometry_surface(const Geometry *geometry, int number) {
    return number > 0 && number <= geometry->surfaces.count ? &geometry->surfaces.items[number - 1]
                                                            : NULL;
}

/* Lists the indices of the volumes whose bounds meet `area` in `found_volumes`. */
static inline int geometry_find_volumes(const Geometry *geometry, Box area) {
    return geometry->volumes.count
               ? grid_find(&geometry->volume_grid, area, geometry->found_volumes)
               : 0;
}

/* ---- volume_list.c ---- */

/* A volume of this kind that the box is in, or NULL. `bounds`, which may be NULL, is set to the box
 * around all of those. */
const Surface *geometry_volume(const Geometry *geometry, Box box, SurfaceKind kind, Box *bounds);

/* Adds a one-way floor at the top of each ladder. If there is one within a tile above it, the
 * ladder is lengthened to that instead. Both grids must have been built, and must be built again.
 */
void geometry_top_ladders(Geometry *geometry, Arena *arena, double tile_height);
