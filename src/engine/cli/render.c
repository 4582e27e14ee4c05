/* The `render` command. */
#include "app/output.h"
#include "cli/commands.h"
#include "platform/rendering/map_renderer.h"
#include "platform/rendering/outlines.h"
#include "sim/inspect.h"

static void draw_collision(App *app, const Canvas *canvas, const Level *level) {
    World *world = world_new((WorldSetup){app->game, level, &app->tuning.values}, &app->problems);
    if (!world) return;
    world_command(world, (Command){COMMAND_JOIN, 0, NULL}); /* does nothing if there is no start */
    outlines_draw(canvas, world);
    world_free(world);
}

static void draw(App *app, const Canvas *canvas, const Level *level) {
    MapRenderer map = map_renderer_new(level, &app->problems);
    if (!app_option(app, "transparent")) canvas_clear(canvas, level->background);
    map_renderer_draw(&map, canvas, 0, level->layers.count, 0);
    map_renderer_free(&map);
    if (app_option(app, "collision")) draw_collision(app, canvas, level);
}

static bool render(App *app, const Level *level, const char *output) {
    if (!game_level_leads_on(app->game, level))
        inspect_essentials(app->game, level, &app->problems);
    Canvas canvas;
    if (canvas_open_on_map(&canvas, level_bounds(level), level->path, &app->problems))
        draw(app, &canvas, level);
    bool fine = !app->problems.errors && output_picture(app, &canvas, output, level);
    canvas_close_in_memory(&canvas);
    return fine;
}

static Status run(App *app) {
    const char *output = app_option(app, "output");
    if (!output) {
        fail(&app->problems, NO_LOCATION, "render needs -o OUT.png");
        return STATUS_BAD_INPUT;
    }
    Level *level =
        app_load_level(app, app_find_level(app, app->operands[0], NULL).text, &app->problems);
    bool fine = level && render(app, level, output);
    level_free(level);
    return fine ? STATUS_OK : STATUS_BAD_INPUT;
}

const CliCommand RENDER_COMMAND = {
    .name = "render",
    .operands = "LEVEL -o OUT.png ",
    .help = "Draw a whole level to a PNG, with no display.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {{"output", "OUT.png", "the picture to write", 'o'},
                {"collision", NULL, "outline what collides", 0},
                {"transparent", NULL, "leave out the background colour", 0}},
    .run = run,
};
