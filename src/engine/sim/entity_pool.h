/* Private to sim/: how entities come and go, and which of them are awake. */
#pragma once

#include "sim/world.h"

/* ---- populate.c ---- */

/* The steps of world_new, in order. */
bool world_build_geometry(World *world, Problems *problems);
bool entity_pool_allocate(World *world, Problems *problems);
void world_populate(World *world, Problems *problems);

/* Returns NULL, or why it cannot be done. */
const char *world_add_player(World *world, int slot);

/* ---- zone_members.c ---- */

/* The last step of world_new: whatever is placed on a lift never sleeps, and nor does that lift. */
void zones_keep_riders_awake(World *world);

/* Call in each tick, after the bodies have moved. */
void zones_update_members(World *world);

/* ---- roster.c ---- */

void entity_pool_release(World *world, Entity *entity);

/* Lists the entities that are awake, and has the scene survey their bodies. */
void entity_pool_list_awake(World *world, const Bitset *simulated);

/* Brings `roaming` and `changed` up to date for an entity that was just written. */
void entity_pool_mark(World *world, int index);

/* Starts an entity in a slot. Settings have their initial values, and `spawn` is not called yet. */
Entity *entity_pool_init_slot(World *world, int index, int type, Vec2 feet);

/* Calls `spawn`, and gives the animator its first state. */
void entity_pool_spawn(World *world, Entity *entity);
