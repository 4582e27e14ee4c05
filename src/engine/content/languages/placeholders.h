/* Placeholders are names or numbers in braces, such as {jump} or {1}. Nothing else in a text is
 * special, so a translation can never act as a printf format. */
#pragma once

#include "core/arena.h"
#include "core/text.h"

/* Gives a placeholder's value, or returns false to leave the placeholder as it is. */
typedef bool PlaceholderSource(const void *context, const char *name, ShortText *value);

/* Copies a text into the arena, with its placeholders replaced. The values are not searched for
 * further placeholders. */
char *placeholders_fill(Arena *arena, const char *text, PlaceholderSource *source,
                        const void *context);

/* The first placeholder of `text` that `other` lacks, with its braces; "" if there is none. */
ShortText placeholders_first_missing(const char *text, const char *other);
