/* The state of one search, which solver.c and this folder share. */
#pragma once

#include "solver/search/action_set.h"
#include "solver/search/subgoals.h"
#include "solver/solver.h"
#include "solver/state/state_keys.h"

/* A guard that has been hurt and not yet beaten; see fight.c. */
typedef struct Fight {
    int guard; /* its entity index, or 0 if there is no fight */
    int start; /* the node in which it was first hurt */
    int attempts;
    int64_t next_attempt; /* a value of SearchTree.ticks */
} Fight;

typedef struct RouteSearch {
    SolverRequest request;
    Solution solution;
    SearchTree tree;
    DistanceGrid grid;
    ProgressStages stages;
    StateHasher hasher;
    ActionSet own_actions, *actions;
    Subgoals subgoals;
    Fight fight;

    HashMap seen;           /* how many states have had each key; see CounterKind in step.h */
    int64_t last_discovery; /* the value of tree.ticks when a new place was last reached */
    int goal;               /* the node that meets the goal, or NO_NODE */
    int boarded;  /* a node on a lift that has not been ridden, to expand next; or NO_NODE */
    int ride_end; /* the last node of the latest ride on a lift, or NO_NODE */
    int first_health;
    bool *is_missed; /* by entity index: it is a collectable that no route has touched yet */
    int missed_count;
    bool has_waited_at_root;
    bool has_done_room; /* see RoomRequest.stops_early */
} RouteSearch;

/* Adds the world's current state as the root of the tree. */
void search_add_root(RouteSearch *search);

/* Stays for longer on the lift that was ridden last, since it may meet the next one better later.
 */
void search_ride_on(RouteSearch *search);

/* Adds the state in which the player has stood still at the root for a moment, and returns its
 * node; or NO_NODE if that is fatal. */
int search_wait_at_root(RouteSearch *search);

/* Expands a node: tries each promising input from it, and adds the new states as its children. */
void search_expand(RouteSearch *search, int node);

/* Tries to win the fight, if there is one and it is time for another attempt. */
void fight_if_due(RouteSearch *search);
