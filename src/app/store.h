/* A file in the user's own folder. It is replaced in one step, so it is always whole. One that
 * cannot be understood may be a newer game's, or worth mending: it is moved aside, never lost. */
#pragma once

#include "core/os.h"

typedef struct Stored {
    Path path; /* "" if there is nowhere to keep it */
} Stored;

/* `folder` may be "". */
Stored stored_in(const char *folder, const char *name);

static inline bool stored_exists(const Stored *stored) { return os_stamp(stored->path.text) != 0; }

/* Reports the first of `flaws` and clears them. If the file cannot be moved, it is never written.
 */
void stored_keep_aside(Stored *stored, Problems *flaws, Problems *problems);

/* NULL if it cannot be written. Pass anything else to stored_finish. */
FILE *stored_begin(const Stored *stored, Problems *problems);
bool stored_finish(const Stored *stored, FILE *file, Problems *problems);
