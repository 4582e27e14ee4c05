#include "core/utf8.h"

#include <libxml/xmlstring.h>
#include <string.h>

enum { LONGEST_LETTER = 4 };

static bool is_continuation(char byte) { return (byte & 0xc0) == 0x80; }

Letter utf8_next(const char **text) {
    if (!**text) return 0;
    int length = (int)strnlen(*text, LONGEST_LETTER);
    int letter = is_continuation(**text) ? -1 : xmlGetUTF8Char((const xmlChar *)*text, &length);
    *text += letter > 0 ? length : 1;
    return letter > 0 ? (Letter)letter : REPLACEMENT_LETTER;
}

bool utf8_is_valid(const char *text) { return xmlCheckUTF8((const xmlChar *)text); }

void utf8_trim_cut_letter(char *text) {
    char *last = text + strlen(text);
    while (last > text && is_continuation(*--last)) continue;
    if (!utf8_is_valid(last)) *last = '\0';
}

int utf8_prefix_bytes(const char *text, int letters) {
    const char *end = text;
    while (letters-- > 0) utf8_next(&end);
    return (int)(end - text);
}

int letters_index(const Letter *letters, Letter letter) {
    for (int i = 0; letters[i]; i++)
        if (letters[i] == letter) return i;
    return -1;
}
