/* The problems of a whole `check`, gathered so that they can be printed with the errors first and
 * with repeats folded into one line. A zeroed Findings is empty and ready to use. */
#pragma once

#include "core/problems.h"

typedef struct Finding {
    Problem problem;
    const char *real_file; /* the same however the file was reached */
    int order;             /* 0 for the first that was found */
    const char *repeats;   /* such as " (and 2 more: ...)", to print after the message */
} Finding;

typedef struct Findings {
    Arena arena;
    LIST(Finding) list;
    int errors, warnings;
    int unlisted; /* problems that were only counted, being past MAX_PROBLEMS in one file */
} Findings;

/* Moves the problems into the findings, and leaves `problems` empty. */
void findings_take(Findings *findings, Problems *problems);

/* Prints the findings to standard error. A problem that was found twice is taken off the counts;
 * for example, a tileset's problem is found through each map that uses the tileset. */
void findings_print(Findings *findings);
