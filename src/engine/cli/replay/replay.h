/* The parts of the `replay` command. */
#pragma once

#include "app/app.h"

/* replay_run.c: plays one file with no display, and writes what the options ask for. What went
 * wrong is left in the app's problems. `summary` gets the end of its line of results. */
Status replay_run(App *app, const char *path, ShortText *summary);

/* replay_watch.c */
Status replay_watch(App *app, const char *path);
