/* File paths as text. Either slash separates, since files made on Windows are read elsewhere. */
#pragma once

#include <stdbool.h>

#include "core/limits.h"

typedef struct Path {
    char text[MAX_PATH_BYTES];
} Path;

/* Whether a path starts at the root or at a drive. */
bool path_is_absolute(const char *path);

/* Joins a folder and a name. An absolute `name` is returned as it is. */
Path path_join(const char *folder, const char *name);

/* Resolves `name` relative to the folder that holds `file`. */
Path path_beside(const char *file, const char *name);

/* The part after the last slash. */
const char *path_name(const char *path);

/* The name without its folder and its last extension. */
Path path_stem(const char *path);

/* The relative path from `file`'s folder to `target`. Both must be absolute and hold no "..". */
Path path_between(const char *file, const char *target);
