/* Encrypts and authenticates the datagrams of one connection, with ChaCha20-Poly1305.
 *
 * An encrypted datagram is ENCRYPTED_DATAGRAM, a counter, the ciphertext and its tag. The counter
 * is the nonce. Each direction of each connection has its own key, so no nonce is used twice, and
 * a datagram that is reflected or comes from another connection does not decrypt. */
#pragma once

#include <sodium.h>
#include <stdbool.h>

enum { ENCRYPTED_DATAGRAM = 0 }; /* a datagram's first byte, unless it is a handshake packet */

enum {
    CIPHER_HEADER_BYTES = 1 + 10, /* at most; a counter takes a byte for each seven bits */
    CIPHER_OVERHEAD_BYTES = CIPHER_HEADER_BYTES + crypto_aead_chacha20poly1305_ietf_ABYTES,
    REPLAY_WINDOW = 64, /* a datagram is dropped if its counter is this far behind the newest */
};

/* One end of a connection. To start one, set the two keys and zero the rest. */
typedef struct Cipher {
    unsigned char send_key[crypto_aead_chacha20poly1305_ietf_KEYBYTES];
    unsigned char receive_key[crypto_aead_chacha20poly1305_ietf_KEYBYTES];
    uint64_t sent;   /* the counter of the next datagram to send */
    uint64_t newest; /* the highest counter that has been received */
    uint64_t window; /* bit N is set if `newest - N` has been received */
} Cipher;

/* Encrypts `plain` into `datagram`, which needs room for `size + CIPHER_OVERHEAD_BYTES`. Returns
 * the datagram's size. */
size_t cipher_encrypt(Cipher *cipher, unsigned char *datagram, const unsigned char *plain,
                      size_t size);

/* Decrypts `datagram` into `plain`, which needs room for `size` bytes, and returns the plain
 * size. For a datagram that is forged, altered or repeated, returns 0 and leaves the cipher
 * unchanged. */
size_t cipher_decrypt(Cipher *cipher, unsigned char *plain, const unsigned char *datagram,
                      size_t size);
