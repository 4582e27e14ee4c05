#include "physics/collision/grid.h"

#include <string.h>

enum {
    SMALLEST_CELL = 32,
    FEW_BOXES = 8, /* looking at each is then faster than any grid */
    ENTRIES_PER_BOX = 4,
};

typedef struct Span {
    int left, top, right, bottom; /* all included */
} Span;

static double cell_limit(int count, int cells_per_box) { return (double)count * cells_per_box + 1; }

static double entry_limit(int count, int cells_per_box) {
    return (double)count * (ENTRIES_PER_BOX + cells_per_box);
}

Grid grid_new(Arena *arena, int capacity, int cells_per_box) {
    return (Grid){.cells_per_box = cells_per_box,
                  .starts = ARENA_NEW(arena, int, cell_limit(capacity, cells_per_box) + 1),
                  .entries = ARENA_NEW(arena, int, entry_limit(capacity, cells_per_box))};
}

static inline const Box *box_at(const Grid *grid, int index) {
    return (const Box *)(const void *)(grid->boxes + (size_t)index * grid->stride);
}

static inline int column_of(const Grid *grid, double x) {
    return (int)clamp((x - grid->bounds.min.x) * grid->cells_per_pixel, 0, grid->columns - 1);
}

static inline int row_of(const Grid *grid, double y) {
    return (int)clamp((y - grid->bounds.min.y) * grid->cells_per_pixel, 0, grid->rows - 1);
}

static inline Span span_of(const Grid *grid, Box box) {
    return (Span){column_of(grid, box.min.x), row_of(grid, box.min.y), column_of(grid, box.max.x),
                  row_of(grid, box.max.y)};
}

static bool fits(Grid *grid, Vec2 size) {
    double columns = floor(size.x * grid->cells_per_pixel) + 1;
    double rows = floor(size.y * grid->cells_per_pixel) + 1;
    if (columns * rows > cell_limit(grid->count, grid->cells_per_box)) return false;
    grid->columns = (int)columns;
    grid->rows = (int)rows;
    double entries = 0;
    for (int i = 0; i < grid->count; i++) {
        Span span = span_of(grid, *box_at(grid, i));
        entries += (span.right - span.left + 1.0) * (span.bottom - span.top + 1);
    }
    return entries <= entry_limit(grid->count, grid->cells_per_box);
}

/* A counting sort: count each cell's boxes, add the counts up, and fill from the back. */
static void fill(Grid *grid) {
    int cells = grid->columns * grid->rows;
    memset(grid->starts, 0, (size_t)(cells + 1) * sizeof *grid->starts);
    for (int i = 0; i < grid->count; i++) {
        Span span = span_of(grid, *box_at(grid, i));
        for (int y = span.top; y <= span.bottom; y++)
            for (int x = span.left; x <= span.right; x++) grid->starts[y * grid->columns + x]++;
    }
    for (int cell = 1; cell <= cells; cell++) grid->starts[cell] += grid->starts[cell - 1];
    for (int i = grid->count - 1; i >= 0; i--) {
        Span span = span_of(grid, *box_at(grid, i));
        for (int y = span.top; y <= span.bottom; y++)
            for (int x = span.left; x <= span.right; x++)
                grid->entries[--grid->starts[y * grid->columns + x]] = i;
    }
}

void grid_build(Grid *grid, const Box *first, size_t stride, int count) {
    grid->boxes = (const char *)first;
    grid->stride = stride;
    grid->count = count;
    Box all = count ? *first : (Box){0};
    for (int i = 1; i < count; i++) all = box_union(all, *box_at(grid, i));
    grid->bounds = all;
    if (count <= FEW_BOXES) return;

    grid->cells_per_pixel = 1.0 / SMALLEST_CELL;
    while (!fits(grid, box_size(all))) grid->cells_per_pixel /= 2;
    fill(grid);
}

static inline int find_in_cell(const Grid *grid, Box area, Span span, int x, int y, int *found) {
    const int *start = &grid->starts[y * grid->columns + x];
    int count = 0;
    for (int entry = start[0]; entry < start[1]; entry++) {
        const Box *box = box_at(grid, grid->entries[entry]);
        if (!box_meets(*box, area)) continue;
        /* A box in several cells is listed by the first of them that is searched. */
        if (x > span.left && column_of(grid, box->min.x) < x) continue;
        if (y > span.top && row_of(grid, box->min.y) < y) continue;
        found[count++] = grid->entries[entry];
    }
    return count;
}

int grid_find(const Grid *grid, Box area, int *found) {
    int count = 0;
    if (!box_meets(grid->bounds, area)) return 0;
    if (grid->count <= FEW_BOXES) {
        for (int i = 0; i < grid->count; i++)
            if (box_meets(*box_at(grid, i), area)) found[count++] = i;
        return count;
    }
    Span span = span_of(grid, area);
    for (int y = span.top; y <= span.bottom; y++)
        for (int x = span.left; x <= span.right; x++)
            count += find_in_cell(grid, area, span, x, y, found + count);
    return count;
}

typedef struct Cast {
    const Ray *ray;
    GridHitTest meet;
    const void *context;
    double first; /* the earliest meeting so far */
    double end;   /* that, or the span */
} Cast;

static inline void cast_at(const Grid *grid, Cast *cast, int index) {
    double entry;
    if (!ray_meets_box(cast->ray, box_at(grid, index), cast->end, &entry)) return;
    double time = cast->meet(cast->context, index, entry);
    cast->first = lesser(cast->first, time);
    cast->end = lesser(cast->end, time);
}

/* Row by row, because the cells that a ray crosses in one row are one run of `entries`. */
static inline void cast_through_rows(const Grid *grid, Cast *cast) {
    const Ray *ray = cast->ray;
    bool is_upward = ray->slowness.y < 0;
    int step = 1 - 2 * is_upward;
    double cell = 1 / grid->cells_per_pixel;
    for (int row = row_of(grid, ray->back.y); row >= 0 && row < grid->rows; row += step) {
        double near = grid->bounds.min.y + (row + is_upward) * cell;
        double enter = not_below_zero((near - ray->front.y) * ray->slowness.y);
        double leave =
            lesser(not_below_zero((near + step * cell - ray->back.y) * ray->slowness.y), cast->end);
        if (enter > cast->end) return;
        double from = ray->back.x + ray->velocity.x * enter,
               to = ray->front.x + ray->velocity.x * leave;
        const int *starts = &grid->starts[(size_t)row * (size_t)grid->columns];
        int last = starts[column_of(grid, greater(from, to)) + 1];
        for (int i = starts[column_of(grid, lesser(from, to))]; i < last; i++)
            cast_at(grid, cast, grid->entries[i]);
    }
}

double grid_cast(const Grid *grid, const Ray *ray, double span, GridHitTest meet,
                 const void *context) {
    Cast cast = {ray, meet, context, .first = INFINITY, .end = span};
    if (grid->count > FEW_BOXES) cast_through_rows(grid, &cast);
    else
        for (int i = 0; i < grid->count; i++) cast_at(grid, &cast, i);
    return cast.first;
}
