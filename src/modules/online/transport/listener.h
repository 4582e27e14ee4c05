/* The server's side of the handshake in handshake.h, and the connections that have passed it. It
 * has no socket or clock: the caller passes packets in and out, and gives the time.
 *
 * The slow hash of the join code is done once, in listener_open. A stranger's packet costs only
 * a few fast hashes, and takes up no connection. A wrong guess counts against an address only if
 * it carries that address's cookie, so a forged sender cannot get someone else blocked. */
#pragma once

#include "core/limits.h"
#include "online/transport/handshake.h"
#include "online/transport/rate_limiter.h"

typedef struct Address {
    uint32_t host;
    uint16_t port;
} Address;

typedef struct Connection {
    bool is_open;
    Address address; /* never changes; datagrams from any other are not even decrypted */
    double opened_at;
    Handshake accept; /* the ACCEPT packet, kept to send again if it was lost */
    Cipher cipher;
    uint32_t connect_id; /* ENet's id for the connection, or 0 until the client has sent it */
} Connection;

enum { REMEMBERED_PROOFS = 256 };

/* A proof that has been judged, so that a repeat of it is not judged again. */
typedef struct JudgedProof {
    Handshake proof;
    bool was_right;
} JudgedProof;

typedef struct Listener {
    unsigned char salt[crypto_pwhash_SALTBYTES];
    unsigned char cookie_key[crypto_auth_KEYBYTES];
    CodeKeys keys;
    RateLimiter limiter;
    Connection connections[MAX_PEERS];
    JudgedProof judged[REMEMBERED_PROOFS]; /* a ring buffer */
    int next_judged;

    /* Refusals that the caller has yet to report. */
    int wrong_codes, wrong_versions;
    double version_quiet_until;
} Listener;

/* Sets up a listener for this join code. Returns false if there is too little memory to hash it. */
bool listener_open(Listener *listener, const char *code);

/* Handles a client's packet, and overwrites it with the answer. Returns false if no answer
 * should be sent. */
bool listener_answer(Listener *listener, Handshake *packet, Address from, double now);

/* The open connection with that address, or NULL. */
Connection *listener_find(Listener *listener, Address address);

/* Erases a connection's keys, and frees its entry for another client. */
void connection_close(Connection *connection);
