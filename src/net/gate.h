/* The join code, and the slowing of guesses. After a wrong guess, nothing more from that address is
 * looked at for a while, right or wrong; so guessing on many connections at once is no faster. */
#pragma once

#include <stdint.h>

#include "core/text.h"

enum { CODE_LENGTH = 6, REMEMBERED_ADDRESSES = 64 };
#define LONGEST_GATE_SECONDS 8.0

typedef struct Guesser {
    uint32_t address;
    double pause, until;
} Guesser;

/* Zeroed but for the code, it is ready to use. */
typedef struct Gate {
    Words code;
    Guesser guessers[REMEMBERED_ADDRESSES]; /* any further addresses share the last */
} Gate;

/* A code of letters and digits that are hard to mistake for each other. */
Words gate_code_from(uint64_t random_bits);

typedef enum { GATE_WAIT, GATE_WRONG, GATE_RIGHT } GateAnswer;
GateAnswer gate_try(Gate *gate, uint32_t address, const char *guess, double now);
