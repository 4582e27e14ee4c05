/* Slows guesses at the join code. After a wrong guess, no other from that address is looked at for
 * a while, right or wrong; so guessing on many connections at once is no faster. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { REMEMBERED_ADDRESSES = 64 };
#define LONGEST_GATE_SECONDS 8.0

typedef struct Guesser {
    uint32_t address;
    double pause, until;
} Guesser;

/* Zeroed, it is ready to use. */
typedef struct Gate {
    Guesser guessers[REMEMBERED_ADDRESSES]; /* any further addresses share the last */
} Gate;

bool gate_is_shut(Gate *gate, uint32_t address, double now);
void gate_note_wrong_guess(Gate *gate, uint32_t address, double now);
