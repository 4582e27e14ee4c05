/* On any connection, a player can either play or is told why not. The clock is fake. */
#include "server_fixture.h"
#include "support/test.h"

#define TARGET                                                                                     \
    "<object id='10' type='turret' x='180' y='256'><properties><property name='range' value='0'/>" \
    "<property name='max_health' value='100000'/></properties></object>"

enum { WARNED_TICKS };

static void fire(Bot *bot) {
    bot->buttons = BUTTON_FIRE;
    bot->notes[WARNED_TICKS] += bot->client->quality.is_poor;
}

static TestServer *open_range(NetworkConditions conditions) {
    TestServer *fixture = test_server_open((TestServerSetup){false, conditions, TARGET});
    test_server_connect(fixture, TEST_SERVER_CODE, &fixture->tuning.values)->before_tick = fire;
    return fixture;
}

static void run_until_failure(TestServer *fixture, int most_seconds) {
    for (int i = 0; i < most_seconds && fixture->bots->client->state != CLIENT_FAILED; i++)
        test_server_run(fixture, 1);
}

/* Each lost snapshot in a row adds 50 ms to how far behind the client is. A lossy line is therefore
 * kept several snapshots clear of the point at which a warning would be right. */
TEST(up_to_seven_tenths_of_a_second_every_hit_counts_and_there_is_no_warning) {
    const NetworkConditions LINES[] = {
        LOSSY_NETWORK, {0.4, 0.03, 0.05}, {0.7}, {0.45, 0.02, 0.1}, {0.1, 0.01, 0.25}};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        TestServer *fixture = open_range(LINES[i]);
        test_server_run(fixture, 10);
        fixture->bots->notes[WARNED_TICKS] = 0; /* joining can stall on a lost packet */
        test_server_run(fixture, 15);
        assert_no_problems(&fixture->bots->client->problems);
        assert_that(fixture->bots->notes[WARNED_TICKS] == 0, "line %d was warned of", i);
        test_server_stop(fixture);
        assert_true(test_server_count(fixture, 1, "accepted") > 50);
        assert_int_equal(test_server_count(fixture, 1, "too old"), 0);
        test_server_close(fixture);
    }
}

TEST(a_run_of_lost_packets_does_not_end_a_game_on_a_slow_and_lossy_line) {
    TestServer *fixture = open_range((NetworkConditions){0.5, 0.02, 0.3});
    test_server_run(fixture, 90);
    assert_int_equal(fixture->bots->client->state, CLIENT_PLAYING);
    test_server_close(fixture);
}

TEST(at_every_longer_round_trip_either_all_hits_count_or_the_client_says_why_not) {
    const double ROUND_TRIPS[] = {0.75, 0.78, 0.8, 0.82, 0.85, 0.9, 1.1, 2, 3.5};
    for (int i = 0; i < COUNT_OF(ROUND_TRIPS); i++) {
        TestServer *fixture = open_range((NetworkConditions){ROUND_TRIPS[i]});
        const Client *client = fixture->bots->client;
        run_until_failure(fixture, 30);
        if (client->state == CLIENT_FAILED) {
            assert_problem(&client->problems, "too slow to play on: a round trip takes");
        } else {
            test_server_stop(fixture);
            assert_that(test_server_count(fixture, 1, "accepted") > 50 &&
                            !test_server_count(fixture, 1, "too old"),
                        "at %g s: %.300s", ROUND_TRIPS[i], test_server_read(fixture, "log0"));
        }
        test_server_close(fixture);
    }
}

static void lose_most_input(Relay *relay, Datagram *datagram) {
    if (datagram->port == relay->server_port && random_below(&relay->random, 10) < 9)
        datagram->size = 0;
}

TEST(a_line_that_turns_bad_in_any_way_is_warned_of_and_then_given_up) {
    const NetworkConditions LINES[] = {{1.1}, {0.8, 0.25}, {0.1, 0, 0.85}, {0.1}};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        TestServer *fixture = open_range((NetworkConditions){0.1});
        const Client *client = fixture->bots->client;
        test_server_run(fixture, 2);
        fixture->relay.conditions = LINES[i];
        if (i == COUNT_OF(LINES) - 1) fixture->relay.tap = lose_most_input;
        test_server_run(fixture, 3);
        assert_that(client->state == CLIENT_PLAYING && client->quality.is_poor, "line %d", i);
        run_until_failure(fixture, 20);
        assert_problem(&client->problems, i < 2 ? "too slow to play on" : "packets are lost");
        test_server_close(fixture);
    }
}

TEST(a_spike_of_delay_or_loss_passes_and_hits_count_again) {
    const struct {
        NetworkConditions usual, spike;
        double seconds;
    } CASES[] = {{{0.1}, {2}, 2},
                 {{0.1}, {3}, 3},
                 {{0.1}, {0.1, 0, 1}, 3.5},
                 {{0.6}, {0.6, 0, 1}, 3},
                 {{0.72}, {1.4}, 0.5}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        TestServer *fixture = open_range(CASES[i].usual);
        const Client *client = fixture->bots->client;
        test_server_run(fixture, 6);
        fixture->relay.conditions = CASES[i].spike;
        test_server_run(fixture, CASES[i].seconds);
        fixture->relay.conditions = CASES[i].usual;
        test_server_run(fixture, 10);
        assert_that(client->state == CLIENT_PLAYING && !client->quality.is_poor, "case %d", i);
        assert_that(fixture->bots->notes[WARNED_TICKS] > 0, "case %d gave no warning", i);
        const int *verdicts = fixture->server->client_slots[0].peer->stats.verdicts;
        int accepted = verdicts[CLAIM_ACCEPTED], too_old = verdicts[CLAIM_TOO_OLD];
        test_server_run(fixture, 2);
        assert_true(verdicts[CLAIM_ACCEPTED] > accepted && verdicts[CLAIM_TOO_OLD] == too_old);
        test_server_close(fixture);
    }
}
