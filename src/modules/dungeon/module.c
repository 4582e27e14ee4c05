/* Registers the dungeon's command, options, file checks and menu item. docs/dungeon.md is the
 * manual.
 *
 * rooms/ reads the maps that wings are made from. layout/ arranges rooms into a Wing, and saves it.
 * level/ turns a Wing into a Level. play/ is the mode in the window, and cli/ has the commands. */
#include "app/module.h"
#include "app/shown_texts.h"
#include "dungeon/cli/commands.h"
#include "dungeon/layout/save.h"
#include "dungeon/level/load.h"
#include "dungeon/play/screens.h"
#include "dungeon/rooms/library.h"

static ModuleStart start_play(Shell *shell) {
    App *app = shell->app;
    const char *seed = app_option(app, "dungeon"), *wing = app_option(app, "wing");
    if (!seed && !wing) return MODULE_NOT_ASKED;
    if (!seed || app->operand_count) {
        fail(&app->problems, NO_LOCATION,
             "--dungeon SEED takes the place of a level, and --wing needs it");
        return MODULE_FAILED;
    }
    WingRequest request;
    return recipe_read_request(&request, seed, wing, NULL, NULL, NO_LOCATION, &app->problems) &&
                   dungeon_load_wing(shell, request)
               ? MODULE_STARTED
               : MODULE_FAILED;
}

static void add_menu_items(const Shell *shell, Menu *menu) {
    if (os_is_file(dungeon_path(shell->app, HUB_FILE).text))
        menu_add(menu, (MenuItem){N_("Dungeon"), .opens = &RUN_MENU_SCREEN});
}

static void visit_texts(App *app, const char *path, const TextVisitor *visitor) {
    Plans plans;
    if (!text_is(path_name(path), PLANS_FILE) || !plans_read(&plans, path, &app->problems)) return;
    for (int side = 0; side < SIDE_COUNT; side++)
        if (*plans.of[side].title)
            visitor->visit(visitor->context, plans.of[side].title, "wing's title",
                           location_in(path, 0));
}

static const ModuleOption OPTIONS[] = {
    {"play", {"dungeon", "SEED", "go into the dungeon of that seed, as it was saved", 0}},
    {"play", {"wing", "DIRECTION", "which of its wings; by default east", 0}},
    {"check", {"quick", NULL, "do not have the solver cross dungeon rooms", 0}},
    {0},
};

static const FileCheck FILE_CHECKS[] = {
    {PLANS_FILE, dungeon_check_plans, .needed_in = "dungeon"},
    {SAVE_ENDING, dungeon_check_save},
    {0},
};

static const MarkerClass MARKER_CLASSES[] = {
    {DOORWAY_CLASS, "#ffd28cff", DOORWAY_SIDE, SIDE_NAMES},
    {PIECE_CLASS, "#ffd28cff"},
    {0},
};

const Module DUNGEON_MODULE = {
    .commands = (const CliCommand *const[]){&GENERATE_COMMAND, &SOLVE_DUNGEON_COMMAND, NULL},
    .options = OPTIONS,
    .start_play = start_play,
    .add_menu_items = add_menu_items,
    .describe_position = dungeon_describe_position,
    .has_ended_level = dungeon_has_ended_level,
    .resume = dungeon_resume,
    .make_level = dungeon_level_from_recipe,
    .file_checks = FILE_CHECKS,
    .marker_classes = MARKER_CLASSES,
    .visit_texts = visit_texts,
    .marker_of_part = dungeon_marker_of,
    .part_layer_properties =
        (const char *const[]){VARIANT_PROPERTY, DANGER_PROPERTY, REPLACES_PROPERTY, NULL},
    .check_part = dungeon_check_map,
};
