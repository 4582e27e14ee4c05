#include "physics/collision/geometry.h"

#include <string.h>

#include "content/placing.h"
#include "core/limits.h"
#include "physics/collision/convex.h"
#include "physics/collision/vertex_count.h"

/* How far the edge walls reach: past any jump, yet small enough for Chipmunk to stay precise. */
static const double EDGE_WALL_REACH = 1e6;

/* Small levels can afford a much finer grid. */
enum { GRID_CELLS_WANTED = 1 << 16, LEAST_CELLS_PER_SOLID = 2, MOST_CELLS_PER_SOLID = 64 };

enum { REMEMBERED_TILES = 256 };

typedef struct GeometryBuilder {
    Geometry *geometry;
    Arena *arena;
    const Level *level;
    Problems *problems;
    const Layer *layer;
    MaterialReader materials;
    Material of_layer;
    Material material; /* of the shape that is being added */
    /* Solids and volumes are added in separate passes, so that neither comes between two boxes of
     * the other that could be joined. */
    bool adds_volumes, has_seen_volume;
    Solids *shapes; /* that this pass adds to */

    /* Most tiles are scenery. These gids are known to add nothing in this layer and pass. */
    uint32_t skipped[REMEMBERED_TILES];
    bool has_used_material; /* since the current tile began */

    /* Tiles arrive row by row. Boxes are joined along the row into `run`, which is then joined to
     * a box just above it. `above` has, for each column, the last box that began there. */
    Solid run;
    bool has_run;
    int column, run_column;
    int *above; /* index + 1; NULL outside a tile layer */
} GeometryBuilder;

static void add_solid(GeometryBuilder *builder, Solid solid) {
    *LIST_PUSH(builder->arena, builder->shapes) = solid;
}

static void end_run(GeometryBuilder *builder) {
    if (!builder->has_run) return;
    builder->has_run = false;
    Solid run = builder->run;
    int *above = builder->above ? &builder->above[builder->run_column] : NULL;
    Solid *upper = above && *above ? &builder->shapes->items[*above - 1] : NULL;
    /* Each row of one-way tiles is a floor of its own. */
    if (upper && run.kind != SOLID_ONE_WAY && upper->kind == run.kind &&
        upper->surface == run.surface && upper->bounds.min.x == run.bounds.min.x &&
        upper->bounds.max.x == run.bounds.max.x && upper->bounds.max.y == run.bounds.min.y) {
        upper->bounds.max.y = run.bounds.max.y;
        return;
    }
    add_solid(builder, run);
    if (above) *above = builder->shapes->count;
}

static void add_box(GeometryBuilder *builder, Box box) {
    Box *run = &builder->run.bounds;
    if (builder->has_run && builder->run.kind == builder->material.kind &&
        builder->run.surface == builder->material.surface && run->min.y == box.min.y &&
        run->max.y == box.max.y && run->min.x <= box.min.x && box.min.x <= run->max.x) {
        run->max.x = greater(run->max.x, box.max.x);
        return;
    }
    end_run(builder);
    builder->run = (Solid){.bounds = box,
                           .body = NO_BODY,
                           .kind = (uint8_t)builder->material.kind,
                           .surface = (uint8_t)builder->material.surface};
    builder->run_column = builder->column;
    builder->has_run = true;
}

static bool is_upright_box(const Vec2 *points, int count) {
    for (int i = 0; i < count; i++) {
        Vec2 edge = vec_sub(points[(i + 1) % count], points[i]);
        if (edge.x != 0 && edge.y != 0) return false;
    }
    return true;
}

static void add_piece(void *context, const Vec2 *points, int count) {
    GeometryBuilder *builder = context;
    if (is_upright_box(points, count)) {
        add_box(builder, box_of_points(points, count));
        return;
    }
    Solid solid = solid_from_points(points, count, ARENA_NEW(builder->arena, Corner, count));
    solid.kind = (uint8_t)builder->material.kind;
    solid.surface = (uint8_t)builder->material.surface;
    add_solid(builder, solid);
}

/* Returns whether this pass adds shapes of this material. */
static bool use_material(GeometryBuilder *builder, Material material) {
    bool is_volume = material.kind == IS_VOLUME;
    builder->has_seen_volume |= is_volume;
    builder->material = (Material){is_volume ? SOLID_BLOCK : material.kind, material.surface};
    if (material.kind == NOT_SOLID || is_volume != builder->adds_volumes) return false;
    builder->has_used_material = true;
    return true;
}

static void add_shape(GeometryBuilder *builder, const Object *shape, Transform transform,
                      Material material) {
    if (!use_material(builder, material)) return;
    if (!convex_pieces(shape, transform, add_piece, builder))
        warn_once(builder->problems, shape->location,
                  "polygon %d crosses itself, so only its outline collides", shape->id);
}

static bool is_upright(Transform transform) {
    return (transform.x_axis.y == 0 && transform.y_axis.x == 0) ||
           (transform.x_axis.x == 0 && transform.y_axis.y == 0);
}

/* A tile's own shapes replace its box. A point among them is a marker, not a shape. */
static void add_tile(GeometryBuilder *builder, TileUse use, Transform transform,
                     Material material) {
    const Tile *tile = tile_details(use);
    bool has_shapes = false;
    for (int i = 0; tile && i < tile->shapes.count; i++) {
        const Object *shape = &tile->shapes.items[i];
        if (shape->shape == SHAPE_POINT) continue;
        has_shapes = true;
        add_shape(builder, shape, transform_within(transform, place_object(shape)),
                  material_of_object(&builder->materials, shape, material));
    }
    if (has_shapes || !use_material(builder, material)) return;

    Vec2 size = tile_size(builder->level, use);
    if (is_upright(transform)) { /* nearly every tile, so it is worth a short cut */
        add_box(builder,
                box_of_points((Vec2[]){transform.origin, transform_point(transform, size)}, 2));
    } else {
        add_shape(builder, &(Object){.shape = SHAPE_RECTANGLE, .size = size}, transform, material);
    }
}

static void add_cell(void *context, int x, int y, uint32_t gid) {
    GeometryBuilder *builder = context;
    uint32_t *skipped = &builder->skipped[gid % REMEMBERED_TILES];
    if (*skipped == gid) return;
    TileUse use = level_tile(builder->level, gid);
    builder->has_used_material = false;
    builder->column = x - builder->layer->cells.used.left;
    add_tile(builder, use, place_cell(builder->level, builder->layer, use, x, y),
             material_of_tile(&builder->materials, use, builder->of_layer));
    if (!builder->has_used_material) *skipped = gid;
}

static void add_tile_layer(GeometryBuilder *builder, const Layer *layer) {
    Arena scratch = {0};
    builder->above = ARENA_NEW(&scratch, int, layer->cells.used.right - layer->cells.used.left);
    memset(builder->skipped, 0, sizeof builder->skipped);
    cells_each(&layer->cells, add_cell, builder);
    end_run(builder);
    builder->above = NULL;
    arena_free(&scratch);
}

static void add_object(GeometryBuilder *builder, const Object *object) {
    Material material = material_of_object(&builder->materials, object, builder->of_layer);
    if (object->shape == SHAPE_TILE)
        add_tile(builder, object->tile, place_tile_object(builder->level, object), material);
    else add_shape(builder, object, place_object(object), material);
}

static void add_border(GeometryBuilder *builder, const Neighbour *neighbour, const Geometry *its) {
    Box near = box_grow(level_bounds(builder->level), BORDER_WIDTH);
    const Solids *shapes = builder->adds_volumes ? &its->volumes : &its->solids;
    builder->has_seen_volume |= its->volumes.count > 0;
    for (int i = 0; i < shapes->count - (builder->adds_volumes ? 0 : EDGE_WALL_COUNT); i++) {
        Solid solid = shapes->items[i];
        solid.bounds = box_shift(solid.bounds, neighbour->offset);
        if (!box_meets(solid.bounds, near)) continue;
        Corner *corners = ARENA_NEW(builder->arena, Corner, solid.corner_count);
        for (int k = 0; k < solid.corner_count; k++)
            corners[k] = (Corner){vec_add(solid.corners[k].point, neighbour->offset),
                                  solid.corners[k].normal};
        if (solid.corner_count) solid.corners = corners;
        const Surface *surface = geometry_surface(its, solid.surface);
        if (surface)
            solid.surface = (uint8_t)material_add_surface(&builder->materials, surface,
                                                          location_in(builder->level->path, 0));
        if (solid.surface || !surface) add_solid(builder, solid);
    }
}

/* The top of the next neighbour at `x` that reaches below `y`, and its bottom; or INFINITY. */
static Vec2 next_opening(const Level *level, double x, double y) {
    Vec2 span = {INFINITY, INFINITY};
    for (int i = 0; i < level->neighbours.count; i++) {
        Box box = level->neighbours.items[i].area;
        if (box.min.x < x && x < box.max.x && box.max.y > y && box.min.y < span.x)
            span = vec(box.min.y, box.max.y);
    }
    return span;
}

/* Where a side of the map has neighbours, its edge wall moves out by BORDER_WIDTH, and the parts of
 * the side that have none are filled in. Returns where the wall is to be. */
static double open_side(GeometryBuilder *builder, double edge, int side) {
    const double sky = 1024; /* px above and below the map that a player may get to */
    Box map = level_bounds(builder->level);
    double outer = edge + side * BORDER_WIDTH, y = map.min.y - sky;
    if (isinf(next_opening(builder->level, edge + side, y).x)) return edge;
    while (y < map.max.y + sky) {
        Vec2 opening = next_opening(builder->level, edge + side, y);
        Box filler = {{lesser(edge, outer), y},
                      {greater(edge, outer), lesser(opening.x, map.max.y + sky)}};
        if (opening.x > y)
            add_solid(builder, (Solid){.bounds = filler, .body = NO_BODY, .is_edge = true});
        y = opening.y;
    }
    return outer;
}

static void add_edge_walls(GeometryBuilder *builder) {
    Box map = level_bounds(builder->level);
    Box outer = box_grow(map, EDGE_WALL_REACH);
    map.min.x = open_side(builder, map.min.x, -1);
    map.max.x = open_side(builder, map.max.x, 1);
    Box left = {outer.min, {map.min.x, outer.max.y}}, right = {{map.max.x, outer.min.y}, outer.max};
    add_solid(builder, (Solid){.bounds = left, .body = NO_BODY, .is_edge = true});
    add_solid(builder, (Solid){.bounds = right, .body = NO_BODY, .is_edge = true});
}

static Grid index_shapes(const Solids *shapes, int count, Arena *arena, int cells_per_solid) {
    Grid grid = grid_new(arena, count, cells_per_solid);
    grid_build(&grid, count ? &shapes->items->bounds : NULL, sizeof(Solid), count);
    return grid;
}

static void add_layers(GeometryBuilder *builder, GeometryRules rules) {
    const Level *level = builder->level;
    for (int i = 0; i < level->layers.count; i++) {
        const Layer *layer = builder->layer = level->layers.items[i];
        builder->of_layer = material_of_layer(&builder->materials, layer, rules.solid_layers);
        if (layer->kind == LAYER_TILES) add_tile_layer(builder, layer);
        for (int k = 0; k < layer->objects.count; k++) {
            const Object *object = &layer->objects.items[k];
            if (!rules.is_taken || !rules.is_taken(rules.context, object))
                add_object(builder, object);
        }
        end_run(builder);
    }
    for (int i = 0; rules.neighbours && i < level->neighbours.count; i++)
        add_border(builder, &level->neighbours.items[i], &rules.neighbours[i]);
}

static void add_volumes(GeometryBuilder builder, GeometryRules rules) {
    Geometry *geometry = builder.geometry;
    Solids *volumes = builder.shapes = &geometry->volumes;
    builder.adds_volumes = true;
    add_layers(&builder, rules);
    geometry->found_volumes = ARENA_NEW(builder.arena, int, volumes->count);
    geometry->volume_grid =
        index_shapes(volumes, volumes->count, builder.arena, LEAST_CELLS_PER_SOLID);
    if (rules.is_neighbour || volumes->count == 0) return;
    Arena scratch = {0};
    geometry->grid =
        index_shapes(&geometry->solids, geometry->solids.count, &scratch, LEAST_CELLS_PER_SOLID);
    geometry_top_ladders(geometry, builder.arena, builder.level->tile_height);
    grid_build(&geometry->volume_grid, &volumes->items->bounds, sizeof(Solid), volumes->count);
    arena_free(&scratch);
}

bool geometry_build(Geometry *geometry, Arena *arena, const Level *level, GeometryRules rules,
                    Problems *problems) {
    *geometry = (Geometry){0};
    if (level_count_vertices(level, rules.solid_layers, rules.surfaces, MAX_CORNERS) > MAX_CORNERS)
        return fail(problems, location_in(level->path, 0),
                    "over the limit of %d corners in all collision shapes", MAX_CORNERS);
    GeometryBuilder builder = {.geometry = geometry,
                               .arena = arena,
                               .level = level,
                               .problems = problems,
                               .materials = {rules.surfaces, arena, &geometry->surfaces, problems},
                               .shapes = &geometry->solids};
    add_layers(&builder, rules);
    if (builder.has_seen_volume) add_volumes(builder, rules);
    int count = geometry->solids.count;
    add_edge_walls(&builder);
    int indexed = geometry->solids.count - EDGE_WALL_COUNT;

    double cells_per_solid =
        clamp(GRID_CELLS_WANTED / (count + 1.0), LEAST_CELLS_PER_SOLID, MOST_CELLS_PER_SOLID);
    geometry->grid = index_shapes(&geometry->solids, indexed, arena, (int)cells_per_solid);
    geometry->coarse = geometry->grid.cells_per_box == LEAST_CELLS_PER_SOLID
                           ? geometry->grid
                           : index_shapes(&geometry->solids, indexed, arena, LEAST_CELLS_PER_SOLID);
    return true;
}

int geometry_find(const Geometry *geometry, Box area, int *found) {
    int count = grid_find(&geometry->grid, area, found);
    /* The edge walls are too large to be in the grid. */
    for (int i = geometry->solids.count - EDGE_WALL_COUNT; i < geometry->solids.count; i++)
        if (box_meets(geometry->solids.items[i].bounds, area)) found[count++] = i;
    return count;
}

double geometry_cast(const Geometry *geometry, const Ray *ray, double span, GridHitTest meet,
                     const void *context) {
    double first = grid_cast(&geometry->coarse, ray, span, meet, context);
    int left = geometry->solids.count - EDGE_WALL_COUNT, right = left + 1;
    double from = ray->back.x, to = ray->front.x + ray->velocity.x * lesser(span, first);
    if (lesser(from, to) > geometry->solids.items[left].bounds.max.x &&
        greater(from, to) < geometry->solids.items[right].bounds.min.x)
        return first;
    for (int i = left; i <= right; i++) {
        double entry;
        if (ray_meets_box(ray, &geometry->solids.items[i].bounds, lesser(span, first), &entry))
            first = lesser(first, meet(context, i, entry));
    }
    return first;
}
