/* Draws what the simulation sees over the game: shapes, velocities, the first player's phases, and
 * where a jump or a dash from here would go. */
#pragma once

#include "platform/stage.h"

/* `status` is a first line. The world is run ahead and put back. */
void overlay_draw(const Stage *stage, World *world, const char *status);
