#include "content/level_scale.h"

#include "content/placing.h"

/* Division is exact where the scale is the ratio of two grids, and its inverse may not be. */
static Vec2 shrunk(Vec2 length, double scale) { return vec(length.x / scale, length.y / scale); }

static Box shrunk_box(Box box, double scale) {
    return (Box){shrunk(box.min, scale), shrunk(box.max, scale)};
}

static void shrink_object(Level *level, Object *object, double scale) {
    if (object->shape == SHAPE_TILE && (object->size.x == 0 || object->size.y == 0))
        object->size = tile_size(level, object->tile);
    object->position = shrunk(object->position, scale);
    object->size = shrunk(object->size, scale);
    /* Objects that have one template share its points. */
    Vec2 *points = ARENA_NEW(&level->arena, Vec2, object->points.count);
    for (int i = 0; i < object->points.count; i++)
        points[i] = shrunk(object->points.items[i], scale);
    object->points.items = points;
}

static void shrink_layer(Level *level, Layer *layer, double scale) {
    layer->grid = shrunk(layer_grid(level, layer), scale);
    layer->offset = shrunk(layer->offset, scale);
    for (int i = 0; i < layer->objects.count; i++)
        shrink_object(level, &layer->objects.items[i], scale);
    for (int i = 0; i < layer->scenery.count; i++)
        shrink_object(level, &layer->scenery.items[i], scale);
}

void level_shrink(Level *level, double scale) {
    for (int i = 0; i < level->layers.count; i++)
        shrink_layer(level, level->layers.items[i], scale);
    level->bounds = shrunk_box(level_bounds(level), scale);
    level->tile_width = greater_int(1, (int)lround(level->tile_width / scale));
    level->tile_height = greater_int(1, (int)lround(level->tile_height / scale));
    level->parallax_origin = shrunk(level->parallax_origin, scale);
    level->origin = shrunk(level->origin, scale);
    level->scale = scale;
    for (int i = 0; i < level->neighbours.count; i++) {
        Neighbour *neighbour = &level->neighbours.items[i];
        neighbour->offset = shrunk(neighbour->offset, scale);
        neighbour->bounds = shrunk_box(neighbour->bounds, scale);
        neighbour->area = shrunk_box(neighbour->area, scale);
    }
    for (int i = 0; i < level->parts.count; i++) level_shrink(level->parts.items[i], scale);
}
