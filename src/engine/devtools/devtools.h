/* The developer tools in the running game. docs/tools.md is the manual.
 *
 *   devtools.c   the keys: the overlay, the tuner, and pausing, stepping and rewinding
 *   reload.c     watching the assets, and loading again those that are saved
 *   rebuild.c    watching the game's code, and building it when it is saved
 *   restart.c    going on in the newly built program */
#pragma once

#include "devtools/history.h"
#include "devtools/rebuild.h"
#include "devtools/tuner.h"
#include "shell/shell.h"

typedef enum {
    WATCH_TUNING,
    WATCH_LEVEL,
    WATCH_PICTURES,
    WATCH_SPRITES,
    WATCH_CUES,
    WATCH_LANGUAGE,
    WATCH_COUNT
} Watched;

typedef struct Watch {
    bool is_known;
    uint64_t stamp;  /* the sum of os_stamp over the files, when they were last read */
    ShortText error; /* the first error from that reading, or "" */
    Path suspect;    /* the file that the error names, which is watched too */
    uint64_t suspect_stamp;
} Watch;

/* The state of all the tools. */
typedef struct DevTools {
    bool has_overlay, is_paused, is_rewinding;
    int steps; /* ticks to step while paused; negative to step back */

    Tuner tuner;
    Tuning tuning_as_read; /* from the files and --set, without the tuner's edits */
    Rebuild rebuild;
    SDL_Rect window_area; /* where to put the window after a restart */
    History history;
    int rewind_barriers; /* Play.rewind_barriers, when the history was last cleared */
    Watch watches[WATCH_COUNT];
    double since_look; /* seconds since the files were last checked */
} DevTools;

/* The tools' state, which the shell holds. */
static inline DevTools *devtools_of(const Shell *shell) { return shell->tools_state; }

/* ---- reload.c ---- */

/* Loads again the assets that have been saved since the last call. An error in a file stays in its
 * Watch until the file is mended. */
void reload_changed_files(Shell *shell);

/* Gives the running level the current tuning, and reloads the level if the change needs that. */
void reload_apply_tuning(Shell *shell);

/* ---- restart.c ---- */

/* Saves the state of play to a file, and quits the shell. */
void restart_prepare(Shell *shell);
/* Whether restart_prepare has succeeded, so that the program is about to restart. */
bool restart_is_prepared(void);
/* Call once the window has closed. After restart_prepare, this replaces the process with the newly
 * built program. */
void restart_if_prepared(App *app);

/* In the new program: restores the state that restart_prepare saved. Returns false if the program
 * was not started by a restart. */
bool restart_resume(Shell *shell);
