/* The cipher, the handshake, the join code and the rate limiter, with no sockets and no game. */
#include "online/transport/connector.h"
#include "online/transport/listener.h"
#include "support/test.h"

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

TEST(the_rate_limiter_slows_each_address_by_itself_and_forgives) {
    RateLimiter limiter = {0};
    double now = 1;
    for (int guesses = 0; guesses < 10; guesses++) {
        while (rate_limiter_is_blocked(&limiter, 7, now)) now += 0.01;
        rate_limiter_note_wrong_guess(&limiter, 7, now);
    }
    assert_near(now, 1 + 0.5 + 1 + 2 + 4 + 5 * 8, 0.2);
    assert_true(rate_limiter_is_blocked(&limiter, 7, now));
    assert_false(rate_limiter_is_blocked(&limiter, 8, now));
    rate_limiter_note_wrong_guess(&limiter, 7, now + 100);
    assert_true(rate_limiter_is_blocked(&limiter, 7, now + 100.4));
    assert_false(rate_limiter_is_blocked(&limiter, 7, now + 100.6));
}
