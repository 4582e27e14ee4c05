/* The `generate` command. */
#include "app/output.h"
#include "dungeon/cli/commands.h"
#include "dungeon/layout/plans.h"
#include "dungeon/layout/recipe.h"
#include "dungeon/level/build.h"
#include "dungeon/level/load.h"
#include "dungeon/level/tmx.h"

static bool write_map(App *app, Level *level, const char *path) {
    Output output;
    if (!output_open(&output, app, OUTPUT_MAP, path, NULL)) return false;
    level_add_property(level, &level->properties, GENERATED_PROPERTY, level->path);
    tmx_write(level, output.atomic.file, path);
    return output_commit(&output);
}

static Status run(App *app) {
    const char *seed = app_option(app, "seed"), *output = app_option(app, "output");
    bool lists = app_option(app, "list");
    WingRequest request;
    if (!seed || !(output || lists)) {
        fail(&app->problems, NO_LOCATION, "generate needs --seed N and -o OUT.tmx, or --list");
        return STATUS_BAD_INPUT;
    }
    if (!recipe_read_request(&request, seed, app_option(app, "wing"), app_option(app, "rooms"),
                             app_option(app, "won"), NO_LOCATION, &app->problems))
        return STATUS_BAD_INPUT;

    Wing wing = {.side = request.side, .seed = request.seed, .wings_won = request.wings_won};
    Level *level = dungeon_build_level(app, &wing, request.room_count, NO_LOCATION, &app->problems);
    bool is_done = level && (!output || write_map(app, level, output));
    if (is_done && lists)
        for (int i = 0; i < wing.rooms.count; i++) puts(path_name(build_map_of(level, i)->path));
    else if (is_done)
        printf("generated %s: %d rooms, with a start and a boss room, in %d x %d tiles\n", output,
               wing.rooms.count - 2, level->extent.right - level->extent.left,
               level->extent.bottom - level->extent.top);
    level_free(level);
    wing_free(&wing);
    return is_done ? STATUS_OK : STATUS_BAD_INPUT;
}

const CliCommand GENERATE_COMMAND = {
    .name = "generate",
    .operands = "--seed N -o OUT.tmx ",
    .help = "Write one wing of the dungeon as a Tiled map.",
    .options = {{"seed", "N", "the seed to grow it from", 0},
                {"rooms", "N",
                 "rooms between the start and the boss room; by default as in " PLANS_FILE, 0},
                {"wing", "DIRECTION", "north, east, south or west; by default east", 0},
                {"won", "N", "make it as dangerous as after N wings have been won, from 0 to 3", 0},
                {"list", NULL,
                 "print each room's file, from the start to the boss; -o may be left out", 0},
                {"output", "OUT.tmx", "the map to write", 'o'}},
    .run = run,
};
