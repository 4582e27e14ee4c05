/* Builds the program again, in the background, when a file of the game's code has been saved. */
#pragma once

#include <stdio.h>

#include "app/app.h"

/* `./dev play` sets this to its build folder. Without it, code is not watched. */
#define BUILD_FOLDER_VARIABLE "ROLLICK_BUILD_DIR"

typedef enum {
    REBUILD_WATCHING,
    REBUILD_COMPILING,
    REBUILD_TRYING, /* whether the new program can read the assets' tuning */
    REBUILD_READY,
} RebuildPhase;

typedef struct Rebuild {
    Path sources, build_folder, program; /* the second is "" if code is not watched */
    RebuildPhase phase;
    uint64_t stamp;  /* of the sources, when the last build began */
    int process;     /* the id of the step that is running */
    FILE *log;       /* of that step */
    ShortText error; /* the first that the last build printed, or "" */
} Rebuild;

/* `build_folder` may be NULL. */
Rebuild rebuild_new(const char *sources, const char *build_folder);

/* Never waits. Call it a few times a second. */
void rebuild_update(Rebuild *rebuild, const App *app);

/* Stops a build that is under way. */
void rebuild_close(Rebuild *rebuild);
