/* The client's side of the handshake in handshake.h. It has no socket or clock: the caller
 * passes packets in and out, and gives the time. */
#pragma once

#include "online/transport/handshake.h"

typedef enum {
    CONNECTOR_TRYING,
    CONNECTOR_ACCEPTED,
    CONNECTOR_WRONG_CODE,
    CONNECTOR_WRONG_VERSION,
    CONNECTOR_NO_MEMORY, /* there was too little memory to hash the join code */
} ConnectorState;

typedef struct Connector {
    ConnectorState state;
    ShortText code;
    unsigned char secret_key[crypto_kx_SECRETKEYBYTES];
    Handshake hello, proof;
    CodeKeys keys;  /* derived from the join code and the salt in `proof` */
    int hash_count; /* how often the code has been hashed; 0 until `proof` is filled in */
    double send_at;

    /* Anyone could forge a refusal. So it waits here, and becomes `state` only if no acceptance
     * arrives soon after. */
    ConnectorState refusal;
    double refused_at;
    int server_version;

    Cipher cipher; /* valid once the state is CONNECTOR_ACCEPTED */
} Connector;

/* Starts a handshake with a new key pair. */
void connector_open(Connector *connector, const char *code);

/* Handles a packet from the server, and returns whether it was an answer to this client. The
 * first challenge takes a moment, because the join code is hashed then. */
bool connector_receive(Connector *connector, const Handshake *packet, double now);

/* Call this often. Fills `due` with the packets to send now, and returns how many there are. */
int connector_update(Connector *connector, double now, const Handshake *due[2]);
