/* Private to the solver: the inputs to try, and how often.
 *
 * An input is left, right or neither, with up to two other buttons. Most of those do nothing that a
 * simpler one does not. So for each context (on the ground, on a wall, no dash left...) it counts
 * how often each has led somewhere of its own, and tries it about that often. */
#pragma once

#include "sim/game.h"
#include "solver/tally.h"

typedef struct Record {
    int tries, gains;
    double credit;
} Record;

typedef struct Repertoire {
    Arena arena;
    LIST(unsigned) inputs; /* the simplest first */
    Tally known;           /* by context: its place in `contexts`, plus 1 */
    LIST(Record *) contexts;
} Repertoire;

Repertoire repertoire_new(const Game *game);
void repertoire_free(Repertoire *repertoire);

/* A record for each input. */
Record *repertoire_records(Repertoire *repertoire, uint64_t context);

/* Whether it is this input's turn. `live` holds the buttons that have done something on their own
 * from this state, or are being held in it. */
bool repertoire_wants(const Repertoire *repertoire, Record *records, int input, unsigned live);
