/* A server behind the relay, and clients for it. Everything is real UDP on 127.0.0.1.
 *
 * In real time the server is the program, in a process of its own. Otherwise it runs here, on a
 * fake clock, which is quick and gives the same result each time. Bots are clients in this process,
 * so a test can look inside them and make them cheat. */
#pragma once

#include <sys/types.h>

#include "game/game.h"
#include "online/client.h"
#include "online/server.h"
#include "relay.h"

#define VENUE_CODE "SESAME"
enum { MOST_BOTS = 10, MOST_CHILDREN = 10, VENUE_LOG_BYTES = 16384 };

typedef struct Bot Bot;
struct Bot {
    Link *link;
    Client *client;
    unsigned buttons;              /* that it holds */
    void (*before_tick)(Bot *bot); /* these may be NULL */
    void (*after_tick)(Bot *bot);
    void (*before_speaking)(Bot *bot);
    int ticks;
    int notes[4]; /* for the test */
};

typedef struct VenueSetup {
    bool is_in_real_time;
    Weather weather;
    const char *objects; /* of the level, beside a floor at y = 256 from 0 to 2400, and a start at x
                            = 100 */
    const char *settings; /* "key=value key=value" */
} VenueSetup;

typedef struct Venue {
    VenueSetup setup;
    Path folder;
    TuningDraft tuning;
    Tuning default_tuning;
    double now;
    Relay relay;
    Bot bots[MOST_BOTS];
    int bot_count;
    pid_t children[MOST_CHILDREN]; /* the first is the server; 0 once one has ended */
    int child_count;

    Link *link; /* of a server that runs here */
    Server *server;
    FILE *recording, *log;
    char text[VENUE_LOG_BYTES];
} Venue;

/* One is open at a time. If something of the harness's own fails, it ends the program. */
Venue *venue_open(VenueSetup setup);
void venue_close(Venue *venue);

Path venue_path(const Venue *venue, const char *name);
void venue_write(const Venue *venue, const char *name, const char *text);
void venue_write_level(const Venue *venue, const char *name, const char *objects);

/* The text lasts until the next is read. The server's output is "log0", and a child's "logN". */
const char *venue_read(Venue *venue, const char *name);

void venue_run(Venue *venue, double seconds);

/* The second also waits until it has run a tick, or has failed. */
Bot *venue_dial(Venue *venue, const char *code, const Tuning *tuning);
Bot *venue_join(Venue *venue);
void venue_leave(Bot *bot);

/* Real time only: `join --headless` with this input. Each returns what it says. */
int venue_spawn(Venue *venue, const char *input); /* the child's number */
int venue_wait(Venue *venue, int child,
               double most_seconds); /* its exit status; -1 if it has not ended */
void venue_kill(Venue *venue, int child);

/* Ends the match, and gives what the server printed. */
const char *venue_stop(Venue *venue);

/* The number just before `what` on the server's line about that player's going; 0 if it has none.
 */
int venue_count(Venue *venue, int player, const char *what);

static inline const World *bot_world(const Bot *bot) { return bot->client->mirror->prediction; }
static inline Entity *bot_player(const Bot *bot) {
    return &bot_world(bot)->entities[bot->client->mirror->slot];
}

/* ---- brawl.c: eight players who fire five times a second among 20 enemies ---- */

typedef struct Brawl {
    Venue *venue;
    Bot *bot;              /* the first player. In real time the other seven are processes */
    double bytes_a_second; /* down to the client that got the most, while all were firing */
} Brawl;

/* They play for about this long, and then stand still. The players can be hurt, unless the settings
 * say not. */
Brawl brawl_play(VenueSetup setup, int seconds);
