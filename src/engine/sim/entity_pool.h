/* Private to sim/: how entities come and go, and which of them are awake. */
#pragma once

#include <string.h>

#include "sim/world.h"

/* ---- populate.c ---- */

/* The first step of world_new: builds the level's solids. */
bool world_build_geometry(World *world, Problems *problems);

/* The second step: allocates a slot for each player, each placed entity and each spare. */
bool entity_pool_allocate(World *world, Problems *problems);

/* The third step: makes an entity of each object that has a type's class. */
void world_populate(World *world, Problems *problems);

/* After the room's state has been restored: calls each `settle`. */
void world_settle_signals(World *world);

/* The fourth step: removes what `world.without` lists. */
void world_leave_out(World *world);

/* Puts a player at the level's start. Returns NULL, or why it cannot be done. */
const char *world_add_player(World *world, int slot);

/* ---- journey/requests.c ---- */

/* At the end of a tick: notes a player who has gone over the map's edge, or has found the ground
 * after coming in over it. */
void world_watch_edges(World *world);

/* ---- placed_shape.c ---- */

/* For a type with `takes_shape`. Reports a polygon that cannot be a body. */
void entity_take_placed_shape(const World *world, Entity *entity, Problems *problems);

/* ---- mishaps.c ---- */

/* Call it straight after the physics step. */
void mishaps_apply(World *world);

/* ---- zone_members.c ---- */

/* The last step of world_new: takes moving platforms, and whatever is placed on them, out of their
 * zones, so that they never sleep. */
void zones_keep_riders_awake(World *world);

/* Takes entities out of their zones when sleeping would change what happens to them. Call it in
 * each tick, after the bodies have moved. */
void zones_update_members(World *world);

/* ---- entity_pool.c ---- */

/* How many bytes of an Entity are in use: the header, and while it is alive its type's state. */
static inline size_t entity_used_bytes(const World *world, const Entity *entity) {
    return offsetof(Entity, state) + (entity->alive ? entity_type(world, entity)->state_size : 0);
}

/* Copies the bytes that are in use, which is usually far less than sizeof(Entity). */
static inline void entity_pool_copy(const World *world, Entity *to, const Entity *from) {
    memmove(to, from, entity_used_bytes(world, from));
}

/* Removes an entity from the world now, with its joints. */
void entity_pool_release(World *world, Entity *entity);

/* Lists the entities that are awake, and rebuilds the collision world from their bodies.
 * `simulated` is as for world_tick. */
void entity_pool_list_awake(World *world, const Bitset *simulated);

/* Brings `roaming` and `changed` up to date for an entity that was just written. */
void entity_pool_mark(World *world, int index);

/* Starts an entity in a slot. Settings have their initial values, and `spawn` is not called yet. */
Entity *entity_pool_init_slot(World *world, int index, int type, Vec2 feet);

/* Calls `spawn`, and gives the animator its first state. */
void entity_pool_spawn(World *world, Entity *entity);
