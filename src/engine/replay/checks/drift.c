#include "replay/checks/drift.h"

bool drift_read(Drift *drift, const ScriptLine *line, FileLocation location, Problems *problems) {
    Origin *origin = &drift->origin;
    if (line->kind == LINE_TUNING)
        return origin_parse_tuning(origin, line->rest, location, problems);
    return line->kind != LINE_DIGEST ||
           digest_parse(&origin->level, line->rest, location, problems);
}

static ShortText cause_of(const Drift *drift, const World *world) {
    ShortText changes = origin_changes(&drift->origin, world);
    if (*changes.text) return text_format("changed since it was recorded: %s", changes.text);
    if (drift->origin.tuning.count == 0)
        return text_format("it does not say what it was recorded with");
    if (drift->origin.level.count == 0 && world->journey.has_gone_on)
        return text_format("the tuning is as recorded, so this room or the code has changed");
    return text_format(
        "the tuning and the level are as recorded, so the code or the input has changed; "
        "--dump and --against find the tick and the field");
}

static bool report(Drift *drift, const ReplayCheckpoint *recorded, const World *world, int tick,
                   ShortText parts, FileLocation location, Problems *problems) {
    drift->has_drifted = drift->has_explained = true;
    if (recorded->tick != tick)
        return fail(problems, location,
                    "drift: this checkpoint is of tick %d, but the ticks above it now add up to %d",
                    recorded->tick, tick);
    return fail(problems, location, "drift at tick %d (last good: %d) in %s; %s", tick,
                drift->good_tick, parts.text, cause_of(drift, world).text);
}

bool drift_check(Drift *drift, const ReplayCheckpoint *recorded, const World *world, int tick,
                 FileLocation location, Problems *problems) {
    if (drift->has_drifted) return true;
    ReplayCheckpoint now =
        checkpoint_take(world, tick, recorded->is_running ? &drift->so_far : NULL);
    ShortText parts = digest_differences(&recorded->state, &now.state);
    if (*parts.text || recorded->tick != tick)
        return report(drift, recorded, world, tick, parts, location, problems);
    drift->held++;
    drift->good_tick = tick;
    return true;
}

void drift_explain(Drift *drift, const World *world, FileLocation location, Problems *problems) {
    if (drift->has_explained) return;
    ShortText changes = origin_changes(&drift->origin, world);
    drift->has_explained = true;
    if (*changes.text) warn(problems, location, "changed since it was recorded: %s", changes.text);
}
