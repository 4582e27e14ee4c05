/* The maker's tools in the running game. docs/tools.md is the manual.
 *
 *   workbench.c   the keys: the overlay, the tuner, and pausing, stepping and rewinding
 *   reload.c      watching the files, and taking in those that are saved */
#pragma once

#include "app/history.h"
#include "tools/tuner.h"

typedef struct Shell Shell;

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
    uint64_t stamp; /* of its files, when they were last read */
    Words trouble;  /* what was wrong with them then */
    Path suspect;   /* the file that was blamed, which is watched too */
    uint64_t suspect_stamp;
} Watch;

/* Zeroed, it is ready to use. */
typedef struct Workbench {
    bool has_overlay, is_paused, is_rewinding;
    int steps; /* that have been asked for while paused; negative for back */
    double frame_seconds, work_seconds;
    Tuner tuner;
    Tuning tuning_as_read; /* from the files and --set, without the tuner's edits */
    History history;
    Watch watches[WATCH_COUNT];
    double since_look; /* seconds */
} Workbench;

void workbench_start_level(Shell *shell);

/* Names the tuner's edits that were never saved, so that they are not lost for good. */
void workbench_close(Shell *shell);

/* True if the event was for the tools. */
bool workbench_notice(Shell *shell, const SDL_Event *event);

/* How many of the ticks that are due should be run. It does any rewinding itself. */
int workbench_filter_ticks(Shell *shell, int due);

static inline bool workbench_holds_time(const Workbench *workbench) {
    return workbench->is_paused && !workbench->is_rewinding;
}

void workbench_draw(Shell *shell);

/* ---- reload.c ---- */

void workbench_watch_files(Shell *shell, double seconds);

/* Gives the world the shell's tuning. */
void workbench_retune(Shell *shell);

/* What is wrong with a file that was saved; "" if nothing is. */
const char *workbench_trouble(const Workbench *workbench);
