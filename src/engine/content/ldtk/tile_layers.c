/* LDtk's IntGrids and tiles, as layers of cells. */
#include "content/ldtk/reader.h"
#include "core/hash.h"

enum { INT_GRID_GID = 1, DEEPEST_STACK = 16 };

static const Colour UNDEFINED_VALUE = {128, 128, 128, 255};

/* ---- IntGrids ---- */

/* The item of an array whose member `key` is this number, or NULL. */
static const json_t *find_item(const json_t *array, const char *key, json_int_t number) {
    for (size_t i = 0; i < json_array_size(array); i++)
        if (json_integer_value(json_object_get(json_array_get(array, i), key)) == number)
            return json_array_get(array, i);
    return NULL;
}

static Layer *add_named(LdtkReader *reader, LayerKind kind, const json_t *json,
                        const Layer *group) {
    Layer *layer = ldtk_add_layer(reader, kind, group);
    layer->name = arena_text(&reader->level->arena, ldtk_text(json, "identifier"));
    layer->group = group;
    layer->is_int_grid = true;
    return layer;
}

/* A value is a layer of its name, in a group for its group of values, in one for the IntGrid. So
 * the most specific name that means something counts, by the same rules as in Tiled. */
static Layer *add_value(LdtkReader *reader, const json_t *definition, const json_t *value,
                        const Layer *group) {
    json_int_t uid = json_integer_value(json_object_get(value, "groupUid"));
    const json_t *values =
        find_item(json_object_get(definition, "intGridValuesGroups"), "uid", uid);
    if (uid && values) group = add_named(reader, LAYER_GROUP, values, group);
    Layer *layer = add_named(reader, LAYER_TILES, value, group);
    layer->fill = ldtk_colour(value, "color");
    if (!layer->fill.alpha) layer->fill = UNDEFINED_VALUE;
    layer->hidden = true;
    return layer;
}

void ldtk_read_values(LdtkReader *reader, const LdtkLayer *source, const Layer *group) {
    const json_t *definition =
        ldtk_definition(reader->project, LAYER_DEFINITION, source->json, "layerDefUid");
    LdtkPlace place = reader->place;
    int width = (int)ldtk_number(place, source->json, "__cWid", 1, 1, MAX_TILE_COORDINATE),
        height = (int)ldtk_number(place, source->json, "__cHei", 1, 1, MAX_TILE_COORDINATE);
    if (source->values.count && source->values.count != width * height) {
        fail(place.problems, place.location, "the IntGrid '%s' has %d values, for %d x %d cells",
             group->name, source->values.count, width, height);
        return;
    }
    HashMap layer_of = {0}; /* by value: its layer's place in the level, from 1 */
    /* Unused values get a layer too, so that names are judged alike in all of a project's levels.
     */
    const json_t *defined = json_object_get(definition, "intGridValues");
    for (int i = 0; i < (int)json_array_size(defined) && !reader->gave_up; i++) {
        const json_t *value = json_array_get(defined, (size_t)i);
        int number = (int)ldtk_number(place, value, "value", i + 1, 0, INT32_MAX);
        add_value(reader, definition, value, group);
        *hash_map_at(&layer_of, hash_int(0, number)) = reader->level->layers.count;
    }
    for (int i = 0; i < source->values.count && !reader->gave_up; i++) {
        int value = source->values.items[i];
        if (!value) continue;
        int *number = hash_map_at(&layer_of, hash_int(0, value));
        if (!*number) {
            add_value(reader, definition, NULL, group);
            *number = reader->level->layers.count;
        }
        ldtk_set_cell(reader, reader->level->layers.items[*number - 1], i % width, i / width,
                      INT_GRID_GID);
    }
    hash_map_free(&layer_of);
}

/* ---- Tiles ---- */

/* The tile's gid, or 0 if its part of the picture is no tile of the tileset. */
static uint32_t gid_of(UsedTileset used, LdtkTile tile) {
    const Tileset *tileset = used.tileset;
    int step = tileset->tile_width + tileset->spacing, x = tile.source_x - tileset->margin,
        y = tile.source_y - tileset->margin;
    if (x < 0 || y < 0 || x % step || y % step || x / step >= tileset->columns ||
        y / step >= used.rows)
        return 0;
    return (used.first_gid + (uint32_t)(y / step * tileset->columns + x / step)) |
           tile.flips << GID_FLIP_SHIFT;
}

/* A layer has one tile to a cell, so stacked tiles go in as many layers. Returns whether those look
 * exactly as the tiles do. */
static bool add_cells(LdtkReader *reader, const LdtkLayer *source, UsedTileset used,
                      const Layer *look) {
    Layer *depths[DEEPEST_STACK] = {ldtk_add_layer(reader, LAYER_TILES, look)};
    int grid = (int)look->grid.x;
    bool is_exact = used.tileset->tile_width == grid;
    for (int i = 0; i < source->tiles.count && !reader->gave_up; i++) {
        LdtkTile tile = source->tiles.items[i];
        uint32_t gid = gid_of(used, tile);
        int x = (int)lround((double)tile.x / grid), y = (int)lround((double)tile.y / grid),
            depth = 0;
        while (depth < DEEPEST_STACK && depths[depth] && cells_get(&depths[depth]->cells, x, y))
            depth++;
        is_exact &= gid && depth < DEEPEST_STACK && tile.opacity == 1 && x * grid == tile.x &&
                    y * grid == tile.y;
        if (!gid || depth == DEEPEST_STACK) continue;
        if (!depths[depth]) depths[depth] = ldtk_add_layer(reader, LAYER_TILES, look);
        ldtk_set_cell(reader, depths[depth], x, y, gid);
        ldtk_tag_tile(reader, used, level_tile(reader->level, gid).id);
    }
    return is_exact;
}

/* A tile that is not as large as a cell is lined up with it at the layer's pivot. */
static void add_as_scenery(LdtkReader *reader, const LdtkLayer *source, const Tileset *tileset,
                           Layer *layer) {
    const json_t *definition =
        ldtk_definition(reader->project, LAYER_DEFINITION, source->json, "layerDefUid");
    int side = tileset->tile_width;
    Vec2 pivot = ldtk_point(reader->place, definition, "tilePivotX", "tilePivotY"),
         offset = vec_along(layer->offset, pivot, layer->grid.x - side);
    for (int i = 0; i < source->tiles.count && !reader->gave_up; i++) {
        LdtkTile tile = source->tiles.items[i];
        Vec2 corner = vec_add(offset, vec(tile.x, tile.y));
        Object *object = ldtk_add_picture(reader, layer, tileset->image,
                                          (PixelRect){tile.source_x, tile.source_y, side, side},
                                          (Box){corner, vec_add(corner, vec(side, side))});
        object->tile.flips = tile.flips;
        object->opacity = tile.opacity;
    }
}

/* If any tile is off the grid or faded, the cells only collide, and every tile is drawn by itself
 * in the file's order. */
void ldtk_read_tiles(LdtkReader *reader, const LdtkLayer *source, const Layer *look,
                     const Layer *group) {
    if (source->tiles.count == 0) return;
    Level *level = reader->level;
    UsedTileset used = ldtk_use_tileset(reader, ldtk_definition(reader->project, TILESET_DEFINITION,
                                                                source->json, "__tilesetDefUid"));
    if (!used.tileset) {
        warn_once(reader->place.problems, reader->place.location,
                  "the tiles of the layer '%s' are skipped, since their picture is no file",
                  ldtk_text(source->json, "__identifier"));
        return;
    }
    int first = level->layers.count;
    bool is_exact = add_cells(reader, source, used, look);
    if (!is_exact)
        add_as_scenery(reader, source, used.tileset, ldtk_add_layer(reader, LAYER_OBJECTS, look));
    for (int i = first; i < level->layers.count; i++) {
        Layer *layer = level->layers.items[i];
        layer->group = group;
        layer->hidden |= !is_exact && layer->kind == LAYER_TILES;
    }
}
