#include "online/transport/listener.h"

#include <string.h>

#include "online/protocol/protocol.h"

/* Time is divided into periods of this length. A cookie is valid in the period in which it was
 * made, and in the next. */
static const double COOKIE_SECONDS = 30;

/* Anyone can claim another version from any address, so it is reported only this often. */
static const double VERSION_REPORT_SECONDS = 2;

bool listener_open(Listener *listener, const char *code) {
    memset(listener, 0, sizeof *listener);
    randombytes_buf(listener->salt, sizeof listener->salt);
    crypto_auth_keygen(listener->cookie_key);
    return join_code_derive(&listener->keys, code, listener->salt);
}

Connection *listener_find(Listener *listener, Address address) {
    for (Connection *each = listener->connections; each < listener->connections + MAX_PEERS; each++)
        if (each->is_open && each->address.host == address.host &&
            each->address.port == address.port)
            return each;
    return NULL;
}

void connection_close(Connection *connection) { sodium_memzero(connection, sizeof *connection); }

/* ---- Cookies ---- */

static void make_cookie(const Listener *listener, Handshake *packet, Address from, double time) {
    Writer text = WRITER(64);
    put_count(&text, from.host);
    put_count(&text, from.port);
    put_int(&text, (int64_t)floor(time / COOKIE_SECONDS));
    put_all(&text, &(Writer){packet->client_key, .size = sizeof packet->client_key});
    crypto_auth(packet->cookie, text.bytes, (unsigned)text.size, listener->cookie_key);
}

static bool answers_a_challenge(const Listener *listener, const Handshake *proof, Address from,
                                double now) {
    if (memcmp(proof->salt, listener->salt, sizeof proof->salt) != 0) return false;
    for (int age = 0; age < 2; age++) {
        Handshake expected = *proof;
        make_cookie(listener, &expected, from, now - age * COOKIE_SECONDS);
        if (sodium_memcmp(expected.cookie, proof->cookie, sizeof proof->cookie) == 0) return true;
    }
    return false;
}

/* ---- Proofs ---- */

static bool is_same_client(const Handshake *a, const Handshake *b) {
    return memcmp(a->client_key, b->client_key, sizeof a->client_key) == 0;
}

/* Finds an earlier judgement of this proof. An accepted public key matches any later proof, so
 * that each key gets in only once. A refused proof matches only an exact repeat, since anyone
 * could have sent it with a key copied from an honest client. */
static const JudgedProof *find_judged(const Listener *listener, const Handshake *proof) {
    for (const JudgedProof *each = listener->judged; each < listener->judged + REMEMBERED_PROOFS;
         each++)
        if (each->was_right ? is_same_client(&each->proof, proof)
                            : memcmp(&each->proof, proof, sizeof *proof) == 0)
            return each;
    return NULL;
}

static Connection *find_free(Listener *listener) {
    for (int i = 0; i < MAX_PEERS; i++)
        if (!listener->connections[i].is_open) return &listener->connections[i];
    return NULL;
}

static bool accept_into(Connection *connection, const Listener *listener, Handshake *packet) {
    unsigned char secret_key[crypto_kx_SECRETKEYBYTES];
    packet->kind = HANDSHAKE_ACCEPT;
    crypto_kx_keypair(packet->server_key, secret_key);
    handshake_add_tag(packet, &listener->keys);
    connection->accept = *packet;
    connection->is_open =
        handshake_make_cipher(&connection->cipher, packet, &listener->keys, secret_key, true);
    sodium_memzero(secret_key, sizeof secret_key);
    return connection->is_open;
}

static bool judge_proof(Listener *listener, Handshake *packet, Address from, double now) {
    /* A connection is never replaced. A client that has restarted waits for its old one to end. */
    Connection *connection = listener_find(listener, from) ? NULL : find_free(listener);
    if (!connection || rate_limiter_is_blocked(&listener->limiter, from.host, now)) {
        packet->kind = HANDSHAKE_WAIT;
        return true;
    }
    bool is_right = handshake_has_right_tag(packet, &listener->keys);
    listener->judged[listener->next_judged] = (JudgedProof){*packet, is_right};
    listener->next_judged = (listener->next_judged + 1) % REMEMBERED_PROOFS;
    if (is_right) {
        *connection = (Connection){.address = from, .opened_at = now};
        return accept_into(connection, listener, packet);
    }
    rate_limiter_note_wrong_guess(&listener->limiter, from.host, now);
    listener->wrong_codes++;
    packet->kind = HANDSHAKE_WRONG_CODE;
    return true;
}

static bool answer_proof(Listener *listener, Handshake *packet, Address from, double now) {
    if (!answers_a_challenge(listener, packet, from, now)) return false;
    const Connection *connection = listener_find(listener, from);
    if (connection && is_same_client(&connection->accept, packet)) {
        *packet = connection->accept;
        return true;
    }
    const JudgedProof *judged = find_judged(listener, packet);
    if (!judged) return judge_proof(listener, packet, from, now);
    packet->kind = HANDSHAKE_WRONG_CODE;
    return !judged->was_right;
}

static void answer_hello(Listener *listener, Handshake *packet, Address from, double now) {
    if (packet->version == PROTOCOL_VERSION) {
        packet->kind = HANDSHAKE_CHALLENGE;
        memcpy(packet->salt, listener->salt, sizeof packet->salt);
        make_cookie(listener, packet, from, now);
        return;
    }
    packet->kind = HANDSHAKE_WRONG_VERSION;
    packet->version = PROTOCOL_VERSION;
    if (now < listener->version_quiet_until) return;
    listener->wrong_versions++;
    listener->version_quiet_until = now + VERSION_REPORT_SECONDS;
}

bool listener_answer(Listener *listener, Handshake *packet, Address from, double now) {
    if (packet->kind == HANDSHAKE_HELLO) answer_hello(listener, packet, from, now);
    else if (packet->kind != HANDSHAKE_PROOF || !answer_proof(listener, packet, from, now))
        return false;
    handshake_add_checksum(packet);
    return true;
}
