/* A 64-bit hash for telling states apart. It is fed values, never memory, so neither padding nor
 * byte order reaches it. It is not meant to resist an attacker. */
#pragma once

#include <stdint.h>
#include <string.h>

/* Spreads every bit of the input over the output (the SplitMix64 finaliser). */
static inline uint64_t hash_scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* Mixes 64 bits into a hash, and returns the new hash. Start from 0. */
static inline uint64_t hash_bits(uint64_t hash, uint64_t bits) {
    return hash_scramble(hash + 0x9e3779b97f4a7c15U + bits);
}

/* Mixes an int into a hash. */
static inline uint64_t hash_int(uint64_t hash, int value) {
    return hash_bits(hash, (uint32_t)value);
}

/* Mixes a double into a hash. */
static inline uint64_t hash_real(uint64_t hash, double value) {
    uint64_t bits = 0;
    if (value != 0) memcpy(&bits, &value, sizeof bits); /* -0 is 0 */
    return hash_bits(hash, bits);
}

/* Mixes a string into a hash. */
static inline uint64_t hash_text(uint64_t hash, const char *text) {
    for (; *text; text++) hash = hash_bits(hash, (unsigned char)*text);
    return hash_bits(hash, 0);
}
