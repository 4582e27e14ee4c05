/* For a build without SDL2_ttf. */
#include "platform/text/outline_font.h"

OutlineFont *outline_font_open(const char *path, int size, FileLocation named_at,
                               Problems *problems) {
    fail(problems, named_at,
         "cannot use the font '%s': this build has no SDL2_ttf, which ./dev package includes only "
         "if the assets hold a .ttf, .otf or .ttc file",
         path);
    return NULL;
}

void outline_font_close(OutlineFont *font) {}

GlyphImage outline_font_draw(OutlineFont *font, Letter letter) { return (GlyphImage){0}; }
