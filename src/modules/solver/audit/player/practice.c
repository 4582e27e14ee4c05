#include "solver/audit/player/practice.h"

static const double PAUSE = 0.1, LARGEST_CHANGE = 0.2; /* seconds */

enum { FRESH_PLANS = 24, CHANGES = 8, RETIMINGS = 3 };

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

/* Gives each hold in turn the buttons of the one before, or of the one after, where the move works
 * with that. Each change of the buttons that goes is one less to mistime. */
static void merge_holds(Runner *runner, Hop *hop) {
    trial_exact(runner, hop, &hop->plan);
    int wounds = runner->wounds;
    for (int at = hop->plan.count - 2; at >= 0; at--)
        for (int other = at - 1; other <= at + 1 && at + 1 < hop->plan.count; other += 2) {
            if (other < 0) continue;
            Plan plan = plan_copy(&runner->scratch, &hop->plan);
            plan.items[at].buttons = plan.items[other].buttons;
            plan = plan_copy(&runner->scratch, &plan);
            if (!works(runner, hop, &plan) || runner->wounds > wounds) continue;
            hop->plan = plan;
            break;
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

/* Finds a wholly new plan, since no small change will mend one that is clumsy from the start. */
static bool start_afresh(Runner *runner, Hop *hop, Random *random) {
    const ButtonUses *uses = &runner->setup->uses;
    const RoadNode *from = &hop->map->nodes.items[hop->edge->from];
    unsigned ahead = hop->edge->to.feet.x < from->at.feet.x ? BUTTON_LEFT : BUTTON_RIGHT;
    runner_go_to(runner, &from->state);
    int to_edge = runner_walk_to_edge(runner, ahead);
    for (int i = 0; i < FRESH_PLANS; i++) {
        unsigned way = i % 4 != 3 ? ahead : button_among(SIDEWAYS, random) * (i % 8 == 3);
        hop->plan = i % 2 == 0 && to_edge ? plan_leap(&runner->scratch, uses, way, to_edge, random)
                                          : plan_random(&runner->scratch, uses, way, random);
        if (trial_to_footing(runner, hop, &hop->plan) != TRIAL_SUCCESS || runner->wounds) continue;
        practice_add_pause(runner, hop);
        return true;
    }
    return false;
}

static void make_changes(Runner *runner, Hop *hop, Random *random) {
    for (int i = 0; i < CHANGES; i++) {
        Plan plan = change(runner, &hop->plan, random);
        if (works(runner, hop, &plan) && !runner->wounds) hop->plan = plan;
    }
}

static bool is_same_plan(const Plan *a, const Plan *b) {
    return a->count == b->count && memcmp(a->items, b->items, (size_t)a->count * sizeof(Hold)) == 0;
}

void practise(Runner *runner, Hop *hop, Rating *rating, int session, int trials) {
    Random random = random_stream((uint64_t)session, (uint64_t)(hop->edge - hop->map->edges.items));
    Hop rival = *hop;
    if (session % 2 == 1 && !start_afresh(runner, &rival, &random)) {
        rival = *hop;
        make_changes(runner, &rival, &random);
    }
    if (session % 2 == 1 || session < 3) {
        simplify(runner, &rival);
        merge_holds(runner, &rival);
    }
    for (int i = 0; i < RETIMINGS; i++) {
        Plan retimed;
        Rating latest = rate_move(runner, &rival, trials, random_bits(&random), &retimed);
        if (is_same_plan(&rival.plan, &hop->plan)) {
            *rating = rating_add(*rating, latest);
        } else if (rating_cautious_risk(latest) <= rating_cautious_risk(*rating)) {
            *hop = rival;
            *rating = latest;
        }
        if (latest.cost == 0) break;
        if (works(runner, hop, &retimed)) rival.plan = retimed;
    }
}
