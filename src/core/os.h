/* The calls that differ between operating systems, and reading files with errors explained. */
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "core/path.h"
#include "core/problems.h"

bool os_is_file(const char *path);
bool os_is_folder(const char *path);

/* Changes whenever the file is saved, made or removed. */
uint64_t os_stamp(const char *path);

/* Absolute, with links and ".." resolved. A path that does not exist comes back as it was. */
Path os_real_path(const char *path);

/* The running program's file; empty if the system will not say. */
Path os_program_path(void);

/* Opens a file to read. A failure is blamed on `named_at`, the place that asked for the file, or
 * on the file itself if that is nowhere. */
FILE *os_open(const char *path, Place named_at, Problems *problems);

typedef struct Bytes {
    char *data; /* followed by a 0; NULL after a failure */
    size_t size;
} Bytes;

/* The whole of a regular file, up to MAX_FILE_BYTES. */
Bytes os_read(Arena *arena, const char *path, Place named_at, Problems *problems);

/* Visits every file below a folder, in order of name. Hidden ones are left out. Links are followed,
 * each folder is entered once, and whatever cannot be read is reported, so nothing is passed over
 * in silence. */
void os_each_file(const char *folder, void (*visit)(void *context, const char *path), void *context,
                  Problems *problems);

/* The same, but it also enters hidden folders and visits the hidden files that have this ending.
 * Editors' locks and the folders of version control are still left out. */
void os_each_file_even_hidden(const char *folder, const char *ending,
                              void (*visit)(void *context, const char *path), void *context,
                              Problems *problems);

/* Replaces `to` in one step. On failure, errno says why. */
bool os_rename(const char *from, const char *to);

/* Waits until the file's bytes are on the disk. On failure, errno says why. */
bool os_sync(FILE *file);

/* Keeps other copies of the program out of this same call until os_unlock. It gives up after two
 * seconds and returns NO_LOCK, so that a copy which has been stopped cannot hang this one. */
enum { NO_LOCK = -1 };
int os_lock_folder(const char *folder);
void os_unlock(int lock);

/* Renames a file to the first free name of the form NAME.kept-1, and returns that; or "". */
Path os_keep_aside(const char *path);

/* Cuts a file that is being written back to this size. False for a pipe and the like. */
bool os_cut_back(FILE *file, long size);

/* With the folders above it. It may be there already. */
bool os_make_folder(const char *path, Problems *problems);

/* Unguessable, and at most 256 bytes. Never for the simulation, which has core/random.h. */
bool os_random(void *bytes, size_t size);

bool os_is_terminal(FILE *stream);

/* Runs a function and throws away what it prints to standard output. */
void os_run_silenced(void (*function)(void));
