/* Draws a level's layers as Tiled shows them. Only what is in view is drawn, and a picture is
 * loaded when it is first needed. */
#pragma once

#include "content/level.h"
#include "platform/graphics/canvas.h"
#include "platform/rendering/covers.h"
#include "sim/game.h"

typedef struct LoadedImage {
    const Image *image; /* the level's; NULL until this level has used the picture */
    Image copy;
    Texture picture;
    Colour tint; /* that it was loaded with */
} LoadedImage;

typedef struct MapRenderer {
    const Level *level;
    const Game *game;     /* if not NULL, tile objects that place its entities are not drawn */
    const Covers *covers; /* if NULL, covers are drawn as they were painted */
    bool has_parallax;
    double usual_zoom; /* at which layers with parallax look as they do in Tiled; 0 for any */
    Problems *problems;
    bool has_missed_a_tile; /* a missing tile has been reported, which is done only once */
    double overhang;        /* how far any tile reaches beyond its cell */
    Arena arena;
    LIST(LoadedImage) images;
} MapRenderer;

/* Makes a renderer for a level, which must outlive it. */
MapRenderer map_renderer_new(const Level *level, Problems *problems);

/* Goes on to another room. The pictures that the last one used are kept, since loading them again
 * would take much of a frame. The last room's level may have been freed already. */
void map_renderer_change_level(MapRenderer *map, const Level *level);

/* Frees the pictures that it has loaded. */
void map_renderer_free(MapRenderer *map);

/* Draws the layers from `first` to just before `end`. `seconds` drives animated tiles. */
void map_renderer_draw(MapRenderer *map, const Canvas *canvas, int first, int end, double seconds);
