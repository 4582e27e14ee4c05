/* Joining, and peers that misbehave or die. In the long suite the server is a separate process. */
#include <unistd.h>

#include "server_fixture.h"
#include "support/test.h"

static TestServer *open_fixture(void) {
    return test_server_open((TestServerSetup){test_is_long(), {0.04, 0.01}});
}

static void assert_refused(TestServer *fixture, Bot *bot, const char *why) {
    for (int tries = 0; tries < 2000 && bot->client->state == CLIENT_JOINING; tries++)
        test_server_run(fixture, 0.01);
    assert_int_equal(bot->client->state, CLIENT_FAILED);
    assert_problem(&bot->client->problems, why);
}

TEST(another_tuning_or_level_is_refused_by_what_differs) {
    TestServer *fixture = open_fixture();
    TuningDraft other = fixture->tuning;
    Problems problems = {0};
    tuning_pin(&other, "dash.distance=80", location_in("", 0), &problems);
    tuning_pin(&other, "shot.mine.detect=box", location_in("", 0), &problems);
    assert_refused(fixture, test_server_connect(fixture, TEST_SERVER_CODE, &other.values),
                   "dash.distance is 64 on the server and 80 here, the server has no shot.mine");
    test_server_write_level(fixture, "level.tmx", "<object id='3' type='walker' x='900' y='256'/>");
    assert_refused(fixture, test_server_connect(fixture, TEST_SERVER_CODE, &fixture->tuning.values),
                   "level.tmx: the server's level of this name differs in: ");
    assert_problem(&fixture->bots[1].client->problems, "walker");
    assert_null(strstr(test_server_stop(fixture), "joined"));
    test_server_close(fixture);
}

TEST(wrong_guesses_are_slowed_down_even_if_they_are_made_at_once) {
    TestServer *fixture = open_fixture();
    double start = fixture->now;
    for (int i = 0; i < 3; i++) test_server_connect(fixture, "%n%s", &fixture->tuning.values);
    for (int i = 0; i < 3; i++)
        assert_refused(fixture, &fixture->bots[i], "the join code is wrong");
    assert_true(fixture->now - start >= 0.5 + 1);
    assert_int_equal(test_server_join(fixture)->client->state, CLIENT_PLAYING);
    assert_true(fixture->now - start >= 0.5 + 1 + 2);
    test_server_close(fixture);
}

/* Checks that the bot can still move its player, and gets snapshots that show the move. */
static void assert_game_goes_on(TestServer *fixture, Bot *bot) {
    const ClientWorld *client_world = bot->client->world;
    double before = net_snapshot_entity(client_world_latest(client_world), client_world->view,
                                        client_world->slot)
                        ->body.position.x;
    bot->buttons = BUTTON_RIGHT;
    test_server_run(fixture, 1);
    bot->buttons = 0;
    assert_int_equal(bot->client->state, CLIENT_PLAYING);
    assert_true(net_snapshot_entity(client_world_latest(client_world), client_world->view,
                                    client_world->slot)
                    ->body.position.x > before + 30);
}

static void fill_at_random(Random *random, unsigned char *bytes, int size) {
    for (int i = 0; i < size; i++) bytes[i] = (unsigned char)random_bits(random);
}

TEST(random_and_oversized_datagrams_stop_no_one) {
    static unsigned char bytes[9000];
    TestServer *fixture = open_fixture();
    Bot *bot = test_server_join(fixture);
    int socket = loopback_open(NULL);
    Random random = 1;
    for (int i = 0; i < 3000; i++) {
        int size = random_below(&random, i % 10 ? 100 : (int)sizeof bytes);
        fill_at_random(&random, bytes, size);
        loopback_send(socket, fixture->relay.server_port, bytes, size);
        if (i % 10 == 0) test_server_run(fixture, 0.002);
    }
    close(socket);
    assert_game_goes_on(fixture, bot);
    test_server_close(fixture);
}

/* Sends a message that is cut short, has a bit flipped, is all random, or is far too long. */
static void send_garbage(Bot *bot) {
    static unsigned char bytes[20000];
    static Random random;
    InputsMessage inputs = client_inputs(bot->client);
    Writer message = {bytes, sizeof bytes};
    inputs_write(&message, &inputs);
    int way = bot->ticks % 4;
    if (way == 0) message.size = random_below(&random, message.size);
    if (way == 1) bytes[random_below(&random, message.size)] ^= 1 << random_below(&random, 8);
    if (way >= 2)
        fill_at_random(&random, bytes + 1,
                       message.size = bot->ticks % 40 == 3 ? (int)sizeof bytes - 1
                                                           : random_below(&random, 200));
    link_send(bot->link, 0, &message, way == 3);
}

TEST(a_players_random_truncated_and_oversized_messages_stop_no_one) {
    TestServer *fixture = open_fixture();
    Bot *bot = test_server_join(fixture);
    test_server_join(fixture)->after_tick = send_garbage;
    test_server_run(fixture, 2);
    assert_game_goes_on(fixture, bot);
    test_server_stop(fixture);
    assert_true(test_server_count(fixture, 2, "bad messages") > 30);
    test_server_close(fixture);
}

static void flood(Bot *bot) {
    InputsMessage inputs = client_inputs(bot->client);
    Writer message = WRITER(MAX_MESSAGE_BYTES);
    inputs_write(&message, &inputs);
    for (int i = 0; i < 200; i++) link_send(bot->link, 0, &message, false);
}

TEST(a_flood_drops_its_sender_and_no_one_else) {
    TestServer *fixture = open_fixture();
    Bot *bot = test_server_join(fixture);
    test_server_join(fixture)->before_sending = flood;
    assert_game_goes_on(fixture, bot);
    assert_game_goes_on(fixture, bot);
    assert_non_null(strstr(test_server_read(fixture, "log0"), "player 2 was dropped for flooding"));
    assert_int_equal(world_players(client_view(bot->client)), 1);
    test_server_close(fixture);
}

TEST(a_killed_client_stands_still_and_is_dropped_while_the_game_goes_on) {
    TestServer *fixture = open_fixture();
    Bot *bot = test_server_join(fixture),
        *victim = test_is_long() ? NULL : test_server_join(fixture);
    if (victim) victim->buttons = BUTTON_RIGHT;
    else test_server_spawn(fixture, "rollick-replay 1\n6000 right\n");
    const Entity *other = &client_view(bot->client)->entities[1];
    for (int tries = 0; tries < 2000 && other->body.position.x < 110; tries++)
        test_server_run(fixture, 0.01);
    Client *parked = victim ? victim->client : NULL;
    if (victim) victim->client = NULL;
    else test_server_kill(fixture, 1);
    assert_game_goes_on(fixture, bot);
    test_server_run(fixture, 0.5);
    assert_true(other->alive && other->body.velocity.x == 0);
    test_server_run(fixture, SILENCE_SECONDS);
    assert_false(other->alive);
    assert_game_goes_on(fixture, bot);
    assert_non_null(strstr(test_server_stop(fixture), "player 2 timed out"));
    client_free(parked);
    test_server_close(fixture);
}

TEST(a_client_whose_server_dies_says_so_within_five_seconds) {
    TestServer *fixture = open_fixture();
    Bot *bot = test_server_join(fixture);
    int child = test_is_long() ? test_server_spawn(fixture, "rollick-replay 1\n6000\n") : 0;
    for (int tries = 0;
         tries < 2000 && child && !strstr(test_server_read(fixture, "log0"), "player 2 joined");
         tries++)
        test_server_run(fixture, 0.01);
    if (child) test_server_kill(fixture, 0);
    else fixture->relay.conditions.loss = 1;
    double death = fixture->now;
    if (child) assert_int_equal(test_server_wait(fixture, child, 5), 1);
    if (child)
        assert_non_null(strstr(test_server_read(fixture, "log1"),
                               "the server has not been heard for 4 seconds"));
    test_server_run(fixture, death + 5 - fixture->now);
    assert_problem(&bot->client->problems, "the server has not been heard");
    test_server_close(fixture);
}

/* The client's input ends long before it would give up, so this also checks that it stays to
 * find out. */
TEST(a_client_on_too_slow_a_line_says_so_and_exits_with_1) {
    TestServer *fixture = test_server_open((TestServerSetup){test_is_long(), {1.1}});
    const char *why = "too slow to play on: a round trip takes";
    if (test_is_long()) {
        assert_int_equal(
            test_server_wait(fixture, test_server_spawn(fixture, "rollick-replay 1\n10 right\n"),
                             60),
            1);
        assert_non_null(strstr(test_server_read(fixture, "log1"), why));
    } else {
        const Client *client = test_server_join(fixture)->client;
        test_server_run(fixture, LONGEST_POOR_SECONDS + 1);
        assert_problem(&client->problems, why);
    }
    test_server_close(fixture);
}

static void lose_large_datagrams(Relay *relay, Datagram *datagram) {
    if (datagram->size > 1000) datagram->size = 0;
}

TEST(a_client_does_not_hoard_messages_behind_one_that_never_comes) {
    TestServer *fixture = test_server_open((TestServerSetup){false, {0.04}});
    const Client *client = test_server_join(fixture)->client;
    fixture->relay.tap = lose_large_datagrams;
    Writer message = WRITER(MAX_MESSAGE_BYTES);
    put_count(&message, MESSAGE_RELIABLE_EVENTS);
    for (int i = 0; i < 2000; i++) {
        message.size = i == 0 ? MAX_MESSAGE_BYTES : 1;
        link_send(fixture->link, 0, &message, true);
        test_server_run(fixture, 0.002);
    }
    int snapshot_tick = client->world->snapshot_tick;
    test_server_run(fixture, 1);
    assert_int_equal(client->world->snapshot_tick, snapshot_tick);
    assert_true(client->quality.is_poor);
    test_server_close(fixture);
}
