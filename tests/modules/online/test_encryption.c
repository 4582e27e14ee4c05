/* What someone on the path can see and do. The relay plays that part. */
#include <ctype.h>
#include <unistd.h>

#include "online/connector.h"
#include "online/listener.h"
#include "support/test.h"
#include "venue.h"

/* ---- Through the relay ---- */

static Arena arena;
static LIST(Datagram) capture;

static void record(Relay *relay, Datagram *datagram) { *LIST_PUSH(&arena, &capture) = *datagram; }

static Venue *open_venue(void (*tap)(Relay *, Datagram *)) {
    Venue *venue = venue_open((VenueSetup){test_is_long(), {0.04}});
    venue->relay.tap = tap;
    capture.count = 0;
    return venue;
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
static double play(Venue *venue) {
    Bot *bot = venue_dial(venue, VENUE_CODE, &venue->tuning.values);
    bot->before_tick = run_and_jump;
    for (int tries = 0; tries < 2000 && bot->ticks < 180; tries++) venue_run(venue, 0.01);
    assert_no_problems(&bot->client->problems);
    const Mirror *mirror = bot->client->mirror;
    return tableau_entity(mirror_latest(mirror), mirror->view, 0)->body.position.x;
}

static void assert_server_saw_one_clean_player(Venue *venue) {
    const char *log = venue_stop(venue), *joined = strstr(log, "joined");
    assert_that(joined && !strstr(joined + 1, "joined") && !strstr(log, "refused") &&
                    !strstr(log, "timed out"),
                "%.400s", log);
    assert_int_equal(venue_count(venue, 1, "bad messages"), 0);
}

TEST(no_packet_holds_the_code_or_anything_else_that_can_be_read) {
    Venue *venue = open_venue(record);
    assert_true(play(venue) > 250);
    assert_true(capture.count > 200);
    assert_false(was_captured(VENUE_CODE));
    assert_false(was_captured("level.tmx") || was_captured("jump.height"));
    venue_close(venue);
}

/* Before each datagram come spoiled copies, and a reflection. After it come a repeat, and one of an
 * earlier datagram. */
static void meddle(Relay *relay, Datagram *datagram) {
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
    Venue *venue = open_venue(NULL);
    double undisturbed = play(venue);
    venue_close(venue);
    venue = open_venue(meddle);
    venue->relay.weather.repeats = 1;
    double disturbed = play(venue);
    /* In real time, a busy machine can make an input late. */
    assert_near(disturbed, undisturbed, test_is_long() ? 20 : 0);
    assert_server_saw_one_clean_player(venue);
    venue_close(venue);
}

static void spoil_some(Relay *relay, Datagram *datagram) {
    if (random_below(&relay->random, datagram->bytes[0] == ENCRYPTED_DATAGRAM ? 10 : 2) == 0)
        datagram->bytes[random_below(&relay->random, datagram->size)] ^= 0x10;
}

TEST(a_packet_that_is_altered_on_its_way_is_only_a_lost_one) {
    Venue *venue = open_venue(spoil_some);
    assert_true(play(venue) > 250);
    assert_server_saw_one_clean_player(venue);
    venue_close(venue);
}

TEST(a_replay_of_a_whole_session_lets_no_one_in) {
    Venue *venue = open_venue(record);
    play(venue);
    venue_leave(venue->bots);
    venue_run(venue, 0.5);
    venue->relay.tap = NULL;
    int elsewhere = loopback_open(NULL);
    for (Datagram *each = capture.items; each < capture.items + capture.count; each++) {
        if (each->port != venue->relay.server_port) continue;
        send_now(each);
        loopback_send(elsewhere, each->port, each->bytes, each->size);
        venue_run(venue, 0.004);
    }
    close(elsewhere);
    assert_non_null(strstr(venue_read(venue, "log0"), "player 1 left"));
    assert_server_saw_one_clean_player(venue);
    venue_close(venue);
}

static void race_from_elsewhere(Relay *relay, Datagram *datagram) {
    int elsewhere = loopback_open(NULL);
    loopback_send(elsewhere, datagram->port, datagram->bytes, datagram->size);
    close(elsewhere);
}

TEST(a_copy_that_comes_first_from_another_address_takes_nothing_over) {
    Venue *venue = open_venue(race_from_elsewhere);
    assert_true(play(venue) > 250);
    assert_server_saw_one_clean_player(venue);
    venue_close(venue);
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
    Venue *venue = open_venue(raise_version);
    Client *client = venue_join(venue)->client;
    assert_problem(&client->problems,
                   text_format("the server has protocol version %d, and this build has version %d",
                               PROTOCOL_VERSION + 1, PROTOCOL_VERSION)
                       .text);
    assert_non_null(strstr(venue_stop(venue), "another protocol version"));
    venue_close(venue);
}

/* ---- The parts, with no sockets ---- */

TEST(each_datagram_is_taken_once_in_any_order_and_never_with_a_bit_changed) {
    enum { COUNT = REPLAY_WINDOW + 2 };
    Cipher sender = {{1}, {2}}, receiver = {{2}, {1}};
    unsigned char sent[COUNT][4 + CIPHER_OVERHEAD_BYTES], plain[sizeof sent[0]];
    size_t size = 0;
    for (int i = 0; i < COUNT; i++) size = cipher_encrypt(&sender, sent[i], (uint8_t *)"abcd", 4);
    assert_memory_not_equal(sent[0] + 2, sent[1] + 2, 4);
    for (size_t bit = 0; bit < 8 * size; bit++) {
        sent[0][bit / 8] ^= 1 << bit % 8;
        assert_int_equal(cipher_decrypt(&receiver, plain, sent[0], size), 0);
        sent[0][bit / 8] ^= 1 << bit % 8;
    }
    assert_int_equal(cipher_decrypt(&sender, plain, sent[0], size), 0);
    for (int i = COUNT - 1; i >= 0; i--) {
        assert_int_equal(cipher_decrypt(&receiver, plain, sent[i], size), i >= 2 ? 4 : 0);
        assert_int_equal(cipher_decrypt(&receiver, plain, sent[i], size), 0);
    }
    assert_memory_equal(plain, "abcd", 4);
}

static Listener listener;

static Handshake answer_to(Handshake packet, uint16_t port, double now) {
    assert_true(listener_answer(&listener, &packet, (Address){1, port}, now));
    return packet;
}

static void take_challenge(Connector *connector, const char *code, uint16_t port) {
    connector_open(connector, code);
    Handshake challenge = answer_to(connector->hello, port, 0);
    assert_true(connector_receive(connector, &challenge, 0));
}

TEST(every_connection_has_its_own_keys_whatever_the_case_and_hyphens_of_the_code) {
    assert_true(sodium_init() >= 0 && listener_open(&listener, "K7M2-QX"));
    Connector connectors[2];
    for (uint16_t i = 0; i < 2; i++) {
        take_challenge(&connectors[i], i ? "k7m2qx" : "K7 m2-Qx", i);
        Handshake accept = answer_to(connectors[i].proof, i, 0);
        connector_receive(&connectors[i], &accept, 0);
        const Cipher *own = &connectors[i].cipher, *other = &listener.connections[i].cipher;
        assert_int_equal(connectors[i].state, CONNECTOR_ACCEPTED);
        assert_memory_equal(own->send_key, other->receive_key, sizeof own->send_key);
        assert_memory_not_equal(own->send_key, own->receive_key, sizeof own->send_key);
    }
    assert_memory_not_equal(&connectors[0].cipher, &connectors[1].cipher, sizeof(Cipher));
}

TEST(forged_answers_neither_let_a_false_server_in_nor_keep_the_true_one_out) {
    assert_true(sodium_init() >= 0 && listener_open(&listener, "right"));
    Connector connector;
    take_challenge(&connector, "right", 1);
    Handshake accept = answer_to(connector.proof, 1, 0), forged = accept;
    crypto_kx_keypair(forged.server_key, (unsigned char[crypto_kx_SECRETKEYBYTES]){0});
    connector_receive(&connector, &forged, 0);
    forged = connector.proof;
    for (forged.kind = HANDSHAKE_HELLO; forged.kind <= HANDSHAKE_ACCEPT; forged.kind++)
        connector_receive(&connector, &forged, 0);
    connector_update(&connector, 0.5, (const Handshake *[2]){0});
    assert_int_equal(connector.state, CONNECTOR_TRYING);
    connector_receive(&connector, &accept, 0.5);
    assert_int_equal(connector.state, CONNECTOR_ACCEPTED);
}

TEST(a_wrong_guess_counts_once_and_only_against_the_address_that_made_it) {
    assert_true(sodium_init() >= 0 && listener_open(&listener, "right"));
    Connector connector;
    take_challenge(&connector, "wrong", 1);
    Handshake copy = connector.proof;
    assert_false(listener_answer(&listener, &copy, (Address){2, 1}, 0));
    for (int second = 0; second < 20; second++)
        assert_int_equal(answer_to(connector.proof, 1, second).kind, HANDSHAKE_WRONG_CODE);
    assert_false(listener_answer(&listener, &copy, (Address){1, 1}, 61));
    assert_int_equal(listener.wrong_codes, 1);
    assert_null(listener_find(&listener, (Address){1, 1}));
}

TEST(a_random_code_has_sixteen_letters_and_digits_that_all_vary) {
    ShortText first = join_code_normalised(join_code_random().text);
    assert_int_equal(strlen(first.text), 16);
    unsigned varied = 0;
    for (int i = 0; i < 40; i++) {
        ShortText other = join_code_normalised(join_code_random().text);
        for (int k = 0; k < 16; k++) varied |= (unsigned)(other.text[k] != first.text[k]) << k;
    }
    assert_int_equal(varied, 0xffff);
}
