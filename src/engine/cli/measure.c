/* The `measure` command. */

#include "app/output.h"
#include "cli/commands.h"
#include "platform/graphics/chart.h"

enum { USUAL_TILE = 16, PLOT_WIDTH = 960, ARCS_HEIGHT = 340, CURVES_HEIGHT = 200 };

static void print_table(const Measurements *results) {
    printf("%-26s %12s %12s\n", "", "asked", "measured");
    for (const Measurement *each = results->items; each < results->items + results->count; each++)
        printf("%-26s %12.4f %12.4f  %s\n", each->name, each->asked, each->measured, each->unit);
}

static void print_json(const Measurements *results) {
    puts("{");
    for (int i = 0; i < results->count; i++) {
        const Measurement *each = &results->items[i];
        printf("  \"%s\": {\"asked\": %s, \"measured\": %s}%s\n", each->name,
               text_from_number(each->asked).text, text_from_number(each->measured).text,
               i + 1 < results->count ? "," : "");
    }
    puts("}");
}

/* The tile size of the game's first level. */
static Vec2 tile_of_game(const App *app) {
    Problems ignored = {0};
    Level *level = app_load_level(app, app_first_level(app).text, &ignored);
    Vec2 tile = level ? vec(level->tile_width, level->tile_height) : vec(USUAL_TILE, USUAL_TILE);
    level_free(level);
    problems_clear(&ignored);
    return tile;
}

static ShortText describe_size(double pixels, double tile, bool is_least) {
    return isinf(pixels) ? text_format("any")
                         : text_format("%s%.0f px %5.1f tiles", is_least ? ">= " : "", pixels,
                                       floor(10 * pixels / tile) / 10);
}

static void print_reach(const Reaches *reaches, Vec2 tile) {
    printf("\n%-36s %21s %21s\n", text_format("with tiles of %g x %g px", tile.x, tile.y).text,
           "highest ledge", "widest gap");
    for (const Reach *each = reaches->items; each < reaches->items + reaches->count; each++)
        printf("%-36s %21s %21s\n", each->name.text,
               describe_size(each->ledge, tile.y, each->is_lower_bound).text,
               describe_size(each->gap, tile.x, each->is_lower_bound).text);
}

static void draw_arcs(const Reaches *reaches, double tile, const Canvas *canvas, const Font *font) {
    Series arcs[COUNT_OF(reaches->items)];
    Chart chart = {"The feet over the widest gap, in pixels from its edge. A dot is a tick.", arcs,
                   .tile = tile};
    for (const Reach *each = reaches->items; each < reaches->items + reaches->count; each++)
        if (!each->is_lower_bound)
            arcs[chart.series_count++] =
                (Series){each->name.text, each->arc.items, each->arc.count};
    chart_draw(&chart, canvas, font, (Box){{0, 0}, {PLOT_WIDTH, ARCS_HEIGHT}});
}

static void draw_curves(const App *app, const Canvas *canvas, const Font *font) {
    Arena arena = {0};
    SpeedCurves curves = app->game_app->measure_curves(&app->tuning.values, &arena);
    const double width = (double)PLOT_WIDTH / greater_int(1, curves.count);
    for (int i = 0; i < curves.count; i++) {
        Series series = {NULL, curves.items[i].points.items, curves.items[i].points.count};
        ShortText title = text_format("%s: px/s over seconds", curves.items[i].name);
        chart_draw(&(Chart){title.text, &series, 1}, canvas, font,
                   (Box){{i * width, ARCS_HEIGHT}, {(i + 1) * width, ARCS_HEIGHT + CURVES_HEIGHT}});
    }
    arena_free(&arena);
}

static bool plot(App *app, const Reaches *reaches, double tile, const char *path) {
    Problems *problems = &app->problems;
    Canvas canvas = {0};
    Font font = {0};
    bool fine = canvas_open_in_memory(&canvas, PLOT_WIDTH, ARCS_HEIGHT + CURVES_HEIGHT, problems) &&
                font_load(&font, &canvas, app->game_app->theme, app->assets.text, problems);
    if (fine) {
        canvas_clear(&canvas, CHART_BACKGROUND);
        draw_arcs(reaches, tile, &canvas, &font);
        if (app->game_app->measure_curves) draw_curves(app, &canvas, &font);
        fine = output_picture(app, &canvas, path, NULL);
    }
    font_free(&font);
    canvas_close_in_memory(&canvas);
    return fine;
}

static Status run(App *app) {
    const char *picture = app_option(app, "plot");
    bool is_json = app_option(app, "json");
    if (!tuning_check(&app->tuning, &app->problems)) return STATUS_BAD_INPUT;
    Measurements results = app->game_app->measure_moves(&app->tuning.values);
    if (*results.never_fired.text)
        warn(&app->problems, NO_LOCATION, "never fired when tried, and so not measured: %s",
             results.never_fired.text);
    if (is_json) print_json(&results);
    else print_table(&results);
    if (is_json && !picture) return STATUS_OK;

    Arena arena = {0};
    Vec2 tile = tile_of_game(app);
    Reaches reaches = {0};
    if (app->game_app->measure_reach)
        reaches = app->game_app->measure_reach(&app->tuning.values, &arena);
    if (!is_json) print_reach(&reaches, tile);
    bool fine = !picture || plot(app, &reaches, tile.x, picture);
    arena_free(&arena);
    return fine ? STATUS_OK : STATUS_BAD_INPUT;
}

const CliCommand MEASURE_COMMAND = {
    .name = "measure",
    .operands = "",
    .help = "Play each move, and print what it really does and how far it reaches.",
    .options = {{"json", NULL, "print what was asked and measured as one JSON object", 0},
                {"plot", "OUT.png", "draw the arcs and the speed curves", 0}},
    .run = run,
};
