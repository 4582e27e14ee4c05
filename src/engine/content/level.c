#include "content/level.h"

#include <stdlib.h>
#include <string.h>

#include "core/path.h"
#include "core/text.h"

/* Below the three flips is one more flag, which only hexagonal maps use. */
enum { GID_NUMBER_MASK = 0x0fffffff };

const char *const SHAPE_NAMES[] = {
    [SHAPE_RECTANGLE] = "rectangle", [SHAPE_POINT] = "point",     [SHAPE_ELLIPSE] = "ellipse",
    [SHAPE_CAPSULE] = "capsule",     [SHAPE_POLYGON] = "polygon", [SHAPE_POLYLINE] = "polyline",
    [SHAPE_TEXT] = "text",           [SHAPE_TILE] = NULL};
const char *const LAYER_KIND_NAMES[] = {[LAYER_TILES] = "layer",
                                        [LAYER_OBJECTS] = "objectgroup",
                                        [LAYER_IMAGE] = "imagelayer",
                                        [LAYER_GROUP] = "group",
                                        NULL};
const char *const ANCHOR_NAMES[] = {"topleft", "top",        "topright", "left",        "center",
                                    "right",   "bottomleft", "bottom",   "bottomright", NULL};

Level *level_new(const char *path, int tile_width, int tile_height) {
    Arena arena = {0};
    Level *level = ARENA_NEW(&arena, Level, 1);
    level->arena = arena;
    level->path = level->address = arena_text(&level->arena, path);
    level->scale = 1;
    level->tile_width = tile_width;
    level->tile_height = tile_height;
    return level;
}

Layer *level_add_layer(Level *level, LayerKind kind, const char *name) {
    Layer *layer = ARENA_NEW(&level->arena, Layer, 1);
    *layer = (Layer){.kind = kind,
                     .name = arena_text(&level->arena, name),
                     .class = "",
                     .opacity = 1,
                     .tint = COLOUR_WHITE,
                     .parallax = {1, 1},
                     .location = location_in(level->path, 0)};
    return *LIST_PUSH(&level->arena, &level->layers) = layer;
}

Object *level_add_object(Level *level, Layer *layer, int id, const char *class) {
    Object *object = LIST_PUSH(&level->arena, &layer->objects);
    *object = (Object){.id = id,
                       .name = "",
                       .class = arena_text(&level->arena, class),
                       .opacity = 1,
                       .location = {level->path, 0, id}};
    return object;
}

void level_add_property(Level *level, Properties *properties, const char *name, const char *value) {
    Arena *arena = &level->arena;
    Property property = {
        arena_text(arena, name), arena_text(arena, value), {level->path, 0, 0}, ""};
    *LIST_PUSH(arena, properties) = property;
}

static int by_id(const void *first, const void *second) {
    const Object *a = *(const Object *const *)first, *b = *(const Object *const *)second;
    return (a->id > b->id) - (a->id < b->id);
}

static int by_id_then_order(const void *first, const void *second) {
    const Object *a = *(const Object *const *)first, *b = *(const Object *const *)second;
    return a->id != b->id ? by_id(first, second) : a->order - b->order;
}

void level_finish(Level *level) {
    level->objects.count = level->camera_zones.count = 0;
    for (int i = 0; i < level->layers.count; i++) {
        const Objects *objects = &level->layers.items[i]->objects;
        for (int k = 0; k < objects->count; k++) {
            objects->items[k].order = level->objects.count;
            *LIST_PUSH(&level->arena, &level->objects) = &objects->items[k];
            if (text_is(objects->items[k].class, CAMERA_ZONE_CLASS))
                *LIST_PUSH(&level->arena, &level->camera_zones) = &objects->items[k];
        }
    }
    if (level->objects.count)
        qsort(level->objects.items, (size_t)level->objects.count, sizeof(Object *),
              by_id_then_order);
}

void level_free(Level *level) {
    if (!level) return;
    for (int i = 0; i < level->parts.count; i++) level_free(level->parts.items[i]);
    arena_free(&level->arena);
}

void level_each_file(const Level *level, void (*visit)(void *context, const char *path),
                     void *context) {
    if (!level->is_from_ldtk) visit(context, level->path);
    for (int i = 0; i < level->other_files.count; i++) visit(context, level->other_files.items[i]);
    for (int i = 0; i < level->layers.count; i++)
        if (level->layers.items[i]->image.path) visit(context, level->layers.items[i]->image.path);
    for (int i = 0; i < level->tilesets.count; i++) {
        const Tileset *tileset = level->tilesets.items[i];
        if (tileset->image.path) visit(context, tileset->image.path);
        for (int k = 0; k < tileset->tiles.count; k++)
            if (tileset->tiles.items[k].image.path)
                visit(context, tileset->tiles.items[k].image.path);
    }
}

Box level_bounds(const Level *level) {
    if (!vec_is_zero(box_size(level->bounds))) return level->bounds;
    double width = level->tile_width, height = level->tile_height;
    CellRange extent = level->extent;
    return (Box){{extent.left * width, extent.top * height},
                 {extent.right * width, extent.bottom * height}};
}

/* The right and bottom edges are left out, so that a point on a border is in only one map. */
static bool map_holds(Box map, Vec2 point) {
    return point.x >= map.min.x && point.x < map.max.x && point.y >= map.min.y &&
           point.y < map.max.y;
}

const Neighbour *level_neighbour_at(const Level *level, Vec2 point) {
    for (int i = 0; i < level->neighbours.count; i++)
        if (map_holds(level->neighbours.items[i].area, point))
            return map_holds(level_bounds(level), point) ? NULL : &level->neighbours.items[i];
    return NULL;
}

void level_suggest_names(const Level *level, NameSuggestion *nearest) {
    for (int i = 0; i < level->objects.count; i++)
        if (*level->objects.items[i]->name)
            suggestion_consider(nearest, level->objects.items[i]->name);
}

bool level_has_class(const Level *level, const char *class) {
    for (int i = 0; i < level->objects.count; i++)
        if (text_is(level->objects.items[i]->class, class)) return true;
    return false;
}

const Object *level_object_named(const Level *level, const char *name) {
    double id;
    if (*name == '@' && text_to_number(name + 1, &id))
        return level_object(level, (int)clamp(id, -1, INT32_MAX));
    for (int i = 0; i < level->objects.count && *name; i++)
        if (text_is(level->objects.items[i]->name, name)) return level->objects.items[i];
    return NULL;
}

TileUse level_tile(const Level *level, uint32_t gid) {
    uint32_t number = gid & GID_NUMBER_MASK;
    TileUse use = {.flips = gid >> GID_FLIP_SHIFT};
    int low = 0, high = level->ranges.count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (level->ranges.items[middle].first_gid <= number) low = middle + 1;
        else high = middle;
    }
    if (low == 0) return use;
    use.tileset = level->ranges.items[low - 1].tileset;
    use.id = (int)(number - level->ranges.items[low - 1].first_gid);
    return use;
}

const Object *level_object(const Level *level, int id) {
    if (id == 0 || level->objects.count == 0) return NULL;
    const Object wanted = {.id = id}, *key = &wanted;
    const Object **found =
        bsearch(&key, level->objects.items, (size_t)level->objects.count, sizeof(Object *), by_id);
    return found ? *found : NULL;
}

static int id_against_tile(const void *id, const void *tile) {
    return *(const int *)id - ((const Tile *)tile)->id;
}

const Tile *tile_details(TileUse use) {
    if (!use.tileset || use.tileset->tiles.count == 0) return NULL;
    return bsearch(&use.id, use.tileset->tiles.items, (size_t)use.tileset->tiles.count,
                   sizeof(Tile), id_against_tile);
}

const Property *property_find(const Properties *properties, const char *name) {
    for (int i = properties ? properties->count - 1 : -1; i >= 0; i--)
        if (text_is(properties->items[i].name, name)) return &properties->items[i];
    return NULL;
}

const char *level_text(const Level *level, const char *name, const char *otherwise) {
    const Property *property = property_find(&level->properties, name);
    return property && *property->value ? property->value : otherwise;
}

const Property *object_saved_property(const Object *object, const char *name) {
    const Tile *tile = tile_details(object->tile);
    const Property *property = property_find(&object->properties, name);
    if (!property) property = property_find(object->inherited, name);
    return property || !tile ? property : property_find(&tile->properties, name);
}

const Property *object_property(const Object *object, const char *name) {
    const Property *property = object_saved_property(object, name);
    return property ? property : property_find(object->defaults, name);
}

ShortText level_own_name(const Level *level) {
    return level->is_from_ldtk ? text_format("%s", strrchr(level->path, ':') + 1)
                               : text_format("%.500s", path_stem(level->path).text);
}

ShortText level_title(const Level *level) {
    return text_format("%s", level_text(level, "title", level_own_name(level).text));
}
