/* Grows a wing. The same seed, plan and rooms give the same wing on every machine. */
#pragma once

#include "dungeon/library.h"
#include "dungeon/plans.h"
#include "dungeon/wing.h"

/* `wing` has its side and its seed, and no rooms. If the rooms on offer cannot make one, the error
 * says what they lack. */
bool seeder_grow(Wing *wing, const WingPlan *plan, const Library *library, Problems *problems);

/* The seed of the wing that replaces one, after a death or a win. It is short enough to type. */
static inline uint64_t seeder_next_seed(uint64_t seed) { return hash_bits(0, seed) % 1000000000; }
