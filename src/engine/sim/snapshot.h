/* Saving a world's state in memory, putting it back, and telling two states apart.
 *
 * After a restore, the same input gives the same future bit for bit, in that world or in another
 * that was made from the same setup. A snapshot holds only the entities that may have changed since
 * the level began (World.changed), so sleeping parts of a level cost nothing. It is raw bytes for
 * this process, and not a file format. */
#pragma once

#include "sim/world.h"

/* Zeroed, it is ready to use. Saving again reuses its memory. */
typedef struct Snapshot {
    unsigned char *bytes;
    size_t size, capacity;
} Snapshot;

/* Saves the world's state, replacing what the snapshot held. */
void snapshot_save(Snapshot *snapshot, const World *world);

/* The same, but slower and in less memory. It is for keeping many. */
void snapshot_save_small(Snapshot *snapshot, const World *world);

/* Puts a saved state back, and clears the world's events. */
void snapshot_restore(const Snapshot *snapshot, World *world);

/* Frees a snapshot's memory, and leaves it ready to use again. */
void snapshot_free(Snapshot *snapshot);

/* ---- world_hash.c ---- */

/* A hash of the gameplay state, which leaves out the tuning and the cosmetic fields. */
uint64_t world_hash(const World *world);

/* Like world_hash, with the cosmetic fields. Tests use it to check that a restore is exact. */
uint64_t world_hash_all(const World *world);
