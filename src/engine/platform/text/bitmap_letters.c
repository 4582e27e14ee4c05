#include "platform/text/bitmap_letters.h"

#include <string.h>

#include "core/maths.h"
#include "platform/text/accents.h"
#include "platform/text/builtin_letters.h"

/* A letter is put together on a surface with this much room around it, in the art's pixels. That is
 * enough for the widest built-in letter, or for an accent on any side. */
enum { ROOM = 12 };

static uint32_t *pixel_at(const SDL_Surface *surface, int x, int y) {
    return (uint32_t *)surface->pixels + (ptrdiff_t)y * surface->w + x;
}

/* The smallest rectangle around the ink in an area, from the area's corner. Zeroed if it is blank.
 */
static SDL_Rect ink_in(const SDL_Surface *surface, PixelRect area) {
    SDL_Rect ink = {0};
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            if (*pixel_at(surface, area.x + x, area.y + y) >> 24)
                SDL_UnionRect(&ink, &(SDL_Rect){x, y, 1, 1}, &ink);
    return ink;
}

static SDL_Rect ink_of(const SDL_Surface *surface) {
    return ink_in(surface, (PixelRect){0, 0, surface->w, surface->h});
}

PixelRect bitmap_letters_cell(const BitmapLetters *letters, Letter letter) {
    int glyph = (int)letter - FIRST_GLYPH;
    return (PixelRect){glyph % FONT_COLUMNS * letters->cell_width,
                       glyph / FONT_COLUMNS * letters->cell_height, letters->cell_width,
                       letters->cell_height};
}

static SDL_Rect ink_of_cell(const BitmapLetters *letters, Letter letter) {
    return ink_in(letters->sheet, bitmap_letters_cell(letters, letter));
}

BitmapLetters bitmap_letters_from(SDL_Surface *sheet) {
    BitmapLetters letters = {sheet, sheet->w / FONT_COLUMNS, sheet->h / FONT_ROWS};
    SDL_Rect capital = ink_of_cell(&letters, 'H');
    letters.baseline = capital.y + capital.h;
    letters.capital_height = capital.h;
    letters.scale = greater_int(1, (int)lround((double)capital.h / BUILTIN_CAPITAL_HEIGHT));
    return letters;
}

int bitmap_letters_advance(const BitmapLetters *letters, Letter letter) {
    SDL_Rect ink = ink_of_cell(letters, letter);
    return ink.w ? ink.x + ink.w + 1 : letters->cell_width / 2;
}

/* ---- Putting a letter together ---- */

static SDL_Point art_size(const char *art) {
    SDL_Point size = {0};
    for (; *art; size.y++) {
        int length = (int)strcspn(art, " ");
        size.x = greater_int(size.x, length);
        art += length + (art[length] == ' ');
    }
    return size;
}

static void paint_art(SDL_Surface *surface, const char *art, SDL_Point corner, int scale) {
    for (SDL_Rect dot = {corner.x, corner.y, scale, scale}; *art; art++) {
        if (*art == '#') SDL_FillRect(surface, &dot, UINT32_MAX);
        dot.x = *art == ' ' ? corner.x : dot.x + scale;
        dot.y += *art == ' ' ? scale : 0;
    }
}

/* Paints a letter that has no accent, with its cell ROOM from the corner. An i or a j can be made
 * to lose its dot. Returns false if there is no such letter. */
static bool paint_base(const BitmapLetters *letters, SDL_Surface *surface, Letter letter,
                       bool is_dotless) {
    int scale = letters->scale, room = ROOM * scale;
    letter = builtin_look_alike(letter);
    const char *art = builtin_letter_art(letter);
    if (art) {
        int top = room + letters->baseline - BUILTIN_CAPITAL_HEIGHT * scale;
        paint_art(surface, art, (SDL_Point){room, top}, scale);
    } else if (letter < ASCII_END) {
        PixelRect cell = bitmap_letters_cell(letters, letter);
        bool loses_dot = is_dotless && (letter == 'i' || letter == 'j');
        for (int y = loses_dot ? ink_of_cell(letters, 'x').y : 0; y < cell.height; y++)
            memcpy(pixel_at(surface, room, room + y), pixel_at(letters->sheet, cell.x, cell.y + y),
                   (size_t)cell.width * sizeof(uint32_t));
    }
    return art || letter < ASCII_END;
}

static void paint_accent(const BitmapLetters *letters, SDL_Surface *surface, const Accent *accent) {
    int scale = letters->scale;
    SDL_Rect base = ink_of(surface);
    const char *art = accent->even_art && base.w / scale % 2 == 0 ? accent->even_art : accent->art;
    SDL_Point size = art_size(art);
    int spare = base.w - size.x * scale;
    SDL_Point corner = {base.x +
                            (accent->place == MARK_BELOW_RIGHT ? spare : (spare + (spare > 0)) / 2),
                        ROOM * scale + letters->baseline};
    if (accent->place == MARK_ABOVE) corner.y = base.y - (size.y + 1) * scale;
    if (accent->place == MARK_TOUCHING_ABOVE) corner.y = base.y - size.y * scale;
    paint_art(surface, art, corner, scale);
}

GlyphImage bitmap_letters_draw(const BitmapLetters *letters, Letter letter) {
    int room = ROOM * letters->scale;
    Letter base = letter;
    const Accent *accent = builtin_letter_art(letter) ? NULL : accent_of(letter, &base);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, letters->cell_width + 2 * room,
                                                          letters->cell_height + 2 * room, 32,
                                                          SDL_PIXELFORMAT_ARGB8888);
    if (!surface || !paint_base(letters, surface, base, accent && accent->place == MARK_ABOVE)) {
        SDL_FreeSurface(surface);
        return (GlyphImage){0};
    }
    if (accent) paint_accent(letters, surface, accent);
    SDL_Rect ink = ink_of(surface);
    int start = ink.w ? lesser_int(room, ink.x) : room; /* an accent may be wider than its letter */
    return (GlyphImage){surface, -start, -room - letters->baseline,
                        ink.w ? ink.x + ink.w + 1 - start : letters->cell_width / 2};
}
