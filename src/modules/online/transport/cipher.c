#include "online/transport/cipher.h"

#include "core/byte_codec.h"

typedef struct Nonce {
    unsigned char bytes[crypto_aead_chacha20poly1305_ietf_NPUBBYTES];
} Nonce;

static Nonce nonce_of(uint64_t counter) {
    Nonce nonce = {{0}};
    for (size_t i = 0; i < sizeof counter; i++) nonce.bytes[i] = (unsigned char)(counter >> 8 * i);
    return nonce;
}

size_t cipher_encrypt(Cipher *cipher, unsigned char *datagram, const unsigned char *plain,
                      size_t size) {
    Nonce nonce = nonce_of(cipher->sent);
    Writer header = {datagram, CIPHER_HEADER_BYTES};
    put_count(&header, ENCRYPTED_DATAGRAM);
    put_count(&header, cipher->sent++);
    unsigned long long written;
    crypto_aead_chacha20poly1305_ietf_encrypt(datagram + header.size, &written, plain, size,
                                              datagram, (unsigned)header.size, NULL, nonce.bytes,
                                              cipher->send_key);
    return (size_t)header.size + (size_t)written;
}

static bool is_replayed(const Cipher *cipher, uint64_t counter) {
    if (counter > cipher->newest) return false;
    uint64_t age = cipher->newest - counter;
    return age >= REPLAY_WINDOW || cipher->window >> age & 1;
}

static void mark_received(Cipher *cipher, uint64_t counter) {
    if (counter > cipher->newest) {
        uint64_t step = counter - cipher->newest;
        cipher->window = step < REPLAY_WINDOW ? cipher->window << step : 0;
        cipher->newest = counter;
    }
    cipher->window |= (uint64_t)1 << (cipher->newest - counter);
}

size_t cipher_decrypt(Cipher *cipher, unsigned char *plain, const unsigned char *datagram,
                      size_t size) {
    Reader reader = {datagram, datagram + size};
    reader_require(&reader, take_bits(&reader) == ENCRYPTED_DATAGRAM);
    uint64_t counter = take_bits(&reader);
    if (reader.is_bad || is_replayed(cipher, counter)) return 0;
    Nonce nonce = nonce_of(counter);
    size_t header_size = (size_t)(reader.next - datagram);
    unsigned long long written;
    if (crypto_aead_chacha20poly1305_ietf_decrypt(plain, &written, NULL, reader.next,
                                                  size - header_size, datagram, header_size,
                                                  nonce.bytes, cipher->receive_key) != 0)
        return 0;
    /* The counter is recorded only after the datagram has proved authentic. Otherwise a forged
     * counter could move the replay window past the real ones. */
    mark_received(cipher, counter);
    return (size_t)written;
}
