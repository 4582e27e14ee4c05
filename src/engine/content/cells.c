#include "content/cells.h"

#include <stdlib.h>
#include <string.h>

#include "core/hash.h"
#include "core/maths.h"

/* Rounds down for negative coordinates too. */
static int chunk_start(int coordinate) { return coordinate & -CHUNK_SIDE; }

static Chunk **find_slot(const Cells *cells, int x, int y) {
    uint64_t slot = hash_scramble((uint64_t)(uint32_t)x << 32 | (uint32_t)y);
    for (;; slot++) {
        Chunk **chunk = &cells->table[slot & (uint64_t)(cells->table_size - 1)];
        if (!*chunk || ((*chunk)->x == x && (*chunk)->y == y)) return chunk;
    }
}

uint32_t cells_get(const Cells *cells, int x, int y) {
    const Chunk *chunk = cells->table ? *find_slot(cells, chunk_start(x), chunk_start(y)) : NULL;
    return chunk ? chunk->gids[y - chunk->y][x - chunk->x] : 0;
}

static void grow_table(Cells *cells, Arena *arena) {
    cells->table_size = greater_int(16, 2 * cells->table_size);
    cells->table = ARENA_NEW(arena, Chunk *, cells->table_size);
    for (int i = 0; i < cells->chunks.count; i++) {
        Chunk *chunk = cells->chunks.items[i];
        *find_slot(cells, chunk->x, chunk->y) = chunk;
    }
}

static Chunk *chunk_to_write(Cells *cells, Arena *arena, int x, int y) {
    if (2 * cells->chunks.count >= cells->table_size) grow_table(cells, arena);
    Chunk **slot = find_slot(cells, x, y);
    if (!*slot) {
        Chunk *chunk = ARENA_NEW(arena, Chunk, 1);
        chunk->x = x;
        chunk->y = y;
        *slot = *LIST_PUSH(arena, &cells->chunks) = chunk;
    }
    return cells->last_written = *slot;
}

void cells_set(Cells *cells, Arena *arena, int x, int y, uint32_t gid) {
    Chunk *chunk = cells->last_written;
    if (!chunk || chunk->x != chunk_start(x) || chunk->y != chunk_start(y))
        chunk = chunk_to_write(cells, arena, chunk_start(x), chunk_start(y));
    chunk->gids[y - chunk->y][x - chunk->x] = gid;
    const CellRange *used = &cells->used;
    if (gid && (x < used->left || x >= used->right || y < used->top || y >= used->bottom))
        cells->used = cell_range_union(*used, (CellRange){x, y, x + 1, y + 1});
}

/* Sets a run of cells that all lie in one chunk. */
static void set_short_row(Cells *cells, Arena *arena, int x, int y, const uint32_t *gids,
                          int count) {
    int first = 0, end = count;
    while (first < end && !gids[first]) first++;
    while (first < end && !gids[end - 1]) end--;
    if (first == end) return;
    Chunk *chunk = chunk_to_write(cells, arena, chunk_start(x), chunk_start(y));
    uint32_t *row = &chunk->gids[y - chunk->y][x - chunk->x];
    for (int i = first; i < end; i++)
        if (gids[i]) row[i] = gids[i];
    cells->used = cell_range_union(cells->used, (CellRange){x + first, y, x + end, y + 1});
}

void cells_set_row(Cells *cells, Arena *arena, int x, int y, const uint32_t *gids, int count) {
    for (int done = 0, step; done < count; done += step) {
        step = lesser_int(count - done, chunk_start(x + done) + CHUNK_SIDE - (x + done));
        set_short_row(cells, arena, x + done, y, gids + done, step);
    }
}

CellRange cell_range_union(CellRange a, CellRange b) {
    if (a.left == a.right) return b;
    if (b.left == b.right) return a;
    return (CellRange){lesser_int(a.left, b.left), lesser_int(a.top, b.top),
                       greater_int(a.right, b.right), greater_int(a.bottom, b.bottom)};
}

static int by_row(const void *first, const void *second) {
    const Chunk *a = *(Chunk *const *)first, *b = *(Chunk *const *)second;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

static void visit_band(Chunk *const *chunks, int count, CellVisitor *visit, void *context) {
    for (int row = 0; row < CHUNK_SIDE; row++) {
        for (int i = 0; i < count; i++) {
            const Chunk *chunk = chunks[i];
            for (int column = 0; column < CHUNK_SIDE; column++) {
                uint32_t gid = chunk->gids[row][column];
                if (gid) visit(context, chunk->x + column, chunk->y + row, gid);
            }
        }
    }
}

void cells_each(const Cells *cells, CellVisitor *visit, void *context) {
    int count = cells->chunks.count;
    if (count == 0) return;
    size_t bytes = (size_t)count * sizeof(Chunk *);
    Chunk **sorted = memcpy(memory_resize(NULL, bytes), cells->chunks.items, bytes);
    qsort(sorted, (size_t)count, sizeof(Chunk *), by_row);
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && sorted[end]->y == sorted[first]->y) end++;
        visit_band(sorted + first, end - first, visit, context);
    }
    free(sorted);
}

void cells_each_batch(const Cells *cells, BatchVisitor *visit, void *context) {
    enum { CELLS = CHUNK_SIDE * CHUNK_SIDE };
    for (int i = 0; i < cells->chunks.count; i++) {
        const Chunk *chunk = cells->chunks.items[i];
        for (int first = 0, end = 0; first < CELLS; first = end) {
            int x = first % CHUNK_SIDE, y = first / CHUNK_SIDE;
            uint32_t gid = chunk->gids[y][x];
            while (end < CELLS && chunk->gids[end / CHUNK_SIDE][end % CHUNK_SIDE] == gid) end++;
            if (gid) visit(context, chunk->x + x, chunk->y + y, gid, end - first);
        }
    }
}
