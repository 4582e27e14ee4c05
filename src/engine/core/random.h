/* Seeded random numbers. A generator is one integer, so it is saved and restored with the rest of
 * the state. Each entity has its own, `&self->random`, so the numbers that one entity takes never
 * change those that another gets. */
#pragma once

#include "core/hash.h"

typedef uint64_t Random;

/* Makes a generator. With the same seed, each `stream` number gives an unrelated sequence. */
static inline Random random_stream(uint64_t seed, uint64_t stream) {
    return hash_bits(hash_bits(0, seed), stream);
}

/* Returns 64 random bits. */
static inline uint64_t random_bits(Random *random) {
    *random += 0x9e3779b97f4a7c15U;
    return hash_scramble(*random);
}

/* Returns an integer from 0 to count - 1. */
static inline int random_below(Random *random, int count) {
    return (int)((random_bits(random) >> 32) * (uint64_t)count >> 32);
}

/* Returns a number from `low` up to `high`. */
static inline double random_between(Random *random, double low, double high) {
    return low + (high - low) * ((double)(random_bits(random) >> 11) * 0x1p-53);
}
