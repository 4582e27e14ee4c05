/* A file in the user's own folder. It is replaced in one step, so it is always whole. One that
 * cannot be understood may be a newer game's, or worth mending: it is moved aside, never lost. */
#pragma once

#include "core/os.h"

typedef struct Stored {
    Path path;      /* "" if there is nowhere to keep it */
    uint64_t stamp; /* of the file as this program last knew it */
} Stored;

/* `folder` may be "". */
Stored stored_in(const char *folder, const char *name);

static inline bool stored_exists(const Stored *stored) { return os_stamp(stored->path.text) != 0; }

/* Reports the first of `flaws` and clears them. If the file cannot be moved, it is never written.
 */
void stored_keep_aside(Stored *stored, Problems *flaws, Problems *problems);

/* NULL if it cannot be written. Pass anything else to stored_finish. A file that someone else has
 * changed in the meantime is kept aside first. */
FILE *stored_begin(Stored *stored, Problems *problems);
bool stored_finish(Stored *stored, FILE *file, Problems *problems);
