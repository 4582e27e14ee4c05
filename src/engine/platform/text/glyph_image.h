/* One letter's picture in memory, as a source of letters hands it to the glyph cache. */
#pragma once

#include <SDL.h>

typedef struct GlyphImage {
    SDL_Surface *surface; /* ARGB, the caller's to free; NULL if the source lacks the letter */
    int left, top;        /* of the surface, from the pen on the baseline */
    int advance;          /* how far the pen then moves */
} GlyphImage;
