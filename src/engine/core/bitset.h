/* A set of small integers that is walked in rising order, 64 absent members at a step:
 *
 *     for (int i = bitset_next(&set, 0); i >= 0; i = bitset_next(&set, i + 1)) ... */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "core/arena.h"

typedef struct Bitset {
    uint64_t *words;
    int word_count;
} Bitset;

/* Makes an empty set that can hold the integers from 0 to capacity - 1. */
static inline Bitset bitset_new(Arena *arena, int capacity) {
    int word_count = (capacity + 63) / 64;
    return (Bitset){ARENA_NEW(arena, uint64_t, word_count), word_count};
}

/* Whether the set holds `member`. */
static inline bool bitset_has(const Bitset *set, int member) {
    return set->words[member / 64] >> (member % 64) & 1;
}

/* Adds `member` if `present` is true, and otherwise removes it. */
static inline void bitset_put(Bitset *set, int member, bool present) {
    uint64_t bit = (uint64_t)1 << (member % 64);
    if (present) set->words[member / 64] |= bit;
    else set->words[member / 64] &= ~bit;
}

/* Makes `set` equal to `from`, which has the same capacity. */
static inline void bitset_copy(Bitset *set, const Bitset *from) {
    memcpy(set->words, from->words, (size_t)set->word_count * sizeof *set->words);
}

/* The least member that is at least `from`, or -1. */
static inline int bitset_next(const Bitset *set, int from) {
    uint64_t wanted = UINT64_MAX << (from % 64);
    for (int word = from / 64; word < set->word_count; word++) {
        uint64_t bits = set->words[word] & wanted;
        if (bits) return word * 64 + __builtin_ctzll(bits);
        wanted = UINT64_MAX;
    }
    return -1;
}
