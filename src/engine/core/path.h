/* File paths as text. Either slash separates, since files made on Windows are read elsewhere. */
#pragma once

#include <stdbool.h>

#include "core/limits.h"

typedef struct Path {
    char text[MAX_PATH_BYTES];
} Path;

bool path_is_absolute(const char *path);

/* An absolute `name` stands alone. */
Path path_join(const char *folder, const char *name);

/* `name` as it is meant when it is written inside `file`. */
Path path_beside(const char *file, const char *name);

/* The part after the last slash. */
const char *path_name(const char *path);

/* The name without its folder and its last extension. */
Path path_stem(const char *path);

/* The way from `file`'s folder to `target`. Both are absolute and hold no "..". */
Path path_between(const char *file, const char *target);
