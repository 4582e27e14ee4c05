/* Seeded random numbers. A stream is one integer, so it lives in the state and is restored with
 * it. Each entity has a stream of its own, so what one draws never changes what another gets. */
#pragma once

#include "core/hash.h"

typedef uint64_t Random;

static inline Random random_stream(uint64_t seed, uint64_t stream) {
    return hash_bits(hash_bits(0, seed), stream);
}

static inline uint64_t random_bits(Random *random) {
    *random += 0x9e3779b97f4a7c15U;
    return hash_scramble(*random);
}

/* From 0 to count - 1. */
static inline int random_below(Random *random, int count) {
    return (int)((random_bits(random) >> 32) * (uint64_t)count >> 32);
}

static inline double random_between(Random *random, double low, double high) {
    return low + (high - low) * ((double)(random_bits(random) >> 11) * 0x1p-53);
}
