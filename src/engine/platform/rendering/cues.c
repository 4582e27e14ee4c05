#include "platform/rendering/cues.h"

static const Field FIELDS[] = {
    {FIELD(Cue, sound), .initial = ""},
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

bool cues_read(Cues *cues, const char *path, Problems *problems) {
    static const Field NONE[] = {{0}};
    static const TuningRules RULES = {NONE, .kinds = &CUE_KINDS, .format = "effects", .version = 1};
    TuningDraft draft;
    tuning_begin(&draft, &RULES);
    if (!tuning_read(&draft, path, problems)) return false;
    cues->sections = draft.values;
    return true;
}

const Cue *cues_find(const Cues *cues, const char *event) {
    static const Cue NOTHING;
    int index = tuning_kind_named(&cues->sections, event);
    return index == NO_KIND ? &NOTHING : cues_at(cues, index);
}
