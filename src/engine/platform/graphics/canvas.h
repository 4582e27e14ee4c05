/* Something to draw on: a window's renderer, or a picture in memory that needs no display. */
#pragma once

#include <SDL.h>

#include "core/problems.h"
#include "core/transform.h"
#include "platform/theme.h"

typedef struct Canvas {
    SDL_Renderer *renderer;
    SDL_Surface *surface; /* if it is in memory */
    Box view;             /* the part of the map that it shows */
    double zoom;          /* pixels of the picture to a pixel of the map; 0 means 1 */
    /* Real pixels, each way, to a pixel of the picture; 0 means 1. With more, art that is zoomed
     * out keeps its detail, and all else is drawn that much larger. */
    int density;

    /* Only a window's canvas has these. */
    SDL_Texture *target; /* what it draws on */
    int display_scale;   /* pixels of the display to a pixel of the picture */
} Canvas;

/* Pixels of the picture to a pixel of the map. */
static inline double canvas_zoom(const Canvas *canvas) {
    return canvas->zoom > 0 ? canvas->zoom : 1;
}

/* Real pixels to a pixel of the picture. */
static inline int canvas_density(const Canvas *canvas) { return greater_int(1, canvas->density); }

/* Real pixels to a pixel of the map. */
static inline double canvas_scale(const Canvas *canvas) {
    return canvas_zoom(canvas) * canvas_density(canvas);
}

/* The canvas with no zoom, for text that is placed on the map but keeps its size on the screen.
 * Multiply a point of the map by canvas_zoom for its place on the result. */
static inline Canvas canvas_unzoomed(const Canvas *canvas) {
    Canvas plain = *canvas;
    double zoom = canvas_zoom(canvas);
    plain.view = (Box){vec_scale(canvas->view.min, zoom), vec_scale(canvas->view.max, zoom)};
    plain.zoom = 1;
    return plain;
}

typedef struct Texture {
    SDL_Texture *texture; /* NULL if it could not be loaded */
    int width, height;
} Texture;

/* Makes a transparent canvas that needs no window. */
bool canvas_open_in_memory(Canvas *canvas, int width, int height, Problems *problems);

/* Makes a canvas in memory that shows this part of a map. If that is too large, the error names
 * `path`. */
bool canvas_open_on_map(Canvas *canvas, Box view, const char *path, Problems *problems);

/* Writes a canvas in memory as a PNG. On failure, SDL_GetError says why. */
bool canvas_write_png(const Canvas *canvas, FILE *file);

/* Frees a canvas that is in memory. */
void canvas_close_in_memory(Canvas *canvas);

/* Fills the whole canvas with a colour. */
void canvas_clear(const Canvas *canvas, Colour colour);

/* Multiplies the whole canvas by a colour. White costs nothing. */
void canvas_multiply(const Canvas *canvas, Colour colour);

/* Draws the part `source` of a picture. `transform` leads from that part's pixels, counted from its
 * own top left, to the map. */
void canvas_draw(const Canvas *canvas, Texture picture, PixelRect source, Transform transform,
                 Colour tint);

/* Fills a box. */
void canvas_fill(const Canvas *canvas, Box box, Colour colour);

/* Fills a triangle. */
void canvas_triangle(const Canvas *canvas, Vec2 a, Vec2 b, Vec2 c, Colour colour);

/* Draws the outline of a box. */
void canvas_frame(const Canvas *canvas, Box box, Colour colour);

/* Draws a line one pixel wide: of the picture or of the map, whichever is the larger. */
void canvas_line(const Canvas *canvas, Vec2 from, Vec2 to, Colour colour);

/* ---- target.c ---- */

/* Gives a window's canvas a new texture to draw on, for a picture of this size. On failure it keeps
 * the one that it has, and SDL_GetError says why. */
bool canvas_make_target(Canvas *canvas, int width, int height, int density);

/* Raises a window canvas's density to the first multiple of `detail` that gives it all of the
 * display's pixels, or with a `detail` of 0 puts it back to 1. This may lose what has been drawn. A
 * canvas in memory stays as it is. */
void canvas_set_detail(Canvas *canvas, int detail);

/* ---- texture.c ---- */

/* Loads an image as 32-bit ARGB, with its colour key made transparent. It may be an .aseprite
 * file. NULL after an error. */
SDL_Surface *surface_load(const Image *image, Problems *problems);

/* Copies a surface into a texture for this canvas. */
Texture texture_from_surface(const Canvas *canvas, SDL_Surface *surface);

/* Loads an image into a texture for this canvas. */
Texture texture_load(const Canvas *canvas, const Image *image, Problems *problems);

/* The same, with its colours multiplied by `tint`, whose alpha is ignored. In software that is much
 * quicker than tinting a large picture each time that it is drawn. */
Texture texture_load_tinted(const Canvas *canvas, const Image *image, Colour tint,
                            Problems *problems);

/* Frees a texture. */
void texture_free(Texture picture);
