#include "content/languages/catalog.h"

#include <stdlib.h>
#include <string.h>

#include "content/languages/placeholders.h"
#include "content/languages/plural.h"
#include "core/hash.h"
#include "core/message.h"
#include "core/utf8.h"

static const char ENGLISH_PLURAL_RULE[] = "n != 1";

enum { COUNTS_TO_TRY = 200 }; /* of a plural rule, as it is read */

/* ---- The header: the entry whose msgid is empty, and whose lines are "Name: value" ---- */

static ShortText header_value(const PoEntry *header, const char *name) {
    ShortText start = text_format("%s:", name);
    for (const char *line = header->forms[0]; *line;) {
        int length = (int)strcspn(line, "\n");
        ShortText whole = text_format("%.*s", length, line);
        if (text_starts_with(whole.text, start.text))
            return text_format("%s", text_trim(whole.text + strlen(start.text)));
        line += length + (line[length] == '\n');
    }
    return (ShortText){""};
}

/* What follows "NAME=" in a header's value, or NULL. */
static const char *parameter(const char *value, const char *name) {
    for (const char *at = value; (at = strstr(at, name)); at++) {
        const char *after = at + strlen(name) + strspn(at + strlen(name), " ");
        if (*after == '=') return after + 1;
    }
    return NULL;
}

static bool check_charset(const PoEntry *header, Problems *problems) {
    /* CHARSET is what a template has, until a translator's tool fills it in. */
    static const char *const ACCEPTED[] = {"UTF-8", "UTF8", "ASCII", "US-ASCII", "CHARSET", NULL};
    ShortText type = header_value(header, "Content-Type");
    const char *charset = parameter(type.text, "charset");
    return !charset || text_index(charset, ACCEPTED) >= 0 ||
           fail(problems, header->location,
                "the charset is %s, and must be UTF-8; change it in Poedit's Translation "
                "Properties, or with 'msgconv -t UTF-8'",
                charset);
}

static bool read_plural_rule(Catalog *catalog, const PoEntry *header, Problems *problems) {
    ShortText value = header_value(header, "Plural-Forms");
    const char *count = parameter(value.text, "nplurals"), *rule = parameter(value.text, "plural");
    if (!*value.text || (rule && text_starts_with(rule, "EXPRESSION")))
        return true; /* a template */
    long forms = count ? strtol(count, NULL, 10) : 0;
    bool is_good = rule && forms >= 1 && forms <= MAX_PLURAL_FORMS;
    for (int n = 0; is_good && n < COUNTS_TO_TRY; n++)
        is_good = plural_form(rule, n) >= 0 && plural_form(rule, n) < forms;
    if (!is_good)
        return fail(problems, header->location,
                    "Plural-Forms must be like 'nplurals=2; plural=(n > 1);', with at most %d "
                    "forms and a rule that picks one of them, not '%s'",
                    MAX_PLURAL_FORMS, value.text);
    catalog->plural_count = (int)forms;
    catalog->plural_rule = arena_text(&catalog->arena, rule);
    return true;
}

static bool read_header(Catalog *catalog, const PoEntry *header, Problems *problems) {
    ShortText font = header_value(header, "X-Font"), size = header_value(header, "X-Font-Size");
    if (*font.text)
        catalog->font = (FontChoice){arena_text(&catalog->arena, font.text), 0, header->location};
    if (*size.text)
        text_read_count(size.text, &catalog->font.size, MIN_FONT_SIZE, MAX_FONT_SIZE, "X-Font-Size",
                        header->location, problems);
    return check_charset(header, problems) && read_plural_rule(catalog, header, problems);
}

/* ---- The other entries ---- */

static bool is_filled_in(const PoEntry *entry) {
    for (int i = 0; i < entry->form_count; i++)
        if (!*entry->forms[i]) return false;
    return !entry->is_fuzzy;
}

/* A plural form may leave a placeholder out, as "one room" does. */
static bool check_form(const PoEntry *entry, const char *form, Problems *problems) {
    const char *source = entry->plural_id ? entry->plural_id : entry->id;
    ShortText lost = placeholders_first_missing(source, form);
    ShortText added = placeholders_first_missing(form, source);
    if (!utf8_is_valid(form) || !utf8_is_valid(entry->id))
        return fail(problems, entry->location, "this entry is not UTF-8; save the file as UTF-8");
    if (*added.text)
        return fail(problems, entry->location, "the translation has %s, which '%s' lacks",
                    added.text, source);
    return !*lost.text || entry->plural_id ||
           fail(problems, entry->location, "the translation lacks the %s of '%s'", lost.text,
                source);
}

static bool check_forms(const Catalog *catalog, const PoEntry *entry, Problems *problems) {
    if (entry->plural_id && entry->form_count != catalog->plural_count)
        return fail(problems, entry->location,
                    "this entry has %d plural forms, and the header's Plural-Forms calls for %d",
                    entry->form_count, catalog->plural_count);
    for (int i = 0; i < entry->form_count; i++)
        if (!check_form(entry, entry->forms[i], problems)) return false;
    return true;
}

static const char *key_of(Arena *arena, const PoEntry *entry) {
    if (!entry->context) return entry->id;
    size_t size = strlen(entry->context) + sizeof CONTEXT_END + strlen(entry->id);
    char *key = ARENA_NEW(arena, char, size);
    snprintf(key, size, "%s" CONTEXT_END "%s", entry->context, entry->id);
    return key;
}

static void add_entry(Catalog *catalog, const PoEntry *entry, Problems *problems) {
    const char *key = key_of(&catalog->arena, entry);
    int *number = hash_map_at(&catalog->index_of, hash_text(0, key));
    if (*number) {
        fail(problems, entry->location, "'%s' is translated twice: here, and on line %d", entry->id,
             catalog->translations.items[*number - 1].entry.location.line);
        return;
    }
    bool is_used = is_filled_in(entry) && check_forms(catalog, entry, problems);
    *LIST_PUSH(&catalog->arena, &catalog->translations) = (Translation){key, *entry, is_used};
    *number = catalog->translations.count;
}

bool catalog_parse(Catalog *catalog, Bytes bytes, const char *path, Problems *problems) {
    int errors = problems->errors;
    catalog->plural_rule = ENGLISH_PLURAL_RULE;
    catalog->plural_count = 2;
    if (bytes.size > MAX_PO_BYTES)
        return fail(problems, location_in(path, 0), "it is over the limit of %d bytes",
                    MAX_PO_BYTES);
    PoReader reader = po_from(bytes, arena_text(&catalog->arena, path), &catalog->arena, problems);
    for (PoEntry entry; po_next(&reader, &entry);) {
        if (*entry.id || entry.context) add_entry(catalog, &entry, problems);
        else if (!read_header(catalog, &entry, problems)) break;
    }
    return problems->errors == errors;
}

bool catalog_load(Catalog *catalog, const char *path, Problems *problems) {
    Arena file = {0};
    Bytes bytes = os_read(&file, path, NO_LOCATION, problems);
    bool is_good = bytes.data && catalog_parse(catalog, bytes, path, problems);
    arena_free(&file);
    return is_good;
}

void catalog_free(Catalog *catalog) {
    hash_map_free(&catalog->index_of);
    arena_free(&catalog->arena);
    *catalog = (Catalog){0};
}

/* ---- Looking up ---- */

static const PoEntry *find(const Catalog *catalog, const char *key) {
    int number = hash_map_get(&catalog->index_of, hash_text(0, key));
    const Translation *found = number ? &catalog->translations.items[number - 1] : NULL;
    return found && found->is_used && strcmp(found->key, key) == 0 ? &found->entry : NULL;
}

static const char *without_context(const char *text) {
    const char *end = strchr(text, *CONTEXT_END);
    return end ? end + 1 : text;
}

const char *catalog_translate(const Catalog *catalog, const char *text) {
    const PoEntry *entry = find(catalog, text);
    return entry && !entry->plural_id ? entry->forms[0] : without_context(text);
}

const char *catalog_translate_plural(const Catalog *catalog, const char *singular,
                                     const char *plural, int count) {
    const PoEntry *entry = find(catalog, singular);
    int form = entry && entry->plural_id ? plural_form(catalog->plural_rule, count) : -1;
    if (form >= 0 && form < entry->form_count) return entry->forms[form];
    return count == 1 ? singular : plural;
}
