/* Builds the program again, in the background, when a file of the game's code has been saved. */
#pragma once

#include <stdio.h>

#include "app/app.h"

/* `./dev play` sets this to its build folder. Without it, code is not watched. */
#define BUILD_FOLDER_VARIABLE "ROLLICK_BUILD_DIR"

typedef enum {
    REBUILD_WATCHING,
    REBUILD_COMPILING,
    REBUILD_TRYING, /* testing that the new program can read the assets' tuning */
    REBUILD_READY,
} RebuildPhase;

typedef struct Rebuild {
    Path sources, build_folder, program; /* `build_folder` is "" if code is not watched */
    RebuildPhase phase;
    uint64_t stamp;  /* the sum of the sources' os_stamp when the last build began */
    int process;     /* the process id of the running step, or 0 */
    FILE *log;       /* that process's output */
    ShortText error; /* the first error that the last build printed, or "" */
} Rebuild;

/* Starts watching the folder `sources`. If `build_folder` is NULL, nothing is watched. */
Rebuild rebuild_new(const char *sources, const char *build_folder);

/* Starts a build if a source has changed, and checks on a running one. It never waits. Call it a
 * few times a second. */
void rebuild_update(Rebuild *rebuild, const App *app);

/* Stops a build that is under way. */
void rebuild_close(Rebuild *rebuild);
