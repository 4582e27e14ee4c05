/* One replay, and all that follows it tick by tick: the trace, the dump, pictures and --update. */
#include <inttypes.h>
#include <string.h>

#include "app/output.h"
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
    FILE *file, *against;
    Output trace, dump_file;
    AtomicFile updated; /* the replay itself, with --update */
    Bytes source;       /* what it held when the update began */
    Playback playback;
    Dump dump;
    Pictures pictures;
    Reviser reviser;
} Run;

static bool open_output(Run *run, const char *option, OutputKind kind, Output *output) {
    const char *path = app_option(run->app, option);
    return !path || output_open(output, run->app, kind, path, app_option(run->app, "against"));
}

static bool open_update(Run *run) {
    Problems *problems = &run->app->problems;
    if (!app_option(run->app, "update")) return true;
    Bytes source = run->source = os_read(&run->arena, run->path, NO_PLACE, problems);
    if (!source.data || !atomic_file_open(&run->updated, run->path, problems)) return false;
    reviser_open(&run->reviser, &run->playback, source, run->updated.file, &run->app->usual_tuning);
    return true;
}

static bool open_all(Run *run) {
    App *app = run->app;
    Problems *problems = &app->problems;
    const char *against = app_option(app, "against");
    if (!(run->file = os_open(run->path, NO_PLACE, problems))) return false;
    playback_open(&run->playback, app_playback_setup(app), run->file, run->path, problems);
    if (against && !(run->against = os_open(against, NO_PLACE, problems))) return false;
    if (!pictures_open(&run->pictures, app, run->path) ||
        !open_output(run, "trace", OUTPUT_TRACE, &run->trace) ||
        !open_output(run, "dump", OUTPUT_DUMP, &run->dump_file))
        return false;
    if (run->trace.atomic.file) trace_header(run->trace.atomic.file);
    return dump_open(&run->dump, run->dump_file.atomic.file,
                     lines_from(run->against, against, problems)) &&
           open_update(run);
}

static bool play_to_end(Run *run) {
    Playback *playback = &run->playback;
    FILE *trace = run->trace.atomic.file;
    for (PlaybackStatus status = PLAYBACK_READY; status != PLAYBACK_ENDED;) {
        if ((status = playback_step(playback)) == PLAYBACK_BROKEN) return false;
        if (run->updated.file) reviser_follow(&run->reviser, status);
        if (!pictures_follow(&run->pictures, playback, status)) return false;
        if (status > PLAYBACK_TICKED) continue;
        if (trace) trace_rows(trace, playback->world, playback->tick);
        if (!dump_tick(&run->dump, playback->world, playback->tick)) return false;
    }
    dump_end(&run->dump, playback->tick);
    return true;
}

static Words describe_checkpoints(const Run *run) {
    const Drift *drift = &run->playback.drift;
    if (run->updated.file) return words(", checkpoints updated");
    if (drift->has_drifted) return words(", drifted after %d checkpoints", drift->held);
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

/* Someone may have saved the file while it played. Their version then stays. */
static bool commit_update(Run *run) {
    Problems *problems = &run->app->problems;
    if (!atomic_file_close(&run->updated, problems)) return false;
    Bytes now = os_read(&run->arena, run->path, NO_PLACE, problems);
    if (!now.data) return false;
    if (now.size != run->source.size || memcmp(now.data, run->source.data, now.size) != 0)
        return fail(problems, place_in(run->path, 0),
                    "it changed while it played, so it was not updated; run --update again");
    return atomic_file_commit(&run->updated, problems);
}

/* Returns whether all was written. */
static bool close_all(Run *run, bool has_ended) {
    App *app = run->app;
    bool fine = has_ended;
    if (has_ended && run->reviser.has_added_settings)
        warn(&app->problems, place_in(run->path, 0),
             "what --set or --tuning changed has been added as 'set' lines, so that it plays the "
             "same without them");
    pictures_close(&run->pictures);
    dump_close(&run->dump);
    reviser_close(&run->reviser);
    playback_close(&run->playback);
    if (run->file) fclose(run->file);
    if (run->against) fclose(run->against);
    if (fine && run->trace.atomic.file) fine = output_commit(&run->trace);
    if (fine && run->dump_file.atomic.file) fine = output_commit(&run->dump_file);
    if (fine && run->updated.file) fine = commit_update(run);
    arena_free(&run->arena);
    output_discard(&run->trace);
    output_discard(&run->dump_file);
    atomic_file_discard(&run->updated);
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
