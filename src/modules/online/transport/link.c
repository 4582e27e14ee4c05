/* ENet runs inside the encryption, so that its own headers, acknowledgements and disconnections are
 * as safe as the messages. Two of its callbacks make that possible: `intercept` sees each datagram
 * that arrives before ENet does, and `checksum` sees each that leaves after ENet has made it. */
#include "online/transport/link.h"

#include <enet/enet.h>
#include <errno.h>
#include <stddef.h>
#include <string.h>

#undef near /* a macro of windows.h, which ENet includes, and a name in the engine */

#include "online/protocol/protocol.h"
#include "online/transport/connector.h"
#include "online/transport/listener.h"

enum { RELIABLE_CHANNEL, UNRELIABLE_CHANNEL, CHANNEL_COUNT };
enum {
    UDP_AND_IP_BYTES = 28,
    PEERS_PER_ADDRESS = MAX_PEERS / 2,
    MOST_WAITING_BYTES = 2 * MAX_LEVEL_HANDSHAKE_BYTES, /* ENet would let each peer hold 32 MB */
    /* ENet's timeouts are coarse, so the server and client have shorter ones of their own. */
    ENET_TIMEOUT_MILLISECONDS = 15000,
    LEAST_BACKOFF_LIMIT_MILLISECONDS = 500,
    CLOSING_MILLISECONDS = 600,
    /* For each peer; ENet's own limit is in bytes, and so misses empty commands. */
    MOST_WAITING_COMMANDS = 1024,
    MOST_READS_PER_POLL = 64,
    CHECKSUM_BYTES = sizeof(enet_uint32),
    LARGEST_DATAGRAM = ENET_PROTOCOL_MAXIMUM_MTU + CHECKSUM_BYTES,
};

struct Link {
    ENetHost *host;
    ENetPacket *packet; /* holds the bytes of the latest LINK_MESSAGE */
    double now;
    unsigned char plain[LARGEST_DATAGRAM], encrypted[LARGEST_DATAGRAM + CIPHER_OVERHEAD_BYTES];

    Listener *listener; /* NULL in a client; only a client uses the members below */
    Connector connector;
    ENetAddress server;
    bool was_answered, has_ended_handshake;
};

/* ENet passes its `intercept` and `checksum` callbacks no user data. So the Link is stored as
 * the context of ENet's compressor, which is otherwise unused. */
static Link *link_of(const ENetHost *host) { return host->compressor.context; }

static Address address_of(ENetAddress address) { return (Address){address.host, address.port}; }

static ENetPeer *peer_at(const Link *link, Address address) {
    ENetPeer *peers = link->host->peers;
    for (ENetPeer *peer = peers; peer < peers + link->host->peerCount; peer++)
        if (peer->state != ENET_PEER_STATE_DISCONNECTED && peer->address.host == address.host &&
            peer->address.port == address.port)
            return peer;
    return NULL;
}

static Connection *connection_with_id(Listener *listener, uint32_t connect_id) {
    for (int i = 0; i < MAX_PEERS && connect_id; i++)
        if (listener->connections[i].connect_id == connect_id) return &listener->connections[i];
    return NULL;
}

/* ---- Datagrams that leave ---- */

static void send_handshake(const Link *link, const ENetAddress *to, Handshake packet) {
    enet_socket_send(link->host->socket, to,
                     &(ENetBuffer){.data = &packet, .dataLength = sizeof packet}, 1);
}

/* Finds the cipher of the peer that a datagram is for. ENet does not tell the checksum callback
 * which peer that is, but it leaves the peer's connect id in the checksum field. */
static Cipher *cipher_for_sending(Link *link, const unsigned char *checksum) {
    if (!link->listener) return &link->connector.cipher;
    uint32_t connect_id;
    memcpy(&connect_id, checksum, sizeof connect_id);
    Connection *connection = connection_with_id(link->listener, connect_id);
    return connection ? &connection->cipher : NULL;
}

/* ENet's checksum callback. It replaces the buffers that ENet is about to send with one
 * encrypted buffer. The checksum is always 0, since the cipher's tag already detects damage. */
static enet_uint32 ENET_CALLBACK encrypt_outgoing(const ENetBuffer *buffers, size_t count) {
    /* ENet is checking an incoming datagram; an outgoing one has two buffers or more. */
    if (count == 1) return 0;
    ENetHost *host = (ENetHost *)(void *)((char *)buffers - offsetof(ENetHost, buffers));
    Link *link = link_of(host);
    Writer plain = {link->plain, sizeof link->plain};
    for (size_t i = 0; i < count; i++)
        put_all(&plain, &(Writer){buffers[i].data, .size = (int)buffers[i].dataLength});
    unsigned char *checksum = link->plain + buffers[0].dataLength - CHECKSUM_BYTES;
    Cipher *cipher = plain.is_full ? NULL : cipher_for_sending(link, checksum);
    memset(checksum, 0, CHECKSUM_BYTES);
    size_t size =
        cipher ? cipher_encrypt(cipher, link->encrypted, link->plain, (size_t)plain.size) : 0;
    host->buffers[0] = (ENetBuffer){.data = link->encrypted, .dataLength = size};
    host->bufferCount = 1;
    return 0;
}

/* ---- Datagrams that arrive ---- */

/* Checks the connect id in a client's connection request, which is the one datagram that is
 * addressed to no ENet peer. The id selects the key for sending, so a connection may use only
 * one id, and never that of another connection. */
static bool keeps_connect_id(Link *link, Connection *connection, size_t size) {
    ENetProtocolHeader header;
    ENetProtocolConnect connect;
    if (size < sizeof header) return false;
    memcpy(&header, link->plain, sizeof header);
    int bits = ENET_NET_TO_HOST_16(header.peerID);
    if ((bits & ENET_PROTOCOL_MAXIMUM_PEER_ID) != ENET_PROTOCOL_MAXIMUM_PEER_ID) return true;
    size_t start = sizeof header + CHECKSUM_BYTES;
    if (!(bits & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) || size < start + sizeof connect)
        return false;
    memcpy(&connect, link->plain + start, sizeof connect);
    if (!connection->connect_id && !connection_with_id(link->listener, connect.connectID))
        connection->connect_id = connect.connectID;
    return connect.connectID && connect.connectID == connection->connect_id;
}

/* Answers a handshake packet, or decrypts a datagram into link->plain. Returns the decrypted
 * size, or 0 if there is nothing for ENet. */
static size_t receive_as_server(Link *link, const unsigned char *datagram, size_t size) {
    const ENetAddress *from = &link->host->receivedAddress;
    Handshake packet;
    if (datagram[0] != ENCRYPTED_DATAGRAM) {
        if (handshake_read(&packet, datagram, size) &&
            listener_answer(link->listener, &packet, address_of(*from), link->now))
            send_handshake(link, from, packet);
        return 0;
    }
    Connection *connection = listener_find(link->listener, address_of(*from));
    if (!connection) return 0;
    size = cipher_decrypt(&connection->cipher, link->plain, datagram, size);
    return keeps_connect_id(link, connection, size) ? size : 0;
}

/* Like receive_as_server, but ignores datagrams that do not come from the server's address. */
static size_t receive_as_client(Link *link, const unsigned char *datagram, size_t size) {
    const ENetAddress *from = &link->host->receivedAddress;
    if (from->host != link->server.host || from->port != link->server.port) return 0;
    if (link->connector.state == CONNECTOR_ACCEPTED) {
        size = cipher_decrypt(&link->connector.cipher, link->plain, datagram, size);
        link->was_answered |= size > 0;
        return size;
    }
    Handshake packet;
    if (handshake_read(&packet, datagram, size))
        link->was_answered |= connector_receive(&link->connector, &packet, link->now);
    return 0;
}

/* Whether too many of a peer's messages are waiting for an earlier one that has not come.
 * Without this limit, a peer could leave a gap on purpose and fill the memory. */
static bool has_backlog(ENetPeer *peer) {
    size_t count = 0;
    for (size_t i = 0; peer && i < peer->channelCount; i++) {
        ENetList *lists[] = {&peer->channels[i].incomingReliableCommands,
                             &peer->channels[i].incomingUnreliableCommands};
        for (int k = 0; k < COUNT_OF(lists); k++)
            for (ENetListIterator each = enet_list_begin(lists[k]); each != enet_list_end(lists[k]);
                 each = enet_list_next(each))
                count++;
    }
    return count > MOST_WAITING_COMMANDS;
}

/* ENet's intercept callback. Returns 0 to hand ENet the decrypted datagram, or 1 to drop it. */
static int ENET_CALLBACK decrypt_incoming(ENetHost *host, ENetEvent *event) {
    Link *link = link_of(host);
    size_t size = link->listener
                      ? receive_as_server(link, host->receivedData, host->receivedDataLength)
                      : receive_as_client(link, host->receivedData, host->receivedDataLength);
    if (size < sizeof(ENetProtocolHeader) + CHECKSUM_BYTES ||
        has_backlog(peer_at(link, address_of(host->receivedAddress))))
        return 1;
    memcpy(host->receivedData, link->plain, size);
    host->receivedDataLength = size;
    return 0;
}

/* ---- Opening and closing ---- */

static bool resolve(ENetAddress *found, const char *address, int port, Problems *problems) {
    *found = (ENetAddress){ENET_HOST_ANY, (enet_uint16)port};
    return (enet_initialize() == 0 && (!address || enet_address_set_host(found, address) == 0)) ||
           fail(problems, NO_LOCATION, "cannot find the address '%s'; IPv6 is not supported",
                address ? address : "");
}

static Link *link_new(const ENetAddress *own, size_t peers, Problems *problems) {
    if (sodium_init() < 0) {
        fail(problems, NO_LOCATION, "cannot start libsodium");
        return NULL;
    }
    ENetHost *host = enet_host_create(own, peers, CHANNEL_COUNT, 0, 0);
    if (!host) {
        fail(problems, NO_LOCATION, "cannot open UDP port %d: %s", own ? own->port : 0,
             strerror(errno));
        return NULL;
    }
    host->maximumPacketSize = MAX_LEVEL_HANDSHAKE_BYTES; /* it limits what is sent, too */
    host->maximumWaitingData = MOST_WAITING_BYTES;
    host->duplicatePeers = PEERS_PER_ADDRESS;
    host->intercept = decrypt_incoming;
    host->checksum = encrypt_outgoing;
    Link *link = host->compressor.context = memory_zeroed(sizeof(Link));
    link->host = host;
    return link;
}

Link *link_listen(const char *address, int port, const char *code, Problems *problems) {
    ENetAddress own;
    Link *link =
        resolve(&own, address, port, problems) ? link_new(&own, MAX_PEERS, problems) : NULL;
    if (!link) return NULL;
    link->listener = memory_resize(NULL, sizeof(Listener));
    if (listener_open(link->listener, code)) return link;
    fail(problems, NO_LOCATION, "there is not enough memory to hash the join code");
    link_close(link);
    return NULL;
}

Link *link_connect(const char *address, int port, const char *code, Problems *problems) {
    ENetAddress server, loopback = {ENET_HOST_TO_NET_32(0x7f000001), 0};
    if (!resolve(&server, address, port, problems)) return NULL;
    /* A game on this machine needs no port that others can reach. */
    Link *link = link_new(server.host == loopback.host ? &loopback : NULL, 1, problems);
    if (!link) return NULL;
    link->server = server;
    connector_open(&link->connector, code);
    return link;
}

static bool has_peers(const Link *link) {
    for (size_t i = 0; i < link->host->peerCount; i++)
        if (link->host->peers[i].state != ENET_PEER_STATE_DISCONNECTED) return true;
    return false;
}

void link_close(Link *link) {
    if (!link) return;
    for (size_t i = 0; i < link->host->peerCount; i++) link_disconnect(link, (int)i);
    for (enet_uint32 start = enet_time_get();
         has_peers(link) && enet_time_get() - start < CLOSING_MILLISECONDS;)
        if (!link_poll(link, link->now, &(LinkEvent){0})) link_wait(link, 0.01);
    enet_packet_destroy(link->packet);
    enet_host_destroy(link->host);
    if (link->listener) sodium_memzero(link->listener, sizeof *link->listener);
    free(link->listener);
    sodium_memzero(link, sizeof *link);
    free(link);
}

int link_port(const Link *link) { return link->host->address.port; }

/* ---- Events ---- */

/* Frees each connection whose ENet peer has gone, or whose client passed the handshake but did
 * not connect through ENet in time. */
static void close_ended_connections(Link *link) {
    Connection *connections = link->listener->connections;
    for (Connection *each = connections; each < connections + MAX_PEERS; each++)
        if (each->is_open && !peer_at(link, each->address) &&
            (each->connect_id || link->now - each->opened_at > JOIN_TIMEOUT_SECONDS))
            connection_close(each);
}

static bool poll_listener(Listener *listener, LinkEvent *event) {
    int *count = listener->wrong_codes ? &listener->wrong_codes : &listener->wrong_versions;
    if (*count == 0) return false;
    *event = (LinkEvent){listener->wrong_codes ? LINK_WRONG_CODE : LINK_WRONG_VERSION};
    --*count;
    return true;
}

static bool poll_connector(Link *link, LinkEvent *event) {
    static const LinkEventKind OUTCOMES[] = {[CONNECTOR_TRYING] = LINK_ANSWERED,
                                             [CONNECTOR_ACCEPTED] = LINK_ANSWERED,
                                             [CONNECTOR_WRONG_CODE] = LINK_WRONG_CODE,
                                             [CONNECTOR_WRONG_VERSION] = LINK_WRONG_VERSION,
                                             [CONNECTOR_NO_MEMORY] = LINK_NO_MEMORY};
    Connector *connector = &link->connector;
    const Handshake *due[2];
    for (int i = 0, count = connector_update(connector, link->now, due); i < count; i++)
        send_handshake(link, &link->server, *due[i]);
    if (connector->state != CONNECTOR_TRYING && !link->has_ended_handshake) {
        link->has_ended_handshake = link->was_answered = true;
        if (connector->state == CONNECTOR_ACCEPTED)
            enet_host_connect(link->host, &link->server, CHANNEL_COUNT, 0);
    }
    if (!link->was_answered) return false;
    link->was_answered = false;
    *event = (LinkEvent){OUTCOMES[connector->state], .version = connector->server_version};
    return true;
}

/* ENet doubles its wait each time that it sends a message again. On a slow line, four losses of one
 * ping would then outlast its timeout, and end a game in which all else was arriving. So this holds
 * each wait to about twice the first. */
static void limit_backoff(ENetPeer *peer) {
    enet_uint32 longest = 2 * (peer->roundTripTime + 4 * peer->roundTripTimeVariance);
    if (longest < LEAST_BACKOFF_LIMIT_MILLISECONDS) longest = LEAST_BACKOFF_LIMIT_MILLISECONDS;
    ENetList *sent = &peer->sentReliableCommands;
    for (ENetListIterator at = enet_list_begin(sent); at != enet_list_end(sent);
         at = enet_list_next(at)) {
        ENetOutgoingCommand *command = (ENetOutgoingCommand *)at;
        if (command->roundTripTimeout <= longest) continue;
        command->roundTripTimeout = longest;
        peer->nextTimeout = command->sentTime; /* so that ENet looks at the list again */
    }
}

/* Gets ENet's next event. ENet stops reading at a datagram that is empty or too large. Anyone
 * can send those, so this tries again while the socket has more to read. */
static bool service(Link *link, ENetEvent *event) {
    for (size_t i = 0; i < link->host->peerCount; i++) limit_backoff(&link->host->peers[i]);
    for (int i = 0; i < MOST_READS_PER_POLL; i++) {
        if (link->listener) close_ended_connections(link);
        if (enet_host_service(link->host, event, 0) > 0) return true;
        enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE;
        if (enet_socket_wait(link->host->socket, &condition, 0) != 0 || !condition) break;
    }
    return false;
}

bool link_poll(Link *link, double now, LinkEvent *event) {
    if (!link) return false;
    enet_packet_destroy(link->packet);
    link->packet = NULL;
    link->now = now;
    ENetEvent own;
    if (!service(link, &own))
        return link->listener ? poll_listener(link->listener, event) : poll_connector(link, event);
    *event = (LinkEvent){LINK_DISCONNECTED, (int)(own.peer - link->host->peers)};
    if (own.type == ENET_EVENT_TYPE_CONNECT) {
        event->kind = LINK_CONNECTED;
        /* With any deceleration, ENet answers jitter by dropping unreliable messages itself. */
        enet_peer_throttle_configure(own.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                     ENET_PEER_PACKET_THROTTLE_ACCELERATION, 0);
        enet_peer_timeout(own.peer, 0, ENET_TIMEOUT_MILLISECONDS, ENET_TIMEOUT_MILLISECONDS);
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

/* ---- Sending ---- */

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

void link_disconnect(Link *link, int peer) {
    if (link) enet_peer_disconnect_later(&link->host->peers[peer], 0);
}

void link_drop(Link *link, int peer) {
    if (link) enet_peer_disconnect_now(&link->host->peers[peer], 0);
}

double link_round_trip(const Link *link) {
    return link ? link->host->peers[0].roundTripTime / 1000.0 : 0;
}

double link_bytes_received(const Link *link) {
    return link->host->totalReceivedData +
           (double)UDP_AND_IP_BYTES * link->host->totalReceivedPackets;
}
