/* Rates a move by playing it with errors, and learns from those trials how to time it better. */
#pragma once

#include "solver/audit/player/trial.h"

/* What a death costs the player, in seconds. A wound and a setback cost less. */
static const double DEATH_COST = 30;

/* The sums of some trials of one plan. */
typedef struct Rating {
    int trials, successes;
    double cost; /* of their mistakes, in seconds */
} Rating;

static inline Rating rating_add(Rating a, Rating b) {
    return (Rating){a.trials + b.trials, a.successes + b.successes, a.cost + b.cost};
}

/* What the mistakes cost, in seconds, for each time that the move is made. */
static inline double rating_risk(Rating rating) { return rating.cost / (rating.successes + 0.5); }

/* A few trials that went well may have been luck, so this adds a part of a death to them. */
static inline double rating_cautious_risk(Rating rating) {
    rating.cost += DEATH_COST / 8;
    return rating_risk(rating);
}

/* Plays `trials` trials. Two plans that are rated with one seed meet the same errors, so they can
 * be compared. The errors are exaggerated, to tell a wide margin from a very wide one in few
 * trials.
 *
 * Unless it is NULL, `retimed` gets the plan with each press moved towards the timings that did
 * well. It is in the runner's scratch arena. */
Rating rate_move(Runner *runner, const Hop *hop, int trials, uint64_t seed, Plan *retimed);
