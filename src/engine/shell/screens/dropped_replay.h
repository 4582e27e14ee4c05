/* A replay file that the player drops on the window or the page, to watch it or race it. */
#pragma once

#include "shell/shell.h"

/* Pauses the game, loads the replay and asks what to do with it. If it cannot be played, the reason
 * is shown and the screen stays as it was. */
void dropped_replay_open(Shell *shell, const char *path);
