/* A TrueType or OpenType font, through SDL2_ttf. A build without that library has
 * outline_font_none.c in place of outline_font.c. */
#pragma once

#include "core/problems.h"
#include "core/utf8.h"
#include "platform/text/glyph_image.h"

typedef struct OutlineFont OutlineFont;

/* Opens a font at a size in pixels; of a collection (.ttc), the first. NULL after an error, which
 * is reported at `named_at`. */
OutlineFont *outline_font_open(const char *path, int size, FileLocation named_at,
                               Problems *problems);

/* Closes a font, which may be NULL. */
void outline_font_close(OutlineFont *font);

/* The picture of one letter. */
GlyphImage outline_font_draw(OutlineFont *font, Letter letter);
