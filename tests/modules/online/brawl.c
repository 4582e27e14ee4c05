#include <stdlib.h>

#include "venue.h"

enum { ENEMIES = 20, RATE = 60, JOINING_SECONDS = 5 };

/* They are too tough to die, so that there are 20 to the end. */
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

/* Each runs to and fro, jumps and dashes to a rhythm of its own, with the trigger held. */
static unsigned buttons_of(int player, int tick) {
    int stride = 110 + 9 * player, hop = 70 + 5 * player;
    return BUTTON_FIRE | (tick % (2 * stride) < stride + 10 ? BUTTON_RIGHT : BUTTON_LEFT) |
           (tick % hop < 14 ? BUTTON_JUMP : 0) | (tick % 200 == 20 * player ? BUTTON_DASH : 0);
}

static void steer(Bot *bot) {
    bot->buttons = bot->ticks < bot->notes[1] ? buttons_of(bot->notes[0], bot->ticks) : 0;
}

static void spawn(Venue *venue, int player, int ticks) {
    char *text = NULL;
    size_t size;
    FILE *file = open_memstream(&text, &size);
    fprintf(file, "%s %d\n", REPLAY_MAGIC, REPLAY_VERSION);
    for (int tick = 0; tick < ticks; tick++)
        script_write_ticks(file, &GAME, 1,
                           (Input[MAX_PLAYERS]){{(uint16_t)buttons_of(player, tick)}});
    fclose(file);
    venue_spawn(venue, text);
    free(text);
}

static void enlist(Bot *bot, int player, int ticks) {
    bot->notes[0] = player;
    bot->notes[1] = ticks;
    bot->before_tick = steer;
}

Brawl brawl_play(VenueSetup setup, int seconds) {
    setup.objects = objects();
    Venue *venue = venue_open(setup);
    Brawl brawl = {venue, venue_join(venue)};
    int ticks = (JOINING_SECONDS + seconds) * RATE;
    enlist(brawl.bot, 0, ticks);
    for (int player = 1; player < MAX_PLAYERS; player++) {
        if (setup.is_in_real_time) spawn(venue, player, ticks);
        else enlist(venue_dial(venue, VENUE_CODE, &venue->tuning.values), player, ticks);
    }
    venue_run(venue, JOINING_SECONDS);
    for (int i = 0; i < venue->relay.route_count; i++) venue->relay.routes[i].bytes_down = 0;
    venue_run(venue, seconds);
    for (int i = 0; i < venue->relay.route_count; i++)
        brawl.bytes_a_second =
            greater(brawl.bytes_a_second, venue->relay.routes[i].bytes_down / seconds);
    return brawl;
}
