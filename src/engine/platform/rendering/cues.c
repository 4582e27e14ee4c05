#include "platform/rendering/cues.h"

#include <stdlib.h>
#include <string.h>

#include "content/ini.h"
#include "core/os.h"

static const Field FIELDS[] = {
    {FIELD(Cue, sound), .initial = ""},
    {FIELD(Cue, pitch_spread), SETTING("0", 0, 12, "semitones")},
    {FIELD(Cue, pitch_climb), SETTING("0", 0, 10, "notes")},
    {FIELD(Cue, weak_pitch), SETTING("0", -24, 24, "semitones")},
    {FIELD(Cue, weak_volume), SETTING("1", 0, 1, "")},
    {FIELD(Cue, loop), .initial = "false"},
    {FIELD(Cue, music), .initial = ""},
    {FIELD(Cue, sprite), .initial = ""},
    {FIELD(Cue, at_feet), .initial = "false"},
    {FIELD(Cue, flash), .initial = "false"},
    {FIELD(Cue, squash), SETTING("0", -0.9, 0.9, "")},
    {FIELD(Cue, trail), SETTING("0", 0, 1, "s")},
    {FIELD(Cue, shake), SETTING("0", 0, 32, "px")},
    {FIELD(Cue, hit_stop), SETTING("0", 0, 1, "s")},
    {FIELD(Cue, rumble), SETTING("0", 0, 1, "")},
    {0},
};

const KindRules CUE_KINDS = {"event", FIELDS};

enum { CUES_VERSION = 1, KEYS_PER_CUE = COUNT_OF(FIELDS) - 1 };

/* The cues of a file that is being read. */
typedef struct CueDraft {
    Cues cues;
    int lines[MAX_CUES][KEYS_PER_CUE]; /* where each key was last set, or 0 */
} CueDraft;

static int index_of(const Cues *cues, const char *event) {
    for (int i = 0; i < cues->count; i++)
        if (text_is(cues->names[i], event)) return i;
    return -1;
}

static ShortText full_key(const Cues *cues, int index, const char *key) {
    return text_format("%s.%s.%s", CUE_KINDS.section, cues->names[index], key);
}

static void report_unknown_key(const Cues *cues, const IniReader *reader) {
    NameSuggestion nearest = suggestion_for(reader->key.text);
    for (int i = 0; i < cues->count; i++)
        for (const Field *field = FIELDS; field->name; field++)
            suggestion_consider(&nearest, full_key(cues, i, field->name).text);
    fail(reader->lines.problems, reader->lines.location, "unknown effects key '%s'%s",
         reader->key.text, suggestion_hint(&nearest).text);
}

static void read_setting(CueDraft *draft, const IniReader *reader) {
    Cues *cues = &draft->cues;
    FileLocation location = reader->lines.location;
    ShortText event;
    FieldLeaf leaf;
    if (!kind_split_key(&CUE_KINDS, reader->key.text, &event, &leaf)) {
        report_unknown_key(cues, reader);
        return;
    }
    int index = index_of(cues, event.text);
    if (index < 0) {
        if (!kind_check_new(event.text, cues->count, MAX_CUES, location, reader->lines.problems))
            return;
        index = cues->count++;
        memcpy(cues->names[index], event.text, strlen(event.text) + 1);
        fields_reset(FIELDS, &cues->items[index]);
    }
    snprintf(leaf.name, sizeof leaf.name, "%.63s", full_key(cues, index, leaf.field->name).text);
    int *line = &draft->lines[index][leaf.index];
    if (*line) ini_warn_of_repeat(reader, leaf.name, *line);
    if (field_read(&leaf, &cues->items[index], reader->value, location, reader->lines.problems))
        *line = location.line;
}

bool cues_read(Cues *cues, const char *path, Problems *problems) {
    int errors = problems->errors;
    FILE *file = os_open(path, NO_LOCATION, problems);
    if (!file) return false;
    CueDraft *draft = memory_zeroed(sizeof *draft);
    for (IniReader reader = ini_from(file, path, problems); ini_next(&reader);) {
        if (ini_is_version(&reader)) ini_check_version(&reader, "effects", CUES_VERSION);
        else read_setting(draft, &reader);
    }
    if (problems->errors == errors) *cues = draft->cues;
    free(draft);
    fclose(file);
    return problems->errors == errors;
}

const Cue *cues_find(const Cues *cues, const char *event) {
    static const Cue NOTHING;
    int index = index_of(cues, event);
    return index < 0 ? &NOTHING : cues_at(cues, index);
}
