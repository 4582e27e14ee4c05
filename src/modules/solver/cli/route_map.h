/* The picture that `solve --map` draws. */
#pragma once

#include "app/app.h"
#include "solver/solver.h"

/* Writes a PNG of the level, with every place that the search reached and the route, or else the
 * attempt that came nearest. `world` must be in the state that the search began from, and is left
 * in that state. Returns false after reporting an error. */
bool solve_draw_map(App *app, World *world, const Solution *solution, const char *path);
