/* Tuning: every number that a designer may change, as one block of plain data.
 *
 * The game says what is in the block with a field table whose groups are the INI sections. A
 * TuningDraft fills the block in layers (the table's initial values, files, a replay's `set` lines,
 * `--set`) and remembers where each value came from, so that a complaint can point there.
 *
 * Beside those fixed sections there are kinds, which the designer names: [shot.rocket] is one more
 * copy of the same keys, and needs no C. */
#pragma once

#include <stdio.h>

#include "core/field.h"
#include "core/limits.h"

enum { TUNING_VERSION = 1, NO_KIND = -1 };

typedef struct TuningKind {
    _Alignas(double) unsigned char bytes[KIND_BYTES];
    char name[KIND_NAME_BYTES];
} TuningKind;

typedef struct Tuning {
    _Alignas(double) unsigned char bytes[TUNING_BYTES];
    int kind_count;
    TuningKind kinds[MAX_SHOT_KINDS];
} Tuning;

/* A rule between two keys: the first must stay below the second. */
typedef struct TuningOrder {
    const char *lower, *higher, *why;
} TuningOrder;

/* A file makes a kind by naming it. Elsewhere only setting its first key does, so that a mistyped
 * name is an error and not a new kind. */
typedef struct KindRules {
    const char *section; /* "shot" */
    const Field *fields;
} KindRules;

typedef struct TuningRules {
    const Field *fields;
    size_t size;               /* of the struct that the fields describe */
    const TuningOrder *orders; /* ends with {0}; may be NULL */
    const KindRules *kinds;    /* may be NULL */
    /* Other INI files are read by these rules too, each with its own name and version. */
    const char *format; /* NULL for the tuning itself */
    int version;
} TuningRules;

/* Walks every key, the kinds' last, like a FieldWalk. A leaf's owner is the Tuning. */
typedef struct TuningWalk {
    FieldLeaf leaf;
    const TuningRules *rules;
    const Tuning *tuning;
    int kind;
    FieldWalk fields;
} TuningWalk;

TuningWalk tuning_walk(const TuningRules *rules, const Tuning *tuning);
bool tuning_next(TuningWalk *walk);

/* `key` is "section.name", or "shot.rocket.name". */
bool tuning_find(const TuningRules *rules, const Tuning *tuning, const char *key, FieldLeaf *leaf);

bool tuning_is_same(const TuningRules *rules, const Tuning *one, const Tuning *other);

/* Its place in tuning->kinds, or NO_KIND. */
int tuning_kind_named(const Tuning *tuning, const char *name);

/* Reports a FIELD_KIND value that names no kind. */
bool tuning_check_kind(const Tuning *tuning, const FieldLeaf *leaf, const void *owner,
                       FileLocation location, Problems *problems);

/* ---- Filling it ---- */

typedef struct TuningOrigin {
    FileLocation location;
    int turn;    /* later settings have higher turns */
    bool pinned; /* set on the command line, which no file overrides */
} TuningOrigin;

typedef struct TuningDraft {
    const TuningRules *rules;
    Tuning values;
    TuningOrigin origins[MAX_TUNING_KEYS + MAX_SHOT_KINDS * MAX_KIND_KEYS]; /* by leaf index */
    int turns;
    bool has_unusable_file; /* one could not be read to its end, or is of another version */
} TuningDraft;

void tuning_begin(TuningDraft *draft, const TuningRules *rules);

/* If `key` belongs to a kind that is not there yet, adds that kind. */
bool tuning_make_kind(TuningDraft *draft, const char *key, FileLocation location,
                      Problems *problems);

/* The draft keeps place.file, so that string must outlive it. */
bool tuning_set(TuningDraft *draft, const char *key, const char *value, FileLocation location,
                Problems *problems);

/* Sets from "section.name=value", for good. */
bool tuning_pin(TuningDraft *draft, const char *assignment, FileLocation location,
                Problems *problems);

/* Reads an INI file over the draft. Reports every bad line and returns false if there was one; the
 * values of all good lines are in the draft either way. */
bool tuning_read(TuningDraft *draft, const char *path, Problems *problems);
bool tuning_read_stream(TuningDraft *draft, FILE *file, const char *path, Problems *problems);

/* Checks the rules between keys. Call it when all layers are in. */
bool tuning_check(const TuningDraft *draft, Problems *problems);

/* ---- Saving it ---- */

/* Changes one key in an INI file, or adds it at the end. Every other byte stays as it was. */
bool tuning_save_value(const char *path, const char *key, const char *value, Problems *problems);
