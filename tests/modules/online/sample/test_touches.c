/* Stomps and touches are judged by what the player saw, on a fake clock. */
#include "content/tiled/tiled.h"
#include "game/entities/player_state.h"
#include "replay/timeline.h"
#include "server_fixture.h"
#include "sim/snapshot.h"
#include "support/test.h"

#define WALKER(speed)                                                                              \
    "<object id='10' type='walker' x='600' y='256'><properties><property name='speed' "            \
    "value='" #speed "'/></properties></object>"                                                   \
    "<object id='11' type='solid' x='610' y='200' width='16' height='56'/>"

/* On these connections, a walker at 120 px/s is really 20 px or more further on than it is
 * shown. */
static const NetworkConditions LINES[] = {{0.02}, {0.1}, {0.35}, {0.35, 0.03, 0.05, 0.02}};

enum { JUMP_DISTANCE, JUMPED_AT, STOMPS };
enum { MOST_TICKS = 600 };

static double gaps_shown[MOST_TICKS]; /* between the player and the walker, after each tick */

static double gap_shown(const Bot *bot) {
    const World *view = client_view(bot->client);
    return body_box(&world_placed(view, 10)->body).min.x - body_box(&view->entities[0].body).max.x;
}

static void jump_when_it_looks_near(Bot *bot) {
    int *notes = bot->notes;
    if (!notes[JUMPED_AT] && gap_shown(bot) < notes[JUMP_DISTANCE]) notes[JUMPED_AT] = bot->ticks;
    bot->buttons = notes[JUMPED_AT] && bot->ticks < notes[JUMPED_AT] + 25 ? BUTTON_JUMP : 0;
}

static void watch(Bot *bot) {
    const World *view = client_view(bot->client);
    bot->notes[STOMPS] += world_event(view, "stomped") != NULL;
    gaps_shown[view->state.tick - 1] = gap_shown(bot);
}

static int health_lost(const TestServer *fixture) {
    const World *world = fixture->server->world;
    return game_tuning(world)->player.health - world->entities[0].health;
}

/* Runs until the walker has passed, or has hurt the player. */
static TestServer *meet_walker(NetworkConditions conditions, int jump_distance) {
    TestServer *fixture = test_server_open((TestServerSetup){false, conditions, WALKER(120)});
    Bot *bot = test_server_join(fixture);
    bot->notes[JUMP_DISTANCE] = jump_distance;
    bot->before_tick = jump_when_it_looks_near;
    bot->after_tick = watch;
    for (int i = 0; i < 55 && health_lost(fixture) == 0; i++) test_server_run(fixture, 0.1);
    return fixture;
}

TEST(an_enemy_hurts_as_it_is_seen_to_arrive_and_not_before) {
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        TestServer *fixture = meet_walker(LINES[i], INT32_MIN);
        assert_int_equal(health_lost(fixture), 1);
        const Player *player = entity_view(&fixture->server->world->entities[0]);
        double gap = gaps_shown[player->hurt_tick];
        assert_that(gap >= -2.1 && gap <= 0.1, "on line %d it hurt from %g px away", i, gap);
        test_server_close(fixture);
    }
}

/* The jump is back at the walker's height after 0.6 s, in which the walker comes 72 px. */
TEST(a_stomp_that_looks_good_is_good) {
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        TestServer *fixture = meet_walker(LINES[i], 62);
        assert_int_equal(fixture->bots->notes[STOMPS], 1);
        assert_that(!world_placed(fixture->server->world, 10)->alive, "it lives, on line %d", i);
        assert_int_equal(health_lost(fixture), 0);
        assert_int_equal(fixture->bots->client->stats.corrections, 0);
        test_server_close(fixture);
    }
}

/* On the slower connections, the server's walker is under the player as the player lands. */
TEST(a_jump_that_lands_short_of_the_enemy_is_no_stomp) {
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        for (int distance = 90; distance <= 140; distance += 25) {
            TestServer *fixture = meet_walker(LINES[i], distance);
            assert_int_equal(fixture->bots->notes[STOMPS], 0);
            assert_int_equal(world_placed(fixture->server->world, 10)->health, 2);
            test_server_close(fixture);
        }
    }
}

static Level *load_level(const void *fixture, LevelRequest request, Problems *problems) {
    return tiled_load(test_server_path(fixture, request.name).text, request.named_at, problems);
}

TEST(the_recording_of_such_a_stomp_plays_and_seeks_to_the_servers_state) {
    TestServer *fixture = meet_walker(LINES[2], 62);
    int tick = fixture->server->world->state.tick;
    uint64_t hash = world_hash(fixture->server->world);
    test_server_stop(fixture);
    assert_non_null(strstr(test_server_read(fixture, "match.replay"), "\nseen 1 @10 "));

    Problems problems = {0};
    TuningDraft usual = fixture->tuning;
    usual.values = fixture->default_tuning;
    memset(usual.origins, 0, sizeof usual.origins);
    FILE *file = os_open(test_server_path(fixture, "match.replay").text, NO_LOCATION, &problems);
    Timeline timeline;
    assert_true(timeline_load(&timeline, (PlaybackSetup){&GAME, &usual, load_level, fixture}, file,
                              "r", &problems));
    assert_true(timeline.failed_tick == -1 && timeline.seen.count > 0 &&
                timeline.keyframes.count < 8);
    for (int i = 0; i <= tick; i++) assert_true(timeline_seek(&timeline, i, &problems));
    assert_int_equal(world_hash(timeline.world), hash);
    assert_no_problems(&problems);
    timeline_free(&timeline);
    fclose(file);
    test_server_close(fixture);
}

static void claim_to_be_far_behind(Bot *bot) {
    for (int i = 0; i < TICK_RING; i++) bot->client->world->history[i].seen_tick = 0;
}

TEST(a_client_cannot_hold_an_enemy_back_for_more_than_a_second) {
    TestServer *fixture = test_server_open((TestServerSetup){false, LINES[1], WALKER(70)});
    test_server_join(fixture)->before_sending = claim_to_be_far_behind;
    const World *world = fixture->server->world;
    while (health_lost(fixture) == 0 && world->state.tick < 2 * MOST_TICKS)
        test_server_run(fixture, 1.0 / 60);
    double passed_by =
        body_box(&world->entities[0].body).max.x - body_box(&world_placed(world, 10)->body).min.x;
    assert_int_equal(health_lost(fixture), 1);
    assert_in_range(passed_by, 68, 76);
    test_server_close(fixture);
}

static int count_shots_shown(const Bot *bot) { return client_view(bot->client)->projectiles.count; }

TEST(the_shots_of_a_boss_vanish_for_the_players_when_it_dies) {
    TestServer *fixture = test_server_open((TestServerSetup){
        false, LOSSLESS_NETWORK, "<object id='10' type='boss' x='180' y='180'/>"});
    Bot *bot = test_server_join(fixture);
    for (int i = 0; i < 100 && count_shots_shown(bot) < 5; i++) test_server_run(fixture, 0.1);
    assert_true(count_shots_shown(bot) >= 5);
    world_placed(fixture->server->world, 10)->health = 0;
    test_server_run(fixture, 0.25);
    assert_int_equal(count_shots_shown(bot), 0);
    test_server_close(fixture);
}
