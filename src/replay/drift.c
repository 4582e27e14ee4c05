#include "replay/drift.h"

bool drift_read(Drift *drift, const ScriptLine *line, Place place, Problems *problems) {
    Origin *origin = &drift->origin;
    if (line->kind == LINE_TUNING) return origin_parse_tuning(origin, line->rest, place, problems);
    return digest_parse(line->kind == LINE_DIGEST ? &origin->level : &origin->physics, line->rest,
                        place, problems);
}

/* Finding out takes a little simulation, so that waits until it matters. */
static bool has_other_physics(Drift *drift, Place place, Problems *problems) {
    if (drift->knows_physics) return drift->has_other_physics;
    drift->knows_physics = true;
    drift->has_other_physics = origin_has_other_physics(&drift->origin);
    if (drift->has_other_physics)
        warn(problems, place,
             "it was recorded with another build of Chipmunk, so what depends on loose bodies is "
             "skipped in its checkpoints; expectations are still checked");
    return drift->has_other_physics;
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
    if ((recorded->touched || drift->touched) && has_other_physics(drift, place, problems)) {
        drift->skipped++;
        return true;
    }
    Checkpoint now = checkpoint_take(world, tick, false);
    Words parts = digest_differences(&recorded->state, &now.state, "");
    if (*parts.text && has_other_physics(drift, place, problems))
        parts = digest_differences(&recorded->state, &now.state, LOOSE_PART);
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
