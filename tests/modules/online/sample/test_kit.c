/* The kit online, with no code of its own for that. */
#include "game/entities/player.h"
#include "server_fixture.h"
#include "support/test.h"

#define THING(id, class, x, properties)                                                            \
    "<object id='" #id "' type='" class "' x='" #x "' y='256'><properties>" properties             \
                                        "</properties></object>"

/* A switch and its door, a block, a belt, ice, a pool, and a ladder at a wall. */
static const char OBJECTS[] = THING(51, "switch", 125, "")
    THING(52, "door", 200, "<property name='opener' value='51'/>") THING(
        53, "breakable", 260, "") "<object type='conveyor' x='300' y='254' width='60' height='2'/>"
                                  "<object type='ice' x='360' y='254' width='60' height='2'/>"
                                  "<object type='water' x='440' y='200' width='100' height='56'/>"
                                  "<object type='ladder' x='584' y='100' width='16' height='156'/>"
                                  "<object type='solid' x='600' y='0' width='16' height='256'/>";

static void walk_and_swing(Bot *bot) {
    const Entity *player = bot_player(bot);
    if (player && player->body.position.x > 570) bot->buttons = BUTTON_RIGHT | BUTTON_UP;
    else bot->buttons = (bot->ticks > 60 ? BUTTON_RIGHT : 0) | (bot->ticks % 30 ? 0 : BUTTON_FIRE);
}

TEST(a_player_cuts_rides_swims_and_climbs_and_everyone_agrees_where_it_ends) {
    TestServer *fixture = test_server_open(
        (TestServerSetup){.conditions = {0.1, 0.01, 0.03},
                          .objects = OBJECTS,
                          .settings = "shot.cut.detect=swing melee.attack=cut player.weapon="});
    Bot *bot = test_server_join(fixture), *watcher = test_server_join(fixture);
    bot->before_tick = walk_and_swing;
    test_server_run(fixture, 15);
    const World *worlds[] = {fixture->server->world, bot_world(bot), client_view(watcher->client)};
    for (int i = 0; i < COUNT_OF(worlds); i++) {
        assert_near(worlds[i]->entities[bot->client->world->slot].body.position.y, 100, 0.1);
        assert_true(world_signal(worlds[i], 51) && !world_placed(worlds[i], 53)->alive);
    }
    assert_no_problems(&bot->client->problems);
    test_server_close(fixture);
}

static void roll_east(Bot *bot) {
    bot->buttons = bot->ticks > 60 && bot->ticks < 200 ? BUTTON_RIGHT | BUTTON_DASH : 0;
}

TEST(a_ball_bowls_an_enemy_over_and_rolls_under_a_wall_and_everyone_agrees_where_it_ends) {
    TestServer *fixture = test_server_open((TestServerSetup){
        .conditions = {0.1, 0.01},
        .objects = THING(51, "walker", 300,
                         "") "<object type='solid' x='400' y='0' width='64' height='244'/>",
        .settings = "roll.enabled=true"});
    Bot *bot = test_server_join(fixture), *watcher = test_server_join(fixture);
    bot->before_tick = roll_east;
    test_server_run(fixture, 7);
    int slot = bot->client->world->slot;
    const Entity *truth = &fixture->server->world->entities[slot];
    assert_true(truth->body.position.x > 464 &&
                truth->health == fixture->server->world->entities[1 - slot].health);
    const World *worlds[] = {bot_world(bot), client_view(watcher->client)};
    for (int i = 0; i < COUNT_OF(worlds); i++) {
        assert_near(worlds[i]->entities[slot].body.position.x, truth->body.position.x, 0.1);
        assert_false(world_placed(worlds[i], 51)->alive);
    }
    assert_no_problems(&bot->client->problems);
    test_server_close(fixture);
}
