/* The server's world: its levels, the input and the commands of each tick, and the recording. */
#include <string.h>

#include "online/server/internal.h"
#include "replay/format/hit_line.h"
#include "replay/format/seen_line.h"

static const double CELEBRATION_SECONDS = 2;

/* When a player's input is late, the last input is repeated for this long. After that, the
 * player's buttons are released. */
static const double HOLD_SECONDS = 0.25, ROOM_HOLD_SECONDS = 0.5;

/* A client is told that it is too late while more than this share of its input is missed, averaged
 * over about LATE_SECONDS, and for that long after a hit that was too old to count. */
static const double MOST_LATE_SHARE = 0.15, LATE_SECONDS = 0.5;

static void record(Server *server, ShortText line) {
    if (server->recorder.file) recorder_line(&server->recorder, line.text);
}

/* ---- Levels ---- */

static void clear_client_slot(ClientSlot *client_slot) {
    for (int i = 0; i < KEPT_SNAPSHOTS; i++) net_snapshot_clear(&client_slot->sent[i]);
    memset(client_slot, 0, sizeof *client_slot);
}

static void end_round(Server *server) {
    for (int slot = 0; slot < MAX_PLAYERS; slot++) clear_client_slot(&server->client_slots[slot]);
    net_snapshot_clear(&server->latest);
    arena_free(&server->schema.arena);
    arena_free(&server->ghosts.arena);
    arena_free(&server->poses.arena);
    server->poses = (PoseHistory){0};
}

void match_close(Server *server) {
    end_round(server);
    world_free(server->world);
    level_free(server->level);
}

/* Takes over a new level's or room's world, and sends every client its handshake. */
static void begin_round(Server *server, LoadedRoom room, double now) {
    World *world = room.world;
    end_round(server);
    journey_move(&server->world, &server->level, room);
    server->round = (server->round + 1) % ROUND_COUNT;
    server->began_at = now - world->state.tick * clock_dt(world_clock(world));
    server->next_level = NULL;
    server->schema = schema_new(world);
    ghosts_open(&server->ghosts, world);
    broadcast_watch_shots(server);
    for (Peer *peer = server->peers; peer < server->peers + MAX_PEERS; peer++)
        if (peer->state >= PEER_LOADING) send_level_handshake(server, peer);
}

/* Starts the recording, and empties the first slot. A replay always begins with one player, so
 * the match does too, and that player leaves before the first tick. */
static void begin_match(Server *server, World *world, const char *name) {
    const ServerSetup *setup = &server->setup;
    if (setup->recording)
        server->recorder = recorder_begin(setup->recording, world, name, setup->default_tuning);
    world_command(world, (Command){COMMAND_LEAVE, 0});
    record(server, text_format("leave 1"));
}

bool server_start_from(Server *server, Level *level, const LastingState *lasting, const char *name,
                       double now, Problems *problems) {
    WorldSetup setup = {server->setup.game, level, &server->tuning,
                        .players = server->world ? world_players(server->world) : 1,
                        .lasting = lasting};
    World *world = level ? world_new(setup, problems) : NULL;
    if (!world || !world->objects[0]) {
        if (world) fail(problems, location_in(level->path, 0), "the level has no start");
        world_free(world);
        level_free(level);
        return false;
    }
    if (!server->world) begin_match(server, world, name);
    else if (server->recorder.file) recorder_level(&server->recorder, server->world, world, name);
    begin_round(server, (LoadedRoom){world, level}, now);
    return true;
}

bool server_start_level(Server *server, Level *level, const char *name, double now,
                        Problems *problems) {
    bool goes_on = server->next_level && *server->next_level;
    LastingState carried = goes_on ? journey_carry_over(server->world) : (LastingState){0};
    bool has_started = server_start_from(server, level, &carried, name, now, problems);
    lasting_free(&carried);
    return has_started;
}

bool server_is_level_over(const Server *server) {
    return server->next_level &&
           clock_passed(world_clock(server->world), server->finished_tick, CELEBRATION_SECONDS);
}

/* ---- Players ---- */

void match_join(Server *server, Peer *peer) {
    world_command(server->world, (Command){COMMAND_JOIN, peer->slot});
    record(server, text_format("join %d", peer->slot + 1));
}

void match_leave(Server *server, Peer *peer) {
    world_command(server->world, (Command){COMMAND_LEAVE, peer->slot});
    record(server, text_format("leave %d", peer->slot + 1));
    clear_client_slot(&server->client_slots[peer->slot]);
}

/* Each input is for one tick, so more of them cannot make a player faster. */
static void take_inputs(Server *server, ClientSlot *client_slot, const InputsMessage *message) {
    Clock clock = world_clock(server->world);
    for (int i = 0; i < message->input_count; i++) {
        int tick = message->first_tick + i;
        PendingInput *pending = &client_slot->pending[tick % TICK_RING];
        if (tick - clock.tick > 2 * HISTORY_SECONDS * clock.rate) {
            client_slot->peer->stats.early_inputs++;
            return;
        }
        client_slot->inputs_until = greater_int(client_slot->inputs_until, tick + 1);
        if (tick >= clock.tick && pending->until != tick + 1)
            *pending = (PendingInput){tick + 1, message->inputs[i], i == message->input_count - 1,
                                      message->position, message->lags[i]};
    }
}

void match_take_inputs(Server *server, Peer *peer, const InputsMessage *message) {
    ClientSlot *client_slot = &server->client_slots[peer->slot];
    NetSnapshotHeader *header = &client_slot->header;
    client_slot->peer = peer;
    client_slot->snapshot_tick = greater_int(client_slot->snapshot_tick, message->snapshot_tick);
    client_slot->names_known = message->name_count;
    int64_t offset = llround(1000 * (server->now - server->began_at)) - message->stamp;
    if (!header->has_offset || offset > header->offset) header->offset = offset;
    header->has_offset = true;

    take_inputs(server, client_slot, message);
    for (int i = 0; i < message->claim_count && client_slot->claim_count < MOST_WAITING_CLAIMS;
         i++) {
        if (message->first_claim + i != client_slot->claims_until) continue;
        client_slot->claims[client_slot->claim_count++] = message->claims[i];
        client_slot->claims_until++;
    }
}

/* ---- A tick ---- */

static void note_lateness(const Server *server, ClientSlot *client_slot) {
    Clock clock = world_clock(server->world);
    client_slot->late_until = clock.tick + clock_ticks(clock, LATE_SECONDS);
}

static void judge(Server *server, int slot, const Claim *claim) {
    World *world = server->world;
    ClaimedHit hit;
    Verdict verdict = ghosts_judge(&server->ghosts, slot, claim, &hit);
    server->client_slots[slot].peer->stats.verdicts[verdict]++;
    if (verdict == CLAIM_TOO_OLD) note_lateness(server, &server->client_slots[slot]);
    /* The target may have gone since, and its index been reused for another spawned entity. */
    if (verdict != CLAIM_ACCEPTED ||
        world->entities[hit.target].handle.generation != claim->target.generation)
        return;
    record(server, hit_line_text(world, slot, &hit));
    world_command(world, (Command){COMMAND_HIT, slot, .hit = &hit});
}

/* Judges the claims whose tick has come. A client runs ahead of the server, so a claim usually
 * arrives before the server has fired the shot, and has to wait. */
static void judge_claims(Server *server, int slot) {
    ClientSlot *client_slot = &server->client_slots[slot];
    Clock clock = world_clock(server->world);
    int kept = 0;
    for (int i = 0; i < client_slot->claim_count; i++) {
        int early = client_slot->claims[i].tick - clock.tick;
        if (early > 0 && early <= 2 * HISTORY_SECONDS * clock.rate)
            client_slot->claims[kept++] = client_slot->claims[i];
        else judge(server, slot, &client_slot->claims[i]);
    }
    client_slot->claim_count = kept;
}

static Input input_for(Server *server, int slot) {
    ClientSlot *client_slot = &server->client_slots[slot];
    Clock clock = world_clock(server->world);
    const PendingInput *pending = &client_slot->pending[clock.tick % TICK_RING];
    bool is_late = pending->until != clock.tick + 1;
    if (client_slot->has_begun)
        client_slot->late_share +=
            (is_late - client_slot->late_share) * clock_dt(clock) / LATE_SECONDS;
    if (client_slot->late_share > MOST_LATE_SHARE) note_lateness(server, client_slot);
    if (!is_late) {
        client_slot->has_begun = true;
        client_slot->last_input_tick = clock.tick;
        client_slot->lag = pending->lag;
        return pending->input;
    }
    /* While a client loads the next room, its player goes on as it was. */
    if (!client_slot->has_begun)
        return clock_within(clock, server->world->journey.first_tick, ROOM_HOLD_SECONDS)
                   ? server->world->state.inputs[slot]
                   : (Input){0};
    client_slot->peer->stats.late_inputs++;
    return clock_within(clock, client_slot->last_input_tick, HOLD_SECONDS)
               ? server->world->state.inputs[slot]
               : (Input){0};
}

/* Lag compensation: makes the next tick judge this player's touches against nearby characters
 * where the client was showing them. The tick that is used never goes backwards, and is never
 * more than HISTORY_SECONDS old. */
static void give_seen_poses(Server *server, int slot) {
    World *world = server->world;
    ClientSlot *client_slot = &server->client_slots[slot];
    if (!client_slot->has_begun) return;
    int lag = lesser_int(client_slot->lag, clock_ticks(world_clock(world), HISTORY_SECONDS));
    client_slot->seen_tick = greater_int(client_slot->seen_tick, world->state.tick - lag);
    const PastPoses *poses = pose_history_at(&server->poses, client_slot->seen_tick);
    for (int i = 0; i < poses->count; i++) {
        const SeenPose *pose = &poses->items[i].pose;
        if (world_entity(world, (Handle){pose->target, poses->items[i].generation}) &&
            seen_pose_matters(world, &world->entities[slot], pose) &&
            !world_command(world, (Command){COMMAND_SEEN, slot, .seen = pose}))
            record(server, seen_line_text(world, slot, pose));
    }
}

/* Notes whether the client predicted another position than the server found. The client's
 * position never moves the player; the next snapshot corrects the client. */
static void compare_position(Server *server, int slot) {
    ClientSlot *client_slot = &server->client_slots[slot];
    int tick = server->world->state.tick;
    const PendingInput *pending = &client_slot->pending[(tick - 1) % TICK_RING];
    if (pending->until != tick || !pending->has_position) return;
    bool differs =
        vec_length(vec_sub(pending->position, server->world->entities[slot].body.position)) > SKIN;
    client_slot->peer->stats.disputes += differs && !client_slot->is_disputing;
    client_slot->is_disputing = differs;
}

/* Returns whether the players have left the room, or have failed to. */
static bool follow_requests(Server *server) {
    LoadedRoom room = journey_follow(server->world, server->setup.rooms, &server->problems);
    if (server->world->requests.save_point && server->setup.saved)
        server->setup.saved(server->setup.context, server->world);
    if (!room.world) return server->world->requests.departure != STAYS;
    if (server->recorder.file) recorder_tick(&server->recorder, room.world);
    if (server->recorder.file) recorder_room(&server->recorder, room.world);
    begin_round(server, room, server->now);
    return true;
}

void match_tick(Server *server) {
    World *world = server->world;
    Input inputs[MAX_PLAYERS];
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        judge_claims(server, slot);
        inputs[slot] = input_for(server, slot);
    }
    for (int slot = 0; slot < MAX_PLAYERS; slot++) give_seen_poses(server, slot);
    world_tick(world, inputs, NULL);
    server->ticks++;
    if (follow_requests(server)) return;
    if (server->recorder.file) recorder_tick(&server->recorder, world);
    ghosts_observe(&server->ghosts);
    pose_history_observe(&server->poses, &server->schema);
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        compare_position(server, slot);
        lag_tolerance_observe(&server->ghosts.tolerances[slot], world, &world->entities[slot],
                              server->client_slots[slot].is_disputing);
    }

    const char *next = world_next_level(world);
    if (!next) return;
    server->next_level = next;
    server->finished_tick = world->state.tick;
    record(server, text_format(EXPECT_COMPLETE));
}
