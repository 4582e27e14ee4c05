/* The defaults of classes. Tiled keeps them in its project, shows them on every object of the
 * class, and writes none of them to the map. */
#include <string.h>

#include "content/json.h"
#include "content/tiled/reader.h"
#include "content/tiled/tiled.h"
#include "core/text.h"

/* A map does not name its project. This looks in the map's folder and in each one above, and in the
 * `assets` of each, so that it also serves a level among a game's tests. "" if there is none. */
static Path find_project(const char *map_path) {
    Path inside = path_join(os_real_path(path_beside(map_path, ".").text).text, "map");
    while (*inside.text) {
        Path beside = path_beside(inside.text, TILED_PROJECT_FILE);
        if (os_is_file(beside.text)) return beside;
        Path in_assets = path_beside(inside.text, "assets/" TILED_PROJECT_FILE);
        if (os_is_file(in_assets.text)) return in_assets;
        ptrdiff_t folder_length = path_name(inside.text) - inside.text;
        inside.text[folder_length ? folder_length - 1 : 0] = '\0';
    }
    return inside;
}

static const char *text_of(json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static Property read_member(Arena *arena, json_t *member, FileLocation location) {
    json_t *value = json_object_get(member, "value");
    ShortText number = text_from_number(json_number_value(value));
    const char *text = json_is_number(value)    ? number.text
                       : json_is_boolean(value) ? (json_is_true(value) ? "true" : "false")
                                                : text_of(member, "value");
    return (Property){arena_text(arena, text_of(member, "name")), arena_text(arena, text), location,
                      arena_text(arena, text_of(member, "type"))};
}

static void read_class_members(Arena *arena, json_t *type, FileLocation location,
                               TiledClass *class) {
    json_t *members = json_object_get(type, "members");
    class->name = arena_text(arena, text_of(type, "name"));
    for (size_t i = 0; i < json_array_size(members); i++)
        *LIST_PUSH(arena, &class->defaults) =
            read_member(arena, json_array_get(members, i), location);
}

TiledClasses tiled_read_classes(Arena *arena, const char *path, Problems *problems) {
    Arena file = {0};
    Bytes bytes = os_read(&file, path, NO_LOCATION, problems);
    json_t *project = bytes.data ? json_parse(bytes, path, problems) : NULL;
    json_t *types = json_object_get(project, "propertyTypes");
    FileLocation location = location_in(arena_text(arena, path), 0);
    TiledClasses classes = {0};
    for (size_t i = 0; i < json_array_size(types); i++)
        if (text_is(text_of(json_array_get(types, i), "type"), "class"))
            read_class_members(arena, json_array_get(types, i), location,
                               LIST_PUSH(arena, &classes));
    json_decref(project);
    arena_free(&file);
    return classes;
}

const Properties *tiled_class_defaults(const TiledClasses *classes, const char *name) {
    for (int i = 0; *name && i < classes->count; i++)
        if (text_is(classes->items[i].name, name)) return &classes->items[i].defaults;
    return NULL;
}

/* Collision reads the list of a layer, tile or object directly, so a default that turns it on is
 * copied there, unless it is overridden in that list or, for an object, in its template or tile. */
static void copy_collision_defaults(Arena *arena, const Properties *defaults, Properties *own,
                                    const Object *object) {
    static const char *const NAMES[] = {"solid", "collides", "one_way", "hazard"};
    for (int i = 0; defaults && i < COUNT_OF(NAMES); i++) {
        const Property *property = property_find(defaults, NAMES[i]);
        if (property && text_is(property->value, "true") &&
            !(object ? object_saved_property(object, NAMES[i]) : property_find(own, NAMES[i])))
            *LIST_PUSH(arena, own) = *property;
    }
}

static void apply_to_objects(Arena *arena, const TiledClasses *classes, const Objects *objects) {
    for (int i = 0; i < objects->count; i++) {
        Object *object = &objects->items[i];
        object->defaults = tiled_class_defaults(classes, object->class);
        copy_collision_defaults(arena, object->defaults, &object->properties, object);
    }
}

static void apply_to_tiles(Arena *arena, const TiledClasses *classes, const Tileset *tileset) {
    for (int i = 0; i < tileset->tiles.count; i++) {
        Tile *tile = &tileset->tiles.items[i];
        copy_collision_defaults(arena, tiled_class_defaults(classes, tile->class),
                                &tile->properties, NULL);
        apply_to_objects(arena, classes, &tile->shapes);
    }
}

void read_class_defaults(TiledReader *reader, const Node *map) {
    Level *level = reader->level;
    Arena *arena = reader->arena;
    Path project = find_project(level->path);
    if (!*project.text) return;
    level->project = arena_text(arena, project.text);
    *LIST_PUSH(arena, &level->other_files) = level->project;
    TiledClasses classes = tiled_read_classes(arena, level->project, reader->problems);

    const Properties *of_map = tiled_class_defaults(&classes, read_text(reader, map, "class", ""));
    for (int i = 0; of_map && i < of_map->count; i++)
        if (*of_map->items[i].value && !property_find(&level->properties, of_map->items[i].name))
            *LIST_PUSH(arena, &level->properties) = of_map->items[i];
    for (int i = 0; i < level->layers.count; i++) {
        Layer *layer = level->layers.items[i];
        copy_collision_defaults(arena, tiled_class_defaults(&classes, layer->class),
                                &layer->properties, NULL);
        apply_to_objects(arena, &classes, &layer->objects);
    }
    for (int i = 0; i < level->tilesets.count; i++)
        apply_to_tiles(arena, &classes, level->tilesets.items[i]);
}
