/* Encrypted connections over UDP, for those who have the join code. This is the only use of ENet.
 * Peers are numbered from 0, and a client's one peer is its server. A NULL Link sends nothing and
 * hears nothing. */
#pragma once

#include "core/problems.h"
#include "core/byte_codec.h"

typedef struct Link Link;

/* `address` is a name or an IPv4 address; NULL listens on all. Port 0 takes any that is free. */
Link *link_listen(const char *address, int port, const char *code, Problems *problems);
Link *link_dial(const char *address, int port, const char *code, Problems *problems);

/* Gives what has been sent a moment to arrive, and tells the peers. */
void link_close(Link *link);

int link_port(const Link *link);

typedef enum {
    LINK_CONNECTED, /* the peer has shown that it has the code */
    LINK_MESSAGE,
    LINK_DISCONNECTED,

    /* These have no peer. */
    LINK_WRONG_CODE, /* a server has refused a client, or a client has been refused */
    LINK_WRONG_VERSION,
    LINK_ANSWERED,  /* to a client: the server is there, though no whole message may have come */
    LINK_NO_MEMORY, /* to a client: it could not hash the code */
} LinkEventKind;

typedef struct LinkEvent {
    LinkEventKind kind;
    int peer;
    int version;    /* the server's, with a client's LINK_WRONG_VERSION */
    Reader message; /* lasts until the next poll */
} LinkEvent;

bool link_poll(Link *link, double now, LinkEvent *event);

/* Sleeps until something arrives, or for this long. */
void link_wait(const Link *link, double seconds);

/* Unreliable messages may be lost, but never come twice or after a later one. All go at the flush.
 */
void link_send(Link *link, int peer, const Writer *message, bool is_reliable);
void link_flush(Link *link);

/* After what has been sent to it; or at once, for one that is not listening. */
void link_hang_up(Link *link, int peer);
void link_drop(Link *link, int peer);

/* To a client's server, in seconds, smoothed over the last few. */
double link_round_trip(const Link *link);

/* With the UDP and IP headers. */
double link_bytes_received(const Link *link);
