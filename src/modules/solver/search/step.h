/* Playing a step: holding some buttons for a few ticks. */
#pragma once

#include "solver/search/search.h"

/* The kinds of key that RouteSearch.seen counts. Each kind has its own counters. */
typedef enum {
    FINE_KEYS,
    COARSE_KEYS,
    ROUGH_KEYS,
    PLACES,
    SITUATIONS,
    NEARBY,
    VISITS,
    SQUARES,
    RIDES,
    LIFT_SUBGOALS,
    BROKEN_RIDES,
    DROPS,
    CELLS,
    FIGHTS
} CounterKind;

/* The result of holding some buttons for a few ticks. The world is in the resulting state. */
typedef struct PlayedStep {
    unsigned buttons;
    int ticks, waypoints;
    bool is_at_goal;
    bool is_last; /* it meets the goal, ends the level or leaves the room, so nothing follows it */
    StateKeys keys;
} PlayedStep;

static inline const Body *body_of(const RouteSearch *search) {
    return &search->tree.world->entities[0].body;
}

static inline bool is_dead(const RouteSearch *search) {
    return !search->tree.world->entities[0].alive || body_of(search)->kind == BODY_NONE;
}

static inline int *count_of(RouteSearch *search, CounterKind kind, uint64_t key) {
    return hash_map_at(&search->seen, hash_int(key, (int)kind));
}

/* The keys of the world's state. */
StateKeys step_current_keys(const RouteSearch *search, int waypoints);

/* A step from this node that has not been held yet. */
static inline PlayedStep step_from(const RouteSearch *search, const SearchNode *from,
                                   unsigned buttons) {
    return (PlayedStep){buttons, .waypoints = search->stages.list.items[from->stage].waypoints};
}

/* Holds the step's buttons for one tick, and leaves its keys out of date. */
void step_hold_tick(RouteSearch *search, PlayedStep *step);

/* Holds the step's buttons for up to `ticks`. Stops early on landing or running off an edge, where
 * the next input matters most, and on dying or respawning. */
void step_hold(RouteSearch *search, PlayedStep *step, int ticks);

/* Plays a whole step from the world's state, which is that of `from` and has the keys `before`. */
PlayedStep step_play(RouteSearch *search, const SearchNode *from, const StateKeys *before,
                     unsigned buttons);

/* ---- nodes.c ---- */

/* Adds the world's state as a child of `parent`, if it is new, and returns whether it was. Only the
 * first state that meets the goal is kept, since such a state is never expanded. */
bool search_add_node(RouteSearch *search, int parent, const PlayedStep *step);

/* Adds it even if there is one like it, and returns its index. */
int search_force_node(RouteSearch *search, int parent, const PlayedStep *step);

/* ---- ways_out.c ---- */

/* Adds a subgoal for each way out of the room. `subgoal` has the stage and its doors. */
void ways_out_add_subgoals(RouteSearch *search, Subgoal subgoal);

/* Call when a step has left the room. Returns whether it is wanted as the tree's next node. */
bool ways_out_note_departure(RouteSearch *search, const PlayedStep *step, int from_stage);

/* ---- lifts.c ---- */

/* Whether a lift has been ridden in this stage; it may be set. */
static inline int *lifts_rides(RouteSearch *search, int stage, int lift) {
    return count_of(search, RIDES, hash_int(hash_int(0, stage), lift));
}

/* For a node that is about to be added, with the world in its state: notes the lift that it is
 * near, or has boarded. */
void lifts_note_node(RouteSearch *search, SearchNode *node);

/* ---- delayed.c ---- */

/* Holds a button for longer than a step, to see whether it does something in the end, and if so
 * adds the nodes that lead there. Returns whether it did. This is costly, so it is skipped more
 * and more often for an input that it has never helped with. */
bool delayed_try(RouteSearch *search, int node, unsigned buttons, ActionStats *stats);
