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

/* Makes an empty grid for up to `capacity` boxes. */
Grid grid_new(Arena *arena, int capacity, int cells_per_box);

/* Fills the grid with `count` boxes. `first` is the Box in the first of an array of structs of
 * `stride` bytes. The grid keeps pointing at that array. */
void grid_build(Grid *grid, const Box *first, size_t stride, int count);

/* Lists each box that meets `area` once, and returns how many. `found` has room for all. */
int grid_find(const Grid *grid, Box area, int *found);

/* The exact test for the shape in box `index`. `entry` is when the ray enters that box. Returns
 * when it hits the shape, or INFINITY. */
typedef double (*GridHitTest)(const void *context, int index, double entry);

/* The earliest time that `meet` gives for any box that the ray enters before `span`, or
 * INFINITY. */
double grid_cast(const Grid *grid, const Ray *ray, double span, GridHitTest meet,
                 const void *context);
