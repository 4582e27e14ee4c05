/* Draws what collides: white for blocks, green for one-way floors, red for hazards, and blue for
 * entities. */
#pragma once

#include "platform/graphics/canvas.h"
#include "sim/world.h"

void outlines_draw(const Canvas *canvas, const World *world);

/* Without the entities. */
void outlines_draw_level(const Canvas *canvas, const World *world, uint8_t alpha);
