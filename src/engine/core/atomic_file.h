/* Writes a file whole or not at all. The bytes go to a hidden temporary file beside it, which is
 * renamed over it at the end, so a crash or a full disk leaves the old file as it was.
 *
 * A device or a pipe, such as /dev/stdout, is written directly. */
#pragma once

#include "core/os.h"

/* Zeroed, it is closed. */
typedef struct AtomicFile {
    FILE *file;     /* a temporary one can be read as well */
    Path path;      /* as it was named, for messages */
    Path target;    /* with links followed, so that a link stays a link */
    Path temporary; /* "" if it is written directly */
} AtomicFile;

/* Whether writing to this path leaves no file there to replace, because it is a device or a pipe.
 */
bool atomic_file_is_stream(const char *path);

bool atomic_file_open(AtomicFile *atomic, const char *path, Problems *problems);

/* Closes it, and reports any write that failed on the way. The old file is still in place. */
bool atomic_file_close(AtomicFile *atomic, Problems *problems);

/* Closes it if it is open, and puts it in the old file's place. */
bool atomic_file_commit(AtomicFile *atomic, Problems *problems);

/* Throws away what has been written. It does nothing after a commit. */
void atomic_file_discard(AtomicFile *atomic);
