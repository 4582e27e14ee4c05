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

/* One designer-named section, such as [shot.rocket]. */
typedef struct TuningKind {
    _Alignas(double) unsigned char bytes[KIND_BYTES];
    char name[KIND_NAME_BYTES];
} TuningKind;

/* `bytes` holds the game's own tuning struct. */
typedef struct Tuning {
    _Alignas(double) unsigned char bytes[TUNING_BYTES];
    int kind_count;
    TuningKind kinds[MAX_SHOT_KINDS];
    /* The upgrades that may be laid over it, or NULL; see upgrades.h. They belong to the App. */
    const struct Upgrades *upgrades;
    uint64_t upgrades_hash;
} Tuning;

/* A rule between two keys: the first must stay below the second. */
typedef struct TuningOrder {
    const char *lower, *higher, *why;
} TuningOrder;

/* Describes the designer-named sections. In a file, any key of a new name adds that kind. With
 * `set` or `--set`, only the table's first key does, so that a mistyped name is an error. */
typedef struct KindRules {
    const char *section; /* "shot" */
    const Field *fields;
} KindRules;

/* Splits a key such as "shot.rocket.speed" into the kind's name and the leaf of "speed" in the
 * kinds' table. Returns false if the key is not of that form, or `kinds` is NULL. */
bool kind_split_key(const KindRules *kinds, const char *key, ShortText *name, FieldLeaf *own);

/* Whether a kind with this name may be added to the `count` that exist. Reports why not. */
bool kind_check_new(const char *name, int count, int limit, FileLocation location,
                    Problems *problems);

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

/* Starts a walk over every key. */
TuningWalk tuning_walk(const TuningRules *rules, const Tuning *tuning);

/* Moves to the next key. Returns false when there is none left. */
bool tuning_next(TuningWalk *walk);

/* Finds the leaf of a key such as "section.name" or "shot.rocket.name". False if there is none. */
bool tuning_find(const TuningRules *rules, const Tuning *tuning, const char *key, FieldLeaf *leaf);

/* Whether two tunings have the same kinds, values and upgrades. */
bool tuning_is_same(const TuningRules *rules, const Tuning *one, const Tuning *other);

/* The index in tuning->kinds of the kind with this name, or NO_KIND. */
int tuning_kind_named(const Tuning *tuning, const char *name);

/* Reports a FIELD_KIND value that names no kind. */
bool tuning_check_kind(const Tuning *tuning, const FieldLeaf *leaf, const void *owner,
                       FileLocation location, Problems *problems);

/* ---- Filling it ---- */

/* Where a key's value came from. */
typedef struct TuningOrigin {
    FileLocation location;
    int turn;    /* counts up with each setting, so the later of two has the higher turn */
    bool pinned; /* set on the command line, which no file overrides */
} TuningOrigin;

typedef struct TuningDraft {
    const TuningRules *rules;
    Tuning values;
    TuningOrigin origins[MAX_TUNING_KEYS + MAX_SHOT_KINDS * MAX_KIND_KEYS]; /* by leaf index */
    int turns;
    bool has_unusable_file; /* a file could not be read to its end, or is of another version */
} TuningDraft;

/* Starts a draft in which every key has its default. */
void tuning_begin(TuningDraft *draft, const TuningRules *rules);

/* If `key` belongs to a kind that is not there yet, adds that kind. */
bool tuning_make_kind(TuningDraft *draft, const char *key, FileLocation location,
                      Problems *problems);

/* Finds a key as tuning_find does, and reports an error if there is none. */
bool tuning_require(const TuningDraft *draft, const char *key, FieldLeaf *leaf,
                    FileLocation location, Problems *problems);

/* The same as tuning_set, for a key that has been found. */
bool tuning_set_leaf(TuningDraft *draft, const FieldLeaf *leaf, const char *value,
                     TuningOrigin origin, Problems *problems);

/* Sets one key from text. The draft keeps location.file, so that string must outlive it. */
bool tuning_set(TuningDraft *draft, const char *key, const char *value, FileLocation location,
                Problems *problems);

/* Sets a key from "section.name=value", so that no later file or tuning_set changes it. */
bool tuning_pin(TuningDraft *draft, const char *assignment, FileLocation location,
                Problems *problems);

/* Reads an INI file over the draft. Reports every bad line and returns false if there was one; the
 * values of all good lines are in the draft either way. */
bool tuning_read(TuningDraft *draft, const char *path, Problems *problems);

/* Like tuning_read, for a file that is open already. */
bool tuning_read_stream(TuningDraft *draft, FILE *file, const char *path, Problems *problems);

/* Checks the rules between keys. Call it when all layers are in. */
bool tuning_check(const TuningDraft *draft, Problems *problems);

/* ---- Saving it ---- */

/* Changes one key in an INI file, or adds it at the end. Every other byte stays as it was. */
bool tuning_save_value(const char *path, const char *key, const char *value, Problems *problems);
