/* Going on from one state. */
#include "solver/search.h"

/* What is added to a state's distance, in the keymaker's units.
 *
 * Crowding gets the search out of a dead end: each state that is found there makes the next look
 * further away. A crowded place is still worth a look when the things round it are new, as when a
 * lift has come, and so are the first few steps from there. */
static const double PLACE_CROWDING = 1.5, SITUATION_CROWDING = 3, THINGS_CROWDING = 2,
                    EACH_STEP_ON = 4;
static const double NOT_NOVEL = 10, IN_THE_AIR = 5, LOST_HEALTH = 12, DEATH = 400;

/* A step goes on while it leads nowhere new, but no longer than this. */
static const double LONGEST_STEP_SECONDS = 1;

static const double RIDE_SECONDS = 60;

enum { MOST_SIBLINGS = 512, VISITS_BEFORE_WAITING = 2, RELUCTANCE_BEFORE_WAYPOINT = 4 };

/* What `seen` counts. */
typedef enum {
    FINE_KEYS,
    COARSE_KEYS,
    ROUGH_KEYS,
    PLACES,
    SITUATIONS,
    THINGS,
    VISITS,
    SQUARES
} Counted;

/* A step that has been played. The world is at its end. */
typedef struct Step {
    unsigned buttons;
    int ticks, waypoints;
    bool is_at_goal;
    Keys keys;
} Step;

static const Body *body_of(const Search *search) { return &search->tree.world->entities[0].body; }

static bool is_dead(const Search *search) {
    return !search->tree.world->entities[0].alive || body_of(search)->kind == BODY_NONE;
}

static int *count_of(Search *search, Counted counted, uint64_t key) {
    return tally_at(&search->seen, hash_int(key, (int)counted));
}

static Keys current_keys(const Search *search, int waypoints) {
    const World *world = search->tree.world;
    return keys_of(&search->keymaker, world, stages_progress(&search->stages, world, waypoints));
}

/* ---- Playing a step ---- */

static void note_collectables(Search *search) {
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

static void note_reached(Search *search) {
    Solution *solution = &search->solution;
    Vec2 centre = body_centre(body_of(search)), square = vec_scale(centre, 1 / solution->square);
    if (!(*count_of(search, SQUARES, hash_real(hash_real(0, floor(square.x)), floor(square.y))))++)
        *LIST_PUSH(&solution->arena, &solution->reached) = centre;
}

/* Stops early at a take-off from an edge or a landing, where the next choice matters most. */
static void hold(Search *search, Step *step, int ticks) {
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

static Step play_step(Search *search, const Node *from, const Keys *before, unsigned buttons) {
    Step step = {buttons, .waypoints = search->stages.list.items[from->stage].waypoints};
    Clock clock = world_clock(search->tree.world);
    int ticks = search->solution.step_ticks;
    /* States between the coarse ones are gone on from in shorter steps, to find other timings. */
    hold(search, &step, from->is_novel ? ticks : greater_int(1, ticks / 2 - from->depth % 2));
    while (from->is_novel && step.keys.coarse == before->coarse && !step.is_at_goal &&
           !is_dead(search) && vec_length(body_of(search)->moved) > SKIN &&
           step.ticks < clock_ticks(clock, LONGEST_STEP_SECONDS))
        hold(search, &step, ticks);
    return step;
}

/* ---- Adding a state ---- */

static void add_errands(Search *search, int index) {
    const Stage *stage = &search->stages.list.items[index];
    Errand errand = {
        ERRAND_LEAD,
        index,
        stage->depth,
        {.doors = stage->doors.items, .door_count = stage->doors.count, .area_count = 1},
        .reluctance = 1};
    if (stage->waypoints < search->stages.waypoints.count) {
        errand.destination.areas = &search->stages.waypoints.items[stage->waypoints].area;
        errands_add(&search->errands, errand);
        errand.reluctance = RELUCTANCE_BEFORE_WAYPOINT;
    }
    for (int i = 0; i < stage->leads.count; i++) {
        errand.destination.areas = &stage->leads.items[i];
        errands_add(&search->errands, errand);
    }
    if (search->goal != NO_NODE) return;
    errand.kind = ERRAND_GOAL;
    errand.destination.areas = search->request.goal_areas;
    errand.destination.area_count = search->request.goal_area_count;
    errands_add(&search->errands, errand);
}

static void set_penalty(Search *search, Node *node, const Node *from, const Keys *keys) {
    double crowding = PLACE_CROWDING * (*count_of(search, PLACES, keys->location))++;
    if (keys->things)
        crowding = lesser(crowding, THINGS_CROWDING * ++*count_of(search, THINGS, keys->things));
    if (from) crowding = lesser(crowding, from->crowding + EACH_STEP_ON);
    node->crowding = (float)crowding;

    double lost = clamp(search->first_health - search->tree.world->entities[0].health, 0, 4);
    double units = crowding + (node->is_dead ? DEATH : LOST_HEALTH * lost);
    units += SITUATION_CROWDING * (*count_of(search, SITUATIONS, keys->situation))++;
    units +=
        (node->is_novel ? 0 : NOT_NOVEL) + (body_of(search)->contacts.grounded ? 0 : IN_THE_AIR);
    node->penalty = (float)(units * search->keymaker.unit);
}

static void file_node(Search *search, Node *node, const Node *from, const Step *step) {
    int stage_count = search->stages.list.count;
    node->stage =
        stages_find(&search->stages, search->tree.world, step->waypoints, from ? from->stage : -1);
    node->cell = guide_cell_at(&search->guide, body_centre(body_of(search)));
    node->is_novel = !(*count_of(search, COARSE_KEYS, step->keys.coarse))++;
    if (!*count_of(search, PLACES, step->keys.location))
        search->last_discovery = search->tree.ticks;
    set_penalty(search, node, from, &step->keys);
    node->is_owed = !(*count_of(search, ROUGH_KEYS, step->keys.rough))++;
    if (node->stage < stage_count) return;
    errands_note_success(&search->errands);
    add_errands(search, node->stage);
}

/* Returns whether the state is new. Nothing goes on from the goal, so one state there is enough. */
static bool add_node(Search *search, int parent, const Step *step) {
    Tree *tree = &search->tree;
    if (search->request.never_dies && is_dead(search)) return false;
    if (step->is_at_goal ? search->goal != NO_NODE
                         : (*count_of(search, FINE_KEYS, step->keys.fine))++)
        return false;
    const Node *from = parent == NO_NODE ? NULL : &tree->nodes.items[parent];
    Node node = {.parent = parent,
                 .depth = from ? from->depth + 1 : 0,
                 .buttons = (uint16_t)step->buttons,
                 .ticks = (uint16_t)step->ticks,
                 .is_expanded = step->is_at_goal,
                 .is_dead = is_dead(search)};
    if (step->is_at_goal) search->goal = tree->nodes.count;
    else file_node(search, &node, from, step);
    *LIST_PUSH(&tree->arena, &tree->nodes) = node;
    return true;
}

/* ---- Going on from a state ---- */

void search_add_root(Search *search) {
    const SolverRequest *request = &search->request;
    Step nothing = {.is_at_goal = request->is_goal(request->context, request->world),
                    .keys = current_keys(search, 0)};
    add_node(search, NO_NODE, &nothing);
    tree_go_to(&search->tree, ROOT);
}

static bool is_among(uint64_t key, const uint64_t *keys, int count) {
    for (int i = 0; i < count; i++)
        if (keys[i] == key) return true;
    return false;
}

/* How long to wait here. Waiting is costly, so it is done once for each lift that is ridden, and
 * once for each place, when the search has come back to it. */
static int patience_at(Search *search, const Node *node, const Keys *keys) {
    const Contacts *contacts = &body_of(search)->contacts;
    if (node->is_dead) return keys->patience;
    if (!keys->patience || !contacts->grounded) return 0;
    if (vec_is_zero(contacts->ground_velocity))
        return (*count_of(search, VISITS, keys->location))++ == VISITS_BEFORE_WAITING
                   ? keys->patience
                   : 0;
    uint64_t ride = hash_int(hash_int(0, node->stage), contacts->ground);
    return (*count_of(search, VISITS, ride))++
               ? 0
               : clock_ticks(world_clock(search->tree.world), RIDE_SECONDS);
}

/* Holds no button, and adds each novel state that comes of it. */
static void wait_at(Search *search, int index, int patience) {
    Tree *tree = &search->tree;
    Step step = {.waypoints = search->stages.list.items[tree->nodes.items[index].stage].waypoints};
    bool began_dead = is_dead(search);
    double end = lesser((double)(tree->ticks + patience), (double)search->request.budget);
    while ((double)tree->ticks < end && !step.is_at_goal && is_dead(search) == began_dead) {
        hold(search, &step, search->solution.step_ticks);
        bool is_novel = step.is_at_goal || !*count_of(search, COARSE_KEYS, step.keys.coarse);
        if (!is_novel || !add_node(search, index, &step)) continue;
        index = tree->nodes.count - 1;
        tree_keep(tree, index);
        step.ticks = 0;
    }
}

void search_expand(Search *search, int index) {
    Tree *tree = &search->tree;
    Repertoire *repertoire = &search->repertoire;
    tree->nodes.items[index].is_expanded = true;
    const Node from = tree->nodes.items[index];
    tree_go_to(tree, index);
    if (keymaker_scout(&search->keymaker, tree, search->request.budget - tree->ticks))
        tree_go_to(tree, index);
    Keys before = current_keys(search, search->stages.list.items[from.stage].waypoints);
    Record *records = repertoire_records(repertoire, before.context);

    wait_at(search, index, patience_at(search, &from, &before));
    if (from.is_dead) return;

    uint64_t siblings[MOST_SIBLINGS];
    int sibling_count = 0;
    unsigned live = from.buttons;
    for (int input = 0; input < repertoire->inputs.count; input++) {
        if (tree->ticks >= search->request.budget) return;
        if (!repertoire_wants(repertoire, records, input, live)) continue;
        tree_go_to(tree, index);
        Step step = play_step(search, &from, &before, repertoire->inputs.items[input]);
        bool is_own = !is_among(step.keys.coarse, siblings, sibling_count);
        if (is_own) siblings[sibling_count++] = step.keys.coarse;
        if (is_own) live |= step.buttons;
        records[input].tries += from.is_novel;
        records[input].gains += from.is_novel && is_own;
        add_node(search, index, &step);
    }
}
