/* `replay --watch`: the viewer, and then the game if the user takes over. */
#include "cli/replay/replay.h"
#include "core/os.h"
#include "shell/screens/viewer.h"
#include "shell/shell.h"

/* For run.replay, gives run-2.replay, or run-3.replay if that exists, and so on. */
static Path free_name_beside(const char *path) {
    for (int number = 2;; number++) {
        Path name =
            path_beside(path, text_format("%.400s-%d.replay", path_stem(path).text, number).text);
        if (!os_is_file(name.text)) return name;
    }
}

typedef struct Watching {
    Timeline timeline;
    bool has_failed; /* showing or taking over failed; a failed expectation does not count */
} Watching;

static bool take_over(Shell *shell, const Timeline *timeline) {
    if (!world_player(timeline->world, 0))
        return fail(&shell->app->problems, location_in(timeline->path, 0),
                    "player 1 is not there at tick %d, so there is no one to take over",
                    timeline->tick);
    if (!session_take_over(&shell->play.session, timeline->path, timeline->tick)) return false;
    shell->play.is_waiting = true;
    shell->play.is_race_given = true; /* with no race open, this means no ghost */
    play_begin(shell);
    play_show_level_screen(shell);
    return true;
}

static void viewer_ended(Shell *shell, void *context, ViewerEnd end) {
    Watching *watching = context;
    const Timeline *timeline = &watching->timeline;
    if (end != VIEWER_BROKEN)
        printf("watched %s to tick %d of %d\n", timeline->path, timeline->tick, timeline->length);
    if (end == VIEWER_TAKEN_OVER && take_over(shell, timeline)) return;
    watching->has_failed = end != VIEWER_CLOSED;
    shell_quit(shell);
}

static bool watch(Shell *shell, Watching *watching) {
    if (!shell_open(shell)) return false;
    viewer_open(shell, (ViewerSetup){&watching->timeline, viewer_ended, watching});
    shell_run(shell);
    return !watching->has_failed;
}

Status replay_watch(App *app, const char *path) {
    const char *named = app_option(app, "record");
    Path recording = named ? path_join("", named) : free_name_beside(path);
    Watching watching = {0};
    bool fine = app_load_timeline(app, &watching.timeline, path, &app->problems);
    app_report(app);

    if (fine) {
        Shell *shell = shell_new(app);
        shell->play.session.recording_path = recording.text;
        fine = watch(shell, &watching);
        fine = shell_free(shell) && fine;
    }
    bool has_failed = watching.timeline.failed_tick >= 0;
    timeline_free(&watching.timeline);
    return !fine ? STATUS_BAD_INPUT : has_failed ? STATUS_CHECK_FAILED : STATUS_OK;
}
