#include "dungeon/collage.h"

#include <string.h>

#include "core/hash.h"
#include "core/os.h"

/* Each tileset gets this many gids, whatever its size. Tiled allows gaps. */
enum { GIDS_PER_TILESET = MAX_WING_TILESET_TILES };

/* ---- Tilesets ---- */

static bool is_same_tileset(const Tileset *a, const Tileset *b) {
    return a == b || (a->source && b->source &&
                      strcmp(os_real_path(a->source).text, os_real_path(b->source).text) == 0);
}

static uint32_t first_gid_for(Collage *collage, const Tileset *tileset) {
    Level *level = collage->level;
    for (int i = 0; i < level->ranges.count; i++)
        if (is_same_tileset(level->ranges.items[i].tileset, tileset))
            return level->ranges.items[i].first_gid;
    collage->has_too_many_tiles |= level->ranges.count == MAX_WING_TILESETS;
    uint32_t first_gid = 1 + (uint32_t)level->ranges.count * GIDS_PER_TILESET;
    *LIST_PUSH(&level->arena, &level->ranges) = (TilesetRange){first_gid, tileset};
    *LIST_PUSH(&level->arena, &level->tilesets) = tileset;
    return first_gid;
}

/* A tile that has no tileset is left out. */
static uint32_t gid_for(Collage *collage, const Source *source, TileUse use) {
    collage->has_too_many_tiles |= use.id >= GIDS_PER_TILESET;
    for (int i = 0; i < source->map->tilesets.count; i++)
        if (source->map->tilesets.items[i] == use.tileset)
            return (source->first_gids[i] + (uint32_t)use.id) | use.flips << GID_FLIP_SHIFT;
    return 0;
}

/* ---- Layers ---- */

/* Of all that decides how it looks and collides. */
static uint64_t hash_layer(const Layer *layer) {
    if (!layer) return 0;
    uint64_t hash = hash_text(hash_text(hash_layer(layer->group), layer->name), layer->class);
    const double numbers[] = {layer->kind,       layer->hidden,    layer->opacity,
                              layer->offset.x,   layer->offset.y,  layer->parallax.x,
                              layer->parallax.y, layer->tint.red,  layer->tint.green,
                              layer->tint.blue,  layer->tint.alpha};
    for (int i = 0; i < COUNT_OF(numbers); i++) hash = hash_real(hash, numbers[i]);
    for (int i = 0; i < layer->properties.count; i++)
        hash = hash_text(hash_text(hash, layer->properties.items[i].name),
                         layer->properties.items[i].value);
    return hash;
}

/* The first like it from `*place` on, or a new one there; so each map's layers keep their order. */
static Layer *layer_like(Level *level, const Layer *model, int *location) {
    for (int i = *location; i < level->layers.count; i++) {
        if (hash_layer(level->layers.items[i]) != hash_layer(model)) continue;
        *location = i + 1;
        return level->layers.items[i];
    }
    Layer *layer = level_add_layer(level, model->kind, "");
    Layer blank = *layer, **layers = level->layers.items + (*location)++;
    *layer = *model;
    layer->cells = blank.cells;
    layer->objects = blank.objects;
    layer->drawn = blank.drawn;
    memmove(layers + 1, layers, (size_t)(level->layers.count - *location) * sizeof(Layer *));
    return *layers = layer;
}

static const Source *source_of(Collage *collage, const Level *map) {
    for (int i = 0; i < collage->sources.count; i++)
        if (collage->sources.items[i].map == map) return &collage->sources.items[i];

    Level *level = collage->level;
    Source source = {map, ARENA_NEW(&collage->arena, Layer *, map->layers.count),
                     ARENA_NEW(&collage->arena, uint32_t, map->tilesets.count)};
    for (int i = 0; i < map->tilesets.count; i++)
        source.first_gids[i] = first_gid_for(collage, map->tilesets.items[i]);
    /* Nothing of a later map goes behind the backdrop. */
    int location = 0;
    while (location < level->layers.count && level->layers.items[location]->kind == LAYER_IMAGE)
        location++;
    for (int i = 0; i < map->layers.count; i++) {
        LayerKind kind = map->layers.items[i]->kind;
        if (kind != LAYER_GROUP && (kind != LAYER_IMAGE || collage->sources.count == 0))
            source.layers[i] = layer_like(level, map->layers.items[i], &location);
    }
    *LIST_PUSH(&level->arena, &level->other_files) = map->path;
    for (int i = 0; i < map->other_files.count; i++)
        *LIST_PUSH(&level->arena, &level->other_files) = map->other_files.items[i];
    *LIST_PUSH(&collage->arena, &collage->sources) = source;
    return &collage->sources.items[collage->sources.count - 1];
}

/* ---- The collage ---- */

Collage collage_begin(const char *name, const Level *backdrop) {
    Collage collage = {level_new(name, backdrop->tile_width, backdrop->tile_height)};
    collage.level->background = backdrop->background;
    collage.level->parallax_origin = backdrop->parallax_origin;
    source_of(&collage, backdrop);
    return collage;
}

Level *collage_finish(Collage *collage) {
    Level *level = collage->level;
    for (int i = 0; i < level->layers.count; i++) {
        Layer *layer = level->layers.items[i];
        level->extent = cell_range_union(level->extent, layer->cells.used);
        for (int k = 0; k < layer->objects.count; k++)
            if (layer->objects.items[k].shape == SHAPE_TILE)
                *LIST_PUSH(&level->arena, &layer->drawn) = &layer->objects.items[k];
    }
    level_finish(level);
    arena_free(&collage->arena);
    return level;
}

void collage_paste(Collage *collage, const Level *map, CellRange from, int x, int y) {
    const Source *source = source_of(collage, map);
    for (int i = 0; i < map->layers.count; i++) {
        const Cells *cells = &map->layers.items[i]->cells;
        for (int row = from.top; row < from.bottom && cells->chunks.count; row++) {
            for (int column = from.left; column < from.right; column++) {
                uint32_t gid = cells_get(cells, column, row);
                if (gid)
                    cells_set(&source->layers[i]->cells, &collage->level->arena,
                              x + column - from.left, y + row - from.top,
                              gid_for(collage, source, level_tile(map, gid)));
            }
        }
    }
}

void collage_erase(Collage *collage, CellRange range) {
    for (int i = 0; i < collage->level->layers.count; i++) {
        Cells *cells = &collage->level->layers.items[i]->cells;
        for (int y = range.top; y < range.bottom; y++)
            for (int x = range.left; x < range.right; x++)
                if (cells_get(cells, x, y)) cells_set(cells, &collage->level->arena, x, y, 0);
    }
}

Object *collage_copy_object(Collage *collage, const Level *map, int layer, const Object *object) {
    const Source *source = source_of(collage, map);
    Arena *arena = &collage->level->arena;
    Object *copy = LIST_PUSH(arena, &source->layers[layer]->objects);
    *copy = *object;
    copy->tile = level_tile(collage->level, gid_for(collage, source, object->tile));
    copy->inherited = NULL;
    copy->properties = (Properties){0};
    for (int i = 0; object->inherited && i < object->inherited->count; i++)
        if (!property_find(&object->properties, object->inherited->items[i].name))
            *LIST_PUSH(arena, &copy->properties) = object->inherited->items[i];
    for (int i = 0; i < object->properties.count; i++)
        *LIST_PUSH(arena, &copy->properties) = object->properties.items[i];
    return copy;
}
