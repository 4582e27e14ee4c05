/* A network snapshot is every entity at one tick, as one client knows it. The server sends the
 * difference between a new snapshot and the latest one that the client has acknowledged, so a
 * lost message never needs to be resent.
 *
 * Snapshots share reference-counted copies of unchanged entities, so keeping many is cheap. */
#pragma once

#include "online/protocol/delta.h"
#include "online/protocol/protocol.h"

enum { KEPT_SNAPSHOTS = 32 };

typedef struct SharedEntity SharedEntity;

/* A zeroed snapshot is the level at its start. */
typedef struct NetSnapshot {
    int tick;
    int capacity;
    SharedEntity **copies; /* by entity index; NULL for an entity that is as the level placed it */
    bool has_lasting;      /* otherwise the lasting state is as the level began */
    _Alignas(double) unsigned char lasting[LASTING_BYTES];
} NetSnapshot;

/* Where the snapshot of this tick belongs in a ring buffer of KEPT_SNAPSHOTS. */
static inline int net_snapshot_ring_index(const World *world, int tick) {
    return tick / net_snapshot_interval(world) % KEPT_SNAPSHOTS;
}

/* The entity at `index`. Never NULL: an unused index gives an entity that is not alive. */
const Entity *net_snapshot_entity(const NetSnapshot *snapshot, const World *world, int index);

/* The game's struct of lasting state. */
const void *net_snapshot_lasting(const NetSnapshot *snapshot, const Schema *schema);

/* Makes `snapshot` equal to `from`, sharing its entities. */
void net_snapshot_assign(NetSnapshot *snapshot, const NetSnapshot *from, const World *world);

/* Frees what a snapshot holds, and zeroes it. */
void net_snapshot_clear(NetSnapshot *snapshot);

/* Updates a snapshot to the world's current tick, copying only the entities that have changed. */
void net_snapshot_capture(NetSnapshot *snapshot, const World *world);

/* Writes the exact changes to the client's own player, whose index is `own`. `sent` must begin
 * as what the client has, and is updated with what is written. */
void net_snapshot_write_own(Writer *writer, const Schema *schema, NetSnapshot *sent,
                            const NetSnapshot *now, int own);

/* Likewise for the lasting state. Changes past a quarter of a message wait for a later one. */
void net_snapshot_write_lasting(Writer *writer, const Schema *schema, NetSnapshot *sent,
                                const NetSnapshot *now);

/* Applies what net_snapshot_write_lasting wrote. */
void net_snapshot_read_lasting(Reader *reader, const Schema *schema, NetSnapshot *snapshot);

/* Writes the rounded changes to all other entities, players first, and updates `sent` likewise.
 * Changes that do not fit wait for a later message. `*next_entity` remembers where to go on
 * from, so that every entity gets its turn. */
void net_snapshot_write_others(Writer *writer, const Schema *schema, NetSnapshot *sent,
                               const NetSnapshot *now, int own, int *next_entity);

/* Applies what net_snapshot_write_own wrote. */
void net_snapshot_read_own(Reader *reader, const Schema *schema, NetSnapshot *snapshot, int own);

/* Applies what net_snapshot_write_others wrote, which runs to the end of the message. */
void net_snapshot_read_others(Reader *reader, const Schema *schema, NetSnapshot *snapshot, int own);

/* Hashes the fields that every client is sent, to compare a client's state with the server's. */
uint64_t net_snapshot_hash(const NetSnapshot *snapshot, const Schema *schema);
