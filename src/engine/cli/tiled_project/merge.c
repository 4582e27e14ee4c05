/* Merges the game's classes into a Tiled project. */
#include <stdlib.h>

#include "cli/tiled_project/tiled_project.h"
#include "core/text.h"

/* The name of a type or a member. For an enum's value, which is a plain string, that string. */
static const char *name_of(json_t *item) {
    const char *name =
        json_string_value(json_is_string(item) ? item : json_object_get(item, "name"));
    return name ? name : "";
}

static json_t *find_named(json_t *list, const char *name) {
    for (size_t i = 0; i < json_array_size(list); i++)
        if (text_is(name_of(json_array_get(list, i)), name)) return json_array_get(list, i);
    return NULL;
}

/* The array under `key`, which is added if it is missing. NULL if the key holds something else. */
static json_t *list_in(json_t *object, const char *key) {
    if (!json_object_get(object, key)) json_object_set_new(object, key, json_array());
    json_t *list = json_object_get(object, key);
    return json_is_array(list) ? list : NULL;
}

/* Tiled saves 170.0 as 170, so numbers are compared as text that does not tell the two apart. */
static ShortText describe_default(json_t *member) {
    json_t *value = json_object_get(member, "value");
    if (json_is_number(value)) return text_from_number(json_number_value(value));
    char *json = json_dumps(value, JSON_ENCODE_ANY);
    ShortText text = text_format("%s", json ? json : "nothing");
    free(json);
    return text;
}

/* A member and its default as text, such as "spring.height=112". */
static ShortText describe_member(json_t *type, json_t *member) {
    return text_format("%s.%s=%s", name_of(type), name_of(member), describe_default(member).text);
}

json_t *tiled_project_list_defaults(json_t *types) {
    json_t *list = json_array();
    for (size_t i = 0; i < json_array_size(types); i++) {
        json_t *type = json_array_get(types, i), *members = json_object_get(type, "members");
        for (size_t k = 0; k < json_array_size(members); k++)
            json_array_append_new(
                list, json_string(describe_member(type, json_array_get(members, k)).text));
    }
    return list;
}

/* Merges one generated class or enum into the project's `type`. `old_defaults` lists the code's
 * defaults as they were at the last update. */
static bool merge_type(json_t *type, json_t *generated, json_t *old_defaults, FileLocation location,
                       Problems *problems) {
    const char *key = json_object_get(generated, "members") ? "members" : "values";
    json_t *kind = json_object_get(generated, "type"), *wanted = json_object_get(generated, key);
    json_t *items = json_equal(json_object_get(type, "type"), kind) ? list_in(type, key) : NULL;
    if (!items)
        return fail(problems, location, "the game needs the name '%s' for its own %s; rename yours",
                    name_of(type), json_string_value(kind));
    for (size_t i = 0; i < json_array_size(wanted); i++) {
        json_t *item = json_array_get(wanted, i), *kept = find_named(items, name_of(item));
        if (!kept) json_array_append(items, item);
        if (!kept || text_is(describe_default(kept).text, describe_default(item).text)) continue;
        if (find_named(old_defaults, describe_member(type, kept).text))
            json_object_update(kept, item);
        else
            warn(problems, location,
                 "%s.%s stays %s, and levels use that; to take the code's %s, set it in Tiled's "
                 "Custom Types Editor",
                 name_of(type), name_of(item), describe_default(kept).text,
                 describe_default(item).text);
    }
    return true;
}

static json_int_t unused_id(json_t *types) {
    json_int_t highest = 0;
    for (size_t i = 0; i < json_array_size(types); i++) {
        json_int_t id = json_integer_value(json_object_get(json_array_get(types, i), "id"));
        if (id > highest && id < INT32_MAX) highest = id;
    }
    return highest + 1;
}

/* Whether a list of enum values has each of `wanted`. It may have more, as after a class has been
 * deleted from the code, and that is no reason to rewrite the project. */
static bool has_all(json_t *values, json_t *wanted) {
    for (size_t i = 0; i < json_array_size(wanted); i++)
        if (!find_named(values, name_of(json_array_get(wanted, i)))) return false;
    return true;
}

bool tiled_project_merge(json_t *project, json_t *generated, const char *path, Problems *problems) {
    FileLocation location = location_in(path, 0);
    json_t *types = list_in(project, "propertyTypes"),
           *wanted = json_object_get(generated, "propertyTypes");
    if (!types)
        return fail(problems, location, "expected a Tiled project, but propertyTypes is no list");
    json_t *record = find_named(types, CODE_DEFAULTS),
           *old_defaults = json_object_get(record, "values");
    bool fine = true;
    for (size_t i = 0; i < json_array_size(wanted); i++) {
        json_t *type = json_array_get(wanted, i), *kept = find_named(types, name_of(type));
        if (kept && kept != record)
            fine &= merge_type(kept, type, old_defaults, location, problems);
        if (kept) continue;
        json_t *added = json_copy(type);
        json_object_set_new(added, "id", json_integer(unused_id(types)));
        json_array_append_new(types, added);
    }
    json_t *new_defaults = json_object_get(find_named(wanted, CODE_DEFAULTS), "values");
    if (record && !has_all(old_defaults, new_defaults))
        json_object_set(record, "values", new_defaults);
    return fine;
}
