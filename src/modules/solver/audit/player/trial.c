#include "solver/audit/player/trial.h"

const PlayerModel PLAYER_MODEL = {.reaction = 0.25,
                                  .surprise_reaction = 0.5,
                                  .timing_error = 0.04,
                                  .lapse_chance = 0.1,
                                  .lapse_factor = 2.5,
                                  .rescue_chance = 0.5};

static const double LONGEST_COAST = 4, RESCUE_PRESS = 0.3, LONGEST_RESCUE = 1.5; /* seconds */
static const double NEAR_ENOUGH = 3; /* units from where the edge ends */

/* ---- Judging where a move ended ---- */

double hop_seconds_left_at(const Hop *hop, const Foothold *at, const Variant *variant) {
    double least = INFINITY;
    const RoadNode *nodes = hop->map->nodes.items;
    for (int i = roadmap_first_node(hop->map, at->cell); i != NO_INDEX; i = nodes[i].next_in_cell)
        if (nodes[i].at.guard_health >= at->guard_health && roadmap_vouches_for(&nodes[i], variant))
            least = lesser(least, hop->seconds_left[i]);
    return least;
}

static TrialResult judge(Runner *runner, const Hop *hop) {
    const RoadEdge *edge = hop->edge;
    if (runner->is_at_goal) return TRIAL_SUCCESS;
    if (runner->deaths) return TRIAL_DEATH;
    Foothold at = runner_foothold(runner);
    if (edge->is_to_goal) return TRIAL_SETBACK;
    const Variant *variant = variant_read(&runner->reader, runner->world);
    Vec2 start = hop->map->nodes.items[edge->from].at.feet, miss = vec_sub(at.feet, edge->to.feet);
    double reach = NEAR_ENOUGH * runner->setup->unit;
    bool is_near = at.room == edge->to.room && at.footing >= edge->to.footing &&
                   variant->progress == edge->variant->progress && vec_length(miss) < reach &&
                   (vec_length(miss) < vec_length(vec_sub(at.feet, start)) ||
                    vec_length(vec_sub(edge->to.feet, start)) < reach);
    bool is_ahead =
        at.footing != FOOTING_NONE && hop_seconds_left_at(hop, &at, variant) <=
                                          hop_seconds_left_at(hop, &edge->to, edge->variant);
    return is_near || is_ahead ? TRIAL_SUCCESS : TRIAL_SETBACK;
}

/* ---- Playing ---- */

static void hold_until_footing(Runner *runner, const Hop *hop, unsigned buttons, double seconds) {
    Footing wanted = hop->edge->to.footing == FOOTING_WALL ? FOOTING_WALL : FOOTING_FIRM;
    for (int left = runner_ticks_in(runner, seconds);
         left > 0 && !runner_has_ended(runner) && footing_of(runner->world) < wanted; left--)
        runner_tick(runner, buttons);
}

static void start(Runner *runner, const Hop *hop) {
    const RoadNode *nodes = hop->map->nodes.items, *node = &nodes[hop->edge->from];
    runner_go_to(runner, hop->early ? &nodes[node->parent].state : &node->state);
    if (!hop->early) return;
    int left = plan_ticks(&node->plan) - hop->early;
    for (const Hold *hold = node->plan.items; left > 0; hold++)
        for (int tick = 0; tick < hold->ticks && left > 0; tick++, left--)
            runner_tick(runner, hold->buttons);
    runner->deaths = runner->wounds = 0;
}

TrialResult trial_exact(Runner *runner, const Hop *hop, const Plan *plan) {
    start(runner, hop);
    runner_play(runner, plan);
    if (hop->edge->to.footing == FOOTING_NONE && judge(runner, hop) == TRIAL_SUCCESS)
        return TRIAL_SUCCESS;
    /* One who makes for a wall steers until they meet it. */
    unsigned way = hop->edge->to.footing == FOOTING_WALL && plan->count
                       ? plan->items[plan->count - 1].buttons & SIDEWAYS
                       : 0;
    hold_until_footing(runner, hop, way, LONGEST_COAST);
    return judge(runner, hop);
}

TrialResult trial_to_footing(Runner *runner, const Hop *hop, Plan *plan) {
    start(runner, hop);
    runner_play(runner, plan);
    int tick = runner->world->state.tick;
    unsigned way = plan->items[plan->count - 1].buttons & SIDEWAYS;
    hold_until_footing(runner, hop, way, LONGEST_COAST);
    plan_add(&runner->scratch, plan, way, runner->world->state.tick - tick);
    return judge(runner, hop);
}

/* In seconds. The sum of four uniform numbers is close enough to a normal one. */
static double random_error(double scale, Random *random) {
    double sum = 0;
    for (int i = 0; i < 4; i++) sum += random_between(random, -1, 1);
    bool is_lapse = random_between(random, 0, 1) < PLAYER_MODEL.lapse_chance;
    return sum * sqrt(0.75) * scale * PLAYER_MODEL.timing_error *
           (is_lapse ? PLAYER_MODEL.lapse_factor : 1);
}

/* One who begins with a press, and no run-up to time it by, has first had to find the spot. That is
 * off by as far as they walk in one error of timing. Going over the edge that they mean to jump
 * from is the same as pressing late; they do not walk into any other danger. */
static void add_misplacing(Runner *runner, const Hop *hop, double error, Plan *plan) {
    const RoadNode *node = &hop->map->nodes.items[hop->edge->from];
    const Hold *first = hop->plan.items;
    first += !first->buttons && hop->plan.count > 1; /* after a wait */
    bool has_run_up = !(first->buttons & ~(unsigned)SIDEWAYS) &&
                      first->ticks >= runner_ticks_in(runner, PLAYER_MODEL.reaction);
    if (has_run_up) return;
    unsigned way = error < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    bool has_press = false;
    for (int i = 0; i < hop->plan.count; i++)
        has_press |= hop->plan.items[i].buttons & ~(unsigned)SIDEWAYS;
    bool is_ahead = has_press && (error < 0) == (hop->edge->to.feet.x < node->at.feet.x);
    double distance = fabs(error) * runner->setup->uses.walking_speed;
    int ticks = 0, limit = runner_ticks_in(runner, PLAYER_MODEL.reaction);
    start(runner, hop);
    const Body *body = &runner_player(runner)->body;
    for (; ticks < limit; ticks++) {
        runner_tick(runner, way);
        if (!runner->origin || runner_has_ended(runner) ||
            (!body->contacts.grounded && !is_ahead)) {
            ticks /= 2;
            break;
        }
        if (fabs(body->position.x - node->at.feet.x) > distance) break;
    }
    plan_add(&runner->scratch, plan, way, ticks);
}

/* Moves each change of the buttons by an error of its own, and keeps their order. One who arrives
 * on the move may also make the first change before they are there, which sets `hop->early`. */
static Plan with_errors(Runner *runner, Hop *hop, double scale, Random *random, int *lateness) {
    const RoadNode *node = &hop->map->nodes.items[hop->edge->from];
    double rate = runner->setup->uses.clock.rate, first_error = random_error(scale, random);
    Plan plan = {0};
    int skipped = 0, meant = 0, done = 0;
    unsigned before = node->plan.count ? node->plan.items[node->plan.count - 1].buttons : 0;
    if (node->at.is_still || (node->at.is_grounded && !(before & SIDEWAYS)))
        add_misplacing(runner, hop, first_error, &plan);
    else if (node->plan.count) {
        /* A direction that is only kept up has no timing, but the press that ends it may come
         * early. */
        bool goes_on = hop->plan.count > 1 && hop->plan.items[0].buttons == before;
        skipped = goes_on;
        meant = goes_on ? hop->plan.items[0].ticks : 0;
        done = greater_int(meant + (int)round(first_error * rate), -plan_ticks(&node->plan));
        hop->early = greater_int(0, -done);
        plan_add(&runner->scratch, &plan, before, done);
        if (goes_on && lateness) lateness[0] = done - meant;
    }
    for (int i = skipped; i < hop->plan.count; i++) {
        const Hold *hold = &hop->plan.items[i];
        meant += hold->ticks;
        /* A move that ends on the ground ends by letting go, which takes timing too. */
        bool is_timed = i + 1 < hop->plan.count || hop->edge->to.footing == FOOTING_FIRM;
        double error = is_timed ? random_error(scale, random) : 0;
        int ticks = greater_int(meant + (int)round(error * rate) - done, 1);
        /* The last hold is a pause on landing, which takes no timing. */
        if (i + 1 == hop->plan.count && !hold->buttons) ticks = hold->ticks;
        plan_add(&runner->scratch, &plan, hold->buttons, ticks);
        done += ticks;
        if (lateness) lateness[i] = done - meant;
    }
    return plan;
}

/* ---- Rescues ---- */

static void play_rescue(Runner *runner, const Hop *hop, const Plan *before, unsigned buttons,
                        int delay) {
    start(runner, hop);
    runner_play(runner, before);
    hold_until_footing(runner, hop, 0, (delay + 1) * clock_dt(runner->setup->uses.clock));
    hold_until_footing(runner, hop, buttons, RESCUE_PRESS);
    hold_until_footing(runner, hop, buttons & SIDEWAYS, LONGEST_RESCUE);
    hold_until_footing(runner, hop, 0, LONGEST_COAST);
}

/* The input until the player notices: a reaction time after the last change of the buttons that
 * leaves so long before the death. It is empty if there is none. */
static Plan until_noticing(Runner *runner, const Plan *played, int death_tick) {
    int reaction = runner_ticks_in(runner, PLAYER_MODEL.reaction), noticed = 0;
    for (int i = 0, at = 0; i < played->count && at + reaction < death_tick;
         at += played->items[i++].ticks)
        noticed = at + reaction;
    Plan plan = {0};
    for (int i = 0; i < played->count; noticed -= played->items[i++].ticks)
        plan_add(&runner->scratch, &plan, played->items[i].buttons,
                 lesser_int(noticed, played->items[i].ticks));
    plan_add(&runner->scratch, &plan, 0, noticed);
    return plan;
}

/* Steers, with or without a press of a button that moves the player. It picks the first such thing
 * that would work, and does that a little late. Returns whether it tried one. */
static bool try_rescue(Runner *runner, const Hop *hop, const Plan *played, int death_tick,
                       Random *random) {
    Plan before = until_noticing(runner, played, death_tick);
    const ButtonUses *uses = &runner->setup->uses;
    int delay = runner_ticks_in(runner, fabs(random_error(1, random)));
    const unsigned presses[] = {0, uses->rising & -uses->rising, uses->moving & -uses->moving};
    for (int i = 0; i < 2 * COUNT_OF(presses) && before.count; i++) {
        unsigned buttons = presses[i / 2] | (i % 2 ? BUTTON_LEFT : BUTTON_RIGHT);
        play_rescue(runner, hop, &before, buttons, 0);
        if (runner->deaths) continue;
        play_rescue(runner, hop, &before, buttons, delay);
        return true;
    }
    return false;
}

TrialResult trial_in_practice(Runner *runner, const Hop *hop, double scale, Random *random,
                              int *lateness) {
    Hop played = *hop;
    Plan plan = with_errors(runner, &played, scale, random, lateness);
    return trial_exact(runner, &played, &plan);
}

TrialResult trial_with_errors(Runner *runner, const Hop *hop, Random *random) {
    Hop played = *hop;
    Plan plan = with_errors(runner, &played, 1, random, NULL);
    TrialResult result = trial_exact(runner, &played, &plan);
    if (result != TRIAL_DEATH || random_between(random, 0, 1) >= PLAYER_MODEL.rescue_chance)
        return result;
    int ticks =
        runner->world->state.tick - hop->map->nodes.items[hop->edge->from].tick + played.early;
    return try_rescue(runner, &played, &plan, ticks, random) ? judge(runner, hop)
                                                             : trial_exact(runner, &played, &plan);
}
