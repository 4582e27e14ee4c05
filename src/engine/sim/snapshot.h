/* Saving a world's state in memory, putting it back, and telling two states apart.
 *
 * After a restore, the same input gives the same future bit for bit, in that world or in another
 * that was made from the same setup. A snapshot holds only what is alive and has been awake, so its
 * size follows the play and not the level. It is raw bytes for this process, and no file format. */
#pragma once

#include "sim/world.h"

/* Zeroed, it is ready to use. Saving again reuses its memory. */
typedef struct Snapshot {
    unsigned char *bytes;
    size_t size, capacity;
} Snapshot;

void snapshot_save(Snapshot *snapshot, const World *world);
void snapshot_restore(const Snapshot *snapshot, World *world);
void snapshot_free(Snapshot *snapshot);

/* ---- world_hash.c ---- */

/* Of the gameplay state, which leaves out the tuning and the cosmetic fields. */
uint64_t world_hash(const World *world);

/* The same, with the cosmetic fields. Tests hold a restored world to it. */
uint64_t world_hash_all(const World *world);
