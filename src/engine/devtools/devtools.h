/* The maker's tools in the running game. docs/tools.md is the manual.
 *
 *   devtools.c   the keys: the overlay, the tuner, and pausing, stepping and rewinding
 *   reload.c     watching the assets, and loading again those that are saved
 *   rebuild.c    the same for the game's code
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
    WATCH_COUNT
} Watched;

typedef struct Watch {
    bool is_known;
    uint64_t stamp;  /* of its files, when they were last read */
    ShortText error; /* what was wrong with them then */
    Path suspect;    /* the file that was blamed, which is watched too */
    uint64_t suspect_stamp;
} Watch;

/* Zeroed, it is ready to use. */
typedef struct DevTools {
    bool has_overlay, is_paused, is_rewinding;
    int steps; /* that have been asked for while paused; negative for back */

    Tuner tuner;
    Tuning tuning_as_read; /* from the files and --set, without the tuner's edits */
    Rebuild rebuild;
    SDL_Rect window_area; /* to give the window, after a restart */
    History history;
    int rewind_barriers; /* the shell's count, when the history was last cleared */
    Watch watches[WATCH_COUNT];
    double since_look; /* seconds */
} DevTools;

static inline DevTools *devtools_of(const Shell *shell) { return shell->tools_state; }

/* ---- reload.c ---- */

/* An error in a file stays in its Watch until the file is mended. */
void reload_changed_files(Shell *shell);

/* Gives the running level the current tuning, building it again if it must. */
void reload_apply_tuning(Shell *shell);

/* ---- restart.c ---- */

/* Writes down where the player is, and quits the shell. Once the window has closed,
 * restart_if_prepared replaces this process with the new program. */
void restart_prepare(Shell *shell);
bool restart_is_prepared(void);
void restart_if_prepared(App *app);

/* In the new program: goes back to that place. Returns false if this is no restart. */
bool restart_resume(Shell *shell);
