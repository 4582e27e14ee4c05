/* The sprite sheets in assets/sprites/, and drawing a frame of one. */
#pragma once

#include "platform/graphics/canvas.h"
#include "sim/drawing/draw_list.h"

typedef struct SpriteSheet {
    const char *name;
    uint64_t stamp; /* of its files, as they were loaded */
    Sheet *sheet;   /* NULL if it could not be loaded */
    Texture picture;
    Texture silhouette; /* the same in plain white */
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

/* Just its shape, in the item's colour. */
void sprites_draw_flat(Sprites *sprites, const Canvas *canvas, const DrawItem *item);

/* Changes when a file of any loaded sheet does. */
uint64_t sprites_stamp(const Sprites *sprites);

/* Reads the sheets whose files have changed. One that is broken stays as it was. */
void sprites_reload(Sprites *sprites, const Canvas *canvas);

void sprites_free(Sprites *sprites);
