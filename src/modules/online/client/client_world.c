#include "online/client/client_world.h"

#include <stdlib.h>
#include <string.h>

#include "online/protocol/level_handshake.h"

ClientWorld *client_world_new(WorldSetup setup, Level *level, int slot, int round,
                              Problems *problems) {
    ClientWorld *client_world = memory_zeroed(sizeof(ClientWorld));
    Tuning finding_hits = tuning_with_claims(setup.tuning, false);
    client_world->level = level;
    client_world->slot = slot;
    client_world->round = round;
    setup.level = level;
    client_world->prediction = world_new(setup, problems);
    setup.tuning = &finding_hits;
    if (client_world->prediction) client_world->view = world_new(setup, problems);
    if (!client_world->prediction || !client_world->view) {
        client_world_free(client_world);
        return NULL;
    }
    /* A later room begins at a later tick, but the client shows no view until its tick is over 0.
     */
    client_world->prediction->state.tick = client_world->view->state.tick = 0;
    client_world->schema = schema_new(client_world->prediction);
    client_world->simulated = bitset_new(&client_world->arena, client_world->view->capacity);
    client_world->smoothing_offsets =
        ARENA_NEW(&client_world->arena, Vec2, client_world->view->capacity);
    client_projectiles_watch(client_world);
    return client_world;
}

void client_world_free(ClientWorld *client_world) {
    if (!client_world) return;
    for (int i = 0; i < KEPT_SNAPSHOTS; i++) net_snapshot_clear(&client_world->snapshots[i]);
    net_snapshot_clear(&client_world->incoming);
    arena_free(&client_world->schema.arena);
    arena_free(&client_world->arena);
    world_free(client_world->prediction);
    world_free(client_world->view);
    level_free(client_world->level);
    free(client_world);
}

static bool read_snapshot(ClientWorld *client_world, Reader *reader, NetSnapshotHeader *header) {
    const World *world = client_world->prediction;
    net_snapshot_header_read(reader, header, world);
    const NetSnapshot *base =
        header->base_tick
            ? &client_world->snapshots[net_snapshot_ring_index(world, header->base_tick)]
            : &(NetSnapshot){0};
    if (header->round != client_world->round || header->tick <= client_world->snapshot_tick ||
        base->tick != header->base_tick)
        return false;
    NetSnapshot *snapshot = &client_world->incoming;
    net_snapshot_assign(snapshot, base, world);
    snapshot->tick = header->tick;
    net_snapshot_read_own(reader, &client_world->schema, snapshot, client_world->slot);
    net_snapshot_read_lasting(reader, &client_world->schema, snapshot);
    net_snapshot_header_read_lists(reader, header, world);
    net_snapshot_read_others(reader, &client_world->schema, snapshot, client_world->slot);
    client_world->was_refused =
        !reader_is_done(reader) || !net_snapshot_entity(snapshot, world, client_world->slot)->alive;
    return !client_world->was_refused;
}

static void forget_claims(ClientWorld *client_world, int until) {
    int count = (int)clamp(until - client_world->first_claim, 0, client_world->claims.count);
    if (count == 0) return;
    client_world->first_claim += count;
    client_world->claims.count -= count;
    memmove(client_world->claims.items, client_world->claims.items + count,
            (size_t)client_world->claims.count * sizeof(Claim));
}

const NetSnapshotHeader *client_world_receive_snapshot(ClientWorld *client_world, Reader *reader) {
    NetSnapshotHeader header;
    if (!read_snapshot(client_world, reader, &header)) return NULL;
    int location = net_snapshot_ring_index(client_world->view, header.tick),
        tick = client_world->prediction->state.tick;
    net_snapshot_assign(&client_world->snapshots[location], &client_world->incoming,
                        client_world->view);
    client_world->headers[location] = header;
    client_world->snapshot_tick = header.tick;
    forget_claims(client_world, header.claims_until);
    for (int i = 0; i < header.name_count; i++)
        if (header.first_name + i == client_world->name_count)
            memcpy(client_world->event_names[client_world->name_count++], header.names[i],
                   EVENT_NAME_BYTES);
    if (client_world->has_begun) {
        client_world->ages[client_world->age_count++ % KEPT_AGES] = tick - header.tick;
        prediction_rebuild(client_world, greater_int(tick, header.tick));
    }
    return &client_world->headers[location];
}

void client_world_receive_reliable_events(ClientWorld *client_world, Reader *reader) {
    if (take_count(reader, ROUND_COUNT - 1) != client_world->round) return;
    while (reader_has_more(reader)) {
        const unsigned char *start = reader->next;
        ReliableEvent event = reliable_event_read(reader, client_world->view);
        if (reader->is_bad) return;
        if (client_world->pending_reliable.count < MOST_PENDING)
            *LIST_PUSH(&client_world->arena, &client_world->pending_reliable) = event;
        if (event.kind != RELIABLE_LAUNCH) continue;
        client_world->stats->launches++;
        client_world->stats->launch_bytes += (int)(reader->next - start);
    }
}

void client_world_tick(ClientWorld *client_world, Input input) {
    PredictedTick *step = &client_world->history[client_world->prediction->state.tick % TICK_RING];
    view_advance_seen_tick(client_world);
    step->input = input;
    step->seen_tick = client_world->seen_tick;
    prediction_tick(client_world);
    view_update(client_world);
}
