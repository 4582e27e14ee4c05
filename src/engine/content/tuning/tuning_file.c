/* Reads an INI file into a TuningDraft. */
#include "content/ini.h"
#include "content/tuning/tuning.h"
#include "core/os.h"

/* Settings with a turn above `first_turn` came from the file that is being read. */
static void read_setting(TuningDraft *draft, const IniReader *reader, int first_turn,
                         Problems *problems) {
    FileLocation location = reader->lines.location;
    FieldLeaf leaf;
    if (!tuning_make_kind(draft, reader->key.text, location, problems) ||
        !tuning_require(draft, reader->key.text, &leaf, location, problems))
        return;
    TuningOrigin earlier = draft->origins[leaf.index];
    if (earlier.turn > first_turn) ini_warn_of_repeat(reader, leaf.name, earlier.location.line);
    tuning_set_leaf(draft, &leaf, reader->value, (TuningOrigin){.location = location}, problems);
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
        } else {
            read_setting(draft, &reader, first_turn, problems);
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
