#include "content/ldtk/outline.h"

#include <string.h>

#include "core/text.h"

#define LAYERS_KEY "\"layerInstances\""

/* A parsed object takes about as much time and memory as this many numbers. */
enum { OBJECT_WEIGHT = 6, VALUES_IN_A_TILE = 18 };

typedef struct Scan {
    Arena *arena;
    TextSpans *layers;
    int line, depth;
    int span_depth;        /* of the array of layers that the scan is in, or 0 */
    const char *next_span; /* where the next such array begins, once its key has been passed */
    int64_t values, span_values, most_span_values;
    size_t span_bytes; /* of all the arrays */
} Scan;

/* From a string's opening quote to its closing one, or to `end`. */
static const char *skip_string(const char *at, const char *end) {
    for (at++; at < end && *at != '"'; at++) at += *at == '\\' && at + 1 < end;
    return at;
}

static const char *scan_string(Scan *scan, const char *at, const char *end) {
    if (!scan->span_depth && strncmp(at, LAYERS_KEY, strlen(LAYERS_KEY)) == 0) {
        const char *after = at + strlen(LAYERS_KEY);
        after += strspn(after, " \t\r\n");
        if (*after == ':') scan->next_span = after + 1 + strspn(after + 1, " \t\r\n");
    }
    return skip_string(at, end);
}

static void open_bracket(Scan *scan, char *at) {
    scan->depth++;
    if (at != scan->next_span || *at != '[') return;
    scan->span_depth = scan->depth;
    scan->span_values = 0;
    *LIST_PUSH(scan->arena, scan->layers) = (TextSpan){.line = scan->line};
    scan->layers->items[scan->layers->count - 1].bytes.data = at;
}

static void close_bracket(Scan *scan, const char *at) {
    if (scan->depth-- != scan->span_depth || !scan->span_depth) return;
    Bytes *span = &scan->layers->items[scan->layers->count - 1].bytes;
    scan->span_bytes += span->size = (size_t)(at + 1 - span->data);
    if (scan->span_values > scan->most_span_values) scan->most_span_values = scan->span_values;
    scan->span_depth = 0;
}

static bool scan_file(Scan *scan, Bytes bytes, const char *path, Problems *problems) {
    const char *end = bytes.data + bytes.size;
    for (char *at = bytes.data; at < end && scan->values <= MAX_ELEMENTS; at++) {
        bool opens = *at == '[' || *at == '{';
        if (opens || *at == ',')
            *(scan->span_depth ? &scan->span_values : &scan->values) +=
                *at == '{' ? OBJECT_WEIGHT : 1;
        if (opens) open_bracket(scan, at);
        else if (*at == ']' || *at == '}') close_bracket(scan, at);
        else if (*at == '"') at += scan_string(scan, at, end - 1) - at;
        else scan->line += *at == '\n';
    }
    FileLocation location = location_in(path, 0);
    if (scan->values > MAX_ELEMENTS)
        return fail(problems, location, "over the limit of %d values outside its levels' layers",
                    MAX_ELEMENTS);
    if (scan->depth > 0)
        return fail(problems, location_in(path, scan->line), "the file is cut short");
    if (scan->most_span_values > MAX_LDTK_LEVEL_VALUES)
        return fail(problems, location, "a level is over the limit of %d values, or about %d tiles",
                    MAX_LDTK_LEVEL_VALUES, MAX_LDTK_LEVEL_VALUES / VALUES_IN_A_TILE);
    return bytes.size - scan->span_bytes <= MAX_LDTK_OUTLINE_BYTES ||
           fail(problems, location, "over the limit of %d MB outside its levels' layers",
                MAX_LDTK_OUTLINE_BYTES >> 20);
}

/* The text with each span replaced by its index. */
static Bytes leave_out(Bytes bytes, const TextSpans *spans, Arena *arena) {
    LIST(char) rest = {0};
    const char *copied = bytes.data;
    for (int i = 0; i < spans->count; i++) {
        Bytes span = spans->items[i].bytes;
        ShortText index = text_format("%d", i);
        LIST_APPEND(arena, &rest, copied, (size_t)(span.data - copied));
        LIST_APPEND(arena, &rest, index.text, strlen(index.text));
        copied = span.data + span.size;
    }
    LIST_APPEND(arena, &rest, copied, (size_t)(bytes.data + bytes.size - copied) + 1);
    return (Bytes){rest.items, (size_t)rest.count - 1};
}

/* From a line of the text without the spans to the same line of the file. */
static int line_in_file(int line, const TextSpans *spans) {
    for (int i = 0; i < spans->count && spans->items[i].line < line; i++)
        for (size_t k = 0; k < spans->items[i].bytes.size; k++)
            line += spans->items[i].bytes.data[k] == '\n';
    return line;
}

json_t *outline_parse(Bytes bytes, const char *path, Arena *arena, TextSpans *layers,
                      Problems *problems) {
    if (json_is_wide(bytes)) return json_parse(bytes, path, problems);
    Scan scan = {arena, layers, 1};
    if (!scan_file(&scan, bytes, path, problems)) return NULL;
    Problems own = {0};
    json_t *root = json_parse(leave_out(bytes, layers, &own.arena), path, &own);
    for (int i = 0; i < own.list.count; i++)
        own.list.items[i].location.line = line_in_file(own.list.items[i].location.line, layers);
    problems_take_errors(problems, &own);
    return root;
}
