#include "platform/text/glyphs.h"

#include <stdlib.h>

#include "core/hash.h"
#include "platform/text/builtin_letters.h"
#include "platform/text/outline_font.h"

/* The part of an outline font's size that lies above the baseline. A font's own ascent is no guide,
 * since it includes line spacing. */
static const double ASCENT = 0.85;

enum { LANGUAGE_FONT, THEME_FONT, OUTLINE_FONTS };

struct Glyphs {
    Canvas canvas;
    Path assets;
    BitmapLetters bitmap;
    Glyph ascii[ASCII_END];
    OutlineFont *outlines[OUTLINE_FONTS]; /* each may be NULL */
    int sizes[OUTLINE_FONTS];

    Arena arena;
    LIST(Glyph) cached; /* the letters beyond ASCII that have been asked for */
    HashMap index_of;   /* by a letter's hash: an index of `cached`, plus 1 */
};

static void open_outline(Glyphs *glyphs, int which, FontChoice choice, Problems *problems) {
    int size = glyphs->sizes[which] = choice.size ? choice.size : DEFAULT_FONT_SIZE;
    outline_font_close(glyphs->outlines[which]);
    glyphs->outlines[which] = NULL;
    if (size < MIN_FONT_SIZE || size > MAX_FONT_SIZE)
        fail(problems, choice.named_at, "a font's size must be from %d to %d, not %d",
             MIN_FONT_SIZE, MAX_FONT_SIZE, size);
    else if (choice.file)
        glyphs->outlines[which] = outline_font_open(
            path_join(glyphs->assets.text, choice.file).text, size, choice.named_at, problems);
}

Glyphs *glyphs_open(const Canvas *canvas, const Theme *theme, const char *assets,
                    Problems *problems) {
    Path path = path_join(assets, theme->font);
    SDL_Surface *sheet = surface_load(&(Image){.path = path.text}, problems);
    Texture picture = sheet ? texture_from_surface(canvas, sheet) : (Texture){0};
    if (!picture.texture) {
        if (sheet) fail(problems, location_in(path.text, 0), "cannot use it: %s", SDL_GetError());
        SDL_FreeSurface(sheet);
        return NULL;
    }
    Glyphs *glyphs = memory_zeroed(sizeof *glyphs);
    glyphs->canvas = *canvas;
    glyphs->assets = path_join("", assets);
    glyphs->bitmap = bitmap_letters_from(sheet);
    for (Letter letter = FIRST_GLYPH; letter < ASCII_END; letter++)
        glyphs->ascii[letter] = (Glyph){picture, bitmap_letters_cell(&glyphs->bitmap, letter),
                                        .advance = bitmap_letters_advance(&glyphs->bitmap, letter)};
    open_outline(glyphs, THEME_FONT, (FontChoice){theme->outline_font, theme->outline_font_size},
                 problems);
    return glyphs;
}

static void empty_cache(Glyphs *glyphs) {
    for (int i = 0; i < glyphs->cached.count; i++)
        if (!glyphs->cached.items[i].is_missing) texture_free(glyphs->cached.items[i].picture);
    glyphs->cached.count = 0;
    hash_map_free(&glyphs->index_of);
}

void glyphs_close(Glyphs *glyphs) {
    if (!glyphs) return;
    empty_cache(glyphs);
    for (int i = 0; i < OUTLINE_FONTS; i++) outline_font_close(glyphs->outlines[i]);
    texture_free(glyphs->ascii[FIRST_GLYPH].picture);
    SDL_FreeSurface(glyphs->bitmap.sheet);
    arena_free(&glyphs->arena);
    free(glyphs);
}

void glyphs_set_language_font(Glyphs *glyphs, FontChoice choice, Problems *problems) {
    empty_cache(glyphs);
    open_outline(glyphs, LANGUAGE_FONT, choice, problems);
}

int glyphs_cell_height(const Glyphs *glyphs) { return glyphs->bitmap.cell_height; }

double glyphs_capital_middle(const Glyphs *glyphs) {
    return glyphs->bitmap.baseline - glyphs->bitmap.capital_height / 2.0;
}

/* Moves an image into a glyph. Returns false if there is no image. */
static bool take_image(const Glyphs *glyphs, GlyphImage image, Glyph *glyph) {
    if (!image.surface) return false;
    *glyph = (Glyph){texture_from_surface(&glyphs->canvas, image.surface),
                     {0, 0, image.surface->w, image.surface->h},
                     vec(image.left, glyphs->bitmap.baseline + image.top),
                     image.advance};
    SDL_FreeSurface(image.surface);
    return true;
}

static bool take_from_outlines(const Glyphs *glyphs, Letter letter, Glyph *glyph) {
    for (int i = 0; i < OUTLINE_FONTS; i++) {
        OutlineFont *font = glyphs->outlines[i];
        if (!font || !take_image(glyphs, outline_font_draw(font, letter), glyph)) continue;
        glyph->extra_height =
            greater_int(0, (int)(ASCENT * glyphs->sizes[i]) - glyphs->bitmap.baseline);
        return true;
    }
    return false;
}

static Glyph make_glyph(const Glyphs *glyphs, Letter letter) {
    Glyph glyph = glyphs->ascii['?'];
    glyph.is_missing = true;
    bool art_fits = glyphs->bitmap.capital_height == BUILTIN_CAPITAL_HEIGHT;
    if (!art_fits && take_from_outlines(glyphs, letter, &glyph)) return glyph;
    if (take_image(glyphs, bitmap_letters_draw(&glyphs->bitmap, letter), &glyph)) return glyph;
    if (art_fits) take_from_outlines(glyphs, letter, &glyph);
    return glyph;
}

/* The soft hyphen, zero-width spaces and joiners, variation selectors, and the byte order mark. */
static bool is_invisible(Letter letter) {
    return letter >= ASCII_END &&
           letters_index(U"\u00ad\u200b\u200c\u200d\u2060\ufe0e\ufe0f\ufeff", letter) >= 0;
}

Glyph glyphs_find(Glyphs *glyphs, Letter letter) {
    if (!glyphs || is_invisible(letter)) return (Glyph){0};
    if (letter < ASCII_END) return glyphs->ascii[letter];
    int *number = hash_map_at(&glyphs->index_of, hash_bits(0, letter));
    if (!*number) {
        *LIST_PUSH(&glyphs->arena, &glyphs->cached) = make_glyph(glyphs, letter);
        *number = glyphs->cached.count;
    }
    return glyphs->cached.items[*number - 1];
}
