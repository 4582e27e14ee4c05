#include "solver/cli/command.h"

#include <inttypes.h>

#include "app/output.h"
#include "content/tiled/tiled.h"
#include "core/os.h"
#include "replay/recorder.h"
#include "sim/snapshot.h"
#include "solver/cli/route_map.h"

enum { USUAL_BUDGET = 10000000, USUAL_MEGABYTES = 1024, LEAST_MEGABYTES = 64 };

static bool read_count(App *app, const char *option, double least, double most, double *count) {
    const char *text = app_option(app, option);
    return !text || (text_to_number(text, count) && *count == floor(clamp(*count, least, most))) ||
           fail(&app->problems, NO_LOCATION,
                "--%s must be a whole number from %.0f to %.0f, not '%s'", option, least, most,
                text);
}

static void show_progress(SolverProgress progress) {
    fprintf(stderr, "\r%" PRId64 " ticks, %d states, now at %.0f, %.0f\033[K", progress.ticks,
            progress.states, progress.position.x, progress.position.y);
}

/* Plays the route, and records it if there is a file. Returns where the player ends. */
static Vec2 follow(App *app, World *world, const Solution *solution, FILE *file, const char *path) {
    Snapshot start = {0};
    Recorder recorder;
    snapshot_save(&start, world);
    if (file)
        recorder = recorder_begin(file, world, app_level_name_from(app, world->level, path).text,
                                  &app->default_tuning);
    for (int tick = 0; tick < solution->route.count; tick++) {
        world_tick(world, (Input[MAX_PLAYERS]){solution->route.items[tick]}, NULL);
        if (file) recorder_tick(&recorder, world);
    }
    if (file) recorder_check(&recorder, world);
    if (file) recorder_line(&recorder, EXPECT_COMPLETE);
    Vec2 end = world->entities[0].body.position;
    snapshot_restore(&start, world);
    snapshot_free(&start);
    return end;
}

static bool write_replay(App *app, World *world, const Solution *solution, const char *path) {
    Output output;
    if (!output_open(&output, app, OUTPUT_REPLAY, path, NULL)) return false;
    follow(app, world, solution, output.atomic.file, path);
    return output_commit(&output);
}

static ShortText describe_end(const Solution *solution, const SolverRequest *request) {
    if (solution->end == SOLVER_OUT_OF_TICKS)
        return text_format("the search ran out of its budget of %" PRId64 " ticks",
                           request->budget);
    if (solution->end == SOLVER_OUT_OF_MEMORY)
        return text_format("the search ran out of its budget of %d MB", request->megabytes);
    return text_format("the search was exhausted at its resolution of %g px and %d ticks",
                       solution->resolution, solution->step_ticks);
}

static void name_entity(const World *world, const char *heading, int index) {
    const Entity *entity = &world->entities[index];
    const Object *object = entity_object(world, entity);
    printf("%s: %s %s%s(object %d) at %.0f, %.0f\n", heading, entity_type(world, entity)->name,
           object->name, *object->name ? " " : "", object->id, entity->body.position.x,
           entity->body.position.y);
}

static void report_undone(const World *world, const Solution *solution) {
    for (int i = 0; i < solution->undone.count; i++)
        name_entity(world, "no progress with", solution->undone.items[i]);
    if (solution->waypoints_left.count == 0) return;
    Vec2 first = box_centre(solution->waypoints_left.items[0]);
    printf("first waypoint not passed: at %.0f, %.0f\n", first.x, first.y);
}

static void report_missed(const World *world, const Solution *solution, ShortText why) {
    for (int i = 0; i < solution->missed.count; i++)
        name_entity(world, "not reached", solution->missed.items[i]);
    if (solution->missed.count)
        printf("collectables not reached: %d; %s\n", solution->missed.count, why.text);
    else puts("every collectable was reached");
}

static void report(App *app, const SolverRequest *request, const Solution *solution) {
    World *world = request->world;
    ShortText why = describe_end(solution, request);
    ShortText effort =
        text_format("%" PRId64 " ticks and %d states searched", solution->ticks, solution->states);
    if (solution->is_solved) {
        printf("solved %s: a route of %d ticks (%.1f s); %s\n", world->level->path,
               solution->route.count, solution->route.count * clock_dt(world_clock(world)),
               effort.text);
    } else {
        Vec2 end = follow(app, world, solution, NULL, NULL);
        printf("no route found in %s: %s; it came nearest at %.0f, %.0f; %s\n", world->level->path,
               why.text, end.x, end.y, effort.text);
    }
    report_undone(world, solution);
    if (request->seeks_collectables) report_missed(world, solution, why);
}

static bool has_exit(const World *world) {
    for (int i = MAX_PLAYERS; i < world->first_spare; i++)
        if (entity_type(world, &world->entities[i])->is_exit) return true;
    return false;
}

static Status solve(App *app, SolverRequest request) {
    const char *output = app_option(app, "output"), *map = app_option(app, "map");
    if (map && !output_allows_picture(app, map, request.world->level)) return STATUS_BAD_INPUT;
    if (!has_exit(request.world)) {
        printf("no route found in %s: it has no exit\n", request.world->level->path);
        return STATUS_CHECK_FAILED;
    }
    app_report(app);
    if (os_is_terminal(stderr)) request.report = show_progress;
    Solution solution = solver_finish_level(request);
    if (request.report) fputs("\r\033[K", stderr);

    report(app, &request, &solution);
    bool is_written =
        !output || !solution.is_solved || write_replay(app, request.world, &solution, output);
    is_written &= !map || solve_draw_map(app, request.world, &solution, map);
    Status status = solution.end == SOLVER_DONE ? STATUS_OK : STATUS_CHECK_FAILED;
    solution_free(&solution);
    return is_written ? status : STATUS_BAD_INPUT;
}

static Status run(App *app) {
    double budget = USUAL_BUDGET, megabytes = USUAL_MEGABYTES;
    if (!read_count(app, "budget", 1, 1e15, &budget) ||
        !read_count(app, "memory", LEAST_MEGABYTES, 1 << 16, &megabytes) ||
        !tuning_check(&app->tuning, &app->problems))
        return STATUS_BAD_INPUT;
    Level *level =
        tiled_load(app_find_level(app, app->operands[0], NULL).text, NO_LOCATION, &app->problems);
    WorldSetup setup = {app->game, level, &app->tuning.values, .players = 1};
    SolverRequest request = {.world = level ? world_new(setup, &app->problems) : NULL,
                             .seeks_collectables = app_option(app, "all"),
                             .never_dies = app_option(app, "one-life"),
                             .budget = (int64_t)budget,
                             .megabytes = (int)megabytes};
    Status status = request.world ? solve(app, request) : STATUS_BAD_INPUT;
    world_free(request.world);
    level_free(level);
    return status;
}

const CliCommand SOLVE_COMMAND = {
    .name = "solve",
    .operands = "LEVEL ",
    .help = "Search for a way to finish a level.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {{"output", "OUT.replay", "write the route as a replay", 'o'},
                {"budget", "TICKS", "give up after simulating this many; by default 10000000", 0},
                {"memory", "MB", "stay within this much; by default 1024", 0},
                {"all", NULL, "also look for a way to every collectable", 0},
                {"one-life", NULL, "take no route with a death in it", 0},
                {"map", "OUT.png", "draw the level with all that was reached", 0}},
    .run = run,
};
