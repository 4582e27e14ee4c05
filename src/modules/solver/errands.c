#include "solver/errands.h"

enum {
    THE_SWEEP = -1,
    TURNS_IN_A_ROW = 8,
    SHORTEST_MOOD = 48,
    STALL_AFTER_SUCCESS = 100,
};

/* An errand that has stalled goes round these, and multiplies each penalty by one at a time. The
 * first keeps trying where it is nearest. The others look for a way round. */
static const float WANDERLUST[] = {1, 4, 16};

void errands_add(Errands *errands, Errand errand) {
    errand.nearest = NO_NODE;
    errand.mood_ends = SHORTEST_MOOD;
    errand.least_distance = INFINITY;
    *LIST_PUSH(&errands->arena, &errands->list) = errand;
    errands->deepest = greater_int(errands->deepest, errand.depth);
}

void errand_end(Errand *errand) {
    errand->is_over = true;
    heap_free(&errand->heap);
}

void errands_free(Errands *errands) {
    errands_forget(errands);
    heap_free(&errands->sweep);
    arena_free(&errands->arena);
}

/* Takes in the states that have been found since it last looked. Returns whether one is nearer. */
static bool catch_up(Errands *errands, Errand *errand) {
    const float *field = guide_field(errands->guide, errand->destination);
    float before = errand->least_distance;
    for (; errand->seen < errands->tree->nodes.count; errand->seen++) {
        const Node *node = &errands->tree->nodes.items[errand->seen];
        if (errand->stage != ANY_STAGE && errand->stage != node->stage) continue;
        float distance = field[node->cell];
        if (!node->is_expanded)
            heap_push(&errand->heap,
                      (Queued){distance + WANDERLUST[errand->mood] * node->penalty, errand->seen});
        if (distance >= errand->least_distance || node->is_dead) continue;
        errand->least_distance = distance;
        errand->nearest = errand->seen;
    }
    return errand->least_distance < before;
}

static double weariness(const Errands *errands, const Errand *errand) {
    double behind = errand->stage == ANY_STAGE ? 1 : 1 + errands->deepest - errand->depth;
    return (errand->stall + 1.0) * errand->reluctance * behind * behind;
}

static void choose(Errands *errands) {
    double least = errands->sweep_stall + TURNS_IN_A_ROW;
    errands->current = THE_SWEEP;
    errands->turns_left = TURNS_IN_A_ROW;
    for (int i = 0; i < errands->list.count; i++) {
        const Errand *errand = &errands->list.items[i];
        if (errand->is_over || weariness(errands, errand) >= least) continue;
        least = weariness(errands, errand);
        errands->current = i;
    }
}

static int pop_open(const Errands *errands, Heap *heap) {
    while (heap->count) {
        int node = heap_pop(heap).item;
        if (!errands->tree->nodes.items[node].is_expanded) return node;
    }
    return NO_NODE;
}

int errands_next_owed(Errands *errands) {
    for (; errands->paid < errands->tree->nodes.count; errands->paid++) {
        const Node *node = &errands->tree->nodes.items[errands->paid];
        if (node->is_owed && !node->is_expanded) return errands->paid;
    }
    return NO_NODE;
}

static int next_of_sweep(Errands *errands) {
    const Node *nodes = errands->tree->nodes.items;
    for (; errands->swept < errands->tree->nodes.count; errands->swept++)
        if (nodes[errands->swept].is_novel)
            heap_push(&errands->sweep, (Queued){nodes[errands->swept].penalty, errands->swept});
    int owed = errands->sweep_stall++ % 2 ? errands_next_owed(errands) : NO_NODE;
    return owed != NO_NODE ? owed : pop_open(errands, &errands->sweep);
}

static void set_mood(Errands *errands, Errand *errand, int mood) {
    errand->mood_ends = errand->stall + greater_int(SHORTEST_MOOD, errand->stall / 4);
    if (mood == errand->mood) return;
    errand->mood = mood;
    errand->heap.count = errand->seen = 0;
    catch_up(errands, errand);
}

static int next_of_errand(Errands *errands, Errand *errand) {
    if (errand->is_over) return NO_NODE;
    errand->stall++;
    if (catch_up(errands, errand)) {
        errand->stall = 0;
        errands->turns_left = TURNS_IN_A_ROW;
        set_mood(errands, errand, 0);
    } else if (errand->stall >= errand->mood_ends) {
        set_mood(errands, errand, (errand->mood + 1) % COUNT_OF(WANDERLUST));
    }
    int node = pop_open(errands, &errand->heap);
    if (node == NO_NODE) errand->stall += TURNS_IN_A_ROW;
    return node;
}

int errands_next_node(Errands *errands) {
    if (errands->turns_left-- <= 0) choose(errands);
    int node = errands->current == THE_SWEEP
                   ? next_of_sweep(errands)
                   : next_of_errand(errands, &errands->list.items[errands->current]);
    if (node != NO_NODE) return node;

    /* That one has nothing for now, so any other will do. */
    errands->turns_left = 0;
    node = next_of_sweep(errands);
    for (int i = errands->list.count - 1; i >= 0 && node == NO_NODE; i--)
        node = next_of_errand(errands, &errands->list.items[i]);
    return node;
}

void errands_note_success(Errands *errands) {
    if (errands->current != THE_SWEEP && errands->current < errands->list.count)
        errands->list.items[errands->current].stall += STALL_AFTER_SUCCESS;
    errands->turns_left = 0;
}

int errands_nearest_to_goal(Errands *errands) {
    const Errand *best = NULL;
    for (int i = 0; i < errands->list.count; i++) {
        Errand *errand = &errands->list.items[i];
        if (errand->kind != ERRAND_GOAL) continue;
        catch_up(errands, errand);
        errand_end(errand);
        if (!best || errand->least_distance < best->least_distance) best = errand;
    }
    return best && best->nearest != NO_NODE ? best->nearest : ROOT;
}

size_t errands_cached_bytes(const Errands *errands) {
    size_t bytes = guide_cached_bytes(errands->guide);
    for (int i = 0; i < errands->list.count; i++)
        bytes += (size_t)errands->list.items[i].heap.capacity * sizeof(Queued);
    return bytes;
}

void errands_forget(Errands *errands) {
    guide_forget(errands->guide);
    for (int i = 0; i < errands->list.count; i++) {
        heap_free(&errands->list.items[i].heap);
        errands->list.items[i].seen = 0;
    }
}
