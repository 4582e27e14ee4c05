/* Distance fields: for each cell of a grid over the level, how far it is to a destination, going
 * around walls. They are the search's heuristic.
 *
 * The costs assume only that falling is easier than rising, and that moving is easier near a floor.
 * A wall is very costly but not impassable, so a misleading field slows the search and never stops
 * it.
 *
 * Cells and distances are worked out only as they are asked for, so a short search in a large level
 * is cheap. */
#pragma once

#include "core/hash_map.h"
#include "sim/world.h"
#include "solver/search/heap.h"

typedef struct DistanceCell {
    uint8_t flags;
    uint8_t height; /* how many cells it is above a floor */
} DistanceCell;

/* The areas that a field measures the distance to, and the shut doors that are in the way. */
typedef struct Destination {
    const Box *areas, *doors;
    int area_count, door_count;
} Destination;

/* Dijkstra's algorithm, outwards from a destination, as far as it has been needed. */
typedef struct DistanceField {
    float *distances; /* by cell; final for those that are no further than the frontier's nearest */
    Heap frontier;
    LIST(Box) doors;
} DistanceField;

typedef struct DistanceGrid {
    const CollisionWorld *scene;
    Vec2 origin, probe; /* `probe` is half the size of the box that must fit in a free cell */
    double cell_size;
    int columns, rows;
    Arena arena;
    DistanceCell *cells;
    bool *is_column_read; /* whether its cells have been filled in */

    Arena cache;
    HashMap index_of; /* from a destination's hash to its index in `fields`, plus 1 */
    LIST(DistanceField *) fields;
} DistanceGrid;

/* Lays a grid over the level. Cells are `unit` pixels wide, doubled as often as is needed to keep
 * their number within `most_cells`. */
DistanceGrid distance_grid_new(const World *world, Vec2 player_size, double unit,
                               double most_cells);

/* Frees the grid and its fields. */
void distance_grid_free(DistanceGrid *grid);

/* Returns the index of the cell for a player whose centre is here, preferring one outside walls. */
int distance_grid_cell_at(DistanceGrid *grid, Vec2 centre);

/* Returns the field for a destination. It is cached, and is valid until distance_grid_drop_cache.
 */
DistanceField *distance_field_to(DistanceGrid *grid, Destination destination);

/* Returns a cell's distance to the field's destination, in pixels. */
float distance_field_at(DistanceGrid *grid, DistanceField *field, int cell);

/* Returns how much memory the cached fields take. */
size_t distance_grid_cached_bytes(const DistanceGrid *grid);

/* Frees the cached fields. They are computed again when they are next needed. */
void distance_grid_drop_cache(DistanceGrid *grid);
