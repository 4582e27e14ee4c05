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
    return problems->errors == errors;
}

void font_free(Font *font) {
    glyphs_close(font->glyphs);
    *font = (Font){0};
}

static Glyph next_glyph(const Font *font, const char **text) {
    return glyphs_find(font->glyphs, letter_next(text));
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

static void draw_line(const Font *font, const Canvas *canvas, const char *line, Vec2 pen,
                      double scale, Colour colour) {
    while (*line && *line != '\n') {
        Glyph glyph = next_glyph(font, &line);
        canvas_draw(canvas, glyph.picture, glyph.source,
                    (Transform){vec_along(pen, glyph.offset, scale), {scale, 0}, {0, scale}},
                    colour);
        pen.x += scale * glyph.advance;
    }
}

void font_draw(const Font *font, const Canvas *canvas, const char *line, Vec2 bottom_left,
               Colour colour) {
    Vec2 pen = vec(bottom_left.x, bottom_left.y - font->cell_height);
    draw_line(font, canvas, line, vec_add(pen, vec(1, 1)), 1,
              colour_with_alpha(font->theme->panel, 215));
    draw_line(font, canvas, line, pen, 1, colour);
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
    draw_line(font, canvas, line, vec_add(pen, vec(scale, scale)), scale,
              colour_with_alpha(font->theme->panel, 215));
    draw_line(font, canvas, line, pen, scale, colour);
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
                  vec(pen.x + floor((size.x - line_width(font, line)) / 2), pen.y), 1, colour);
        pen.y += height + 1;
    }
}
