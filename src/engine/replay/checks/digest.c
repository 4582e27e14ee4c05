#include "replay/checks/digest.h"

#include <stdlib.h>
#include <string.h>

#include "content/lines.h"
#include "core/maths.h"

enum { HASH_DIGITS = 6, HASH_MASK = (1 << 4 * HASH_DIGITS) - 1 };

/* The index of the part with this name, or digest->count if there is none. */
static int index_of(const Digest *digest, const char *name) {
    int index = 0;
    while (index < digest->count && !text_is(digest->parts[index].name, name)) index++;
    return index;
}

void digest_add(Digest *digest, const char *name, uint64_t hash) {
    DigestPart fresh = {""};
    strncat(fresh.name, name, sizeof fresh.name - 1);
    lines_make_word(fresh.name);
    if (index_of(digest, fresh.name) == digest->count && digest->count >= DIGEST_PARTS - 1)
        fresh = (DigestPart){"others"};
    int index = lesser_int(index_of(digest, fresh.name), DIGEST_PARTS - 1);
    if (index == digest->count) digest->parts[digest->count++] = fresh;
    digest->parts[index].hash = (uint32_t)(digest->parts[index].hash + hash) & HASH_MASK;
}

void digest_write(const Digest *digest, FILE *file) {
    for (const DigestPart *part = digest->parts; part < digest->parts + digest->count; part++)
        fprintf(file, " %s=%0*x", part->name, HASH_DIGITS, (unsigned)part->hash);
}

bool digest_parse(Digest *digest, char *text, FileLocation location, Problems *problems) {
    *digest = (Digest){0};
    for (char *word = text_next_word(&text); word; word = text_next_word(&text)) {
        char *sign = word + strcspn(word, "=");
        if (!*sign || strspn(sign + 1, "0123456789abcdefABCDEF") != HASH_DIGITS ||
            sign[1 + HASH_DIGITS])
            return fail(problems, location,
                        "expected a part such as 'player=3fa2c1', not '%s'; "
                        "'replay --update' writes this line afresh",
                        word);
        *sign = '\0';
        digest_add(digest, word, strtoul(sign + 1, NULL, 16));
    }
    return true;
}

static uint32_t hash_of(const Digest *digest, const char *name) {
    int index = index_of(digest, name);
    return index < digest->count ? digest->parts[index].hash : 0;
}

ShortText digest_differences(const Digest *one, const Digest *other) {
    ShortText names = {""};
    for (int i = 0; i < one->count + other->count; i++) {
        const char *name = i < one->count ? one->parts[i].name : other->parts[i - one->count].name;
        bool is_repeated = i >= one->count && index_of(one, name) < one->count;
        if (!is_repeated && hash_of(one, name) != hash_of(other, name)) text_add_item(&names, name);
    }
    return names;
}
