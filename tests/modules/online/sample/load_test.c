/* Eight players who each fire five times a second among 20 enemies. */
#include <stdlib.h>

#include "server_fixture.h"

enum { ENEMIES = 20, RATE = 60, JOINING_SECONDS = 5 };

/* The level's objects. The enemies have too much health to die, so all 20 last to the end. */
static const char *objects(void) {
    static char text[8192];
    char *end = text + snprintf(text, sizeof text,
                                "<object id='3' type='solid' x='640' width='16' height='256'/>");
    for (int i = 0; i < ENEMIES; i++) {
        const char *type = i % 10 < 6 ? "walker" : i % 10 < 9 ? "flyer" : "charger";
        end += snprintf(end, (size_t)(text + sizeof text - end),
                        "<object id='%d' type='%s' x='%d' y='%d'><properties><property "
                        "name='max_health' value='100000'/>"
                        "</properties></object>",
                        10 + i, type, 180 + 22 * i, text_is(type, "flyer") ? 200 : 256);
    }
    return text;
}

/* Each player runs to and fro, jumps and dashes to a different rhythm, and always holds fire. */
static unsigned buttons_of(int player, int tick) {
    int stride = 110 + 9 * player, hop = 70 + 5 * player;
    return BUTTON_FIRE | (tick % (2 * stride) < stride + 10 ? BUTTON_RIGHT : BUTTON_LEFT) |
           (tick % hop < 14 ? BUTTON_JUMP : 0) | (tick % 200 == 20 * player ? BUTTON_DASH : 0);
}

static void steer(Bot *bot) {
    bot->buttons = bot->ticks < bot->notes[1] ? buttons_of(bot->notes[0], bot->ticks) : 0;
}

static void spawn(TestServer *fixture, int player, int ticks) {
    char *text = NULL;
    size_t size;
    FILE *file = open_memstream(&text, &size);
    fprintf(file, "%s %d\n", REPLAY_MAGIC, REPLAY_VERSION);
    for (int tick = 0; tick < ticks; tick++)
        script_write_ticks(file, &GAME, 1,
                           (Input[MAX_PLAYERS]){{(uint16_t)buttons_of(player, tick)}});
    fclose(file);
    test_server_spawn(fixture, text);
    free(text);
}

static void script_bot(Bot *bot, int player, int ticks) {
    bot->notes[0] = player;
    bot->notes[1] = ticks;
    bot->before_tick = steer;
}

LoadTest load_test_play(TestServerSetup setup, int seconds) {
    setup.objects = objects();
    TestServer *fixture = test_server_open(setup);
    LoadTest load_test = {fixture, test_server_join(fixture)};
    int ticks = (JOINING_SECONDS + seconds) * RATE;
    script_bot(load_test.bot, 0, ticks);
    for (int player = 1; player < MAX_PLAYERS; player++) {
        if (setup.is_in_real_time) spawn(fixture, player, ticks);
        else
            script_bot(test_server_connect(fixture, TEST_SERVER_CODE, &fixture->tuning.values),
                       player, ticks);
    }
    test_server_run(fixture, JOINING_SECONDS);
    for (int i = 0; i < fixture->relay.route_count; i++) fixture->relay.routes[i].bytes_down = 0;
    test_server_run(fixture, seconds);
    for (int i = 0; i < fixture->relay.route_count; i++)
        load_test.bytes_a_second =
            greater(load_test.bytes_a_second, fixture->relay.routes[i].bytes_down / seconds);
    return load_test;
}
