/* Reads an INI file into a TuningDraft. */
#include "content/ini.h"
#include "content/tuning/tuning.h"
#include "core/os.h"

/* Settings with a turn above `first_turn` came from the file that is being read. */
static void warn_of_repeat(const TuningDraft *draft, const IniReader *reader, int first_turn) {
    FieldLeaf leaf;
    if (!tuning_find(draft->rules, &draft->values, reader->key.text, &leaf)) return;
    TuningOrigin origin = draft->origins[leaf.index];
    if (origin.turn > first_turn) ini_warn_of_repeat(reader, leaf.name, origin.location.line);
}

bool tuning_read_stream(TuningDraft *draft, FILE *file, const char *path, Problems *problems) {
    const TuningRules *rules = draft->rules;
    int errors = problems->errors, first_turn = draft->turns;
    IniReader reader = ini_from(file, path, problems);
    while (ini_next(&reader)) {
        if (ini_is_version(&reader)) {
            draft->has_unusable_file |=
                !ini_check_version(&reader, rules->format ? rules->format : "tuning",
                                   rules->format ? rules->version : TUNING_VERSION);
        } else if (tuning_make_kind(draft, reader.key.text, reader.lines.location, problems)) {
            warn_of_repeat(draft, &reader, first_turn);
            tuning_set(draft, reader.key.text, reader.value, reader.lines.location, problems);
        }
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
