#include "content/languages/placeholders.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* The length of the placeholder that `text` begins with, braces included, or 0. */
static int placeholder_length(const char *text) {
    if (*text != '{') return 0;
    int length = 1;
    while (isalnum((unsigned char)text[length]) || text[length] == '_' || text[length] == '-')
        length++;
    return length > 1 && text[length] == '}' ? length + 1 : 0;
}

char *placeholders_fill(Arena *arena, const char *text, PlaceholderSource *source,
                        const void *context) {
    LIST(char) result = {0};
    while (*text) {
        int length = placeholder_length(text);
        ShortText value;
        if (length && source(context, text_format("%.*s", length - 2, text + 1).text, &value)) {
            if (*value.text) LIST_APPEND(arena, &result, value.text, strlen(value.text));
            text += length;
        } else {
            *LIST_PUSH(arena, &result) = *text++;
        }
    }
    *LIST_PUSH(arena, &result) = '\0';
    return result.items;
}

static bool has_placeholder(const char *text, const char *placeholder, int length) {
    for (; (text = strchr(text, '{')); text++)
        if (strncasecmp(text, placeholder, (size_t)length) == 0) return true;
    return false;
}

ShortText placeholders_first_missing(const char *text, const char *other) {
    for (; (text = strchr(text, '{')); text++) {
        int length = placeholder_length(text);
        if (length && !has_placeholder(other, text, length))
            return text_format("%.*s", length, text);
    }
    return (ShortText){""};
}
