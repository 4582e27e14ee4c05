/* A client's copy of one level. It has two worlds.
 *
 * The prediction runs ahead of the server. When a snapshot arrives, the prediction is rolled
 * back to it, and the input since then is replayed. It simulates the client's own player and
 * whatever that player can stand on, push or pick up. Other characters keep their last velocity,
 * and touches with them are judged where the view showed them in that tick.
 *
 * The view is what is drawn, and is never ticked. It copies the predicted entities, with
 * corrections smoothed out. It shows other characters a little in the past, interpolated between
 * two snapshots. Shots fly in the view, so the hits that are claimed are those that the player
 * saw. */
#pragma once

#include "online/client/event_dedup.h"
#include "online/protocol/net_snapshot.h"
#include "online/protocol/net_snapshot_header.h"
#include "online/protocol/reliable_events.h"

/* What the client has counted, over all levels. */
typedef struct ClientStats {
    int corrections; /* snapshots in which its player was not as predicted */
    int claims;
    int launches, launch_bytes; /* shot launches received, and their total size */
} ClientStats;

/* Bounds the work of one frame. A server can send states that keep every rule and are still very
 * slow to run, such as hundreds of crates in one spot. */
typedef struct Deadline {
    double (*real_time)(void); /* in seconds; NULL for no deadline */
    double at;
} Deadline;

/* Whether this frame has used up its time. */
static inline bool deadline_has_passed(const Deadline *deadline) {
    return deadline->real_time && deadline->real_time() > deadline->at;
}

/* What the client remembers of a tick, to replay it and to check it against a snapshot. */
typedef struct PredictedTick {
    Input input;
    int seen_tick; /* the tick at which other characters were shown */
    int until;     /* this tick plus 1, once `hash` has been filled in */
    uint64_t hash; /* of the local player's state after the tick */
} PredictedTick;

/* A shot that the local player fired. Its serial number, which indexes the ring buffer
 * `own_shots`, is also its number in the view. */
typedef struct OwnShot {
    int launch_tick, nth;
    int number; /* the player's `shots_fired` count for it; -1 if the server launched it */
    Vec2 direction;
    bool is_undone; /* it was rolled back, and the replay has not yet fired it again */
} OwnShot;

/* An event that is held back until other characters are shown at `seen_tick`. */
typedef struct PendingEvent {
    Event event;
    int seen_tick;
} PendingEvent;

enum { KEPT_AGES = 40, MOST_PENDING = 4096 };

typedef struct ClientWorld {
    Level *level;
    int slot, round;
    ClientStats *stats;
    const Deadline *deadline; /* once it has passed, ticks are skipped instead of run */
    Arena arena;
    Schema schema;

    /* What the server has sent. */
    NetSnapshot snapshots[KEPT_SNAPSHOTS], incoming;
    NetSnapshotHeader headers[KEPT_SNAPSHOTS];
    int snapshot_tick; /* the tick of the newest snapshot; 0 before the first */
    bool was_refused;  /* the last snapshot was malformed, or broke the rules of validate.h */
    char event_names[MOST_EVENT_NAMES][EVENT_NAME_BYTES];
    int name_count;

    World *prediction;
    bool has_begun;
    Bitset simulated; /* by entity: whether the prediction runs it */
    PredictedTick history[TICK_RING];
    int events_until; /* the server's events from before this tick have been handled */
    EventDedup dedup;

    World *view;
    Vec2 *smoothing_offsets;         /* by entity: how far from the prediction it is shown */
    Vec2 rider_offsets[MAX_PLAYERS]; /* how far other players are moved along with their ground */
    /* How many ticks behind the prediction each recent snapshot arrived. */
    int ages[KEPT_AGES], age_count;
    int seen_tick; /* the tick at which other characters are shown */
    LIST(PendingEvent) pending_events;
    LIST(ReliableEvent) pending_reliable;

    OwnShot own_shots[MAX_GHOSTS];
    int own_shot_count;
    /* The last tick in which the local player fired, and how many shots. */
    int launch_tick, launch_count;
    /* Server-sided shots at the end of the view's list, which are only drawn. */
    int server_shot_count;
    LIST(Claim) claims; /* those that the server has not yet acknowledged */
    int first_claim;    /* the sequence number of the first of `claims` */
} ClientWorld;

/* The newest snapshot that has been received. */
static inline const NetSnapshot *client_world_latest(const ClientWorld *client_world) {
    return &client_world->snapshots[net_snapshot_ring_index(client_world->view,
                                                            client_world->snapshot_tick)];
}

/* The header that came with one of the kept snapshots. */
static inline const NetSnapshotHeader *client_world_header(const ClientWorld *client_world,
                                                           const NetSnapshot *snapshot) {
    return &client_world->headers[snapshot - client_world->snapshots];
}

/* Whether the client interpolates this entity between snapshots, instead of predicting it. */
static inline bool client_world_is_remote(const ClientWorld *client_world, int index,
                                          const Entity *entity) {
    return index != client_world->slot && schema_is_remote(&client_world->schema, index, entity);
}

/* ---- client_world.c ---- */

/* Makes both worlds for the player in `slot`, and takes ownership of `level`. Returns NULL after
 * an error. */
ClientWorld *client_world_new(WorldSetup setup, Level *level, int slot, int round,
                              Problems *problems);

/* Frees the worlds and the level. Does nothing with NULL. */
void client_world_free(ClientWorld *client_world);

/* Reads a snapshot message, and corrects the prediction from it. Returns its header, or NULL if
 * the message was out of date or invalid and has been ignored. */
const NetSnapshotHeader *client_world_receive_snapshot(ClientWorld *client_world, Reader *reader);

/* Reads a message of reliable events, and queues them for the view. */
void client_world_receive_reliable_events(ClientWorld *client_world, Reader *reader);

/* Runs the prediction's next tick with this input, and updates the view to match. */
void client_world_tick(ClientWorld *client_world, Input input);

/* ---- prediction.c ---- */

/* Rolls the prediction back to the latest snapshot, and replays the stored input up to `tick`. */
void prediction_rebuild(ClientWorld *client_world, int tick);

/* Runs one tick of the prediction, with the input that `history` holds for it. */
void prediction_tick(ClientWorld *client_world);

/* ---- view.c ---- */

/* The snapshots before and after the tick that is being shown. If there is only one to use, both
 * point to it. */
typedef struct Interpolation {
    const NetSnapshot *from, *to;
    double part; /* how far from `from` to `to`, from 0 to 1 */
} Interpolation;

/* Advances `seen_tick`, for the tick that the prediction is about to run. */
void view_advance_seen_tick(ClientWorld *client_world);

/* Gives the prediction, for its next tick, the poses that nearby characters had at `seen_tick`. The
 * server does the same, so the two agree on stomps and touches. */
void view_give_seen_poses(ClientWorld *client_world, int seen_tick);

/* Fills the view from the prediction and the snapshots, and advances its events and shots. */
void view_update(ClientWorld *client_world);

/* Queues an event to be emitted in the view once other characters are shown at `seen_tick`. With
 * 0 it is emitted in the next update. */
void view_add_event(ClientWorld *client_world, Event event, int seen_tick);

/* ---- client_projectiles.c ---- */

/* Has the prediction report the local player's launches, and the view report their hits. */
void client_projectiles_watch(ClientWorld *client_world);

/* Marks the local player's shots that a rollback undoes. Call it after restoring a snapshot. */
void client_projectiles_begin_rollback(ClientWorld *client_world);

/* Removes the marked shots that the replay did not fire again. Call it after the replay. */
void client_projectiles_end_rollback(ClientWorld *client_world);

/* Moves the view's shots on by one tick, and makes a claim for each hit by the local player. */
void client_projectiles_advance(ClientWorld *client_world, Interpolation interpolation);
