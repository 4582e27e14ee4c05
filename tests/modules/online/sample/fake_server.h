/* A fake server that sends whatever a test tells it to, and a real client that receives it, with
 * no sockets.
 *
 * The fake's world has every type of entity and is never ticked, so it can be put in states that
 * no real server would survive. Both the tests and the fuzz target use it. */
#pragma once

#include "online/client/client.h"

typedef struct FakeServer {
    Tuning tuning;
    Level *level;
    World *world; /* change this, and then call fake_server_send */
    Schema schema;
    NetSnapshotHeader header; /* for the next snapshot; its round and tick are filled in */
    Client *client;           /* has the first slot, and has had one snapshot */
    DrawList *list;
} FakeServer;

/* Makes the fake server, and a client that has joined it. */
FakeServer *fake_server_open(void);

/* Frees the fake server and its client. */
void fake_server_close(FakeServer *fake);

/* Sends the level handshake, as at the start of a level. */
void fake_server_send_level_handshake(FakeServer *fake);

/* Sends a full snapshot of the world. Returns whether the client accepted it. */
bool fake_server_send(FakeServer *fake);

/* Has the client predict and draw this many ticks. */
void fake_server_play(FakeServer *fake, int ticks, unsigned buttons);

/* Reads each four bytes as one change to the world, such as an extreme value in a field, a spawn
 * or a joint, and sends it. A change that the client accepts is kept, and played for a few
 * ticks. Returns how many were accepted. */
int fake_server_apply_changes(FakeServer *fake, const unsigned char *bytes, size_t size);
