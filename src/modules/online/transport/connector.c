#include "online/transport/connector.h"

#include <string.h>

#include "online/protocol/protocol.h"

static const double RESEND_SECONDS = 0.1;

/* How long to wait for an acceptance after a refusal: the longest playable round trip. */
static const double REFUSAL_SECONDS = 0.75;

/* Each new salt costs a slow hash, and a real server has only one salt. This limit stops forged
 * challenges from keeping the client hashing for ever. */
enum { MOST_HASHES = 4 };

void connector_open(Connector *connector, const char *code) {
    *connector = (Connector){.code = text_format("%s", code),
                             .hello = {HANDSHAKE_HELLO, PROTOCOL_VERSION},
                             .send_at = -INFINITY};
    crypto_kx_keypair(connector->hello.client_key, connector->secret_key);
    handshake_add_checksum(&connector->hello);
}

static void answer_challenge(Connector *connector, const Handshake *challenge, double now) {
    Handshake *proof = &connector->proof;
    if (!connector->hash_count || memcmp(proof->salt, challenge->salt, sizeof proof->salt) != 0) {
        if (connector->hash_count == MOST_HASHES) return;
        if (!connector->hash_count++) connector->send_at = now;
        connector->refusal = CONNECTOR_TRYING;
        if (!join_code_derive(&connector->keys, connector->code.text, challenge->salt))
            connector->state = CONNECTOR_NO_MEMORY;
    }
    *proof = connector->hello;
    proof->kind = HANDSHAKE_PROOF;
    memcpy(proof->salt, challenge->salt, sizeof proof->salt);
    memcpy(proof->cookie, challenge->cookie, sizeof proof->cookie);
    handshake_add_tag(proof, &connector->keys);
    handshake_add_checksum(proof);
}

static void note_refusal(Connector *connector, ConnectorState refusal, double now) {
    if (connector->refusal == CONNECTOR_TRYING) connector->refused_at = now;
    connector->refusal = refusal;
}

static void check_acceptance(Connector *connector, const Handshake *accept) {
    if (!handshake_has_right_tag(accept, &connector->keys) ||
        !handshake_make_cipher(&connector->cipher, accept, &connector->keys, connector->secret_key,
                               false))
        return;
    sodium_memzero(connector->secret_key, sizeof connector->secret_key);
    connector->state = CONNECTOR_ACCEPTED;
}

bool connector_receive(Connector *connector, const Handshake *packet, double now) {
    if (connector->state != CONNECTOR_TRYING ||
        memcmp(packet->client_key, connector->hello.client_key, sizeof packet->client_key) != 0)
        return false;
    bool has_proof = connector->hash_count > 0;
    switch (packet->kind) {
    case HANDSHAKE_CHALLENGE: answer_challenge(connector, packet, now); return true;
    case HANDSHAKE_WAIT: return true;
    case HANDSHAKE_WRONG_VERSION:
        connector->server_version = packet->version;
        note_refusal(connector, CONNECTOR_WRONG_VERSION, now);
        return true;
    case HANDSHAKE_WRONG_CODE:
        if (has_proof && memcmp(packet->tag, connector->proof.tag, sizeof packet->tag) == 0)
            note_refusal(connector, CONNECTOR_WRONG_CODE, now);
        return true;
    case HANDSHAKE_ACCEPT:
        if (has_proof) check_acceptance(connector, packet);
        return true;
    default: return false;
    }
}

int connector_update(Connector *connector, double now, const Handshake *due[2]) {
    if (connector->state == CONNECTOR_TRYING && now - connector->refused_at > REFUSAL_SECONDS)
        connector->state = connector->refusal;
    if (connector->state != CONNECTOR_TRYING || now < connector->send_at) return 0;
    connector->send_at = now + RESEND_SECONDS;
    /* The hello is repeated to the end, in case the challenge was forged or its cookie expires. */
    due[0] = &connector->hello;
    due[1] = &connector->proof;
    return connector->hash_count ? 2 : 1;
}
