/* Tuning: every number that a designer may change, as one block of plain data.
 *
 * The game says what is in the block with a field table whose groups are the INI sections. A
 * TuningDraft fills the block in layers (the table's initial values, files, a replay's `set` lines,
 * `--set`) and remembers where each value came from, so that a complaint can point there. */
#pragma once

#include <stdio.h>

#include "core/field.h"
#include "core/limits.h"

enum { TUNING_VERSION = 1 };

typedef struct Tuning {
    _Alignas(double) unsigned char bytes[TUNING_BYTES];
} Tuning;

/* A rule between two keys: the first must stay below the second. */
typedef struct TuningOrder {
    const char *lower, *higher, *why;
} TuningOrder;

typedef struct TuningRules {
    const Field *fields;
    size_t size;               /* of the struct that the fields describe */
    const TuningOrder *orders; /* ends with {0}; may be NULL */
} TuningRules;

typedef struct TuningOrigin {
    Place place;
    int turn;    /* later settings have higher turns */
    bool pinned; /* set on the command line, which no file overrides */
} TuningOrigin;

typedef struct TuningDraft {
    const TuningRules *rules;
    Tuning values;
    TuningOrigin origins[MAX_TUNING_KEYS];
    int turns;
} TuningDraft;

void tuning_begin(TuningDraft *draft, const TuningRules *rules);

/* `key` is "section.name". The draft keeps place.file, so that string must outlive it. */
bool tuning_set(TuningDraft *draft, const char *key, const char *value, Place place,
                Problems *problems);

/* Sets from "section.name=value", for good. */
bool tuning_pin(TuningDraft *draft, const char *assignment, Place place, Problems *problems);

/* Reads an INI file over the draft, and reports every bad line. */
bool tuning_read(TuningDraft *draft, const char *path, Problems *problems);
bool tuning_read_stream(TuningDraft *draft, FILE *file, const char *path, Problems *problems);

/* Checks the rules between keys. Call it when all layers are in. */
bool tuning_check(const TuningDraft *draft, Problems *problems);
