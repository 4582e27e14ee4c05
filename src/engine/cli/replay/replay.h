/* The parts of the `replay` command. */
#pragma once

#include "app/app.h"

/* run.c: plays one file with no display, and writes what the options ask for. Errors are left in
 * the app's problems. `summary` gets the text to print after the file's name. */
Status replay_run(App *app, const char *path, ShortText *summary);

/* watch.c: shows one file in the replay viewer. */
Status replay_watch(App *app, const char *path);
