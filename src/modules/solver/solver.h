/* Finds input that takes a world from its present state to a goal, by trying: restore a snapshot,
 * hold some buttons for a moment, and see where the real simulation goes.
 *
 * It knows no move and no entity. It learns which buttons do something, and the field tables tell
 * it what counts as progress. docs/solver.md is the manual.
 *
 *   solver.c      the search, from start to end
 *   expand.c      trying each input from one state
 *   tree.c        the states found, and the way back to each
 *   keys.c        when two states count as the same
 *   stages.c      what progress has been made, and where more could be
 *   errands.c     which state to pick next
 *   guide.c       how far it is to somewhere, through the level's grid
 *   repertoire.c  which inputs are worth trying */
#pragma once

#include "sim/world.h"

typedef struct SolverProgress {
    int64_t ticks;
    int states;
    Vec2 position; /* where it is looking */
} SolverProgress;

typedef struct SolverRequest {
    World *world; /* the start. Player 1 is steered, and the world is left as it was */
    bool (*is_goal)(const void *context, const World *world);
    const void *context;
    const Box *goal_areas; /* where that may come true; they only guide the search */
    int goal_area_count;

    bool seeks_collectables; /* goes on until each has been touched, by one route or another */
    bool never_dies;
    int64_t budget; /* of ticks */
    int megabytes;
    void (*report)(SolverProgress progress); /* called now and then; may be NULL */
} SolverRequest;

typedef enum {
    SOLVER_DONE,
    SOLVER_EXHAUSTED, /* at its resolution. That is no proof that there is no way */
    SOLVER_OUT_OF_TICKS,
    SOLVER_OUT_OF_MEMORY,
} SolverEnd;

typedef struct Solution {
    SolverEnd end;
    bool is_solved;
    LIST(Input) route; /* for each tick, to the goal; or else to where it came nearest */
    LIST(int) missed;  /* the collectables that it did not touch, as entities' indices */
    LIST(int) undone;  /* if it is not solved: the keys, doors and the like that never changed */
    LIST(Box) waypoints_left; /* and the waypoints that were not passed */
    LIST(Vec2) reached;       /* the player's centre, once for each `square` of pixels */

    double resolution, square; /* in pixels */
    int step_ticks;
    int64_t ticks;
    int states;
    Arena arena;
} Solution;

Solution solver_run(SolverRequest request);

/* The same, with the goal of completing the level. */
Solution solver_finish_level(SolverRequest request);

void solution_free(Solution *solution);
