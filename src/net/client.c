#include "net/client.h"

#include <stdlib.h>

#include "net/terms.h"

static const double LONGEST_QUIET_SECONDS = 0.02; /* while it has no tick to tell of */

/* After a longer stall the ticks are skipped, since their input would come too late. */
static const double LONGEST_CATCH_UP_SECONDS = 0.25;

enum { MOST_EVENTS_PER_LISTEN = 512 };

Client *client_new(ClientSetup setup, double now) {
    Client *client = memory_resize(NULL, sizeof(Client));
    *client = (Client){setup, terms_tuning(setup.tuning, true), .now = now, .heard_at = now};
    snprintf(client->code, sizeof client->code, "%s", setup.code);
    return client;
}

void client_free(Client *client) {
    if (!client) return;
    mirror_free(client->mirror);
    problems_clear(&client->problems);
    free(client);
}

static void give_up(Client *client, Words why) {
    fail(&client->problems, NO_PLACE, "%s", why.text);
    client->state = CLIENT_FAILED;
}

/* ---- Listening ---- */

static void say_hello(Client *client) {
    Writer message = WRITER(MAX_CODE_BYTES + 8);
    put_count(&message, MESSAGE_HELLO);
    put_count(&message, PROTOCOL_VERSION);
    put_text(&message, client->code);
    link_send(client->setup.link, 0, &message, true);
    client->is_connected = true;
}

static void hear_farewell(Client *client, Reader *reader) {
    int why = take_count(reader, INT32_MAX), version = take_count(reader, INT32_MAX);
    switch (why) {
    case FAREWELL_CLOSED: client->state = CLIENT_DISMISSED; break;
    case FAREWELL_FINISHED: client->state = CLIENT_FINISHED; break;
    case FAREWELL_VERSION:
        give_up(client, words("the server has protocol version %d, and this build has version %d",
                              version, PROTOCOL_VERSION));
        break;
    case FAREWELL_CODE: give_up(client, words("the join code is wrong")); break;
    case FAREWELL_FULL:
        give_up(client, words("the game is full: it has %d players", MAX_PLAYERS));
        break;
    case FAREWELL_FLOOD:
        give_up(client, words("the server dropped this client for sending too much"));
        break;
    default: give_up(client, words("the server gave up waiting for this client"));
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
    client->levels++;
    client->began_at = NAN; /* `now` is from before the loading, which took a while */
    client->pace = (Pace){0};
}

static void hear(Client *client, Reader *reader) {
    int kind = take_count(reader, MESSAGE_KIND_COUNT - 1);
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
    if (event.kind == LINK_CONNECTED) say_hello(client);
    else if (event.kind == LINK_MESSAGE) hear(client, &event.message);
    else give_up(client, words("the server closed the connection"));
}

void client_listen(Client *client, double now) {
    client->now = now;
    if (isnan(client->began_at)) client->began_at = client->heard_at = now;
    LinkEvent event;
    for (int i = 0; i < MOST_EVENTS_PER_LISTEN && link_poll(client->setup.link, &event); i++)
        client_notice(client, event);
    if (client->state <= CLIENT_PLAYING && now - client->heard_at > SILENCE_SECONDS)
        give_up(client, words(client->is_connected ? "the server has not been heard for %g seconds"
                                                   : "no server answered within %g seconds",
                              SILENCE_SECONDS));
    if (client->mirror && !isnan(client->began_at))
        pace_advance(&client->pace, now - client->began_at);
}

/* ---- Ticks ---- */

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
    for (int i = 0; i < message.input_count; i++)
        message.inputs[i] = mirror->steps[(message.first_tick + i) % TICK_RING].input;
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
