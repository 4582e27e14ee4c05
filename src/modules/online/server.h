/* The server runs the same tick as any other driver, and is the authority. It is told the time.
 *
 *     for (;;) {
 *         server_update(server, now, most_ticks);
 *         link_wait(link, server_time_to_spare(server, now));
 *     }
 */
#pragma once

#include "online/bulletin.h"
#include "online/ghosts.h"
#include "online/link.h"
#include "online/news.h"
#include "online/pose_history.h"
#include "online/tableau.h"
#include "replay/recorder.h"

/* What the server has counted of one player. */
typedef struct Conduct {
    int late_inputs;  /* ticks that were run without its input */
    int early_inputs; /* that ran too far ahead of the clock, and were dropped */
    int disputes;     /* times that it began to expect another position than the server found */
    int bad_messages;
    int verdicts[VERDICT_COUNT];
} Conduct;

typedef enum {
    GUEST_ABSENT,
    GUEST_CONNECTED,
    GUEST_INVITED, /* has a slot and the terms */
    GUEST_PLAYING,
} GuestState;

typedef struct Guest {
    GuestState state;
    int slot;
    double connected_at, heard_at;
    double allowance; /* of messages */
    Conduct conduct;
} Guest;

typedef struct Pending {
    int until; /* its tick, plus 1 */
    Input input;
    bool has_position;
    Vec2 position;
    int lag; /* see InputsMessage */
} Pending;

enum { MOST_WAITING_CLAIMS = 256 };

/* What the server keeps for a slot during one level. */
typedef struct Station {
    Guest *guest; /* once it has accepted this level's terms */
    Pending pending[TICK_RING];
    int inputs_until, last_input_tick;
    int lag, seen_tick; /* at which it was showing other characters, with its latest input */
    bool has_begun, is_disputing;
    double late_share; /* of recent ticks, how many were run without its input */
    int late_until;    /* up to this tick, snapshots tell the client that it is too late */
    Claim claims[MOST_WAITING_CLAIMS];
    int claim_count, claims_until;

    Bulletin bulletin; /* that is being filled for the next snapshot */
    unsigned char news[MAX_MESSAGE_BYTES];
    int news_size, names_known;
    Tableau sent[KEPT_TABLEAUX];
    int heard_tick, turn;
} Station;

typedef struct ServerSetup {
    const Game *game;
    const Tuning *tuning;
    Link *link;

    FILE *recording; /* may be NULL; stays the caller's */
    const Tuning *default_tuning;

    void (*tell)(void *context, const char *text); /* who came and went; may be NULL */
    void *context;
} ServerSetup;

typedef struct Server {
    ServerSetup setup;
    Tuning tuning;
    Guest guests[MAX_PEERS];
    double now;
    int ticks; /* over all levels */
    Recorder recorder;
    const char *event_names[MOST_EVENT_NAMES];
    int name_count;

    /* The level. */
    Level *level;
    World *world;
    int round;
    double began_at;
    int finished_tick;
    const char *next_level; /* what its exit named, once it is complete */
    Schema schema;
    Tableau latest;
    Ghosts ghosts;
    PoseHistory poses;
    Station stations[MAX_PLAYERS];
} Server;

/* ---- server.c ---- */

Server *server_new(ServerSetup setup);

/* Says goodbye to everyone, and ends the recording. The link stays the caller's. */
void server_free(Server *server, Farewell why);

/* Hears the clients, runs the ticks that are due but no more than `most_ticks`, and answers. */
void server_update(Server *server, double now, int most_ticks);
double server_time_to_spare(const Server *server, double now);

/* server_update does this for each event of the link. */
void server_notice(Server *server, LinkEvent event);

/* ---- match.c ---- */

/* Takes over the level, which may be NULL. If it fails, the one before goes on. `name` is for the
 * recording. The players stay. */
bool server_start_level(Server *server, Level *level, const char *name, double now,
                        Problems *problems);

/* The exit was reached a moment ago. */
bool server_is_level_over(const Server *server);
