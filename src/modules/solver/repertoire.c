#include "solver/repertoire.h"

enum { SIDEWAYS = BUTTON_LEFT | BUTTON_RIGHT, UPRIGHT = BUTTON_UP | BUTTON_DOWN };

/* An input that has led somewhere once in so many tries is tried every time. */
static const double GENEROSITY = 3;

static void add_each_way(Repertoire *repertoire, unsigned buttons) {
    static const unsigned WAYS[] = {0, BUTTON_RIGHT, BUTTON_LEFT};
    for (int i = 0; i < COUNT_OF(WAYS); i++)
        *LIST_PUSH(&repertoire->arena, &repertoire->inputs) = buttons | WAYS[i];
}

Repertoire repertoire_new(const Game *game) {
    Repertoire repertoire = {0};
    const int first = __builtin_ctz(BUTTON_UP);
    add_each_way(&repertoire, 0);
    for (int bit = first; game_button(game, bit); bit++) add_each_way(&repertoire, 1U << bit);
    for (int bit = FIRST_GAME_BUTTON; game_button(game, bit); bit++)
        for (int other = first; other < bit; other++)
            add_each_way(&repertoire, 1U << bit | 1U << other);
    return repertoire;
}

void repertoire_free(Repertoire *repertoire) {
    tally_free(&repertoire->known);
    arena_free(&repertoire->arena);
}

Record *repertoire_records(Repertoire *repertoire, uint64_t context) {
    int *location = tally_at(&repertoire->known, context);
    if (!*location) {
        Record *records = ARENA_NEW(&repertoire->arena, Record, repertoire->inputs.count);
        *LIST_PUSH(&repertoire->arena, &repertoire->contexts) = records;
        *location = repertoire->contexts.count;
    }
    return repertoire->contexts.items[*location - 1];
}

bool repertoire_wants(const Repertoire *repertoire, Record *records, int input, unsigned live) {
    unsigned others = repertoire->inputs.items[input] & ~(unsigned)SIDEWAYS;
    Record *record = &records[input];
    if (!others) return true;
    /* Up and down often do nothing but change what another button does. */
    if (others & (others - 1) && others & ~(live | UPRIGHT)) return false;
    double tries = record->tries;
    record->credit += tries ? GENEROSITY * record->gains / tries + 1 / (2 * tries * tries) : 1;
    if (record->credit < 1) return false;
    record->credit = 0;
    return true;
}
