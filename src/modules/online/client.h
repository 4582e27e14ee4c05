/* A client: its connection, and its clock. It is told the time. In each frame:
 *
 *     client_listen(client, now);
 *     while (client_is_due(client)) client_tick(client, input);   and follow client_view(client)
 *     client_speak(client); */
#pragma once

#include "online/link.h"
#include "online/mirror.h"
#include "online/pace.h"
#include "online/quality.h"

typedef struct ClientSetup {
    const Game *game;
    const Tuning *tuning;
    Link *link;

    /* Gives the client's own level of this name, or NULL after an error. The name is the server's
     * word: it may be compared, and never opened. */
    Level *(*find_level)(void *context, const char *name, Problems *problems);
    void *context;

    double (*real_time)(void); /* in seconds, to bound the work of a frame; may be NULL */
    bool is_host;              /* its server is in this program, so it has no line to give up on */
} ClientSetup;

typedef enum {
    CLIENT_JOINING,
    CLIENT_PLAYING,
    CLIENT_DISMISSED, /* the server ended the game */
    CLIENT_FINISHED,  /* the last level was won */
    CLIENT_FAILED,    /* it was refused, or the server is lost or too slow; see its problems */
} ClientState;

typedef struct Client {
    ClientSetup setup;
    Tuning tuning;
    ClientState state;
    Problems problems;
    Tallies tallies;
    Quality quality; /* while it is poor, show client_complaint */
    Deadline deadline;
    double now, dialled_at, heard_at, spoke_at, ticked_at;
    bool is_answered, is_connected, has_more_to_say;

    int levels;     /* that have begun; each has a new view */
    Mirror *mirror; /* NULL before the first */
    double began_at;
    Pace pace;
} Client;

Client *client_new(ClientSetup setup, double now);

/* The link stays the caller's. */
void client_free(Client *client);

void client_listen(Client *client, double now);
bool client_is_due(Client *client);
void client_tick(Client *client, Input input);
void client_speak(Client *client);

/* client_listen does this for each event of the link, and client_speak sends this. */
void client_notice(Client *client, LinkEvent event);
InputsMessage client_inputs(const Client *client);

/* What is wrong with the connection, in words for the player. */
ShortText client_complaint(const Client *client);

/* What to draw; NULL until the level's first tick. */
const World *client_view(const Client *client);

/* How far the present is into the next tick, from 0 to 1. */
double client_blend(const Client *client);
