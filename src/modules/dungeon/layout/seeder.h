/* The seeder is the layout generator: it grows a wing. The same seed, plan and rooms give the same
 * wing on every machine. */
#pragma once

#include "dungeon/layout/plans.h"
#include "dungeon/layout/wing.h"
#include "dungeon/rooms/library.h"

/* Adds rooms and hallways to `wing`, which must have its side and seed set, and no rooms. No room
 * is used twice, unless there are too few for that. If the
 * plan's rooms cannot make a wing, returns false with an error that says what they lack. */
bool seeder_grow(Wing *wing, const WingPlan *plan, const RoomLibrary *library, Problems *problems);

/* Returns the seed of the wing that replaces this one after a death or a win. It has at most nine
 * digits, so that it is easy to type. */
static inline uint64_t seeder_next_seed(uint64_t seed) { return hash_bits(0, seed) % 1000000000; }
