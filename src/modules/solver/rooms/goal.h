/* What a search is to reach: any exit, or one object in one room. */
#pragma once

#include "solver/solver.h"

typedef struct SearchGoal {
    const char *room; /* the real path of the object's map; NULL for any exit */
    int order;        /* of the object in that map */
} SearchGoal;

/* Sets a request's goal for the room that its world is in. It allocates from `arena`. */
void search_goal_apply(SearchGoal goal, SolverRequest *request, Arena *arena);
