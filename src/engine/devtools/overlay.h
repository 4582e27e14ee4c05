/* Draws what the simulation sees over the game: shapes, velocities, the first player's phases, and
 * where a jump or a dash from here would go. */
#pragma once

#include "platform/rendering/renderer.h"

/* `status` is a first line. The world is run ahead and put back. */
void overlay_draw(const Renderer *renderer, World *world, const char *status);
