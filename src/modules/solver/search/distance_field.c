#include "solver/search/distance_field.h"

enum {
    IN_WALL = 1,
    WALL_TO_RIGHT = 2,
    WALL_BELOW = 4,
    FLOOR_BELOW = 8,
    IN_HAZARD = 16,
    IN_DOOR = 32,
    IN_VOLUME = 64
};
enum { SKY_ROWS = 12, HIGHEST = 24 };

/* The cost of entering a cell, as a multiple of the cell's size. */
static const double WALL_COST = 2000, DOOR_COST = 400, HAZARD_COST = 4, FALL_COST = 0.5;
static const double ACROSS_COST_PER_HEIGHT = 0.03, RISE_COST_PER_HEIGHT = 0.12;

static Vec2 centre_of(const DistanceGrid *grid, int column, int row) {
    return vec_along(grid->origin, vec(column + 0.5, row + 0.5), grid->cell_size);
}

static int column_of(const DistanceGrid *grid, double x) {
    return (int)clamp((x - grid->origin.x) / grid->cell_size, 0, grid->columns - 1);
}

static int row_of(const DistanceGrid *grid, double y) {
    return (int)clamp((y - grid->origin.y) / grid->cell_size, 0, grid->rows - 1);
}

static unsigned cell_flags(const DistanceGrid *grid, int column, int row) {
    const CollisionWorld *scene = grid->scene;
    Box here = box_around(centre_of(grid, column, row), grid->probe);
    Box across = box_swept(here, vec(grid->cell_size, 0)),
        down = box_swept(here, vec(0, grid->cell_size));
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
    /* On a ladder, in a liquid or in wind, a player may get higher as easily as from a floor. */
    return geometry_find_volumes(&scene->geometry, here) ? flags | IN_VOLUME : flags;
}

/* Fills in a column's cells, unless that has been done or there is no such column. */
static void read_column(DistanceGrid *grid, int column) {
    if (column < 0 || column >= grid->columns || grid->is_column_read[column]) return;
    grid->is_column_read[column] = true;
    for (int row = grid->rows - 1, height = HIGHEST; row >= 0; row--) {
        unsigned flags = cell_flags(grid, column, row);
        height = flags & (FLOOR_BELOW | IN_VOLUME) ? 0 : lesser_int(HIGHEST, height + 1);
        DistanceCell *cell = &grid->cells[row * grid->columns + column];
        *cell = (DistanceCell){(uint8_t)(flags | (cell->flags & IN_DOOR)), (uint8_t)height};
    }
}

DistanceGrid distance_grid_new(const World *world, Vec2 player_size, double unit,
                               double most_cells) {
    Box bounds = box_union(level_bounds(world->level), body_box(&world_player(world, 0)->body));
    Vec2 size = box_size(bounds);
    while ((size.x / unit + 1) * (size.y / unit + 1 + SKY_ROWS) > most_cells) unit *= 2;
    /* The probe is one cell smaller than the player, so that any passage which the player fits
     * through has a free cell, however it lines up with the grid. */
    DistanceGrid grid = {.scene = &world->physics.scene,
                         .origin = {bounds.min.x, bounds.min.y - SKY_ROWS * unit},
                         .probe = {greater(0.5, (player_size.x - unit) / 2),
                                   greater(0.5, (player_size.y - unit) / 2)},
                         .cell_size = unit,
                         .columns = (int)ceil(size.x / unit),
                         .rows = (int)ceil(size.y / unit) + SKY_ROWS};
    grid.cells = ARENA_NEW(&grid.arena, DistanceCell, grid.columns * grid.rows);
    grid.is_column_read = ARENA_NEW(&grid.arena, bool, grid.columns);
    return grid;
}

void distance_grid_free(DistanceGrid *grid) {
    distance_grid_drop_cache(grid);
    arena_free(&grid->arena);
}

int distance_grid_cell_at(DistanceGrid *grid, Vec2 centre) {
    double half = grid->cell_size / 2;
    /* Try the point's own cell, and then the three others whose centres surround the point. */
    int columns[2] = {column_of(grid, centre.x)}, rows[2] = {row_of(grid, centre.y)};
    columns[1] = column_of(grid, centre.x - half) + column_of(grid, centre.x + half) - columns[0];
    rows[1] = row_of(grid, centre.y - half) + row_of(grid, centre.y + half) - rows[0];
    for (int i = 0; i < 4; i++) {
        int column = columns[i % 2], row = rows[i / 2], cell = row * grid->columns + column;
        read_column(grid, column);
        if (!(grid->cells[cell].flags & IN_WALL) &&
            flight_is_clear(grid->scene, centre, centre_of(grid, column, row)))
            return cell;
    }
    return rows[0] * grid->columns + columns[0];
}

/* ---- Distances, by Dijkstra's algorithm outwards from the destination ---- */

static void mark_doors(DistanceGrid *grid, const DistanceField *field, bool are_shut) {
    for (int i = 0; i < field->doors.count; i++) {
        Box door = field->doors.items[i];
        for (int row = row_of(grid, door.min.y); row <= row_of(grid, door.max.y - SKIN); row++)
            for (int x = column_of(grid, door.min.x); x <= column_of(grid, door.max.x - SKIN);
                 x++) {
                uint8_t *flags = &grid->cells[row * grid->columns + x].flags;
                *flags = (uint8_t)(are_shut ? *flags | IN_DOOR : *flags & ~IN_DOOR);
            }
    }
}

static void relax(DistanceField *field, int cell, double distance) {
    if ((float)distance >= field->distances[cell]) return;
    field->distances[cell] = (float)distance;
    heap_push(&field->frontier, (HeapEntry){(float)distance, cell});
}

/* Gives an area's cells the distance 0. The area is grown by half a cell, so that one which is
 * flat, or half in the floor, still covers a free cell. */
static void start_from_area(const DistanceGrid *grid, DistanceField *field, Box area) {
    area = box_grow(area, grid->cell_size / 2);
    for (int row = row_of(grid, area.min.y); row <= row_of(grid, area.max.y - SKIN); row++)
        for (int x = column_of(grid, area.min.x); x <= column_of(grid, area.max.x - SKIN); x++)
            relax(field, row * grid->columns + x, 0);
}

/* Lowers each neighbour's distance, if going through this cell is shorter. */
static void relax_neighbours(DistanceGrid *grid, DistanceField *field, int cell) {
    int columns = grid->columns, column = cell % columns, row = cell / columns;
    read_column(grid, column - 1);
    read_column(grid, column);
    const DistanceCell *cells = grid->cells, here = cells[cell];
    double size = grid->cell_size, wall = WALL_COST * size;
    double base = field->distances[cell] + size * ((here.flags & IN_HAZARD ? HAZARD_COST : 0) +
                                                   (here.flags & IN_DOOR ? DOOR_COST : 0));
    double across = base + size * (1 + ACROSS_COST_PER_HEIGHT * here.height);
    double rise = base + size * (1 + RISE_COST_PER_HEIGHT * here.height),
           fall = base + size * FALL_COST;
    if (column > 0)
        relax(field, cell - 1, across + (cells[cell - 1].flags & WALL_TO_RIGHT ? wall : 0));
    if (column + 1 < columns)
        relax(field, cell + 1, across + (here.flags & WALL_TO_RIGHT ? wall : 0));
    if (row > 0)
        relax(field, cell - columns, fall + (cells[cell - columns].flags & WALL_BELOW ? wall : 0));
    if (row + 1 < grid->rows)
        relax(field, cell + columns, rise + (here.flags & WALL_BELOW ? wall : 0));
}

float distance_field_at(DistanceGrid *grid, DistanceField *field, int cell) {
    Heap *frontier = &field->frontier;
    if (!frontier->count || field->distances[cell] <= frontier->items[0].cost)
        return field->distances[cell];
    mark_doors(grid, field, true);
    while (frontier->count && frontier->items[0].cost < field->distances[cell]) {
        HeapEntry next = heap_pop(frontier);
        if (next.cost == field->distances[next.item]) relax_neighbours(grid, field, next.item);
    }
    mark_doors(grid, field, false);
    return field->distances[cell];
}

static DistanceField *new_field(DistanceGrid *grid, Destination destination) {
    int count = grid->columns * grid->rows;
    DistanceField *field = ARENA_NEW(&grid->cache, DistanceField, 1);
    field->distances = ARENA_NEW(&grid->cache, float, count);
    for (int cell = 0; cell < count && destination.area_count; cell++)
        field->distances[cell] = INFINITY;
    for (int i = 0; i < destination.area_count; i++)
        start_from_area(grid, field, destination.areas[i]);
    for (int i = 0; i < destination.door_count; i++)
        *LIST_PUSH(&grid->cache, &field->doors) = destination.doors[i];
    return field;
}

static uint64_t hash_boxes(uint64_t hash, const DistanceGrid *grid, const Box *boxes, int count) {
    for (int i = 0; i < count; i++) {
        Vec2 centre = box_centre(boxes[i]);
        hash = hash_int(hash_int(hash, column_of(grid, centre.x)), row_of(grid, centre.y));
    }
    return hash_int(hash, count);
}

DistanceField *distance_field_to(DistanceGrid *grid, Destination destination) {
    uint64_t key = hash_boxes(0, grid, destination.areas, destination.area_count);
    int *number = hash_map_at(&grid->index_of,
                              hash_boxes(key, grid, destination.doors, destination.door_count));
    if (!*number) {
        DistanceField *field = new_field(grid, destination);
        *LIST_PUSH(&grid->cache, &grid->fields) = field;
        *number = grid->fields.count;
    }
    return grid->fields.items[*number - 1];
}

size_t distance_grid_cached_bytes(const DistanceGrid *grid) {
    return (size_t)grid->fields.count * (size_t)(grid->columns * grid->rows) * sizeof(float);
}

void distance_grid_drop_cache(DistanceGrid *grid) {
    for (int i = 0; i < grid->fields.count; i++) heap_free(&grid->fields.items[i]->frontier);
    arena_free(&grid->cache);
    hash_map_free(&grid->index_of);
    grid->fields.items = NULL;
    grid->fields.count = grid->fields.capacity = 0;
}
