/* The map of a wing: the rooms that have been visited, and those next to them, with their roles. */
#pragma once

#include "dungeon/play/mode.h"

/* Draws the small map in the corner of the screen, and the title of a newly found room. */
void minimap_draw_over_level(const DungeonMode *mode, Shell *shell);

/* Draws every visited room in `panel`, or as many around the first player as fit. */
void minimap_draw_all(const DungeonMode *mode, Shell *shell, Box panel);

/* Draws each role's icon and name, in two rows that stand on `bottom_left`. */
void minimap_draw_legend(Shell *shell, Vec2 bottom_left);
