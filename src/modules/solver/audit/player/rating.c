#include "solver/audit/player/rating.h"

static const double WOUND_COST = 8, SETBACK_COST = 1; /* seconds */
static const double ERROR_SCALES[] = {1.75, 1.25, 2.25, 1.5};
/* With more trials than this, enough go wrong at nearly the true error, which ranks plans better.
 */
enum { FEW_TRIALS = 200 };
static const double FINE_ERROR_SCALE = 1.15;

/* How far a press is moved, in seconds, if all the harm came of its being as early or as late as it
 * usually is in a trial that goes wrong. */
static const double RETIMING = 0.6;

static double cost_of(const Runner *runner, TrialResult result) {
    return result == TRIAL_DEATH
               ? DEATH_COST
               : WOUND_COST * runner->wounds + SETBACK_COST * (result == TRIAL_SETBACK);
}

/* `shifts` has the ticks by which to move the end of each hold. A hold that closes up is dropped.
 */
static Plan retime(Runner *runner, const Plan *old, const double *shifts) {
    Plan plan = {0};
    int meant = 0, done = 0;
    for (int i = 0; i < old->count; i++) {
        Hold hold = old->items[i];
        meant += hold.ticks;
        int ticks = greater_int(0, meant + (int)round(shifts[i]) - done);
        if (i + 1 == old->count && !hold.buttons) ticks = hold.ticks; /* the pause on landing */
        plan_add(&runner->scratch, &plan, hold.buttons, ticks);
        done += ticks;
    }
    return plan;
}

/* Trials come in pairs with opposite errors (antithetic sampling). Where one of a pair does harm
 * and the other does not, the difference of their errors shows which way to move. */
Rating rate_move(Runner *runner, const Hop *hop, int trials, uint64_t seed, Plan *retimed) {
    int holds = hop->plan.count;
    int *lateness = ARENA_NEW(&runner->scratch, int, 2 * holds);
    double *shifts = ARENA_NEW(&runner->scratch, double, holds), harm = 0;
    Rating rating = {0};
    for (int pair = 0; 2 * pair < trials; pair++) {
        double scale = trials > FEW_TRIALS ? FINE_ERROR_SCALE
                                           : ERROR_SCALES[pair % COUNT_OF(ERROR_SCALES)],
               costs[2];
        for (int side = 0; side < 2; side++) {
            Random random = random_stream(seed, (uint64_t)pair);
            TrialResult result = trial_in_practice(runner, hop, side ? -scale : scale, &random,
                                                   lateness + (ptrdiff_t)side * holds);
            costs[side] = cost_of(runner, result);
            /* What only a large error brings about is rare. */
            rating = rating_add(
                rating, (Rating){1, result == TRIAL_SUCCESS, costs[side] / (scale * scale)});
        }
        harm += costs[0] + costs[1];
        for (int i = 0; i < holds; i++)
            shifts[i] -= (costs[0] - costs[1]) * (lateness[i] - lateness[holds + i]) / 2;
    }
    for (int i = 0; i < holds; i++) shifts[i] *= RETIMING / (harm + DEATH_COST / 30);
    if (retimed) *retimed = retime(runner, &hop->plan, shifts);
    return rating;
}
