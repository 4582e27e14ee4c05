/* Honest play. In the long suite the server is a process of its own, and time is real. */
#include <stdlib.h>

#include "content/tiled/tiled.h"
#include "game/entities/player.h"
#include "replay/playback.h"
#include "server_fixture.h"
#include "sim/snapshot.h"
#include "support/test.h"

static TestServer *open_fixture(NetworkConditions conditions, const char *objects,
                                const char *settings) {
    return test_server_open((TestServerSetup){test_is_long(), conditions, objects, settings});
}

static Level *load_level(const void *fixture, LevelRequest request, Problems *problems) {
    return tiled_load(test_server_path(fixture, request.name).text, request.named_at, problems);
}

/* Plays the server's recording offline, and checks that it ends in the server's state. Returns
 * the snapshot hash at `tick` of the last level, and stores the first player's position at that
 * tick. */
static uint64_t replay_match(TestServer *fixture, int tick, Vec2 *position) {
    test_server_stop(fixture);
    Problems problems = {0};
    TuningDraft usual = fixture->tuning;
    usual.values = fixture->default_tuning;
    memset(usual.origins, 0, sizeof usual.origins); /* nothing is pinned */
    FILE *file = os_open(test_server_path(fixture, "match.replay").text, NO_LOCATION, &problems);
    Playback playback;
    playback_open(&playback, (PlaybackSetup){&GAME, &usual, load_level, fixture}, file,
                  "match.replay", &problems);
    uint64_t hash = 0;
    for (PlaybackStatus status; (status = playback_step(&playback)) < PLAYBACK_ENDED;) {
        if (status != PLAYBACK_TICKED || playback.world->state.tick != tick) continue;
        Schema schema = schema_new(playback.world);
        NetSnapshot snapshot = {0};
        net_snapshot_capture(&snapshot, playback.world);
        hash = net_snapshot_hash(&snapshot, &schema);
        *position = playback.world->entities[0].body.position;
        net_snapshot_clear(&snapshot);
        arena_free(&schema.arena);
    }
    assert_no_problems(&problems);
    assert_non_null(
        strstr(test_server_read(fixture, "log0"),
               text_format("state %016llx", (unsigned long long)world_hash(playback.world)).text));
    playback_close(&playback);
    fclose(file);
    return hash;
}

TEST(a_press_moves_the_player_on_the_same_tick_on_a_lossy_network) {
    TestServer *fixture = open_fixture(LOSSY_NETWORK, NULL, NULL);
    Bot *bot = test_server_join(fixture);
    test_server_run(fixture, 0.5);
    const Body *shown = &client_view(bot->client)->entities[0].body;
    Vec2 before = shown->position;
    client_tick(bot->client, (Input){BUTTON_RIGHT | BUTTON_JUMP});
    assert_true(shown->position.x > before.x && shown->position.y < before.y);
    assert_non_null(world_event(client_view(bot->client), "jumped"));
    test_server_close(fixture);
}

static void assert_processes_agree(TestServer *fixture) {
    for (int child = 1; child < fixture->child_count; child++) {
        const char *tick =
            strstr(test_server_read(fixture, text_format("log%d", child).text), "level's tick ");
        assert_non_null(tick);
        char *rest;
        int at = (int)strtol(tick + strlen("level's tick "), &rest, 10);
        uint64_t hash = strtoull(rest + strlen(" it saw "), NULL, 16);
        assert_int_equal(replay_match(fixture, at, &(Vec2){0}), hash);
    }
}

TEST(under_load_honest_hits_count_and_everyone_ends_in_agreement) {
    LoadTest load_test =
        load_test_play((TestServerSetup){test_is_long(), LOSSY_NETWORK}, test_is_long() ? 30 : 12);
    TestServer *fixture = load_test.fixture;
    for (int child = 1; child < fixture->child_count; child++)
        assert_int_equal(test_server_wait(fixture, child, 30), 0);
    test_server_run(fixture, 2);
    Vec2 served = {0};
    for (Bot *bot = fixture->bots; bot < fixture->bots + fixture->bot_count; bot++) {
        test_server_stop(fixture);
        const ClientWorld *client_world = bot->client->world;
        assert_int_equal(
            replay_match(fixture, client_world->snapshot_tick, &served),
            net_snapshot_hash(client_world_latest(client_world), &client_world->schema));
        Vec2 received =
            net_snapshot_entity(client_world_latest(client_world), client_world->view, 0)
                ->body.position;
        assert_near(vec_length(vec_sub(received, served)), 0, bot == load_test.bot ? 0 : 0.05);
    }
    assert_processes_agree(fixture);

    int accepted = 0, claimed = 0;
    for (int player = 1; player <= MAX_PLAYERS; player++) {
        accepted += test_server_count(fixture, player, "accepted");
        for (int verdict = 0; verdict < VERDICT_COUNT; verdict++)
            claimed += test_server_count(fixture, player, VERDICT_NAMES[verdict]);
    }
    print_message("# %d of %d hits accepted, %.0f bytes a second\n", accepted, claimed,
                  load_test.bytes_a_second);
    if (accepted < 0.99 * claimed) print_message("%s", test_server_read(fixture, "log0"));
    assert_that(claimed > 100 && accepted >= 0.99 * claimed, "%d of %d were accepted", accepted,
                claimed);
    assert_in_range(load_test.bytes_a_second, 1000, 12000);
    test_server_close(fixture);
}

static void run_jump_and_dash(Bot *bot) {
    int tick = bot->ticks;
    bot->buttons = (tick % 130 < 75 ? BUTTON_RIGHT : BUTTON_LEFT) |
                   (tick % 37 < 12 ? BUTTON_JUMP : 0) | (tick % 53 == 0 ? BUTTON_DASH : 0);
}

TEST(once_input_stops_what_is_shown_is_exactly_the_servers_even_after_an_outage) {
    TestServer *fixture = open_fixture(LOSSY_NETWORK, NULL, NULL);
    Bot *bot = test_server_join(fixture);
    bot->before_tick = run_jump_and_dash;
    test_server_run(fixture, 1);
    fixture->relay.conditions.loss = 1;
    test_server_run(fixture, 1.3);
    fixture->relay.conditions = LOSSY_NETWORK;
    test_server_run(fixture, 1.5);
    bot->before_tick = NULL;
    bot->buttons = 0;
    test_server_run(fixture, 2.5);
    Vec2 shown = client_view(bot->client)->entities[0].body.position, served = {0};
    replay_match(fixture, bot->client->world->snapshot_tick, &served);
    assert_that(shown.x == served.x && shown.y == served.y,
                "%.17g, %.17g is shown, and the server has %.17g, %.17g", shown.x, shown.y,
                served.x, served.y);
    /* Check that the outage had an effect. It may cause no correction, since prediction stops
     * after 1 s, so count late inputs. */
    assert_true(test_server_count(fixture, 1, "late inputs") > 50);
    test_server_close(fixture);
}

static void count_jumps(Bot *bot) {
    const World *view = client_view(bot->client);
    for (int i = 0; i < view->event_count; i++) {
        bot->notes[0] +=
            text_is(view->events[i].name, "jumped") && view->events[i].source.index == 0;
        bot->notes[1] += text_is(view->events[i].name, "collected");
    }
}

/* In real time, a busy machine can make input late, which rightly causes a correction. The test
 * then tries again. */
TEST(with_no_loss_running_jumping_and_dashing_need_no_correction) {
    for (int tries = 1;; tries++) {
        TestServer *fixture = open_fixture(LOSSLESS_NETWORK,
                                           "<object id='3' type='solid' x='200' y='256'><polygon "
                                           "points='0,0 48,-24 90,-24 90,0'/></object>",
                                           NULL);
        Bot *bot = test_server_join(fixture);
        bot->before_tick = run_jump_and_dash;
        test_server_run(fixture, 8);
        int corrections = bot->client->stats.corrections;
        assert_true(bot_player(bot)->body.position.x > 120);
        test_server_stop(fixture);
        bool was_late = test_server_count(fixture, 1, "late inputs") > 0;
        int disputes = test_server_count(fixture, 1, "disputed");
        test_server_close(fixture);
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
    TestServer *fixture = open_fixture(
        LOSSLESS_NETWORK, "<object id='3' type='coin' x='130' y='156' width='8' height='100'/>",
        "run.speed=40");
    Bot *hopper = test_server_join(fixture), *onlooker = test_server_join(fixture);
    hopper->ticks = 0;
    hopper->before_tick = hop;
    hopper->after_tick = onlooker->after_tick = count_jumps;
    test_server_run(fixture, 6.5);
    for (Bot *bot = hopper; bot <= onlooker; bot++) {
        assert_int_equal(bot->notes[0], 6);
        assert_int_equal(bot->notes[1], 1);
    }
    assert_int_equal(player_belongings(bot_player(hopper))->coins, 1);
    test_server_close(fixture);
}

static void hop_on(Bot *bot) { bot->buttons = bot->ticks % 50 == 49 ? BUTTON_JUMP : 0; }

TEST(an_onlooker_misses_no_effect_when_snapshots_are_lost_or_overtaken) {
    TestServer *fixture = test_server_open((TestServerSetup){.conditions = LOSSY_NETWORK});
    Bot *hopper = test_server_join(fixture), *onlooker = test_server_join(fixture);
    hopper->before_tick = hop_on;
    hopper->after_tick = onlooker->after_tick = count_jumps;
    test_server_run(fixture, 60);
    hopper->before_tick = NULL;
    hopper->buttons = 0;
    test_server_run(fixture, 1);
    assert_in_range(hopper->notes[0], 71, 73);
    assert_int_equal(onlooker->notes[0], hopper->notes[0]);
    test_server_close(fixture);
}

/* Keeps in notes[0] the furthest that the first player has moved in one tick of this bot's view,
 * and in notes[1] that player's last x. Both are in hundredths of a pixel. */
static void measure_steps(Bot *bot) {
    int x = (int)(100 * client_view(bot->client)->entities[0].body.position.x);
    if (bot->notes[1]) bot->notes[0] = greater_int(bot->notes[0], abs(x - bot->notes[1]));
    bot->notes[1] = x;
}

TEST(another_player_moves_smoothly_between_snapshots) {
    TestServer *fixture = test_server_open((TestServerSetup){.conditions = LOSSY_NETWORK});
    Bot *runner = test_server_join(fixture), *onlooker = test_server_join(fixture);
    test_server_run(fixture, 2);
    runner->buttons = BUTTON_RIGHT;
    onlooker->after_tick = measure_steps;
    test_server_run(fixture, 3);
    assert_in_range(onlooker->notes[0], 195, 410); /* 2 px a tick, and rarely two ticks in one */
    assert_true(onlooker->notes[1] > 38000);
    test_server_close(fixture);
}

TEST(a_correction_is_eased_over) {
    TestServer *fixture = test_server_open((TestServerSetup){.conditions = LOSSLESS_NETWORK});
    Bot *bot = test_server_join(fixture);
    bot->after_tick = measure_steps;
    test_server_run(fixture, 0.5);
    fixture->server->world->entities[0].body.position.x += 30;
    test_server_run(fixture, 1.5);
    assert_in_range(bot->notes[0], 100, 700);
    assert_int_equal(bot->notes[1], 13000);
    assert_in_range(bot->client->stats.corrections, 1, 1);
    test_server_close(fixture);
}

TEST(a_lift_is_ridden_with_no_correction) {
    TestServer *fixture = test_server_open(
        (TestServerSetup){.conditions = LOSSLESS_NETWORK,
                          .objects = "<object id='3' type='platform' x='100' "
                                     "y='240'><polyline points='0,0 333,-50'/><properties>"
                                     "<property name='one_way' value='true'/><property "
                                     "name='wait' value='4'/></properties></object>"});
    Bot *bot = test_server_join(fixture);
    for (int hops = 0; hops < 8 && bot_player(bot)->body.contacts.ground == NO_BODY; hops++) {
        bot->buttons = hops % 2 ? 0 : BUTTON_JUMP;
        test_server_run(fixture, 0.4);
    }
    test_server_run(fixture, 6);
    assert_true(bot_player(bot)->body.position.x > 150);
    assert_int_equal(bot->client->stats.corrections, 0);
    test_server_close(fixture);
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
        TestServer *fixture = test_server_open((TestServerSetup){false, LOSSY_NETWORK, things[i]});
        Bot *bot = test_server_join(fixture);
        bot->buttons = BUTTON_RIGHT;
        bot->after_tick = measure_steps_alive;
        test_server_run(fixture, 4);
        assert_in_range(bot->notes[0], 195, 300);
        assert_true(bot->notes[1] > 30000);
        test_server_close(fixture);
    }
}

static void assert_crate_sleeps_at(const TestServer *fixture, const Bot *bot, double y) {
    const Body *seen = &world_placed(bot_world(bot), 3)->body,
               *real = &world_placed(fixture->server->world, 3)->body;
    assert_true(real->asleep && seen->asleep);
    assert_near(real->position.y, y, 0.5);
    assert_near(vec_length(vec_sub(seen->position, real->position)), 0, 0.1);
}

/* The rope is longer than a body may be wide, and its joint has a box that spans it. */
TEST(sleep_and_a_broken_joint_reach_a_client_and_one_who_joins_later) {
    TestServer *fixture = test_server_open((TestServerSetup){
        false, LOSSY_NETWORK,
        "<object id='3' type='crate' x='600' y='200'><polygon points='0,0 24,0 12,-20'/></object>"
        "<object id='4' type='joint' x='612' y='190'><polyline points='0,0 0,-1500'/><properties>"
        "<property name='kind' value='rope'/><property name='body' value='3'/>"
        "<property name='strength' value='3'/></properties></object>"});
    Bot *bot = test_server_join(fixture);
    Body *crate = &world_placed(fixture->server->world, 3)->body;
    const double hung = crate->position.y;
    test_server_run(fixture, 2);
    assert_crate_sleeps_at(fixture, bot, hung);
    crate->velocity.y = 200;
    test_server_run(fixture, 3);
    Bot *late = test_server_join(fixture);
    test_server_run(fixture, 0.5);
    for (const Bot *each = bot; each <= late; each++) {
        assert_no_problems(&each->client->problems);
        assert_false(world_placed(bot_world(each), 4)->alive);
        assert_crate_sleeps_at(fixture, each, hung + 56);
    }
    test_server_close(fixture);
}

TEST(players_come_and_go_in_mid_level_up_to_eight) {
    TestServer *fixture = open_fixture((NetworkConditions){0.02}, NULL, NULL);
    for (int i = 0; i < MAX_PLAYERS; i++) test_server_join(fixture);
    assert_problem(&test_server_join(fixture)->client->problems, "the game is full");
    test_server_leave(&fixture->bots[3]);
    test_server_run(fixture, 0.6);
    assert_int_equal(world_players(client_view(fixture->bots[0].client)), 0xf7);
    assert_int_equal(test_server_join(fixture)->client->world->slot, 3);
    test_server_run(fixture, 0.6);
    assert_int_equal(world_players(client_view(fixture->bots[0].client)), 0xff);
    replay_match(fixture, 0, &(Vec2){0});
    test_server_close(fixture);
}

TEST(all_go_on_to_the_next_level_together) {
    TestServer *fixture =
        open_fixture(LOSSY_NETWORK,
                     "<object id='3' type='exit' x='300' y='256'><properties><property "
                     "name='next' value='next.tmx'/></properties></object>",
                     NULL);
    test_server_write_level(fixture, "next.tmx", "<object id='3' type='walker' x='900' y='256'/>");
    Bot *bot = test_server_join(fixture);
    if (test_is_long()) {
        int child = test_server_spawn(
            fixture, "rollick-replay 1\n200 right\n400\nexpect level.complete == false\n");
        assert_int_equal(test_server_wait(fixture, child, 40), 0);
    } else {
        test_server_join(fixture)->buttons = BUTTON_RIGHT;
        test_server_run(fixture, 6);
        assert_int_equal(world_players(client_view(bot->client)), 3);
    }
    assert_int_equal(bot->client->levels, 2);
    assert_string_equal(path_name(bot->client->world->level->path), "next.tmx");
    replay_match(fixture, 0, &(Vec2){0});
    assert_processes_agree(fixture);
    test_server_close(fixture);
}
