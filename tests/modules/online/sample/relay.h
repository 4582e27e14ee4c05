/* A UDP relay on 127.0.0.1 that delays, drops, repeats and reorders datagrams. The caller gives
 * the time. */
#pragma once

#include <stdbool.h>

#include "core/arena.h"
#include "core/random.h"

/* These apply in each direction. A datagram takes half the round trip, plus or minus the jitter,
 * so jitter also reorders datagrams. */
typedef struct NetworkConditions {
    double round_trip, jitter; /* s */
    double loss, repeats;      /* probabilities, from 0 to 1 */
} NetworkConditions;

#define LOSSLESS_NETWORK ((NetworkConditions){0.15, 0.03, 0, 0.02})
#define LOSSY_NETWORK ((NetworkConditions){0.15, 0.03, 0.05, 0.02})

enum { RELAY_ROUTES = 24, RELAY_DATAGRAM_BYTES = 1500 };

typedef struct Route {
    int client_port, socket;
    double bytes_down; /* sent by the server to this client, counting UDP and IP headers */
} Route;

typedef struct Datagram {
    double due;
    int socket, port, size;
    unsigned char bytes[RELAY_DATAGRAM_BYTES];
} Datagram;

typedef struct Relay Relay;
struct Relay {
    NetworkConditions conditions;
    Random random;
    int socket, port, server_port;
    Route routes[RELAY_ROUTES];
    int route_count;
    Arena arena;
    LIST(Datagram) held;

    /* If not NULL, this is called with each datagram that is to be forwarded, and may change it. */
    void (*tap)(Relay *relay, Datagram *datagram);
};

/* Opens a relay to the server on `server_port`. Clients connect to the relay's `port`. */
Relay relay_open(int server_port, NetworkConditions conditions);

/* Receives waiting datagrams, and forwards those whose delay is over. */
void relay_pump(Relay *relay, double now);

/* Closes the relay's sockets, and frees the datagrams that it holds. */
void relay_close(Relay *relay);

/* Opens a UDP socket on a free port of 127.0.0.1, and stores the number in `port` unless that is
 * NULL. */
int loopback_open(int *port);

/* Sends a datagram to a port of 127.0.0.1. */
void loopback_send(int socket, int port, const void *bytes, int size);
