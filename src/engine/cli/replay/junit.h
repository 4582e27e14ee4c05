/* Results as JUnit XML, which CI services show as a list of tests. */
#pragma once

#include <libxml/tree.h>

#include "app/app.h"

typedef struct Junit {
    xmlDoc *document;
    xmlNode *suite;
    int counts[STATUS_BAD_INPUT + 1];
} Junit;

/* Makes an empty report. */
Junit junit_new(void);
/* Adds one test case, with `problems` as its message. */
void junit_add(Junit *junit, const char *name, Status status, double seconds,
               const Problems *problems);

/* Writes the report, with its totals. */
void junit_write(Junit *junit, FILE *file);
/* Frees the report. */
void junit_free(Junit *junit);
