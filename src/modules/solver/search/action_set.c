#include "solver/search/action_set.h"

enum { HORIZONTAL = BUTTON_LEFT | BUTTON_RIGHT, VERTICAL = BUTTON_UP | BUTTON_DOWN };

/* An input that gains in at least one of this many tries is tried every time. */
static const double CREDIT_PER_GAIN = 3;

static void add_each_way(ActionSet *actions, unsigned buttons) {
    static const unsigned WAYS[WAY_COUNT] = {0, BUTTON_RIGHT, BUTTON_LEFT};
    for (int i = 0; i < COUNT_OF(WAYS); i++)
        *LIST_PUSH(&actions->arena, &actions->inputs) = buttons | WAYS[i];
}

ActionSet action_set_new(const Game *game) {
    ActionSet actions = {0};
    const int first = __builtin_ctz(BUTTON_UP);
    add_each_way(&actions, 0);
    for (int bit = first; game_button(game, bit); bit++) add_each_way(&actions, 1U << bit);
    actions.simple_count = actions.inputs.count;
    for (int bit = FIRST_GAME_BUTTON; game_button(game, bit); bit++)
        for (int other = first; other < bit; other++)
            add_each_way(&actions, 1U << bit | 1U << other);
    return actions;
}

void action_set_free(ActionSet *actions) {
    hash_map_free(&actions->index_of);
    arena_free(&actions->arena);
}

ActionStats *action_set_stats(ActionSet *actions, uint64_t context) {
    int *number = hash_map_at(&actions->index_of, context);
    if (!*number) {
        ActionStats *stats = ARENA_NEW(&actions->arena, ActionStats, actions->inputs.count);
        *LIST_PUSH(&actions->arena, &actions->contexts) = stats;
        *number = actions->contexts.count;
    }
    return actions->contexts.items[*number - 1];
}

bool action_set_should_try(const ActionSet *actions, ActionStats *stats, int input,
                           unsigned useful_buttons) {
    unsigned others = actions->inputs.items[input] & ~(unsigned)HORIZONTAL;
    if (!others) return true;
    /* Try a pair of buttons only if each is useful by itself. Up and down are exempt, since they
     * often do nothing but change what another button does. */
    if (others & (others - 1) && others & ~(useful_buttons | VERTICAL)) return false;
    return action_stats_is_due(&stats[input]);
}

bool action_set_is_single(const ActionSet *actions, int input) {
    return __builtin_popcount(actions->inputs.items[input] & ~(unsigned)HORIZONTAL) == 1;
}

bool action_stats_is_due(ActionStats *stats) {
    double tries = stats->tries;
    stats->credit += tries ? CREDIT_PER_GAIN * stats->gains / tries + 1 / (2 * tries * tries) : 1;
    if (stats->credit < 1) return false;
    stats->credit = 0;
    return true;
}
