/* Draws what the simulation sees over the game: shapes, velocities, the first player's phases, and
 * where the moves that Game.list_previews names would go from here. */
#pragma once

#include "platform/rendering/renderer.h"

/* Draws the overlay, with `status` as its first line. To predict moves, it runs the world ahead and
 * then restores it. */
void overlay_draw(const Renderer *renderer, World *world, const char *status);
