/* The dungeon's screens, and the ways into them from the title menu and the command line. */
#pragma once

#include "dungeon/layout/recipe.h"
#include "dungeon/play/mode.h"

/* DUNGEON_SCREEN plays the hub or a wing, and its state is the DungeonMode. The others are menus
 * over it: the pause menu, the end of a wing, and a wing that could not be loaded. */
extern const Screen DUNGEON_SCREEN, DUNGEON_PAUSE_SCREEN, WING_END_SCREEN, WING_ERROR_SCREEN;

/* The menu in which a run is chosen, the question before one with a damaged save goes on, and the
 * results of one that has been won. */
extern const Screen RUN_MENU_SCREEN, DAMAGED_RUN_SCREEN, RUN_RESULTS_SCREEN;

/* A seed as players see it. */
ShortText seed_text(uint64_t seed);

/* Returns the dungeon's state, or NULL if the dungeon is not being played. */
static inline DungeonMode *dungeon_mode_of(const Shell *shell) {
    return screen_state(shell, &DUNGEON_SCREEN);
}

/* Pushes DUNGEON_SCREEN, and starts the hub of the run with this seed. */
void dungeon_open_run(Shell *shell, uint64_t seed);

/* For `play --dungeon`: pushes DUNGEON_SCREEN and starts a wing. Returns false after an error. */
bool dungeon_load_wing(Shell *shell, WingRequest request);

/* For restarting with new code: returns the seed and then the wing's side or "hub", such as
 * "7 east". Returns "" if the dungeon is not being played. */
ShortText dungeon_describe_position(const Shell *shell);

/* Whether the hub has been left, or the wing has been won or lost. */
bool dungeon_has_ended_level(const Shell *shell);

/* Goes back to a position that dungeon_describe_position gave. Returns false after an error. */
bool dungeon_resume(Shell *shell, const char *position);
