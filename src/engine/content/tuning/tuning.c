#include "content/tuning/tuning.h"

#include <assert.h>
#include <string.h>

void tuning_begin(TuningDraft *draft, const TuningRules *rules) {
    assert(rules->size <= TUNING_BYTES && fields_count(rules->fields) <= MAX_TUNING_KEYS);
    *draft = (TuningDraft){.rules = rules};
    fields_reset(rules->fields, &draft->values);
}

bool tuning_require(const TuningDraft *draft, const char *key, FieldLeaf *leaf,
                    FileLocation location, Problems *problems) {
    if (tuning_find(draft->rules, &draft->values, key, leaf)) return true;
    NameSuggestion nearest = suggestion_for(key);
    for (TuningWalk walk = tuning_walk(draft->rules, &draft->values); tuning_next(&walk);)
        suggestion_consider(&nearest, walk.leaf.name);
    return fail(problems, location, "unknown %s key '%s'%s",
                draft->rules->format ? draft->rules->format : "tuning", key,
                suggestion_hint(&nearest).text);
}

bool tuning_set_leaf(TuningDraft *draft, const FieldLeaf *leaf, const char *value,
                     TuningOrigin origin, Problems *problems) {
    if (draft->origins[leaf->index].pinned && !origin.pinned) {
        Tuning unused;
        return field_read(leaf, &unused, value, origin.location, problems);
    }
    if (!field_read(leaf, &draft->values, value, origin.location, problems)) return false;
    origin.turn = ++draft->turns;
    draft->origins[leaf->index] = origin;
    return true;
}

static bool set(TuningDraft *draft, const char *key, const char *value, TuningOrigin origin,
                Problems *problems) {
    const char *dot = strrchr(key, '.');
    bool is_first_key =
        dot && draft->rules->kinds && text_is(dot + 1, draft->rules->kinds->fields[0].name);
    FieldLeaf leaf;
    if (is_first_key && !tuning_make_kind(draft, key, origin.location, problems)) return false;
    return tuning_require(draft, key, &leaf, origin.location, problems) &&
           tuning_set_leaf(draft, &leaf, value, origin, problems);
}

bool tuning_set(TuningDraft *draft, const char *key, const char *value, FileLocation location,
                Problems *problems) {
    return set(draft, key, value, (TuningOrigin){.location = location}, problems);
}

bool tuning_pin(TuningDraft *draft, const char *assignment, FileLocation location,
                Problems *problems) {
    ShortText key = text_format("%s", assignment);
    char *equals = strchr(key.text, '=');
    if (!equals)
        return fail(problems, location, "expected section.key=value, not '%s'", assignment);
    *equals = '\0';
    TuningOrigin origin = {.location = location, .pinned = true};
    return set(draft, text_trim(key.text), text_trim(equals + 1), origin, problems);
}

static bool check_order(const TuningDraft *draft, const TuningOrder *order, Problems *problems) {
    FieldLeaf lower, higher;
    if (!tuning_require(draft, order->lower, &lower, NO_LOCATION, problems) ||
        !tuning_require(draft, order->higher, &higher, NO_LOCATION, problems))
        return false;
    if (field_number(&lower, &draft->values) < field_number(&higher, &draft->values)) return true;

    /* Blame the one that was set last; within one file, the lower, which is the usual culprit. */
    TuningOrigin low = draft->origins[lower.index], high = draft->origins[higher.index];
    bool blame_higher = high.turn > low.turn && high.location.file != low.location.file;
    return fail(problems, blame_higher ? high.location : low.location,
                "%s (%s) must be less than %s (%s): %s", lower.name,
                field_text(&lower, &draft->values).text, higher.name,
                field_text(&higher, &draft->values).text, order->why);
}

bool tuning_check(const TuningDraft *draft, Problems *problems) {
    bool fine = true;
    for (const TuningOrder *order = draft->rules->orders; order && order->lower; order++)
        fine &= check_order(draft, order, problems);
    for (TuningWalk walk = tuning_walk(draft->rules, &draft->values); tuning_next(&walk);)
        fine &= tuning_check_kind(&draft->values, &walk.leaf, &draft->values,
                                  draft->origins[walk.leaf.index].location, problems);
    return fine;
}
