/* `replay --watch`: the viewer, and then the game if the user takes over. */
#include "app/replay.h"
#include "app/shell.h"
#include "core/os.h"
#include "tools/viewer.h"

/* run.replay gives run-2.replay, or the first of those that is free. */
static Path free_name_beside(const char *path) {
    for (int number = 2;; number++) {
        Path name = path_beside(path, words("%.400s-%d.replay", path_stem(path).text, number).text);
        if (!os_is_file(name.text)) return name;
    }
}

static bool take_over(Shell *shell, const Tape *tape) {
    if (!world_player(tape->world, 0))
        return fail(&shell->app->problems, place_in(tape->path, 0),
                    "player 1 is not there at tick %d, so there is no one to take over",
                    tape->tick);
    if (!session_take_over(&shell->session, tape->path, tape->tick)) return false;
    shell->is_waiting = shell->is_race_given = true; /* which is to say, with no ghost */
    shell_show_level(shell);
    shell->wipe.part = 1;
    shell_run(shell);
    return true;
}

static bool watch(Shell *shell, Tape *tape) {
    App *app = shell->app;
    if (!shell_open(shell)) return false;
    ViewerEnd end = viewer_run(tape, &shell->window, &shell->stage, &app->problems);
    if (end == VIEWER_BROKEN) return false;
    printf("watched %s to tick %d of %d\n", tape->path, tape->tick, tape->length);
    app_report(app);
    return end == VIEWER_CLOSED || take_over(shell, tape);
}

Status replay_watch(App *app, const char *path) {
    const char *named = app_option(app, "record");
    Path recording = named ? path_join("", named) : free_name_beside(path);
    Tape tape;
    bool fine = app_load_tape(app, &tape, path, &app->problems);
    app_report(app);

    if (fine) {
        Shell *shell = shell_new(app);
        shell->session.recording_path = recording.text;
        fine = watch(shell, &tape);
        fine = shell_free(shell) && fine;
    }
    bool has_failed = tape.failed_tick >= 0;
    tape_free(&tape);
    return !fine ? STATUS_BAD_INPUT : has_failed ? STATUS_CHECK_FAILED : STATUS_OK;
}
