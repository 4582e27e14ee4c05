#include "physics/collision/vertex_count.h"

#include "physics/collision/convex.h"
#include "physics/collision/surface.h"

enum { BOX_CORNERS = 4, REMEMBERED_TILES = 1024 };

typedef struct VertexCounter {
    const Level *level;
    int64_t corners, enough;
    int layer_kind;
    struct {
        uint32_t gid;
        int64_t corners;
    } remembered[REMEMBERED_TILES];
} VertexCounter;

static int64_t corners_of_tile(TileUse use, int inherited) {
    const Tile *tile = tile_details(use);
    int kind = surface_of_tile(use, inherited);
    int64_t corners = 0;
    for (int i = 0; tile && i < tile->shapes.count; i++) {
        const Object *shape = &tile->shapes.items[i];
        if (surface_of(shape->class, &shape->properties, kind) != NOT_SOLID)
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
        counter->remembered[slot].corners =
            corners_of_tile(level_tile(counter->level, gid), counter->layer_kind);
    }
    counter->corners += count * counter->remembered[slot].corners;
}

static int64_t corners_of_layer(const Level *level, const Layer *layer, int kind, int64_t enough) {
    VertexCounter counter = {.level = level, .enough = enough, .layer_kind = kind};
    cells_each_batch(&layer->cells, count_cells, &counter);
    for (int i = 0; i < layer->objects.count && counter.corners <= enough; i++) {
        const Object *object = &layer->objects.items[i];
        counter.corners += object->shape == SHAPE_TILE ? corners_of_tile(object->tile, SOLID_BLOCK)
                                                       : convex_corner_count(object);
    }
    return counter.corners;
}

int64_t level_count_vertices(const Level *level, const char *solid_layers, int64_t enough) {
    int64_t corners = 0;
    for (int i = 0; i < level->layers.count && corners <= enough; i++) {
        const Layer *layer = level->layers.items[i];
        corners +=
            corners_of_layer(level, layer, surface_of_layer(layer, solid_layers), enough - corners);
    }
    return corners;
}
