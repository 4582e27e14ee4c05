#include "platform/text/outline_font.h"

#include <SDL_ttf.h>
#include <stdlib.h>

#include "core/os.h"

struct OutlineFont {
    TTF_Font *face;
    Arena file; /* FreeType reads the file's bytes for as long as the face is open */
};

OutlineFont *outline_font_open(const char *path, int size, FileLocation named_at,
                               Problems *problems) {
    OutlineFont *font = memory_zeroed(sizeof *font);
    Bytes bytes = os_read(&font->file, path, named_at, problems);
    if (bytes.size && TTF_Init() == 0) { /* SDL2_ttf counts the calls of TTF_Init and TTF_Quit */
        font->face = TTF_OpenFontRW(SDL_RWFromConstMem(bytes.data, (int)bytes.size), 1, size);
        if (!font->face) TTF_Quit();
    }
    if (font->face) return font;
    if (bytes.data)
        fail(problems, named_at, "cannot read '%s' as a TrueType or OpenType font: %s", path,
             bytes.size ? SDL_GetError() : "the file is empty");
    outline_font_close(font);
    return NULL;
}

void outline_font_close(OutlineFont *font) {
    if (!font) return;
    if (font->face) {
        TTF_CloseFont(font->face);
        TTF_Quit();
    }
    arena_free(&font->file);
    free(font);
}

GlyphImage outline_font_draw(OutlineFont *font, Letter letter) {
    int left, right, bottom, top, advance;
    if (!TTF_GlyphIsProvided32(font->face, letter) ||
        TTF_GlyphMetrics32(font->face, letter, &left, &right, &bottom, &top, &advance) != 0)
        return (GlyphImage){0};
    /* The surface is a whole line high, and grows if the ink is left of the pen or above the line.
     */
    return (GlyphImage){
        TTF_RenderGlyph32_Blended(font->face, letter, (SDL_Color){255, 255, 255, 255}),
        SDL_min(left, 0), -SDL_max(top, TTF_FontAscent(font->face)), advance};
}
