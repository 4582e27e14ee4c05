/* What `check` does with a map, a tileset or a template. */
#include <stdlib.h>
#include <string.h>

#include "app/campaign.h"
#include "app/check.h"
#include "config.h"
#include "content/tiled.h"
#include "game/game.h"
#include "platform/verify.h"
#include "sim/inspect.h"

#ifdef HAVE_DUNGEON
#include "app/dungeon/dungeon.h"
#endif

/* Anything else that is wrong with it is said when that file is checked. */
static bool is_a_level(const char *path) {
    Problems unheard = {0};
    Bytes bytes = os_read(&unheard.arena, path, NO_PLACE, &unheard);
    Level *level = bytes.data ? tiled_salvage(bytes, path, "map", &unheard) : NULL;
    bool is_level = level && inspect_has_start(&GAME, level);
    level_free(level);
    problems_clear(&unheard);
    return is_level;
}

static void check_next_levels(App *app, const Level *level) {
    Path last_good = {""}; /* many exits may lead to one level */
    for (int i = 0; i < level->objects.count; i++) {
        const Property *next = game_exit_next(&GAME, level->objects.items[i]);
        if (!next) continue;
        Path path = app_find_level(app, next->value, level->path);
        if (!os_is_file(path.text))
            fail(&app->problems, next->place, "cannot find the next level, '%s'", next->value);
        else if (strcmp(path.text, last_good.text) == 0 || is_a_level(path.text)) last_good = path;
        else
            fail(&app->problems, next->place, "the next level, '%s', is no map with a start",
                 next->value);
    }
}

/* An entity's `draw` may name any sheet, so the only way to learn of it is to have it draw. */
static void check_drawn_sheets(App *app, const Level *level) {
    Problems unheard = {0};
    World *world = world_new(
        (WorldSetup){&GAME, level, &app->tuning.values, .projectile_capacity = 1}, &unheard);
    problems_clear(&unheard);
    if (!world) return;
    world_command(world, (Command){COMMAND_JOIN, 0, NULL}); /* if there is a start */
    DrawList *list = memory_zeroed(sizeof *list);
    draw_list_fill(list, world, level_bounds(level), 1);
    Words seen = {""};
    for (int i = 0; i < list->count; i++) {
        const char *sheet = list->items[i].sheet;
        if (list->items[i].kind != DRAW_SPRITE || !sheet || text_lists(seen.text, sheet)) continue;
        text_add_item(&seen, sheet);
        check_asset_exists(app, "sprites", sheet, ".json", place_in(level->path, 0));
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
        Words used = field_text(&walk.leaf, blank.state);
        if (!text_is(shown->value, used.text))
            fail(&app->problems, object->place,
                 "Tiled shows %s = %s, a class default, but outside the game's folder a map gets "
                 "%s; "
                 "move it there, or set the property on the object",
                 walk.leaf.name, shown->value, used.text);
    }
}

/* A map that lies outside the game's folder finds no Tiled project, though it may be edited with
 * one. */
static void check_class_defaults(App *app, const Level *level) {
    Path project = path_join(app->assets.text, TILED_PROJECT_FILE);
    if (level->project || !os_is_file(project.text)) return;
    Arena arena = {0};
    TiledClasses classes = tiled_read_classes(&arena, project.text, &app->problems);
    for (int i = 0; i < level->objects.count; i++) {
        const Object *object = level->objects.items[i];
        const EntityType *type = game_type_of(&GAME, object->class);
        if (type)
            check_against_defaults(app, object, type,
                                   tiled_class_defaults(&classes, object->class));
    }
    arena_free(&arena);
}

/* `is_part` is for a room or a kit, which needs no start or exit of its own. */
static void check_map(App *app, const Level *level, bool is_part) {
    Place place = place_in(level->path, 0);
    if (!is_part && !inspect_has_start(&GAME, level))
        fail(&app->problems, place, NO_START_MESSAGE, GAME.types[0]->name);
    if (!is_part) inspect_exit(&GAME, level, &app->problems);
    inspect_world(&GAME, level, &app->tuning.values, &app->problems);
    check_class_defaults(app, level);
    check_next_levels(app, level);
    check_asset_exists(app, "music", billing_of(app, level, &app->problems).music.text, ".ogg",
                       place);
    check_drawn_sheets(app, level);
}

int check_tiled(App *app, Bytes bytes, const char *path, bool is_first_level) {
    Level *level = tiled_salvage(bytes, path, is_first_level ? "map" : NULL, &app->problems);
    if (!level) return 0;
    const char *marker = NULL; /* the class that marks a map as only a part of a level */
#ifdef HAVE_DUNGEON
    if (!is_first_level) marker = dungeon_marker_of(level);
#endif
    bool is_rules =
        !is_first_level && tiled_is_automapping_rules(level) && !inspect_has_start(&GAME, level);
    bool is_played = level->is_map && !is_rules;
    if (is_played) check_map(app, level, marker);
    verify_level_pictures(level, &app->problems);
    /* Rules have properties that are meant for Tiled. */
    if (!is_rules) inspect_names(&GAME, level, marker, &app->problems);

    bool is_sound = app->problems.errors == 0;
    int failures = 0;
#ifdef HAVE_DUNGEON
    if (is_played && marker) failures += dungeon_check_map(app, level);
#endif
    if (is_played && is_sound) failures += check_spawns(app, level, marker);
    level_free(level);
    return failures;
}
