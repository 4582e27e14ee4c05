/* A bitmap font: ASCII 32 to 127 in 16 columns and 6 rows, white on transparent, each glyph flush
 * with the left of its cell. Widths are measured from the pixels. */
#pragma once

#include "core/text.h"
#include "platform/graphics/canvas.h"

enum { FONT_COLUMNS = 16, FONT_ROWS = 6, FIRST_GLYPH = 32 };

typedef struct Font {
    const Theme *theme; /* for the colours of shadows and panels */
    Texture picture;
    int cell_width, cell_height;
    int advances[FONT_COLUMNS * FONT_ROWS];
} Font;

/* Loads the theme's font from the assets folder. Returns false after an error. */
bool font_load(Font *font, const Canvas *canvas, const Theme *theme, const char *assets,
               Problems *problems);

/* The width and height of a text, which may have several lines. */
Vec2 font_measure(const Font *font, const char *text);

/* Turns spaces into line breaks, in place, so that no line is wider than this. */
void font_wrap(const Font *font, char *text, double width);

/* Draws one line, with a shadow so that it can be read over anything. */
void font_draw(const Font *font, const Canvas *canvas, const char *line, Vec2 bottom_left,
               Colour colour);

/* Draws one line at `scale` times the font's size. */
void font_draw_large(const Font *font, const Canvas *canvas, const char *line, Vec2 centre,
                     int scale, Colour colour);

/* Draws centred lines on a dark panel that stands on `bottom_centre`, kept inside the view. */
void font_draw_panel(const Font *font, const Canvas *canvas, const char *text, Vec2 bottom_centre,
                     Colour colour);
