/* Names and numbers as people type them. Names match in any letter case. Numbers always use a
 * decimal point: the program never calls setlocale. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "core/problems.h"

/* The message for a text file that holds zero bytes. */
#define TEXT_NOT_UTF8 "this is not UTF-8 text (it may be UTF-16); save it as UTF-8"

/* A string of up to 511 bytes that is passed by value, so that nothing has to be freed. The `text`
 * of one that a function returns lasts only to the end of that expression. */
typedef struct ShortText {
    char text[512];
} ShortText;

/* Like sprintf. A result that does not fit is cut short, between two letters of UTF-8. */
ShortText text_format(const char *format, ...) PRINTF_LIKE(1);

/* Whether two strings are equal, in any letter case. */
bool text_is(const char *text, const char *name);

/* Whether `text` begins with `start`, in any letter case. */
bool text_starts_with(const char *text, const char *start);

/* Whether `text` ends with `end`, in any letter case. */
bool text_ends_with(const char *text, const char *end);

/* The index of `text` in an array of names that ends with NULL, or -1. */
int text_index(const char *text, const char *const *names);

/* Whether a list such as "solid, ground" holds the name. */
bool text_lists(const char *list, const char *name);

/* Returns the first item of a comma-separated list, trimmed, and moves *rest past it. */
ShortText text_next_item(const char **rest);

/* Appends an item to a comma-separated list. */
void text_add_item(ShortText *list, const char *item);

/* Cuts white space off both ends, in place, and returns the new start. */
char *text_trim(char *text);

/* Returns the first word of *rest and moves *rest past it, or NULL if none is left. It writes a 0
 * after the word. */
char *text_next_word(char **rest);

/* Parses a decimal number, or returns false. "nan", "inf" and hexadecimal are refused. */
bool text_to_number(const char *text, double *number);

/* Like text_to_number, but reports a failure. `what` names the value in the message. */
bool text_read_number(const char *text, double *number, const char *what, FileLocation location,
                      Problems *problems);

/* Parses a whole number from `least` to `most`, and reports a failure. */
bool text_read_count(const char *text, int *count, int least, int most, const char *what,
                     FileLocation location, Problems *problems);

/* Parses a random seed, and reports a failure. */
bool text_read_seed(const char *text, uint64_t *seed, FileLocation location, Problems *problems);

/* Writes a number briefly, but with enough digits to read back exactly. */
ShortText text_from_number(double number);

/* Finds the known name that is closest to a mistyped one. Start with suggestion_for, offer each
 * known name to suggestion_consider, and put suggestion_hint at the end of the message. */
typedef struct NameSuggestion {
    const char *typed;
    char name[96]; /* the closest so far */
    int distance;  /* its edit distance from `typed` */
} NameSuggestion;

/* Starts a search for the name closest to `typed`, which must outlive the search. */
static inline NameSuggestion suggestion_for(const char *typed) {
    return (NameSuggestion){.typed = typed};
}

/* Offers one known name. */
void suggestion_consider(NameSuggestion *nearest, const char *name);

/* Offers each name of an array that ends with NULL. */
void suggestion_consider_all(NameSuggestion *nearest, const char *const *names);

/* Returns "; did you mean 'x'?", or "" if no name was close enough to be a typing mistake. */
ShortText suggestion_hint(const NameSuggestion *nearest);
