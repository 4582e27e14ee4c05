#include "solver/audit/player/practice.h"

static const double DEATH_COST = 30, WOUND_COST = 8, SETBACK_COST = 1; /* seconds */
/* Above the first rating another plan is looked for, and below the second practice stops. Both are
 * for USUAL_TRIALS, and fall as more trials tell finer differences apart, as far as the third. */
static const double CLUMSY = 3, GOOD_ENOUGH = 0.25, FLAWLESS = 0.03;
static const double ERROR_SCALES[] = {2.5, 1, 1.75, 1.25}, LATER_ERROR_SCALE = 1.25;
static const double PAUSE = 0.1, LARGEST_CHANGE = 0.12, WIDEST_MARGIN = 0.2; /* seconds */

enum { QUICK_TRIALS = 8, RESTARTS_FOR_A_CHANGE = 6 };

/* The same errors are used for every plan, so that two can be compared. It stops as soon as the
 * rating is sure to be above `limit`. */
static double rate(Runner *runner, const Hop *hop, int trials, double limit) {
    double cost = 0, successes = 0;
    for (int i = 0; i < trials; i++) {
        Random random = random_stream(1, (uint64_t)i);
        double scale =
            i < USUAL_TRIALS ? ERROR_SCALES[i % COUNT_OF(ERROR_SCALES)] : LATER_ERROR_SCALE;
        TrialResult result = trial_with_errors(runner, hop, scale, false, &random);
        successes += result == TRIAL_SUCCESS;
        /* What only a large error brings about is rare. */
        cost += (result == TRIAL_DEATH
                     ? DEATH_COST
                     : WOUND_COST * runner->wounds + SETBACK_COST * (result == TRIAL_SETBACK)) /
                (scale * scale);
        if (cost / (successes + trials - i - 0.5) > limit) return INFINITY;
    }
    return cost / (successes + 0.5);
}

double practice_rate(Runner *runner, const Hop *hop) {
    return rate(runner, hop, QUICK_TRIALS, INFINITY);
}

static bool works(Runner *runner, const Hop *hop, const Plan *plan) {
    return plan->count && trial_exact(runner, hop, plan) == TRIAL_SUCCESS;
}

void practice_add_pause(Runner *runner, Hop *hop) {
    if (!hop->plan.items[hop->plan.count - 1].buttons || hop->edge->to.footing != FOOTING_FIRM)
        return;
    Plan plan = plan_copy(&runner->scratch, &hop->plan);
    plan_add(&runner->scratch, &plan, 0, runner_ticks_in(runner, PAUSE));
    if (works(runner, hop, &plan)) hop->plan = plan;
}

/* Takes out each button that the move does not need: from the whole plan, and then from each hold.
 */
static void simplify(Runner *runner, Hop *hop) {
    trial_exact(runner, hop, &hop->plan);
    int wounds = runner->wounds;
    for (int only = -1; only < hop->plan.count; only++)
        for (int bit = __builtin_ctz(BUTTON_UP); bit < MAX_BUTTONS; bit++) {
            Plan plan = {0};
            unsigned removed = 0;
            for (int i = 0; i < hop->plan.count; i++) {
                Hold hold = hop->plan.items[i];
                unsigned own = only < 0 || only == i ? hold.buttons & 1U << bit : 0;
                plan_add(&runner->scratch, &plan, hold.buttons & ~own, hold.ticks);
                removed |= own;
            }
            if (removed && works(runner, hop, &plan) && runner->wounds <= wounds) hop->plan = plan;
        }
}

/* Lengthens or shortens a hold, perhaps at the expense of the next; or gives it the buttons of the
 * one before; or puts a run-up or a wait in front. */
static Plan change(Runner *runner, const Plan *old, Random *random) {
    Plan plan = plan_copy(&runner->scratch, old), lead = {0};
    int at = random_below(random, plan.count), kind = random_below(random, 10);
    int ticks = 1 + random_below(random, runner_ticks_in(runner, LARGEST_CHANGE));
    if (kind == 0)
        plan_add(&runner->scratch, &lead,
                 random_below(random, 2) ? old->items[0].buttons & SIDEWAYS : 0, 2 * ticks);
    else if (kind == 1 && at > 0) plan.items[at].buttons = plan.items[at - 1].buttons;
    else {
        ticks *= random_below(random, 2) ? 1 : -1;
        plan.items[at].ticks += ticks;
        if (kind < 5 && at + 1 < plan.count) plan.items[at + 1].ticks -= ticks;
    }
    /* The pause on landing stays. */
    Hold last = old->items[old->count - 1];
    if (!last.buttons)
        plan.items[plan.count - 1] =
            (Hold){0, greater_int(plan.items[plan.count - 1].ticks,
                                  lesser_int(last.ticks, runner_ticks_in(runner, PAUSE)))};
    for (int i = 0; i < plan.count; i++)
        plan_add(&runner->scratch, &lead, plan.items[i].buttons, plan.items[i].ticks);
    return lead;
}

/* Moves the end of one hold, at the expense of the next. */
static Plan shifted(Runner *runner, const Plan *old, int at, int ticks) {
    Plan plan = plan_copy(&runner->scratch, old);
    plan.items[at].ticks += ticks;
    plan.items[at + 1].ticks -= at + 2 < plan.count ? ticks : 0;
    return plan;
}

/* By how many ticks the end of a hold can be moved one way, found by bisection. */
static int margin_of(Runner *runner, const Hop *hop, int at, int way, int wounds) {
    int good = 0, bad = runner_ticks_in(runner, WIDEST_MARGIN) + 1;
    int room = way < 0                    ? hop->plan.items[at].ticks
               : at + 2 < hop->plan.count ? hop->plan.items[at + 1].ticks
                                          : bad;
    bad = lesser_int(bad, room);
    for (int ticks = bad - 1; good + 1 < bad; ticks = (good + bad) / 2) {
        Plan plan = shifted(runner, &hop->plan, at, way * ticks);
        *(works(runner, hop, &plan) && runner->wounds <= wounds ? &good : &bad) = ticks;
    }
    return good;
}

/* Moves each change of the buttons to the middle of the time in which it works. */
static void centre(Runner *runner, Hop *hop) {
    trial_exact(runner, hop, &hop->plan);
    int wounds = runner->wounds;
    for (int at = 0; at + 1 < hop->plan.count; at++) {
        int ticks =
            (margin_of(runner, hop, at, 1, wounds) - margin_of(runner, hop, at, -1, wounds)) / 2;
        Plan plan = shifted(runner, &hop->plan, at, ticks);
        if (ticks && works(runner, hop, &plan) && runner->wounds <= wounds) hop->plan = plan;
    }
}

/* The best plan so far for a move. */
typedef struct Practice {
    Runner *runner;
    Hop best;
    double rating;
    int trials;
    Random random;
} Practice;

static bool consider(Practice *practice, const Hop *hop) {
    double rating = rate(practice->runner, hop, practice->trials, practice->rating);
    if (rating >= practice->rating) return false;
    practice->rating = rating;
    practice->best = *hop;
    return true;
}

static bool is_above(const Practice *practice, double rating) {
    double fineness = (double)USUAL_TRIALS / practice->trials;
    return practice->rating > greater(rating * fineness * fineness, FLAWLESS);
}

/* Tries wholly new plans, since no small change will mend one that is clumsy from the start. */
static void restart(Practice *practice, int count) {
    Runner *runner = practice->runner;
    Random *random = &practice->random;
    const ButtonUses *uses = &runner->setup->uses;
    const RoadNode *from = &practice->best.map->nodes.items[practice->best.edge->from];
    unsigned ahead = practice->best.edge->to.feet.x < from->at.feet.x ? BUTTON_LEFT : BUTTON_RIGHT;
    runner_go_to(runner, &from->state);
    int to_edge = runner_walk_to_edge(runner, ahead);
    for (int i = 0; i < count && is_above(practice, CLUMSY); i++) {
        Hop fresh = practice->best;
        unsigned way = i % 4 ? ahead : button_among(SIDEWAYS, random) * (i % 8 == 0);
        fresh.plan = i % 2 && to_edge ? plan_leap(&runner->scratch, uses, way, to_edge, random)
                                      : plan_random(&runner->scratch, uses, way, random);
        if (trial_to_footing(runner, &fresh, &fresh.plan) != TRIAL_SUCCESS) continue;
        practice_add_pause(runner, &fresh);
        centre(runner, &fresh);
        consider(practice, &fresh);
        i += RESTARTS_FOR_A_CHANGE; /* a plan that works takes about as long as a change */
    }
}

double practice_improve(Runner *runner, Hop *hop, int changes, int trials) {
    Practice practice = {
        runner, *hop, rate(runner, hop, trials, INFINITY), trials,
        random_stream((uint64_t)changes * (uint64_t)trials, (uint64_t)hop->edge->from)};
    simplify(runner, hop);
    consider(&practice, hop);
    do centre(runner, hop);
    while (consider(&practice, hop));
    restart(&practice, RESTARTS_FOR_A_CHANGE * changes);
    for (int i = 0; i < changes && is_above(&practice, GOOD_ENOUGH); i++) {
        Hop changed = practice.best;
        changed.plan = change(runner, &changed.plan, &practice.random);
        if (works(runner, hop, &changed.plan)) consider(&practice, &changed);
    }
    *hop = practice.best;
    return practice.rating;
}
