/* Fuzzes a server or a client in mid-game. The first byte of the input says which. After 0 (the
 * server) or 1 (a client), the rest is messages, each with its length in front, and a tick is
 * run after each. After 2, the rest is changes to a fake server's world, so that the client is
 * always sent well-formed snapshots. */
#include <stdlib.h>

#include "fake_server.h"
#include "fuzz/fuzz.h"
#include "online/client/client.h"
#include "online/protocol/level_handshake.h"
#include "online/server/server.h"
#include "support/sketch.h"

enum { MOST_MESSAGES = 12, MOST_CHANGE_BYTES = 160 };

static Level *make_level(void *context, const char *name, Problems *problems) {
    Level *level = SKETCH("P   c   ", "########");
    sketch_point(level, "walker", 40, 16);
    sketch_point(level, "door", 100, 16);
    sketch_lift(level, 0, -40, vec(40, 0), 30, false);
    level_finish(level);
    return level;
}

static LinkEvent arrival_of(const Writer *message) {
    return (LinkEvent){LINK_MESSAGE, .message = {message->bytes, message->bytes + message->size}};
}

static bool next_message(Reader *input, LinkEvent *event) {
    if (!reader_has_more(input)) return false;
    size_t length = *input->next++, left = (size_t)(input->end - input->next);
    *event = (LinkEvent){LINK_MESSAGE,
                         .message = {input->next, input->next + (length < left ? length : left)}};
    input->next = event->message.end;
    return true;
}

static void join_first_player(Server *server) {
    Writer inputs = WRITER(200);
    InputsMessage firing = {server->round, .input_count = 8};
    for (int i = 0; i < firing.input_count; i++) firing.inputs[i].buttons = BUTTON_FIRE;
    inputs_write(&inputs, &firing);
    server_handle_event(server, (LinkEvent){LINK_CONNECTED});
    server_handle_event(server, arrival_of(&inputs));
    server_update(server, 0.051, MAX_TICKS);
}

static void fuzz_server(Server *server, Reader input) {
    LinkEvent event;
    server_handle_event(server, (LinkEvent){LINK_CONNECTED, 1});
    for (int i = 0; i < MOST_MESSAGES && next_message(&input, &event); i++) {
        event.peer = i % 4 == 3;
        server_handle_event(server, event);
        server_update(server, server->now + 1.0 / 60, MAX_TICKS);
    }
}

static void start_client(Client *client, Server *server) {
    static unsigned char bytes[MAX_LEVEL_HANDSHAKE_BYTES];
    Writer handshake = {bytes, sizeof bytes}, snapshot = WRITER(MAX_MESSAGE_BYTES);
    NetSnapshot sent = {0};
    NetSnapshotHeader header = {server->round, server->latest.tick};
    level_handshake_write(&handshake, server->round, 0, server->world);
    net_snapshot_assign(&sent, &(NetSnapshot){0}, server->world);
    net_snapshot_header_write(&snapshot, &header);
    net_snapshot_write_own(&snapshot, &server->schema, &sent, &server->latest, 0);
    net_snapshot_write_lasting(&snapshot, &server->schema, &sent, &server->latest);
    net_snapshot_header_write_lists(&snapshot, &header);
    net_snapshot_clear(&sent);
    client_handle_event(client, arrival_of(&handshake));
    client_handle_event(client, arrival_of(&snapshot));
    if (!client->world || !client->world->snapshot_tick) abort();
    prediction_rebuild(client->world, client->world->snapshot_tick + 2);
}

static void fuzz_client(Server *server, Reader input) {
    Client *client = client_new((ClientSetup){&GAME, &server->tuning, NULL, make_level}, 0);
    LinkEvent event;
    start_client(client, server);
    for (int i = 0; i < MOST_MESSAGES && next_message(&input, &event); i++) {
        client_handle_event(client, event);
        if (client->world->has_begun)
            client_tick(client,
                        (Input){BUTTON_RIGHT | BUTTON_FIRE | (i % 2 ? BUTTON_JUMP : BUTTON_DASH)});
    }
    client_free(client);
}

static void fuzz_states(const uint8_t *data, size_t size) {
    FakeServer *fake = fake_server_open();
    fake_server_apply_changes(fake, data, size < MOST_CHANGE_BYTES ? size : MOST_CHANGE_BYTES);
    fake_server_close(fake);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) return 0;
    if (data[0] == 2) {
        fuzz_states(data + 1, size - 1);
        return 0;
    }
    static TuningDraft draft;
    Problems problems = {0};
    if (!draft.rules) {
        tuning_begin(&draft, &GAME.tuning);
        const char *const settings[] = {"shot.dart.detect=ray", "shot.bomb.detect=body",
                                        "shot.dart.splash=9", "player.weapon=dart"};
        for (int i = 0; i < COUNT_OF(settings); i++)
            tuning_pin(&draft, settings[i], location_in("", 0), &problems);
    }
    Server *server = server_new((ServerSetup){&GAME, &draft.values});
    if (!server_start_level(server, make_level(NULL, "", &problems), "", 0, &problems)) abort();
    join_first_player(server);
    Reader input = {data + 1, data + size};
    if (data[0] % 2) fuzz_client(server, input);
    else fuzz_server(server, input);
    server_free(server, DISCONNECT_CLOSED);
    problems_clear(&problems);
    return 0;
}
