/* Marks the strings that players read, so that `./dev strings` gathers them for translators. A mark
 * translates nothing itself: a text is looked up when it is drawn. See docs/languages.md. */
#pragma once

#include "core/text.h"

/* A string to translate, as in `menu->title = N_("Levels");`. */
#define N_(text) text

/* The same with a context (gettext's msgctxt), which tells two uses of one word apart, as in
 * NC_("key", "Back"). The context is never drawn. */
#define NC_(context, text) context CONTEXT_END text
#define CONTEXT_END "\004"

/* ---- Used by ui_format, which takes ints, strings and ShortTexts as its values ---- */

enum { MAX_MESSAGE_VALUES = 6 };

#define MESSAGE_VALUE(value)                                                                       \
    _Generic((value), int                                                                          \
             : message_int, ShortText                                                              \
             : message_short_text, default                                                         \
             : message_string)(value)                                                              \
        .text

#define TEXT_AND_VALUES(text, a, b, c, d, e, f, ...)                                               \
    text, (const char *[]) {                                                                       \
        MESSAGE_VALUE(a), MESSAGE_VALUE(b), MESSAGE_VALUE(c), MESSAGE_VALUE(d), MESSAGE_VALUE(e),  \
            MESSAGE_VALUE(f)                                                                       \
    }

static inline ShortText message_int(int value) { return text_format("%d", value); }
static inline ShortText message_string(const char *value) { return text_format("%s", value); }
static inline ShortText message_short_text(ShortText value) { return value; }
