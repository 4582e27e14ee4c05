/* A file in the user's own folder. It is replaced in one step, so it is always whole. A file that
 * cannot be understood may be from a newer version, or worth mending, so it is renamed and never
 * overwritten. */
#pragma once

#include "core/atomic_file.h"

typedef struct SaveFile {
    Path path;      /* "" if there is nowhere to keep it */
    uint64_t stamp; /* the file's os_stamp when this program last read or wrote it */
} SaveFile;

/* The file `name` in `folder`. If `folder` is "", nothing is ever saved. */
SaveFile save_file_in(const char *folder, const char *name);

/* Whether the file is on the disk. */
static inline bool save_file_exists(const SaveFile *stored) {
    return os_stamp(stored->path.text) != 0;
}

/* Renames a bad file to NAME.kept-N. Reports the first of `read_errors` as the reason, and clears
 * them. If the file cannot be renamed, it is never written. */
void save_file_move_aside(SaveFile *stored, Problems *read_errors, Problems *problems);

/* Locks the file's folder, which several running copies of the game may share. To save: lock, merge
 * in what another copy has written if the file has changed, write, and pass the lock to
 * os_unlock. */
int save_file_lock(const SaveFile *stored);

/* Whether something else has written the file since this program last read or wrote it. */
static inline bool save_file_has_changed(const SaveFile *stored) {
    return save_file_exists(stored) && os_stamp(stored->path.text) != stored->stamp;
}

/* Notes that this program has read the file as it is now. */
static inline void save_file_accept(SaveFile *stored) {
    stored->stamp = os_stamp(stored->path.text);
}

/* Begins writing to `atomic->file`. If this succeeds, save_file_finish must follow. A file with
 * changes that have not been accepted is renamed first. */
bool save_file_begin(SaveFile *stored, AtomicFile *atomic, Problems *problems);
/* Puts the new file in place. Returns whether it was written. */
bool save_file_finish(SaveFile *stored, AtomicFile *atomic, Problems *problems);
