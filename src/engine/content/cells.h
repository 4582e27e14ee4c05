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

/* Zeroed, it is empty. A gid is Tiled's: a tile's number in the map, with flips in the top bits. */
typedef struct Cells {
    LIST(Chunk *) chunks;
    CellRange used; /* holds every cell that is not 0 */
    Chunk **table;  /* open addressing, by position */
    int table_size;
    Chunk *last_written;
} Cells;

uint32_t cells_get(const Cells *cells, int x, int y);
void cells_set(Cells *cells, Arena *arena, int x, int y, uint32_t gid);

/* Sets `count` cells from (x, y) rightwards, much faster than one at a time. A gid of 0 leaves its
 * cell as it was. */
void cells_set_row(Cells *cells, Arena *arena, int x, int y, const uint32_t *gids, int count);

/* Visits the cells that are not 0, row by row from the top left. */
typedef void CellVisitor(void *context, int x, int y, uint32_t gid);
void cells_each(const Cells *cells, CellVisitor *visit, void *context);

/* For counting, which needs no order and so is much faster: visits the same cells in batches that
 * have one gid, and gives the place of each batch's first. */
typedef void BatchVisitor(void *context, int x, int y, uint32_t gid, int count);
void cells_each_batch(const Cells *cells, BatchVisitor *visit, void *context);

CellRange cell_range_union(CellRange a, CellRange b);
