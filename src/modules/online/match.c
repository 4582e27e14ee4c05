/* The server's world: its levels, the input and the commands of each tick, and the recording. */
#include <string.h>

#include "online/serving.h"
#include "replay/format/hit_line.h"
#include "replay/format/seen_line.h"

static const double CELEBRATION_SECONDS = 2;

/* Input that is late is taken to be unchanged, for this long. Then the player lets go. */
static const double HOLD_SECONDS = 0.25;

/* A client is told that it is too late while more than this share of its input is missed, averaged
 * over about LATE_SECONDS, and for that long after a hit that was too old to count. */
static const double MOST_LATE_SHARE = 0.15, LATE_SECONDS = 0.5;

static void record(Server *server, ShortText line) {
    if (server->recorder.file) recorder_line(&server->recorder, line.text);
}

/* ---- Levels ---- */

static void clear_station(Station *station) {
    for (int i = 0; i < KEPT_TABLEAUX; i++) tableau_clear(&station->sent[i]);
    memset(station, 0, sizeof *station);
}

void match_close(Server *server) {
    for (int slot = 0; slot < MAX_PLAYERS; slot++) clear_station(&server->stations[slot]);
    tableau_clear(&server->latest);
    arena_free(&server->schema.arena);
    arena_free(&server->ghosts.arena);
    arena_free(&server->poses.arena);
    server->poses = (PoseHistory){0};
    world_free(server->world);
    level_free(server->level);
}

/* A replay begins with a player, so the match does too, who leaves at once. */
static void begin_match(Server *server, World *world, const char *name) {
    const ServerSetup *setup = &server->setup;
    if (setup->recording)
        server->recorder = recorder_begin(setup->recording, world, name, setup->default_tuning);
    world_command(world, (Command){COMMAND_LEAVE, 0});
    record(server, text_format("leave 1"));
}

bool server_start_level(Server *server, Level *level, const char *name, double now,
                        Problems *problems) {
    WorldSetup setup = {server->setup.game, level, &server->tuning,
                        .players = server->world ? world_players(server->world) : 1};
    World *world = level ? world_new(setup, problems) : NULL;
    if (!world || !world->objects[0]) {
        if (world) fail(problems, location_in(level->path, 0), "the level has no start");
        world_free(world);
        level_free(level);
        return false;
    }
    if (!server->world) begin_match(server, world, name);
    else if (server->recorder.file) recorder_level(&server->recorder, server->world, world, name);
    match_close(server);
    server->level = level;
    server->world = world;
    server->round = (server->round + 1) % ROUND_COUNT;
    server->began_at = now;
    server->next_level = NULL;
    server->schema = schema_new(world);
    ghosts_open(&server->ghosts, world);
    broadcast_watch_shots(server);
    for (Guest *guest = server->guests; guest < server->guests + MAX_PEERS; guest++)
        if (guest->state >= GUEST_INVITED) server_send_terms(server, guest);
    return true;
}

bool server_is_level_over(const Server *server) {
    return server->next_level &&
           clock_passed(world_clock(server->world), server->finished_tick, CELEBRATION_SECONDS);
}

/* ---- Players ---- */

void match_join(Server *server, Guest *guest) {
    world_command(server->world, (Command){COMMAND_JOIN, guest->slot});
    record(server, text_format("join %d", guest->slot + 1));
}

void match_leave(Server *server, Guest *guest) {
    world_command(server->world, (Command){COMMAND_LEAVE, guest->slot});
    record(server, text_format("leave %d", guest->slot + 1));
    clear_station(&server->stations[guest->slot]);
}

/* Each input is for one tick, so more of them cannot make a player faster. */
static void take_inputs(Server *server, Station *station, const InputsMessage *message) {
    Clock clock = world_clock(server->world);
    for (int i = 0; i < message->input_count; i++) {
        int tick = message->first_tick + i;
        Pending *pending = &station->pending[tick % TICK_RING];
        if (tick - clock.tick > 2 * HISTORY_SECONDS * clock.rate) {
            station->guest->conduct.early_inputs++;
            return;
        }
        station->inputs_until = greater_int(station->inputs_until, tick + 1);
        if (tick >= clock.tick && pending->until != tick + 1)
            *pending = (Pending){tick + 1, message->inputs[i], i == message->input_count - 1,
                                 message->position, message->lags[i]};
    }
}

void match_take_inputs(Server *server, Guest *guest, const InputsMessage *message) {
    Station *station = &server->stations[guest->slot];
    Bulletin *bulletin = &station->bulletin;
    station->guest = guest;
    station->heard_tick = greater_int(station->heard_tick, message->heard_tick);
    station->names_known = message->name_count;
    int64_t offset = llround(1000 * (server->now - server->began_at)) - message->stamp;
    if (!bulletin->has_offset || offset > bulletin->offset) bulletin->offset = offset;
    bulletin->has_offset = true;

    take_inputs(server, station, message);
    for (int i = 0; i < message->claim_count && station->claim_count < MOST_WAITING_CLAIMS; i++) {
        if (message->first_claim + i != station->claims_until) continue;
        station->claims[station->claim_count++] = message->claims[i];
        station->claims_until++;
    }
}

/* ---- A tick ---- */

static void note_lateness(const Server *server, Station *station) {
    Clock clock = world_clock(server->world);
    station->late_until = clock.tick + clock_ticks(clock, LATE_SECONDS);
}

static void judge(Server *server, int slot, const Claim *claim) {
    World *world = server->world;
    ClaimedHit hit;
    Verdict verdict = ghosts_judge(&server->ghosts, slot, claim, &hit);
    server->stations[slot].guest->conduct.verdicts[verdict]++;
    if (verdict == CLAIM_TOO_OLD) note_lateness(server, &server->stations[slot]);
    /* A spawned target's place may have gone to another since. */
    if (verdict != CLAIM_ACCEPTED ||
        world->entities[hit.target].handle.generation != claim->target.generation)
        return;
    record(server, hit_line_text(world, slot, &hit));
    world_command(world, (Command){COMMAND_HIT, slot, .hit = &hit});
}

/* A client runs ahead, so a claim mostly comes before the server has fired its shot, and waits. */
static void judge_claims(Server *server, int slot) {
    Station *station = &server->stations[slot];
    Clock clock = world_clock(server->world);
    int kept = 0;
    for (int i = 0; i < station->claim_count; i++) {
        int early = station->claims[i].tick - clock.tick;
        if (early > 0 && early <= 2 * HISTORY_SECONDS * clock.rate)
            station->claims[kept++] = station->claims[i];
        else judge(server, slot, &station->claims[i]);
    }
    station->claim_count = kept;
}

static Input input_for(Server *server, int slot) {
    Station *station = &server->stations[slot];
    Clock clock = world_clock(server->world);
    const Pending *pending = &station->pending[clock.tick % TICK_RING];
    bool is_late = pending->until != clock.tick + 1;
    if (station->has_begun)
        station->late_share += (is_late - station->late_share) * clock_dt(clock) / LATE_SECONDS;
    if (station->late_share > MOST_LATE_SHARE) note_lateness(server, station);
    if (!is_late) {
        station->has_begun = true;
        station->last_input_tick = clock.tick;
        station->lag = pending->lag;
        return pending->input;
    }
    if (!station->has_begun) return (Input){0};
    station->guest->conduct.late_inputs++;
    return clock_within(clock, station->last_input_tick, HOLD_SECONDS)
               ? server->world->state.inputs[slot]
               : (Input){0};
}

/* Has the next tick judge this player's touches with nearby characters where it saw them. A client
 * cannot go further back than HISTORY_SECONDS, nor back to a moment that it has passed. */
static void give_seen_poses(Server *server, int slot) {
    World *world = server->world;
    Station *station = &server->stations[slot];
    if (!station->has_begun) return;
    int lag = lesser_int(station->lag, clock_ticks(world_clock(world), HISTORY_SECONDS));
    station->seen_tick = greater_int(station->seen_tick, world->state.tick - lag);
    const PastPoses *poses = pose_history_at(&server->poses, station->seen_tick);
    for (int i = 0; i < poses->count; i++) {
        const SeenPose *pose = &poses->items[i].pose;
        if (world_entity(world, (Handle){pose->target, poses->items[i].generation}) &&
            seen_pose_matters(world, &world->entities[slot], pose) &&
            !world_command(world, (Command){COMMAND_SEEN, slot, .seen = pose}))
            record(server, seen_line_text(world, slot, pose));
    }
}

/* The position that a client reports is never used. The next snapshot corrects it. */
static void compare_position(Server *server, int slot) {
    Station *station = &server->stations[slot];
    int tick = server->world->state.tick;
    const Pending *pending = &station->pending[(tick - 1) % TICK_RING];
    if (pending->until != tick || !pending->has_position) return;
    bool differs =
        vec_length(vec_sub(pending->position, server->world->entities[slot].body.position)) > SKIN;
    station->guest->conduct.disputes += differs && !station->is_disputing;
    station->is_disputing = differs;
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
    if (server->recorder.file) recorder_tick(&server->recorder, world);
    ghosts_observe(&server->ghosts);
    pose_history_observe(&server->poses, &server->schema);
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        compare_position(server, slot);
        leeway_observe(&server->ghosts.leeways[slot], world, &world->entities[slot],
                       server->stations[slot].is_disputing);
    }

    const char *next = world_next_level(world);
    if (!next) return;
    server->next_level = next;
    server->finished_tick = world->state.tick;
    record(server, text_format(EXPECT_COMPLETE));
}
