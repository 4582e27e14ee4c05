/* Beats a guard, such as a boss. The best-first search is poor at that: it takes every hit for
 * progress, so it trades blows and ends up far on in a fight that it cannot win.
 *
 * This is a rolling-horizon search. It plays a number of random plans of a second or two, keeps the
 * start of the one that hurts the guard most and the player least, and plans again from there.
 */
#include <string.h>

#include "core/random.h"
#include "solver/search/step.h"

enum {
    PLAN_STEPS = 16, /* each of Solution.step_ticks */
    KEPT_STEPS = 6,
    LONGEST_HOLD = 5, /* steps */
    FIRST_PLANS = 16, /* each further attempt at a fight plays twice as many */
    MOST_DOUBLINGS = 4,
    GOOD_INPUTS = 24,
    EFFORT_WHEN_HURT = 8, /* times as many plans, while even the best one costs health */
    /* After this many rounds without a hit it is stuck: the guard may need more than a blow from
     * nearby, such as a run-up. It then combines buttons, tries harder, and by turns strays and
     * stays near. */
    ROUNDS_UNTIL_STUCK = 16,
    EFFORT_WHEN_STUCK = 3,
    ROUNDS_WITHOUT_A_HIT = 120, /* after which it gives up */
    ROUNDS_FOR_A_PLAIN_ENEMY = 20,
    ROUNDS_FOR_A_FALL = 25,
    MOST_PLAIN_HEALTH = 8,
};

/* What a plan's end is worth, in points of the guard's health. */
static const double WOUND_COST = 8, COST_PER_UNIT_AWAY = 0.04;

typedef struct Plan {
    unsigned buttons[PLAN_STEPS];
} Plan;

static int guard_health(const RouteSearch *search) {
    const Entity *guard = &search->tree.world->entities[search->fight.guard];
    return guard->alive ? greater_int(0, guard->health) : 0;
}

/* Where the inputs of plans come from. */
typedef struct Planner {
    Random random;
    /* A ring of inputs that were held as the guard was hurt, or shortly before. Drawing on them
     * makes plans that press the buttons which matter in this fight. */
    unsigned good_inputs[GOOD_INPUTS];
    int good_count;
    bool is_stuck, strays;
} Planner;

/* Of the inputs that are not from good_inputs, half have at most one button besides left or right.
 */
static unsigned random_input(const RouteSearch *search, Planner *planner) {
    const ActionSet *actions = search->actions;
    Random *random = &planner->random;
    int good = random_below(random, 2 * GOOD_INPUTS);
    if (good < lesser_int(planner->good_count, GOOD_INPUTS))
        return (planner->good_inputs[good] & ~(unsigned)(BUTTON_LEFT | BUTTON_RIGHT)) |
               actions->inputs.items[random_below(random, WAY_COUNT)];
    int count = random_below(random, 2) ? actions->simple_count : actions->inputs.count;
    return actions->inputs.items[random_below(random, count)];
}

/* While it is stuck, one input is held through the whole stretch and the others are added to it, as
 * a jump is to a held roll. */
static void fill_at_random(const RouteSearch *search, Plan *plan, int from, Planner *planner) {
    const ActionSet *actions = search->actions;
    Random *random = &planner->random;
    unsigned held =
        planner->is_stuck ? actions->inputs.items[random_below(random, actions->simple_count)] : 0;
    unsigned ways = held & (BUTTON_LEFT | BUTTON_RIGHT) ? BUTTON_LEFT | BUTTON_RIGHT : 0;
    while (from < PLAN_STEPS) {
        unsigned buttons = held | (random_input(search, planner) & ~ways);
        int steps = 1 + random_below(random, LONGEST_HOLD);
        while (steps-- && from < PLAN_STEPS) plan->buttons[from++] = buttons;
    }
}

static PlayedStep play_step(RouteSearch *search, unsigned buttons, int waypoints) {
    PlayedStep step = {buttons, .waypoints = waypoints};
    while (step.ticks < search->solution.step_ticks && !step.is_last) step_hold_tick(search, &step);
    return step;
}

typedef struct Outcome {
    double cost;
    int health; /* the player's */
} Outcome;

static Outcome outcome_of(RouteSearch *search, int node, const Plan *plan, const Planner *planner) {
    const World *world = search->tree.world;
    tree_go_to(&search->tree, node);
    for (int i = 0; i < PLAN_STEPS; i++)
        if (play_step(search, plan->buttons[i], 0).is_last || is_dead(search))
            return (Outcome){INFINITY, -1};
    int health = world->entities[0].health;
    double away = box_distance(body_box(&world->entities[search->fight.guard].body),
                               body_centre(body_of(search))) /
                  search->hasher.unit;
    if (planner->strays) away = 0;
    return (Outcome){guard_health(search) - WOUND_COST * health + COST_PER_UNIT_AWAY * away,
                     health};
}

/* `best` begins with what was left of the last round's plan, which is known to be safe so far. Half
 * of the plans keep the start of the best one yet. Returns false if every plan ends in death. */
static bool improve(RouteSearch *search, int node, Plan *best, Planner *planner) {
    tree_go_to(&search->tree, node);
    int health = search->tree.world->entities[0].health;
    int plans = FIRST_PLANS << lesser_int(search->fight.attempts, MOST_DOUBLINGS);
    if (planner->is_stuck) plans *= EFFORT_WHEN_STUCK;
    fill_at_random(search, best, PLAN_STEPS - KEPT_STEPS, planner);
    Outcome least = outcome_of(search, node, best, planner);
    for (int i = 1; i < (least.health < health ? EFFORT_WHEN_HURT * plans : plans); i++) {
        Plan plan = *best;
        fill_at_random(search, &plan, i % 2 ? 0 : random_below(&planner->random, PLAN_STEPS),
                       planner);
        Outcome outcome = outcome_of(search, node, &plan, planner);
        if (outcome.cost >= least.cost) continue;
        least = outcome;
        *best = plan;
    }
    return least.health >= 0;
}

/* Adds the plan's first steps to the tree, and takes them off the plan. Returns the last node. */
static int keep_start(RouteSearch *search, int node, Plan *plan, Planner *planner) {
    tree_go_to(&search->tree, node);
    for (int i = 0; i < KEPT_STEPS; i++) {
        int waypoints = step_from(search, &search->tree.nodes.items[node], 0).waypoints;
        int health = guard_health(search);
        PlayedStep step = play_step(search, plan->buttons[i], waypoints);
        for (int k = greater_int(0, i - 2); k <= i && guard_health(search) < health; k++)
            planner->good_inputs[planner->good_count++ % GOOD_INPUTS] = plan->buttons[k];
        step.keys = step_current_keys(search, step.waypoints);
        node = search_force_node(search, node, &step);
    }
    memmove(plan->buttons, plan->buttons + KEPT_STEPS,
            (PLAN_STEPS - KEPT_STEPS) * sizeof *plan->buttons);
    return node;
}

/* A plain enemy has little health, and no phases to wait out. If it is not soon beaten, it is out
 * of reach from here, and the main search is the better way to get to it. */
static bool is_plain_enemy(const RouteSearch *search) {
    const Entity *guard = &search->tree.world->as_placed[search->fight.guard];
    return !search->stages.of_types[guard->type].count && guard->health <= MOST_PLAIN_HEALTH;
}

/* A boss takes seconds to fall, and only then opens its door. The main search is poor at waiting,
 * so the player is kept out of harm's way until then. */
static void wait_for_fall(RouteSearch *search, int node, Plan *plan, Planner *planner) {
    const Entity *guard = &search->tree.world->entities[search->fight.guard];
    planner->is_stuck = planner->strays = false;
    for (int round = 0; round < ROUNDS_FOR_A_FALL && guard->alive; round++) {
        if (!improve(search, node, plan, planner)) return;
        node = keep_start(search, node, plan, planner);
    }
}

/* Returns whether the guard was beaten. */
static bool attempt(RouteSearch *search, int64_t most_ticks) {
    Planner planner = {
        random_stream((uint64_t)search->request.budget, (uint64_t)search->tree.ticks)};
    int node = search->fight.start, least_health = INT32_MAX;
    Plan plan = {{0}};
    int patience = is_plain_enemy(search) ? ROUNDS_FOR_A_PLAIN_ENEMY : ROUNDS_WITHOUT_A_HIT;
    for (int idle = 0; idle < patience && search->tree.ticks < most_ticks; idle++) {
        planner.is_stuck = idle >= ROUNDS_UNTIL_STUCK;
        planner.strays = idle / ROUNDS_UNTIL_STUCK % 2;
        if (!improve(search, node, &plan, &planner)) return false;
        node = keep_start(search, node, &plan, &planner);
        if (!guard_health(search)) {
            if (!is_plain_enemy(search)) wait_for_fall(search, node, &plan, &planner);
            return true;
        }
        if (guard_health(search) < least_health) idle = 0;
        least_health = lesser_int(least_health, guard_health(search));
    }
    return false;
}

void fight_if_due(RouteSearch *search) {
    Fight *fight = &search->fight;
    SolverRequest *request = &search->request;
    int64_t began = search->tree.ticks;
    if (!fight->guard || began < fight->next_attempt) return;
    bool is_won = attempt(search, request->room ? request->room->most_ticks : request->budget);
    fight->attempts++;
    fight->next_attempt = 2 * search->tree.ticks - began; /* the main search gets as long */
    if (is_won || is_plain_enemy(search)) *fight = (Fight){0};
    if (!is_won) return;
    /* A room's first searches are shorter than a fight, so it has its budget again afterwards. */
    if (request->room)
        request->budget = (int64_t)lesser((double)(search->tree.ticks + request->budget),
                                          (double)request->room->most_ticks);
}
