/* Finds the picture of each letter, and keeps it as a texture. The sources are tried in this order:
 *
 *   1. the theme's PNG, for ASCII;
 *   2. the built-in letters and accents (bitmap_letters.h);
 *   3. the language's TrueType or OpenType font, and then the theme's.
 *
 * If the PNG's capitals differ in height from the built-in ones, 3 comes before 2. */
#pragma once

#include "content/languages/catalog.h"
#include "platform/graphics/canvas.h"
#include "platform/text/bitmap_letters.h"

enum { DEFAULT_FONT_SIZE = 12 };

typedef struct Glyph {
    Texture picture;
    PixelRect source;
    Vec2 offset; /* of `source`, from the pen at the top of a cell */
    int advance;
    int extra_height; /* that a line needs above its cells, for an outline font's taller letters */
    bool is_missing;  /* no source has the letter, so this is a question mark */
} Glyph;

typedef struct Glyphs Glyphs;

/* Loads the theme's fonts from the assets. NULL if the PNG cannot be used. */
Glyphs *glyphs_open(const Canvas *canvas, const Theme *theme, const char *assets,
                    Problems *problems);

/* Frees the fonts and the textures. `glyphs` may be NULL. */
void glyphs_close(Glyphs *glyphs);

/* Replaces the language's font. */
void glyphs_set_language_font(Glyphs *glyphs, FontChoice choice, Problems *problems);

/* The height of a cell of the PNG. */
int glyphs_cell_height(const Glyphs *glyphs);

/* How far below a cell's top the middle of a capital is. */
double glyphs_capital_middle(const Glyphs *glyphs);

/* A letter's glyph. A control character or another invisible one has a zeroed glyph, and so has
 * every letter while `glyphs` is NULL, as it is before the window opens. */
Glyph glyphs_find(Glyphs *glyphs, Letter letter);
