#include "platform/graphics/font.h"

#include <string.h>

#include "platform/text/accents.h"

static const double PANEL_MARGIN = 3;

enum { MOST_MISSING_LISTED = 5 };

bool font_load(Font *font, const Canvas *canvas, const Theme *theme, const char *assets,
               Problems *problems) {
    int errors = problems->errors;
    *font = (Font){theme, glyphs_open(canvas, theme, assets, problems)};
    if (font->glyphs) font->cell_height = glyphs_cell_height(font->glyphs);
    font->symbols = symbols_load(canvas, assets, problems);
    return problems->errors == errors;
}

void font_free(Font *font) {
    glyphs_close(font->glyphs);
    symbols_free(&font->symbols);
    *font = (Font){0};
}

Glyph font_glyph(const Font *font, Letter letter) {
    return symbol_part(letter) ? symbols_glyph(&font->symbols, font->glyphs, letter)
                               : glyphs_find(font->glyphs, letter);
}

static Glyph next_glyph(const Font *font, const char **text) {
    return font_glyph(font, letter_next(text));
}

static int line_width(const Font *font, const char *line) {
    int width = 0;
    while (*line && *line != '\n') width += next_glyph(font, &line).advance;
    return width - 1;
}

/* All the lines of a text have the height of its tallest, so that they are evenly spaced. */
static int line_height(const Font *font, const char *text) {
    int extra = 0;
    while (*text) extra = greater_int(extra, next_glyph(font, &text).extra_height);
    return font->cell_height + extra;
}

static const char *next_line(const char *line) {
    const char *end = strchr(line, '\n');
    return end ? end + 1 : NULL;
}

Vec2 font_measure(const Font *font, const char *text) {
    Vec2 size = vec(0, -1);
    int height = line_height(font, text);
    for (const char *line = text; line; line = next_line(line))
        size = vec(greater(size.x, line_width(font, line)), size.y + height + 1);
    return size;
}

ShortText font_list_missing(const Font *font, const char *text) {
    ShortText list = {""};
    for (int count = 0; *text && count <= MOST_MISSING_LISTED;) {
        const char *start = text;
        Letter letter = letter_next(&text);
        if (!glyphs_find(font->glyphs, letter).is_missing) continue;
        ShortText item = text_format("'%.*s' (U+%04X)", (int)(text - start), start, letter);
        if (strstr(list.text, item.text)) continue;
        text_add_item(&list, count++ < MOST_MISSING_LISTED ? item.text : "and more");
    }
    return list;
}

/* How a line is drawn. A symbol keeps its own colours, and casts no shadow. */
typedef struct Ink {
    double scale;
    Colour colour;
    bool is_shadow;
} Ink;

static void draw_glyph(const Canvas *canvas, Glyph glyph, Vec2 pen, Vec2 scale, Colour colour) {
    Vec2 corner = vec_along(pen, glyph.offset, scale.y);
    canvas_draw(canvas, glyph.picture, glyph.source,
                (Transform){corner, {scale.x, 0}, {0, scale.y}}, colour);
}

/* Stretches the column that follows a cap's left end, as far as the right end. */
static void draw_cap_middle(const Font *font, const Canvas *canvas, Glyph start, const char *label,
                            Vec2 pen, Ink ink) {
    int width = start.advance - start.source.width;
    for (Letter letter; (letter = letter_next(&label)) && !symbol_part(letter);)
        width += font_glyph(font, letter).advance;
    start.offset.x += start.source.width;
    start.source.x += start.source.width;
    start.source.width = 1;
    draw_glyph(canvas, start, pen, vec(width * ink.scale, ink.scale),
               colour_with_alpha(COLOUR_WHITE, ink.colour.alpha));
}

static void draw_line(const Font *font, const Canvas *canvas, const char *line, Vec2 pen, Ink ink) {
    for (bool is_on_cap = false; *line && *line != '\n';) {
        Letter letter = letter_next(&line);
        SymbolPart part = symbol_part(letter);
        Glyph glyph = font_glyph(font, letter);
        Colour colour = part ? COLOUR_WHITE : is_on_cap ? font->theme->panel : ink.colour;
        if (part) is_on_cap = part == SYMBOL_CAP_START;
        if (!ink.is_shadow && part == SYMBOL_CAP_START)
            draw_cap_middle(font, canvas, glyph, line, pen, ink);
        if (!ink.is_shadow || !(part || is_on_cap))
            draw_glyph(canvas, glyph, pen, vec(ink.scale, ink.scale),
                       colour_with_alpha(colour, ink.colour.alpha));
        pen.x += ink.scale * glyph.advance;
    }
}

static void draw_with_shadow(const Font *font, const Canvas *canvas, const char *line, Vec2 pen,
                             double scale, Colour colour) {
    Colour shadow = colour_with_alpha(font->theme->panel, (uint8_t)(215 * colour.alpha / 255));
    draw_line(font, canvas, line, vec_add(pen, vec(scale, scale)), (Ink){scale, shadow, true});
    draw_line(font, canvas, line, pen, (Ink){scale, colour});
}

void font_draw(const Font *font, const Canvas *canvas, const char *line, Vec2 bottom_left,
               Colour colour) {
    draw_with_shadow(font, canvas, line, vec(bottom_left.x, bottom_left.y - font->cell_height), 1,
                     colour);
}

void font_draw_paragraph(const Font *font, const Canvas *canvas, const char *text, Vec2 top_left,
                         Colour colour) {
    int height = line_height(font, text);
    Vec2 pen = vec(top_left.x, top_left.y + height);
    for (const char *line = text; line; line = next_line(line)) {
        font_draw(font, canvas, line, pen, colour);
        pen.y += height + 1;
    }
}

void font_draw_large(const Font *font, const Canvas *canvas, const char *line, Vec2 centre,
                     int scale, Colour colour) {
    Vec2 pen = vec(floor(centre.x - scale * line_width(font, line) / 2.0),
                   floor(centre.y - scale * font->cell_height / 2.0));
    draw_with_shadow(font, canvas, line, pen, scale, colour);
}

void font_draw_panel(const Font *font, const Canvas *canvas, const char *text, Vec2 bottom_centre,
                     Colour colour) {
    if (!*text) return;
    Vec2 size = font_measure(font, text);
    Box room = box_grow(canvas->view, -2 * PANEL_MARGIN);
    Vec2 pen = vec(clamp(floor(bottom_centre.x - size.x / 2), room.min.x, room.max.x - size.x),
                   clamp(floor(bottom_centre.y - size.y), room.min.y, room.max.y - size.y));
    canvas_fill(canvas, box_grow((Box){pen, vec_add(pen, vec(size.x, size.y - 2))}, PANEL_MARGIN),
                colour_with_alpha(font->theme->panel, 215));
    int height = line_height(font, text);
    pen.y += height - font->cell_height;
    for (const char *line = text; line; line = next_line(line)) {
        draw_line(font, canvas, line,
                  vec(pen.x + floor((size.x - line_width(font, line)) / 2), pen.y),
                  (Ink){1, colour});
        pen.y += height + 1;
    }
}
