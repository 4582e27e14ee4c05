/* Expands a node: plays each promising input from its state, and adds the states that are new. */
#include "solver/search/step.h"

static const double RIDE_SECONDS = 60, SETTLING_SECONDS = 0.5, RUN_UP_SECONDS = 3,
                    BURST_SECONDS = 0.2, DROP_SECONDS = 1, STUN_SECONDS = 0.5;

enum { MOST_SIBLINGS = 512, VISITS_BEFORE_WAITING = 2, MOST_BROKEN_RIDES = 4 };

static bool is_among(uint64_t key, const uint64_t *keys, int count) {
    for (int i = 0; i < count; i++)
        if (keys[i] == key) return true;
    return false;
}

/* Returns how many ticks to try standing still at a node. Waiting is costly, so it is done once for
 * each lift that is ridden, and once for each place that the search keeps coming back to. */
static int wait_ticks_at(RouteSearch *search, const SearchNode *node, const StateKeys *keys) {
    const Contacts *contacts = &body_of(search)->contacts;
    if (node->is_dead) return keys->wait_ticks;
    if (!keys->wait_ticks || !contacts->grounded) return 0;
    if (vec_is_zero(contacts->ground_velocity))
        return (*count_of(search, VISITS, keys->location))++ == VISITS_BEFORE_WAITING
                   ? keys->wait_ticks
                   : 0;
    return *lifts_rides(search, node->stage, contacts->ground)
               ? 0
               : clock_ticks(world_clock(search->tree.world), RIDE_SECONDS);
}

/* Whether a rider has been set down on the level, as one on the rim of a lift is where it meets a
 * ledge. The lift is then ridden again from another spot, up to a few times. */
static bool is_left_behind(RouteSearch *search, int stage, int lift) {
    const Contacts *contacts = &body_of(search)->contacts;
    if (!contacts->grounded || contacts->ground != NO_BODY ||
        (*count_of(search, BROKEN_RIDES, hash_int(hash_int(0, stage), lift)))++ >=
            MOST_BROKEN_RIDES)
        return false;
    *lifts_rides(search, stage, lift) = false;
    return true;
}

/* Holds no button for `wait_ticks`, and adds each novel state on the way. */
static void wait_at(RouteSearch *search, int index, int wait_ticks) {
    SearchTree *tree = &search->tree;
    PlayedStep step = step_from(search, &tree->nodes.items[index], 0);
    bool began_dead = is_dead(search);
    const Contacts *contacts = &body_of(search)->contacts;
    int stage = tree->nodes.items[index].stage,
        lift = vec_is_zero(contacts->ground_velocity) ? NO_BODY : contacts->ground;
    int64_t settled = tree->ticks + clock_ticks(world_clock(tree->world), SETTLING_SECONDS);
    double end = lesser((double)(tree->ticks + wait_ticks), (double)search->request.budget);
    while ((double)tree->ticks < end && !step.is_last && is_dead(search) == began_dead) {
        step_hold(search, &step, search->solution.step_ticks);
        /* A player who lands on the very edge may slide off, and that does not count as a ride. */
        if (lift != NO_BODY && tree->ticks <= settled && contacts->ground != lift) return;
        if (lift != NO_BODY && tree->ticks > settled) *lifts_rides(search, stage, lift) = true;
        if (lift != NO_BODY && is_left_behind(search, stage, lift)) return;
        bool is_novel = step.is_last || !*count_of(search, COARSE_KEYS, step.keys.coarse);
        if (!is_novel || !search_add_node(search, index, &step)) continue;
        if (step.is_last) return;
        index = tree->nodes.count - 1;
        tree_save_snapshot(tree, index);
        step.ticks = 0;
        if (!vec_is_zero(body_of(search)->contacts.ground_velocity)) search->ride_end = index;
    }
}

void search_ride_on(RouteSearch *search) {
    int node = search->ride_end;
    if (node == NO_NODE) return;
    search->ride_end = NO_NODE;
    tree_go_to(&search->tree, node);
    wait_at(search, node, clock_ticks(world_clock(search->tree.world), RIDE_SECONDS));
}

int search_wait_at_root(RouteSearch *search) {
    SearchTree *tree = &search->tree;
    tree_go_to(tree, ROOT);
    PlayedStep step = step_from(search, &tree->nodes.items[ROOT], 0);
    while (step.ticks < clock_ticks(world_clock(tree->world), STUN_SECONDS)) {
        step_hold(search, &step, search->solution.step_ticks);
        if (step.is_last || is_dead(search)) return NO_NODE;
    }
    return search_force_node(search, ROOT, &step);
}

/* The player's sideways speed, in units for each step. A usual run is between 1 and 2. */
static double pace_of(const RouteSearch *search) {
    return fabs(body_of(search)->velocity.x) * search->hasher.step_seconds / search->hasher.unit;
}

static bool is_fast(const RouteSearch *search) { return pace_of(search) > 1; }

static bool is_falling(const RouteSearch *search) {
    return !body_of(search)->contacts.grounded && body_of(search)->velocity.y >= 0;
}

/* Goes on with a step from the node `index` while the condition holds, until the search's ticks
 * reach `end`, and adds each novel state on the way. */
static void hold_while(RouteSearch *search, int index, PlayedStep step, int64_t end,
                       bool (*condition)(const RouteSearch *)) {
    SearchTree *tree = &search->tree;
    while (tree->ticks < end && tree->ticks < search->request.budget && condition(search)) {
        step_hold(search, &step, search->solution.step_ticks);
        if (is_dead(search)) return;
        bool is_novel = step.is_last || !*count_of(search, COARSE_KEYS, step.keys.coarse);
        bool is_added = is_novel && search_add_node(search, index, &step);
        if (step.is_last) return;
        if (!is_added) continue;
        index = tree->nodes.count - 1;
        tree_save_snapshot(tree, index);
        step.ticks = 0;
    }
}

/* Goes on holding a button for as long as it keeps the player fast, and adds each novel state on
 * the way. A run that gathers speed passes through states that look like those of a slower one, so
 * step by step it would be dropped before it got anywhere. It is tried once from each place. */
static void follow_through(RouteSearch *search, PlayedStep step) {
    SearchTree *tree = &search->tree;
    int index = tree->nodes.count - 1;
    if (step.is_last || !(step.buttons & ~(unsigned)(BUTTON_LEFT | BUTTON_RIGHT)) ||
        pace_of(search) <= 2 ||
        (*count_of(search, VISITS, hash_int(step.keys.location, (int)step.buttons)))++)
        return;
    int64_t end = tree->ticks + clock_ticks(world_clock(tree->world), RUN_UP_SECONDS);
    step.ticks = 0;
    /* A burst, such as a dash, is soon over, and the usual steps cover it. */
    while (step.ticks < clock_ticks(world_clock(tree->world), BURST_SECONDS) && !step.is_last &&
           !is_dead(search))
        step_hold_tick(search, &step);
    if (pace_of(search) <= 2 || step.is_last || is_dead(search)) return;
    hold_while(search, index, step, end, is_fast);
}

/* Goes on falling after a drop through a one-way floor, until the player lands. The drop's first
 * steps get hardly nearer to anything and are in mid-air, so they would wait behind all the states
 * on that floor, of which there is no end while something moves nearby. */
static void fall_through(RouteSearch *search, PlayedStep step) {
    SearchTree *tree = &search->tree;
    if (step.is_last || (*count_of(search, DROPS, step.keys.location))++) return;
    step.ticks = 0;
    hold_while(search, tree->nodes.count - 1, step,
               tree->ticks + clock_ticks(world_clock(tree->world), DROP_SECONDS), is_falling);
}

static uint64_t hash_player(const RouteSearch *search) {
    const World *world = search->tree.world;
    return fields_hash(0, world->game->types[0]->fields, world->entities[0].state, FIELD_COSMETIC);
}

/* Where a step led with no button but left or right. */
typedef struct PlainStep {
    uint64_t coarse_key, player;
} PlainStep;

/* Whether a button has changed the player's state but not yet its motion, and has never been seen
 * to act at once. */
static bool is_winding_up(const RouteSearch *search, const PlayedStep *step, int input,
                          const PlainStep plain[WAY_COUNT], ActionStats *stats) {
    const PlainStep *without = &plain[input % WAY_COUNT];
    stats->is_prompt |= step->keys.coarse != without->coarse_key;
    return !stats->is_prompt && action_set_is_single(search->actions, input) &&
           hash_player(search) != without->player;
}

/* The states that one node's inputs have led to. */
typedef struct Siblings {
    uint64_t keys[MOST_SIBLINGS];
    int count;
} Siblings;

/* Returns whether the key is new. */
static bool add_sibling(Siblings *siblings, uint64_t key) {
    if (siblings->count == MOST_SIBLINGS || is_among(key, siblings->keys, siblings->count))
        return false;
    siblings->keys[siblings->count++] = key;
    return true;
}

/* A button that is no use alone may still be a move with up or down, as jump in mid-air is a ground
 * pound with down. These tries have statistics of their own. `tried` and `useful` are the buttons
 * that have been tried from this node, and those that have gained. */
static void try_chords(RouteSearch *search, int index, const StateKeys *before, unsigned tried,
                       unsigned useful, Siblings *siblings) {
    const unsigned vertical = BUTTON_UP | BUTTON_DOWN;
    const SearchNode from = search->tree.nodes.items[index];
    ActionStats *stats = action_set_stats(search->actions, hash_text(before->context, "chords"));
    for (int input = 0; input < search->actions->inputs.count; input += WAY_COUNT) {
        unsigned buttons = search->actions->inputs.items[input];
        unsigned idle = buttons & ~vertical & ~useful & (stats[input].gains ? ~0U : tried);
        if (!(buttons & vertical) || !idle || !action_stats_is_due(&stats[input])) continue;
        tree_go_to(&search->tree, index);
        PlayedStep step = step_play(search, &from, before, buttons);
        stats[input].tries++;
        if (!add_sibling(siblings, step.keys.coarse)) continue;
        stats[input].gains++;
        search_add_node(search, index, &step);
    }
}

static void try_inputs(RouteSearch *search, int index, const StateKeys *before) {
    SearchTree *tree = &search->tree;
    ActionSet *actions = search->actions;
    const SearchNode from = tree->nodes.items[index];
    ActionStats *stats = action_set_stats(actions, before->context),
                *delayed = action_set_stats(actions, before->broad_context);
    Siblings siblings = {.count = 0};
    PlainStep plain[WAY_COUNT] = {{0}};
    unsigned useful_buttons = from.buttons, tried_buttons = 0;
    for (int input = 0; input < actions->inputs.count; input++) {
        if (tree->ticks >= search->request.budget) return;
        if (!action_set_should_try(actions, stats, input, useful_buttons)) continue;
        tree_go_to(tree, index);
        bool may_drop = body_of(search)->contacts.on_one_way && input % WAY_COUNT == 0;
        PlayedStep step = step_play(search, &from, before, actions->inputs.items[input]);
        bool is_distinct = add_sibling(&siblings, step.keys.coarse);
        if (input < WAY_COUNT) plain[input] = (PlainStep){step.keys.coarse, hash_player(search)};
        bool is_latent =
            from.is_novel && is_winding_up(search, &step, input, plain, &delayed[input]);
        bool is_added = search_add_node(search, index, &step);
        if (is_latent) is_distinct = delayed_try(search, index, step.buttons, &delayed[input]);
        else if (is_added && may_drop && is_falling(search)) fall_through(search, step);
        else if (is_added) follow_through(search, step);
        if (is_distinct) useful_buttons |= step.buttons;
        stats[input].tries += from.is_novel;
        stats[input].gains += from.is_novel && is_distinct;
        tried_buttons |= step.buttons;
    }
    if (from.is_novel && tree->ticks < search->request.budget)
        try_chords(search, index, before, tried_buttons, useful_buttons, &siblings);
}

void search_expand(RouteSearch *search, int index) {
    SearchTree *tree = &search->tree;
    tree->nodes.items[index].is_expanded = true;
    const SearchNode from = tree->nodes.items[index];
    tree_go_to(tree, index);
    if (state_hasher_learn_patrols(&search->hasher, tree, search->request.budget - tree->ticks))
        tree_go_to(tree, index);
    StateKeys before = step_current_keys(search, search->stages.list.items[from.stage].waypoints);

    wait_at(search, index, wait_ticks_at(search, &from, &before));
    if (from.is_dead) return;

    try_inputs(search, index, &before);
}
