/* The numbers, colours and properties that any Tiled element may have. */
#include <stdlib.h>
#include <string.h>

#include "content/tiled/reader.h"
#include "core/text.h"

/* JSON has no line numbers, so a message names the element as well. */
static ShortText name_of(const Node *node, const char *attribute) {
    const char *name = node_attribute(node, "name");
    if (name && *name) return text_format("%s of %s '%s'", attribute, node->name, name);
    return text_format("%s of the %s", attribute, node->name);
}

double read_number(TiledReader *reader, const Node *node, const char *name, double fallback,
                   double min, double max) {
    const char *text = node ? node_attribute(node, name) : NULL;
    double number;
    if (!text) return fallback;
    if (!text_to_number(text, &number))
        text_read_number(text, &number, name_of(node, name).text, node->location, reader->problems);
    else if (number < min || number > max)
        fail(reader->problems, node->location, "%s is %s, outside the limits of %.10g to %.10g",
             name_of(node, name).text, text, min, max);
    else return number;
    return fallback;
}

double read_length(TiledReader *reader, const Node *node, const char *name, double fallback) {
    return read_number(reader, node, name, fallback, -MAX_COORDINATE, MAX_COORDINATE);
}

int read_int(TiledReader *reader, const Node *node, const char *name, int fallback, int min,
             int max) {
    return (int)read_number(reader, node, name, fallback, min, max);
}

bool read_is(const Node *node, const char *name, const char *value) {
    const char *text = node_attribute(node, name);
    return text && text_is(text, value);
}

bool read_flag(const Node *node, const char *name, bool fallback) {
    if (!node_attribute(node, name)) return fallback;
    return read_is(node, name, "1") || read_is(node, name, "true");
}

const char *read_text(TiledReader *reader, const Node *node, const char *name,
                      const char *fallback) {
    const char *text = node_attribute(node, name);
    return text && *text ? arena_text(reader->arena, text) : fallback;
}

/* Tiled 1.9 wrote `class` where every other version writes `type`. */
const char *read_class(TiledReader *reader, const Node *node, const char *fallback) {
    return read_text(reader, node, "class", read_text(reader, node, "type", fallback));
}

Colour read_colour(TiledReader *reader, const Node *node, const char *name, Colour fallback) {
    const char *text = node_attribute(node, name);
    if (!text || !*text) return fallback;
    Colour colour = fallback;
    if (!colour_from_text(text, &colour))
        fail(reader->problems, node->location, "%s must be #RRGGBB or #AARRGGBB, not '%s'",
             name_of(node, name).text, text);
    return colour;
}

static bool is_local(TiledReader *reader, const Node *node, const char *path) {
    if (!strstr(path, "://")) return true;
    return fail(reader->problems, node->location, "'%s' is an address; only local files are read",
                path);
}

Image read_image(TiledReader *reader, const Node *owner) {
    const Node *node = node_child(owner, "image");
    const char *source = node ? node_attribute(node, "source") : NULL;
    if (node && node_child(node, "data"))
        fail(reader->problems, node->location,
             "embedded images are not supported; save the picture as a file of its own");
    if (!source || !*source || !is_local(reader, node, source)) return (Image){0};
    return (Image){
        .path = arena_text(reader->arena, path_beside(node->location.file, source).text),
        .width = read_int(reader, node, "width", 0, 0, MAX_COORDINATE),
        .height = read_int(reader, node, "height", 0, 0, MAX_COORDINATE),
        .key = read_colour(reader, node, "trans", (Colour){0}),
        .named_at = node->location,
    };
}

Properties read_properties(TiledReader *reader, const Node *owner, int object_id) {
    Properties properties = {0};
    const Node *node = node_child(node_child(owner, "properties"), "property");
    for (; node; node = node_next_alike(node)) {
        /* No entity setting can be a class or a list, so such a property keeps its name and has no
         * value. */
        const char *value = node_attribute(node, "value");
        if (!value) value = node->first_child ? "" : node_text(node);
        Property property = {read_text(reader, node, "name", ""), arena_text(reader->arena, value),
                             node->location, read_text(reader, node, "type", "")};
        property.location.object = object_id;
        *LIST_PUSH(reader->arena, &properties) = property;
    }
    return properties;
}

static const KnownFile *find_known(const TiledReader *reader, const char *path, const char *root) {
    for (int i = reader->files.count - 1; i >= 0; i--) {
        const KnownFile *file = &reader->files.items[i];
        if (strcmp(file->path, path) == 0 && strcmp(file->root, root) == 0) return file;
    }
    return NULL;
}

const void *read_named_file(TiledReader *reader, const Node *node, const char *name,
                            const char *root, FileReader *read) {
    const char *source = node_attribute(node, name);
    if (!is_local(reader, node, source)) return NULL;
    Path path = path_beside(node->location.file, source), real = os_real_path(path.text);
    const KnownFile *known = find_known(reader, real.text, root);
    if (known) return known->content;

    /* Listed before it is read, so that a file that leads back to itself ends there. */
    int index = reader->files.count;
    KnownFile file = {arena_text(&reader->scratch, real.text), root, NULL};
    *LIST_PUSH(&reader->scratch, &reader->files) = file;
    const char *kept_path = arena_text(reader->arena, path.text);
    *LIST_PUSH(reader->arena, &reader->level->other_files) = kept_path;
    Bytes bytes = os_read(&reader->scratch, kept_path, node->location, reader->problems);
    const Node *tree =
        bytes.data ? tree_parse(&reader->scratch, bytes, kept_path, root, reader->problems) : NULL;
    const void *content = tree ? read(reader, tree) : NULL;
    return reader->files.items[index].content = content;
}
