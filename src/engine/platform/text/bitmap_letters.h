/* Makes the pictures of letters from a font's PNG: ASCII as it is, and other letters from the
 * built-in art and from ASCII's letters with accents. */
#pragma once

#include "content/picture.h"
#include "core/utf8.h"
#include "platform/text/glyph_image.h"

/* The PNG holds ASCII 32 to 127, white on transparent, each glyph flush with the left of its cell.
 */
enum { FONT_COLUMNS = 16, FONT_ROWS = 6, FIRST_GLYPH = 32, ASCII_END = 128 };

typedef struct BitmapLetters {
    SDL_Surface *sheet; /* the PNG, as ARGB */
    int cell_width, cell_height;
    int baseline,
        capital_height; /* from the cell's top to the foot of its H, and that H's height */
    int scale;          /* of the built-in art, to come nearest to that height */
} BitmapLetters;

/* Measures a font's PNG, which stays the caller's. */
BitmapLetters bitmap_letters_from(SDL_Surface *sheet);

/* Where an ASCII letter is in the PNG. */
PixelRect bitmap_letters_cell(const BitmapLetters *letters, Letter letter);

/* How far the pen moves after an ASCII letter. It is measured from the pixels. */
int bitmap_letters_advance(const BitmapLetters *letters, Letter letter);

/* The picture of a letter beyond ASCII. */
GlyphImage bitmap_letters_draw(const BitmapLetters *letters, Letter letter);
