/* Reads a hand-written text file, such as a tuning or a replay, a line at a time in constant
 * memory.
 *
 * It strips what has no meaning in any of these formats: a byte order mark, any kind of line
 * ending, space at either end, blank lines, and comments, which run from a # or ; outside double
 * quotes to the end of the line. */
#pragma once

#include <stdio.h>

#include "core/limits.h"
#include "core/problems.h"

typedef struct Lines {
    FILE *file;
    FileLocation location; /* of the line last returned */
    Problems *problems;
    bool failed;
    /* A line that is too long or is not text is reported, and reading goes on. */
    bool skips_bad_lines;
    /* Byte offsets in the file: of the start of the line last returned, of its comment or line
     * ending, and of the next line. */
    size_t start, content_end, end;
    char text[MAX_LINE_BYTES + 1];
} Lines;

/* Starts reading `file`, which stays the caller's. `path` names it in messages. */
static inline Lines lines_from(FILE *file, const char *path, Problems *problems) {
    return (Lines){.file = file, .location = location_in(path, 0), .problems = problems};
}

/* The next line that is not blank. NULL at the end, or once `failed` is set. */
char *lines_next(Lines *lines);

/* Takes double quotes off the ends of a value, in place. */
char *lines_unquote(char *value);

/* Replaces what would cut a name short on a line (spaces, quotes, = and comment marks) by _. */
void lines_make_word(char *name);
