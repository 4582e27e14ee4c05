/* Private to the solver: distances through the level, round its walls.
 *
 * It knows only that down is easier than up, and that both are easier near a floor. Nothing is
 * impassable, only very far, so a guide that is wrong slows the search and never stops it. */
#pragma once

#include "sim/world.h"
#include "solver/tally.h"

typedef struct GuideCell {
    uint8_t flags;
    uint8_t height; /* cells above a floor */
} GuideCell;

/* Somewhere to go, and the doors that are shut. */
typedef struct Destination {
    const Box *areas, *doors;
    int area_count, door_count;
} Destination;

typedef struct Guide {
    const CollisionWorld *scene;
    Vec2 origin, probe; /* half the box that must fit at a cell's centre */
    double cell_size;
    int columns, rows;
    Arena arena;
    GuideCell *cells;

    Arena cache;
    Tally known; /* by the destination: its place in `fields`, plus 1 */
    LIST(const float *) fields;
} Guide;

/* `unit` is the cells' size, unless the level would have more than `most_cells`. */
Guide guide_new(const World *world, Vec2 player_size, double unit, double most_cells);
void guide_free(Guide *guide);

/* A free cell near a player's centre. */
int guide_cell_at(const Guide *guide, Vec2 centre);

/* The distance from each cell, in pixels. It lasts until guide_forget. */
const float *guide_field(Guide *guide, Destination destination);

size_t guide_cached_bytes(const Guide *guide);
void guide_forget(Guide *guide);
