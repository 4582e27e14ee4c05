#include "online/client/client.h"

#include <stdlib.h>

#include "online/protocol/level_handshake.h"

/* The longest gap between messages when no ticks are run. */
static const double LONGEST_QUIET_SECONDS = 0.02;

/* After a longer stall the ticks are skipped, since their input would come too late. */
static const double LONGEST_CATCH_UP_SECONDS = 0.25;

/* Starting a level takes two round trips. A client that has run no tick for longer than this is
 * stuck, and its connection counts as poor. */
static const double LONGEST_STALL_SECONDS = 2;

/* The warning comes this much before hits really stop counting, since the delay varies. */
static const double WARNING_MARGIN_SECONDS = 0.05;

/* If the round trip is shorter than this, a poor connection is blamed on lost packets. */
static const double SLOW_ROUND_TRIP_SECONDS = 0.5;

static const double LONGEST_FRAME_WORK_SECONDS = 0.5;
enum { MOST_EVENTS_PER_LISTEN = 512 };

Client *client_new(ClientSetup setup, double now) {
    Client *client = memory_resize(NULL, sizeof(Client));
    *client = (Client){setup, tuning_with_claims(setup.tuning, true), .now = now,
                       .connect_began_at = now, .received_at = now};
    client->deadline = (Deadline){setup.real_time, INFINITY};
    return client;
}

void client_free(Client *client) {
    if (!client) return;
    client_world_free(client->world);
    problems_clear(&client->problems);
    free(client);
}

static void give_up(Client *client, ShortText why) {
    fail(&client->problems, NO_LOCATION, "%s", why.text);
    client->state = CLIENT_FAILED;
}

/* ---- Receiving ---- */

static void receive_disconnect(Client *client, Reader *reader) {
    switch (take_count(reader, INT32_MAX)) {
    case DISCONNECT_CLOSED: client->state = CLIENT_SERVER_CLOSED; break;
    case DISCONNECT_FINISHED: client->state = CLIENT_FINISHED; break;
    case DISCONNECT_FULL:
        give_up(client, text_format("the game is full: it has %d players", MAX_PLAYERS));
        break;
    case DISCONNECT_FLOOD:
        give_up(client, text_format("the server dropped this client for sending too much"));
        break;
    default: give_up(client, text_format("the server gave up waiting for this client"));
    }
}

static ClientWorld *open_level(Client *client, const LevelHandshake *handshake) {
    const ClientSetup *setup = &client->setup;
    Problems *problems = &client->problems;
    const char *name = handshake->level_name;
    Level *level = *handshake->world_name && setup->find_room
                       ? setup->find_room(setup->context, handshake->world_name, name, problems)
                       : setup->find_level(setup->context, name, problems);
    WorldSetup world = {setup->game,
                        level,
                        &client->tuning,
                        handshake->seed,
                        .tick = handshake->first_tick,
                        .lasting = &handshake->lasting};
    ClientWorld *client_world =
        level ? client_world_new(world, level, handshake->slot, handshake->round, problems) : NULL;
    if (!client_world || level_handshake_check_level(handshake, client_world->view, problems))
        return client_world;
    client_world_free(client_world);
    return NULL;
}

static void receive_level_handshake(Client *client, Reader *reader) {
    LevelHandshake handshake;
    bool is_read = level_handshake_read(reader, &handshake, client->setup.game, &client->tuning,
                                        &client->problems);
    ClientWorld *client_world = is_read ? open_level(client, &handshake) : NULL;
    lasting_free(&handshake.lasting);
    client->state = client_world ? CLIENT_PLAYING : CLIENT_FAILED;
    if (!client_world) return;
    client_world_free(client->world);
    client->world = client_world;
    client_world->stats = &client->stats;
    client_world->deadline = &client->deadline;
    client->is_in_next_room = handshake.is_room && client->levels;
    client->levels++;
    /* Set in the next frame, since `now` is from before the level was loaded. */
    client->began_at = NAN;
    client->clock_sync = (ClockSync){0};
}

static void receive_message(Client *client, Reader *reader) {
    int kind = take_count(reader, MESSAGE_KIND_COUNT - 1);
    if (reader->is_bad) return;
    if (kind == MESSAGE_DISCONNECT) receive_disconnect(client, reader);
    if (kind == MESSAGE_LEVEL_HANDSHAKE) receive_level_handshake(client, reader);
    if (kind == MESSAGE_RELIABLE_EVENTS && client->world)
        client_world_receive_reliable_events(client->world, reader);
    const NetSnapshotHeader *header = kind == MESSAGE_SNAPSHOT && client->world
                                          ? client_world_receive_snapshot(client->world, reader)
                                          : NULL;
    if (header && header->has_offset)
        clock_sync_add_sample(&client->clock_sync, (double)header->offset / 1000);
}

void client_handle_event(Client *client, LinkEvent event) {
    if (client->state > CLIENT_PLAYING) return;
    client->received_at = client->now;
    client->is_answered = true;
    switch (event.kind) {
    case LINK_ANSWERED: break;
    case LINK_CONNECTED:
        client->is_connected = true;
        client->ticked_at = client->now;
        break;
    case LINK_MESSAGE: receive_message(client, &event.message); break;
    case LINK_DISCONNECTED: /* the server gave no reason, so ENet timed out */
        give_up(client, client->quality.poor_seconds > 0
                            ? client_describe_problem(client)
                            : text_format("the connection to the server was lost"));
        break;
    case LINK_WRONG_CODE: give_up(client, text_format("the join code is wrong")); break;
    case LINK_WRONG_VERSION:
        give_up(client,
                text_format("the server has protocol version %d, and this build has version %d",
                            event.version, PROTOCOL_VERSION));
        break;
    case LINK_NO_MEMORY:
        give_up(client, text_format("there is not enough memory to hash the join code"));
    }
}

/* ---- Giving up ---- */

static void check_timeouts(Client *client) {
    if (client->state > CLIENT_PLAYING) return;
    bool is_silent = client->now - client->received_at > SILENCE_SECONDS;
    if (is_silent && client->is_answered)
        give_up(client,
                text_format("the server has not been heard for %g seconds", SILENCE_SECONDS));
    else if (is_silent)
        give_up(client,
                text_format("no server answered within %g seconds; check the address, and that "
                            "both have the same version of the game",
                            SILENCE_SECONDS));
    else if (!client->is_connected && client->now - client->connect_began_at > JOIN_TIMEOUT_SECONDS)
        give_up(client, text_format("the server did not let this client in within %g seconds",
                                    JOIN_TIMEOUT_SECONDS));
}

/* Whether the client is near either limit of HISTORY_SECONDS. Prediction stops that far ahead of
 * the latest snapshot, and the server refuses hits on characters that were shown that far behind
 * the prediction. */
static bool is_too_far_behind(const Client *client) {
    const ClientWorld *client_world = client->world;
    Clock clock = world_clock(client_world->prediction);
    double ignored = clock_sync_level_time(&client->clock_sync) -
                     client_world->snapshot_tick * clock_dt(clock),
           unseen = (clock.tick - client_world->seen_tick) * clock_dt(clock);
    return greater(ignored, unseen) > HISTORY_SECONDS - WARNING_MARGIN_SECONDS;
}

static bool is_failing(const Client *client) {
    const ClientWorld *client_world = client->world;
    if (client->now - client->ticked_at > LONGEST_STALL_SECONDS) return true;
    return client_view(client) &&
           (is_too_far_behind(client) ||
            client_world_header(client_world, client_world_latest(client_world))->is_client_late);
}

ShortText client_describe_problem(const Client *client) {
    double round_trip = link_round_trip(client->setup.link);
    if (client->world && client->world->was_refused)
        return text_format("the server is sending states that break the rules of the game");
    if (round_trip < SLOW_ROUND_TRIP_SECONDS)
        return text_format(
            "the connection is too slow to play on: too many packets are lost or late");
    return text_format("the connection is too slow to play on: a round trip takes %.1f s",
                       round_trip);
}

static void check_quality(Client *client, double seconds) {
    if (client->state > CLIENT_PLAYING || !client->is_connected || client->setup.is_host) return;
    connection_quality_update(&client->quality, client->now, seconds, is_failing(client));
    if (connection_quality_should_give_up(&client->quality))
        give_up(client, client_describe_problem(client));
}

/* ---- Frames and ticks ---- */

void client_receive(Client *client, double now) {
    double seconds = now - client->now;
    client->now = now;
    if (isnan(client->began_at)) client->began_at = client->received_at = now;
    Deadline *deadline = &client->deadline;
    if (deadline->real_time) deadline->at = deadline->real_time() + LONGEST_FRAME_WORK_SECONDS;
    LinkEvent event;
    for (int i = 0; i < MOST_EVENTS_PER_LISTEN && link_poll(client->setup.link, now, &event); i++) {
        client_handle_event(client, event);
        if (deadline_has_passed(deadline)) break;
    }
    /* After a spike of delay the clock is too far ahead, and hits would not count until it had
     * slowly come back. So on a poor connection the clock may jump. */
    if (client->world && !isnan(client->began_at))
        clock_sync_advance(&client->clock_sync, now - client->began_at, client->quality.is_poor);
    check_timeouts(client);
    check_quality(client, seconds);
}

static double ticks_owed(const Client *client) {
    Clock clock = world_clock(client->world->prediction);
    return clock_sync_level_time(&client->clock_sync) * clock.rate - clock.tick;
}

bool client_is_due(Client *client) {
    if (client->state != CLIENT_PLAYING || !client->clock_sync.is_running) return false;
    ClientWorld *client_world = client->world;
    Clock clock = world_clock(client_world->prediction);
    /* If snapshots stop coming, prediction stops too, instead of guessing ever further ahead. */
    int last = lesser_int(MAX_TICKS - 1,
                          client_world->snapshot_tick + clock_ticks(clock, HISTORY_SECONDS));
    int wanted = (int)clamp(clock.tick + ticks_owed(client), client_world->snapshot_tick, last);
    if (!client_world->has_begun ||
        wanted - clock.tick > clock_ticks(clock, LONGEST_CATCH_UP_SECONDS))
        prediction_rebuild(client_world, greater_int(client_world->snapshot_tick, wanted - 1));
    return client_world->prediction->state.tick < wanted;
}

void client_tick(Client *client, Input input) {
    client_world_tick(client->world, input);
    client->ticked_at = client->now;
    client->has_unsent_input = true;
}

const World *client_view(const Client *client) {
    return client->world && client->world->view->state.tick > 0 ? client->world->view : NULL;
}

double client_blend(const Client *client) { return clamp(ticks_owed(client), 0, 1); }

/* ---- Sending ---- */

InputsMessage client_inputs(const Client *client) {
    const ClientWorld *client_world = client->world;
    int tick = client_world->prediction->state.tick;
    InputsMessage message = {client_world->round,
                             (int)lesser(INT32_MAX, 1000 * (client->now - client->began_at)),
                             client_world->snapshot_tick, client_world->name_count, tick};
    if (!client_world->has_begun) return message;
    int wanted = greater_int(
        client_world->snapshot_tick,
        client_world_header(client_world, client_world_latest(client_world))->inputs_until);
    message.input_count = (int)clamp(tick - wanted, 0, MOST_INPUTS);
    message.first_tick -= message.input_count;
    for (int i = 0; i < message.input_count; i++) {
        const PredictedTick *step = &client_world->history[(message.first_tick + i) % TICK_RING];
        message.inputs[i] = step->input;
        message.lags[i] = (int)clamp(message.first_tick + i - step->seen_tick, 0, TICK_RING);
    }
    message.position = client_world->prediction->entities[client_world->slot].body.position;
    message.first_claim = client_world->first_claim;
    message.claim_count = lesser_int(client_world->claims.count, MOST_CLAIMS);
    for (int i = 0; i < message.claim_count; i++) message.claims[i] = client_world->claims.items[i];
    return message;
}

void client_send(Client *client) {
    bool is_time =
        client->has_unsent_input || client->now - client->sent_at > LONGEST_QUIET_SECONDS;
    if (client->state == CLIENT_PLAYING && !isnan(client->began_at) && is_time) {
        InputsMessage inputs = client_inputs(client);
        Writer message = WRITER(MAX_MESSAGE_BYTES);
        inputs_write(&message, &inputs);
        link_send(client->setup.link, 0, &message, false);
        client->sent_at = client->now;
        client->has_unsent_input = false;
    }
    link_flush(client->setup.link);
}
