#include "solver/guide.h"

#include "solver/heap.h"

enum {
    IN_WALL = 1,
    WALL_TO_RIGHT = 2,
    WALL_BELOW = 4,
    FLOOR_BELOW = 8,
    IN_HAZARD = 16,
    IN_DOOR = 32
};
enum { SKY_ROWS = 12, HIGHEST = 24 };

/* What entering a cell costs, in cells. */
static const double WALL_COST = 2000, DOOR_COST = 400, HAZARD_COST = 4, FALL_COST = 0.5;
static const double ACROSS_COST_PER_HEIGHT = 0.03, RISE_COST_PER_HEIGHT = 0.12;

static Vec2 centre_of(const Guide *guide, int column, int row) {
    return vec_along(guide->origin, vec(column + 0.5, row + 0.5), guide->cell_size);
}

static int column_of(const Guide *guide, double x) {
    return (int)clamp((x - guide->origin.x) / guide->cell_size, 0, guide->columns - 1);
}

static int row_of(const Guide *guide, double y) {
    return (int)clamp((y - guide->origin.y) / guide->cell_size, 0, guide->rows - 1);
}

static unsigned survey_cell(const Guide *guide, int column, int row) {
    const CollisionWorld *scene = guide->scene;
    Box here = box_around(centre_of(guide, column, row), guide->probe);
    Box across = box_swept(here, vec(guide->cell_size, 0)),
        down = box_swept(here, vec(0, guide->cell_size));
    unsigned flags = 0;
    for (int i = geometry_find(&scene->geometry, box_union(across, down), scene->found) - 1; i >= 0;
         i--) {
        const Solid *solid = &scene->geometry.solids.items[scene->found[i]];
        bool is_block = solid->kind == SOLID_BLOCK;
        if (solid->kind != SOLID_ONE_WAY && solid_overlaps(solid, here))
            flags |= is_block ? IN_WALL : IN_HAZARD;
        if (is_block && solid_overlaps(solid, across)) flags |= WALL_TO_RIGHT;
        if (solid->kind != SOLID_HAZARD && solid_overlaps(solid, down))
            flags |= is_block ? WALL_BELOW | FLOOR_BELOW : FLOOR_BELOW;
    }
    return flags;
}

Guide guide_new(const World *world, Vec2 player_size, double unit, double most_cells) {
    Box bounds = box_union(level_bounds(world->level), body_box(&world_player(world, 0)->body));
    Vec2 size = box_size(bounds);
    while ((size.x / unit + 1) * (size.y / unit + 1 + SKY_ROWS) > most_cells) unit *= 2;
    /* Smaller than the player by a cell, so that a passage that fits always has a free cell. */
    Guide guide = {.scene = &world->physics.scene,
                   .origin = {bounds.min.x, bounds.min.y - SKY_ROWS * unit},
                   .probe = {greater(0.5, (player_size.x - unit) / 2),
                             greater(0.5, (player_size.y - unit) / 2)},
                   .cell_size = unit,
                   .columns = (int)ceil(size.x / unit),
                   .rows = (int)ceil(size.y / unit) + SKY_ROWS};
    guide.cells = ARENA_NEW(&guide.arena, GuideCell, guide.columns * guide.rows);
    for (int column = 0; column < guide.columns; column++) {
        int height = HIGHEST;
        for (int row = guide.rows - 1; row >= 0; row--) {
            unsigned flags = survey_cell(&guide, column, row);
            height = flags & FLOOR_BELOW ? 0 : lesser_int(HIGHEST, height + 1);
            guide.cells[row * guide.columns + column] =
                (GuideCell){(uint8_t)flags, (uint8_t)height};
        }
    }
    return guide;
}

void guide_free(Guide *guide) {
    guide_forget(guide);
    arena_free(&guide->arena);
}

int guide_cell_at(const Guide *guide, Vec2 centre) {
    double half = guide->cell_size / 2;
    /* Its own cell, and then the three others whose centres are round it. */
    int columns[2] = {column_of(guide, centre.x)}, rows[2] = {row_of(guide, centre.y)};
    columns[1] = column_of(guide, centre.x - half) + column_of(guide, centre.x + half) - columns[0];
    rows[1] = row_of(guide, centre.y - half) + row_of(guide, centre.y + half) - rows[0];
    for (int i = 0; i < 4; i++) {
        int column = columns[i % 2], row = rows[i / 2], cell = row * guide->columns + column;
        if (!(guide->cells[cell].flags & IN_WALL) &&
            flight_is_clear(guide->scene, centre, centre_of(guide, column, row)))
            return cell;
    }
    return rows[0] * guide->columns + columns[0];
}

/* ---- Distances ---- */

typedef struct Flood {
    Guide *guide;
    float *field;
    Heap heap;
} Flood;

static void mark_doors(Guide *guide, Destination destination, bool are_shut) {
    for (int i = 0; i < destination.door_count; i++) {
        Box door = destination.doors[i];
        for (int row = row_of(guide, door.min.y); row <= row_of(guide, door.max.y - SKIN); row++)
            for (int x = column_of(guide, door.min.x); x <= column_of(guide, door.max.x - SKIN);
                 x++) {
                uint8_t *flags = &guide->cells[row * guide->columns + x].flags;
                *flags = (uint8_t)(are_shut ? *flags | IN_DOOR : *flags & ~IN_DOOR);
            }
    }
}

static void offer(Flood *flood, int cell, double distance) {
    if ((float)distance >= flood->field[cell]) return;
    flood->field[cell] = (float)distance;
    heap_push(&flood->heap, (Queued){(float)distance, cell});
}

/* Grown a little, so that one that is flat, or half in the floor, still has a free cell. */
static void offer_area(Flood *flood, Box area) {
    const Guide *guide = flood->guide;
    area = box_grow(area, guide->cell_size / 2);
    for (int row = row_of(guide, area.min.y); row <= row_of(guide, area.max.y - SKIN); row++)
        for (int x = column_of(guide, area.min.x); x <= column_of(guide, area.max.x - SKIN); x++)
            offer(flood, row * guide->columns + x, 0);
}

/* Offers each neighbour the way through this cell. */
static void spread(Flood *flood, int cell) {
    const Guide *guide = flood->guide;
    const GuideCell *cells = guide->cells, here = cells[cell];
    int columns = guide->columns, column = cell % columns, row = cell / columns;
    double size = guide->cell_size, wall = WALL_COST * size;
    double base = flood->field[cell] + size * ((here.flags & IN_HAZARD ? HAZARD_COST : 0) +
                                               (here.flags & IN_DOOR ? DOOR_COST : 0));
    double across = base + size * (1 + ACROSS_COST_PER_HEIGHT * here.height);
    double rise = base + size * (1 + RISE_COST_PER_HEIGHT * here.height),
           fall = base + size * FALL_COST;
    if (column > 0)
        offer(flood, cell - 1, across + (cells[cell - 1].flags & WALL_TO_RIGHT ? wall : 0));
    if (column + 1 < columns)
        offer(flood, cell + 1, across + (here.flags & WALL_TO_RIGHT ? wall : 0));
    if (row > 0)
        offer(flood, cell - columns, fall + (cells[cell - columns].flags & WALL_BELOW ? wall : 0));
    if (row + 1 < guide->rows)
        offer(flood, cell + columns, rise + (here.flags & WALL_BELOW ? wall : 0));
}

static const float *flood_from(Guide *guide, Destination destination) {
    int count = guide->columns * guide->rows;
    Flood flood = {guide, ARENA_NEW(&guide->cache, float, count)};
    for (int cell = 0; cell < count && destination.area_count; cell++) flood.field[cell] = INFINITY;
    for (int i = 0; i < destination.area_count; i++) offer_area(&flood, destination.areas[i]);
    mark_doors(guide, destination, true);
    while (flood.heap.count) {
        Queued next = heap_pop(&flood.heap);
        if (next.cost == flood.field[next.item]) spread(&flood, next.item);
    }
    mark_doors(guide, destination, false);
    heap_free(&flood.heap);
    return flood.field;
}

static uint64_t hash_boxes(uint64_t hash, const Guide *guide, const Box *boxes, int count) {
    for (int i = 0; i < count; i++) {
        Vec2 centre = box_centre(boxes[i]);
        hash = hash_int(hash_int(hash, column_of(guide, centre.x)), row_of(guide, centre.y));
    }
    return hash_int(hash, count);
}

const float *guide_field(Guide *guide, Destination destination) {
    uint64_t key = hash_boxes(0, guide, destination.areas, destination.area_count);
    int *location =
        tally_at(&guide->known, hash_boxes(key, guide, destination.doors, destination.door_count));
    if (!*location) {
        const float *field = flood_from(guide, destination);
        *LIST_PUSH(&guide->cache, &guide->fields) = field;
        *location = guide->fields.count;
    }
    return guide->fields.items[*location - 1];
}

size_t guide_cached_bytes(const Guide *guide) {
    return (size_t)guide->fields.count * (size_t)(guide->columns * guide->rows) * sizeof(float);
}

void guide_forget(Guide *guide) {
    arena_free(&guide->cache);
    tally_free(&guide->known);
    guide->fields.items = NULL;
    guide->fields.count = guide->fields.capacity = 0;
}
