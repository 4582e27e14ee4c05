/* LDtk's entities as objects, and their fields as properties. */
#include <string.h>

#include "content/ldtk/reader.h"
#include "content/placing.h"
#include "core/hash.h"

/* ---- Ids ---- */

/* Saves know an object by its id, so that comes from the iid, which no edit changes. */
static int id_from(uint64_t hash) { return 1 + (int)(hash % (INT32_MAX - 1)); }

static int claim_id(LdtkReader *reader, uint64_t hash) {
    while ((*hash_map_at(&reader->is_id_taken, hash_int(0, id_from(hash))))++)
        hash = hash_int(hash, reader->entity_count);
    if (++reader->entity_count > MAX_OBJECTS && !reader->gave_up)
        reader->gave_up = !fail(reader->place.problems, reader->place.location,
                                "over the limit of %d objects", MAX_OBJECTS);
    return id_from(hash);
}

/* Before LDtk 1.0 an entity had no iid, and is known by its layer and its place in that. */
static uint64_t key_of_entity(const LdtkLayer *source, const json_t *entity, size_t index) {
    const char *iid = ldtk_text(entity, "iid");
    return *iid ? hash_text(0, iid) : hash_text(index, ldtk_text(source->json, "__identifier"));
}

void ldtk_number_entities(LdtkReader *reader, const LdtkLayer *source) {
    const json_t *entities = json_object_get(source->json, "entityInstances");
    for (size_t i = 0; i < json_array_size(entities) && !reader->gave_up; i++) {
        uint64_t key = key_of_entity(source, json_array_get(entities, i), i);
        int id = claim_id(reader, key);
        *hash_map_at(&reader->id_of_iid, key) = id;
    }
}

/* ---- Fields ---- */

/* An object's id, or LEVEL:@ID if that is in another level. Empty if it has been deleted. */
static ShortText read_reference(const LdtkReader *reader, const json_t *value) {
    uint64_t key = hash_text(0, ldtk_text(value, "entityIid"));
    int id = hash_map_get(&reader->id_of_iid, key);
    const char *level = ldtk_name_of_level(reader->project, ldtk_text(value, "levelIid"));
    if (id) return text_format("%d", id);
    return level && !text_is(level, level_own_name(reader->level).text)
               ? text_format("%s:@%d", level, id_from(key))
               : (ShortText){""};
}

static void add_value(LdtkReader *reader, const char *name, const json_t *value,
                      FileLocation location, Properties *properties) {
    bool is_reference = json_object_get(value, "entityIid");
    ShortText text = is_reference             ? read_reference(reader, value)
                     : json_is_number(value)  ? text_from_number(json_number_value(value))
                     : json_is_boolean(value) ? text_format(json_is_true(value) ? "true" : "false")
                                              : (ShortText){""};
    if (!*text.text && !json_is_string(value)) return;
    level_add_property(reader->level, properties, name,
                       *text.text ? text.text : json_string_value(value));
    Property *property = &properties->items[properties->count - 1];
    property->location = location;
    property->type = is_reference ? REFERENCE_TYPE : "";
}

void ldtk_read_field(LdtkReader *reader, const json_t *field, FileLocation location,
                     Properties *properties) {
    const char *name = ldtk_text(field, "__identifier");
    const json_t *value = json_object_get(field, "__value");
    add_value(reader, name, value, location, properties);
    for (size_t i = 0; i < json_array_size(value); i++)
        add_value(reader, text_format("%.200s[%d]", name, (int)i).text, json_array_get(value, i),
                  location, properties);
}

/* ---- Points ---- */

typedef struct EntityReader {
    LdtkReader *reader;
    Layer *layer, *paths;
    const json_t *json;
    Object object;
} EntityReader;

/* Makes `line` start at the entity's own cell, as LDtk draws it, and go through a field's cells. */
static void read_points(const EntityReader *entity, const json_t *field, Object *line) {
    LdtkReader *reader = entity->reader;
    LdtkPlace place = {reader->place.problems, entity->object.location};
    const json_t *value = json_object_get(field, "__value"),
                 *definition = ldtk_definition(reader->project, FIELD_DEFINITION, field, "defUid");
    double grid = entity->layer->grid.x;
    Vec2 first = ldtk_pair(place, entity->json, "__grid", 0);
    size_t count = json_is_array(value) ? json_array_size(value) : 1;
    line->shape = text_is(ldtk_text(definition, "editorDisplayMode"), "PointPathLoop") && count > 1
                      ? SHAPE_POLYGON
                      : SHAPE_POLYLINE;
    line->position = vec_along(entity->layer->offset, vec_add(first, vec(0.5, 0.5)), grid);
    line->size = *LIST_PUSH(&reader->level->arena, &line->points) = vec(0, 0);
    for (size_t i = 0; i < count && i < MAX_POLYGON_POINTS; i++) {
        Vec2 cell =
            ldtk_point(place, json_is_array(value) ? json_array_get(value, i) : value, "cx", "cy");
        Vec2 point = vec_scale(vec_sub(cell, first), grid);
        *LIST_PUSH(&reader->level->arena, &line->points) = point;
        if (vec_length(vec_add(line->position, point)) > MAX_COORDINATE)
            fail(place.problems, place.location, "a point is past the limit of %d px",
                 MAX_COORDINATE);
    }
    if (line->points.count > MAX_POLYGON_POINTS)
        fail(place.problems, place.location, "over the limit of %d points", MAX_POLYGON_POINTS);
}

/* A field of points becomes a path, and the property names that, as a lift's does in Tiled. */
static void add_path(EntityReader *entity, const json_t *field, const char *name) {
    LdtkReader *reader = entity->reader;
    if (!entity->paths) entity->paths = ldtk_add_layer(reader, LAYER_OBJECTS, entity->layer);
    int id = claim_id(reader, hash_text((uint64_t)entity->object.id, name));
    Object *path = level_add_object(reader->level, entity->paths, id, "");
    path->location = entity->object.location;
    read_points(entity, field, path);
    Properties *properties = &entity->object.properties;
    level_add_property(reader->level, properties, name, text_format("%d", id).text);
    properties->items[properties->count - 1].location = path->location;
}

/* ---- Entities ---- */

/* Tiled turns an object about its corner. Here it stays where LDtk shows it. */
static void turn_about_centre(Object *object, double degrees) {
    Vec2 half = vec_scale(object->size, 0.5), centre = vec_add(object->position, half);
    object->degrees = degrees;
    if (degrees != 0) object->position = vec_sub(centre, transform_way(place_object(object), half));
}

static void read_entity_field(EntityReader *entity, const json_t *field) {
    Object *object = &entity->object;
    const char *name = ldtk_text(field, "__identifier");
    const json_t *value = json_object_get(field, "__value");
    bool has_points =
        json_object_get(json_is_array(value) ? json_array_get(value, 0) : value, "cx");
    if (has_points && text_is(name, LDTK_POINTS_FIELD) && !object->points.count)
        read_points(entity, field, object);
    else if (has_points) add_path(entity, field, name);
    else if (text_is(name, LDTK_NAME_FIELD) && json_is_string(value))
        object->name = arena_text(&entity->reader->level->arena, json_string_value(value));
    else if (text_is(name, LDTK_ROTATION_FIELD) && json_is_number(value))
        turn_about_centre(object, fmod(json_number_value(value), 360));
    else if (text_is(name, LDTK_FLIPPED_FIELD) && json_is_boolean(value))
        object->tile.flips = json_is_true(value) ? FLIP_HORIZONTAL : 0;
    else ldtk_read_field(entity->reader, field, object->location, &object->properties);
}

static Object read_shape(LdtkReader *reader, const Layer *layer, const json_t *json) {
    LdtkPlace place = reader->place;
    const json_t *definition = ldtk_definition(reader->project, ENTITY_DEFINITION, json, "defUid");
    Vec2 at = ldtk_pair(place, json, "px", 0), pivot = ldtk_pair(place, json, "__pivot", 0);
    Object object = {.name = "",
                     .class = arena_text(&reader->level->arena, ldtk_text(json, "__identifier")),
                     .opacity = 1,
                     .location = {reader->level->path, .has_point = true, (int)at.x, (int)at.y}};
    place.location = object.location;
    if (text_is(ldtk_text(definition, "renderMode"), "Ellipse")) object.shape = SHAPE_ELLIPSE;
    object.size.x = ldtk_number(place, json, "width", 0, 0, MAX_COORDINATE);
    object.size.y = ldtk_number(place, json, "height", 0, 0, MAX_COORDINATE);
    object.position =
        vec_sub(vec_add(at, layer->offset),
                vec(clamp(pivot.x, 0, 1) * object.size.x, clamp(pivot.y, 0, 1) * object.size.y));
    return object;
}

void ldtk_read_entities(LdtkReader *reader, const LdtkLayer *source, Layer *layer) {
    const json_t *entities = json_object_get(source->json, "entityInstances");
    EntityReader entity = {reader, layer};
    for (size_t i = 0; i < json_array_size(entities) && !reader->gave_up; i++) {
        entity.json = json_array_get(entities, i);
        entity.object = read_shape(reader, layer, entity.json);
        entity.object.id = hash_map_get(&reader->id_of_iid, key_of_entity(source, entity.json, i));
        ldtk_add_entity_picture(reader, layer, entity.json, &entity.object);
        const json_t *fields = json_object_get(entity.json, "fieldInstances");
        for (size_t k = 0; k < json_array_size(fields) && !reader->gave_up; k++)
            read_entity_field(&entity, json_array_get(fields, k));
        *LIST_PUSH(&reader->level->arena, &layer->objects) = entity.object;
    }
}
