/* Getting in, and peers that misbehave or die. In the long suite the server is a process. */
#include <unistd.h>

#include "online/gate.h"
#include "support/test.h"
#include "venue.h"

static Venue *open_venue(void) { return venue_open((VenueSetup){test_is_long(), {0.04, 0.01}}); }

static void assert_refused(Venue *venue, Bot *bot, const char *why) {
    for (int tries = 0; tries < 2000 && bot->client->state == CLIENT_JOINING; tries++)
        venue_run(venue, 0.01);
    assert_int_equal(bot->client->state, CLIENT_FAILED);
    assert_problem(&bot->client->problems, why);
}

TEST(another_tuning_or_level_is_refused_by_what_differs) {
    Venue *venue = open_venue();
    TuningDraft other = venue->tuning;
    Problems problems = {0};
    tuning_pin(&other, "dash.distance=80", location_in("", 0), &problems);
    tuning_pin(&other, "shot.mine.detect=box", location_in("", 0), &problems);
    assert_refused(venue, venue_dial(venue, VENUE_CODE, &other.values),
                   "dash.distance is 64 on the server and 80 here, the server has no shot.mine");
    venue_write_level(venue, "level.tmx", "<object id='3' type='walker' x='900' y='256'/>");
    assert_refused(venue, venue_dial(venue, VENUE_CODE, &venue->tuning.values),
                   "level.tmx: the server's level of this name differs in: ");
    assert_problem(&venue->bots[1].client->problems, "walker");
    assert_null(strstr(venue_stop(venue), "joined"));
    venue_close(venue);
}

TEST(wrong_guesses_are_slowed_down_even_if_they_are_made_at_once) {
    Venue *venue = open_venue();
    double start = venue->now;
    for (int i = 0; i < 3; i++) venue_dial(venue, "%n%s", &venue->tuning.values);
    for (int i = 0; i < 3; i++) assert_refused(venue, &venue->bots[i], "the join code is wrong");
    assert_true(venue->now - start >= 0.5 + 1);
    assert_int_equal(venue_join(venue)->client->state, CLIENT_PLAYING);
    assert_true(venue->now - start >= 0.5 + 1 + 2);
    venue_close(venue);
}

TEST(the_gate_slows_each_address_by_itself_and_forgives) {
    Gate gate = {0};
    double now = 1;
    for (int guesses = 0; guesses < 10; guesses++) {
        while (gate_is_shut(&gate, 7, now)) now += 0.01;
        gate_note_wrong_guess(&gate, 7, now);
    }
    assert_near(now, 1 + 0.5 + 1 + 2 + 4 + 5 * 8, 0.2);
    assert_true(gate_is_shut(&gate, 7, now));
    assert_false(gate_is_shut(&gate, 8, now));
    gate_note_wrong_guess(&gate, 7, now + 100);
    assert_true(gate_is_shut(&gate, 7, now + 100.4));
    assert_false(gate_is_shut(&gate, 7, now + 100.6));
}

/* Its player runs on, and it hears of that. */
static void assert_game_goes_on(Venue *venue, Bot *bot) {
    const Mirror *mirror = bot->client->mirror;
    double before =
        tableau_entity(mirror_latest(mirror), mirror->view, mirror->slot)->body.position.x;
    bot->buttons = BUTTON_RIGHT;
    venue_run(venue, 1);
    bot->buttons = 0;
    assert_int_equal(bot->client->state, CLIENT_PLAYING);
    assert_true(tableau_entity(mirror_latest(mirror), mirror->view, mirror->slot)->body.position.x >
                before + 30);
}

static void fill_at_random(Random *random, unsigned char *bytes, int size) {
    for (int i = 0; i < size; i++) bytes[i] = (unsigned char)random_bits(random);
}

TEST(random_and_oversized_datagrams_stop_no_one) {
    static unsigned char bytes[9000];
    Venue *venue = open_venue();
    Bot *bot = venue_join(venue);
    int socket = loopback_open(NULL);
    Random random = 1;
    for (int i = 0; i < 3000; i++) {
        int size = random_below(&random, i % 10 ? 100 : (int)sizeof bytes);
        fill_at_random(&random, bytes, size);
        loopback_send(socket, venue->relay.server_port, bytes, size);
        if (i % 10 == 0) venue_run(venue, 0.002);
    }
    close(socket);
    assert_game_goes_on(venue, bot);
    venue_close(venue);
}

/* A real message that is cut short, has a bit flipped, is all random, or is far too long. */
static void babble(Bot *bot) {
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
    Venue *venue = open_venue();
    Bot *bot = venue_join(venue);
    venue_join(venue)->after_tick = babble;
    venue_run(venue, 2);
    assert_game_goes_on(venue, bot);
    venue_stop(venue);
    assert_true(venue_count(venue, 2, "bad messages") > 30);
    venue_close(venue);
}

static void flood(Bot *bot) {
    InputsMessage inputs = client_inputs(bot->client);
    Writer message = WRITER(MAX_MESSAGE_BYTES);
    inputs_write(&message, &inputs);
    for (int i = 0; i < 200; i++) link_send(bot->link, 0, &message, false);
}

TEST(a_flood_drops_its_sender_and_no_one_else) {
    Venue *venue = open_venue();
    Bot *bot = venue_join(venue);
    venue_join(venue)->before_speaking = flood;
    assert_game_goes_on(venue, bot);
    assert_game_goes_on(venue, bot);
    assert_non_null(strstr(venue_read(venue, "log0"), "player 2 was dropped for flooding"));
    assert_int_equal(world_players(client_view(bot->client)), 1);
    venue_close(venue);
}

TEST(a_killed_client_stands_still_and_is_dropped_while_the_game_goes_on) {
    Venue *venue = open_venue();
    Bot *bot = venue_join(venue), *victim = test_is_long() ? NULL : venue_join(venue);
    if (victim) victim->buttons = BUTTON_RIGHT;
    else venue_spawn(venue, "rollick-replay 1\n6000 right\n");
    const Entity *other = &client_view(bot->client)->entities[1];
    for (int tries = 0; tries < 2000 && other->body.position.x < 110; tries++)
        venue_run(venue, 0.01);
    Client *parked = victim ? victim->client : NULL;
    if (victim) victim->client = NULL;
    else venue_kill(venue, 1);
    assert_game_goes_on(venue, bot);
    venue_run(venue, 0.5);
    assert_true(other->alive && other->body.velocity.x == 0);
    venue_run(venue, SILENCE_SECONDS);
    assert_false(other->alive);
    assert_game_goes_on(venue, bot);
    assert_non_null(strstr(venue_stop(venue), "player 2 timed out"));
    client_free(parked);
    venue_close(venue);
}

TEST(a_client_whose_server_dies_says_so_within_five_seconds) {
    Venue *venue = open_venue();
    Bot *bot = venue_join(venue);
    int child = test_is_long() ? venue_spawn(venue, "rollick-replay 1\n6000\n") : 0;
    for (int tries = 0;
         tries < 2000 && child && !strstr(venue_read(venue, "log0"), "player 2 joined"); tries++)
        venue_run(venue, 0.01);
    if (child) venue_kill(venue, 0);
    else venue->relay.weather.loss = 1;
    double death = venue->now;
    if (child) assert_int_equal(venue_wait(venue, child, 5), 1);
    if (child)
        assert_non_null(
            strstr(venue_read(venue, "log1"), "the server has not been heard for 4 seconds"));
    venue_run(venue, death + 5 - venue->now);
    assert_problem(&bot->client->problems, "the server has not been heard");
    venue_close(venue);
}

/* Its input ends long before it gives up, so it must wait to find out. */
TEST(a_client_on_too_slow_a_line_says_so_and_exits_with_1) {
    Venue *venue = venue_open((VenueSetup){test_is_long(), {1.1}});
    const char *why = "too slow to play on: a round trip takes";
    if (test_is_long()) {
        assert_int_equal(venue_wait(venue, venue_spawn(venue, "rollick-replay 1\n10 right\n"), 60),
                         1);
        assert_non_null(strstr(venue_read(venue, "log1"), why));
    } else {
        const Client *client = venue_join(venue)->client;
        venue_run(venue, LONGEST_POOR_SECONDS + 1);
        assert_problem(&client->problems, why);
    }
    venue_close(venue);
}

static void lose_large_datagrams(Relay *relay, Datagram *datagram) {
    if (datagram->size > 1000) datagram->size = 0;
}

TEST(a_client_does_not_hoard_messages_behind_one_that_never_comes) {
    Venue *venue = venue_open((VenueSetup){false, {0.04}});
    const Client *client = venue_join(venue)->client;
    venue->relay.tap = lose_large_datagrams;
    Writer message = WRITER(MAX_MESSAGE_BYTES);
    put_count(&message, MESSAGE_NEWS);
    for (int i = 0; i < 2000; i++) {
        message.size = i == 0 ? MAX_MESSAGE_BYTES : 1;
        link_send(venue->link, 0, &message, true);
        venue_run(venue, 0.002);
    }
    int heard_tick = client->mirror->heard_tick;
    venue_run(venue, 1);
    assert_int_equal(client->mirror->heard_tick, heard_tick);
    assert_true(client->quality.is_poor);
    venue_close(venue);
}
