#include "online/transport/join_code.h"

#include <string.h>

enum { GROUPS = 4, GROUP_LENGTH = 4 };

/* libsodium's "interactive" cost, spelled out because both ends must agree whatever its version. */
enum { HASH_PASSES = 2, HASH_BYTES = 64 * 1024 * 1024 };

ShortText join_code_random(void) {
    static const char LETTERS[] = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
    ShortText code = {""};
    if (sodium_init() < 0) return code;
    char *next = code.text;
    for (int i = 0; i < GROUPS * GROUP_LENGTH; i++) {
        if (i > 0 && i % GROUP_LENGTH == 0) *next++ = '-';
        *next++ = LETTERS[randombytes_uniform(sizeof LETTERS - 1)];
    }
    return code;
}

ShortText join_code_normalised(const char *code) {
    ShortText plain = {""};
    for (size_t length = 0; *code && length < sizeof plain.text - 1; code++) {
        if (*code == '-' || *code == ' ') continue;
        plain.text[length++] = (char)(*code >= 'a' && *code <= 'z' ? *code - 'a' + 'A' : *code);
    }
    return plain;
}

bool join_code_derive(CodeKeys *keys, const char *code,
                      const unsigned char salt[crypto_pwhash_SALTBYTES]) {
    ShortText plain = join_code_normalised(code);
    return crypto_pwhash((unsigned char *)keys, sizeof *keys, plain.text, strlen(plain.text), salt,
                         HASH_PASSES, HASH_BYTES, crypto_pwhash_ALG_ARGON2ID13) == 0;
}
