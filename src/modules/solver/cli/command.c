#include "solver/cli/command.h"

#include <inttypes.h>

#include "app/output.h"
#include "core/os.h"
#include "solver/cli/route_map.h"
#include "solver/cli/solving.h"

enum { USUAL_BUDGET = 10000000 };

static void show_progress(SolverProgress progress) {
    fprintf(stderr, "\r%" PRId64 " ticks, %d states, now at %.0f, %.0f\033[K", progress.ticks,
            progress.states, progress.position.x, progress.position.y);
}

static void report_undone(const World *world, const Solution *solution) {
    for (int i = 0; i < solution->undone.count; i++)
        solve_name_entity(world, "no progress with", solution->undone.items[i], "");
    if (solution->waypoints_left.count == 0) return;
    Vec2 first = box_centre(solution->waypoints_left.items[0]);
    printf("first waypoint not passed: at %.0f, %.0f\n", first.x, first.y);
}

static void report_missed(const World *world, const Solution *solution, ShortText why) {
    for (int i = 0; i < solution->missed.count; i++)
        solve_name_entity(world, "not reached", solution->missed.items[i], "");
    if (solution->missed.count)
        printf("collectables not reached: %d; %s\n", solution->missed.count, why.text);
    else puts("every collectable was reached");
}

static void report(App *app, const SolverRequest *request, const Solution *solution) {
    World *world = request->world;
    ShortText why = solve_describe_end(solution->end, request, solution);
    ShortText effort =
        text_format("%" PRId64 " ticks and %d states searched", solution->ticks, solution->states);
    if (solution->is_solved) {
        printf("solved %s: a route of %d ticks (%.1f s); %s\n", world->level->path,
               solution->route.count, solution->route.count * clock_dt(world_clock(world)),
               effort.text);
    } else {
        Vec2 end = solver_follow(world, &solution->route);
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

static Status solve(App *app, SolverRequest request, SearchGoal goal) {
    const char *output = app_option(app, "output"), *map = app_option(app, "map");
    if (map && !output_allows_picture(app, map, request.world->level)) return STATUS_BAD_INPUT;
    app_report(app);
    if (os_is_terminal(stderr)) request.report = show_progress;
    if (game_level_leads_on(app->game, request.world->level))
        return solve_rooms(app, request, goal);
    if (!goal.room && !has_exit(request.world)) {
        printf("no route found in %s: it has no exit\n", request.world->level->path);
        return STATUS_CHECK_FAILED;
    }
    Arena arena = {0};
    search_goal_apply(goal, &request, &arena);
    Solution solution = solver_run(request);
    arena_free(&arena);
    if (request.report) fputs("\r\033[K", stderr);

    report(app, &request, &solution);
    bool is_written = !output || !solution.is_solved ||
                      solve_write_replay(app, request.world, &solution.route, output);
    is_written &= !map || solve_draw_map(app, request.world, &solution, map);
    Status status = solution.end == SOLVER_DONE ? STATUS_OK : STATUS_CHECK_FAILED;
    solution_free(&solution);
    return is_written ? status : STATUS_BAD_INPUT;
}

static Status run(App *app) {
    int64_t budget = USUAL_BUDGET;
    int megabytes;
    if (!solve_read_limits(app, &budget, &megabytes) || !solve_read_without(app) ||
        !tuning_check(&app->tuning, &app->problems))
        return STATUS_BAD_INPUT;
    SolveEnds ends;
    Level *level =
        solve_read_ends(app, &ends) ? app_load_level(app, ends.address.text, &app->problems) : NULL;
    WorldSetup setup = {app->game, level, &app->tuning.values, .players = 1,
                        .lasting = &ends.start};
    SolverRequest request = {.world = level ? world_new(setup, &app->problems) : NULL,
                             .seeks_collectables = app_option(app, "all"),
                             .never_dies = app_option(app, "one-life"),
                             .budget = budget,
                             .megabytes = megabytes};
    Status status = request.world ? solve(app, request, ends.goal) : STATUS_BAD_INPUT;
    world_free(request.world);
    level_free(level);
    lasting_free(&ends.start);
    return status;
}

const CliCommand SOLVE_COMMAND = {
    .name = "solve",
    .operands = "LEVEL|WORLD ",
    .help = "Search for a way to finish a level, through all its rooms.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {{"output", "OUT.replay", "write the route as a replay", 'o'},
                {"budget", "TICKS", "give up after simulating this many; by default 10000000", 0},
                {"memory", "MB", "stay within this much; by default 1024", 0},
                {"from", "OBJECT", "start at the object with this name", 0},
                {"to", "OBJECT", "end at the object with this name, and not at an exit", 0},
                {"without", "NAME", "do without this move or class, or 'bodies'; may be repeated",
                 0},
                {"all", NULL, "also look for a way to every collectable", 0},
                {"one-life", NULL, "take no route with a death in it", 0},
                {"map", "OUT.png", "draw the level with all that was reached", 0}},
    .run = run,
};
