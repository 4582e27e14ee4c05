/* Private to the solver: which state to go on from.
 *
 * An errand is somewhere to go from the states of one stage: to the goal, or to a key. It takes the
 * state that is nearest there. Nobody knows which errand is the right one, so the turn goes to the
 * one that has gone the shortest time without getting nearer, and later stages are favoured.
 *
 * One more, the sweep, takes by turns the least crowded state anywhere, which finds routes that the
 * guide does not see, and the oldest that is owed a turn, which brings the search to an end. */
#pragma once

#include "solver/guide.h"
#include "solver/heap.h"
#include "solver/stages.h"
#include "solver/tree.h"

enum { NO_NODE = -1, ANY_STAGE = -1 };

typedef enum { ERRAND_GOAL, ERRAND_LEAD, ERRAND_COLLECT } ErrandKind;

typedef struct Errand {
    ErrandKind kind;
    int stage, depth;
    Destination destination;
    int collectable; /* its entity */
    int reluctance;  /* multiplies its stall */

    int stall;           /* turns since it got nearer */
    int mood, mood_ends; /* see WANDERLUST; and the stall at which the next begins */
    int nearest;
    float least_distance;
    bool is_over;
    Heap heap;
    int seen; /* nodes that have been considered for the heap */
} Errand;

typedef struct Errands {
    const Tree *tree;
    Guide *guide;
    Arena arena;
    LIST(Errand) list;
    int current, turns_left, deepest;
    Heap sweep;
    int swept, sweep_stall;
    int paid; /* no node before this one is owed a turn */
} Errands;

void errands_add(Errands *errands, Errand errand);
void errands_free(Errands *errands);

/* NO_NODE if every state has been gone on from. */
int errands_next_node(Errands *errands);
int errands_next_owed(Errands *errands);

/* The current errand has led to a new stage, so others are now more urgent. */
void errands_note_success(Errands *errands);

void errand_end(Errand *errand);

/* The state that has come nearest to the goal. */
int errands_nearest_to_goal(Errands *errands);

/* The heaps and the guide's fields can be dropped, and are made again when they are needed. */
size_t errands_cached_bytes(const Errands *errands);
void errands_forget(Errands *errands);
