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

#include "online/transport/cipher.h"
#include "online/transport/join_code.h"

typedef enum {
    HANDSHAKE_HELLO = ENCRYPTED_DATAGRAM + 1,
    HANDSHAKE_WRONG_VERSION,
    HANDSHAKE_CHALLENGE,
    HANDSHAKE_PROOF,
    HANDSHAKE_WAIT, /* the server will not look at a proof just now */
    HANDSHAKE_WRONG_CODE,
    HANDSHAKE_ACCEPT,
} HandshakeKind;

/* A handshake packet, which is sent byte for byte. So that two versions can tell that they
 * differ, every protocol version must keep this size, the first three fields, the checksum, and
 * the values of HANDSHAKE_HELLO and HANDSHAKE_WRONG_VERSION. */
typedef struct Handshake {
    unsigned char kind, version;
    unsigned char client_key[crypto_kx_PUBLICKEYBYTES];
    unsigned char salt[crypto_pwhash_SALTBYTES];
    unsigned char cookie[crypto_auth_BYTES]; /* shows that the client can receive at its address */
    unsigned char server_key[crypto_kx_PUBLICKEYBYTES];
    unsigned char tag[crypto_auth_BYTES]; /* authenticates all the fields above */

    /* An unkeyed hash of all the fields above. It keeps a packet that was damaged on the way
     * from counting as a wrong code. */
    unsigned char checksum[crypto_generichash_BYTES_MIN];
} Handshake;

_Static_assert(sizeof(Handshake) == 162, "every protocol version has this size");

/* Fills in the checksum. Call this after every other change to a packet, just before sending. */
void handshake_add_checksum(Handshake *packet);

/* Copies a datagram into `packet`. Returns false if its size or checksum is wrong. */
bool handshake_read(Handshake *packet, const unsigned char *datagram, size_t size);

/* Fills in the tag, which proves that the sender knows the join code. */
void handshake_add_tag(Handshake *packet, const CodeKeys *keys);

/* Whether the packet's tag was made with the same join code as `keys`. */
bool handshake_has_right_tag(const Handshake *packet, const CodeKeys *keys);

/* Makes one side's cipher from the ACCEPT packet and that side's secret key. Returns false if the
 * other side's public key is unusable. */
bool handshake_make_cipher(Cipher *cipher, const Handshake *accept, const CodeKeys *keys,
                           const unsigned char secret_key[crypto_kx_SECRETKEYBYTES],
                           bool is_server);
