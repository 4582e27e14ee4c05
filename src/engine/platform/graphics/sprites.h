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
    Texture dye_mask;   /* only the pixels that are dyed, in greys; none if the sheet has none */
} SpriteSheet;

typedef struct Sprites {
    Path folder;
    Problems *problems;
    Arena arena;
    LIST(SpriteSheet) sheets;
    ShortText aliases; /* for tags; see `world.aliases` */
} Sprites;

/* The sheet with this name, which is loaded the first time. A failure is reported once. */
SpriteSheet sprites_get(Sprites *sprites, const Canvas *canvas, const char *name);

/* The frame that an item shows, and where. */
typedef struct PlacedFrame {
    SpriteSheet loaded;
    const Frame *frame;  /* NULL if the sheet could not be loaded */
    Transform from_feet; /* from a point of the frame, counted from its feet, to the map */
} PlacedFrame;

/* Chooses and places the frame of a DRAW_SPRITE item, without drawing it. */
PlacedFrame sprites_place(Sprites *sprites, const Canvas *canvas, const DrawItem *item);

/* Draws a DRAW_SPRITE item. */
void sprites_draw(Sprites *sprites, const Canvas *canvas, const DrawItem *item);

/* Draws a sprite's silhouette, in the item's colour. */
void sprites_draw_flat(Sprites *sprites, const Canvas *canvas, const DrawItem *item);

/* A number that changes when a file of any loaded sheet does. */
uint64_t sprites_stamp(const Sprites *sprites);

/* Reads the sheets whose files have changed. One that is broken stays as it was. */
void sprites_reload(Sprites *sprites, const Canvas *canvas);

/* Frees every sheet. */
void sprites_free(Sprites *sprites);
