/* Registers the `solve` command, and the reachability search that other modules may call. */
#include "app/module.h"
#include "solver/cli/command.h"
#include "solver/solver.h"

enum { REACH_BUDGET = 400000, REACH_MEGABYTES = 256 };

static bool is_at_goal(const void *goal, const World *world) {
    return box_holds(*(const Box *)goal, world->entities[0].body.position);
}

static bool can_reach(World *world, Box goal, bool to_exit) {
    SolverRequest request = {world,
                             is_at_goal,
                             &goal,
                             &goal,
                             1,
                             .never_dies = true,
                             .budget = REACH_BUDGET,
                             .megabytes = REACH_MEGABYTES};
    Solution solution = to_exit ? solver_finish_level(request) : solver_run(request);
    bool is_solved = solution.is_solved;
    solution_free(&solution);
    return is_solved;
}

const Module SOLVER_MODULE = {
    .commands = (const CliCommand *const[]){&SOLVE_COMMAND, NULL},
    .can_reach = can_reach,
};
