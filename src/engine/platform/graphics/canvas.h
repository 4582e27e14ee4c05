/* Something to draw on: a window's renderer, or a picture in memory that needs no display. */
#pragma once

#include <SDL.h>

#include "core/problems.h"
#include "core/transform.h"
#include "platform/theme.h"

typedef struct Canvas {
    SDL_Renderer *renderer;
    SDL_Surface *surface; /* if it is in memory */
    Box view;             /* the part of the map that it shows, at one pixel to a pixel */
} Canvas;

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

/* Draws a line one pixel wide. */
void canvas_line(const Canvas *canvas, Vec2 from, Vec2 to, Colour colour);

/* ---- texture.c ---- */

/* Loads an image as 32-bit ARGB, with its colour key made transparent. NULL after an error. */
SDL_Surface *surface_load(const Image *image, Problems *problems);

/* Copies a surface into a texture for this canvas. */
Texture texture_from_surface(const Canvas *canvas, SDL_Surface *surface);

/* Loads an image into a texture for this canvas. */
Texture texture_load(const Canvas *canvas, const Image *image, Problems *problems);

/* Frees a texture. */
void texture_free(Texture picture);
