/* Honest play. In the long suite the server is a process of its own, and time is real. */
#include <stdlib.h>

#include "content/tiled/tiled.h"
#include "game/entities/player.h"
#include "replay/playback.h"
#include "sim/snapshot.h"
#include "support/test.h"
#include "venue.h"

static Venue *open_venue(Weather weather, const char *objects, const char *settings) {
    return venue_open((VenueSetup){test_is_long(), weather, objects, settings});
}

static Level *load_level(const void *venue, const char *name, FileLocation named_at,
                         Problems *problems) {
    return tiled_load(venue_path(venue, name).text, named_at, problems);
}

/* Plays the server's recording offline, which must end in the server's state. Gives the hash of
 * what clients are sent of the last level's `tick`, and where the first player then was. */
static uint64_t replay_match(Venue *venue, int tick, Vec2 *position) {
    venue_stop(venue);
    Problems problems = {0};
    TuningDraft usual = venue->tuning;
    usual.values = venue->default_tuning;
    memset(usual.origins, 0, sizeof usual.origins); /* nothing is pinned */
    FILE *file = os_open(venue_path(venue, "match.replay").text, NO_LOCATION, &problems);
    Playback playback;
    playback_open(&playback, (PlaybackSetup){&GAME, &usual, load_level, venue}, file,
                  "match.replay", &problems);
    uint64_t hash = 0;
    for (PlaybackStatus status; (status = playback_step(&playback)) < PLAYBACK_ENDED;) {
        if (status != PLAYBACK_TICKED || playback.world->state.tick != tick) continue;
        Schema schema = schema_new(playback.world);
        Tableau tableau = {0};
        tableau_follow(&tableau, playback.world);
        hash = tableau_hash(&tableau, &schema);
        *position = playback.world->entities[0].body.position;
        tableau_clear(&tableau);
        arena_free(&schema.arena);
    }
    assert_no_problems(&problems);
    assert_non_null(
        strstr(venue_read(venue, "log0"),
               text_format("state %016llx", (unsigned long long)world_hash(playback.world)).text));
    playback_close(&playback);
    fclose(file);
    return hash;
}

TEST(a_press_moves_the_player_on_the_same_tick_in_bad_weather) {
    Venue *venue = open_venue(BAD_WEATHER, NULL, NULL);
    Bot *bot = venue_join(venue);
    venue_run(venue, 0.5);
    const Body *shown = &client_view(bot->client)->entities[0].body;
    Vec2 before = shown->position;
    client_tick(bot->client, (Input){BUTTON_RIGHT | BUTTON_JUMP});
    assert_true(shown->position.x > before.x && shown->position.y < before.y);
    assert_non_null(world_event(client_view(bot->client), "jumped"));
    venue_close(venue);
}

static void assert_processes_agree(Venue *venue) {
    for (int child = 1; child < venue->child_count; child++) {
        const char *tick =
            strstr(venue_read(venue, text_format("log%d", child).text), "level's tick ");
        assert_non_null(tick);
        char *rest;
        int at = (int)strtol(tick + strlen("level's tick "), &rest, 10);
        uint64_t hash = strtoull(rest + strlen(" it saw "), NULL, 16);
        assert_int_equal(replay_match(venue, at, &(Vec2){0}), hash);
    }
}

TEST(in_a_brawl_honest_hits_count_and_everyone_ends_in_agreement) {
    Brawl brawl = brawl_play((VenueSetup){test_is_long(), BAD_WEATHER}, test_is_long() ? 30 : 12);
    Venue *venue = brawl.venue;
    for (int child = 1; child < venue->child_count; child++)
        assert_int_equal(venue_wait(venue, child, 30), 0);
    venue_run(venue, 2);
    Vec2 served = {0};
    for (Bot *bot = venue->bots; bot < venue->bots + venue->bot_count; bot++) {
        venue_stop(venue);
        const Mirror *mirror = bot->client->mirror;
        assert_int_equal(replay_match(venue, mirror->heard_tick, &served),
                         tableau_hash(mirror_latest(mirror), &mirror->schema));
        Vec2 heard = tableau_entity(mirror_latest(mirror), mirror->view, 0)->body.position;
        assert_near(vec_length(vec_sub(heard, served)), 0, bot == brawl.bot ? 0 : 0.05);
    }
    assert_processes_agree(venue);

    int accepted = 0, claimed = 0;
    for (int player = 1; player <= MAX_PLAYERS; player++) {
        accepted += venue_count(venue, player, "accepted");
        for (int verdict = 0; verdict < VERDICT_COUNT; verdict++)
            claimed += venue_count(venue, player, VERDICT_NAMES[verdict]);
    }
    print_message("# %d of %d hits accepted, %.0f bytes a second\n", accepted, claimed,
                  brawl.bytes_a_second);
    if (accepted < 0.99 * claimed) print_message("%s", venue_read(venue, "log0"));
    assert_that(claimed > 100 && accepted >= 0.99 * claimed, "%d of %d were accepted", accepted,
                claimed);
    assert_in_range(brawl.bytes_a_second, 1000, 12000);
    venue_close(venue);
}

static void frolic(Bot *bot) {
    int tick = bot->ticks;
    bot->buttons = (tick % 130 < 75 ? BUTTON_RIGHT : BUTTON_LEFT) |
                   (tick % 37 < 12 ? BUTTON_JUMP : 0) | (tick % 53 == 0 ? BUTTON_DASH : 0);
}

TEST(once_input_stops_what_is_shown_is_exactly_the_servers_even_after_an_outage) {
    Venue *venue = open_venue(BAD_WEATHER, NULL, NULL);
    Bot *bot = venue_join(venue);
    bot->before_tick = frolic;
    venue_run(venue, 1);
    venue->relay.weather.loss = 1;
    venue_run(venue, 1.3);
    venue->relay.weather = BAD_WEATHER;
    venue_run(venue, 1.5);
    bot->before_tick = NULL;
    bot->buttons = 0;
    venue_run(venue, 2.5);
    Vec2 shown = client_view(bot->client)->entities[0].body.position, served = {0};
    replay_match(venue, bot->client->mirror->heard_tick, &served);
    assert_that(shown.x == served.x && shown.y == served.y,
                "%.17g, %.17g is shown, and the server has %.17g, %.17g", shown.x, shown.y,
                served.x, served.y);
    /* The outage did bite. A correction need not be counted, since prediction stops after 1 s. */
    assert_true(venue_count(venue, 1, "late inputs") > 50);
    venue_close(venue);
}

static void count_jumps(Bot *bot) {
    const World *view = client_view(bot->client);
    for (int i = 0; i < view->event_count; i++) {
        bot->notes[0] +=
            text_is(view->events[i].name, "jumped") && view->events[i].source.index == 0;
        bot->notes[1] += text_is(view->events[i].name, "collected");
    }
}

/* A machine that stalls makes input late, and that is rightly corrected. Such a run is made again.
 */
TEST(with_no_loss_running_jumping_and_dashing_need_no_correction) {
    for (int tries = 1;; tries++) {
        Venue *venue = open_venue(CLEAR_WEATHER,
                                  "<object id='3' type='solid' x='200' y='256'><polygon "
                                  "points='0,0 48,-24 90,-24 90,0'/></object>",
                                  NULL);
        Bot *bot = venue_join(venue);
        bot->before_tick = frolic;
        venue_run(venue, 8);
        int corrections = bot->client->tallies.corrections;
        assert_true(bot_player(bot)->body.position.x > 120);
        venue_stop(venue);
        bool was_late = venue_count(venue, 1, "late inputs") > 0;
        int disputes = venue_count(venue, 1, "disputed");
        venue_close(venue);
        if (was_late && corrections && test_is_long() && tries < 4) continue;
        assert_int_equal(corrections, 0);
        assert_int_equal(disputes, 0);
        return;
    }
}

static void hop(Bot *bot) {
    bot->buttons = bot->ticks < 300 ? BUTTON_RIGHT | (bot->ticks % 50 > 44 ? BUTTON_JUMP : 0) : 0;
}

TEST(an_effect_fires_once_for_its_player_and_once_for_an_onlooker) {
    Venue *venue = open_venue(CLEAR_WEATHER,
                              "<object id='3' type='coin' x='130' y='156' width='8' height='100'/>",
                              "run.speed=40");
    Bot *hopper = venue_join(venue), *onlooker = venue_join(venue);
    hopper->ticks = 0;
    hopper->before_tick = hop;
    hopper->after_tick = onlooker->after_tick = count_jumps;
    venue_run(venue, 6.5);
    for (Bot *bot = hopper; bot <= onlooker; bot++) {
        assert_int_equal(bot->notes[0], 6);
        assert_int_equal(bot->notes[1], 1);
    }
    assert_int_equal(player_belongings(bot_player(hopper))->coins, 1);
    venue_close(venue);
}

static void hop_on(Bot *bot) { bot->buttons = bot->ticks % 50 == 49 ? BUTTON_JUMP : 0; }

TEST(an_onlooker_misses_no_effect_when_snapshots_are_lost_or_overtaken) {
    Venue *venue = venue_open((VenueSetup){.weather = BAD_WEATHER});
    Bot *hopper = venue_join(venue), *onlooker = venue_join(venue);
    hopper->before_tick = hop_on;
    hopper->after_tick = onlooker->after_tick = count_jumps;
    venue_run(venue, 60);
    hopper->before_tick = NULL;
    hopper->buttons = 0;
    venue_run(venue, 1);
    assert_in_range(hopper->notes[0], 71, 73);
    assert_int_equal(onlooker->notes[0], hopper->notes[0]);
    venue_close(venue);
}

/* The greatest step of the first player in this bot's view, in hundredths of a pixel. */
static void measure_steps(Bot *bot) {
    int x = (int)(100 * client_view(bot->client)->entities[0].body.position.x);
    if (bot->notes[1]) bot->notes[0] = greater_int(bot->notes[0], abs(x - bot->notes[1]));
    bot->notes[1] = x;
}

TEST(another_player_moves_smoothly_between_snapshots) {
    Venue *venue = venue_open((VenueSetup){.weather = BAD_WEATHER});
    Bot *runner = venue_join(venue), *onlooker = venue_join(venue);
    venue_run(venue, 2);
    runner->buttons = BUTTON_RIGHT;
    onlooker->after_tick = measure_steps;
    venue_run(venue, 3);
    assert_in_range(onlooker->notes[0], 195, 410); /* 2 px a tick, and rarely two ticks in one */
    assert_true(onlooker->notes[1] > 38000);
    venue_close(venue);
}

TEST(a_correction_is_eased_over) {
    Venue *venue = venue_open((VenueSetup){.weather = CLEAR_WEATHER});
    Bot *bot = venue_join(venue);
    bot->after_tick = measure_steps;
    venue_run(venue, 0.5);
    venue->server->world->entities[0].body.position.x += 30;
    venue_run(venue, 1.5);
    assert_in_range(bot->notes[0], 100, 700);
    assert_int_equal(bot->notes[1], 13000);
    assert_in_range(bot->client->tallies.corrections, 1, 1);
    venue_close(venue);
}

TEST(a_lift_is_ridden_with_no_correction) {
    Venue *venue =
        venue_open((VenueSetup){.weather = CLEAR_WEATHER,
                                .objects = "<object id='3' type='platform' x='100' "
                                           "y='240'><polyline points='0,0 333,-50'/><properties>"
                                           "<property name='one_way' value='true'/><property "
                                           "name='wait' value='4'/></properties></object>"});
    Bot *bot = venue_join(venue);
    for (int hops = 0; hops < 8 && bot_player(bot)->body.contacts.ground == NO_BODY; hops++) {
        bot->buttons = hops % 2 ? 0 : BUTTON_JUMP;
        venue_run(venue, 0.4);
    }
    venue_run(venue, 6);
    assert_true(bot_player(bot)->body.position.x > 150);
    assert_int_equal(bot->client->tallies.corrections, 0);
    venue_close(venue);
}

static void measure_steps_alive(Bot *bot) {
    assert_false(player_is_dead(bot_player(bot)));
    measure_steps(bot);
}

TEST(pushing_a_crate_and_crossing_a_bridge_look_smooth) {
    const char *const things[] = {
        "<object id='3' type='crate' x='140' y='256'/>",
        "<object id='3' type='solid' x='120' y='256'><polygon points='0,0 40,-30 60,-30 "
        "60,0'/></object>"
        "<object id='4' type='bridge' x='180' y='226' width='96' height='8'/><object id='5' "
        "type='solid' x='276' y='226' width='900' height='30'/>"};
    for (int i = 0; i < COUNT_OF(things); i++) {
        Venue *venue = venue_open((VenueSetup){false, BAD_WEATHER, things[i]});
        Bot *bot = venue_join(venue);
        bot->buttons = BUTTON_RIGHT;
        bot->after_tick = measure_steps_alive;
        venue_run(venue, 4);
        assert_in_range(bot->notes[0], 195, 300);
        assert_true(bot->notes[1] > 30000);
        venue_close(venue);
    }
}

TEST(players_come_and_go_in_mid_level_up_to_eight) {
    Venue *venue = open_venue((Weather){0.02}, NULL, NULL);
    for (int i = 0; i < MAX_PLAYERS; i++) venue_join(venue);
    assert_problem(&venue_join(venue)->client->problems, "the game is full");
    venue_leave(&venue->bots[3]);
    venue_run(venue, 0.6);
    assert_int_equal(world_players(client_view(venue->bots[0].client)), 0xf7);
    assert_int_equal(venue_join(venue)->client->mirror->slot, 3);
    venue_run(venue, 0.6);
    assert_int_equal(world_players(client_view(venue->bots[0].client)), 0xff);
    replay_match(venue, 0, &(Vec2){0});
    venue_close(venue);
}

TEST(all_go_on_to_the_next_level_together) {
    Venue *venue = open_venue(BAD_WEATHER,
                              "<object id='3' type='exit' x='300' y='256'><properties><property "
                              "name='next' value='next.tmx'/></properties></object>",
                              NULL);
    venue_write_level(venue, "next.tmx", "<object id='3' type='walker' x='900' y='256'/>");
    Bot *bot = venue_join(venue);
    if (test_is_long()) {
        int child = venue_spawn(
            venue, "rollick-replay 1\n200 right\n400\nexpect level.complete == false\n");
        assert_int_equal(venue_wait(venue, child, 40), 0);
    } else {
        venue_join(venue)->buttons = BUTTON_RIGHT;
        venue_run(venue, 6);
        assert_int_equal(world_players(client_view(bot->client)), 3);
    }
    assert_int_equal(bot->client->levels, 2);
    assert_string_equal(path_name(bot->client->mirror->level->path), "next.tmx");
    replay_match(venue, 0, &(Vec2){0});
    assert_processes_agree(venue);
    venue_close(venue);
}
