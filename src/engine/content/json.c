#include "content/json.h"

#include <string.h>

#include "core/text.h"

static size_t byte_order_mark_length(Bytes bytes) {
    return strncmp(bytes.data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

bool json_is_wide(Bytes bytes) {
    const size_t longest_letter = 4;
    return memchr(bytes.data, '\0', bytes.size < longest_letter ? bytes.size : longest_letter);
}

bool json_looks_like(Bytes bytes) {
    /* The blanks include UTF-16's zero bytes and byte order marks, so that such a file reaches
     * json_parse, which says what is wrong with it. */
    static const char BLANKS[] = " \t\r\n\xFE\xFF";
    size_t at = byte_order_mark_length(bytes);
    while (at < bytes.size && memchr(BLANKS, bytes.data[at], sizeof BLANKS)) at++;
    return bytes.data[at] == '{' || bytes.data[at] == '[';
}

/* Estimates the number of values, before Jansson has spent any memory on them. */
static bool has_too_many_values(Bytes bytes) {
    int count = 0;
    for (size_t i = 0; i < bytes.size && count <= MAX_ELEMENTS; i++)
        count += bytes.data[i] == ',' || bytes.data[i] == '{' || bytes.data[i] == '[';
    return count > MAX_ELEMENTS;
}

json_t *json_parse(Bytes bytes, const char *path, Problems *problems) {
    if (json_is_wide(bytes)) {
        fail(problems, location_in(path, 0), TEXT_NOT_UTF8);
        return NULL;
    }
    if (has_too_many_values(bytes)) {
        fail(problems, location_in(path, 0), "over the limit of %d values", MAX_ELEMENTS);
        return NULL;
    }
    size_t start = byte_order_mark_length(bytes);
    json_error_t error;
    json_t *root = json_loadb(bytes.data + start, bytes.size - start, 0, &error);
    if (json_is_object(root)) return root;
    if (root) fail(problems, location_in(path, 1), "expected a JSON object, but found a list");
    else fail(problems, location_in(path, error.line), "not valid JSON: %s", error.text);
    json_decref(root);
    return NULL;
}
