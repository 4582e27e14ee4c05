#include <inttypes.h>
#include <limits.h>

#include "app/app.h"
#include "core/os.h"
#include "game/game.h"
#include "replay/playback.h"
#include "replay/trace.h"
#include "sim/snapshot.h"

static Status play_to_end(App *app, Playback *playback, const char *path, FILE *trace) {
    if (trace) trace_header(trace);
    PlaybackStatus status;
    while ((status = playback_step(playback)) == PLAYBACK_READY || status == PLAYBACK_TICKED)
        if (trace) trace_rows(trace, playback->world, playback->tick);
    app_report(app);
    if (status == PLAYBACK_BROKEN) return STATUS_BAD_INPUT;

    printf("%s %s: %d ticks, %d of %d expectations held, state %016" PRIx64 "\n",
           playback->failures ? "FAIL" : "ok", path, playback->tick,
           playback->expectations - playback->failures, playback->expectations,
           world_hash(playback->world));
    return playback->failures ? STATUS_CHECK_FAILED : STATUS_OK;
}

static Status play_file(App *app, const char *path) {
    FILE *file = os_open(path, place_in(NULL, 0), &app->problems);
    if (!file) return STATUS_BAD_INPUT;
    const char *trace_path = app_option(app, "trace");
    FILE *trace = trace_path ? app_create(app, trace_path, path) : NULL;
    Status status = STATUS_BAD_INPUT;
    if (trace || !trace_path) {
        Playback playback;
        playback_open(&playback, (PlaybackSetup){&GAME, &app->tuning, app_load_level, app}, file,
                      path, &app->problems);
        status = play_to_end(app, &playback, path, trace);
        playback_close(&playback);
    }
    if (trace && !os_finish(trace, trace_path, &app->problems)) status = STATUS_BAD_INPUT;
    fclose(file);
    return status;
}

static Status run(App *app) {
    if (app->operand_count > 1 && app_option(app, "trace")) {
        fail(&app->problems, place_in(NULL, 0), "--trace takes one replay at a time");
        return STATUS_BAD_INPUT;
    }
    Status worst = STATUS_OK;
    for (int i = 0; i < app->operand_count; i++) {
        Status status = play_file(app, app->operands[i]);
        if (status > worst) worst = status;
    }
    return worst;
}

const Subcommand REPLAY_COMMAND = {
    .name = "replay",
    .operands = "FILE... ",
    .help = "Play replays with no display, and check their expectations.",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .options = {{"trace", "OUT.csv", "write the players' state at every tick", 0}},
    .run = run,
};
