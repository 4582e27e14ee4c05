/* They are made from the classes of the game's Tiled project, so both editors offer the same. Every
 * key that LDtk writes is given, since it and other importers expect them all. */
#include "cli/ldtk_project/definitions.h"

#include <ctype.h>
#include <string.h>

#include "cli/tiled_project/tiled_project.h"
#include "content/ldtk/ldtk.h"
#include "physics/collision/material.h"
#include "sim/foreign/foreign_levels.h"

static const char BLANK_FIELD[] =
    "{'doc': null, 'isArray': false, 'canBeNull': true, 'arrayMinLength': null, 'arrayMaxLength': "
    "null, 'editorDisplayMode': 'NameAndValue', 'editorDisplayScale': 1, 'editorDisplayPos': "
    "'Above', 'editorLinkStyle': 'CurvedArrow', 'editorDisplayColor': null, 'editorAlwaysShow': "
    "false, 'editorShowInWorld': true, 'editorCutLongValues': true, 'editorTextSuffix': null, "
    "'editorTextPrefix': null, 'useForSmartColor': false, 'exportToToc': false, 'searchable': "
    "false, 'min': null, 'max': null, 'regex': null, 'acceptFileTypes': null, 'defaultOverride': "
    "null, 'textLanguageMode': null, 'symmetricalRef': false, 'autoChainRef': false, "
    "'allowOutOfLevelRef': false, 'allowedRefs': 'Any', 'allowedRefsEntityUid': null, "
    "'allowedRefTags': [], 'tilesetUid': null}";
static const char BLANK_ENTITY[] =
    "{'tags': [], 'exportToToc': false, 'allowOutOfBounds': true, 'doc': null, 'minWidth': null, "
    "'maxWidth': null, 'minHeight': null, 'maxHeight': null, 'keepAspectRatio': false, "
    "'tileOpacity': 1, 'fillOpacity': 0.3, 'lineOpacity': 1, 'hollow': false, 'renderMode': "
    "'Rectangle', 'showName': true, 'tilesetId': null, 'tileRenderMode': 'FitInside', 'tileRect': "
    "null, 'uiTileRect': null, 'nineSliceBorders': [], 'maxCount': 0, 'limitScope': 'PerLevel', "
    "'limitBehavior': 'MoveLastOne', 'fieldDefs': []}";

enum { USUAL_SIDE = 16 };

json_t *json_from_quoted(const char *text) {
    Arena arena = {0};
    char *copy = arena_text(&arena, text);
    for (char *quote = copy; (quote = strchr(quote, '\''));) *quote = '"';
    json_t *json = json_loads(copy, 0, NULL);
    arena_free(&arena);
    return json;
}

static const char *text_of(const json_t *owner, const char *key) {
    const char *text = json_string_value(json_object_get(owner, key));
    return text ? text : "";
}

static json_t *find_by(const json_t *list, const char *key, const char *name) {
    for (size_t i = 0; i < json_array_size(list); i++)
        if (text_is(text_of(json_array_get(list, i), key), name)) return json_array_get(list, i);
    return NULL;
}

static json_t *list_of(const json_t *project, const char *list) {
    return json_object_get(json_object_get(project, "defs"), list);
}

json_t *ldtk_find_definition(const json_t *project, const char *list, const char *identifier) {
    return find_by(list_of(project, list), "identifier", identifier);
}

int ldtk_take_uid(json_t *project) {
    int uid = (int)clamp(json_number_value(json_object_get(project, "nextUid")), 0, INT32_MAX - 1);
    json_object_set_new(project, "nextUid", json_integer(uid + 1));
    return uid;
}

/* LDtk looks an identifier up in the project's style of capitals. */
static ShortText in_style(const json_t *project, const char *name) {
    const char *style = text_of(project, "identifierStyle");
    ShortText styled = text_format("%s", name);
    for (char *at = styled.text; *at; at++)
        if (text_is(style, "Uppercase") || (text_is(style, "Capitalize") && at == styled.text))
            *at = (char)toupper((unsigned char)*at);
    return styled;
}

/* The item of `list` with this identifier, which is first made from `blank` if there is none.
 * `is_new` says which. NULL if the list is no array. */
static json_t *find_or_add(json_t *project, json_t *list, const char *name, const char *blank,
                           bool *is_new) {
    json_t *item = find_by(list, "identifier", name);
    *is_new = !item && json_is_array(list);
    if (!*is_new) return item;
    item = json_pack("{ss si}", "identifier", name, "uid", ldtk_take_uid(project));
    json_object_update_new(item, json_from_quoted(blank));
    json_array_append_new(list, item);
    return item;
}

/* ---- Fields ---- */

/* `kind` is LDtk's name for the type, and `inner` its editor's. Returns the field if it is new. */
static json_t *add_field(json_t *project, json_t *fields, const char *name, const char *kind,
                         const char *inner) {
    bool is_new;
    json_t *field = find_or_add(project, fields, name, BLANK_FIELD, &is_new);
    if (!is_new) return NULL;
    bool has_points = strstr(kind, "Point"), is_bool = text_is(kind, "Bool");
    const char *display = has_points                   ? "PointPath"
                          : text_is(kind, "EntityRef") ? "RefLinkBetweenCenters"
                                                       : "NameAndValue";
    json_object_update_new(field, json_pack("{ss ss sb sb ss}", "__type", kind, "type", inner,
                                            "isArray", has_points, "canBeNull",
                                            !has_points && !is_bool, "editorDisplayMode", display));
    return field;
}

static json_t *add_choice(json_t *project, json_t *fields, const char *name,
                          const json_t *choices) {
    const char *blank = "{'values': [], 'iconTilesetUid': null, 'externalRelPath': null, "
                        "'externalFileChecksum': null, 'tags': []}";
    ShortText styled = in_style(project, text_of(choices, "name"));
    const char *enum_name = styled.text;
    json_t *own = find_or_add(project, list_of(project, "enums"), enum_name, blank, &(bool){0});
    json_t *values = json_object_get(own, "values"), *wanted = json_object_get(choices, "values");
    for (size_t i = 0; i < json_array_size(wanted); i++) {
        const char *id = json_string_value(json_array_get(wanted, i));
        if (!find_by(values, "id", id))
            json_array_append_new(values, json_pack("{ss sn si}", "id", in_style(project, id).text,
                                                    "tileRect", "color", 0x8090a0));
    }
    int uid = (int)json_integer_value(json_object_get(own, "uid"));
    return add_field(project, fields, name, text_format("LocalEnum.%s", enum_name).text,
                     text_format("F_Enum(%d)", uid).text);
}

/* A field that is left empty gets the code's default, and so follows it. LDtk has no empty bool. */
static void describe_field(json_t *field, const Field *own) {
    bool is_number = !own->choices && !(own->flags & FIELD_OBJECT) &&
                     (own->type == FIELD_INT || own->type == FIELD_REAL);
    ShortText doc = text_format("%s", own->meaning ? own->meaning : "");
    if (*own->initial && own->type != FIELD_BOOL && !(own->flags & FIELD_OBJECT))
        doc = text_format("%s%sIf empty: %s %s", doc.text, *doc.text ? ". " : "", own->initial,
                          own->unit ? own->unit : "");
    json_object_set_new(field, "doc", *doc.text ? json_string(text_trim(doc.text)) : json_null());
    if (is_number)
        json_object_update_new(field, json_pack("{sf sf}", "min", own->min, "max", own->max));
    if (own->type == FIELD_BOOL && text_is(own->initial, "true"))
        json_object_set_new(field, "defaultOverride",
                            json_pack("{ss s[b]}", "id", "V_Bool", "params", 1));
}

/* `table` has the class's fields, if the code describes them. An object that need be no entity is a
 * path. */
static void add_member(json_t *project, json_t *fields, const json_t *member, const Field *table,
                       const json_t *types) {
    static const char *const KINDS[][3] = {
        {"bool", "Bool", "F_Bool"},     {"int", "Int", "F_Int"},
        {"float", "Float", "F_Float"},  {"string", "String", "F_String"},
        {"file", "FilePath", "F_Path"}, {"object", "EntityRef", "F_EntityRef"}};
    const char *name = text_of(member, "name");
    const json_t *choices = find_by(types, "name", text_of(member, "propertyType"));
    FieldLeaf leaf;
    bool is_described = field_find(table, name, &leaf) && leaf.field->initial;
    if (strpbrk(name, "[.")) return; /* LDtk has no such identifiers */
    json_t *field = NULL;
    if (choices) field = add_choice(project, fields, name, choices);
    else if (is_described && leaf.flags & FIELD_OBJECT && !(leaf.flags & FIELD_ENTITY))
        field = add_field(project, fields, name, "Array<Point>", "F_Point");
    for (int i = 0; i < COUNT_OF(KINDS) && !field; i++)
        if (text_is(text_of(member, "type"), KINDS[i][0]))
            field = add_field(project, fields, name, KINDS[i][1], KINDS[i][2]);
    if (field && is_described) describe_field(field, leaf.field);
}

/* What Tiled keeps in an object itself, and a passage's way to point at another level. */
static void add_object_fields(json_t *project, json_t *fields, const EntityType *type) {
    add_field(project, fields, LDTK_NAME_FIELD, "String", "F_String");
    if (!type) return;
    if (type->animator) add_field(project, fields, LDTK_FLIPPED_FIELD, "Bool", "F_Bool");
    if (type->takes_shape) add_field(project, fields, LDTK_ROTATION_FIELD, "Float", "F_Float");
    if (type->takes_line) add_field(project, fields, LDTK_POINTS_FIELD, "Array<Point>", "F_Point");
    json_t *destination =
        type->is_passage ? add_field(project, fields, "destination", "EntityRef", "F_EntityRef")
                         : NULL;
    json_object_set_new(destination, "allowOutOfLevelRef", json_true());
}

/* ---- Entities ---- */

static void add_entity(json_t *project, const Game *game, const json_t *class,
                       const json_t *types) {
    const char *name = text_of(class, "name");
    const EntityType *type = game_type_of(game, name);
    const SurfaceType *surface = surface_type_named(game->surfaces, name);
    bool is_new;
    json_t *entity = find_or_add(project, list_of(project, "entities"),
                                 in_style(project, name).text, BLANK_ENTITY, &is_new);
    Vec2 size = type && type->size.x >= 1 ? type->size : vec(USUAL_SIDE, USUAL_SIDE);
    bool is_resizable = type != game->types[0];
    if (is_new)
        json_object_update_new(
            entity, json_pack("{si si sb sb sf sf ss}", "width", (int)size.x, "height", (int)size.y,
                              "resizableX", is_resizable, "resizableY", is_resizable, "pivotX",
                              type ? 0.5 : 0, "pivotY", type ? 1.0 : 0, "color",
                              text_format("#%s", text_of(class, "color") + strlen("#ff")).text));
    json_t *fields = json_object_get(entity, "fieldDefs"),
           *members = json_object_get(class, "members");
    const Field *table = type ? type->fields : surface ? surface->fields : NULL;
    for (size_t i = 0; i < json_array_size(members); i++)
        add_member(project, fields, json_array_get(members, i), table, types);
    add_object_fields(project, fields, type);
}

/* A cover is a layer here, and a module's markers are for Tiled maps. */
void ldtk_add_definitions(json_t *project, const App *app) {
    json_t *tiled = tiled_project_generate(app), *types = json_object_get(tiled, "propertyTypes");
    for (size_t i = 0; i < json_array_size(types); i++) {
        const json_t *class = json_array_get(types, i);
        const char *name = text_of(class, "name");
        if (text_is(text_of(class, "type"), "class") && game_knows_class(app->game, name) &&
            !text_is(name, COVER_CLASS))
            add_entity(project, app->game, class, types);
    }
    json_decref(tiled);
    static const char *const OF_LEVELS[][3] = {{"title", "String", "F_String"},
                                               {"music", "String", "F_String"},
                                               {"zoom", "Float", "F_Float"}};
    for (int i = 0; i < COUNT_OF(OF_LEVELS); i++)
        add_field(project, list_of(project, "levelFields"), OF_LEVELS[i][0], OF_LEVELS[i][1],
                  OF_LEVELS[i][2]);
}
