#include "relay.h"

#include <netinet/in.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

enum { UDP_AND_IP_BYTES = 28 };

static struct sockaddr_in loopback(int port) {
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

int loopback_open(int *port) {
    struct sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    int opened = socket(AF_INET, SOCK_DGRAM, 0);
    if (opened < 0 || bind(opened, (struct sockaddr *)&address, size) != 0 ||
        getsockname(opened, (struct sockaddr *)&address, &size) != 0)
        abort();
    if (port) *port = ntohs(address.sin_port);
    return opened;
}

void loopback_send(int socket, int port, const void *bytes, int size) {
    struct sockaddr_in address = loopback(port);
    sendto(socket, bytes, (size_t)size, MSG_DONTWAIT, (struct sockaddr *)&address, sizeof address);
}

Relay relay_open(int server_port, NetworkConditions conditions) {
    Relay relay = {conditions, random_stream(1, 0), .server_port = server_port};
    relay.socket = loopback_open(&relay.port);
    return relay;
}

/* Reads one datagram if one is waiting, and sets its `port` to the sender's. */
static bool receive(int socket, Datagram *datagram) {
    struct sockaddr_in from = {0};
    socklen_t size = sizeof from;
    datagram->size = (int)recvfrom(socket, datagram->bytes, sizeof datagram->bytes, MSG_DONTWAIT,
                                   (struct sockaddr *)&from, &size);
    datagram->port = ntohs(from.sin_port);
    return datagram->size >= 0;
}

static void hold(Relay *relay, Datagram *datagram, int socket, int port, double now) {
    const NetworkConditions *conditions = &relay->conditions;
    if (random_between(&relay->random, 0, 1) < conditions->loss) return;
    datagram->socket = socket;
    datagram->port = port;
    if (relay->tap) relay->tap(relay, datagram);
    for (int copies = 1 + (random_between(&relay->random, 0, 1) < conditions->repeats); copies > 0;
         copies--) {
        datagram->due = now + conditions->round_trip / 2 +
                        random_between(&relay->random, -conditions->jitter, conditions->jitter);
        *LIST_PUSH(&relay->arena, &relay->held) = *datagram;
    }
}

static Route *route_of(Relay *relay, int client_port) {
    for (int i = 0; i < relay->route_count; i++)
        if (relay->routes[i].client_port == client_port) return &relay->routes[i];
    if (relay->route_count == RELAY_ROUTES) abort();
    relay->routes[relay->route_count] = (Route){client_port, loopback_open(NULL)};
    return &relay->routes[relay->route_count++];
}

void relay_pump(Relay *relay, double now) {
    Datagram datagram;
    while (receive(relay->socket, &datagram))
        hold(relay, &datagram, route_of(relay, datagram.port)->socket, relay->server_port, now);
    for (Route *route = relay->routes; route < relay->routes + relay->route_count; route++) {
        while (receive(route->socket, &datagram)) {
            route->bytes_down += datagram.size + UDP_AND_IP_BYTES;
            hold(relay, &datagram, relay->socket, route->client_port, now);
        }
    }
    for (int i = relay->held.count - 1; i >= 0; i--) {
        Datagram *held = &relay->held.items[i];
        if (held->due > now) continue;
        loopback_send(held->socket, held->port, held->bytes, held->size);
        *held = relay->held.items[--relay->held.count];
    }
}

void relay_close(Relay *relay) {
    close(relay->socket);
    for (int i = 0; i < relay->route_count; i++) close(relay->routes[i].socket);
    arena_free(&relay->arena);
}
