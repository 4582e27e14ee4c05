/* The join code, and the keys that are derived from it. The code itself is never sent. */
#pragma once

#include <sodium.h>

#include "core/text.h"

/* Makes a code of 16 random letters and digits, in groups of four, which gives 79 bits.
 * Characters that look alike are not used. Returns "" if libsodium cannot start. */
ShortText join_code_random(void);

/* The code as it is compared: in capitals, and without hyphens and spaces. */
ShortText join_code_normalised(const char *code);

typedef struct CodeKeys {
    unsigned char handshake[crypto_auth_KEYBYTES];      /* authenticates the handshake */
    unsigned char traffic[crypto_generichash_KEYBYTES]; /* goes into each connection's keys */
} CodeKeys;

/* Derives the keys by hashing the code with Argon2id. That is slow on purpose, since someone who
 * tries codes against recorded traffic must do it for each guess. Returns false if the 64 MiB
 * that it needs cannot be allocated. */
bool join_code_derive(CodeKeys *keys, const char *code,
                      const unsigned char salt[crypto_pwhash_SALTBYTES]);
