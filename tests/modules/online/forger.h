/* A server that says whatever it is told to, and a client that listens to it, with no sockets.
 *
 * The forger's world has every type of entity and is never ticked, so it can be put in states that
 * no real server would survive. The tests and the fuzz target both use it. */
#pragma once

#include "online/client.h"

typedef struct Forger {
    Tuning tuning;
    Level *level;
    World *world; /* change it, and then send it */
    Schema schema;
    Bulletin bulletin; /* for the next snapshot; its round and tick are filled in */
    Client *client;    /* has the first slot, and has had one snapshot */
    DrawList *list;
} Forger;

Forger *forger_open(void);
void forger_close(Forger *forger);

/* Sends the level's terms, as at the start of a level. */
void forger_send_terms(Forger *forger);

/* Sends a full snapshot of the world. Returns whether the client took it. */
bool forger_send(Forger *forger);

/* Has the client predict and draw this many ticks. */
void forger_play(Forger *forger, int ticks, unsigned buttons);

/* Takes each four bytes as one change, such as an extreme value in some field, a spawn or a joint.
 * Every change that the client takes is kept, and played on. Returns how many it took. */
int forger_follow(Forger *forger, const unsigned char *bytes, size_t size);
