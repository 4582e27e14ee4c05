#include "replay/drift.h"

bool drift_read(Drift *drift, const ScriptLine *line, Place place, Problems *problems) {
    Origin *origin = &drift->origin;
    if (line->kind == LINE_TUNING) return origin_parse_tuning(origin, line->rest, place, problems);
    return line->kind != LINE_DIGEST || digest_parse(&origin->level, line->rest, place, problems);
}

static Words cause_of(const Drift *drift, const World *world) {
    Words changes = origin_changes(&drift->origin, world);
    if (*changes.text) return words("changed since it was recorded: %s", changes.text);
    if (drift->origin.tuning.count == 0) return words("it does not say what it was recorded with");
    return words("the tuning and the level are as recorded, so the code or the input has changed; "
                 "--dump and --against find the tick and the field");
}

static bool report(Drift *drift, const Checkpoint *recorded, const World *world, int tick,
                   Words parts, Place place, Problems *problems) {
    drift->has_drifted = drift->has_explained = true;
    if (recorded->tick != tick)
        return fail(problems, place,
                    "drift: this checkpoint is of tick %d, but the ticks above it now add up to %d",
                    recorded->tick, tick);
    return fail(problems, place, "drift at tick %d (last good: %d) in %s; %s", tick,
                drift->good_tick, parts.text, cause_of(drift, world).text);
}

bool drift_check(Drift *drift, const Checkpoint *recorded, const World *world, int tick,
                 Place place, Problems *problems) {
    if (drift->has_drifted) return true;
    Checkpoint now = checkpoint_take(world, tick, recorded->is_running ? &drift->so_far : NULL);
    Words parts = digest_differences(&recorded->state, &now.state);
    if (*parts.text || recorded->tick != tick)
        return report(drift, recorded, world, tick, parts, place, problems);
    drift->held++;
    drift->good_tick = tick;
    return true;
}

void drift_explain(Drift *drift, const World *world, Place place, Problems *problems) {
    if (drift->has_explained) return;
    Words changes = origin_changes(&drift->origin, world);
    drift->has_explained = true;
    if (*changes.text) warn(problems, place, "changed since it was recorded: %s", changes.text);
}
