/* Writes one value into a tuning file, and leaves the rest as it was typed. */
#include <string.h>

#include "content/lines.h"
#include "content/tuning/tuning.h"
#include "core/atomic_file.h"

/* Where a value is in a file. */
typedef struct TextSpan {
    size_t from, to;
} TextSpan;

/* The last line that sets the key is the one that counts. Gives {0} if there is none. */
static TextSpan find_value(Lines *lines, Bytes bytes, const char *key) {
    TextSpan span = {0};
    ShortText section = {""};
    for (char *line = lines_next(lines); line; line = lines_next(lines)) {
        int length = (int)strcspn(line, *line == '[' ? "]" : "=:");
        ShortText name = text_format("%.*s", length, line);
        if (*line == '[') section = text_format("%s.", text_trim(name.text + 1));
        if (!line[length] ||
            !text_is(text_format("%s%s", section.text, text_trim(name.text)).text, key))
            continue;
        size_t sign = lines->start + strcspn(bytes.data + lines->start, "=:");
        span = (TextSpan){sign + 1 + strspn(bytes.data + sign + 1, " \t"), lines->content_end};
    }
    return span;
}

/* A comment after the value stays in its column, if there is room. */
static void write_over(FILE *file, Bytes bytes, TextSpan span, const char *value) {
    bool has_comment = !strchr("\r\n", bytes.data[span.to]);
    fwrite(bytes.data, 1, span.from, file);
    if (has_comment) fprintf(file, "%-*s ", (int)(span.to - span.from) - 1, value);
    else fputs(value, file);
    fwrite(bytes.data + span.to, 1, bytes.size - span.to, file);
}

static void write_after(FILE *file, Bytes bytes, const char *key, const char *value) {
    const char *ending = strstr(bytes.data, "\r\n") ? "\r\n" : "\n", *dot = strrchr(key, '.');
    fwrite(bytes.data, 1, bytes.size, file);
    fprintf(file, "%s[%.*s]%s%s = %s%s", ending, (int)(dot - key), key, ending, dot + 1, value,
            ending);
}

bool tuning_save_value(const char *path, const char *key, const char *value, Problems *problems) {
    Arena arena = {0};
    Bytes bytes = os_read(&arena, path, NO_LOCATION, problems);
    Lines lines =
        lines_from(bytes.data ? os_open(path, NO_LOCATION, problems) : NULL, path, problems);
    AtomicFile saved = {0};
    lines.skips_bad_lines = true;
    if (lines.file) {
        TextSpan span = find_value(&lines, bytes, key);
        fclose(lines.file);
        if (!lines.failed) atomic_file_open(&saved, path, problems);
        if (saved.file && span.from) write_over(saved.file, bytes, span, value);
        else if (saved.file) write_after(saved.file, bytes, key, value);
    }
    arena_free(&arena);
    return saved.file && atomic_file_commit(&saved, problems);
}
