/* A client's connection and clock. It reads no clock itself, so the caller gives the time. In
 * each frame:
 *
 *     client_receive(client, now);
 *     while (client_is_due(client)) client_tick(client, input);
 *     client_send(client);
 *
 * Then draw client_view(client). client_world.h explains prediction and interpolation. */
#pragma once

#include "online/client/client_world.h"
#include "online/client/clock_sync.h"
#include "online/client/connection_quality.h"
#include "online/transport/link.h"

typedef struct ClientSetup {
    const Game *game;
    const Tuning *tuning;
    Link *link;

    /* Loads the client's own level of this name, or returns NULL after an error. The name comes
     * from the server, so compare it with known files and never open it as a path. */
    Level *(*find_level)(void *context, const char *name, Problems *problems);
    void *context;

    double (*real_time)(void); /* in seconds, to bound the work of a frame; may be NULL */
    bool is_host; /* the server is in this program, so the connection is never judged too poor */

    /* Like find_level, for a room of the world whose file has the name `world`. May be NULL. */
    Level *(*find_room)(void *context, const char *world, const char *name, Problems *problems);
} ClientSetup;

typedef enum {
    CLIENT_JOINING,
    CLIENT_PLAYING,
    CLIENT_SERVER_CLOSED, /* the server ended the game */
    CLIENT_FINISHED,      /* the last level was won */
    CLIENT_FAILED,        /* refused, or the server is lost or too slow; `problems` says which */
} ClientState;

typedef struct Client {
    ClientSetup setup;
    Tuning tuning;
    ClientState state;
    Problems problems;
    ClientStats stats;
    ConnectionQuality quality; /* while `is_poor`, show client_describe_problem */
    Deadline deadline;
    double now, connect_began_at, received_at, sent_at, ticked_at;
    bool is_answered, is_connected, has_unsent_input;

    int levels;           /* how many levels have begun; each has a new view */
    bool is_in_next_room; /* the latest goes straight on from the one before */
    ClientWorld *world;   /* NULL before the first level */
    double began_at;
    ClockSync clock_sync;
} Client;

/* Makes a client that joins through `setup.link`. */
Client *client_new(ClientSetup setup, double now);

/* Frees the client, which may be NULL. The caller still has to close the link. */
void client_free(Client *client);

/* Handles the server's messages, advances the clock, and checks for timeouts. */
void client_receive(Client *client, double now);

/* Whether the client should run another tick now. After a stall, it skips the lost ticks. */
bool client_is_due(Client *client);

/* Predicts one tick with the local player's input, and updates the view. */
void client_tick(Client *client, Input input);

/* Sends the inputs and hit claims that the server has not yet acknowledged. */
void client_send(Client *client);

/* Handles one event from the link. client_receive calls this, and tests may call it directly. */
void client_handle_event(Client *client, LinkEvent event);

/* The message that client_send would send now. */
InputsMessage client_inputs(const Client *client);

/* What is wrong with the connection, in words for the player. */
ShortText client_describe_problem(const Client *client);

/* The world to draw, or NULL until the level's first tick. */
const World *client_view(const Client *client);

/* How far the present is into the next tick, from 0 to 1. */
double client_blend(const Client *client);
