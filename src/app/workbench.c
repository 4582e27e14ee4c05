#include "app/shell.h"
#include "tools/overlay.h"

void workbench_start_level(Shell *shell) {
    Workbench *workbench = &shell->workbench;
    history_clear(&workbench->history);
    workbench->is_paused = workbench->is_rewinding = false;
    workbench->watches[WATCH_LEVEL] = workbench->watches[WATCH_PICTURES] = (Watch){0};
    workbench_watch_files(shell, INFINITY);
}

void workbench_close(Shell *shell) {
    const TuningDraft *draft = &shell->app->tuning;
    history_clear(&shell->workbench.history);
    for (TuningWalk walk = tuning_walk(draft->rules, &draft->values); tuning_next(&walk);)
        if (tuner_has_changed(draft, &walk.leaf))
            warn(&shell->app->problems, place_in(TUNER_PLACE, 0), "%s = %s was not saved",
                 walk.leaf.name, field_text(&walk.leaf, &draft->values).text);
}

/* Each value goes to the file that set it, or else to the usual one for its kind of key. */
static Path home_of(const App *app, const TuningDraft *on_disk, const Leaf *leaf) {
    const char *file = on_disk->origins[leaf->index].place.file;
    if (file) return path_join("", file);
    return leaf->index >= MAX_TUNING_KEYS && os_is_file(app->shots_path.text)
               ? app->shots_path
               : app->usual_tuning_path;
}

static void save_tuning(App *app) {
    TuningDraft edited = app->tuning;
    int pins = app->assignment_count;
    app->assignment_count = 0;
    bool is_readable = app_read_tuning(app);
    app->assignment_count = pins;
    TuningDraft on_disk = app->tuning;
    app->tuning = edited;
    for (TuningWalk walk = tuning_walk(edited.rules, &edited.values);
         is_readable && tuning_next(&walk);)
        if (tuner_has_changed(&edited, &walk.leaf) &&
            tuning_save_value(home_of(app, &on_disk, &walk.leaf).text, walk.leaf.name,
                              field_text(&walk.leaf, &edited.values).text, &app->problems))
            app->tuning.origins[walk.leaf.index].place = NO_PLACE; /* no longer an unsaved edit */
}

static bool notice_tuner(Shell *shell, const SDL_Keysym *key) {
    App *app = shell->app;
    TunerAnswer answer = tuner_press(&shell->workbench.tuner, &app->tuning, key, &app->problems);
    if (answer == TUNER_CHANGED) workbench_retune(shell);
    if (answer == TUNER_SAVE) save_tuning(app);
    return answer != TUNER_IGNORED;
}

bool workbench_notice(Shell *shell, const SDL_Event *event) {
    Workbench *workbench = &shell->workbench;
    const SDL_KeyboardEvent *key = &event->key;
    if (event->type == SDL_KEYUP && key->keysym.scancode == SDL_SCANCODE_F8)
        workbench->is_rewinding = false;
    if (event->type != SDL_KEYDOWN) return false;
    switch (key->keysym.scancode) {
    case SDL_SCANCODE_F1: workbench->has_overlay ^= !key->repeat; return true;
    case SDL_SCANCODE_F2: workbench->tuner.is_open ^= !key->repeat; return true;
    case SDL_SCANCODE_F5: workbench->is_paused ^= !key->repeat; return true;
    case SDL_SCANCODE_F6:
    case SDL_SCANCODE_F7:
        workbench->is_paused = true;
        workbench->steps += key->keysym.scancode == SDL_SCANCODE_F7 ? 1 : -1;
        return true;
    case SDL_SCANCODE_F8: workbench->is_rewinding = true; return true;
    default: return workbench->tuner.is_open && notice_tuner(shell, &key->keysym);
    }
}

static void go_back(Shell *shell, int ticks) {
    Session *session = &shell->session;
    /* A finish has been saved already, so it stands. */
    for (; ticks > 0 && !session->world->state.complete &&
           history_rewind(&shell->workbench.history, session);
         ticks--) {
        shell->stage.effects = (Effects){0};
        stage_follow(&shell->stage, session->world);
    }
}

int workbench_filter_ticks(Shell *shell, int due) {
    Workbench *workbench = &shell->workbench;
    int ticks = workbench->is_rewinding ? -due : workbench->is_paused ? workbench->steps : due;
    workbench->steps = 0;
    if (workbench->is_paused) session_note_aid(&shell->session);
    go_back(shell, -ticks);
    return greater_int(0, ticks);
}

void workbench_draw(Shell *shell) {
    const Workbench *workbench = &shell->workbench;
    World *world = shell->session.world;
    if (workbench->has_overlay)
        overlay_draw(&shell->stage, world,
                     words("frame %.1f ms, of which work %.1f", 1000 * workbench->frame_seconds,
                           1000 * workbench->work_seconds)
                         .text);
    if (workbench->tuner.is_open)
        tuner_draw(&workbench->tuner, &shell->app->tuning, &world->tuning, &shell->stage);
    if (workbench->is_paused || workbench->is_rewinding)
        stage_caption(&shell->stage,
                      words("tick %d    F5 run, F6 back, F7 on, F8 rewind", world->state.tick).text,
                      vec(SCREEN_WIDTH / 2.0, 0));
}
