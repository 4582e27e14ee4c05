/* The handshake that gives a connection its keys. It is an X25519 key exchange (crypto_kx), in
 * which each side authenticates the public keys (crypto_auth) with a key from the join code.
 *
 *     client                                      server
 *     HELLO       a new public key          ->
 *                                           <-    CHALLENGE   the code's salt, and a cookie
 *     PROOF       those, and a tag          ->
 *                                           <-    ACCEPT      a new public key, and a tag
 *
 * The client repeats its packets until it is answered, and each answer is the request with a few
 * fields changed. So an answer is no larger than its request, and one from an earlier handshake has
 * the wrong `client_key`. The server sends nothing that depends on the code until it has had a
 * right proof, so a stranger who only connects has nothing to try guesses against.
 *
 * connector.h is the client's side, and listener.h the server's. */
#pragma once

#include "online/cipher.h"
#include "online/join_code.h"

typedef enum {
    HANDSHAKE_HELLO = ENCRYPTED_DATAGRAM + 1,
    HANDSHAKE_WRONG_VERSION,
    HANDSHAKE_CHALLENGE,
    HANDSHAKE_PROOF,
    HANDSHAKE_WAIT, /* the server will not look at a proof just now */
    HANDSHAKE_WRONG_CODE,
    HANDSHAKE_ACCEPT,
} HandshakeKind;

/* It is sent as it is. So that a mismatch can be named, every protocol version must keep its size,
 * its first three fields, its checksum, and the numbers of HELLO and WRONG_VERSION. */
typedef struct Handshake {
    unsigned char kind, version;
    unsigned char client_key[crypto_kx_PUBLICKEYBYTES];
    unsigned char salt[crypto_pwhash_SALTBYTES];
    unsigned char cookie[crypto_auth_BYTES]; /* shows that the client can receive at its address */
    unsigned char server_key[crypto_kx_PUBLICKEYBYTES];
    unsigned char tag[crypto_auth_BYTES]; /* of all before it */

    /* Of all before it, with no key. It keeps a damaged packet from counting as a wrong code. */
    unsigned char checksum[crypto_generichash_BYTES_MIN];
} Handshake;

_Static_assert(sizeof(Handshake) == 162, "every protocol version has this size");

/* Call last, before a packet is sent. */
void handshake_add_checksum(Handshake *packet);

/* Returns false unless the datagram is a whole packet with the right checksum. */
bool handshake_read(Handshake *packet, const unsigned char *datagram, size_t size);

void handshake_add_tag(Handshake *packet, const CodeKeys *keys);
bool handshake_has_right_tag(const Handshake *packet, const CodeKeys *keys);

/* Makes one side's cipher from the ACCEPT packet and that side's secret key. Returns false if the
 * other side's public key is unusable. */
bool handshake_make_cipher(Cipher *cipher, const Handshake *accept, const CodeKeys *keys,
                           const unsigned char secret_key[crypto_kx_SECRETKEYBYTES],
                           bool is_server);
