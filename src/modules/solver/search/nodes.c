/* Adds a state to the tree, and works out how promising it is. */
#include "solver/search/step.h"

/* Penalties, which are added to a state's distance. They are multiples of StateHasher.unit.
 *
 * Crowding gets the search out of a dead end: each state that is found in a place makes the next
 * one there seem further away. A crowded place is still worth trying when the entities near it are
 * in a new arrangement, as when a lift has arrived, and so are the first few steps from there. */
static const double PLACE_CROWDING = 1.5, SITUATION_CROWDING = 3, NEARBY_CROWDING = 2,
                    CROWDING_PER_STEP = 4;
static const double NOT_NOVEL = 10, IN_THE_AIR = 5, LOST_HEALTH = 12, DEATH = 400;

enum { STALL_WEIGHT_BEFORE_WAYPOINT = 4 };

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
    if (search->request.room) ways_out_add_subgoals(search, subgoal);
    if (search->goal != NO_NODE || (search->request.room && !search->request.goal_area_count))
        return;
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
    double harm = node->is_dead ? DEATH : LOST_HEALTH * lost, units = crowding + harm;
    node->harm = (float)(harm * search->hasher.unit);
    units += SITUATION_CROWDING * (*count_of(search, SITUATIONS, keys->situation))++;
    units +=
        (node->is_novel ? 0 : NOT_NOVEL) + (body_of(search)->contacts.grounded ? 0 : IN_THE_AIR);
    node->penalty = (float)(units * search->hasher.unit);
}

/* Begins a fight from the node that is about to be added, if a guard is newly hurt in it. */
static void note_fight(RouteSearch *search) {
    int guard = search->fight.guard ? 0 : stages_hurt_guard(&search->stages, search->tree.world);
    if (guard && !(*count_of(search, FIGHTS, (uint64_t)guard))++)
        search->fight = (Fight){guard, search->tree.nodes.count};
}

/* Progress can go round in a circle, as a repeating timer's does. A route that comes back to an
 * earlier stage, on ground that no stage has covered, is not behind. */
static void note_return(RouteSearch *search, const SearchNode *node, const SearchNode *from) {
    ProgressStage *stages = search->stages.list.items;
    if ((*count_of(search, CELLS, (uint64_t)node->cell))++ || !from ||
        stages[node->stage].depth >= stages[from->stage].depth)
        return;
    stages[node->stage].depth = stages[from->stage].depth;
    subgoals_revive(&search->subgoals, node->stage, stages[node->stage].depth);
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
    search->solution.has_stood |= body_of(search)->contacts.grounded;
    lifts_note_node(search, node);
    note_return(search, node, from);
    if (node->stage < stage_count) return;
    subgoals_note_success(&search->subgoals);
    add_subgoals(search, node->stage);
    note_fight(search);
}

static bool is_wanted(RouteSearch *search, const SearchNode *from, const PlayedStep *step) {
    if (step->is_at_goal) return search->goal == NO_NODE;
    if (step->is_last) return from && ways_out_note_departure(search, step, from->stage);
    return !(*count_of(search, FINE_KEYS, step->keys.fine))++;
}

int search_force_node(RouteSearch *search, int parent, const PlayedStep *step) {
    SearchTree *tree = &search->tree;
    const SearchNode *from = parent == NO_NODE ? NULL : &tree->nodes.items[parent];
    SearchNode node = {.parent = parent,
                       .depth = from ? from->depth + 1 : 0,
                       .buttons = (uint16_t)step->buttons,
                       .ticks = (uint16_t)step->ticks,
                       .is_expanded = step->is_last,
                       .is_dead = is_dead(search)};
    if (step->is_at_goal) search->goal = tree->nodes.count;
    if (step->is_last) node.stage = NO_STAGE;
    else classify_node(search, &node, from, step);
    *LIST_PUSH(&tree->arena, &tree->nodes) = node;
    return tree->nodes.count - 1;
}

bool search_add_node(RouteSearch *search, int parent, const PlayedStep *step) {
    if (search->request.never_dies && is_dead(search)) return false;
    if (!is_wanted(search, parent == NO_NODE ? NULL : &search->tree.nodes.items[parent], step))
        return false;
    search_force_node(search, parent, step);
    return true;
}

void search_add_root(RouteSearch *search) {
    const SolverRequest *request = &search->request;
    PlayedStep nothing = {.is_at_goal = request->is_goal(request->context, request->world),
                          .keys = step_current_keys(search, 0)};
    nothing.is_last = nothing.is_at_goal;
    search_add_node(search, NO_NODE, &nothing);
    tree_go_to(&search->tree, ROOT);
}
