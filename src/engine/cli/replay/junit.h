/* Results as JUnit XML, which CI services show as a list of tests. */
#pragma once

#include <libxml/tree.h>

#include "app/app.h"

typedef struct Junit {
    xmlDoc *document;
    xmlNode *suite;
    int counts[STATUS_BAD_INPUT + 1];
} Junit;

Junit junit_new(void);
void junit_add(Junit *junit, const char *name, Status status, double seconds,
               const Problems *problems);

void junit_write(Junit *junit, FILE *file);
void junit_free(Junit *junit);
