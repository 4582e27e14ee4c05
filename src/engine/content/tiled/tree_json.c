/* Tiled's JSON to the tree of its XML form. This file knows how the two are spelled differently,
 * and nothing of what they mean. Plain values become attributes of the same name. */
#include <string.h>

#include "content/json.h"
#include "content/tiled/tree.h"
#include "core/text.h"

/* With the backslash, since Tiled writes each slash as \/. */
#define BASE64_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=\\"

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
        ShortText text = json_is_number(value)
                             ? text_from_number(json_number_value(value))
                             : text_format("%s", json_is_true(value) ? "true" : "false");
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

/* `data` is the file offset that lift_out_cells left in place of a layer's tiles. Any other value
 * is not tile data, which cells_reader.c then reports. */
static void set_cells(TreeBuilder *builder, Node *node, json_t *data) {
    json_int_t offset = json_integer_value(data);
    if (offset > 0 && (size_t)offset < builder->bytes.size)
        node->text = builder->bytes.data + offset;
    else if (json_is_string(data)) node->text = arena_text(builder->arena, json_string_value(data));
    else if (data) node->text = arena_text(builder->arena, "something-else");
}

static void add_data(TreeBuilder *builder, Node *layer, json_t *owner) {
    Node *data = tree_add(builder, layer, "data", 0);
    copy_value(builder, data, "encoding", owner, "encoding");
    copy_value(builder, data, "compression", owner, "compression");
    set_cells(builder, data, json_object_get(owner, "data"));
    add_each(builder, data, "chunk", json_object_get(owner, "chunks"));
}

static void add_points(TreeBuilder *builder, Node *parent, const char *name, json_t *points) {
    LIST(char) text = {0};
    /* One point more than the limit is enough for objects.c to refuse the shape. */
    for (size_t i = 0; i < json_array_size(points) && i <= MAX_POLYGON_POINTS; i++) {
        json_t *point = json_array_get(points, i);
        ShortText pair = text_format("%.17g,%.17g ", json_number_value(json_object_get(point, "x")),
                                     json_number_value(json_object_get(point, "y")));
        LIST_APPEND(builder->arena, &text, pair.text, strlen(pair.text));
    }
    tree_set(builder, tree_add(builder, parent, name, 0), "points", text.count ? text.items : "",
             (size_t)text.count);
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
    else if (is(key, "data") && is(node->name, "chunk")) set_cells(builder, node, value);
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

/* The start of a list of plain numbers or of a base64 text, if that is this key's value. */
static char *find_cells(char *key, char **end) {
    static const char SPACE[] = " \t\r\n";
    char *colon = key + strlen("\"data\"");
    colon += strspn(colon, SPACE);
    if (*colon != ':' || key[-1] == '\\') return NULL;
    char *open = colon + 1 + strspn(colon + 1, SPACE);
    if (*open == '[') *end = open + 1 + strspn(open + 1, "0123456789, \t\r\n");
    else if (*open == '"') *end = open + 1 + strspn(open + 1, BASE64_LETTERS);
    else return NULL;
    return **end == (*open == '[' ? ']' : '"') ? open + 1 : NULL;
}

/* Jansson needs forty bytes for a number, and a layer may hold millions. So it is given a copy in
 * which each layer's data is replaced by its offset in the file, followed by as many line breaks.
 */
static Bytes lift_out_cells(Arena *arena, Bytes bytes) {
    LIST(char) out = {0};
    char *copied = bytes.data, *end;
    for (char *key = strstr(copied + 1, "\"data\""); key; key = strstr(key + 1, "\"data\"")) {
        char *cells = find_cells(key, &end);
        if (!cells) continue;
        ShortText offset = text_format("%td ", cells - bytes.data);
        LIST_APPEND(arena, &out, copied, (size_t)(cells - 1 - copied));
        LIST_APPEND(arena, &out, offset.text, strlen(offset.text));
        *end = '\0';
        for (const char *line = strchr(cells, '\n'); line; line = strchr(line + 1, '\n'))
            *LIST_PUSH(arena, &out) = '\n';
        key = end;
        copied = end + 1;
    }
    if (copied == bytes.data) return bytes;
    LIST_APPEND(arena, &out, copied, (size_t)(bytes.data + bytes.size - copied) + 1);
    return (Bytes){out.items, (size_t)out.count - 1};
}

void tree_from_json(TreeBuilder *builder, Bytes bytes) {
    builder->bytes = bytes;
    json_t *document =
        json_parse(lift_out_cells(builder->arena, bytes), builder->path, builder->problems);
    if (!document) return;
    const char *type = text_of(document, "type");
    if (!*type) /* as in older files */
        type = json_object_get(document, "layers")      ? "map"
               : json_object_get(document, "tilewidth") ? "tileset"
                                                        : "other JSON";
    add_element(builder, NULL, type, document);
    json_decref(document);
}
