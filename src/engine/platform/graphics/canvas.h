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

bool canvas_open_in_memory(Canvas *canvas, int width, int height, Problems *problems);

/* One that shows just this part of a map. `path` is blamed if that is too large. */
bool canvas_open_on_map(Canvas *canvas, Box view, const char *path, Problems *problems);

/* On failure, SDL_GetError says why. */
bool canvas_write_png(const Canvas *canvas, FILE *file);
void canvas_close_in_memory(Canvas *canvas);

void canvas_clear(const Canvas *canvas, Colour colour);

/* `transform` leads from the pixels of `source`, counted from its own top left, to the map. */
void canvas_draw(const Canvas *canvas, Texture picture, PixelRect source, Transform transform,
                 Colour tint);

void canvas_fill(const Canvas *canvas, Box box, Colour colour);
void canvas_frame(const Canvas *canvas, Box box, Colour colour);
void canvas_line(const Canvas *canvas, Vec2 from, Vec2 to, Colour colour);

/* ---- picture.c ---- */

/* As 32-bit ARGB, with the colour key made transparent. NULL after an error. */
SDL_Surface *surface_load(const Image *image, Problems *problems);

Texture texture_from_surface(const Canvas *canvas, SDL_Surface *surface);
Texture texture_load(const Canvas *canvas, const Image *image, Problems *problems);
void texture_free(Texture picture);
