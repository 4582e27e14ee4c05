/* The inputs that the search tries, and how often it tries each.
 *
 * An input is left, right or neither, with up to two other buttons. Most inputs do nothing that a
 * simpler one does not. So for each context (on the ground, on a wall, out of air jumps...) the set
 * counts how often each input has led to a distinct state, and tries it about that often. */
#pragma once

#include "core/hash_map.h"
#include "sim/game.h"

/* The inputs come in threes: with neither direction, with right, and with left. */
enum { WAY_COUNT = 3 };

/* How useful one input has been in one context. */
typedef struct ActionStats {
    /* A gain is a try that led to a state which no simpler input led to. */
    int tries, gains;

    /* Grows each time the input is considered. The input is tried when this reaches 1. */
    double credit;

    bool is_prompt; /* it has been seen to do something within one step; see delayed.c */
} ActionStats;

typedef struct ActionSet {
    Arena arena;
    LIST(unsigned) inputs; /* sets of buttons, the simplest first */
    int simple_count;      /* how many have at most one button besides left or right */
    HashMap index_of;      /* from a context's key to its index in `contexts`, plus 1 */
    LIST(ActionStats *) contexts;
} ActionSet;

/* Lists the inputs that can be made from the game's buttons. */
ActionSet action_set_new(const Game *game);

/* Frees the inputs and their statistics. */
void action_set_free(ActionSet *actions);

/* Returns a context's statistics, as an array with one element for each input. */
ActionStats *action_set_stats(ActionSet *actions, uint64_t context);

/* Decides whether to try the input with this index now. `useful_buttons` holds the buttons that are
 * held in the current state, or have already led to a distinct state from it. */
bool action_set_should_try(const ActionSet *actions, ActionStats *stats, int input,
                           unsigned useful_buttons);

/* Whether an input has exactly one button besides left or right. */
bool action_set_is_single(const ActionSet *actions, int input);

/* Whether something is worth another try, given how often it has gained. */
bool action_stats_is_due(ActionStats *stats);
