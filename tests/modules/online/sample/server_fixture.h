/* A test fixture: a server behind the relay, and clients for it. All traffic is real UDP on
 * 127.0.0.1.
 *
 * In real time, the server is the game's program in a separate process. Otherwise it runs in
 * this process on a fake clock, which is quick and gives the same result each time. Bots are
 * clients in this process, so a test can look inside them and make them cheat. */
#pragma once

#include <sys/types.h>

#include "game/game.h"
#include "online/client/client.h"
#include "online/server/server.h"
#include "relay.h"

#define TEST_SERVER_CODE "SESAME"
enum { MOST_BOTS = 10, MOST_CHILDREN = 10, TEST_SERVER_LOG_BYTES = 16384 };

typedef struct Bot Bot;
struct Bot {
    Link *link;
    Client *client;
    unsigned buttons;              /* the buttons that the bot is holding */
    void (*before_tick)(Bot *bot); /* these may be NULL */
    void (*after_tick)(Bot *bot);
    void (*before_sending)(Bot *bot);
    int ticks;
    int notes[4]; /* for the test's own use */
};

typedef struct TestServerSetup {
    bool is_in_real_time;
    NetworkConditions conditions;
    /* TMX objects to add to the level, which has a floor at y = 256 from x = 0 to 2400 and a
     * start at x = 100. */
    const char *objects;
    const char *settings; /* "key=value key=value" */
    const char *address;  /* of a level to play in place of that one, or NULL; not in real time */
} TestServerSetup;

typedef struct TestServer {
    TestServerSetup setup;
    Path folder;
    TuningDraft tuning;
    Tuning default_tuning;
    double now;
    Relay relay;
    Bot bots[MOST_BOTS];
    int bot_count;
    pid_t children[MOST_CHILDREN]; /* the first is the server; 0 once one has ended */
    int child_count;

    Link *link; /* the link and the server are NULL in real time */
    Server *server;
    FILE *recording, *log;
    char text[TEST_SERVER_LOG_BYTES];
} TestServer;

/* Starts a server and its relay, and closes any earlier fixture. If the fixture itself fails,
 * here or later, it ends the test program. */
TestServer *test_server_open(TestServerSetup setup);

/* Stops the server and every client, and deletes the fixture's temporary folder. */
void test_server_close(TestServer *fixture);

/* The path of a file in the fixture's temporary folder. */
Path test_server_path(const TestServer *fixture, const char *name);

/* Writes a text file in that folder. */
void test_server_write(const TestServer *fixture, const char *name, const char *text);

/* Writes a level there, with the floor, the start and these extra objects. */
void test_server_write_level(const TestServer *fixture, const char *name, const char *objects);

/* Reads a file from that folder. The text is valid until the next read. The server's output is
 * in "log0", and that of child process N is in "logN". */
const char *test_server_read(TestServer *fixture, const char *name);

/* Runs the relay, the server and the bots for this long. */
void test_server_run(TestServer *fixture, double seconds);

/* Adds a bot that starts to connect with this join code and tuning. */
Bot *test_server_connect(TestServer *fixture, const char *code, const Tuning *tuning);

/* Adds a bot, and runs until it has played a tick or has failed. */
Bot *test_server_join(TestServer *fixture);

/* Disconnects and frees a bot. */
void test_server_leave(Bot *bot);

/* In real time only: starts `join --headless` with this replay text as its input. Returns the
 * child's number. */
int test_server_spawn(TestServer *fixture, const char *input);

/* Runs until a child exits, and returns its exit status; or -1 after `most_seconds`. */
int test_server_wait(TestServer *fixture, int child, double most_seconds);

/* Kills a child process, if it is still running. */
void test_server_kill(TestServer *fixture, int child);

/* Ends the match, and gives what the server printed. */
const char *test_server_stop(TestServer *fixture);

/* The number just before `what` in the line that the server logged when this player left, such
 * as the 3 of "3 late inputs". 0 if there is none. */
int test_server_count(TestServer *fixture, int player, const char *what);

/* The bot's predicted world. */
static inline const World *bot_world(const Bot *bot) { return bot->client->world->prediction; }

/* The bot's own player in its predicted world. */
static inline Entity *bot_player(const Bot *bot) {
    return &bot_world(bot)->entities[bot->client->world->slot];
}

/* ---- load_test.c: eight players who fire five times a second among 20 enemies ---- */

typedef struct LoadTest {
    TestServer *fixture;
    Bot *bot;              /* the first player. In real time the other seven are processes */
    double bytes_a_second; /* the most that any one client was sent while all were firing */
} LoadTest;

/* Has the players play for about `seconds`, and then stand still. They can be hurt, unless the
 * settings prevent it. */
LoadTest load_test_play(TestServerSetup setup, int seconds);
