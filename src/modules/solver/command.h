/* The parts of the `solve` command. */
#pragma once

#include "app/app.h"
#include "solver/solver.h"

extern const CliCommand SOLVE_COMMAND;

/* route_map.c: the level with all that was reached, and the route or the best try. `world` is at
 * its start, and is left so. */
bool solve_draw_map(App *app, World *world, const Solution *solution, const char *path);
