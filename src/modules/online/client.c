#include "online/client.h"

#include <stdlib.h>

#include "online/terms.h"

static const double LONGEST_QUIET_SECONDS = 0.02; /* while it has no tick to tell of */

/* After a longer stall the ticks are skipped, since their input would come too late. */
static const double LONGEST_CATCH_UP_SECONDS = 0.25;

/* Getting a level going takes two round trips. With no tick for longer, the player is stuck. */
static const double LONGEST_STALL_SECONDS = 2;

/* The warning comes this much before hits really stop counting, since the delay wavers. */
static const double WARNING_MARGIN_SECONDS = 0.05;

/* With a shorter round trip than this, it is not the delay that makes a connection poor. */
static const double SLOW_ROUND_TRIP_SECONDS = 0.5;

static const double LONGEST_FRAME_WORK_SECONDS = 0.5;
enum { MOST_EVENTS_PER_LISTEN = 512 };

Client *client_new(ClientSetup setup, double now) {
    Client *client = memory_resize(NULL, sizeof(Client));
    *client = (Client){setup, terms_tuning(setup.tuning, true), .now = now, .dialled_at = now,
                       .heard_at = now};
    client->deadline = (Deadline){setup.real_time, INFINITY};
    return client;
}

void client_free(Client *client) {
    if (!client) return;
    mirror_free(client->mirror);
    problems_clear(&client->problems);
    free(client);
}

static void give_up(Client *client, ShortText why) {
    fail(&client->problems, NO_LOCATION, "%s", why.text);
    client->state = CLIENT_FAILED;
}

/* ---- Listening ---- */

static void hear_farewell(Client *client, Reader *reader) {
    switch (take_count(reader, INT32_MAX)) {
    case FAREWELL_CLOSED: client->state = CLIENT_DISMISSED; break;
    case FAREWELL_FINISHED: client->state = CLIENT_FINISHED; break;
    case FAREWELL_FULL:
        give_up(client, text_format("the game is full: it has %d players", MAX_PLAYERS));
        break;
    case FAREWELL_FLOOD:
        give_up(client, text_format("the server dropped this client for sending too much"));
        break;
    default: give_up(client, text_format("the server gave up waiting for this client"));
    }
}

static Mirror *open_level(Client *client, Reader *reader) {
    const ClientSetup *setup = &client->setup;
    Problems *problems = &client->problems;
    Terms terms;
    if (!terms_read(reader, &terms, setup->game, &client->tuning, problems)) return NULL;
    Level *level = setup->find_level(setup->context, terms.level_name, problems);
    WorldSetup world = {setup->game, level, &client->tuning, terms.seed};
    Mirror *mirror = level ? mirror_new(world, level, terms.slot, terms.round, problems) : NULL;
    if (!mirror || terms_check_level(&terms, mirror->view, problems)) return mirror;
    mirror_free(mirror);
    return NULL;
}

static void hear_terms(Client *client, Reader *reader) {
    Mirror *mirror = open_level(client, reader);
    client->state = mirror ? CLIENT_PLAYING : CLIENT_FAILED;
    if (!mirror) return;
    mirror_free(client->mirror);
    client->mirror = mirror;
    mirror->tallies = &client->tallies;
    mirror->deadline = &client->deadline;
    client->levels++;
    client->began_at = NAN; /* `now` is from before the loading, which took a while */
    client->pace = (Pace){0};
}

static void hear(Client *client, Reader *reader) {
    int kind = take_count(reader, MESSAGE_KIND_COUNT - 1);
    if (reader->is_bad) return;
    if (kind == MESSAGE_FAREWELL) hear_farewell(client, reader);
    if (kind == MESSAGE_TERMS) hear_terms(client, reader);
    if (kind == MESSAGE_NEWS && client->mirror) mirror_hear_news(client->mirror, reader);
    const Bulletin *bulletin = kind == MESSAGE_SNAPSHOT && client->mirror
                                   ? mirror_hear_snapshot(client->mirror, reader)
                                   : NULL;
    if (bulletin && bulletin->has_offset) pace_note(&client->pace, (double)bulletin->offset / 1000);
}

void client_notice(Client *client, LinkEvent event) {
    if (client->state > CLIENT_PLAYING) return;
    client->heard_at = client->now;
    client->is_answered = true;
    switch (event.kind) {
    case LINK_ANSWERED: break;
    case LINK_CONNECTED:
        client->is_connected = true;
        client->ticked_at = client->now;
        break;
    case LINK_MESSAGE: hear(client, &event.message); break;
    case LINK_DISCONNECTED: /* with no farewell, so ENet has given up resending */
        give_up(client, client->quality.poor_seconds > 0
                            ? client_complaint(client)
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
    bool is_silent = client->now - client->heard_at > SILENCE_SECONDS;
    if (is_silent && client->is_answered)
        give_up(client,
                text_format("the server has not been heard for %g seconds", SILENCE_SECONDS));
    else if (is_silent)
        give_up(client,
                text_format("no server answered within %g seconds; check the address, and that "
                            "both have the same version of the game",
                            SILENCE_SECONDS));
    else if (!client->is_connected && client->now - client->dialled_at > ADMISSION_SECONDS)
        give_up(client, text_format("the server did not let this client in within %g seconds",
                                    ADMISSION_SECONDS));
}

/* The prediction stops when it is HISTORY_SECONDS ahead of the latest snapshot, and the server
 * refuses hits on a view that is that far behind the prediction. */
static bool is_too_far_behind(const Client *client) {
    const Mirror *mirror = client->mirror;
    Clock clock = world_clock(mirror->prediction);
    double ignored = pace_level_time(&client->pace) - mirror->heard_tick * clock_dt(clock),
           unseen = (clock.tick - mirror->seen_tick) * clock_dt(clock);
    return greater(ignored, unseen) > HISTORY_SECONDS - WARNING_MARGIN_SECONDS;
}

static bool is_failing(const Client *client) {
    const Mirror *mirror = client->mirror;
    if (client->now - client->ticked_at > LONGEST_STALL_SECONDS) return true;
    return client_view(client) && (is_too_far_behind(client) ||
                                   mirror_bulletin(mirror, mirror_latest(mirror))->is_client_late);
}

ShortText client_complaint(const Client *client) {
    double round_trip = link_round_trip(client->setup.link);
    if (client->mirror && client->mirror->was_refused)
        return text_format("the server is sending states that break the rules of the game");
    if (round_trip < SLOW_ROUND_TRIP_SECONDS)
        return text_format(
            "the connection is too slow to play on: too many packets are lost or late");
    return text_format("the connection is too slow to play on: a round trip takes %.1f s",
                       round_trip);
}

static void check_quality(Client *client, double seconds) {
    if (client->state > CLIENT_PLAYING || !client->is_connected || client->setup.is_host) return;
    quality_update(&client->quality, client->now, seconds, is_failing(client));
    if (quality_is_hopeless(&client->quality)) give_up(client, client_complaint(client));
}

/* ---- Frames and ticks ---- */

void client_listen(Client *client, double now) {
    double seconds = now - client->now;
    client->now = now;
    if (isnan(client->began_at)) client->began_at = client->heard_at = now;
    Deadline *deadline = &client->deadline;
    if (deadline->real_time) deadline->at = deadline->real_time() + LONGEST_FRAME_WORK_SECONDS;
    LinkEvent event;
    for (int i = 0; i < MOST_EVENTS_PER_LISTEN && link_poll(client->setup.link, now, &event); i++) {
        client_notice(client, event);
        if (deadline_has_passed(deadline)) break;
    }
    /* After a spike the clock is too far ahead, and hits would not count until it had eased back.
     */
    if (client->mirror && !isnan(client->began_at))
        pace_advance(&client->pace, now - client->began_at, client->quality.is_poor);
    check_timeouts(client);
    check_quality(client, seconds);
}

static double ticks_owed(const Client *client) {
    Clock clock = world_clock(client->mirror->prediction);
    return pace_level_time(&client->pace) * clock.rate - clock.tick;
}

bool client_is_due(Client *client) {
    if (client->state != CLIENT_PLAYING || !client->pace.is_running) return false;
    Mirror *mirror = client->mirror;
    Clock clock = world_clock(mirror->prediction);
    /* With no word from the server it stops, rather than guess ever further. */
    int last = lesser_int(MAX_TICKS - 1, mirror->heard_tick + clock_ticks(clock, HISTORY_SECONDS));
    int wanted = (int)clamp(clock.tick + ticks_owed(client), mirror->heard_tick, last);
    if (!mirror->has_begun || wanted - clock.tick > clock_ticks(clock, LONGEST_CATCH_UP_SECONDS))
        prediction_rebuild(mirror, greater_int(mirror->heard_tick, wanted - 1));
    return mirror->prediction->state.tick < wanted;
}

void client_tick(Client *client, Input input) {
    mirror_tick(client->mirror, input);
    client->ticked_at = client->now;
    client->has_more_to_say = true;
}

const World *client_view(const Client *client) {
    return client->mirror && client->mirror->view->state.tick > 0 ? client->mirror->view : NULL;
}

double client_blend(const Client *client) { return clamp(ticks_owed(client), 0, 1); }

/* ---- Speaking ---- */

InputsMessage client_inputs(const Client *client) {
    const Mirror *mirror = client->mirror;
    int tick = mirror->prediction->state.tick;
    InputsMessage message = {mirror->round,
                             (int)lesser(INT32_MAX, 1000 * (client->now - client->began_at)),
                             mirror->heard_tick, mirror->name_count, tick};
    if (!mirror->has_begun) return message;
    int wanted = greater_int(mirror->heard_tick,
                             mirror_bulletin(mirror, mirror_latest(mirror))->inputs_until);
    message.input_count = (int)clamp(tick - wanted, 0, MOST_INPUTS);
    message.first_tick -= message.input_count;
    for (int i = 0; i < message.input_count; i++) {
        const Step *step = &mirror->steps[(message.first_tick + i) % TICK_RING];
        message.inputs[i] = step->input;
        message.lags[i] = (int)clamp(message.first_tick + i - step->seen_tick, 0, TICK_RING);
    }
    message.position = mirror->prediction->entities[mirror->slot].body.position;
    message.first_claim = mirror->first_claim;
    message.claim_count = lesser_int(mirror->claims.count, MOST_CLAIMS);
    for (int i = 0; i < message.claim_count; i++) message.claims[i] = mirror->claims.items[i];
    return message;
}

void client_speak(Client *client) {
    bool is_time =
        client->has_more_to_say || client->now - client->spoke_at > LONGEST_QUIET_SECONDS;
    if (client->state == CLIENT_PLAYING && !isnan(client->began_at) && is_time) {
        InputsMessage inputs = client_inputs(client);
        Writer message = WRITER(MAX_MESSAGE_BYTES);
        inputs_write(&message, &inputs);
        link_send(client->setup.link, 0, &message, false);
        client->spoke_at = client->now;
        client->has_more_to_say = false;
    }
    link_flush(client->setup.link);
}
