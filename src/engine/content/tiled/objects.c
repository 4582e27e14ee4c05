/* Reads Tiled's objects: their shapes, positions and properties. */
#include <stdlib.h>
#include <string.h>

#include "content/tiled/reader.h"
#include "core/text.h"

static const Object BLANK = {.name = "", .class = "", .opacity = 1};

static bool read_coordinate(const char **text, char ending, double *coordinate) {
    char *end;
    *coordinate = strtod(*text, &end);
    bool fine = end != *text && fabs(*coordinate) <= MAX_COORDINATE && (!ending || *end == ending);
    *text = end + (fine && ending);
    return fine;
}

/* "0,0 16,0 16,-16" */
static void read_points(TiledReader *reader, const Node *node, Object *object) {
    const char *text = node_attribute(node, "points");
    while (text && *(text += strspn(text, " \t\r\n"))) {
        Vec2 point;
        const char *start = text;
        if (!read_coordinate(&text, ',', &point.x) || !read_coordinate(&text, 0, &point.y)) {
            fail(reader->problems, object->location, "expected a point such as 16,-8, not '%.20s'",
                 start);
            return;
        }
        if (object->points.count == MAX_POLYGON_POINTS) {
            fail(reader->problems, object->location, "over the limit of %d points",
                 MAX_POLYGON_POINTS);
            return;
        }
        *LIST_PUSH(reader->arena, &object->points) = point;
    }
}

static void read_shape(TiledReader *reader, const Node *node, Object *object) {
    for (const Node *child = node->first_child; child; child = child->next) {
        int shape = text_index(child->name, SHAPE_NAMES);
        if (shape < 0) continue;
        object->shape = (Shape)shape;
        object->points = BLANK.points;
        read_points(reader, child, object);
    }
    if (object->shape == SHAPE_POINT) object->size = vec(0, 0);
}

/* `gids` is the level whose tilesets give a gid its meaning. */
static void read_tile_use(TiledReader *reader, const Node *node, const Level *gids,
                          Object *object) {
    uint32_t gid = (uint32_t)read_number(reader, node, "gid", 0, 0, UINT32_MAX);
    if (gid == 0) return;
    object->shape = SHAPE_TILE;
    object->tile = level_tile(gids, gid);
}

Object read_object(TiledReader *reader, const Node *node, const Object *base, const Level *gids) {
    if (!base) base = &BLANK;
    Object object = *base;
    object.id = read_int(reader, node, "id", 0, 0, INT32_MAX);
    object.location = (FileLocation){node->location.file, node->location.line, object.id};
    Node blamed = *node;
    blamed.location = object.location;
    node = &blamed;

    object.name = read_text(reader, node, "name", base->name);
    object.class = read_class(reader, node, base->class);
    object.position = vec(read_length(reader, node, "x", 0), read_length(reader, node, "y", 0));
    object.size = vec(read_length(reader, node, "width", base->size.x),
                      read_length(reader, node, "height", base->size.y));
    object.degrees = read_length(reader, node, "rotation", base->degrees);
    object.opacity = read_number(reader, node, "opacity", base->opacity, 0, 1);
    object.hidden = !read_flag(node, "visible", !base->hidden);
    object.inherited = &base->properties;
    object.properties = read_properties(reader, node, object.id);
    read_shape(reader, node, &object);
    read_tile_use(reader, node, gids, &object);
    return object;
}

static const Object *find_template(TiledReader *reader, const Node *node, FileReader *read) {
    const char *name = node_attribute(node, "template");
    return name && *name ? read_named_file(reader, node, "template", "template", read) : NULL;
}

void read_objects(TiledReader *reader, const Node *group, Vec2 offset, FileReader *template_reader,
                  Objects *objects) {
    const Node *node = node_child(group, "object");
    for (; node && !reader->gave_up; node = node_next_alike(node)) {
        if (++reader->object_count > MAX_OBJECTS) {
            fail(reader->problems, node->location, "over the limit of %d objects", MAX_OBJECTS);
            reader->gave_up = true;
        }
        Object object =
            read_object(reader, node, find_template(reader, node, template_reader), reader->level);
        const Tile *tile = tile_details(object.tile);
        if (tile && !*object.class) object.class = tile->class;
        object.position = vec_add(object.position, offset);
        *LIST_PUSH(reader->arena, objects) = object;
    }
}
