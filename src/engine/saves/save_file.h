/* A file in the user's own folder. It is replaced in one step, so it is always whole. One that
 * cannot be understood may be a newer game's, or worth mending: it is moved aside, never lost. */
#pragma once

#include "core/atomic_file.h"

typedef struct SaveFile {
    Path path;      /* "" if there is nowhere to keep it */
    uint64_t stamp; /* of the file as this program last knew it */
} SaveFile;

/* `folder` may be "". */
SaveFile save_file_in(const char *folder, const char *name);

static inline bool save_file_exists(const SaveFile *stored) {
    return os_stamp(stored->path.text) != 0;
}

/* Reports the first of `flaws` and clears them. If the file cannot be moved, it is never written.
 */
void save_file_move_aside(SaveFile *stored, Problems *flaws, Problems *problems);

/* Several copies of the game may share the folder. To save, lock it, take in what another copy has
 * written if the file has changed, write, and call os_unlock. */
int save_file_lock(const SaveFile *stored);

static inline bool save_file_has_changed(const SaveFile *stored) {
    return save_file_exists(stored) && os_stamp(stored->path.text) != stored->stamp;
}

/* Says that the program has taken in the file as it is now. */
static inline void save_file_accept(SaveFile *stored) {
    stored->stamp = os_stamp(stored->path.text);
}

/* If the first succeeds, the second must follow. A file whose changes have not been accepted is
 * kept aside first. */
bool save_file_begin(SaveFile *stored, AtomicFile *atomic, Problems *problems);
bool save_file_finish(SaveFile *stored, AtomicFile *atomic, Problems *problems);
