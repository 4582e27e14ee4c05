#include "net/link.h"

#include <enet/enet.h>
#include <errno.h>
#include <string.h>

#include "core/limits.h"

enum { RELIABLE_CHANNEL, UNRELIABLE_CHANNEL, CHANNEL_COUNT };
enum {
    UDP_AND_IP_BYTES = 28,
    PEERS_PER_ADDRESS = MAX_PEERS / 2,
    MOST_WAITING_BYTES = 2 * MAX_TERMS_BYTES, /* ENet would let each peer hold 32 MB */
    PATIENCE_MILLISECONDS =
        15000, /* ENet's timeouts are coarse, so the game keeps its own, shorter */
    CLOSING_MILLISECONDS = 600,
};

struct Link {
    ENetHost *host;
    ENetPacket *packet; /* the last that was polled */
};

static bool resolve(ENetAddress *found, const char *address, int port, Problems *problems) {
    *found = (ENetAddress){ENET_HOST_ANY, (enet_uint16)port};
    return (enet_initialize() == 0 && (!address || enet_address_set_host(found, address) == 0)) ||
           fail(problems, NO_PLACE, "cannot find the address '%s'; IPv6 is not supported",
                address ? address : "");
}

static Link *link_new(const ENetAddress *own, size_t peers, Problems *problems) {
    ENetHost *host = enet_host_create(own, peers, CHANNEL_COUNT, 0, 0);
    if (!host) {
        fail(problems, NO_PLACE, "cannot open UDP port %d: %s", own ? own->port : 0,
             strerror(errno));
        return NULL;
    }
    host->maximumPacketSize = MAX_TERMS_BYTES; /* it limits what is sent, too */
    host->maximumWaitingData = MOST_WAITING_BYTES;
    host->duplicatePeers = PEERS_PER_ADDRESS;
    Link *link = memory_resize(NULL, sizeof(Link));
    *link = (Link){host};
    return link;
}

Link *link_listen(const char *address, int port, Problems *problems) {
    ENetAddress own;
    return resolve(&own, address, port, problems) ? link_new(&own, MAX_PEERS, problems) : NULL;
}

Link *link_dial(const char *address, int port, Problems *problems) {
    ENetAddress server;
    if (!resolve(&server, address, port, problems)) return NULL;
    /* A game on this machine needs no port that others can reach. */
    ENetAddress loopback = {ENET_HOST_TO_NET_32(0x7f000001), 0};
    Link *link = link_new(server.host == loopback.host ? &loopback : NULL, 1, problems);
    if (link) enet_host_connect(link->host, &server, CHANNEL_COUNT, 0);
    return link;
}

static bool has_peers(const Link *link) {
    for (size_t i = 0; i < link->host->peerCount; i++)
        if (link->host->peers[i].state != ENET_PEER_STATE_DISCONNECTED) return true;
    return false;
}

void link_close(Link *link) {
    if (!link) return;
    for (size_t i = 0; i < link->host->peerCount; i++) link_hang_up(link, (int)i);
    for (enet_uint32 start = enet_time_get();
         has_peers(link) && enet_time_get() - start < CLOSING_MILLISECONDS;)
        if (!link_poll(link, &(LinkEvent){0})) link_wait(link, 0.01);
    enet_packet_destroy(link->packet);
    enet_host_destroy(link->host);
    free(link);
}

int link_port(const Link *link) { return link->host->address.port; }

bool link_poll(Link *link, LinkEvent *event) {
    if (!link) return false;
    enet_packet_destroy(link->packet);
    link->packet = NULL;
    /* -1 is no more than a datagram that was too large. */
    ENetEvent own;
    if (enet_host_service(link->host, &own, 0) <= 0) return false;
    *event =
        (LinkEvent){LINK_DISCONNECTED, (int)(own.peer - link->host->peers), own.peer->address.host};
    if (own.type == ENET_EVENT_TYPE_CONNECT) {
        event->kind = LINK_CONNECTED;
        /* With any deceleration, ENet answers jitter by dropping unreliable messages itself. */
        enet_peer_throttle_configure(own.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                     ENET_PEER_PACKET_THROTTLE_ACCELERATION, 0);
        enet_peer_timeout(own.peer, 0, PATIENCE_MILLISECONDS, PATIENCE_MILLISECONDS);
    } else if (own.type == ENET_EVENT_TYPE_RECEIVE) {
        link->packet = own.packet;
        event->kind = LINK_MESSAGE;
        if (own.packet->dataLength)
            event->message = (Reader){own.packet->data, own.packet->data + own.packet->dataLength};
    }
    return true;
}

void link_wait(const Link *link, double seconds) {
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
    enet_socket_wait(link->host->socket, &condition, (enet_uint32)ceil(1000 * greater(0, seconds)));
}

void link_send(Link *link, int peer, const Writer *message, bool is_reliable) {
    if (!link || message->is_full) return;
    ENetPacket *packet = enet_packet_create(message->bytes, (size_t)message->size,
                                            is_reliable ? ENET_PACKET_FLAG_RELIABLE : 0);
    if (packet && enet_peer_send(&link->host->peers[peer],
                                 is_reliable ? RELIABLE_CHANNEL : UNRELIABLE_CHANNEL, packet) != 0)
        enet_packet_destroy(packet);
}

void link_flush(Link *link) {
    if (link) enet_host_flush(link->host);
}

void link_hang_up(Link *link, int peer) {
    if (link) enet_peer_disconnect_later(&link->host->peers[peer], 0);
}

void link_drop(Link *link, int peer) {
    if (link) enet_peer_disconnect_now(&link->host->peers[peer], 0);
}

double link_bytes_received(const Link *link) {
    return link->host->totalReceivedData +
           (double)UDP_AND_IP_BYTES * link->host->totalReceivedPackets;
}
