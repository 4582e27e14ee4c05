/* Reads a typed file a line at a time, in constant memory.
 *
 * What an editor or a person adds without meaning anything is taken off here, once, for every such
 * format: a byte order mark, any kind of line ending, space at either end, blank lines, and
 * comments, which run from a # or ; outside double quotes to the end of the line. */
#pragma once

#include <stdio.h>

#include "core/limits.h"
#include "core/problems.h"

typedef struct Lines {
    FILE *file;
    FileLocation location; /* of the line last returned */
    Problems *problems;
    bool failed;
    bool skips_bad_lines; /* one that is too long or is not text is reported, and reading goes on */
    /* Where in the file that line begins, its comment or its ending begins, and the next begins. */
    size_t start, content_end, end;
    char text[MAX_LINE_BYTES + 1];
} Lines;

static inline Lines lines_from(FILE *file, const char *path, Problems *problems) {
    return (Lines){.file = file, .location = location_in(path, 0), .problems = problems};
}

/* The next line that says something. NULL at the end, or once `failed`. */
char *lines_next(Lines *lines);

/* Takes double quotes off the ends of a value, in place. */
char *lines_unquote(char *value);

/* Replaces what would cut a name short on a line (spaces, quotes, = and comment marks) by _. */
void lines_make_word(char *name);
