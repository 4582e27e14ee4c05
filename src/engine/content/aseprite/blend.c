/* The modes are those of the W3C's Compositing and Blending, with three more. The order of the
 * arithmetic decides the last bit of a colour, so it must not be rearranged. */
#include "content/aseprite/blend.h"

#include <math.h>
#include <stdlib.h>

#include "core/maths.h"

/* ---- Modes that treat red, green and blue separately ---- */

static int screen(int below, int top) { return below + top - blend_scale(below, top); }

static int hard_light(int below, int top) {
    return top < 128 ? blend_scale(below, 2 * top) : screen(below, 2 * top - 255);
}

/* part / whole, from 0 to 255. 0 / 0 is 0. */
static int ratio(int part, int whole) {
    if (part == 0) return 0;
    return part >= whole ? 255 : (part * 255 + whole / 2) / whole;
}

static int soft_light(double below, double top) {
    double lit = below <= 0.25 ? ((16 * below - 12) * below + 4) * below : sqrt(below);
    double result = top <= 0.5 ? below - (1 - 2 * top) * below * (1 - below)
                               : below + (2 * top - 1) * (lit - below);
    return (int)floor(result * 255 + 0.5);
}

static int mix_channel(int below, int top, BlendMode mode) {
    switch (mode) {
    case BLEND_MULTIPLY: return blend_scale(below, top);
    case BLEND_SCREEN: return screen(below, top);
    case BLEND_OVERLAY: return hard_light(top, below);
    case BLEND_DARKEN: return lesser_int(below, top);
    case BLEND_LIGHTEN: return greater_int(below, top);
    case BLEND_COLOUR_DODGE: return ratio(below, 255 - top);
    case BLEND_COLOUR_BURN: return 255 - ratio(255 - below, top);
    case BLEND_HARD_LIGHT: return hard_light(below, top);
    case BLEND_SOFT_LIGHT: return soft_light(below / 255.0, top / 255.0);
    case BLEND_DIFFERENCE: return abs(below - top);
    case BLEND_EXCLUSION: return below + top - 2 * blend_scale(below, top);
    case BLEND_ADDITION: return lesser_int(below + top, 255);
    case BLEND_SUBTRACT: return greater_int(below - top, 0);
    case BLEND_DIVIDE: return ratio(below, top);
    default: return top;
    }
}

/* ---- Modes that take hue, saturation and luminosity from one colour or the other ---- */

typedef struct Rgb {
    double red, green, blue; /* from 0 to 1 */
} Rgb;

static Rgb rgb_of(Colour colour) {
    return (Rgb){colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0};
}

static double lowest(Rgb rgb) { return lesser(rgb.red, lesser(rgb.green, rgb.blue)); }
static double highest(Rgb rgb) { return greater(rgb.red, greater(rgb.green, rgb.blue)); }
static double saturation(Rgb rgb) { return highest(rgb) - lowest(rgb); }
static double luminosity(Rgb rgb) { return 0.3 * rgb.red + 0.59 * rgb.green + 0.11 * rgb.blue; }

static Rgb add_grey(Rgb rgb, double grey) {
    return (Rgb){rgb.red + grey, rgb.green + grey, rgb.blue + grey};
}

/* Each channel's distance from `grey`, scaled so that a distance of `from` becomes `to`. */
static Rgb scaled_from(Rgb rgb, double grey, double from, double to) {
    Rgb away = add_grey(rgb, -grey);
    return (Rgb){away.red * to / from, away.green * to / from, away.blue * to / from};
}

static Rgb with_saturation(Rgb rgb, double wanted) {
    return saturation(rgb) > 0 ? scaled_from(rgb, lowest(rgb), saturation(rgb), wanted) : (Rgb){0};
}

/* A colour that this takes out of range is pulled towards the grey of the same luminosity. */
static Rgb with_luminosity(Rgb rgb, double wanted) {
    rgb = add_grey(rgb, wanted - luminosity(rgb));
    double grey = luminosity(rgb), low = lowest(rgb), high = highest(rgb);
    if (low < 0 && grey > low) rgb = add_grey(scaled_from(rgb, grey, grey - low, grey), grey);
    if (high > 1 && high > grey)
        rgb = add_grey(scaled_from(rgb, grey, high - grey, 1 - grey), grey);
    return rgb;
}

static Rgb mix_whole(Rgb below, Rgb top, BlendMode mode) {
    if (mode == BLEND_LUMINOSITY) return with_luminosity(below, luminosity(top));
    if (mode == BLEND_HUE) top = with_saturation(top, saturation(below));
    if (mode == BLEND_SATURATION) top = with_saturation(below, saturation(top));
    return with_luminosity(top, luminosity(below));
}

/* ---- Transparency ---- */

static Colour colour_of(int red, int green, int blue, int alpha) {
    return (Colour){(uint8_t)red, (uint8_t)green, (uint8_t)blue, (uint8_t)alpha};
}

/* What the mode makes of two opaque colours, with the alpha of `top`. */
static Colour mix(Colour below, Colour top, BlendMode mode) {
    if (mode < BLEND_HUE || mode > BLEND_LUMINOSITY)
        return colour_of(mix_channel(below.red, top.red, mode),
                         mix_channel(below.green, top.green, mode),
                         mix_channel(below.blue, top.blue, mode), top.alpha);
    Rgb rgb = mix_whole(rgb_of(below), rgb_of(top), mode);
    return colour_of((int)(255 * rgb.red), (int)(255 * rgb.green), (int)(255 * rgb.blue),
                     top.alpha);
}

static Colour over(Colour below, Colour top) {
    int alpha = below.alpha + top.alpha - blend_scale(below.alpha, top.alpha);
    return colour_of(below.red + (top.red - below.red) * top.alpha / alpha,
                     below.green + (top.green - below.green) * top.alpha / alpha,
                     below.blue + (top.blue - below.blue) * top.alpha / alpha, alpha);
}

static Colour fade(Colour from, Colour to, int amount) {
    return colour_of(from.red + blend_scale(to.red - from.red, amount),
                     from.green + blend_scale(to.green - from.green, amount),
                     from.blue + blend_scale(to.blue - from.blue, amount), from.alpha);
}

Colour blend_colours(Colour below, Colour top, BlendMode mode, int opacity) {
    top.alpha = (uint8_t)blend_scale(top.alpha, opacity);
    if (top.alpha == 0) return below;
    if (below.alpha == 0 || (mode == BLEND_NORMAL && top.alpha == 255)) return top;
    Colour plain = over(below, top);
    if (mode == BLEND_NORMAL) return plain;

    /* The more transparent the colour below, the less the mode counts. */
    Colour mixed = over(below, mix(below, top, mode));
    return fade(fade(plain, mixed, below.alpha), mixed, blend_scale(below.alpha, top.alpha));
}
