/* Accented letters, as a base letter and a mark. The font draws such a letter by putting the mark
 * on its own base letter, so accents suit any bitmap font. */
#pragma once

#include "core/utf8.h"

typedef enum { MARK_ABOVE, MARK_TOUCHING_ABOVE, MARK_BELOW, MARK_BELOW_RIGHT } MarkPlace;

typedef struct Accent {
    Letter mark; /* Unicode's combining character */
    /* The letters that have this accent, and in the same order, those letters without it. */
    const Letter *letters, *bases;
    /* Pixel art as in builtin_letters.h, or NULL if the bitmap font has no such mark. `even_art`,
     * if given, is for a base letter of even width. */
    const char *art, *even_art;
    MarkPlace place;
} Accent;

/* The accent that a letter has, or NULL. Sets `base` to the letter without it. */
const Accent *accent_of(Letter letter, Letter *base);

/* Like utf8_next, but reads a base letter and a combining mark as one accented letter. So
 * decomposed text (NFD) is drawn like precomposed text. */
Letter letter_next(const char **text);
