/* What the files of the `solve` command share. */
#pragma once

#include "app/app.h"
#include "solver/rooms/goal.h"

/* ---- options.c ---- */

/* Where a search begins and ends. */
typedef struct SolveEnds {
    Path address; /* of the first room */
    LastingState start;
    SearchGoal goal;
} SolveEnds;

/* Reads the level, --from and --to. Free `ends->start` even if this fails. */
bool solve_read_ends(App *app, SolveEnds *ends);

/* Reads --budget, leaving `budget` as it is if that is not given, and --memory. */
bool solve_read_limits(App *app, int64_t *budget, int *megabytes);

/* Adds each --without to the app's tuning. */
bool solve_read_without(App *app);

/* ---- report.c ---- */

/* Plays a route from a new world that is made as `start` was, and writes it as a replay. */
bool solve_write_replay(App *app, const World *start, const Route *route, const char *path);

/* Why a search that found no route has ended. */
ShortText solve_describe_end(SolverEnd end, const SolverRequest *request, const Solution *solution);

/* Prints a line about an entity: the heading, its class, its name and its place, and then `more`.
 */
void solve_name_entity(const World *world, const char *heading, int index, const char *more);

/* ---- rooms.c ---- */

/* The rest of the command, for a level that has more than one room. */
Status solve_rooms(App *app, SolverRequest request, SearchGoal goal);
