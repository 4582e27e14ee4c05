/* The server's side of the handshake, and the connections that have passed it; see handshake.h. It
 * has no socket, and is told the time.
 *
 * The code is hashed once, as it opens. A stranger's packet costs a few fast hashes and takes no
 * connection, and a guess counts against an address only if it has that address's cookie. */
#pragma once

#include "core/limits.h"
#include "online/gate.h"
#include "online/handshake.h"

typedef struct Address {
    uint32_t host;
    uint16_t port;
} Address;

typedef struct Connection {
    bool is_open;
    Address address; /* never changes; datagrams from any other are not even decrypted */
    double opened_at;
    Handshake accept; /* to send again if it was lost */
    Cipher cipher;
    uint32_t connect_id; /* ENet's, once the client has given it; else 0 */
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
    Gate gate;
    Connection connections[MAX_PEERS];
    JudgedProof judged[REMEMBERED_PROOFS]; /* a ring */
    int next_judged;

    /* Refusals that the caller has yet to report. */
    int wrong_codes, wrong_versions;
    double version_quiet_until;
} Listener;

/* Returns false if there is no memory to hash the code. */
bool listener_open(Listener *listener, const char *code);

/* Turns the packet into its answer. Returns false if there is none to send. */
bool listener_answer(Listener *listener, Handshake *packet, Address from, double now);

/* The open connection with that address, or NULL. */
Connection *listener_find(Listener *listener, Address address);

/* Erases its keys, and frees its place. */
void connection_close(Connection *connection);
