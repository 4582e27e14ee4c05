#include "content/aliases.h"

#include <ctype.h>
#include <string.h>

/* Bytes over 127 are parts of other alphabets' letters. */
static bool is_letter(char byte) {
    return (unsigned char)byte > 127 || isalnum((unsigned char)byte);
}

static const char *next_letter(const char *text) {
    while (*text && !is_letter(*text)) text++;
    return text;
}

bool names_are_alike(const char *one, const char *other) {
    one = next_letter(one);
    other = next_letter(other);
    if (!*one) return false;
    while (*one && tolower((unsigned char)*one) == tolower((unsigned char)*other)) {
        one = next_letter(one + 1);
        other = next_letter(other + 1);
    }
    return !*one && !*other;
}

int names_rank(const char *list, const char *name) {
    for (int rank = 1; *name && list && *list; rank++)
        if (names_are_alike(text_next_item(&list).text, name)) return rank;
    return 0;
}

ShortText name_for_typing(const char *name) {
    ShortText typed = text_format("%s", name);
    for (char *at = typed.text; *at; at++)
        if (!is_letter(*at)) *at = '_';
    return typed;
}

bool aliases_find(const char *aliases, const char *name, ShortText *ours) {
    while (*name && *aliases) {
        ShortText item = text_next_item(&aliases);
        char *equals = strchr(item.text, '=');
        if (equals) *equals = '\0';
        if (!equals || !names_are_alike(item.text, name)) continue;
        *ours = text_format("%s", text_trim(equals + 1));
        return true;
    }
    return false;
}

bool aliases_check(const char *aliases, FileLocation location, Problems *problems) {
    while (*aliases) {
        ShortText item = text_next_item(&aliases);
        const char *equals = strchr(item.text, '=');
        if (*item.text && (!equals || next_letter(item.text) > equals || strchr(equals + 1, '=')))
            return fail(problems, location,
                        "expected an alias such as Mob=walker, with commas between, not '%s'",
                        item.text);
    }
    return true;
}
