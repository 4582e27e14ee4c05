/* How each kind of shot crosses the wire, on a fake clock. */
#include "server_fixture.h"
#include "support/test.h"

#define TARGET(id, x)                                                                              \
    "<object id='" #id "' type='turret' x='" #x                                                    \
    "' y='256'><properties><property name='range' value='0'/>"                                     \
    "<property name='max_health' value='100'/></properties></object>"

enum { FIRST_SEEN, BURSTS, BURST_X, FIRING_TICKS };

static void fire(Bot *bot) {
    bot->buttons = bot->ticks >= 10 && bot->ticks < 10 + bot->notes[FIRING_TICKS] ? BUTTON_FIRE : 0;
}

static void watch(Bot *bot) {
    const World *view = client_view(bot->client);
    const Event *burst = world_event(view, "burst");
    if (view->projectiles.count && !bot->notes[FIRST_SEEN]) bot->notes[FIRST_SEEN] = bot->ticks;
    bot->notes[BURSTS] += burst != NULL;
    if (burst) bot->notes[BURST_X] = (int)lround(burst->position.x);
}

/* The first bot fires, and the second looks on. */
static TestServer *shoot(const char *settings, const char *objects, int ticks) {
    TestServer *fixture =
        test_server_open((TestServerSetup){false, LOSSLESS_NETWORK, objects, settings});
    Bot *shooter = test_server_join(fixture), *onlooker = test_server_join(fixture);
    shooter->ticks = onlooker->ticks = 0;
    shooter->notes[FIRING_TICKS] = ticks;
    shooter->before_tick = fire;
    shooter->after_tick = onlooker->after_tick = watch;
    test_server_run(fixture, 3 + ticks / 60.0);
    return fixture;
}

static int damage_to(const TestServer *fixture, int nth) {
    return 100 - fixture->server->world->entities[MAX_PLAYERS + nth].health;
}

TEST(a_client_origin_shot_is_seen_at_once_and_crosses_the_wire_once_and_only_to_others) {
    TestServer *fixture = shoot("", TARGET(10, 250), 1);
    const Bot *shooter = fixture->bots, *onlooker = shooter + 1;
    assert_int_equal(shooter->notes[FIRST_SEEN], 10);
    assert_in_range(onlooker->notes[FIRST_SEEN], 20, 50);
    assert_int_equal(shooter->client->stats.launches, 0);
    assert_int_equal(onlooker->client->stats.launches, 1);
    assert_in_range(onlooker->client->stats.launch_bytes, 1, 16);
    assert_int_equal(onlooker->client->stats.claims, 0);
    assert_int_equal(damage_to(fixture, 0), 1);
    test_server_close(fixture);
}

TEST(a_client_sided_rocket_waits_for_the_server_and_bursts_once_in_one_place_for_all) {
    TestServer *fixture =
        shoot("player.weapon=rocket", TARGET(10, 250) TARGET(11, 270) TARGET(12, 330), 1);
    const Bot *shooter = fixture->bots, *onlooker = shooter + 1;
    assert_in_range(shooter->notes[FIRST_SEEN], 19, 40);
    assert_int_equal(shooter->client->stats.launches, 1);
    assert_true(shooter->notes[BURSTS] == 1 && onlooker->notes[BURSTS] == 1);
    assert_near(shooter->notes[BURST_X], 250 - 7 - 10, 1);
    assert_int_equal(onlooker->notes[BURST_X], shooter->notes[BURST_X]);
    assert_true(damage_to(fixture, 0) == 3 && damage_to(fixture, 1) == 3 &&
                damage_to(fixture, 2) == 0);
    test_server_close(fixture);
}

TEST(a_rocket_that_meets_a_wall_bursts_once_and_its_splash_counts) {
    TestServer *fixture =
        shoot("player.weapon=rocket",
              "<object id='10' type='flyer' x='240' y='228'><properties><property "
              "name='range' value='0'/>"
              "<property name='max_health' value='100'/></properties></object><object "
              "id='3' type='solid' x='250' width='16' height='256'/>",
              1);
    assert_true(fixture->bots[0].notes[BURSTS] == 1 && fixture->bots[1].notes[BURSTS] == 1);
    assert_int_equal(damage_to(fixture, 0), 3);
    test_server_close(fixture);
}

TEST(a_server_sided_shot_is_sent_as_state_and_the_server_finds_its_hits) {
    const char *const kinds[] = {"player.weapon=seeker", "player.weapon=grenade"};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        TestServer *fixture = shoot(kinds[i], TARGET(10, 190), 1);
        for (const Bot *bot = fixture->bots; bot < fixture->bots + 2; bot++) {
            assert_in_range(bot->notes[FIRST_SEEN], 20, 50);
            assert_true(bot->client->stats.launches == 0 && bot->client->stats.claims == 0);
            assert_int_equal(bot->notes[BURSTS], i);
            assert_int_equal(client_view(bot->client)->projectiles.count, 0);
        }
        assert_int_equal(damage_to(fixture, 0), i ? 3 : 1);
        test_server_close(fixture);
    }
}

TEST(piercing_shots_beams_and_shots_that_are_checked_rarely_are_all_believed) {
    const char *const kinds[] = {"player.weapon=wave", "player.weapon=beam",
                                 "player.weapon=wave shot.wave.check_every=8"};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        TestServer *fixture = shoot(kinds[i], TARGET(10, 150) TARGET(11, 180) TARGET(12, 210), 1);
        for (int nth = 0; nth < 3; nth++) assert_int_equal(damage_to(fixture, nth), 2);
        test_server_close(fixture);
    }
}

TEST(thinning_changes_what_an_onlooker_is_sent_and_no_damage) {
    TestServer *fixture = shoot("shot.pebble.show_every=4", TARGET(10, 250), 8 * 12);
    assert_int_equal(fixture->bots[1].client->stats.launches, 2);
    assert_int_equal(damage_to(fixture, 0), 8);
    test_server_close(fixture);
}

TEST(a_shot_that_cannot_come_near_is_not_sent) {
    TestServer *fixture =
        shoot("", TARGET(10, 250) "<object id='11' type='player' x='2000' y='256'/>", 1);
    assert_int_equal(fixture->bots[1].client->stats.launches, 0);
    assert_int_equal(damage_to(fixture, 0), 1);
    test_server_close(fixture);
}

TEST(an_enemys_shot_is_shown_where_the_server_will_have_it_and_only_the_server_hurts) {
    TestServer *fixture = test_server_open((TestServerSetup){
        false, LOSSLESS_NETWORK, "<object id='10' type='turret' x='250' y='256'/>"});
    Bot *bot = test_server_join(fixture);
    const World *view = client_view(bot->client), *served = fixture->server->world;
    for (int tries = 0; tries < 500 && view->projectiles.count == 0; tries++)
        test_server_run(fixture, 0.01);
    assert_true(view->projectiles.count == 1 && served->projectiles.count == 1);
    assert_int_equal(view->projectiles.items->flight_tick, served->projectiles.items->flight_tick);
    for (int tries = 0; tries < 500 && view->projectiles.count == 1; tries++)
        test_server_run(fixture, 0.004);
    assert_int_equal(view->entities[0].health, 3);
    test_server_run(fixture, 0.5);
    assert_int_equal(view->entities[0].health, 2);
    test_server_close(fixture);
}
