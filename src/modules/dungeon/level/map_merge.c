#include "dungeon/level/map_merge.h"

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

static uint32_t first_gid_for(MapMerge *merge, const Tileset *tileset) {
    Level *level = merge->level;
    if (level->ranges.count && *tileset->name && text_is(tileset->name, merge->replaced_tileset))
        return level->ranges.items[0].first_gid;
    for (int i = 0; i < level->ranges.count; i++)
        if (is_same_tileset(level->ranges.items[i].tileset, tileset))
            return level->ranges.items[i].first_gid;
    merge->has_too_many_tiles |= level->ranges.count == MAX_WING_TILESETS;
    uint32_t first_gid = 1 + (uint32_t)level->ranges.count * GIDS_PER_TILESET;
    *LIST_PUSH(&level->arena, &level->ranges) = (TilesetRange){first_gid, tileset};
    *LIST_PUSH(&level->arena, &level->tilesets) = tileset;
    return first_gid;
}

/* Returns the gid in the merged level of a tile from `source`, or 0 if the tile has no tileset. */
static uint32_t gid_for(MapMerge *merge, const MergedMap *source, TileUse use) {
    merge->has_too_many_tiles |= use.id >= GIDS_PER_TILESET;
    for (int i = 0; i < source->map->tilesets.count; i++)
        if (source->map->tilesets.items[i] == use.tileset)
            return (source->first_gids[i] + (uint32_t)use.id) | use.flips << GID_FLIP_SHIFT;
    return 0;
}

/* ---- Layers ---- */

/* Hashes everything that decides how a layer looks and collides. */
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

/* Returns the first layer at or after index `*position` that matches `model`, or inserts one there.
 * Moves `*position` past that layer, so that each map's layers keep their order. */
static Layer *layer_like(Level *level, const Layer *model, int *position) {
    for (int i = *position; i < level->layers.count; i++) {
        if (hash_layer(level->layers.items[i]) != hash_layer(model)) continue;
        *position = i + 1;
        return level->layers.items[i];
    }
    Layer *layer = level_add_layer(level, model->kind, "");
    Layer blank = *layer, **layers = level->layers.items + (*position)++;
    *layer = *model;
    layer->cells = blank.cells;
    layer->objects = blank.objects;
    layer->drawn = blank.drawn;
    memmove(layers + 1, layers, (size_t)(level->layers.count - *position) * sizeof(Layer *));
    return *layers = layer;
}

static const MergedMap *source_of(MapMerge *merge, const Level *map) {
    for (int i = 0; i < merge->sources.count; i++)
        if (merge->sources.items[i].map == map) return &merge->sources.items[i];

    Level *level = merge->level;
    MergedMap source = {map, ARENA_NEW(&merge->arena, Layer *, map->layers.count),
                        ARENA_NEW(&merge->arena, uint32_t, map->tilesets.count)};
    for (int i = 0; i < map->tilesets.count; i++)
        source.first_gids[i] = first_gid_for(merge, map->tilesets.items[i]);
    /* Start after the backdrop's image layers, so that no later map's layer goes behind them. */
    int position = 0;
    while (position < level->layers.count && level->layers.items[position]->kind == LAYER_IMAGE)
        position++;
    for (int i = 0; i < map->layers.count; i++) {
        LayerKind kind = map->layers.items[i]->kind;
        if (kind != LAYER_GROUP && (kind != LAYER_IMAGE || merge->sources.count == 0))
            source.layers[i] = layer_like(level, map->layers.items[i], &position);
    }
    *LIST_PUSH(&level->arena, &level->other_files) = map->path;
    for (int i = 0; i < map->other_files.count; i++)
        *LIST_PUSH(&level->arena, &level->other_files) = map->other_files.items[i];
    *LIST_PUSH(&merge->arena, &merge->sources) = source;
    return &merge->sources.items[merge->sources.count - 1];
}

/* ---- Merging ---- */

MapMerge map_merge_begin(const char *name, const Level *backdrop) {
    MapMerge merge = {level_new(name, backdrop->tile_width, backdrop->tile_height)};
    merge.replaced_tileset = level_text(backdrop, "replaces_tileset", "");
    merge.level->background = backdrop->background;
    merge.level->parallax_origin = backdrop->parallax_origin;
    source_of(&merge, backdrop);
    return merge;
}

Level *map_merge_finish(MapMerge *merge) {
    Level *level = merge->level;
    for (int i = 0; i < level->layers.count; i++) {
        Layer *layer = level->layers.items[i];
        level->extent = cell_range_union(level->extent, layer->cells.used);
        for (int k = 0; k < layer->objects.count; k++)
            if (layer->objects.items[k].shape == SHAPE_TILE)
                *LIST_PUSH(&level->arena, &layer->drawn) = &layer->objects.items[k];
    }
    level_finish(level);
    arena_free(&merge->arena);
    return level;
}

void map_merge_paste(MapMerge *merge, const Level *map, RoomVariant variant, CellRange from, int x,
                     int y) {
    const MergedMap *source = source_of(merge, map);
    for (int i = 0; i < map->layers.count; i++) {
        const Cells *cells = &map->layers.items[i]->cells;
        if (!cells->chunks.count || !variant_has_layer(variant, map->layers.items[i])) continue;
        for (int row = from.top; row < from.bottom; row++) {
            for (int column = from.left; column < from.right; column++) {
                uint32_t gid = cells_get(cells, column, row);
                if (!gid) continue;
                TileUse use = level_tile(map, gid);
                if (variant.is_mirrored) use.flips ^= FLIP_HORIZONTAL;
                int across = variant.is_mirrored ? from.right - 1 - column : column - from.left;
                cells_set(&source->layers[i]->cells, &merge->level->arena, x + across,
                          y + row - from.top, gid_for(merge, source, use));
            }
        }
    }
}

void map_merge_erase(MapMerge *merge, CellRange range) {
    for (int i = 0; i < merge->level->layers.count; i++) {
        Cells *cells = &merge->level->layers.items[i]->cells;
        for (int y = range.top; y < range.bottom; y++)
            for (int x = range.left; x < range.right; x++)
                if (cells_get(cells, x, y)) cells_set(cells, &merge->level->arena, x, y, 0);
    }
}

Object *map_merge_copy_object(MapMerge *merge, const Level *map, int layer, const Object *object) {
    const MergedMap *source = source_of(merge, map);
    Arena *arena = &merge->level->arena;
    Object *copy = LIST_PUSH(arena, &source->layers[layer]->objects);
    *copy = *object;
    copy->tile = level_tile(merge->level, gid_for(merge, source, object->tile));
    copy->inherited = NULL;
    copy->properties = (Properties){0};
    for (int i = 0; object->inherited && i < object->inherited->count; i++)
        if (!property_find(&object->properties, object->inherited->items[i].name))
            *LIST_PUSH(arena, &copy->properties) = object->inherited->items[i];
    for (int i = 0; i < object->properties.count; i++)
        *LIST_PUSH(arena, &copy->properties) = object->properties.items[i];
    return copy;
}
