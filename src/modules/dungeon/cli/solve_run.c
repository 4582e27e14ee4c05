/* The `solve-dungeon` command: the solver plays a whole run, with what is carried from wing to
 * wing.
 */
#include "app/module.h"
#include "app/session.h"
#include "content/placing.h"
#include "dungeon/cli/commands.h"
#include "dungeon/layout/recipe.h"
#include "dungeon/level/load.h"
#include "dungeon/rooms/library.h"
#include "sim/journey/remember.h"

enum { USUAL_BUDGET = 10000000 };

typedef struct RunSolver {
    App *app;
    const Module *solver;
    int budget;
    Session session;
    LastingState carried;
} RunSolver;

/* Starts a level, which it takes ownership of, and plays it to the exit that has this name, or to
 * any if that is NULL. */
static Status finish(RunSolver *run, Level *level, const char *exit_name) {
    App *app = run->app;
    Session *session = &run->session;
    if (!session_start(session, level, &app->tuning.values, 1, &run->carried) ||
        !session_begin_recording(session))
        return STATUS_BAD_INPUT;
    const Object *exit = exit_name ? level_object_named(level, exit_name) : NULL;
    if (exit_name && !exit) {
        fail(&app->problems, location_in(level->path, 0), "it has no exit named '%s'", exit_name);
        return STATUS_BAD_INPUT;
    }
    Arena arena = {0};
    FoundRoute route = run->solver->find_route(session->world, exit, run->budget, &arena);
    for (int i = 0; i < route.ticks; i++)
        session_tick(session, (Input[MAX_PLAYERS]){route.inputs[i]});
    arena_free(&arena);
    if (!route.ticks) printf("no route without a death was found in %s\n", level->path);
    return route.ticks ? STATUS_OK : STATUS_CHECK_FAILED;
}

static Status win_wing(RunSolver *run, uint64_t seed, Side side, int wings_won) {
    App *app = run->app;
    Path hub = dungeon_path(app, HUB_FILE);
    Status status = finish(run, app_load_level(app, hub.text, &app->problems), SIDE_NAMES[side]);
    if (status != STATUS_OK) return status;
    Wing wing = {.side = side, .seed = seed, .wings_won = wings_won};
    status = finish(run, dungeon_build_level(app, &wing, 0, NO_LOCATION, &app->problems), NULL);
    wing_free(&wing);
    if (status != STATUS_OK) return status;
    const World *world = run->session.world;
    remember_belongings(&run->carried, world);
    printf("won the %s wing in %.1f s\n", SIDE_NAMES[side],
           world->state.tick * clock_dt(world_clock(world)));
    fflush(stdout);
    return STATUS_OK;
}

static Status solve_run(App *app) {
    RunSolver run = {app, dungeon_find_solver(app), USUAL_BUDGET, {app, app_option(app, "output")}};
    const char *seed = app_option(app, "seed");
    WingRequest request;
    if (!seed) fail(&app->problems, NO_LOCATION, "solve-dungeon needs --seed N");
    else if (!run.solver) fail(&app->problems, NO_LOCATION, "this build has no solver");
    if (!seed || !run.solver ||
        !recipe_read_request(&request, seed, NULL, NULL, NULL, NO_LOCATION, &app->problems) ||
        !app_read_count(app, "budget", 1, INT32_MAX, &run.budget) ||
        !tuning_check(&app->tuning, &app->problems))
        return STATUS_BAD_INPUT;
    Status status = STATUS_OK;
    for (int side = 0; side < SIDE_COUNT && status == STATUS_OK; side++)
        status = win_wing(&run, request.seed, (Side)side, side);
    lasting_free(&run.carried);
    return session_close(&run.session) ? status : STATUS_BAD_INPUT;
}

const CliCommand SOLVE_DUNGEON_COMMAND = {
    .name = "solve-dungeon",
    .operands = "--seed N ",
    .help = "Have the solver win a whole run of the dungeon, without a death.",
    .options = {{"seed", "N", "the run's seed", 0},
                {"budget", "TICKS", "the most ticks to simulate for each wing", 0},
                {"output", "OUT.replay", "record the run, as far as it gets", 'o'}},
    .run = solve_run,
};
