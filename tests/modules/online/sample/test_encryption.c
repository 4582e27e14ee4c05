/* What someone between a client and the server can see and do. The relay plays that part. */
#include <ctype.h>
#include <unistd.h>

#include "online/transport/handshake.h"
#include "server_fixture.h"
#include "support/test.h"

static Arena arena;
static LIST(Datagram) capture;

static void record(Relay *relay, Datagram *datagram) { *LIST_PUSH(&arena, &capture) = *datagram; }

static TestServer *open_fixture(void (*tap)(Relay *, Datagram *)) {
    TestServer *fixture = test_server_open((TestServerSetup){test_is_long(), {0.04}});
    fixture->relay.tap = tap;
    capture.count = 0;
    return fixture;
}

static void send_now(const Datagram *datagram) {
    loopback_send(datagram->socket, datagram->port, datagram->bytes, datagram->size);
}

static bool was_captured(const char *text) {
    int length = (int)strlen(text);
    for (const Datagram *each = capture.items; each < capture.items + capture.count; each++)
        for (int start = 0; start + length <= each->size; start++) {
            int same = 0;
            while (same < length && tolower(each->bytes[start + same]) == tolower(text[same]))
                same++;
            if (same == length) return true;
        }
    return false;
}

static void run_and_jump(Bot *bot) {
    bot->buttons = bot->ticks < 100 ? BUTTON_RIGHT | (bot->ticks % 40 < 9 ? BUTTON_JUMP : 0) : 0;
}

/* Plays a fixed script, and gives where the server then has the player. */
static double play(TestServer *fixture) {
    Bot *bot = test_server_connect(fixture, TEST_SERVER_CODE, &fixture->tuning.values);
    bot->before_tick = run_and_jump;
    for (int tries = 0; tries < 2000 && bot->ticks < 180; tries++) test_server_run(fixture, 0.01);
    assert_no_problems(&bot->client->problems);
    const ClientWorld *client_world = bot->client->world;
    return net_snapshot_entity(client_world_latest(client_world), client_world->view, 0)
        ->body.position.x;
}

static void assert_server_saw_one_clean_player(TestServer *fixture) {
    const char *log = test_server_stop(fixture), *joined = strstr(log, "joined");
    assert_that(joined && !strstr(joined + 1, "joined") && !strstr(log, "refused") &&
                    !strstr(log, "timed out"),
                "%.400s", log);
    assert_int_equal(test_server_count(fixture, 1, "bad messages"), 0);
}

TEST(no_packet_holds_the_code_or_anything_else_that_can_be_read) {
    TestServer *fixture = open_fixture(record);
    assert_true(play(fixture) > 250);
    assert_true(capture.count > 200);
    assert_false(was_captured(TEST_SERVER_CODE));
    assert_false(was_captured("level.tmx") || was_captured("jump.height"));
    test_server_close(fixture);
}

/* Sends damaged copies ahead of each datagram, reflects it back to its sender, and replays a
 * random earlier datagram. */
static void tamper(Relay *relay, Datagram *datagram) {
    Random *random = &relay->random;
    for (int way = 0; way < 5; way++) {
        Datagram copy = *datagram;
        int location = random_below(random, way == 0 ? lesser_int(8, copy.size) : copy.size);
        if (way <= 1) copy.bytes[location] ^= 1 << random_below(random, 8);
        else copy.size = way == 2 ? location : way == 3 ? 0 : copy.size + 1;
        send_now(&copy);
    }
    Datagram reflection = *datagram;
    bool is_for_server = datagram->port == relay->server_port;
    reflection.socket = is_for_server ? relay->socket : relay->routes[0].socket;
    reflection.port = is_for_server ? relay->routes[0].client_port : relay->server_port;
    send_now(&reflection);
    if (capture.count > 20) send_now(&capture.items[random_below(random, capture.count - 20)]);
    record(relay, datagram);
}

TEST(altered_repeated_and_reflected_packets_change_nothing) {
    TestServer *fixture = open_fixture(NULL);
    double undisturbed = play(fixture);
    test_server_close(fixture);
    fixture = open_fixture(tamper);
    fixture->relay.conditions.repeats = 1;
    double disturbed = play(fixture);
    /* In real time, a busy machine can make an input late. */
    assert_near(disturbed, undisturbed, test_is_long() ? 20 : 0);
    assert_server_saw_one_clean_player(fixture);
    test_server_close(fixture);
}

static void spoil_some(Relay *relay, Datagram *datagram) {
    if (random_below(&relay->random, datagram->bytes[0] == ENCRYPTED_DATAGRAM ? 10 : 2) == 0)
        datagram->bytes[random_below(&relay->random, datagram->size)] ^= 0x10;
}

TEST(a_packet_that_is_altered_on_its_way_is_only_a_lost_one) {
    TestServer *fixture = open_fixture(spoil_some);
    assert_true(play(fixture) > 250);
    assert_server_saw_one_clean_player(fixture);
    test_server_close(fixture);
}

TEST(a_replay_of_a_whole_session_lets_no_one_in) {
    TestServer *fixture = open_fixture(record);
    play(fixture);
    test_server_leave(fixture->bots);
    test_server_run(fixture, 0.5);
    fixture->relay.tap = NULL;
    int elsewhere = loopback_open(NULL);
    for (Datagram *each = capture.items; each < capture.items + capture.count; each++) {
        if (each->port != fixture->relay.server_port) continue;
        send_now(each);
        loopback_send(elsewhere, each->port, each->bytes, each->size);
        test_server_run(fixture, 0.004);
    }
    close(elsewhere);
    assert_non_null(strstr(test_server_read(fixture, "log0"), "player 1 left"));
    assert_server_saw_one_clean_player(fixture);
    test_server_close(fixture);
}

static void race_from_elsewhere(Relay *relay, Datagram *datagram) {
    int elsewhere = loopback_open(NULL);
    loopback_send(elsewhere, datagram->port, datagram->bytes, datagram->size);
    close(elsewhere);
}

TEST(a_copy_that_comes_first_from_another_address_takes_nothing_over) {
    TestServer *fixture = open_fixture(race_from_elsewhere);
    assert_true(play(fixture) > 250);
    assert_server_saw_one_clean_player(fixture);
    test_server_close(fixture);
}

/* Each end sees the other as one version newer. */
static void raise_version(Relay *relay, Datagram *datagram) {
    Handshake packet;
    assert_true(handshake_read(&packet, datagram->bytes, (size_t)datagram->size));
    packet.version++;
    handshake_add_checksum(&packet);
    memcpy(datagram->bytes, &packet, sizeof packet);
}

TEST(another_protocol_version_is_refused_by_its_number) {
    TestServer *fixture = open_fixture(raise_version);
    Client *client = test_server_join(fixture)->client;
    assert_problem(&client->problems,
                   text_format("the server has protocol version %d, and this build has version %d",
                               PROTOCOL_VERSION + 1, PROTOCOL_VERSION)
                       .text);
    assert_non_null(strstr(test_server_stop(fixture), "another protocol version"));
    test_server_close(fixture);
}
