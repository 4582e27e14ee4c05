/* What a search is to reach: any exit, or one object in one room. */
#pragma once

#include "solver/solver.h"

/* Replaces the test of whether the goal is met. The search still heads for the exits. */
typedef struct CustomGoal {
    bool (*is_met)(const void *context, const World *world);
    void *context;
    void (*begin_room)(void *context, const World *world); /* may be NULL */
} CustomGoal;

typedef struct SearchGoal {
    const char *room; /* the real path of the object's map; NULL for any exit */
    int order;        /* of the object in that map */
    CustomGoal custom;
} SearchGoal;

/* Sets a request's goal for the room that its world is in. It allocates from `arena`. */
void search_goal_apply(SearchGoal goal, SolverRequest *request, Arena *arena);
