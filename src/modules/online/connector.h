/* The client's side of the handshake; see handshake.h. It has no socket, and is told the time. */
#pragma once

#include "online/handshake.h"

typedef enum {
    CONNECTOR_TRYING,
    CONNECTOR_ACCEPTED,
    CONNECTOR_WRONG_CODE,
    CONNECTOR_WRONG_VERSION,
    CONNECTOR_NO_MEMORY, /* to hash the code */
} ConnectorState;

typedef struct Connector {
    ConnectorState state;
    ShortText code;
    unsigned char secret_key[crypto_kx_SECRETKEYBYTES];
    Handshake hello, proof;
    CodeKeys keys;  /* for the salt in `proof` */
    int hash_count; /* 0 until there is a proof */
    double send_at;

    /* A refusal cannot be authenticated, so it becomes the state only if no acceptance follows. */
    ConnectorState refusal;
    double refused_at;
    int server_version;

    Cipher cipher; /* once it is accepted */
} Connector;

void connector_open(Connector *connector, const char *code);

/* Returns whether the packet is an answer to this client. The first challenge takes a moment, since
 * the code is hashed then. */
bool connector_receive(Connector *connector, const Handshake *packet, double now);

/* Call often. Gives the packets that are due to be sent, and returns how many. */
int connector_update(Connector *connector, double now, const Handshake *due[2]);
