/* Writes a file whole or not at all. The bytes go to a hidden temporary file beside it, which is
 * renamed over it at the end, so a crash or a full disk leaves the old file as it was.
 *
 * A device or a pipe, such as /dev/stdout, is written directly. */
#pragma once

#include "core/os.h"

/* A file that is being written. A zeroed AtomicFile is closed. */
typedef struct AtomicFile {
    FILE *file;     /* write to this; a temporary file can be read back as well */
    Path path;      /* as it was named, for messages */
    Path target;    /* with links followed, so that a link stays a link */
    Path temporary; /* "" if it is written directly */
} AtomicFile;

/* Starts writing a replacement for `path`. Returns false after reporting an error. */
bool atomic_file_open(AtomicFile *atomic, const char *path, Problems *problems);

/* Closes the temporary file, and reports any write that failed. The old file is still in place. */
bool atomic_file_close(AtomicFile *atomic, Problems *problems);

/* Closes the temporary file if it is open, and renames it over the old file. */
bool atomic_file_commit(AtomicFile *atomic, Problems *problems);

/* Throws away what has been written. It does nothing after a commit. */
void atomic_file_discard(AtomicFile *atomic);
