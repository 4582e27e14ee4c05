/* A Tiled project that offers the game's classes and their properties, made from the field tables.
 */
#include "cli/tiled_project/tiled_project.h"

#include "app/module.h"
#include "cli/commands.h"
#include "content/camera_settings.h"
#include "content/dialogue.h"
#include "content/json.h"
#include "core/atomic_file.h"
#include "physics/collision/material.h"

static json_t *add_type(json_t *types, const char *name, const char *kind) {
    json_t *type =
        json_pack("{si ss ss}", "id", (int)json_array_size(types) + 1, "name", name, "type", kind);
    json_array_append_new(types, type);
    return type;
}

static void add_class(json_t *types, const char *name, const char *colour, json_t *uses,
                      json_t *members) {
    json_object_update_new(add_type(types, name, "class"),
                           json_pack("{ss sb so so}", "color", colour, "drawFill", 1, "useAs", uses,
                                     "members", members));
}

static void add_enum(json_t *types, const char *name, const char *const *choices) {
    json_t *values = json_array();
    for (; *choices; choices++) json_array_append_new(values, json_string(*choices));
    json_object_update_new(
        add_type(types, name, "enum"),
        json_pack("{ss so sb}", "storageType", "string", "values", values, "valuesAsFlags", 0));
}

static json_t *member(const char *name, const char *kind, json_t *value) {
    return json_pack("{ss ss so}", "name", name, "type", kind, "value", value);
}

/* Tiled does not save a property that equals its class default, so the default given here must be
 * the field's initial value. */
static json_t *member_for(json_t *types, const char *class, const FieldLeaf *leaf,
                          const void *state) {
    const Field *field = leaf->field;
    double number = field_number(leaf, state);
    if (field->type == FIELD_BOOL) return member(leaf->name, "bool", json_boolean(number != 0));
    if (field->type == FIELD_REAL) return member(leaf->name, "float", json_real(number));
    if (field->type == FIELD_INT && !field->choices)
        return member(leaf->name, leaf->flags & FIELD_OBJECT ? "object" : "int",
                      json_integer((json_int_t)number));

    json_t *text = member(leaf->name, "string", json_string(field->initial));
    if (!field->choices) return text;
    ShortText name = text_format("%s_%s", class, leaf->name);
    add_enum(types, name.text, field->choices);
    json_object_set_new(text, "propertyType", json_string(name.text));
    return text;
}

static void add_entity(json_t *types, const EntityType *type) {
    Entity blank = {0};
    fields_reset(type->fields, blank.state);
    json_t *members = json_array();
    for (FieldWalk walk = field_walk(type->fields); field_next(&walk);)
        if (walk.leaf.field->initial)
            json_array_append_new(members, member_for(types, type->name, &walk.leaf, blank.state));
    for (const char *const *text = type->texts; text && *text; text++)
        json_array_append_new(
            members,
            member(*text, text_is(*text, DIALOGUE_PROPERTY) ? "file" : "string", json_string("")));
    add_class(types, type->name, "#ff50beff", json_pack("[ss]", "object", "tile"), members);
}

static void add_surface(json_t *types, const SurfaceType *type) {
    Surface surface = surface_default(type);
    json_t *members = json_array();
    for (FieldWalk walk = field_walk(type->fields); field_next(&walk);)
        json_array_append_new(members, member_for(types, type->name, &walk.leaf, &surface));
    add_class(types, type->name, "#ffc882ff", json_pack("[sss]", "layer", "object", "tile"),
              members);
}

static void add_marker(json_t *types, const MarkerClass *marker) {
    json_t *members = json_array();
    if (marker->property) {
        /* The default is none of the choices, so that Tiled saves whichever is chosen. */
        json_t *property = member(marker->property, "string", json_string(""));
        ShortText enum_name = text_format("%s_%s", marker->name, marker->property);
        add_enum(types, enum_name.text, marker->choices);
        json_object_set_new(property, "propertyType", json_string(enum_name.text));
        json_array_append_new(members, property);
    }
    add_class(types, marker->name, marker->colour, json_pack("[s]", "object"), members);
}

json_t *tiled_project_generate(const App *app) {
    static const char *const COLOURS[] = {
        [SOLID_BLOCK] = "#ffffffff", [SOLID_ONE_WAY] = "#ff50ff78", [SOLID_HAZARD] = "#ffff3c3c"};
    json_t *types = json_array();
    for (const EntityType *const *type = app->game->types; *type; type++) add_entity(types, *type);
    for (int kind = 0; kind < SOLID_KIND_COUNT; kind++)
        add_class(types, SURFACE_CLASSES[kind], COLOURS[kind],
                  json_pack("[sss]", "layer", "object", "tile"), json_array());
    for (const SurfaceType *type = app->game->surfaces; type && type->name; type++)
        add_surface(types, type);
    add_class(types, ZONE_CLASS, "#ffffd25a", json_pack("[s]", "object"), json_array());
    add_class(types, WAYPOINT_CLASS, "#ffff9632", json_pack("[s]", "object"),
              json_pack("[o]", member(WAYPOINT_ORDER, "int", json_integer(0))));
    add_marker(types, &(MarkerClass){INTENDED_CLASS, "#ff78dc96", INTENDED_KIND, INTENDED_KINDS});
    add_class(types, CAMERA_ZONE_CLASS, "#ffb48cff", json_pack("[s]", "object"),
              json_pack("[o]", member(ZOOM_PROPERTY, "float", json_real(0))));
    add_class(types, COVER_CLASS, "#ffa0785a", json_pack("[ss]", "layer", "object"), json_array());

    for (EACH_MODULE(app, module))
        for (const MarkerClass *each = (*module)->marker_classes; each && each->name; each++)
            add_marker(types, each);
    json_t *defaults = tiled_project_list_defaults(types);
    add_enum(types, CODE_DEFAULTS, (const char *const[]){NULL});
    json_object_set_new(json_array_get(types, json_array_size(types) - 1), "values", defaults);
    return json_pack("{ss s[] ss s[s] so}", "automappingRulesFile", "", "commands",
                     "extensionsPath", "extensions", "folders", ".", "propertyTypes", types);
}

static void print(const json_t *project, FILE *file) {
    json_dumpf(project, file, JSON_INDENT(4) | JSON_SORT_KEYS | JSON_REAL_PRECISION(15));
    fputc('\n', file);
}

static bool save(const json_t *project, const char *path, Problems *problems) {
    AtomicFile atomic;
    if (!atomic_file_open(&atomic, path, problems)) return false;
    print(project, atomic.file);
    return atomic_file_commit(&atomic, problems);
}

/* A file that lacks nothing is left byte for byte as Tiled saved it. */
static bool update(json_t *generated, const char *path, Problems *problems) {
    if (!os_is_file(path)) return save(generated, path, problems);
    Arena arena = {0};
    Bytes bytes = os_read(&arena, path, NO_LOCATION, problems);
    json_t *before = bytes.data ? json_parse(bytes, path, problems) : NULL;
    json_t *after = json_deep_copy(before);
    bool fine = after && tiled_project_merge(after, generated, path, problems) &&
                (json_equal(before, after) || save(after, path, problems));
    json_decref(before);
    json_decref(after);
    arena_free(&arena);
    return fine;
}

static Status run(App *app) {
    const char *path = app_option(app, "update");
    if (path && !text_ends_with(path, ".tiled-project")) {
        fail(&app->problems, location_in(path, 0),
             "--update needs a file whose name ends in .tiled-project");
        return STATUS_BAD_INPUT;
    }
    json_t *project = tiled_project_generate(app);
    if (!path) print(project, stdout);
    bool fine = !path || update(project, path, &app->problems);
    json_decref(project);
    return fine ? STATUS_OK : STATUS_BAD_INPUT;
}

const CliCommand TILED_PROJECT_COMMAND = {
    .name = "tiled-project",
    .operands = "",
    .help = "Print a Tiled project with the game's classes and their properties.",
    .options = {{"update", "FILE", "add what that project lacks to it, and keep its edits", 0}},
    .run = run,
};
