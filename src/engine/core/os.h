/* The calls that differ between operating systems, and reading files with errors explained. */
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "core/path.h"
#include "core/problems.h"

/* Whether the path leads to a regular file. */
bool os_is_file(const char *path);

/* Whether the path leads to a folder. */
bool os_is_folder(const char *path);

/* Whether the path is itself a link, whatever it leads to. */
bool os_is_link(const char *path);

/* Whether the path names a device or a pipe, which is written to directly and never replaced. */
bool os_is_stream(const char *path);

/* Whether two names in one folder would be the same file. On Windows, case does not count. */
bool os_is_same_name(const char *one, const char *other);

/* A number that changes whenever the file is saved, made or removed. */
uint64_t os_stamp(const char *path);

/* The absolute path, with links and ".." resolved. A path that does not exist is returned as it
 * is. */
Path os_real_path(const char *path);

/* The running program's file; empty if the system will not say. */
Path os_program_path(void);

/* Opens a file to read, or returns NULL. The error is reported at `named_at`, the line that asked
 * for the file, or at the file itself if `named_at` is NO_LOCATION. */
FILE *os_open(const char *path, FileLocation named_at, Problems *problems);

typedef struct Bytes {
    char *data; /* followed by a 0; NULL after a failure */
    size_t size;
} Bytes;

/* Reads a whole regular file of up to MAX_FILE_BYTES into the arena. Errors are as for os_open. */
Bytes os_read(Arena *arena, const char *path, FileLocation named_at, Problems *problems);

/* Visits every file below a folder, in order of name. Hidden ones are left out. Links are followed,
 * each folder is entered once, and whatever cannot be read is reported, so nothing is passed over
 * in silence. */
void os_each_file(const char *folder, void (*visit)(void *context, const char *path), void *context,
                  Problems *problems);

/* Like os_each_file, but also enters hidden folders and visits the hidden files that have this
 * ending. Editors' lock files and the folders of version control are still left out. */
void os_each_file_even_hidden(const char *folder, const char *ending,
                              void (*visit)(void *context, const char *path), void *context,
                              Problems *problems);

typedef LIST(const char *) FileNames;

/* The names of what is directly in a folder, in order, without the hidden ones. */
FileNames os_list_folder(Arena *arena, const char *folder);

/* A new file to write and read, which is deleted when it is closed; NULL on failure. */
FILE *os_temporary_file(void);

/* Renames a file, replacing `to` in one step. On failure, errno says why. */
bool os_rename(const char *from, const char *to);

/* Waits until the file's bytes are on the disk. On failure, errno says why. */
bool os_sync(FILE *file);

/* What os_lock_folder returns when it fails. */
enum { NO_LOCK = -1 };

/* Locks a folder against other copies of the program until os_unlock. It gives up after two seconds
 * and returns NO_LOCK, so that a copy which has been stopped cannot hang this one. */
int os_lock_folder(const char *folder);

/* One try of os_lock_folder. The system lets go of a lock when the process ends, however it ends.
 */
int os_try_to_lock_folder(const char *folder);

/* Releases what os_lock_folder returned. */
void os_unlock(int lock);

/* Renames a file to the first free name of the form NAME.kept-1. Returns the new path, or "" on
 * failure. */
Path os_move_to_backup(const char *path);

/* Cuts a file that is being written back to this size. False for a pipe and the like. */
bool os_truncate(FILE *file, long size);

/* Makes a folder and any missing folders above it. It is no error if it exists. */
bool os_make_folder(const char *path, Problems *problems);

/* Makes only the last folder of the path. On failure, errno says why. */
bool os_make_one_folder(const char *path);

/* Fills up to 256 bytes with unguessable values. The simulation must use core/random.h instead. */
bool os_random(void *bytes, size_t size);

/* Whether a stream is connected to a terminal. */
bool os_is_terminal(FILE *stream);

/* Runs a function and throws away what it prints to standard output. */
void os_run_silenced(void (*function)(void));
