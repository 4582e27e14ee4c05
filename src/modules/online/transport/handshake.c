#include "online/transport/handshake.h"

#include <stddef.h>
#include <string.h>

void handshake_add_checksum(Handshake *packet) {
    crypto_generichash(packet->checksum, sizeof packet->checksum, (const unsigned char *)packet,
                       offsetof(Handshake, checksum), NULL, 0);
}

bool handshake_read(Handshake *packet, const unsigned char *datagram, size_t size) {
    if (size != sizeof *packet) return false;
    memcpy(packet, datagram, size);
    handshake_add_checksum(packet);
    return memcmp(packet, datagram, size) == 0;
}

void handshake_add_tag(Handshake *packet, const CodeKeys *keys) {
    crypto_auth(packet->tag, (const unsigned char *)packet, offsetof(Handshake, tag),
                keys->handshake);
}

bool handshake_has_right_tag(const Handshake *packet, const CodeKeys *keys) {
    return crypto_auth_verify(packet->tag, (const unsigned char *)packet, offsetof(Handshake, tag),
                              keys->handshake) == 0;
}

bool handshake_make_cipher(Cipher *cipher, const Handshake *accept, const CodeKeys *keys,
                           const unsigned char secret_key[crypto_kx_SECRETKEYBYTES],
                           bool is_server) {
    unsigned char receive[crypto_kx_SESSIONKEYBYTES], send[crypto_kx_SESSIONKEYBYTES];
    int status = is_server ? crypto_kx_server_session_keys(receive, send, accept->server_key,
                                                           secret_key, accept->client_key)
                           : crypto_kx_client_session_keys(receive, send, accept->client_key,
                                                           secret_key, accept->server_key);
    if (status != 0) return false;
    /* Hashed under a key from the code, so that traffic needs both the code and the exchange. */
    *cipher = (Cipher){0};
    crypto_generichash(cipher->receive_key, sizeof cipher->receive_key, receive, sizeof receive,
                       keys->traffic, sizeof keys->traffic);
    crypto_generichash(cipher->send_key, sizeof cipher->send_key, send, sizeof send, keys->traffic,
                       sizeof keys->traffic);
    sodium_memzero(receive, sizeof receive);
    sodium_memzero(send, sizeof send);
    return true;
}
