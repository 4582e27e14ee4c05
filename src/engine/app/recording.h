/* The file of a replay that is being recorded.
 *
 * Unlike other outputs it is written in place, so that it survives a kill. The file that had its
 * name is moved aside first. That one comes back if the recording cannot start, and is removed only
 * after a recording that ends well, and only if nobody had worked on it. */
#pragma once

#include "app/app.h"

/* Zeroed, it is closed. */
typedef struct Recording {
    App *app;
    FILE *file;
    const char *path;
    Path target; /* with links followed; "" for a device or a pipe */
    Path old;    /* where the file that was there is now, or "" */
    bool is_old_precious;
    bool has_copied_work; /* it begins with a copy of a replay that a person may have typed */
} Recording;

/* Keeps `path`. `input_path` is a file that the command reads. */
bool recording_open(Recording *recording, App *app, const char *path, const char *input_path);

/* Call once the first lines are written. If they could not be, it reports that and closes. */
bool recording_confirm(Recording *recording);

/* Returns whether all of it was written. */
bool recording_close(Recording *recording);
