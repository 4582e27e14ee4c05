/* UTF-8 text, a letter at a time. A letter is a Unicode code point. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint32_t Letter;

enum { REPLACEMENT_LETTER = 0xfffd };

/* Returns the letter at *text and moves *text past it. At the end it returns 0 and stays there. A
 * byte that begins no letter gives REPLACEMENT_LETTER. */
Letter utf8_next(const char **text);

/* Whether a string is well-formed UTF-8. */
bool utf8_is_valid(const char *text);

/* Removes an incomplete letter from the end of a string that has been cut short. */
void utf8_trim_cut_letter(char *text);

/* The bytes in the first `letters` letters, for the precision of a "%.*s". */
int utf8_prefix_bytes(const char *text, int letters);

/* The index of a letter in a U"..." string, or -1. */
int letters_index(const Letter *letters, Letter letter);
