/* The imperfect player makes one move, from one foothold towards the next. */
#pragma once

#include "solver/audit/roadmap/roadmap.h"

/* An edge of the roadmap, and the input with which the player means to follow it. */
typedef struct Hop {
    const Roadmap *map;
    const float *seconds_left; /* by node: the time that the quickest way to the goal takes */
    const RoadEdge *edge;
    Plan plan;
    int early; /* the plan begins this many ticks before the player gets to the edge's first node */
    double
        mastery; /* from 0 to 1: the part that it has had of the practice that such a move takes */
} Hop;

/* A setback is a move that ends alive, but not where it was meant to. */
typedef enum { TRIAL_SUCCESS, TRIAL_SETBACK, TRIAL_DEATH } TrialResult;

/* The time that the quickest known way to the goal takes from this foothold; INFINITY for none. */
double hop_seconds_left_at(const Hop *hop, const Foothold *at, const Variant *variant);

/* Plays the plan exactly, and then waits for a foothold. */
TrialResult trial_exact(Runner *runner, const Hop *hop, const Plan *plan);

/* Plays the plan exactly, and lengthens it by holding its last direction until there is a foothold.
 */
TrialResult trial_to_footing(Runner *runner, const Hop *hop, Plan *plan);

/* Plays it with the errors and the rescues of PLAYER_MODEL. The runner is left at the end. */
TrialResult trial_with_errors(Runner *runner, const Hop *hop, Random *random);

/* Plays it with `scale` times those errors, and no rescue. A negative scale makes early what would
 * be late. For each hold of the plan, `lateness` gets by how many ticks it ended late. */
TrialResult trial_in_practice(Runner *runner, const Hop *hop, double scale, Random *random,
                              int *lateness);
