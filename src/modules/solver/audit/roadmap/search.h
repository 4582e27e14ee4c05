/* Calls the solver from the state that a runner is in. */
#pragma once

#include "solver/audit/roadmap/roadmap.h"
#include "solver/rooms/goal.h"

/* Each search may use a fixed share of the memory, so that its result does not depend on how many
 * run at once. This many then fit beside the roadmap. */
enum { SEARCH_MEMORY_DIVISOR = 16, MOST_SEARCHES_AT_ONCE = 10 };

typedef struct SearchResult {
    bool is_found;
    SolverEnd end;
    Route route;
    int64_t ticks;
    Arena arena;
} SearchResult;

typedef struct SearchTask {
    int64_t budget;
    CustomGoal goal;      /* if it is zeroed, the goal is the audit's own */
    Boxes areas;          /* if there are any, it heads for these and stays in the room */
    bool is_only_search;  /* no other runs meanwhile, so it may use all of the memory */
    const Object *object; /* if not NULL, the goal is to touch this object of `level` */
    const Level *level;
    Boxes avoided; /* if there are any, the route touches none of them, and has no death */
} SearchTask;

/* The ticks are added to the runner's. `world` is the runner's, or one made like the audit's start.
 * Free the result's arena. */
SearchResult search_from(Runner *runner, World *world, SearchTask task);
