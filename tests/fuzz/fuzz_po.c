#include <stdlib.h>

#include "content/languages/catalog.h"
#include "content/languages/placeholders.h"
#include "core/utf8.h"
#include "fuzz/fuzz.h"

static bool repeat_name(const void *context, const char *name, ShortText *value) {
    *value = text_format("%s%s", name, name);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Problems problems = {0};
    Arena arena = {0};
    Catalog catalog = {0};
    catalog_parse(&catalog, fuzz_bytes(&arena, data, size), "input", &problems);
    for (int i = 0; i < catalog.translations.count; i++) {
        const Translation *each = &catalog.translations.items[i];
        const char *text = each->entry.plural_id
                               ? catalog_translate_plural(&catalog, each->key, "", (int)size)
                               : catalog_translate(&catalog, each->key);
        if (each->is_used && !each->entry.context && !utf8_is_valid(text)) abort();
        text = placeholders_fill(&arena, text, repeat_name, NULL);
        while (utf8_next(&text)) continue;
    }
    catalog_free(&catalog);
    arena_free(&arena);
    problems_clear(&problems);
    return 0;
}
