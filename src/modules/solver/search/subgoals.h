/* Chooses which node to expand next.
 *
 * A subgoal is a place to head for: the exit, a key or a waypoint. It belongs to one stage, which
 * is the set of states that have made the same progress (state/stages.h). Each subgoal has a
 * priority queue of nodes, ordered by distance to its place. There is no telling which subgoal
 * matters, so they take turns. The turn goes to the one that got nearer most recently, and later
 * stages are favoured.
 *
 * A global queue takes turns too. It alternates between the node with the least
 * SearchNode.penalty, which finds routes that the distance fields miss, and the oldest node with
 * SearchNode.is_required, which makes sure that the search ends. */
#pragma once

#include "solver/search/distance_field.h"
#include "solver/search/heap.h"
#include "solver/search/tree.h"
#include "solver/state/stages.h"

/* A node that nothing follows has NO_STAGE. */
enum { NO_NODE = -1, ANY_STAGE = -1, NO_STAGE = -2 };

/* What a subgoal heads for. MAIN is the goal of the whole search, PROGRESS is a waypoint or an
 * entity such as a key, COLLECT is a collectable, WAY_OUT leads to another room, and LIFT is to
 * board one, wherever it is at the time. */
typedef enum {
    SUBGOAL_MAIN,
    SUBGOAL_PROGRESS,
    SUBGOAL_COLLECT,
    SUBGOAL_WAY_OUT,
    SUBGOAL_LIFT
} SubgoalKind;

typedef struct Subgoal {
    SubgoalKind kind;
    int stage, depth;
    Destination destination;
    int entity;       /* for SUBGOAL_COLLECT and SUBGOAL_LIFT: its index */
    int stall_weight; /* multiplies `stall`, so a higher weight gets fewer turns */

    int crossings; /* for SUBGOAL_WAY_OUT: how many routes have left by it */
    int rides;     /* for SUBGOAL_LIFT: how often it has asked for a longer ride */
    int turns;     /* how many it has had in all */
    int stall;     /* how many turns it has had since it last got nearer */
    /* An index into EXPLORATION_WEIGHTS, and the `stall` at which that changes. */
    int exploration, exploration_ends;
    int nearest; /* the node that has come nearest, or NO_NODE */
    float least_distance;
    bool is_over;
    Heap heap;
    int seen; /* how many of the tree's nodes have been considered for the heap */
    int ties; /* the novel nodes that have been as near as `nearest`, since it was found */
} Subgoal;

typedef struct Subgoals {
    const SearchTree *tree;
    DistanceGrid *grid;
    Arena arena;
    LIST(Subgoal) list;
    int current, turns_left, deepest;
    HashMap wasted_turns; /* by a PROGRESS subgoal's place: the turns that got no nearer to it */
    Heap global_queue;
    int global_seen, global_turns;
    int next_required; /* every required node before this index has been expanded */
    /* The nodes that are nearest yet are not held back by crowding, which would bury a crawl or a
     * climb under its siblings. It suits a room's short searches, but finds fewer exact timings. */
    bool is_greedy;
} Subgoals;

/* Adds a subgoal. The caller fills in the members from `kind` to `stall_weight`. */
void subgoals_add(Subgoals *subgoals, Subgoal subgoal);

/* Gives a stage's subgoals this depth, and a fresh claim to turns. */
void subgoals_revive(Subgoals *subgoals, int stage, int depth);

/* Frees every subgoal and queue. */
void subgoals_free(Subgoals *subgoals);

/* Returns the node to expand next, or NO_NODE if no queue has one left. */
int subgoals_next_node(Subgoals *subgoals);

/* Whether the current subgoal is a lift that has just gone another long while with no progress. */
bool subgoals_want_longer_ride(Subgoals *subgoals);

/* Returns the oldest required node that is not yet expanded, or NO_NODE. */
int subgoals_next_required(Subgoals *subgoals);

/* Call when the current subgoal has led to a new stage. Its turn ends, and it loses priority. */
void subgoals_note_success(Subgoals *subgoals);

/* Stops a subgoal from getting turns, and frees its queue. */
void subgoal_end(Subgoal *subgoal);

/* Returns the node that came nearest to the request's goal, and ends the main subgoals. */
int subgoals_nearest_to_goal(Subgoals *subgoals, double *distance);

/* Returns how much memory subgoals_drop_caches would free. */
size_t subgoals_cached_bytes(const Subgoals *subgoals);

/* Frees the subgoals' queues and the distance fields. They are rebuilt when they are next
 * needed. */
void subgoals_drop_caches(Subgoals *subgoals);
