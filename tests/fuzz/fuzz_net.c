/* The first byte says who gets the rest. For a server (0) or a client (1), they are messages, each
 * after its length. Either is in mid-game by then, and runs a tick after each. With 2 they are
 * changes to the world that a client is sent, which always gives well-formed snapshots. */
#include <stdlib.h>

#include "fuzz/fuzz.h"
#include "modules/online/forger.h"
#include "online/client.h"
#include "online/server.h"
#include "online/terms.h"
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

static void admit(Server *server) {
    Writer inputs = WRITER(200);
    InputsMessage firing = {server->round, .input_count = 8};
    for (int i = 0; i < firing.input_count; i++) firing.inputs[i].buttons = BUTTON_FIRE;
    inputs_write(&inputs, &firing);
    server_notice(server, (LinkEvent){LINK_CONNECTED});
    server_notice(server, arrival_of(&inputs));
    server_update(server, 0.051, MAX_TICKS);
}

static void fuzz_server(Server *server, Reader input) {
    LinkEvent event;
    server_notice(server, (LinkEvent){LINK_CONNECTED, 1});
    for (int i = 0; i < MOST_MESSAGES && next_message(&input, &event); i++) {
        event.peer = i % 4 == 3;
        server_notice(server, event);
        server_update(server, server->now + 1.0 / 60, MAX_TICKS);
    }
}

static void welcome(Client *client, Server *server) {
    static unsigned char bytes[MAX_TERMS_BYTES];
    Writer terms = {bytes, sizeof bytes}, snapshot = WRITER(MAX_MESSAGE_BYTES);
    Tableau sent = {0};
    Bulletin bulletin = {server->round, server->latest.tick};
    terms_write(&terms, server->round, 0, server->world);
    tableau_assign(&sent, &(Tableau){0}, server->world);
    bulletin_write_heading(&snapshot, &bulletin);
    tableau_write_own(&snapshot, &server->schema, &sent, &server->latest, 0);
    bulletin_write_lists(&snapshot, &bulletin);
    tableau_clear(&sent);
    client_notice(client, arrival_of(&terms));
    client_notice(client, arrival_of(&snapshot));
    if (!client->mirror || !client->mirror->heard_tick) abort();
    prediction_rebuild(client->mirror, client->mirror->heard_tick + 2);
}

static void fuzz_client(Server *server, Reader input) {
    Client *client = client_new((ClientSetup){&GAME, &server->tuning, NULL, make_level}, 0);
    LinkEvent event;
    welcome(client, server);
    for (int i = 0; i < MOST_MESSAGES && next_message(&input, &event); i++) {
        client_notice(client, event);
        if (client->mirror->has_begun)
            client_tick(client,
                        (Input){BUTTON_RIGHT | BUTTON_FIRE | (i % 2 ? BUTTON_JUMP : BUTTON_DASH)});
    }
    client_free(client);
}

static void fuzz_states(const uint8_t *data, size_t size) {
    Forger *forger = forger_open();
    forger_follow(forger, data, size < MOST_CHANGE_BYTES ? size : MOST_CHANGE_BYTES);
    forger_close(forger);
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
    admit(server);
    Reader input = {data + 1, data + size};
    if (data[0] % 2) fuzz_client(server, input);
    else fuzz_server(server, input);
    server_free(server, FAREWELL_CLOSED);
    problems_clear(&problems);
    return 0;
}
