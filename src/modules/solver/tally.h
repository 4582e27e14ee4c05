/* Private to the solver: an int for each hash. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct TallySlot {
    uint64_t key; /* 0 if it is free */
    int value;
} TallySlot;

/* Zeroed, it is empty. */
typedef struct Tally {
    TallySlot *slots;
    size_t count, capacity;
} Tally;

/* A new key's value is 0. The pointer lasts until the next call. */
int *tally_at(Tally *tally, uint64_t key);

static inline size_t tally_bytes(const Tally *tally) { return tally->capacity * sizeof(TallySlot); }
void tally_free(Tally *tally);
