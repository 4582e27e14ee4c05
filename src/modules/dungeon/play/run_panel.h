/* Draws how a run stands, for the pause menu and the results. */
#pragma once

#include "dungeon/play/mode.h"

/* Draws the level's title, the seed and the run's time along the top of a panel. */
void run_panel_draw_heading(Shell *shell, const DungeonMode *mode, Box panel);

/* Draws a panel with that heading, each wing's progress, and the upgrades by name. */
void run_panel_draw(Shell *shell, const DungeonMode *mode, Box panel);

/* Draws a panel within `area` for a run that has been won: the seed, the time, the best so far and
 * the upgrades. */
void run_panel_draw_results(Shell *shell, const DungeonMode *mode, Box area);

/* Draws the upgrades that the players have, in rows, as far as they fit in `area`. */
void run_panel_draw_upgrades(Shell *shell, Box area, bool with_titles);
