/* On any line, a player can either play or is told why not. The clock is fake. */
#include "support/test.h"
#include "venue.h"

#define TARGET                                                                                     \
    "<object id='10' type='turret' x='180' y='256'><properties><property name='range' value='0'/>" \
    "<property name='max_health' value='100000'/></properties></object>"

enum { WARNED_TICKS };

static void fire(Bot *bot) {
    bot->buttons = BUTTON_FIRE;
    bot->notes[WARNED_TICKS] += bot->client->quality.is_poor;
}

static Venue *open_range(Weather weather) {
    Venue *venue = venue_open((VenueSetup){false, weather, TARGET});
    venue_dial(venue, VENUE_CODE, &venue->tuning.values)->before_tick = fire;
    return venue;
}

static void run_until_failure(Venue *venue, int most_seconds) {
    for (int i = 0; i < most_seconds && venue->bots->client->state != CLIENT_FAILED; i++)
        venue_run(venue, 1);
}

TEST(up_to_seven_tenths_of_a_second_every_hit_counts_and_there_is_no_warning) {
    const Weather LINES[] = {
        BAD_WEATHER, {0.4, 0.03, 0.05}, {0.7}, {0.6, 0.02, 0.1}, {0.1, 0.01, 0.25}};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        Venue *venue = open_range(LINES[i]);
        venue_run(venue, 10);
        venue->bots->notes[WARNED_TICKS] = 0; /* joining can stall on a lost packet */
        venue_run(venue, 15);
        assert_no_problems(&venue->bots->client->problems);
        assert_that(venue->bots->notes[WARNED_TICKS] == 0, "line %d was warned of", i);
        venue_stop(venue);
        assert_true(venue_count(venue, 1, "accepted") > 50);
        assert_int_equal(venue_count(venue, 1, "too old"), 0);
        venue_close(venue);
    }
}

TEST(at_every_longer_round_trip_either_all_hits_count_or_the_client_says_why_not) {
    const double ROUND_TRIPS[] = {0.75, 0.78, 0.8, 0.82, 0.85, 0.9, 1.1, 2, 3.5};
    for (int i = 0; i < COUNT_OF(ROUND_TRIPS); i++) {
        Venue *venue = open_range((Weather){ROUND_TRIPS[i]});
        const Client *client = venue->bots->client;
        run_until_failure(venue, 30);
        if (client->state == CLIENT_FAILED) {
            assert_problem(&client->problems, "too slow to play on: a round trip takes");
        } else {
            venue_stop(venue);
            assert_that(venue_count(venue, 1, "accepted") > 50 && !venue_count(venue, 1, "too old"),
                        "at %g s: %.300s", ROUND_TRIPS[i], venue_read(venue, "log0"));
        }
        venue_close(venue);
    }
}

static void lose_most_input(Relay *relay, Datagram *datagram) {
    if (datagram->port == relay->server_port && random_below(&relay->random, 10) < 9)
        datagram->size = 0;
}

TEST(a_line_that_turns_bad_in_any_way_is_warned_of_and_then_given_up) {
    const Weather LINES[] = {{1.1}, {0.8, 0.25}, {0.1, 0, 0.85}, {0.1}};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        Venue *venue = open_range((Weather){0.1});
        const Client *client = venue->bots->client;
        venue_run(venue, 2);
        venue->relay.weather = LINES[i];
        if (i == COUNT_OF(LINES) - 1) venue->relay.tap = lose_most_input;
        venue_run(venue, 3);
        assert_that(client->state == CLIENT_PLAYING && client->quality.is_poor, "line %d", i);
        run_until_failure(venue, 20);
        assert_problem(&client->problems, i < 2 ? "too slow to play on" : "packets are lost");
        venue_close(venue);
    }
}

TEST(a_spike_of_delay_or_loss_passes_and_hits_count_again) {
    const struct {
        Weather usual, spike;
        double seconds;
    } CASES[] = {{{0.1}, {2}, 2},
                 {{0.1}, {3}, 3},
                 {{0.1}, {0.1, 0, 1}, 3.5},
                 {{0.6}, {0.6, 0, 1}, 3},
                 {{0.72}, {1.4}, 0.5}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Venue *venue = open_range(CASES[i].usual);
        const Client *client = venue->bots->client;
        venue_run(venue, 6);
        venue->relay.weather = CASES[i].spike;
        venue_run(venue, CASES[i].seconds);
        venue->relay.weather = CASES[i].usual;
        venue_run(venue, 10);
        assert_that(client->state == CLIENT_PLAYING && !client->quality.is_poor, "case %d", i);
        assert_that(venue->bots->notes[WARNED_TICKS] > 0, "case %d gave no warning", i);
        const int *verdicts = venue->server->stations[0].guest->conduct.verdicts;
        int accepted = verdicts[CLAIM_ACCEPTED], too_old = verdicts[CLAIM_TOO_OLD];
        venue_run(venue, 2);
        assert_true(verdicts[CLAIM_ACCEPTED] > accepted && verdicts[CLAIM_TOO_OLD] == too_old);
        venue_close(venue);
    }
}
