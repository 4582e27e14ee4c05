/* Draws what collides: white for blocks, green for one-way floors, red for hazards, and blue for
 * entities. */
#pragma once

#include "platform/canvas.h"
#include "sim/world.h"

void outlines_draw(const Canvas *canvas, const World *world);
