/* The `generate` command. */
#include "app/dungeon/dungeon.h"
#include "content/tiled.h"
#include "dungeon/tmx.h"

#define GENERATED_PROPERTY "generated_from"

/* An earlier wing may be written over, but no map that a person made. */
static bool may_write(App *app, const char *path) {
    Problems unheard = {0};
    Level *old = os_is_file(path) ? tiled_load(path, NO_PLACE, &unheard) : NULL;
    bool is_generated = old && *level_text(old, GENERATED_PROPERTY, "");
    level_free(old);
    problems_clear(&unheard);
    return is_generated || app_may_draw(app, path, NULL);
}

static bool write_map(App *app, Level *level, const char *path) {
    FILE *file = may_write(app, path) ? os_create(path, &app->problems) : NULL;
    if (!file) return false;
    level_add_property(level, &level->properties, GENERATED_PROPERTY, level->path);
    tmx_write(level, file, path);
    return os_finish(file, path, &app->problems);
}

static Status run(App *app) {
    const char *seed = app_option(app, "seed"), *output = app_option(app, "output");
    Place nowhere = NO_PLACE;
    WingRequest request;
    if (!seed || !output) fail(&app->problems, nowhere, "generate needs --seed N and -o OUT.tmx");
    if (!seed || !output ||
        !recipe_read_request(&request, seed, app_option(app, "wing"), app_option(app, "rooms"),
                             nowhere, &app->problems))
        return STATUS_BAD_INPUT;

    Wing wing = {.side = request.side, .seed = request.seed};
    Level *level = dungeon_make(app, &wing, request.room_count, nowhere, &app->problems);
    bool is_written = level && write_map(app, level, output);
    if (is_written)
        printf("generated %s: %d rooms, with a start and a boss room, in %d x %d tiles\n", output,
               wing.rooms.count - 2, level->extent.right - level->extent.left,
               level->extent.bottom - level->extent.top);
    level_free(level);
    wing_free(&wing);
    return is_written ? STATUS_OK : STATUS_BAD_INPUT;
}

const Subcommand GENERATE_COMMAND = {
    .name = "generate",
    .operands = "--seed N -o OUT.tmx ",
    .help = "Write one wing of the dungeon as a Tiled map.",
    .options = {{"seed", "N", "the seed to grow it from", 0},
                {"rooms", "N",
                 "rooms between the start and the boss room; by default as in " PLANS_FILE, 0},
                {"wing", "DIRECTION", "north, east, south or west; by default east", 0},
                {"output", "OUT.tmx", "the map to write", 'o'}},
    .run = run,
};
