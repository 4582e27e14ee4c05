/* The server's connections: admits clients, receives their messages, and disconnects them. */
#include <stdlib.h>
#include <string.h>

#include "online/protocol/level_handshake.h"
#include "online/server/internal.h"

/* After a longer stall, the server skips the lost time instead of racing through its ticks. */
static const double LONGEST_CATCH_UP_SECONDS = 0.5;

/* A limit, so that a flood of messages cannot keep the tick from running. */
enum { MOST_EVENTS_PER_UPDATE = 512 };

Server *server_new(ServerSetup setup) {
    Server *server = memory_zeroed(sizeof(Server));
    server->setup = setup;
    server->tuning = tuning_with_claims(setup.tuning, true);
    return server;
}

static void log_line(const Server *server, ShortText text) {
    if (server->setup.log_line) server->setup.log_line(server->setup.context, text.text);
}

/* ---- Leaving ---- */

static ShortText describe_claims(const PeerStats *stats) {
    ShortText text =
        text_format("%d %s", stats->verdicts[CLAIM_ACCEPTED], VERDICT_NAMES[CLAIM_ACCEPTED]);
    for (int verdict = CLAIM_ACCEPTED + 1; verdict < VERDICT_COUNT; verdict++)
        if (stats->verdicts[verdict])
            text_add_item(
                &text, text_format("%d %s", stats->verdicts[verdict], VERDICT_NAMES[verdict]).text);
    return text;
}

static void remove_peer(Server *server, Peer *peer, const char *how) {
    if (peer->state == PEER_PLAYING) {
        const PeerStats *stats = &peer->stats;
        Vec2 feet = server->world->entities[peer->slot].body.position;
        log_line(
            server,
            text_format("player %d %s at tick %d, at %.3f, %.3f: %d late inputs, %d early inputs, "
                        "%d disputed positions, %d bad messages; hits: %s",
                        peer->slot + 1, how, server->ticks, feet.x, feet.y, stats->late_inputs,
                        stats->early_inputs, stats->disputes, stats->bad_messages,
                        describe_claims(stats).text));
        match_leave(server, peer);
    }
    *peer = (Peer){0};
}

static void disconnect_peer(Server *server, Peer *peer, DisconnectReason why, const char *how) {
    int index = server_peer_index(server, peer);
    Writer message = WRITER(8);
    put_count(&message, MESSAGE_DISCONNECT);
    put_count(&message, why);
    link_send(server->setup.link, index, &message, true);
    if (why == DISCONNECT_FLOOD || why == DISCONNECT_TIMEOUT) {
        link_flush(server->setup.link);
        link_drop(server->setup.link, index);
    } else {
        link_disconnect(server->setup.link, index);
    }
    if (why == DISCONNECT_FULL) log_line(server, text_format("a client %s", how));
    remove_peer(server, peer, how);
}

void server_free(Server *server, DisconnectReason why) {
    if (!server) return;
    if (server->recorder.file) recorder_check(&server->recorder, server->world);
    server->recorder.file = NULL; /* so that the players' leaving, below, is not recorded */
    for (Peer *peer = server->peers; peer < server->peers + MAX_PEERS; peer++)
        if (peer->state != PEER_ABSENT) disconnect_peer(server, peer, why, "stayed to the end");
    match_close(server);
    problems_clear(&server->problems);
    free(server);
}

/* ---- Joining, and receiving messages ---- */

static void assign_slot(Server *server, Peer *peer) {
    unsigned taken = 0;
    for (const Peer *other = server->peers; other < server->peers + MAX_PEERS; other++)
        if (other->state >= PEER_LOADING) taken |= 1U << other->slot;
    peer->slot = __builtin_ctz(~taken);
    if (peer->slot == MAX_PLAYERS) {
        disconnect_peer(server, peer, DISCONNECT_FULL, "was refused: the game is full");
        return;
    }
    peer->state = PEER_LOADING;
    send_level_handshake(server, peer);
}

static bool receive_inputs(Server *server, Peer *peer, Reader *reader) {
    InputsMessage message;
    if (!inputs_read(reader, &message, server->setup.game)) return false;
    if (message.round != server->round) return true;
    if (peer->state == PEER_LOADING) {
        peer->state = PEER_PLAYING;
        match_join(server, peer);
        log_line(server, text_format("player %d joined at tick %d", peer->slot + 1, server->ticks));
    }
    match_take_inputs(server, peer, &message);
    return true;
}

static void receive_message(Server *server, Peer *peer, Reader reader) {
    double earned = (server->now - peer->received_at) * MAX_MESSAGES_PER_SECOND;
    peer->allowance = lesser(MAX_MESSAGES_PER_SECOND, peer->allowance + earned) - 1;
    peer->received_at = server->now;
    if (peer->allowance < 0) {
        disconnect_peer(server, peer, DISCONNECT_FLOOD, "was dropped for flooding");
        return;
    }
    int kind = take_count(&reader, MESSAGE_KIND_COUNT - 1);
    if (kind != MESSAGE_INPUTS || !receive_inputs(server, peer, &reader))
        peer->stats.bad_messages++;
}

void server_handle_event(Server *server, LinkEvent event) {
    Peer *peer = &server->peers[event.peer];
    switch (event.kind) {
    case LINK_CONNECTED:
        remove_peer(server, peer, "left");
        *peer = (Peer){PEER_CONNECTED, .connected_at = server->now, .received_at = server->now,
                       .allowance = MAX_MESSAGES_PER_SECOND};
        assign_slot(server, peer);
        break;
    case LINK_MESSAGE:
        if (peer->state != PEER_ABSENT) receive_message(server, peer, event.message);
        break;
    case LINK_DISCONNECTED: remove_peer(server, peer, "left"); break;
    case LINK_WRONG_CODE:
        log_line(server, text_format("a client was refused: its code is wrong"));
        break;
    case LINK_WRONG_VERSION:
        log_line(server, text_format("a client was refused: it has another protocol version"));
        break;
    default: break;
    }
}

/* ---- Time ---- */

static bool has_timed_out(const Server *server, const Peer *peer) {
    if (peer->state == PEER_LOADING) return server->now - peer->connected_at > JOIN_TIMEOUT_SECONDS;
    return peer->state == PEER_PLAYING && server->now - peer->received_at > SILENCE_SECONDS;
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
        server_handle_event(server, event);
    for (Peer *peer = server->peers; peer < server->peers + MAX_PEERS; peer++)
        if (has_timed_out(server, peer))
            disconnect_peer(server, peer, DISCONNECT_TIMEOUT, "timed out");
    for (int i = 0;
         i < most_ticks && server_time_to_spare(server, now) <= 0 && !server->problems.errors;
         i++) {
        match_tick(server);
        broadcast(server);
    }
    link_flush(server->setup.link);
}
