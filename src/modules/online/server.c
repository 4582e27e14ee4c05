/* Who is connected: getting in, being heard, and being sent away. */
#include <stdlib.h>
#include <string.h>

#include "online/serving.h"
#include "online/terms.h"

/* After a longer stall the clock is put back, rather than racing to catch up. */
static const double LONGEST_CATCH_UP_SECONDS = 0.5;

/* So that a flood cannot keep the tick from running. */
enum { MOST_EVENTS_PER_UPDATE = 512 };

Server *server_new(ServerSetup setup) {
    Server *server = memory_zeroed(sizeof(Server));
    server->setup = setup;
    server->tuning = terms_tuning(setup.tuning, true);
    return server;
}

static void tell(const Server *server, ShortText text) {
    if (server->setup.tell) server->setup.tell(server->setup.context, text.text);
}

/* ---- Going ---- */

static ShortText describe_claims(const Conduct *conduct) {
    ShortText text =
        text_format("%d %s", conduct->verdicts[CLAIM_ACCEPTED], VERDICT_NAMES[CLAIM_ACCEPTED]);
    for (int verdict = CLAIM_ACCEPTED + 1; verdict < VERDICT_COUNT; verdict++)
        if (conduct->verdicts[verdict])
            text_add_item(
                &text,
                text_format("%d %s", conduct->verdicts[verdict], VERDICT_NAMES[verdict]).text);
    return text;
}

static void forget(Server *server, Guest *guest, const char *how) {
    if (guest->state == GUEST_PLAYING) {
        const Conduct *conduct = &guest->conduct;
        Vec2 feet = server->world->entities[guest->slot].body.position;
        tell(server,
             text_format("player %d %s at tick %d, at %.3f, %.3f: %d late inputs, %d early inputs, "
                         "%d disputed positions, %d bad messages; hits: %s",
                         guest->slot + 1, how, server->ticks, feet.x, feet.y, conduct->late_inputs,
                         conduct->early_inputs, conduct->disputes, conduct->bad_messages,
                         describe_claims(conduct).text));
        match_leave(server, guest);
    }
    *guest = (Guest){0};
}

static void send_away(Server *server, Guest *guest, Farewell why, const char *how) {
    int peer = server_peer_of(server, guest);
    Writer message = WRITER(8);
    put_count(&message, MESSAGE_FAREWELL);
    put_count(&message, why);
    link_send(server->setup.link, peer, &message, true);
    if (why == FAREWELL_FLOOD || why == FAREWELL_SILENT) {
        link_flush(server->setup.link);
        link_drop(server->setup.link, peer);
    } else {
        link_hang_up(server->setup.link, peer);
    }
    if (why == FAREWELL_FULL) tell(server, text_format("a client %s", how));
    forget(server, guest, how);
}

void server_free(Server *server, Farewell why) {
    if (!server) return;
    if (server->recorder.file) recorder_check(&server->recorder, server->world);
    server->recorder.file = NULL; /* so that it ends in the state of the last tick */
    for (Guest *guest = server->guests; guest < server->guests + MAX_PEERS; guest++)
        if (guest->state != GUEST_ABSENT) send_away(server, guest, why, "stayed to the end");
    match_close(server);
    free(server);
}

/* ---- Coming ---- */

void server_send_terms(Server *server, Guest *guest) {
    Writer message = {memory_resize(NULL, MAX_TERMS_BYTES), MAX_TERMS_BYTES};
    terms_write(&message, server->round, guest->slot, server->world);
    link_send(server->setup.link, server_peer_of(server, guest), &message, true);
    free(message.bytes);
}

static void invite(Server *server, Guest *guest) {
    unsigned taken = 0;
    for (const Guest *other = server->guests; other < server->guests + MAX_PEERS; other++)
        if (other->state >= GUEST_INVITED) taken |= 1U << other->slot;
    guest->slot = __builtin_ctz(~taken);
    if (guest->slot == MAX_PLAYERS) {
        send_away(server, guest, FAREWELL_FULL, "was refused: the game is full");
        return;
    }
    guest->state = GUEST_INVITED;
    server_send_terms(server, guest);
}

static bool hear_inputs(Server *server, Guest *guest, Reader *reader) {
    InputsMessage message;
    if (!inputs_read(reader, &message, server->setup.game)) return false;
    if (message.round != server->round) return true;
    if (guest->state == GUEST_INVITED) {
        guest->state = GUEST_PLAYING;
        match_join(server, guest);
        tell(server, text_format("player %d joined at tick %d", guest->slot + 1, server->ticks));
    }
    match_take_inputs(server, guest, &message);
    return true;
}

static void hear(Server *server, Guest *guest, Reader reader) {
    double earned = (server->now - guest->heard_at) * MAX_MESSAGES_PER_SECOND;
    guest->allowance = lesser(MAX_MESSAGES_PER_SECOND, guest->allowance + earned) - 1;
    guest->heard_at = server->now;
    if (guest->allowance < 0) {
        send_away(server, guest, FAREWELL_FLOOD, "was dropped for flooding");
        return;
    }
    int kind = take_count(&reader, MESSAGE_KIND_COUNT - 1);
    if (kind != MESSAGE_INPUTS || !hear_inputs(server, guest, &reader))
        guest->conduct.bad_messages++;
}

void server_notice(Server *server, LinkEvent event) {
    Guest *guest = &server->guests[event.peer];
    switch (event.kind) {
    case LINK_CONNECTED:
        forget(server, guest, "left");
        *guest = (Guest){GUEST_CONNECTED, .connected_at = server->now, .heard_at = server->now,
                         .allowance = MAX_MESSAGES_PER_SECOND};
        invite(server, guest);
        break;
    case LINK_MESSAGE:
        if (guest->state != GUEST_ABSENT) hear(server, guest, event.message);
        break;
    case LINK_DISCONNECTED: forget(server, guest, "left"); break;
    case LINK_WRONG_CODE:
        tell(server, text_format("a client was refused: its code is wrong"));
        break;
    case LINK_WRONG_VERSION:
        tell(server, text_format("a client was refused: it has another protocol version"));
        break;
    default: break;
    }
}

/* ---- Time ---- */

static bool has_timed_out(const Server *server, const Guest *guest) {
    if (guest->state == GUEST_INVITED) return server->now - guest->connected_at > ADMISSION_SECONDS;
    return guest->state == GUEST_PLAYING && server->now - guest->heard_at > SILENCE_SECONDS;
}

double server_time_to_spare(const Server *server, double now) {
    Clock clock = world_clock(server->world);
    return server->began_at + (clock.tick + 1) * clock_dt(clock) - now;
}

void server_update(Server *server, double now, int most_ticks) {
    server->now = now;
    server->began_at += greater(0, -server_time_to_spare(server, now) - LONGEST_CATCH_UP_SECONDS);
    LinkEvent event;
    for (int i = 0; i < MOST_EVENTS_PER_UPDATE && link_poll(server->setup.link, now, &event); i++)
        server_notice(server, event);
    for (Guest *guest = server->guests; guest < server->guests + MAX_PEERS; guest++)
        if (has_timed_out(server, guest)) send_away(server, guest, FAREWELL_SILENT, "timed out");
    for (int i = 0; i < most_ticks && server_time_to_spare(server, now) <= 0; i++) {
        match_tick(server);
        broadcast(server);
    }
    link_flush(server->setup.link);
}
