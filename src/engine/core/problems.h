/* What went wrong, as a value that travels up to app/, which alone prints it.
 *
 * A reader is handed a list and adds to it, so one run can report every mistake in a file. Say
 * what was found and what was expected. A zeroed Problems is empty and ready to use. */
#pragma once

#include <stdbool.h>

#include "core/arena.h"

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

typedef struct FileLocation {
    const char *file; /* or the flag that a value came from; NULL for nowhere */
    int line;         /* 0 if not known */
    int object;       /* a Tiled object's id; 0 for none */
} FileLocation;

typedef struct Problem {
    FileLocation location;
    bool is_error;
    const char *text;
} Problem;

typedef struct Problems {
    Arena arena;
    LIST(Problem) list; /* the first MAX_PROBLEMS errors, and as many warnings */
    int errors, warnings;
} Problems;

static inline FileLocation location_in(const char *file, int line) {
    return (FileLocation){file, line, 0};
}

/* For a problem that is in no file. */
#define NO_LOCATION location_in(NULL, 0)

/* Always returns false, so that a caller can `return fail(...)`. */
bool fail(Problems *problems, FileLocation location, const char *format, ...) PRINTF_LIKE(3);

void warn(Problems *problems, FileLocation location, const char *format, ...) PRINTF_LIKE(3);

/* Says nothing if the same words were already said of the same file. */
void warn_once(Problems *problems, FileLocation location, const char *format, ...) PRINTF_LIKE(3);

/* "file:line: what is wrong" */
void problem_describe(const Problem *problem, char *out, size_t size);

void problems_clear(Problems *problems);
