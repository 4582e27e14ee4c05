/* Measures and draws UTF-8 text, as it is given: translating is the renderer's job.
 * platform/text/glyphs.h says where the letters come from. */
#pragma once

#include "platform/text/symbols.h"

typedef struct Font {
    const Theme *theme; /* for the colours of shadows and panels */
    Glyphs *glyphs;
    int cell_height;
    Symbols symbols;
} Font;

/* Loads the theme's font from the assets folder. Returns false after an error. Free it either way.
 */
bool font_load(Font *font, const Canvas *canvas, const Theme *theme, const char *assets,
               Problems *problems);

/* Frees a font, which may be zeroed. */
void font_free(Font *font);

/* The glyph of a letter or a symbol. */
Glyph font_glyph(const Font *font, Letter letter);

/* The width and height of a text, which may have several lines. */
Vec2 font_measure(const Font *font, const char *text);

/* The letters of a text that would be drawn as question marks, as in "'あ' (U+3042)"; "" if there
 * are none. */
ShortText font_list_missing(const Font *font, const char *text);

/* Draws one line, with a shadow so that it can be read over anything. */
void font_draw(const Font *font, const Canvas *canvas, const char *line, Vec2 bottom_left,
               Colour colour);

/* Draws left-aligned lines, with that shadow. */
void font_draw_paragraph(const Font *font, const Canvas *canvas, const char *text, Vec2 top_left,
                         Colour colour);

/* Draws one line at `scale` times the font's size. */
void font_draw_large(const Font *font, const Canvas *canvas, const char *line, Vec2 centre,
                     int scale, Colour colour);

/* Draws centred lines on a dark panel that stands on `bottom_centre`, kept inside the view. */
void font_draw_panel(const Font *font, const Canvas *canvas, const char *text, Vec2 bottom_centre,
                     Colour colour);
