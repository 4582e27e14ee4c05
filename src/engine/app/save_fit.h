/* Fits a saved game to the game as it is now, which may have changed since it was saved. */
#pragma once

#include "app/app.h"
#include "saves/saved_game.h"

/* Loads the room in which a save goes on. If that room has gone, it is the level's first, or else
 * the game's, and the save's start is removed. Warns of that, and of every entry that the game has
 * no place for, and counts the warnings in `misfits`. NULL after an error. */
Level *save_fit(App *app, SavedGame *game, const char *path, int *misfits);
