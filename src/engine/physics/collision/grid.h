/* A uniform grid that finds the boxes near a box.
 *
 * It is rebuilt, never edited, so it has no history. Its cells grow until the boxes fit the memory
 * that it was given at the start, so building never allocates and any set of boxes can be held. */
#pragma once

#include "core/arena.h"
#include "physics/collision/ray.h"

typedef struct Grid {
    const char *boxes; /* `stride` bytes apart */
    size_t stride;
    int count;
    int cells_per_box; /* more is faster to search, and slower to build */
    Box bounds;        /* of them all */
    double cells_per_pixel;
    int columns, rows;
    int *starts;  /* per cell, into `entries` */
    int *entries; /* indices of boxes */
} Grid;

Grid grid_new(Arena *arena, int capacity, int cells_per_box);

/* `first` is a Box inside an array of structs of `stride` bytes, which the grid goes on using. */
void grid_build(Grid *grid, const Box *first, size_t stride, int count);

/* Lists each box that meets `area` once, and returns how many. `found` has room for all. */
int grid_find(const Grid *grid, Box area, int *found);

/* When the thing in a box is really met, given when the ray enters that box; or INFINITY. */
typedef double (*GridMeeting)(const void *context, int index, double entry);

/* The earliest meeting with a box that the ray enters before `span`, or INFINITY. */
double grid_cast(const Grid *grid, const Ray *ray, double span, GridMeeting meet,
                 const void *context);
