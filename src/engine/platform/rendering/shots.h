/* Draws the projectiles that are in view, all in one call to the renderer. */
#pragma once

#include "platform/graphics/sprites.h"

typedef struct ShotBatch {
    Arena arena;
    LIST(SDL_Vertex) vertices;
} ShotBatch;

/* Draws the shots in list->view from `sheet`. `batch` keeps its memory between frames. */
void shots_draw(ShotBatch *batch, const Canvas *canvas, SpriteSheet sheet, const World *world,
                const DrawList *list);
