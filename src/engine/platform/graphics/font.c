#include "platform/graphics/font.h"
#include "core/path.h"

#include <string.h>

static const double PANEL_MARGIN = 3;

static PixelRect cell_of(const Font *font, int glyph) {
    return (PixelRect){glyph % FONT_COLUMNS * font->cell_width,
                       glyph / FONT_COLUMNS * font->cell_height, font->cell_width,
                       font->cell_height};
}

static int ink_width(const SDL_Surface *surface, PixelRect cell) {
    const uint32_t *pixels = surface->pixels;
    int width = 0;
    for (int y = 0; y < cell.height; y++)
        for (int x = width; x < cell.width; x++)
            if (pixels[(cell.y + y) * surface->w + cell.x + x] >> 24) width = x + 1;
    return width;
}

bool font_load(Font *font, const Canvas *canvas, const Theme *theme, const char *assets,
               Problems *problems) {
    Path file = path_join(assets, theme->font);
    const char *path = file.text;
    font->theme = theme;
    SDL_Surface *surface = surface_load(&(Image){.path = path}, problems);
    if (!surface) return false;
    font->picture = texture_from_surface(canvas, surface);
    font->cell_width = surface->w / FONT_COLUMNS;
    font->cell_height = surface->h / FONT_ROWS;
    for (int glyph = 0; glyph < COUNT_OF(font->advances); glyph++) {
        int ink = ink_width(surface, cell_of(font, glyph));
        font->advances[glyph] = ink ? ink + 1 : font->cell_width / 2;
    }
    SDL_FreeSurface(surface);
    return font->picture.texture ||
           fail(problems, location_in(path, 0), "cannot use it: %s", SDL_GetError());
}

/* A letter that the font lacks is one question mark, however many bytes of UTF-8 it has. */
static int glyph_of(char letter) {
    unsigned char byte = (unsigned char)letter;
    if (byte < FIRST_GLYPH || (byte & 0xc0) == 0x80) return -1;
    return (byte < 128 ? byte : '?') - FIRST_GLYPH;
}

static int line_width(const Font *font, const char *line) {
    int width = 0;
    for (; *line && *line != '\n'; line++)
        if (glyph_of(*line) >= 0) width += font->advances[glyph_of(*line)];
    return width - 1;
}

static const char *next_line(const char *line) {
    const char *end = strchr(line, '\n');
    return end ? end + 1 : NULL;
}

Vec2 font_measure(const Font *font, const char *text) {
    Vec2 size = vec(0, -1);
    for (const char *line = text; line; line = next_line(line))
        size = vec(greater(size.x, line_width(font, line)), size.y + font->cell_height + 1);
    return size;
}

void font_wrap(const Font *font, char *text, double width) {
    char *space = NULL;
    int used = 0;
    for (char *letter = text; *letter; letter++) {
        used = *letter == '\n'
                   ? 0
                   : used + (glyph_of(*letter) < 0 ? 0 : font->advances[glyph_of(*letter)]);
        if (*letter == ' ' || *letter == '\n') space = letter;
        if (used <= width || !space || *space == '\n') continue;
        *space = '\n';
        letter = space;
        used = 0;
    }
}

static void draw_line(const Font *font, const Canvas *canvas, const char *line, Vec2 pen,
                      double scale, Colour colour) {
    for (; *line && *line != '\n'; line++) {
        int glyph = glyph_of(*line);
        if (glyph < 0) continue;
        canvas_draw(canvas, font->picture, cell_of(font, glyph),
                    (Transform){pen, {scale, 0}, {0, scale}}, colour);
        pen.x += scale * font->advances[glyph];
    }
}

void font_draw(const Font *font, const Canvas *canvas, const char *line, Vec2 bottom_left,
               Colour colour) {
    Vec2 pen = vec(bottom_left.x, bottom_left.y - font->cell_height);
    draw_line(font, canvas, line, vec_add(pen, vec(1, 1)), 1,
              colour_with_alpha(font->theme->panel, 215));
    draw_line(font, canvas, line, pen, 1, colour);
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
    for (const char *line = text; line; line = next_line(line)) {
        draw_line(font, canvas, line,
                  vec(pen.x + floor((size.x - line_width(font, line)) / 2), pen.y), 1, colour);
        pen.y += font->cell_height + 1;
    }
}
