/* The INI form of the tuning. inih splits the lines; content/lines.h has cleaned them first. */
#include <ini.h>
#include <string.h>

#include "content/lines.h"
#include "content/tuning.h"
#include "core/os.h"

typedef struct IniReader {
    TuningDraft *draft;
    Lines lines;
    int first_turn;
    const char *unclaimed; /* the line handed to inih, until it turns out to be a setting */
} IniReader;

static bool is_section(const char *line) { return line[0] == '[' && text_ends_with(line, "]"); }

/* inih names only the first bad line, so they are noticed here: a line that gave no setting. */
static char *give_line(char *out, int size, void *context) {
    IniReader *reader = context;
    Problems *problems = reader->lines.problems;
    if (reader->unclaimed)
        fail(problems, reader->lines.place, "expected 'key = value' or '[section]', not '%s'",
             reader->unclaimed);

    char *line = lines_next(&reader->lines);
    reader->unclaimed = NULL;
    if (!line) return NULL;
    if (snprintf(out, (size_t)size, "%s", line) >= size - 1) {
        fail(problems, reader->lines.place, "the line is over the limit of %d bytes", size - 2);
        out[0] = '\0';
    } else if (!is_section(line)) {
        reader->unclaimed = line;
    }
    return out;
}

static void check_version(TuningDraft *draft, const char *text, Place place, Problems *problems) {
    const TuningRules *rules = draft->rules;
    int known = rules->format ? rules->version : TUNING_VERSION;
    double version;
    if (!text_read_number(text, &version, "file.version", place, problems) || version == known)
        return;
    draft->has_unusable_file = true;
    fail(problems, place, "this is %s version %s, and this build reads version %d",
         rules->format ? rules->format : "tuning", text, known);
}

static void warn_of_repeat(const IniReader *reader, const char *key) {
    Leaf leaf;
    if (!tuning_find(reader->draft->rules, &reader->draft->values, key, &leaf)) return;
    TuningOrigin origin = reader->draft->origins[leaf.index];
    if (origin.turn > reader->first_turn)
        warn(reader->lines.problems, reader->lines.place,
             "%s is also set on line %d; this later value counts", leaf.name, origin.place.line);
}

static int take_setting(void *context, const char *section, const char *name, const char *value) {
    IniReader *reader = context;
    reader->unclaimed = NULL;
    Words heading = words("%s", section), text = words("%s", value);
    Words key = *section ? words("%s.%s", text_trim(heading.text), name) : words("%s", name);
    if (text_is(key.text, "file.version")) {
        check_version(reader->draft, value, reader->lines.place, reader->lines.problems);
    } else if (tuning_make_kind(reader->draft, key.text, reader->lines.place,
                                reader->lines.problems)) {
        warn_of_repeat(reader, key.text);
        tuning_set(reader->draft, key.text, lines_unquote(text.text), reader->lines.place,
                   reader->lines.problems);
    }
    return 1;
}

bool tuning_read_stream(TuningDraft *draft, FILE *file, const char *path, Problems *problems) {
    int errors = problems->errors;
    IniReader reader = {draft, lines_from(file, path, problems), draft->turns, NULL};
    ini_parse_stream(give_line, &reader, take_setting, &reader);
    draft->has_unusable_file |= reader.lines.failed;
    return problems->errors == errors;
}

bool tuning_read(TuningDraft *draft, const char *path, Problems *problems) {
    FILE *file = os_open(path, NO_PLACE, problems);
    draft->has_unusable_file |= !file;
    if (!file) return false;
    bool fine = tuning_read_stream(draft, file, path, problems);
    fclose(file);
    return fine;
}
