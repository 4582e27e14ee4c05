#include "content/ini.h"

#include <string.h>

IniReader ini_from(FILE *file, const char *path, Problems *problems) {
    IniReader reader = {.lines = lines_from(file, path, problems)};
    reader.lines.skips_bad_lines = true;
    return reader;
}

static void report_bad_line(const IniReader *reader, const char *line) {
    fail(reader->lines.problems, reader->lines.location,
         "expected 'key = value' or '[section]', not '%s'", line);
}

/* A mistyped heading still starts its section, or its keys would go to the section above. */
static void read_heading(IniReader *reader, char *line) {
    if (!text_ends_with(line, "]")) report_bad_line(reader, line);
    line[strcspn(line, "]")] = '\0';
    reader->section = text_format("%s", text_trim(line + 1));
}

/* A quote that is never closed, as in `title = 5" disk ; note`, does not hide the comment. */
static void cut_comment_after_lone_quote(char *value) {
    bool is_open = false;
    for (const char *quote = strchr(value, '"'); quote; quote = strchr(quote + 1, '"'))
        is_open = !is_open;
    for (char *at = is_open ? strrchr(value, '"') : NULL; at && *at; at++)
        if (strchr(" \t", at[0]) && at[1] == ';') at[1] = '\0';
}

static bool read_setting(IniReader *reader, char *line) {
    char *sign = strpbrk(line, "=:");
    if (!sign) {
        report_bad_line(reader, line);
        return false;
    }
    *sign = '\0';
    cut_comment_after_lone_quote(sign + 1);
    const char *section = reader->section.text;
    reader->value = lines_unquote(text_trim(sign + 1));
    reader->key = text_format("%s%s%s", section, *section ? "." : "", text_trim(line));
    return true;
}

bool ini_next(IniReader *reader) {
    for (char *line = lines_next(&reader->lines); line; line = lines_next(&reader->lines)) {
        if (*line == '[') read_heading(reader, line);
        else if (read_setting(reader, line)) return true;
    }
    return false;
}

bool ini_is_version(const IniReader *reader) { return text_is(reader->key.text, "file.version"); }

bool ini_check_version(const IniReader *reader, const char *format, int known) {
    const Lines *lines = &reader->lines;
    double version;
    if (!text_read_number(reader->value, &version, "file.version", lines->location,
                          lines->problems) ||
        version == known)
        return true;
    return fail(lines->problems, lines->location,
                "this is %s version %s, and this build reads version %d", format, reader->value,
                known);
}

void ini_warn_of_repeat(const IniReader *reader, const char *name, int earlier_line) {
    warn(reader->lines.problems, reader->lines.location,
         "%s is also set on line %d; this later value counts", name, earlier_line);
}
