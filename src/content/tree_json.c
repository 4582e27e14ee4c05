/* Tiled's JSON to the tree of its XML form. This file knows how the two are spelled differently,
 * and nothing of what they mean. Plain values become attributes of the same name. */
#include <stdint.h>
#include <string.h>

#include "content/json.h"
#include "content/tree.h"
#include "core/text.h"

static Node *add_element(TreeBuilder *builder, Node *parent, const char *name, json_t *object);

static bool is(const char *text, const char *name) { return strcmp(text, name) == 0; }

static const char *text_of(json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static void set_value(TreeBuilder *builder, Node *node, const char *name, json_t *value) {
    if (json_is_string(value)) {
        tree_set(builder, node, name, json_string_value(value), json_string_length(value));
    } else if (json_is_number(value) || json_is_boolean(value)) {
        Words text = json_is_number(value) ? text_from_number(json_number_value(value))
                                           : words("%s", json_is_true(value) ? "true" : "false");
        tree_set(builder, node, name, text.text, strlen(text.text));
    }
}

static void copy_value(TreeBuilder *builder, Node *node, const char *name, json_t *object,
                       const char *key) {
    set_value(builder, node, name, json_object_get(object, key));
}

static void add_each(TreeBuilder *builder, Node *parent, const char *name, json_t *list) {
    for (size_t i = 0; i < json_array_size(list) && !builder->failed; i++)
        add_element(builder, parent, name, json_array_get(list, i));
}

static void add_image(TreeBuilder *builder, Node *parent, json_t *owner) {
    Node *image = tree_add(builder, parent, "image", 0);
    copy_value(builder, image, "source", owner, "image");
    copy_value(builder, image, "width", owner, "imagewidth");
    copy_value(builder, image, "height", owner, "imageheight");
    copy_value(builder, image, "trans", owner, "transparentcolor");
}

/* By hand because a layer may hold millions, and printf would be most of the loading time. */
static void append_gid(TreeBuilder *builder, Node *node, json_t *value) {
    char digits[24], *end = digits + sizeof digits, *start = end;
    double number = json_is_number(value) ? json_number_value(value) : -1;
    *--start = ',';
    if (number < 0 || number > 1e18 || number != (double)(uint64_t)number) {
        *--start = '?';
    } else {
        uint64_t rest = (uint64_t)number;
        do *--start = (char)('0' + rest % 10);
        while (rest /= 10);
    }
    tree_append_text(builder, node, start, (size_t)(end - start));
}

static void append_cells(TreeBuilder *builder, Node *node, json_t *data) {
    if (json_is_string(data))
        tree_append_text(builder, node, json_string_value(data), json_string_length(data));
    for (size_t i = 0; i < json_array_size(data); i++)
        append_gid(builder, node, json_array_get(data, i));
}

static void add_data(TreeBuilder *builder, Node *layer, json_t *owner) {
    Node *data = tree_add(builder, layer, "data", 0);
    copy_value(builder, data, "encoding", owner, "encoding");
    copy_value(builder, data, "compression", owner, "compression");
    append_cells(builder, data, json_object_get(owner, "data"));
    add_each(builder, data, "chunk", json_object_get(owner, "chunks"));
}

static void add_points(TreeBuilder *builder, Node *parent, const char *name, json_t *points) {
    Node *shape = tree_add(builder, parent, name, 0);
    for (size_t i = 0; i < json_array_size(points); i++) {
        json_t *point = json_array_get(points, i);
        Words pair = words("%.17g,%.17g ", json_number_value(json_object_get(point, "x")),
                           json_number_value(json_object_get(point, "y")));
        tree_append_text(builder, shape, pair.text, strlen(pair.text));
    }
    tree_set(builder, shape, "points", node_text(shape), (size_t)shape->text.count);
}

/* A list since Tiled 1.2; before that, an object of names and values. */
static void add_properties(TreeBuilder *builder, Node *parent, json_t *properties) {
    Node *list = tree_add(builder, parent, "properties", 0);
    add_each(builder, list, "property", properties);
    const char *name;
    json_t *value;
    json_object_foreach(properties, name, value) {
        Node *property = tree_add(builder, list, "property", 0);
        tree_set(builder, property, "name", name, strlen(name));
        set_value(builder, property, "value", value);
    }
}

/* Before Tiled 1.2, `tiles` and `tileproperties` were two objects keyed by the tile's id. */
static void add_old_tiles(TreeBuilder *builder, Node *tileset, json_t *owner) {
    json_t *tiles = json_object_get(owner, "tiles"), *value;
    json_t *properties = json_object_get(owner, "tileproperties");
    const char *id;
    json_object_foreach(tiles, id, value) {
        Node *tile = add_element(builder, tileset, "tile", value);
        tree_set(builder, tile, "id", id, strlen(id));
        add_properties(builder, tile, json_object_get(properties, id));
    }
    json_object_foreach(properties, id, value) {
        if (json_object_get(tiles, id)) continue;
        Node *tile = tree_add(builder, tileset, "tile", 0);
        tree_set(builder, tile, "id", id, strlen(id));
        add_properties(builder, tile, value);
    }
}

static void add_layers(TreeBuilder *builder, Node *parent, json_t *layers) {
    for (size_t i = 0; i < json_array_size(layers) && !builder->failed; i++) {
        json_t *layer = json_array_get(layers, i);
        const char *type = text_of(layer, "type");
        Node *node = add_element(builder, parent, is(type, "tilelayer") ? "layer" : type, layer);
        if (is(type, "tilelayer")) add_data(builder, node, layer);
    }
}

static void add_member(TreeBuilder *builder, Node *node, json_t *owner, const char *key,
                       json_t *value) {
    static const char *const SAME[] = {"objectgroup", "tileoffset", "tileset",
                                       "object",      "text",       NULL};
    static const char *const MARKS[] = {"ellipse", "capsule", "point", NULL};
    if (is(key, "layers")) add_layers(builder, node, value);
    else if (is(key, "tilesets")) add_each(builder, node, "tileset", value);
    else if (is(key, "objects")) add_each(builder, node, "object", value);
    else if (is(key, "tiles")) add_each(builder, node, "tile", value);
    else if (is(key, "animation"))
        add_each(builder, tree_add(builder, node, key, 0), "frame", value);
    else if (is(key, "properties")) add_properties(builder, node, value);
    else if (is(key, "image")) add_image(builder, node, owner);
    else if (is(key, "polygon") || is(key, "polyline")) add_points(builder, node, key, value);
    else if (is(key, "data") && is(node->name, "chunk")) append_cells(builder, node, value);
    else if (json_is_object(value) && text_index(key, SAME) >= 0)
        add_element(builder, node, key, value);
    else if (json_is_true(value) && text_index(key, MARKS) >= 0) tree_add(builder, node, key, 0);
    else if (!is(key, "data")) set_value(builder, node, key, value);
}

static Node *add_element(TreeBuilder *builder, Node *parent, const char *name, json_t *object) {
    Node *node = tree_add(builder, parent, name, 0);
    const char *key;
    json_t *value;
    json_object_foreach(object, key, value) add_member(builder, node, object, key, value);
    if (is(name, "tileset")) add_old_tiles(builder, node, object);
    return node;
}

void tree_from_json(TreeBuilder *builder, Bytes bytes) {
    json_t *document = json_parse(bytes, builder->path, builder->problems);
    if (!document) return;
    const char *type = text_of(document, "type");
    if (!*type) /* as in older files */
        type = json_object_get(document, "layers") ? "map" : json_object_get(document, "tilewidth") ? "tileset" : "other JSON";
    add_element(builder, NULL, type, document);
    json_decref(document);
}
