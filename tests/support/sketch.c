#include "support/sketch.h"

#include <string.h>

#include "core/text.h"

static const struct {
    char letter;
    const char *class;
    int count;
    Vec2 points[4];
} TILES[] = {
    {'#', "", 0, {{0, 0}}},
    {'=', "", 4, {{0, 0}, {16, 0}, {16, 16}, {0, 16}}},
    {'-', "one_way", 0, {{0, 0}}},
    {'^', "hazard", 0, {{0, 0}}},
    {'/', "", 3, {{0, 16}, {16, 0}, {16, 16}}},
    {'\\', "", 3, {{0, 0}, {16, 16}, {0, 16}}},
    {'a', "", 3, {{0, 16}, {16, 8}, {16, 16}}},
    {'b', "", 4, {{0, 8}, {16, 0}, {16, 16}, {0, 16}}},
    {'y', "", 4, {{0, 0}, {16, 8}, {16, 16}, {0, 16}}},
    {'z', "", 3, {{0, 8}, {16, 16}, {0, 16}}},
};

enum { TILE_LAYER, OBJECT_LAYER };

static void add_points(Level *level, Object *object, Shape shape, const Vec2 *points, int count) {
    object->shape = shape;
    for (int i = 0; i < count; i++) *LIST_PUSH(&level->arena, &object->points) = points[i];
}

static Level *blank(int width, int height) {
    Level *level = level_new("sketch", TILE, TILE);
    level->extent = (CellRange){0, 0, width, height};
    Tileset *tileset = ARENA_NEW(&level->arena, Tileset, 1);
    *tileset =
        (Tileset){.name = "sketch", .tile_width = TILE, .tile_height = TILE, .anchor = {0, 1}};
    for (int id = 0; id < COUNT_OF(TILES); id++) {
        Tile tile = {.id = id, .class = TILES[id].class};
        Object shape = {.class = ""};
        add_points(level, &shape, SHAPE_POLYGON, TILES[id].points, TILES[id].count);
        if (TILES[id].count) *LIST_PUSH(&level->arena, &tile.shapes) = shape;
        *LIST_PUSH(&level->arena, &tileset->tiles) = tile;
    }
    *LIST_PUSH(&level->arena, &level->ranges) = (TilesetRange){1, tileset};
    level_add_layer(level, LAYER_TILES, "solid");
    level_add_layer(level, LAYER_OBJECTS, "things");
    return level;
}

void sketch_tile(Level *level, int x, int y, char letter) {
    if (letter == 'P' || letter == 'c')
        sketch_point(level, letter == 'P' ? "player" : "crate", (x + 0.5) * TILE, (y + 1) * TILE);
    if (letter == '.') cells_set(&level->layers.items[TILE_LAYER]->cells, &level->arena, x, y, 0);
    for (int id = 0; id < COUNT_OF(TILES); id++)
        if (TILES[id].letter == letter)
            cells_set(&level->layers.items[TILE_LAYER]->cells, &level->arena, x, y,
                      (uint32_t)id + 1);
}

Level *sketch(const char *const *rows) {
    int width = 0, height = 0;
    for (; rows[height]; height++) width = greater_int(width, (int)strlen(rows[height]));
    Level *level = blank(width, height);
    for (int y = 0; y < height; y++)
        for (int x = 0; rows[y][x]; x++) sketch_tile(level, x, y, rows[y][x]);
    return level;
}

Level *sketch_flat(int width, int height, char floor) {
    Level *level = blank(width, height);
    for (int x = 0; x < width; x++) sketch_tile(level, x, height - 1, floor);
    return level;
}

Object *sketch_box(Level *level, const char *class, double x, double y, double width,
                   double height) {
    Layer *layer = level->layers.items[OBJECT_LAYER];
    Object *object = level_add_object(level, layer, layer->objects.count + 1, class);
    object->position = vec(x, y);
    object->size = vec(width, height);
    return object;
}

Object *sketch_point(Level *level, const char *class, double x, double y) {
    Object *object = sketch_box(level, class, x, y, 0, 0);
    object->shape = SHAPE_POINT;
    return object;
}

Object *sketch_line(Level *level, const char *class, Shape shape, const Vec2 *points, int count) {
    Object *object = sketch_box(level, class, 0, 0, 0, 0);
    add_points(level, object, shape, points, count);
    return object;
}

Object *sketch_last(const Level *level) {
    Objects *objects = &level->layers.items[OBJECT_LAYER]->objects;
    return &objects->items[objects->count - 1];
}

void sketch_set(Level *level, const char *name, const char *value) {
    level_add_property(level, &sketch_last(level)->properties, name, value);
}

void sketch_lift(Level *level, double x, double y, Vec2 way, double speed, bool one_way) {
    int path = SKETCH_LINE(level, "", SHAPE_POLYLINE, {0, 0}, way)->id;
    sketch_box(level, "platform", x, y, 48, 8);
    sketch_set(level, "path", text_format("%d", path).text);
    sketch_set(level, "speed", text_from_number(speed).text);
    sketch_set(level, "one_way", one_way ? "true" : "false");
}
