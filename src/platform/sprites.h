/* The sprite sheets in assets/sprites/, and drawing a frame of one. */
#pragma once

#include "platform/canvas.h"
#include "sim/draw_list.h"

typedef struct SpriteSheet {
    const char *name;
    Sheet *sheet; /* NULL if it could not be loaded */
    Picture picture;
} SpriteSheet;

typedef struct Sprites {
    Path folder;
    Problems *problems;
    Arena arena;
    LIST(SpriteSheet) sheets;
} Sprites;

/* Loads a sheet when it is first named. A failure is reported once. */
SpriteSheet sprites_get(Sprites *sprites, const Canvas *canvas, const char *name);

void sprites_draw(Sprites *sprites, const Canvas *canvas, const DrawItem *item);
void sprites_free(Sprites *sprites);
