/* What the server sends each client: the level handshake, and every few ticks a snapshot and the
 * reliable events. */
#include <stdlib.h>
#include <string.h>

#include "online/protocol/level_handshake.h"
#include "online/server/internal.h"

/* A player cannot see further than SIGHT, in pixels, or move faster than APPROACH_SPEED, in
 * pixels a second. What cannot come into sight is not sent. */
static const double SIGHT = 420, APPROACH_SPEED = 400;

static bool is_near(const Server *server, int slot, Box area, double seconds) {
    return box_distance(area, server->world->entities[slot].body.position) <=
           SIGHT + APPROACH_SPEED * seconds;
}

void send_level_handshake(Server *server, Peer *peer) {
    Writer message = {memory_resize(NULL, MAX_LEVEL_HANDSHAKE_BYTES), MAX_LEVEL_HANDSHAKE_BYTES};
    level_handshake_write(&message, server->round, peer->slot, server->world);
    link_send(server->setup.link, server_peer_index(server, peer), &message, true);
    free(message.bytes);
}

/* ---- Reliable events ---- */

static void send_reliable_events(Server *server, ClientSlot *client_slot) {
    Writer message = {client_slot->reliable_bytes, sizeof client_slot->reliable_bytes,
                      client_slot->reliable_size};
    if (message.size)
        link_send(server->setup.link, server_peer_index(server, client_slot->peer), &message, true);
    client_slot->reliable_size = 0;
}

static void queue_reliable_event(Server *server, ClientSlot *client_slot,
                                 const ReliableEvent *event) {
    Writer item = WRITER(64);
    reliable_event_write(&item, event);
    if (client_slot->reliable_size + item.size > (int)sizeof client_slot->reliable_bytes)
        send_reliable_events(server, client_slot);
    Writer message = {client_slot->reliable_bytes, sizeof client_slot->reliable_bytes,
                      client_slot->reliable_size};
    if (message.size == 0) {
        put_count(&message, MESSAGE_RELIABLE_EVENTS);
        put_count(&message, (uint64_t)server->round);
    }
    put_all(&message, &item);
    client_slot->reliable_size = message.size;
}

static bool is_shown_to(const Server *server, int slot, const Projectile *shot,
                        const ShotKind *kind) {
    if (shot->id.owner.index == slot) return kind->network == CLIENT_SIDED;
    bool is_harmless = shot->team && shot->team == server->world->entities[slot].team;
    if (is_harmless && !kind->important && shot->id.number % kind->show_every != 0) return false;
    return is_near(server, slot,
                   box_grow(flight_bounds(&shot->flight, 0, shot->end_time), kind->splash),
                   shot->end_time);
}

static void on_launch(void *context, const Projectile *shot, Vec2 direction) {
    Server *server = context;
    const ShotKind *kind = shot_kind_at(&server->tuning, shot->kind);
    if (shot_kind_authority(kind) == SERVER_SIDED) return;
    int nth = shot->is_ghost ? ghosts_add(&server->ghosts, shot, direction) : 0;
    ReliableEvent event = {RELIABLE_LAUNCH,
                           shot->launch_tick,
                           shot->id.owner.index,
                           shot->kind,
                           shot->team,
                           .location = shot->flight.origin,
                           .direction = direction};
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        if (!server->client_slots[slot].peer || !is_shown_to(server, slot, shot, kind)) continue;
        event.number = slot == event.owner ? nth : kind->important ? shot->id.number : 0;
        queue_reliable_event(server, &server->client_slots[slot], &event);
    }
}

/* Tells nearby clients that an important or server-sided shot has ended. The owner of a ghost is
 * not told, since its client has ended that shot already. */
static void on_end(void *context, const Projectile *shot, Vec2 location, bool is_stopped) {
    Server *server = context;
    const ShotKind *kind = shot_kind_at(&server->tuning, shot->kind);
    if (!kind->important && shot_kind_authority(kind) != SERVER_SIDED) return;
    ReliableEvent event = {RELIABLE_STOP,
                           server->world->state.tick,
                           shot->id.owner.index,
                           shot->kind,
                           .number = shot->id.number,
                           .location = location,
                           .is_stopped = is_stopped};
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        if (server->client_slots[slot].peer && !(shot->is_ghost && slot == event.owner) &&
            is_near(server, slot, box_around(location, vec(kind->splash, kind->splash)),
                    kind->lifetime))
            queue_reliable_event(server, &server->client_slots[slot], &event);
}

static void on_cancel(void *context, const Entity *owner) {
    Server *server = context;
    ReliableEvent event = {RELIABLE_CANCEL, server->world->state.tick, owner->handle.index,
                           .team = owner->team};
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        if (server->client_slots[slot].peer)
            queue_reliable_event(server, &server->client_slots[slot], &event);
}

void broadcast_watch_shots(Server *server) {
    server->world->projectiles.watcher = (ShotWatcher){on_launch, NULL, on_end, on_cancel, server};
}

/* ---- Events ---- */

/* The number by which an event's name is sent, or -1 if the table of names is full. */
static int number_of(Server *server, const char *name) {
    for (int i = 0; i < server->name_count; i++)
        if (strcmp(server->event_names[i], name) == 0) return i;
    if (server->name_count == MOST_EVENT_NAMES) return -1;
    server->event_names[server->name_count] = name;
    return server->name_count++;
}

static void gather_names(const Server *server, int known, NetSnapshotHeader *header) {
    header->first_name = known;
    header->name_count = (int)clamp(server->name_count - known, 0, MOST_NEW_NAMES);
    for (int i = 0; i < header->name_count; i++)
        snprintf(header->names[i], EVENT_NAME_BYTES, "%s", server->event_names[known + i]);
}

/* Adds the last tick's events to the next snapshot of each nearby client. Minor events are left
 * out: they come from shots, and each client makes those itself. */
static void gather_events(Server *server) {
    const World *world = server->world;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        int name = event->is_minor ? -1 : number_of(server, event->name);
        for (int slot = 0; slot < MAX_PLAYERS && name >= 0; slot++) {
            NetSnapshotHeader *header = &server->client_slots[slot].header;
            if (server->client_slots[slot].peer && header->event_count < MOST_NET_EVENTS &&
                is_near(server, slot, (Box){event->position, event->position}, 0))
                header->events[header->event_count++] =
                    (NetEvent){name, event->tick, event->source.index,
                               (int)round(event->strength * FULL_NET_STRENGTH)};
        }
    }
}

/* A snapshot may be lost or overtaken, so its events are repeated in this many later ones. */
enum { EVENT_REPEATS = 2 };

static void begin_next_header(NetSnapshotHeader *header, int oldest_tick) {
    NetSnapshotHeader next = {0};
    for (int i = greater_int(0, header->event_count - MOST_NET_EVENTS / 2); i < header->event_count;
         i++)
        if (header->events[i].tick >= oldest_tick)
            next.events[next.event_count++] = header->events[i];
    *header = next;
}

/* ---- Snapshots ---- */

static void gather_server_shots(const Server *server, int slot, NetSnapshotHeader *header) {
    const Projectiles *list = &server->world->projectiles;
    Clock clock = world_clock(server->world);
    for (const Projectile *shot = list->items;
         shot < list->items + list->count && header->server_shot_count < MOST_SERVER_SHOTS;
         shot++) {
        if (shot_kind_authority(shot_kind_at(&server->tuning, shot->kind)) != SERVER_SIDED)
            continue;
        double time = projectile_time_at(shot, clock.tick, clock_dt(clock));
        Vec2 position = flight_position(&shot->flight, time);
        if (is_near(server, slot, (Box){position, position}, 0))
            header->server_shots[header->server_shot_count++] = (ServerShot){
                shot->id.owner.index, shot->id.number, shot->kind,
                shot->launch_tick,    position,        flight_velocity(&shot->flight, time)};
    }
}

static void fill_header(const Server *server, int slot, ClientSlot *client_slot) {
    const World *world = server->world;
    const Constraints *links = &world->physics.links;
    NetSnapshotHeader *header = &client_slot->header;
    header->round = server->round;
    header->tick = world->state.tick;
    header->is_complete = world->state.complete;
    header->is_client_late = world->state.tick < client_slot->late_until;
    header->inputs_until = client_slot->inputs_until;
    header->claims_until = client_slot->claims_until;
    header->input = world->state.inputs[slot];
    for (int i = 0; i < links->joint_count && header->joint_count < MOST_OWN_JOINTS; i++)
        if (links->joints[i].body == slot || links->joints[i].other == slot)
            header->joints[header->joint_count++] = links->joints[i];
    gather_names(server, client_slot->names_known, header);
    gather_server_shots(server, slot, header);
}

static void send_snapshot(Server *server, int slot) {
    const World *world = server->world;
    ClientSlot *client_slot = &server->client_slots[slot];
    NetSnapshotHeader *header = &client_slot->header;
    NetSnapshot *sent = &client_slot->sent[net_snapshot_ring_index(world, world->state.tick)];
    const NetSnapshot *received =
        &client_slot->sent[net_snapshot_ring_index(world, client_slot->snapshot_tick)];
    net_snapshot_assign(sent,
                        received->tick == client_slot->snapshot_tick && received != sent
                            ? received
                            : &(NetSnapshot){0},
                        world);
    header->base_tick = sent->tick;
    sent->tick = world->state.tick;
    fill_header(server, slot, client_slot);

    Writer message = WRITER(MAX_MESSAGE_BYTES);
    net_snapshot_header_write(&message, header);
    net_snapshot_write_own(&message, &server->schema, sent, &server->latest, slot);
    net_snapshot_write_lasting(&message, &server->schema, sent, &server->latest);
    Writer without_lists = message;
    net_snapshot_header_write_lists(&message, header);
    if (message.is_full) {
        message = without_lists;
        net_snapshot_header_write_lists(&message, &(NetSnapshotHeader){0});
    }
    net_snapshot_write_others(&message, &server->schema, sent, &server->latest, slot,
                              &client_slot->next_entity);
    link_send(server->setup.link, server_peer_index(server, client_slot->peer), &message, false);
    begin_next_header(header, world->state.tick - EVENT_REPEATS * net_snapshot_interval(world));
}

void broadcast(Server *server) {
    gather_events(server);
    if (server->world->state.tick % net_snapshot_interval(server->world) != 0) return;
    net_snapshot_capture(&server->latest, server->world);
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        if (!server->client_slots[slot].peer) continue;
        send_reliable_events(server, &server->client_slots[slot]);
        send_snapshot(server, slot);
    }
}
