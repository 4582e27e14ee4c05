/* `replay --watch`: the viewer, and then the game if the user takes over. */
#include "app/play.h"
#include "app/replay.h"
#include "core/os.h"
#include "tools/viewer.h"

/* run.replay gives run-2.replay, or the first of those that is free. */
static Path free_name_beside(const char *path) {
    for (int number = 2;; number++) {
        Path name = path_beside(path, words("%.400s-%d.replay", path_stem(path).text, number).text);
        if (!os_is_file(name.text)) return name;
    }
}

static bool take_over(Play *play, App *app, const Tape *tape, const char *recording) {
    if (!world_player(tape->world, 0))
        return fail(&app->problems, place_in(tape->path, 0),
                    "player 1 is not there at tick %d, so there is no one to take over",
                    tape->tick);
    /* The keys that worked the viewer are no input. */
    play->window.devices.tapped = 0;
    play->is_waiting = true;
    return session_take_over(&play->session, app, tape->path, tape->tick, recording) &&
           play_loop(play, app);
}

static bool watch(Play *play, App *app, Tape *tape, const char *recording) {
    if (!play_open_window(play, app)) return false;
    ViewerEnd end = viewer_run(tape, &play->window, &play->stage, &app->problems);
    if (end == VIEWER_BROKEN) return false;
    printf("watched %s to tick %d of %d\n", tape->path, tape->tick, tape->length);
    app_report(app);
    return end == VIEWER_CLOSED || take_over(play, app, tape, recording);
}

Status replay_watch(App *app, const char *path) {
    const char *named = app_option(app, "record");
    Path recording = named ? path_join("", named) : free_name_beside(path);
    FILE *file = os_open(path, place_in(NULL, 0), &app->problems);
    if (!file) return STATUS_BAD_INPUT;
    Tape tape;
    bool fine = tape_load(&tape, app_playback_setup(app), file, path, &app->problems);
    fclose(file);
    app_report(app);

    Play play = {0};
    fine = fine && watch(&play, app, &tape, recording.text);
    fine = play_close(&play) && fine;
    bool has_failed = tape.failed_tick >= 0;
    tape_free(&tape);
    return !fine ? STATUS_BAD_INPUT : has_failed ? STATUS_CHECK_FAILED : STATUS_OK;
}
