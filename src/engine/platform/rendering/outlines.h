/* Draws what collides: white for blocks, green for one-way floors, red for hazards, and blue for
 * entities. */
#pragma once

#include "platform/graphics/canvas.h"
#include "sim/world.h"

/* Draws the outlines of the level's solids and of the entities. */
void outlines_draw(const Canvas *canvas, const World *world);

/* Draws only the level's solids, with this opacity. */
void outlines_draw_level(const Canvas *canvas, const World *world, uint8_t alpha);
