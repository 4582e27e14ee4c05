/* Reads the syntax of gettext's .po files, an entry at a time. catalog.h gives the entries their
 * meaning. */
#pragma once

#include "core/limits.h"
#include "core/os.h"

typedef struct PoEntry {
    FileLocation location;               /* of its first msgstr */
    const char *context;                 /* msgctxt, or NULL */
    const char *id;                      /* msgid */
    const char *plural_id;               /* msgid_plural, or NULL */
    const char *forms[MAX_PLURAL_FORMS]; /* msgstr, or each msgstr[N] */
    int form_count;
    bool is_fuzzy; /* Poedit's "Needs work" */
} PoEntry;

typedef struct PoReader {
    const char *at;
    FileLocation location;
    Arena *arena; /* for the entries' strings */
    Problems *problems;
    bool failed;
    bool is_next_fuzzy;
} PoReader;

/* Starts reading `bytes`. `path` names the file in messages. Both must outlive the reader. */
PoReader po_from(Bytes bytes, const char *path, Arena *arena, Problems *problems);

/* Reads the next entry, passing over comments and obsolete entries. Returns false at the end, or
 * after an error, which sets `failed`. */
bool po_next(PoReader *reader, PoEntry *entry);

/* Writes a string in double quotes, with a .po file's escapes. */
void po_write_string(FILE *file, const char *text);
