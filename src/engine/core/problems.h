/* A list of errors and warnings. Code that can fail is given a list and adds to it, so that one run
 * can report every mistake in a file. Only app/ prints them.
 *
 * A message should say what was found and what was expected. A zeroed Problems is empty and ready
 * to use. */
#pragma once

#include <stdbool.h>

#include "core/arena.h"

/* Has the compiler check a function's arguments as it does printf's. */
/* To MinGW's GCC, plain `printf` means Microsoft's, which has no %zu. */
#if defined(__GNUC__) && !defined(__clang__)
#define PRINTF_LIKE(format_at) __attribute__((format(gnu_printf, format_at, (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#endif

/* Where a problem is. */
typedef struct FileLocation {
    const char *file; /* a path, or the command-line option that gave a value; may be NULL */
    int line;         /* 0 if not known */
    int object;       /* a Tiled object's id; 0 for none */
    bool has_point;   /* an LDtk entity shows no id, and is found by its place */
    int x, y;
} FileLocation;

typedef struct Problem {
    FileLocation location;
    bool is_error; /* otherwise it is a warning */
    const char *text;
    bool comes_first; /* `check` prints it before all others */
} Problem;

typedef struct Problems {
    Arena arena;
    LIST(Problem) list;   /* the first MAX_PROBLEMS errors, and as many warnings */
    int errors, warnings; /* how many were reported, even beyond what the list keeps */
} Problems;

/* A location in a file. `line` counts from 1, and is 0 for the file as a whole. */
static inline FileLocation location_in(const char *file, int line) {
    return (FileLocation){file, line, 0};
}

/* For a problem that is in no file. */
#define NO_LOCATION location_in(NULL, 0)

/* Adds an error. Always returns false, so that a caller can `return fail(...)`. */
bool fail(Problems *problems, FileLocation location, const char *format, ...) PRINTF_LIKE(3);

/* Adds a warning. */
void warn(Problems *problems, FileLocation location, const char *format, ...) PRINTF_LIKE(3);

/* Adds a warning, unless the list has the same text for the same file already. */
void warn_once(Problems *problems, FileLocation location, const char *format, ...) PRINTF_LIKE(3);

/* Writes a problem into `out` as "file:line: what is wrong". */
void problem_describe(const Problem *problem, char *out, size_t size);

/* Moves the errors of `from` to `problems`, and empties it. Returns whether there were any. */
bool problems_take_errors(Problems *problems, Problems *from);

/* Empties the list and frees its memory. */
void problems_clear(Problems *problems);
