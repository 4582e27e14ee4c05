/* The tiles of one layer, in chunks, so that a map may be sparse and reach in any direction. */
#pragma once

#include <stdint.h>

#include "core/arena.h"

enum { CHUNK_SIDE = 16 };

typedef struct Chunk {
    int x, y; /* of its top left cell; multiples of CHUNK_SIDE */
    uint32_t gids[CHUNK_SIDE][CHUNK_SIDE];
} Chunk;

/* A range of cells; `right` and `bottom` are just outside it. */
typedef struct CellRange {
    int left, top, right, bottom;
} CellRange;

/* A zeroed Cells is empty. Each cell holds a gid, Tiled's global tile id: the tile's number in the
 * map, with flips in the top bits, or 0 for no tile. */
typedef struct Cells {
    LIST(Chunk *) chunks;
    CellRange used; /* holds every cell that is not 0 */
    Chunk **table;  /* a hash table of the chunks, by position */
    int table_size;
    Chunk *last_written;
} Cells;

/* The gid at a cell, or 0. */
uint32_t cells_get(const Cells *cells, int x, int y);

/* Sets the gid at a cell. */
void cells_set(Cells *cells, Arena *arena, int x, int y, uint32_t gid);

/* Sets `count` cells from (x, y) rightwards, much faster than one at a time. A gid of 0 leaves its
 * cell as it was. */
void cells_set_row(Cells *cells, Arena *arena, int x, int y, const uint32_t *gids, int count);

/* Is given a cell's position and its gid. */
typedef void CellVisitor(void *context, int x, int y, uint32_t gid);

/* Visits the cells that are not 0, row by row from the top left. */
void cells_each(const Cells *cells, CellVisitor *visit, void *context);

/* Is given a number of cells that have the same gid, and the position of the first of them. */
typedef void BatchVisitor(void *context, int x, int y, uint32_t gid, int count);

/* Visits the cells that are not 0 in batches, in no particular order. For counting tiles, it is
 * much faster than cells_each. */
void cells_each_batch(const Cells *cells, BatchVisitor *visit, void *context);

/* The smallest range that contains both. */
CellRange cell_range_union(CellRange a, CellRange b);
