/* The problems of a whole `check`, gathered so that they can be printed with the errors first and
 * with repeats folded into one line. A zeroed Findings is empty and ready to use. */
#pragma once

#include "core/problems.h"

typedef struct Finding {
    Problem problem;
    const char *real_file; /* the same however the file was reached */
    int order;             /* in which it was found */
    const char *repeats;   /* the end of its line, once others have been folded into it */
} Finding;

typedef struct Findings {
    Arena arena;
    LIST(Finding) list;
    int errors, warnings;
    int unlisted; /* those past MAX_PROBLEMS in one file */
} Findings;

/* Takes the problems, and leaves them empty. */
void findings_take(Findings *findings, Problems *problems);

/* To standard error. A problem that was found twice, as one in a tileset is through each map that
 * uses it, is taken off the counts. */
void findings_print(Findings *findings);
