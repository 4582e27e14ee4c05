/* Fits a map that was drawn for a larger hero to this game; see `world.scale`. */
#pragma once

#include "content/level.h"

/* Divides every length in a finished level by `scale`, and those of its neighbours. To shrink the
 * map is the same as to enlarge every size and speed of the game, and it cannot miss one. */
void level_shrink(Level *level, double scale);
