/* The map of the rooms that have been visited in a wing. */
#pragma once

#include "dungeon/play/mode.h"

/* Draws the small map in the corner of the screen, and the title of a newly found room. */
void minimap_draw_over_level(const DungeonMode *mode, Shell *shell);

/* Draws every visited room in `panel`, or as many around the first player as fit. */
void minimap_draw_all(const DungeonMode *mode, Shell *shell, Box panel);
