/* What `check` does with a map, a tileset or a template. */
#include <stdlib.h>
#include <string.h>

#include "app/output.h"
#include "cli/check/check.h"
#include "content/tiled/tiled.h"
#include "content/worlds/map_loader.h"
#include "platform/graphics/verify.h"
#include "sim/drawing/draw_list.h"
#include "sim/inspect.h"

/* Whether the file is a map with a start. Its other faults are reported when the file itself is
 * checked. */
static bool is_a_level(const App *app, const char *path) {
    Problems ignored = {0};
    bool is_world = address_is_in_world(path);
    Bytes bytes = is_world ? (Bytes){0} : os_read(&ignored.arena, path, NO_LOCATION, &ignored);
    Level *level = is_world     ? app_load_level(app, path, &ignored)
                   : bytes.data ? tiled_load_lenient(bytes, path, "map", &ignored)
                                : NULL;
    MapLoader loader = app_map_loader(app, NULL);
    if (level && !is_world) map_loader_finish(&loader, level, NULL, &ignored);
    bool is_level = level && inspect_has_start(app->game, level);
    level_free(level);
    problems_clear(&ignored);
    return is_level;
}

/* Returns whether the level that a property names is a good one. `role` is for the message. */
static bool check_link(App *app, const Property *link, const char *path, const char *role) {
    if (!os_is_file(address_file(path).text))
        return fail(&app->problems, link->location, "cannot find the %s, '%s'", role, link->value);
    return is_a_level(app, path) || fail(&app->problems, link->location,
                                         "the %s, '%s', is no map with a start", role, link->value);
}

static void check_next_levels(App *app, const Level *level) {
    Path last_good = {""}; /* many exits may lead to one level */
    for (int i = 0; i < level->objects.count; i++) {
        const Property *next = game_exit_next(app->game, level->objects.items[i]);
        if (!next) continue;
        Path path = app_find_level(app, next->value, level->path);
        if (strcmp(path.text, last_good.text) != 0 &&
            check_link(app, next, path.text, "next level"))
            last_good = path;
    }
    for (const char *const *name = app->game_app->level_links; name && *name; name++) {
        const Property *link = property_find(&level->properties, *name);
        if (link && *link->value)
            check_link(app, link, app_find_level(app, link->value, level->path).text, *name);
    }
}

/* An entity's `draw` may name any sheet, so the only way to learn which sheets a level needs is to
 * draw it. */
static void check_drawn_sheets(App *app, const Level *level) {
    Problems ignored = {0};
    World *world = world_new(
        (WorldSetup){app->game, level, &app->tuning.values, .projectile_capacity = 1}, &ignored);
    problems_clear(&ignored);
    if (!world) return;
    world_command(world, (Command){COMMAND_JOIN, 0, NULL}); /* does nothing if there is no start */
    DrawList *list = memory_zeroed(sizeof *list);
    draw_list_fill(list, world, level_bounds(level), 1);
    ShortText seen = {""};
    for (int i = 0; i < list->count; i++) {
        const char *sheet = list->items[i].sheet;
        if (list->items[i].kind != DRAW_SPRITE || !sheet || text_lists(seen.text, sheet)) continue;
        text_add_item(&seen, sheet);
        check_sheet_exists(app, sheet, location_in(level->path, 0));
    }
    free(list);
    world_free(world);
}

static void check_against_defaults(App *app, const Object *object, const EntityType *type,
                                   const Properties *defaults) {
    Entity blank = {0};
    fields_reset(type->fields, blank.state);
    for (FieldWalk walk = field_walk(type->fields); field_next(&walk);) {
        const Property *shown = property_find(defaults, walk.leaf.name);
        if (!shown || !walk.leaf.field->initial || object_saved_property(object, walk.leaf.name))
            continue;
        ShortText used = field_text(&walk.leaf, blank.state);
        if (!text_is(shown->value, used.text))
            fail(&app->problems, object->location,
                 "Tiled shows %s = %s, a class default, but outside the game's folder a map gets "
                 "%s; "
                 "move it there, or set the property on the object",
                 walk.leaf.name, shown->value, used.text);
    }
}

/* A map outside the game's folder finds no Tiled project, and so gets no class defaults. Tiled may
 * still show those defaults, so this reports each one that differs from the value in use. */
static void check_class_defaults(App *app, const Level *level) {
    Path project = path_join(app->assets.text, TILED_PROJECT_FILE);
    if (level->project || level->is_from_ldtk || !os_is_file(project.text)) return;
    Arena arena = {0};
    TiledClasses classes = tiled_read_classes(&arena, project.text, &app->problems);
    for (int i = 0; i < level->objects.count; i++) {
        const Object *object = level->objects.items[i];
        const EntityType *type = game_type_of(app->game, object->class);
        if (type)
            check_against_defaults(app, object, type,
                                   tiled_class_defaults(&classes, object->class));
    }
    arena_free(&arena);
}

/* Applies a map's aliases and scale. Checks that it has a start and an exit, or else is a room of
 * something that has. Returns whether it is a room of a world, in which case it is given its
 * neighbours. */
static bool check_start_and_exit(App *app, Level *level, bool is_first_level, RoomIndex *rooms) {
    FileLocation location = location_in(level->path, 0);
    const Game *game = app->game;
    bool is_whole = inspect_has_start(game, level) && inspect_has_exit(game, level);
    RoomRole role =
        is_first_level || is_whole ? (RoomRole){0} : room_index_find(rooms, app, level->path);
    Problems ignored = {0};
    MapLoader loader = app_map_loader(app, NULL);
    map_loader_finish(&loader, level, role.world, &ignored);
    problems_clear(&ignored);
    bool has_start = inspect_has_start(game, level), has_passage = game_level_leads_on(game, level);
    if (role.world || (!has_start && role.is_led_to)) return role.world;
    if (has_start || !has_passage || is_first_level) check_advise(app, level);
    if (has_start && inspect_has_exit(game, level)) return false;
    if (has_start && has_passage) {
        if (is_first_level || !rooms->named_folder)
            check_rooms_beyond(app, level->path, !is_first_level);
    } else if (has_passage && !is_first_level) {
        warn(&app->problems, location, "nothing leads to this room, and it has no start");
    } else {
        if (!has_start)
            fail(&app->problems, location, NO_START_MESSAGE "%s", game->types[0]->name,
                 role.is_among_rooms ? ", or a passage to it, since nothing leads to this room"
                                     : "");
        inspect_exit(game, level, &app->problems);
    }
    return false;
}

static void check_map(App *app, const Level *level) {
    FileLocation location = location_in(level->path, 0);
    inspect_world(app->game, level, &app->tuning.values, &app->problems);
    check_class_defaults(app, level);
    check_next_levels(app, level);
    check_passages(app, level);
    check_advise_on_errors(app, level);
    if (app->game_app->check_level) app->game_app->check_level(level, &app->problems);
    check_asset_exists(app, "music", level_text(level, "music", ""), ".ogg", location);
    check_drawn_sheets(app, level);
    check_texts(app, level->path, level);
}

/* A generated map keeps the layers of the parts that it was made from. */
static const char *const *layer_properties_of(const App *app, const Level *level,
                                              const Module *owner) {
    for (EACH_MODULE(app, module))
        if (*module == owner ||
            ((*module)->make_level && level_text(level, GENERATED_PROPERTY, NULL)))
            return (*module)->part_layer_properties;
    return NULL;
}

/* The module for which this map is only a part of a level, or NULL. */
static const Module *owner_of_part(const App *app, const Level *level) {
    for (EACH_MODULE(app, module))
        if ((*module)->marker_of_part && (*module)->marker_of_part(level)) return *module;
    return NULL;
}

int check_tiled(App *app, Bytes bytes, const char *path, bool is_first_level, RoomIndex *rooms) {
    Level *level = tiled_load_lenient(bytes, path, is_first_level ? "map" : NULL, &app->problems);
    if (!level) return 0;
    const Module *owner = is_first_level ? NULL : owner_of_part(app, level);
    const char *marker = owner ? owner->marker_of_part(level) : NULL;
    bool is_rules = !is_first_level && tiled_is_automapping_rules(level) &&
                    !inspect_has_start(app->game, level);
    bool is_played = level->is_map && !is_rules;
    bool is_in_world =
        is_played && !marker && check_start_and_exit(app, level, is_first_level, rooms);
    if (is_played) check_map(app, level);
    verify_level_pictures(level, &app->problems);
    /* An automapping rules map has properties that are meant for Tiled. */
    if (!is_rules)
        inspect_names(app->game, level, marker, layer_properties_of(app, level, owner),
                      &app->problems);

    bool has_no_errors = app->problems.errors == 0;
    int failures = is_played && owner ? owner->check_part(app, level) : 0;
    if (is_played && has_no_errors) failures += check_spawns(app, level, marker || is_in_world);
    level_free(level);
    return failures;
}

int check_ldtk_level(App *app, const char *address) {
    Level *level = app_load_level(app, address, &app->problems);
    if (!level) return 0;
    check_map(app, level);
    verify_level_pictures(level, &app->problems);
    inspect_names(app->game, level, NULL, NULL, &app->problems);
    int failures = app->problems.errors == 0 ? check_spawns(app, level, true) : 0;
    level_free(level);
    return failures;
}
