/* One replay, and all that follows it tick by tick: the trace, the dump, pictures and --update. */
#include <inttypes.h>

#include "app/pictures.h"
#include "app/replay.h"
#include "replay/dump.h"
#include "replay/reviser.h"
#include "replay/trace.h"
#include "sim/snapshot.h"

typedef struct Run {
    App *app;
    const char *path;
    Arena arena;
    FILE *file, *trace, *dump_file, *against, *copy;
    Playback playback;
    Dump dump;
    Pictures pictures;
    Reviser reviser;
} Run;

static bool open_output(Run *run, const char *option, FILE **file) {
    const char *path = app_option(run->app, option), *against = app_option(run->app, "against");
    if (!path) return true;
    if (against && !app_may_write(run->app, path, against)) return false;
    return (*file = app_create(run->app, path, run->path)) != NULL;
}

static bool open_update(Run *run) {
    Problems *problems = &run->app->problems;
    if (!app_option(run->app, "update")) return true;
    Bytes source = os_read(&run->arena, run->path, NO_PLACE, problems);
    if (source.data) run->copy = os_begin_replacing(run->path, problems);
    if (run->copy) reviser_open(&run->reviser, &run->playback, source, run->copy);
    return run->copy != NULL;
}

static bool open_all(Run *run) {
    App *app = run->app;
    Problems *problems = &app->problems;
    const char *against = app_option(app, "against");
    if (!(run->file = os_open(run->path, NO_PLACE, problems))) return false;
    playback_open(&run->playback, app_playback_setup(app), run->file, run->path, problems);
    if (against && !(run->against = os_open(against, NO_PLACE, problems))) return false;
    if (!pictures_open(&run->pictures, app, run->path) || !open_output(run, "trace", &run->trace) ||
        !open_output(run, "dump", &run->dump_file))
        return false;
    if (run->trace) trace_header(run->trace);
    return dump_open(&run->dump, run->dump_file, lines_from(run->against, against, problems)) &&
           open_update(run);
}

static bool play_to_end(Run *run) {
    Playback *playback = &run->playback;
    for (PlaybackStatus status = PLAYBACK_READY; status != PLAYBACK_ENDED;) {
        if ((status = playback_step(playback)) == PLAYBACK_BROKEN) return false;
        if (run->copy) reviser_follow(&run->reviser, status);
        if (!pictures_follow(&run->pictures, playback, status)) return false;
        if (status > PLAYBACK_TICKED) continue;
        if (run->trace) trace_rows(run->trace, playback->world, playback->tick);
        if (!dump_tick(&run->dump, playback->world, playback->tick)) return false;
    }
    dump_end(&run->dump, playback->tick);
    return true;
}

static Words describe_checkpoints(const Run *run) {
    const Drift *drift = &run->playback.drift;
    if (run->copy) return words(", checkpoints updated");
    if (drift->has_drifted) return words(", drifted after %d checkpoints", drift->held);
    if (drift->skipped)
        return words(", %d checkpoints held, %d skipped", drift->held, drift->skipped);
    return drift->held ? words(", %d checkpoints held", drift->held) : words("%s", "");
}

static Words summarise(const Run *run) {
    const Playback *playback = &run->playback;
    const char *dump = !run->against       ? ""
                       : run->dump.differs ? ", differs from the dump"
                                           : ", the same as the dump";
    return words("%d ticks, %d of %d expectations held%s%s, state %016" PRIx64, playback->tick,
                 playback->expectations - playback->failures, playback->expectations,
                 describe_checkpoints(run).text, dump, world_hash(playback->world));
}

/* Returns whether all was written. */
static bool close_all(Run *run, bool has_ended) {
    App *app = run->app;
    bool fine = has_ended;
    pictures_close(&run->pictures);
    dump_close(&run->dump);
    reviser_close(&run->reviser);
    playback_close(&run->playback);
    arena_free(&run->arena);
    if (run->file) fclose(run->file);
    if (run->against) fclose(run->against);
    if (run->trace) fine &= os_finish(run->trace, app_option(app, "trace"), &app->problems);
    if (run->dump_file) fine &= os_finish(run->dump_file, app_option(app, "dump"), &app->problems);
    if (run->copy) fine &= os_end_replacing(run->copy, run->path, has_ended, &app->problems);
    return fine;
}

Status replay_run(App *app, const char *path, Words *summary) {
    Run run = {app, path};
    bool has_ended = open_all(&run) && play_to_end(&run);
    if (has_ended) *summary = summarise(&run);
    bool has_failed = playback_has_failed(&run.playback) || run.dump.differs;
    if (close_all(&run, has_ended)) return has_failed ? STATUS_CHECK_FAILED : STATUS_OK;
    *summary = words("stopped by an error at tick %d", run.playback.tick);
    return STATUS_BAD_INPUT;
}
