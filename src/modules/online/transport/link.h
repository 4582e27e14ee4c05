/* Encrypted connections over UDP, for those who have the join code. Only link.c uses ENet.
 *
 * A link's peers are numbered from 0. A client's link has one peer, the server. A NULL Link
 * sends and receives nothing, which lets tests run a server or a client without a socket. */
#pragma once

#include "core/byte_codec.h"
#include "core/problems.h"

typedef struct Link Link;

/* Opens a server's link, or returns NULL after an error. `address` is a host name or an IPv4
 * address, or NULL to listen on all. Port 0 takes any free port. */
Link *link_listen(const char *address, int port, const char *code, Problems *problems);

/* Opens a client's link, or returns NULL after an error. link_poll then makes the connection. */
Link *link_connect(const char *address, int port, const char *code, Problems *problems);

/* Disconnects every peer, waits a moment for what has been sent to arrive, and frees the link. */
void link_close(Link *link);

/* The local UDP port. */
int link_port(const Link *link);

typedef enum {
    LINK_CONNECTED, /* the peer has shown that it has the code */
    LINK_MESSAGE,
    LINK_DISCONNECTED,

    /* The events below are about no peer, so their `peer` means nothing. */
    LINK_WRONG_CODE, /* a server has refused a client, or a client has been refused */
    LINK_WRONG_VERSION,
    LINK_ANSWERED,  /* to a client: the server is there, though no whole message may have come */
    LINK_NO_MEMORY, /* to a client: there was too little memory to hash the join code */
} LinkEventKind;

typedef struct LinkEvent {
    LinkEventKind kind;
    int peer;
    int version;    /* the server's, with a client's LINK_WRONG_VERSION */
    Reader message; /* with LINK_MESSAGE; valid until the next link_poll */
} LinkEvent;

/* Takes the next event, without waiting. Returns false if there is none. */
bool link_poll(Link *link, double now, LinkEvent *event);

/* Sleeps until something arrives, or for this long. */
void link_wait(const Link *link, double seconds);

/* Queues a message until link_flush. A reliable one is resent until it arrives. An unreliable
 * one may be lost, but never arrives twice or after a later one. A message that overflowed its
 * Writer is not sent. */
void link_send(Link *link, int peer, const Writer *message, bool is_reliable);

/* Sends the queued messages. */
void link_flush(Link *link);

/* Disconnects a peer once the messages queued for it have been delivered. */
void link_disconnect(Link *link, int peer);

/* Disconnects a peer at once. Use this for a peer that is not answering. */
void link_drop(Link *link, int peer);

/* For a client, the round trip time to the server in seconds, averaged over recent packets. */
double link_round_trip(const Link *link);

/* The total bytes received, counting UDP and IP headers. */
double link_bytes_received(const Link *link);
