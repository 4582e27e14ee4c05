#include "solver/search/subgoals.h"

enum {
    GLOBAL_QUEUE = -1,
    TURNS_IN_A_ROW = 8,
    LEAST_TURNS_PER_WEIGHT = 48,
    STALL_AFTER_SUCCESS = 100,
    TURNS_PER_RIDE = 60,
    MOST_TIES = 4,
    FORGIVEN_WASTE = 100,
    MOST_INHERITED_STALL = 400,
};

/* A node's priority is its distance plus its penalty times one of these weights. A subgoal that is
 * not getting nearer cycles through them. The lowest keeps trying where the search came nearest,
 * and the higher ones favour less visited places, to find a way around. */
static const float EXPLORATION_WEIGHTS[] = {1, 4, 16};
/* A lift is boarded from a few places at the right time, so those places are worth crowding. */
static const float LIFT_EXPLORATION = 0.5F;

static int *waste_on(Subgoals *subgoals, const Subgoal *subgoal) {
    Vec2 place = subgoal->destination.areas->min;
    return hash_map_at(&subgoals->wasted_turns, hash_real(hash_real(0, place.x), place.y));
}

/* Every new stage heads for the same switches, gates and doors. One that earlier stages have long
 * stalled at goes to the back of the line, or they would all go back to it. */
void subgoals_add(Subgoals *subgoals, Subgoal subgoal) {
    if (subgoal.kind == SUBGOAL_PROGRESS)
        subgoal.stall =
            (int)clamp(*waste_on(subgoals, &subgoal) - FORGIVEN_WASTE, 0, MOST_INHERITED_STALL);
    subgoal.nearest = NO_NODE;
    subgoal.exploration_ends = LEAST_TURNS_PER_WEIGHT;
    subgoal.least_distance = INFINITY;
    *LIST_PUSH(&subgoals->arena, &subgoals->list) = subgoal;
    subgoals->deepest = greater_int(subgoals->deepest, subgoal.depth);
}

void subgoals_revive(Subgoals *subgoals, int stage, int depth) {
    for (int i = 0; i < subgoals->list.count; i++) {
        Subgoal *subgoal = &subgoals->list.items[i];
        if (subgoal->stage != stage) continue;
        subgoal->depth = depth;
        subgoal->stall = 0;
    }
}

void subgoal_end(Subgoal *subgoal) {
    subgoal->is_over = true;
    heap_free(&subgoal->heap);
}

void subgoals_free(Subgoals *subgoals) {
    subgoals_drop_caches(subgoals);
    heap_free(&subgoals->global_queue);
    hash_map_free(&subgoals->wasted_turns);
    arena_free(&subgoals->arena);
}

static float greedy_penalty(Subgoal *subgoal, const SearchNode *node, float distance) {
    if (distance < subgoal->least_distance) subgoal->ties = 0;
    else if (distance > subgoal->least_distance || !node->is_novel || subgoal->ties++ >= MOST_TIES)
        return node->penalty;
    return node->harm;
}

/* Queues the nodes that were added since the last call. Returns whether one of them is the nearest
 * yet to the subgoal. */
static bool enqueue_new_nodes(Subgoals *subgoals, Subgoal *subgoal) {
    bool is_lift = subgoal->kind == SUBGOAL_LIFT;
    DistanceField *field = is_lift ? NULL : distance_field_to(subgoals->grid, subgoal->destination);
    float before = subgoal->least_distance;
    for (; subgoal->seen < subgoals->tree->nodes.count; subgoal->seen++) {
        const SearchNode *node = &subgoals->tree->nodes.items[subgoal->seen];
        if (subgoal->stage == ANY_STAGE ? node->stage == NO_STAGE : subgoal->stage != node->stage)
            continue;
        if (is_lift && node->lift != subgoal->entity) continue;
        float distance =
            is_lift ? node->lift_distance : distance_field_at(subgoals->grid, field, node->cell);
        float weight = EXPLORATION_WEIGHTS[subgoal->exploration] * (is_lift ? LIFT_EXPLORATION : 1);
        float penalty = subgoals->is_greedy && !is_lift ? greedy_penalty(subgoal, node, distance)
                                                        : node->penalty;
        if (!node->is_expanded)
            heap_push(&subgoal->heap, (HeapEntry){distance + weight * penalty, subgoal->seen});
        if (distance >= subgoal->least_distance || node->is_dead) continue;
        subgoal->least_distance = distance;
        subgoal->nearest = subgoal->seen;
    }
    return subgoal->least_distance < before;
}

static double scheduling_cost(const Subgoals *subgoals, const Subgoal *subgoal) {
    double behind = subgoal->stage == ANY_STAGE ? 1 : 1 + subgoals->deepest - subgoal->depth;
    return (subgoal->stall + 1.0) * subgoal->stall_weight * behind * behind;
}

static void choose(Subgoals *subgoals) {
    double least = subgoals->global_turns + TURNS_IN_A_ROW;
    subgoals->current = GLOBAL_QUEUE;
    subgoals->turns_left = TURNS_IN_A_ROW;
    for (int i = 0; i < subgoals->list.count; i++) {
        const Subgoal *subgoal = &subgoals->list.items[i];
        if (subgoal->is_over || scheduling_cost(subgoals, subgoal) >= least) continue;
        least = scheduling_cost(subgoals, subgoal);
        subgoals->current = i;
    }
}

static int pop_open(const Subgoals *subgoals, Heap *heap) {
    while (heap->count) {
        int node = heap_pop(heap).item;
        if (!subgoals->tree->nodes.items[node].is_expanded) return node;
    }
    return NO_NODE;
}

int subgoals_next_required(Subgoals *subgoals) {
    for (; subgoals->next_required < subgoals->tree->nodes.count; subgoals->next_required++) {
        const SearchNode *node = &subgoals->tree->nodes.items[subgoals->next_required];
        if (node->is_required && !node->is_expanded) return subgoals->next_required;
    }
    return NO_NODE;
}

static int next_of_global_queue(Subgoals *subgoals) {
    const SearchNode *nodes = subgoals->tree->nodes.items;
    for (; subgoals->global_seen < subgoals->tree->nodes.count; subgoals->global_seen++)
        if (nodes[subgoals->global_seen].is_novel)
            heap_push(&subgoals->global_queue,
                      (HeapEntry){nodes[subgoals->global_seen].penalty, subgoals->global_seen});
    int required = subgoals->global_turns++ % 2 ? subgoals_next_required(subgoals) : NO_NODE;
    return required != NO_NODE ? required : pop_open(subgoals, &subgoals->global_queue);
}

static void set_exploration(Subgoals *subgoals, Subgoal *subgoal, int exploration) {
    subgoal->exploration_ends =
        subgoal->stall + greater_int(LEAST_TURNS_PER_WEIGHT, subgoal->stall / 4);
    if (exploration == subgoal->exploration) return;
    subgoal->exploration = exploration;
    subgoal->heap.count = subgoal->seen = 0;
    enqueue_new_nodes(subgoals, subgoal);
}

static int next_of_subgoal(Subgoals *subgoals, Subgoal *subgoal) {
    if (subgoal->is_over) return NO_NODE;
    subgoal->stall++;
    subgoal->turns++;
    if (subgoal->kind == SUBGOAL_PROGRESS && subgoal->stall > 2) ++*waste_on(subgoals, subgoal);
    if (enqueue_new_nodes(subgoals, subgoal)) {
        subgoal->stall = 0;
        subgoals->turns_left = TURNS_IN_A_ROW;
        set_exploration(subgoals, subgoal, 0);
    } else if (subgoal->stall >= subgoal->exploration_ends) {
        set_exploration(subgoals, subgoal,
                        (subgoal->exploration + 1) % COUNT_OF(EXPLORATION_WEIGHTS));
    }
    int node = pop_open(subgoals, &subgoal->heap);
    if (node == NO_NODE) subgoal->stall += TURNS_IN_A_ROW;
    return node;
}

int subgoals_next_node(Subgoals *subgoals) {
    if (subgoals->turns_left-- <= 0) choose(subgoals);
    int node = subgoals->current == GLOBAL_QUEUE
                   ? next_of_global_queue(subgoals)
                   : next_of_subgoal(subgoals, &subgoals->list.items[subgoals->current]);
    if (node != NO_NODE) return node;

    /* The chosen queue is empty for now, so take a node from any other. */
    subgoals->turns_left = 0;
    node = next_of_global_queue(subgoals);
    for (int i = subgoals->list.count - 1; i >= 0 && node == NO_NODE; i--)
        node = next_of_subgoal(subgoals, &subgoals->list.items[i]);
    return node;
}

bool subgoals_want_longer_ride(Subgoals *subgoals) {
    if (subgoals->current == GLOBAL_QUEUE || subgoals->current >= subgoals->list.count)
        return false;
    Subgoal *subgoal = &subgoals->list.items[subgoals->current];
    if (subgoal->kind != SUBGOAL_LIFT || subgoal->is_over ||
        subgoal->turns < TURNS_PER_RIDE * (subgoal->rides + 1))
        return false;
    subgoal->rides++;
    return true;
}

void subgoals_note_success(Subgoals *subgoals) {
    if (subgoals->current != GLOBAL_QUEUE && subgoals->current < subgoals->list.count)
        subgoals->list.items[subgoals->current].stall += STALL_AFTER_SUCCESS;
    subgoals->turns_left = 0;
}

int subgoals_nearest_to_goal(Subgoals *subgoals, double *distance) {
    const Subgoal *best = NULL;
    for (int i = 0; i < subgoals->list.count; i++) {
        Subgoal *subgoal = &subgoals->list.items[i];
        if (subgoal->kind != SUBGOAL_MAIN) continue;
        enqueue_new_nodes(subgoals, subgoal);
        subgoal_end(subgoal);
        if (!best || subgoal->least_distance < best->least_distance) best = subgoal;
    }
    *distance = best ? best->least_distance : INFINITY;
    return best && best->nearest != NO_NODE ? best->nearest : ROOT;
}

size_t subgoals_cached_bytes(const Subgoals *subgoals) {
    size_t bytes = distance_grid_cached_bytes(subgoals->grid);
    for (int i = 0; i < subgoals->list.count; i++)
        bytes += (size_t)subgoals->list.items[i].heap.capacity * sizeof(HeapEntry);
    return bytes;
}

void subgoals_drop_caches(Subgoals *subgoals) {
    distance_grid_drop_cache(subgoals->grid);
    for (int i = 0; i < subgoals->list.count; i++) {
        heap_free(&subgoals->list.items[i].heap);
        subgoals->list.items[i].seen = 0;
    }
}
