#include "physics/collision/vertex_count.h"

#include "physics/collision/convex.h"
#include "physics/collision/material.h"

enum { BOX_CORNERS = 4, REMEMBERED_TILES = 1024 };

typedef struct VertexCounter {
    const Level *level;
    const SurfaceType *surfaces;
    int64_t corners, enough;
    int layer_kind;
    struct {
        uint32_t gid;
        int64_t corners;
    } remembered[REMEMBERED_TILES];
} VertexCounter;

/* For counting, any of the game's surfaces is as good as a solid. */
static int kind_with(const SurfaceType *surfaces, const char *class, int kind) {
    return surface_type_named(surfaces, class) ? SOLID_BLOCK : kind;
}

static int64_t corners_of_tile(const SurfaceType *surfaces, TileUse use, int inherited) {
    const Tile *tile = tile_details(use);
    int kind = kind_with(surfaces, tile ? tile->class : "", surface_of_tile(use, inherited));
    int64_t corners = 0;
    for (int i = 0; tile && i < tile->shapes.count; i++) {
        const Object *shape = &tile->shapes.items[i];
        if (kind_with(surfaces, shape->class, surface_of(shape->class, &shape->properties, kind)) !=
            NOT_SOLID)
            corners += convex_corner_count(shape);
    }
    return corners == 0 && kind != NOT_SOLID ? BOX_CORNERS : corners;
}

static void count_cells(void *context, int x, int y, uint32_t gid, int count) {
    VertexCounter *counter = context;
    if (counter->corners > counter->enough) return;
    uint32_t slot = gid % REMEMBERED_TILES;
    if (counter->remembered[slot].gid != gid) {
        counter->remembered[slot].gid = gid;
        counter->remembered[slot].corners = corners_of_tile(
            counter->surfaces, level_tile(counter->level, gid), counter->layer_kind);
    }
    counter->corners += count * counter->remembered[slot].corners;
}

static int64_t corners_of_layer(const Level *level, const Layer *layer, const char *solid_layers,
                                const SurfaceType *surfaces, int64_t enough) {
    int kind = surface_of_layer(layer, solid_layers);
    kind = kind_with(surfaces, layer->class, kind);
    for (const Layer *each = layer->group; each; each = each->group)
        kind = kind_with(surfaces, each->class, kind);
    VertexCounter counter = {level, surfaces, .enough = enough, .layer_kind = kind};
    cells_each_batch(&layer->cells, count_cells, &counter);
    for (int i = 0; i < layer->objects.count && counter.corners <= enough; i++) {
        const Object *object = &layer->objects.items[i];
        counter.corners += object->shape == SHAPE_TILE
                               ? corners_of_tile(surfaces, object->tile, SOLID_BLOCK)
                               : convex_corner_count(object);
    }
    return counter.corners;
}

int64_t level_count_vertices(const Level *level, const char *solid_layers,
                             const SurfaceType *surfaces, int64_t enough) {
    int64_t corners = 0;
    for (int i = 0; i < level->layers.count && corners <= enough; i++) {
        const Layer *layer = level->layers.items[i];
        corners += corners_of_layer(level, layer, solid_layers, surfaces, enough - corners);
    }
    return corners;
}
