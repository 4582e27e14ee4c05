/* The file of a replay that is being recorded. Unlike other outputs, a recording is written in
 * place, so that it survives if the program is killed. An old file of the same name is renamed
 * first. The old file is put back if the recording cannot start. It is deleted only after a
 * recording that ends well, and only if nobody had edited it. */
#pragma once

#include "app/app.h"

/* A zeroed Recording is closed. */
typedef struct Recording {
    App *app;
    FILE *file;
    const char *path;
    Path target;          /* with links followed; "" for a device or a pipe */
    Path old;             /* the old file's new name, or "" if there was none */
    bool was_old_edited;  /* a person may have edited the old file, so it is never deleted */
    bool has_copied_work; /* it begins with a copy of a replay that a person may have typed */
} Recording;

/* Creates the file. `path` must outlive the Recording. `input_path` is a file that the command
 * reads, which must not be overwritten. */
bool recording_open(Recording *recording, App *app, const char *path, const char *input_path);

/* Call once the first lines are written. If they did not reach the file, this reports the error,
 * closes the recording and puts the old file back. */
bool recording_confirm(Recording *recording);

/* Adds the checksum and closes the file. Returns whether the whole recording was written. */
bool recording_close(Recording *recording);
