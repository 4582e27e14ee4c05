/* Expands a node: plays each promising input from its state, and adds the states that are new. */
#include "solver/search/search.h"

/* Penalties, which are added to a state's distance. They are multiples of StateHasher.unit.
 *
 * Crowding gets the search out of a dead end: each state that is found in a place makes the next
 * one there seem further away. A crowded place is still worth trying when the entities near it are
 * in a new arrangement, as when a lift has arrived, and so are the first few steps from there. */
static const double PLACE_CROWDING = 1.5, SITUATION_CROWDING = 3, NEARBY_CROWDING = 2,
                    CROWDING_PER_STEP = 4;
static const double NOT_NOVEL = 10, IN_THE_AIR = 5, LOST_HEALTH = 12, DEATH = 400;

/* A step is extended while its coarse key stays the same, but to no longer than this. */
static const double LONGEST_STEP_SECONDS = 1;

static const double RIDE_SECONDS = 60;

enum { MOST_SIBLINGS = 512, VISITS_BEFORE_WAITING = 2, STALL_WEIGHT_BEFORE_WAYPOINT = 4 };

/* The kinds of key that RouteSearch.seen counts. Each kind has its own counters. */
typedef enum {
    FINE_KEYS,
    COARSE_KEYS,
    ROUGH_KEYS,
    PLACES,
    SITUATIONS,
    NEARBY,
    VISITS,
    SQUARES
} CounterKind;

/* The result of holding some buttons for a few ticks. The world is in the resulting state. */
typedef struct PlayedStep {
    unsigned buttons;
    int ticks, waypoints;
    bool is_at_goal;
    StateKeys keys;
} PlayedStep;

static const Body *body_of(const RouteSearch *search) {
    return &search->tree.world->entities[0].body;
}

static bool is_dead(const RouteSearch *search) {
    return !search->tree.world->entities[0].alive || body_of(search)->kind == BODY_NONE;
}

static int *count_of(RouteSearch *search, CounterKind kind, uint64_t key) {
    return hash_map_at(&search->seen, hash_int(key, (int)kind));
}

static StateKeys current_keys(const RouteSearch *search, int waypoints) {
    const World *world = search->tree.world;
    return state_keys_of(&search->hasher, world,
                         stages_progress(&search->stages, world, waypoints));
}

/* ---- Playing a step ---- */

static void note_collectables(RouteSearch *search) {
    const World *world = search->tree.world;
    for (int i = 0; i < world->awake_count && search->missed_count; i++) {
        const Entity *entity = world->awake[i];
        bool *is_missed = &search->is_missed[entity->handle.index];
        if (!*is_missed) continue;
        Solid solid = {.bounds = body_box(&entity->body)};
        *is_missed = entity->alive && !solid_overlaps(&solid, body_box(body_of(search)));
        search->missed_count -= !*is_missed;
    }
}

static void note_reached(RouteSearch *search) {
    Solution *solution = &search->solution;
    Vec2 centre = body_centre(body_of(search)), square = vec_scale(centre, 1 / solution->square);
    if (!(*count_of(search, SQUARES, hash_real(hash_real(0, floor(square.x)), floor(square.y))))++)
        *LIST_PUSH(&solution->arena, &solution->reached) = centre;
}

/* Holds the step's buttons for up to `ticks`. Stops early on landing or running off an edge, where
 * the next input matters most, and on dying or respawning. */
static void hold(RouteSearch *search, PlayedStep *step, int ticks) {
    const SolverRequest *request = &search->request;
    const Body *body = body_of(search);
    for (int tick = 0; tick < ticks && !step->is_at_goal; tick++) {
        bool was_grounded = body->contacts.grounded, was_dead = is_dead(search);
        tree_tick(&search->tree, step->buttons);
        step->ticks++;
        step->waypoints = stages_pass_waypoint(&search->stages, request->world, step->waypoints);
        step->is_at_goal = request->is_goal(request->context, request->world);
        if (!was_dead) note_reached(search);
        if (!was_dead) note_collectables(search);
        if (is_dead(search) != was_dead) break;
        if (body->contacts.grounded != was_grounded && (!was_grounded || body->velocity.y >= 0))
            break;
    }
    step->keys = current_keys(search, step->waypoints);
}

static PlayedStep play_step(RouteSearch *search, const SearchNode *from, const StateKeys *before,
                            unsigned buttons) {
    PlayedStep step = {buttons, .waypoints = search->stages.list.items[from->stage].waypoints};
    Clock clock = world_clock(search->tree.world);
    int ticks = search->solution.step_ticks;
    /* A state that is not novel is close to one that is, so take shorter steps from it, to find
     * other timings. */
    hold(search, &step, from->is_novel ? ticks : greater_int(1, ticks / 2 - from->depth % 2));
    while (from->is_novel && step.keys.coarse == before->coarse && !step.is_at_goal &&
           !is_dead(search) && vec_length(body_of(search)->moved) > SKIN &&
           step.ticks < clock_ticks(clock, LONGEST_STEP_SECONDS))
        hold(search, &step, ticks);
    return step;
}

/* ---- Adding a state ---- */

static void add_subgoals(RouteSearch *search, int index) {
    const ProgressStage *stage = &search->stages.list.items[index];
    Subgoal subgoal = {
        SUBGOAL_PROGRESS,
        index,
        stage->depth,
        {.doors = stage->doors.items, .door_count = stage->doors.count, .area_count = 1},
        .stall_weight = 1};
    if (stage->waypoints < search->stages.waypoints.count) {
        subgoal.destination.areas = &search->stages.waypoints.items[stage->waypoints].area;
        subgoals_add(&search->subgoals, subgoal);
        subgoal.stall_weight = STALL_WEIGHT_BEFORE_WAYPOINT;
    }
    for (int i = 0; i < stage->targets.count; i++) {
        subgoal.destination.areas = &stage->targets.items[i];
        subgoals_add(&search->subgoals, subgoal);
    }
    if (search->goal != NO_NODE) return;
    subgoal.kind = SUBGOAL_MAIN;
    subgoal.destination.areas = search->request.goal_areas;
    subgoal.destination.area_count = search->request.goal_area_count;
    subgoals_add(&search->subgoals, subgoal);
}

static void set_penalty(RouteSearch *search, SearchNode *node, const SearchNode *from,
                        const StateKeys *keys) {
    double crowding = PLACE_CROWDING * (*count_of(search, PLACES, keys->location))++;
    if (keys->nearby)
        crowding = lesser(crowding, NEARBY_CROWDING * ++*count_of(search, NEARBY, keys->nearby));
    if (from) crowding = lesser(crowding, from->crowding + CROWDING_PER_STEP);
    node->crowding = (float)crowding;

    double lost = clamp(search->first_health - search->tree.world->entities[0].health, 0, 4);
    double units = crowding + (node->is_dead ? DEATH : LOST_HEALTH * lost);
    units += SITUATION_CROWDING * (*count_of(search, SITUATIONS, keys->situation))++;
    units +=
        (node->is_novel ? 0 : NOT_NOVEL) + (body_of(search)->contacts.grounded ? 0 : IN_THE_AIR);
    node->penalty = (float)(units * search->hasher.unit);
}

static void classify_node(RouteSearch *search, SearchNode *node, const SearchNode *from,
                          const PlayedStep *step) {
    int stage_count = search->stages.list.count;
    node->stage =
        stages_find(&search->stages, search->tree.world, step->waypoints, from ? from->stage : -1);
    node->cell = distance_grid_cell_at(&search->grid, body_centre(body_of(search)));
    node->is_novel = !(*count_of(search, COARSE_KEYS, step->keys.coarse))++;
    if (!*count_of(search, PLACES, step->keys.location))
        search->last_discovery = search->tree.ticks;
    set_penalty(search, node, from, &step->keys);
    node->is_required = !(*count_of(search, ROUGH_KEYS, step->keys.rough))++;
    if (node->stage < stage_count) return;
    subgoals_note_success(&search->subgoals);
    add_subgoals(search, node->stage);
}

/* Adds the world's state as a child of `parent`, if it is new, and returns whether it was. Only the
 * first state that meets the goal is kept, since such a state is never expanded. */
static bool add_node(RouteSearch *search, int parent, const PlayedStep *step) {
    SearchTree *tree = &search->tree;
    if (search->request.never_dies && is_dead(search)) return false;
    if (step->is_at_goal ? search->goal != NO_NODE
                         : (*count_of(search, FINE_KEYS, step->keys.fine))++)
        return false;
    const SearchNode *from = parent == NO_NODE ? NULL : &tree->nodes.items[parent];
    SearchNode node = {.parent = parent,
                       .depth = from ? from->depth + 1 : 0,
                       .buttons = (uint16_t)step->buttons,
                       .ticks = (uint16_t)step->ticks,
                       .is_expanded = step->is_at_goal,
                       .is_dead = is_dead(search)};
    if (step->is_at_goal) search->goal = tree->nodes.count;
    else classify_node(search, &node, from, step);
    *LIST_PUSH(&tree->arena, &tree->nodes) = node;
    return true;
}

/* ---- Expanding a node ---- */

void search_add_root(RouteSearch *search) {
    const SolverRequest *request = &search->request;
    PlayedStep nothing = {.is_at_goal = request->is_goal(request->context, request->world),
                          .keys = current_keys(search, 0)};
    add_node(search, NO_NODE, &nothing);
    tree_go_to(&search->tree, ROOT);
}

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
    uint64_t ride = hash_int(hash_int(0, node->stage), contacts->ground);
    return (*count_of(search, VISITS, ride))++
               ? 0
               : clock_ticks(world_clock(search->tree.world), RIDE_SECONDS);
}

/* Holds no button for `wait_ticks`, and adds each novel state on the way. */
static void wait_at(RouteSearch *search, int index, int wait_ticks) {
    SearchTree *tree = &search->tree;
    PlayedStep step = {.waypoints =
                           search->stages.list.items[tree->nodes.items[index].stage].waypoints};
    bool began_dead = is_dead(search);
    double end = lesser((double)(tree->ticks + wait_ticks), (double)search->request.budget);
    while ((double)tree->ticks < end && !step.is_at_goal && is_dead(search) == began_dead) {
        hold(search, &step, search->solution.step_ticks);
        bool is_novel = step.is_at_goal || !*count_of(search, COARSE_KEYS, step.keys.coarse);
        if (!is_novel || !add_node(search, index, &step)) continue;
        index = tree->nodes.count - 1;
        tree_save_snapshot(tree, index);
        step.ticks = 0;
    }
}

void search_expand(RouteSearch *search, int index) {
    SearchTree *tree = &search->tree;
    ActionSet *actions = &search->actions;
    tree->nodes.items[index].is_expanded = true;
    const SearchNode from = tree->nodes.items[index];
    tree_go_to(tree, index);
    if (state_hasher_learn_patrols(&search->hasher, tree, search->request.budget - tree->ticks))
        tree_go_to(tree, index);
    StateKeys before = current_keys(search, search->stages.list.items[from.stage].waypoints);
    ActionStats *stats = action_set_stats(actions, before.context);

    wait_at(search, index, wait_ticks_at(search, &from, &before));
    if (from.is_dead) return;

    uint64_t siblings[MOST_SIBLINGS];
    int sibling_count = 0;
    unsigned useful_buttons = from.buttons;
    for (int input = 0; input < actions->inputs.count; input++) {
        if (tree->ticks >= search->request.budget) return;
        if (!action_set_should_try(actions, stats, input, useful_buttons)) continue;
        tree_go_to(tree, index);
        PlayedStep step = play_step(search, &from, &before, actions->inputs.items[input]);
        bool is_distinct = !is_among(step.keys.coarse, siblings, sibling_count);
        if (is_distinct) siblings[sibling_count++] = step.keys.coarse;
        if (is_distinct) useful_buttons |= step.buttons;
        stats[input].tries += from.is_novel;
        stats[input].gains += from.is_novel && is_distinct;
        add_node(search, index, &step);
    }
}
