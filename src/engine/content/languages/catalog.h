/* One language's translations, from its .po file. A zeroed Catalog translates nothing.
 *
 * Only drawing may use a catalog, so that the language cannot change the course of a game. */
#pragma once

#include "content/languages/po.h"
#include "core/hash_map.h"
#include "core/text.h"

#define LANGUAGES_FOLDER "languages"
#define PO_ENDING ".po"

/* A TrueType or OpenType font, for the letters that the bitmap font lacks. */
typedef struct FontChoice {
    const char *file; /* relative to the assets; NULL for none */
    int size;         /* in pixels; 0 for the default */
    FileLocation named_at;
} FontChoice;

typedef struct Translation {
    const char *key; /* its msgid, after its context if it has one, as NC_ joins them */
    PoEntry entry;
    bool is_used; /* it is filled in, not fuzzy, and has no error */
} Translation;

typedef struct Catalog {
    Arena arena;
    LIST(Translation) translations;
    HashMap index_of; /* by a key's hash: an index of `translations`, plus 1 */
    const char *plural_rule;
    int plural_count;
    FontChoice font; /* from the headers X-Font and X-Font-Size */
} Catalog;

/* Fills a zeroed catalog, and returns false if there were errors. An entry with an error is left
 * out, and so is all that follows a syntax error. Free the catalog either way. */
bool catalog_load(Catalog *catalog, const char *path, Problems *problems);

/* The same from a file's bytes. */
bool catalog_parse(Catalog *catalog, Bytes bytes, const char *path, Problems *problems);

/* Frees a catalog, and leaves it zeroed. */
void catalog_free(Catalog *catalog);

/* The translation of a text, or else the text itself, without any context that NC_ gave it. */
const char *catalog_translate(const Catalog *catalog, const char *text);

/* The form that suits `count` of a text that has a singular and a plural. */
const char *catalog_translate_plural(const Catalog *catalog, const char *singular,
                                     const char *plural, int count);
