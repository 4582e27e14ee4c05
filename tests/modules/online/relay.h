/* A UDP relay on 127.0.0.1 that delays, drops, repeats and reorders. It is told the time. */
#pragma once

#include <stdbool.h>

#include "core/arena.h"
#include "core/random.h"

/* For each way. A datagram takes half the round trip, give or take the jitter, which reorders. */
typedef struct Weather {
    double round_trip, jitter; /* s */
    double loss, repeats;      /* of 1 */
} Weather;

#define CLEAR_WEATHER ((Weather){0.15, 0.03, 0, 0.02})
#define BAD_WEATHER ((Weather){0.15, 0.03, 0.05, 0.02})

enum { RELAY_ROUTES = 24, RELAY_DATAGRAM_BYTES = 1500 };

typedef struct Route {
    int client_port, socket;
    double bytes_down; /* that the server sent, with UDP and IP headers */
} Route;

typedef struct Datagram {
    double due;
    int socket, port, size;
    unsigned char bytes[RELAY_DATAGRAM_BYTES];
} Datagram;

typedef struct Relay Relay;
struct Relay {
    Weather weather;
    Random random;
    int socket, port, server_port;
    Route routes[RELAY_ROUTES];
    int route_count;
    Arena arena;
    LIST(Datagram) held;

    /* Sees each datagram, addressed for its way on, and may change it. It may be NULL. */
    void (*tap)(Relay *relay, Datagram *datagram);
};

Relay relay_open(int server_port, Weather weather);
void relay_pump(Relay *relay, double now);
void relay_close(Relay *relay);

/* A socket on any free port of 127.0.0.1, and sending from it to another there. */
int loopback_open(int *port);
void loopback_send(int socket, int port, const void *bytes, int size);
