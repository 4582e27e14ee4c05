/* Aseprite's blend modes, rounded as Aseprite 1.3 rounds them, so that every pixel is the same. */
#pragma once

#include "content/picture.h"

/* The values are those in the file. */
typedef enum {
    BLEND_NORMAL,
    BLEND_MULTIPLY,
    BLEND_SCREEN,
    BLEND_OVERLAY,
    BLEND_DARKEN,
    BLEND_LIGHTEN,
    BLEND_COLOUR_DODGE,
    BLEND_COLOUR_BURN,
    BLEND_HARD_LIGHT,
    BLEND_SOFT_LIGHT,
    BLEND_DIFFERENCE,
    BLEND_EXCLUSION,
    BLEND_HUE,
    BLEND_SATURATION,
    BLEND_COLOUR,
    BLEND_LUMINOSITY,
    BLEND_ADDITION,
    BLEND_SUBTRACT,
    BLEND_DIVIDE,
    BLEND_MODE_COUNT
} BlendMode;

/* a * b / 255, rounded. `a` may be negative. */
static inline int blend_scale(int a, int b) {
    int product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

/* Draws `top` over `below`. `opacity` is from 0 to 255, and neither colour is premultiplied. */
Colour blend_colours(Colour below, Colour top, BlendMode mode, int opacity);
