/* The armoured boss online, on a fake clock. */
#include "game/entities/boss_armoured.h"
#include "server_fixture.h"
#include "support/test.h"

static const char FIGHT[] =
    "<object id='10' type='armoured_boss' x='200' y='100'><properties>"
    "<property name='first_stage' value='11'/></properties></object>"
    "<object id='11' type='boss_stage' x='60' y='96' width='300' height='160'><properties>"
    "<property name='first_attack' value='12'/></properties></object>"
    "<object id='12' type='boss_attack' x='240' y='256'><properties>"
    "<property name='shot' value='spit'/><property name='rest' value='3'/></properties></object>"
    "<object id='13' type='pendulum' x='20' y='200'><properties>"
    "<property name='power' value='11'/></properties></object>";

enum { OPENINGS, WEAKEST_BLAST, SAW_WEIGHT };

/* It rolls at the boss when it is seen to rest, and shoots when it is seen to be open. */
static void fight(Bot *bot) {
    const World *view = client_view(bot->client);
    const Entity *boss = world_placed(view, 10);
    int phase = ((const ArmouredBoss *)entity_view(boss))->timer.phase;
    double ahead = boss->body.position.x - bot_player(bot)->body.position.x;
    unsigned towards = ahead > 0 ? BUTTON_RIGHT : BUTTON_LEFT;
    bot->buttons = phase == ARMOURED_RESTING ? towards | BUTTON_DASH
                   : phase == ARMOURED_OPEN  ? BUTTON_FIRE | (bot->ticks % 20 ? 0 : towards)
                   : ahead < 110             ? BUTTON_LEFT
                                             : 0;
}

static void watch(Bot *bot) {
    const World *view = client_view(bot->client);
    const Event *blast = world_event(view, "boss_blasted");
    bot->notes[OPENINGS] += world_event(view, "armour_opened") != NULL;
    bot->notes[SAW_WEIGHT] |= world_placed(view, 13)->body.position.y > 190;
    if (blast && !bot->notes[WEAKEST_BLAST])
        bot->notes[WEAKEST_BLAST] = (int)round(100 * blast->strength);
}

TEST(four_players_on_a_slow_line_beat_it_and_all_see_the_same_fight) {
    TestServer *fixture = test_server_open(
        (TestServerSetup){false, {0.1, 0.01}, FIGHT, "roll.enabled=true player.invulnerable=true"});
    for (int i = 0; i < 4; i++) {
        Bot *bot = test_server_join(fixture);
        bot->before_tick = fight;
        bot->after_tick = watch;
    }
    const Entity *boss = world_placed(fixture->server->world, 10);
    for (int seconds = 0; seconds < 60 && boss->alive; seconds++) test_server_run(fixture, 1);
    test_server_run(fixture, 1);
    for (const Bot *bot = fixture->bots; bot < fixture->bots + 4; bot++) {
        assert_false(world_placed(client_view(bot->client), 10)->alive);
        assert_int_equal(bot->notes[OPENINGS], 2);
        assert_int_equal(bot->notes[WEAKEST_BLAST], 10);
        assert_true(bot->notes[SAW_WEIGHT]);
    }
    test_server_close(fixture);
}
