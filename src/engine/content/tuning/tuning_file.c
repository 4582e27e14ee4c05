/* The INI form of the tuning: `[section]`, and `key = value` or `key: value`. content/lines.h has
 * taken off comments and blank lines. A bad line is reported, and costs only itself. */
#include <string.h>

#include "content/lines.h"
#include "content/tuning/tuning.h"
#include "core/os.h"

typedef struct IniReader {
    TuningDraft *draft;
    Lines lines;
    int first_turn;
    ShortText section;
} IniReader;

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

static void check_version(TuningDraft *draft, const char *text, FileLocation location,
                          Problems *problems) {
    const TuningRules *rules = draft->rules;
    int known = rules->format ? rules->version : TUNING_VERSION;
    double version;
    if (!text_read_number(text, &version, "file.version", location, problems) || version == known)
        return;
    draft->has_unusable_file = true;
    fail(problems, location, "this is %s version %s, and this build reads version %d",
         rules->format ? rules->format : "tuning", text, known);
}

static void warn_of_repeat(const IniReader *reader, const char *key) {
    FieldLeaf leaf;
    if (!tuning_find(reader->draft->rules, &reader->draft->values, key, &leaf)) return;
    TuningOrigin origin = reader->draft->origins[leaf.index];
    if (origin.turn > reader->first_turn)
        warn(reader->lines.problems, reader->lines.location,
             "%s is also set on line %d; this later value counts", leaf.name, origin.location.line);
}

/* A quote that is never closed, as in `title = 5" disk ; note`, does not hide the comment. */
static void cut_comment_after_lone_quote(char *value) {
    bool is_open = false;
    for (const char *quote = strchr(value, '"'); quote; quote = strchr(quote + 1, '"'))
        is_open = !is_open;
    for (char *at = is_open ? strrchr(value, '"') : NULL; at && *at; at++)
        if (strchr(" \t", at[0]) && at[1] == ';') at[1] = '\0';
}

static void read_setting(IniReader *reader, char *line) {
    FileLocation location = reader->lines.location;
    Problems *problems = reader->lines.problems;
    char *sign = strpbrk(line, "=:");
    if (!sign) {
        report_bad_line(reader, line);
        return;
    }
    *sign = '\0';
    cut_comment_after_lone_quote(sign + 1);
    const char *section = reader->section.text, *value = lines_unquote(text_trim(sign + 1));
    ShortText key = text_format("%s%s%s", section, *section ? "." : "", text_trim(line));
    if (text_is(key.text, "file.version")) {
        check_version(reader->draft, value, location, problems);
    } else if (tuning_make_kind(reader->draft, key.text, location, problems)) {
        warn_of_repeat(reader, key.text);
        tuning_set(reader->draft, key.text, value, location, problems);
    }
}

bool tuning_read_stream(TuningDraft *draft, FILE *file, const char *path, Problems *problems) {
    int errors = problems->errors;
    IniReader reader = {draft, lines_from(file, path, problems), draft->turns, {""}};
    reader.lines.skips_bad_lines = true;
    for (char *line = lines_next(&reader.lines); line; line = lines_next(&reader.lines)) {
        if (*line == '[') read_heading(&reader, line);
        else read_setting(&reader, line);
    }
    draft->has_unusable_file |= reader.lines.failed;
    return problems->errors == errors;
}

bool tuning_read(TuningDraft *draft, const char *path, Problems *problems) {
    FILE *file = os_open(path, NO_LOCATION, problems);
    draft->has_unusable_file |= !file;
    if (!file) return false;
    bool fine = tuning_read_stream(draft, file, path, problems);
    fclose(file);
    return fine;
}
