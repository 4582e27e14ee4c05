/* Names and numbers as people type them. Names match in any letter case. Numbers always use a
 * decimal point: the program never calls setlocale. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "core/problems.h"

/* The message for a text file that holds zero bytes. */
#define TEXT_NOT_UTF8 "this is not UTF-8 text (it may be UTF-16); save it as UTF-8"

/* Small strings that are returned by value, for use inside one expression or a local. */
typedef struct ShortText {
    char text[512];
} ShortText;

ShortText text_format(const char *format, ...) PRINTF_LIKE(1);

bool text_is(const char *text, const char *name);
bool text_starts_with(const char *text, const char *start);
bool text_ends_with(const char *text, const char *end);

/* The index in a list that ends with NULL, or -1. */
int text_index(const char *text, const char *const *names);

/* Whether a list such as "solid, ground" holds the name. */
bool text_lists(const char *list, const char *name);

/* Adds to such a list. */
void text_add_item(ShortText *list, const char *item);

/* Cuts white space off both ends, in place. */
char *text_trim(char *text);

/* Cuts the first word off *rest, in place. NULL when none is left. */
char *text_next_word(char **rest);

/* Plain decimals only, so the result is always finite. */
bool text_to_number(const char *text, double *number);

/* The same, and explains a failure. `what` names the value in the message. */
bool text_read_number(const char *text, double *number, const char *what, FileLocation location,
                      Problems *problems);

bool text_read_count(const char *text, int *count, int least, int most, const char *what,
                     FileLocation location, Problems *problems);
bool text_read_seed(const char *text, uint64_t *seed, FileLocation location, Problems *problems);

/* Short, but with enough digits to read back as the same number. */
ShortText text_from_number(double number);

/* Finds the known name that a mistyped one was most likely meant to be. */
typedef struct NameSuggestion {
    const char *typed;
    char name[96];
    int distance;
} NameSuggestion;

static inline NameSuggestion suggestion_for(const char *typed) {
    return (NameSuggestion){.typed = typed};
}
void suggestion_consider(NameSuggestion *nearest, const char *name);
void suggestion_consider_all(NameSuggestion *nearest, const char *const *names);

/* The end of a message: "; did you mean 'x'?", or nothing if no name is within a typing slip. */
ShortText suggestion_hint(const NameSuggestion *nearest);
