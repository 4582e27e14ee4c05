/* Lays upgrades over a world's tuning. content/tuning/upgrades.h says what they are.
 *
 * `World.base_tuning` is what the world was given, and is what recordings and snapshots hold.
 * `World.tuning`, which the simulation reads, is worked out from that and from the list of found
 * upgrades in the game's lasting state. So saves, rewinding and online play need only that list. */
#pragma once

#include "sim/world.h"

/* Works out world->tuning afresh. Shots in flight are left as they are. */
void upgrading_rebuild(World *world);

/* The same for a new base tuning. A shot whose kind changes is removed. */
void upgrading_retune(World *world, const Tuning *base);

/* Whether the list of found upgrades has changed since world->tuning was worked out. */
bool upgrading_is_due(const World *world);

/* Applies newly found upgrades. Health that they add to a full life is given to the players. */
void upgrading_take_effect(World *world);
