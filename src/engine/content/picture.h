/* Colours, and how levels and sprite sheets refer to image files. Only platform/ opens an image. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/problems.h"

typedef struct Colour {
    uint8_t red, green, blue, alpha;
} Colour;

#define COLOUR_WHITE ((Colour){255, 255, 255, 255})

/* Tints one colour by another. */
static inline Colour colour_multiply(Colour a, Colour b) {
    return (Colour){(uint8_t)(a.red * b.red / 255), (uint8_t)(a.green * b.green / 255),
                    (uint8_t)(a.blue * b.blue / 255), (uint8_t)(a.alpha * b.alpha / 255)};
}

/* Reads "#RRGGBB" or "#AARRGGBB", with or without the "#". Returns false if it is neither. */
bool colour_from_text(const char *text, Colour *colour);

typedef struct PixelRect {
    int x, y, width, height;
} PixelRect;

typedef struct Image {
    const char *path;  /* NULL for none */
    int width, height; /* as declared; 0 if not */
    Colour key;        /* this colour is transparent, unless its alpha is 0 */
    FileLocation named_at;
    bool has_all_frames; /* of an .aseprite file, as its sheet places them; otherwise the first */
} Image;
