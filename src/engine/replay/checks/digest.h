/* A few short hashes, each with a name: `player=3fa2c1 walker=90be17`. Two digests tell not only
 * that a state or a level differs, but in which part. */
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "core/text.h"

/* As many parts as fit on a line. Any further ones share the last part, which is named "others". */
enum { DIGEST_PARTS = 28, DIGEST_NAME_BYTES = 25 };

typedef struct DigestPart {
    char name[DIGEST_NAME_BYTES];
    uint32_t hash;
} DigestPart;

/* Zeroed, it is empty. */
typedef struct Digest {
    DigestPart parts[DIGEST_PARTS];
    int count;
} Digest;

/* Mixes a hash into the part of that name. The order of the calls does not matter. */
void digest_add(Digest *digest, const char *name, uint64_t hash);

/* Writes each part as " name=hash". */
void digest_write(const Digest *digest, FILE *file);

/* Parses what digest_write wrote. `text` is cut up in place. */
bool digest_parse(Digest *digest, char *text, FileLocation location, Problems *problems);

/* Lists the parts that differ, such as "player, walker"; "" if none does. */
ShortText digest_differences(const Digest *one, const Digest *other);
