/* The join code, and the keys that are derived from it. The code itself is never sent. */
#pragma once

#include <sodium.h>

#include "core/text.h"

/* 16 random letters and digits that are hard to mistake for each other, in groups of four: 79 bits.
 * Empty if libsodium cannot start. */
ShortText join_code_random(void);

/* The code as it is compared: in capitals, and without hyphens and spaces. */
ShortText join_code_normalised(const char *code);

typedef struct CodeKeys {
    unsigned char handshake[crypto_auth_KEYBYTES];      /* authenticates the handshake */
    unsigned char traffic[crypto_generichash_KEYBYTES]; /* goes into each connection's keys */
} CodeKeys;

/* Hashes the code with Argon2id, which is slow on purpose: whoever tries codes against a capture
 * pays this for each guess. Returns false if the 64 MiB that it needs cannot be had. */
bool join_code_derive(CodeKeys *keys, const char *code,
                      const unsigned char salt[crypto_pwhash_SALTBYTES]);
