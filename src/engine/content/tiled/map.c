/* A Tiled map, and its layers and groups. */
#include <stdlib.h>
#include <string.h>

#include "content/tiled/reader.h"
#include "content/tiled/tiled.h"
#include "core/text.h"

static const Layer OUTERMOST = {.opacity = 1, .tint = {255, 255, 255, 255}, .parallax = {1, 1}};

/* Offsets add up through the groups; opacity, tint and parallax multiply. */
static void read_look(TiledReader *reader, const Node *node, const Layer *group, Layer *layer) {
    const double most_parallax = 1000;
    /* Before Tiled 0.15 an image layer's offset was its x and y. */
    const Node *old = layer->kind == LAYER_IMAGE ? node : NULL;
    Vec2 offset = vec(read_length(reader, node, "offsetx", read_length(reader, old, "x", 0)),
                      read_length(reader, node, "offsety", read_length(reader, old, "y", 0)));
    Vec2 parallax = vec(read_number(reader, node, "parallaxx", 1, -most_parallax, most_parallax),
                        read_number(reader, node, "parallaxy", 1, -most_parallax, most_parallax));
    layer->offset = vec_add(group->offset, offset);
    layer->parallax = vec(clamp(group->parallax.x * parallax.x, -most_parallax, most_parallax),
                          clamp(group->parallax.y * parallax.y, -most_parallax, most_parallax));
    layer->hidden = group->hidden || !read_flag(node, "visible", true);
    layer->opacity = group->opacity * read_number(reader, node, "opacity", 1, 0, 1);
    layer->tint =
        colour_multiply(group->tint, read_colour(reader, node, "tintcolor", COLOUR_WHITE));
    if (node_attribute(node, "mode") && !read_is(node, "mode", "normal"))
        warn_once(reader->problems, node->location,
                  "blend modes are skipped: layers draw as normal");
}

static int by_height_then_file_order(const void *first, const void *second) {
    const Object *a = *(const Object *const *)first, *b = *(const Object *const *)second;
    if (a->position.y != b->position.y) return a->position.y < b->position.y ? -1 : 1;
    return (a > b) - (a < b);
}

static void read_object_layer(TiledReader *reader, const Node *node, Layer *layer) {
    read_objects(reader, node, layer->offset, read_template, &layer->objects);
    for (int i = 0; i < layer->objects.count; i++) {
        const Object *object = &layer->objects.items[i];
        if (object->shape == SHAPE_TILE) *LIST_PUSH(reader->arena, &layer->drawn) = object;
        if (object->shape == SHAPE_TEXT)
            warn_once(reader->problems, object->location,
                      "text objects are skipped: none is drawn");
    }
    if (layer->drawn.count && !read_is(node, "draworder", "index"))
        qsort(layer->drawn.items, (size_t)layer->drawn.count, sizeof(Object *),
              by_height_then_file_order);
}

static void read_layers(TiledReader *reader, const Node *parent, const Layer *group, int depth) {
    if (depth > MAX_GROUP_DEPTH) {
        fail(reader->problems, parent->location,
             "nested too deep: the limit is %d levels of groups", MAX_GROUP_DEPTH);
        reader->gave_up = true;
    }
    for (const Node *node = parent->first_child; node && !reader->gave_up; node = node->next) {
        int kind = text_index(node->name, LAYER_KIND_NAMES);
        if (kind < 0) continue;
        Layer *layer = level_add_layer(reader->level, (LayerKind)kind, "");
        layer->name = read_text(reader, node, "name", "");
        layer->class = read_text(reader, node, "class", "");
        layer->group = group;
        layer->location = node->location;
        layer->properties = read_properties(reader, node, 0);
        layer->image = read_image(reader, node);
        layer->repeats_x = read_flag(node, "repeatx", false);
        layer->repeats_y = read_flag(node, "repeaty", false);
        read_look(reader, node, group ? group : &OUTERMOST, layer);

        if (kind == LAYER_TILES) read_cells(reader, node, layer);
        if (kind == LAYER_OBJECTS) read_object_layer(reader, node, layer);
        if (kind == LAYER_GROUP) read_layers(reader, node, layer, depth + 1);
    }
}

static int by_first_gid(const void *first, const void *second) {
    const TilesetRange *a = first, *b = second;
    return (a->first_gid > b->first_gid) - (a->first_gid < b->first_gid);
}

static void read_tilesets(TiledReader *reader, const Node *map) {
    Level *level = reader->level;
    for (const Node *node = node_child(map, "tileset"); node; node = node_next_alike(node)) {
        TilesetRange range = {(uint32_t)read_int(reader, node, "firstgid", 1, 1, INT32_MAX),
                              read_tileset(reader, node)};
        *LIST_PUSH(reader->arena, &level->ranges) = range;
    }
    if (level->ranges.count)
        qsort(level->ranges.items, (size_t)level->ranges.count, sizeof(TilesetRange), by_first_gid);
}

static bool is_readable(TiledReader *reader, const Node *map) {
    static const char *const REQUIRED[] = {"width", "height", "tilewidth", "tileheight"};
    const char *orientation = node_attribute(map, "orientation");
    if (orientation && !text_is(orientation, "orthogonal"))
        return fail(reader->problems, map->location,
                    "the map is %s, and only orthogonal maps are supported", orientation);
    if (!level_check_version(reader->level, reader->problems)) return false;
    for (int i = 0; i < COUNT_OF(REQUIRED); i++)
        if (!node_attribute(map, REQUIRED[i]))
            return fail(reader->problems, map->location, "expected a Tiled map, but found no %s",
                        REQUIRED[i]);
    return true;
}

/* An infinite map's width and height mean nothing: it is as large as what is painted on it. */
static void find_extent(Level *level) {
    CellRange used = {0};
    for (int i = 0; i < level->layers.count; i++)
        used = cell_range_union(used, level->layers.items[i]->cells.used);
    if (used.left != used.right) level->extent = used;
}

/* Tiled never repeats an id, but merging two edits of a map can. Level.objects is sorted by id. */
static void warn_of_repeated_ids(const Level *level, Problems *problems) {
    for (int i = 1; i < level->objects.count; i++) {
        const Object *object = level->objects.items[i], *earlier = level->objects.items[i - 1];
        if (object->id && object->id == earlier->id)
            warn(problems, object->location,
                 "two objects have the id %d, so a link to it may find the wrong one; give this "
                 "one a new id",
                 object->id);
    }
}

static bool read_map(TiledReader *reader, const Node *map) {
    Level *level = reader->level;
    int errors = reader->problems->errors;
    level->is_map = true;
    level->properties = read_properties(reader, map, 0);
    if (!is_readable(reader, map)) return false;
    level->tile_width = read_int(reader, map, "tilewidth", 1, 1, MAX_TILE_SIZE);
    level->tile_height = read_int(reader, map, "tileheight", 1, 1, MAX_TILE_SIZE);
    level->extent.right = read_int(reader, map, "width", 0, 0, MAX_TILE_COORDINATE);
    level->extent.bottom = read_int(reader, map, "height", 0, 0, MAX_TILE_COORDINATE);
    if (reader->problems->errors > errors || !check_declared_tiles(reader, map)) return false;

    const char *order = read_text(reader, map, "renderorder", "right-down");
    level->draws_leftward = text_starts_with(order, "left");
    level->draws_upward = text_ends_with(order, "up");
    level->background = read_colour(reader, map, "backgroundcolor", (Colour){0});
    level->parallax_origin = vec(read_length(reader, map, "parallaxoriginx", 0),
                                 read_length(reader, map, "parallaxoriginy", 0));
    read_tilesets(reader, map);
    read_layers(reader, map, NULL, 0);
    level->is_infinite = read_flag(map, "infinite", false);
    if (level->is_infinite) find_extent(level);
    level_finish(level);
    warn_of_repeated_ids(level, reader->problems);
    read_class_defaults(reader, map);
    level_read_settings(level, reader->problems);
    return !reader->gave_up;
}

static bool read_root(TiledReader *reader, const Node *root) {
    if (text_is(root->name, "tileset")) return read_tileset(reader, root) != NULL;
    if (text_is(root->name, "template")) return read_template(reader, root) != NULL;
    return read_map(reader, root);
}

Level *tiled_load_lenient(Bytes bytes, const char *path, const char *root, Problems *problems) {
    Level *level = level_new(path, 1, 1);
    TiledReader reader = {.level = level, .arena = &level->arena, .problems = problems};
    const Node *tree = tree_parse(&reader.scratch, bytes, level->path, root, problems);
    bool is_usable = tree && read_root(&reader, tree);
    arena_free(&reader.scratch);
    if (is_usable) return level;
    level_free(level);
    return NULL;
}

Level *tiled_load(const char *path, FileLocation named_at, Problems *problems) {
    int errors = problems->errors;
    Arena file = {0};
    Bytes bytes = os_read(&file, path, named_at, problems);
    Level *level = bytes.data ? tiled_load_lenient(bytes, path, "map", problems) : NULL;
    arena_free(&file);
    if (problems->errors == errors) return level;
    level_free(level);
    return NULL;
}

bool tiled_is_automapping_rules(const Level *level) {
    bool has_input = false, has_output = false;
    for (int i = 0; i < level->layers.count; i++) {
        const char *name = level->layers.items[i]->name;
        has_input |= text_starts_with(name, "input") && strchr(name, '_');
        has_output |= text_starts_with(name, "output") && strchr(name, '_');
    }
    return has_input && has_output;
}
