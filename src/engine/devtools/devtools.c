#include "devtools/devtools.h"

#include <stdlib.h>

#include "devtools/hooks.h"
#include "devtools/overlay.h"

static const double POLL_SECONDS = 0.1; /* between two checks for changed files */

static void open_tools(Shell *shell) {
    DevTools *tools = shell->tools_state = memory_zeroed(sizeof *tools);
    tools->tuning_as_read = shell->app->tuning.values;
    tools->rebuild = rebuild_new(SOURCE_GAME, getenv(BUILD_FOLDER_VARIABLE));
}

static void level_started(Shell *shell) {
    DevTools *tools = devtools_of(shell);
    tools->is_paused = tools->is_rewinding = shell->play.is_frozen = false;
    tools->watches[WATCH_LEVEL] = tools->watches[WATCH_PICTURES] = (Watch){0};
    if (shell_has_window(shell)) reload_changed_files(shell);
    else tools->since_look = INFINITY;
}

/* The new room's files are taken as they are at the next look. */
static void room_entered(Shell *shell) {
    DevTools *tools = devtools_of(shell);
    tools->watches[WATCH_LEVEL] = tools->watches[WATCH_PICTURES] = (Watch){0};
    tools->since_look = INFINITY;
}

/* A message that says why the program cannot restart now, or NULL if it can. Neither a recording
 * nor a game that cannot be paused would survive a restart. */
static const char *obstacle_to_restart(const Shell *shell) {
    if (shell->play.session.recording_path)
        return "New code is built, but is not loaded while recording.";
    return screens_cannot_pause(shell) ? "New code is built, and will be loaded after this game."
                                       : NULL;
}

static ShortText describe_rebuild(const Shell *shell) {
    const Rebuild *rebuild = &devtools_of(shell)->rebuild;
    if (rebuild->phase == REBUILD_WATCHING) return rebuild->error;
    const char *obstacle = rebuild->phase == REBUILD_READY ? obstacle_to_restart(shell) : NULL;
    return text_format("%s", obstacle ? obstacle : "Building...");
}

static void poll_files(Shell *shell) {
    DevTools *tools = devtools_of(shell);
    reload_changed_files(shell);
    rebuild_update(&tools->rebuild, shell->app);
    if (tools->rebuild.phase == REBUILD_READY && !obstacle_to_restart(shell))
        restart_prepare(shell);
}

static void restore_window(const Shell *shell, SDL_Rect *area) {
    if (area->w == 0 || window_is_full_screen(&shell->window)) return;
    SDL_SetWindowSize(shell->window.window, area->w, area->h);
    SDL_SetWindowPosition(shell->window.window, area->x, area->y);
    *area = (SDL_Rect){0};
}

static void update(Shell *shell, double seconds) {
    DevTools *tools = devtools_of(shell);
    /* Stop rewinding on any other screen, where the tools would not see F8 being released. */
    if (!screen_top(shell)->plays_level) tools->is_rewinding = false;
    shell->play.is_frozen = tools->is_paused && !tools->is_rewinding;
    restore_window(shell, &tools->window_area);
    tools->since_look += seconds;
    if (tools->since_look >= POLL_SECONDS) {
        tools->since_look = 0;
        poll_files(shell);
    }
    shell->notice.lasting = describe_rebuild(shell);
    for (int kind = WATCH_COUNT - 1; kind >= 0; kind--)
        if (*tools->watches[kind].error.text) shell->notice.lasting = tools->watches[kind].error;
}

/* Prints the tuner's edits that were never saved, so that they are not lost for good. */
static void close_tools(Shell *shell) {
    const TuningDraft *draft = &shell->app->tuning;
    history_clear(&devtools_of(shell)->history);
    rebuild_close(&devtools_of(shell)->rebuild);
    for (TuningWalk walk = tuning_walk(draft->rules, &draft->values); tuning_next(&walk);)
        if (tuner_has_changed(draft, &walk.leaf) && !restart_is_prepared())
            warn(&shell->app->problems, location_in(TUNER_LOCATION, 0), "%s = %s was not saved",
                 walk.leaf.name, field_text(&walk.leaf, &draft->values).text);
    free(shell->tools_state);
}

/* The file to save a tuning value in: the one that set it, or else the usual one for its kind of
 * key. */
static Path file_for_key(const App *app, const TuningDraft *on_disk, const FieldLeaf *leaf) {
    const char *file = on_disk->origins[leaf->index].location.file;
    if (file) return path_join("", file);
    return leaf->index >= MAX_TUNING_KEYS && os_is_file(app->shots_path.text) ? app->shots_path
                                                                              : app->tuning_path;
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
            tuning_save_value(file_for_key(app, &on_disk, &walk.leaf).text, walk.leaf.name,
                              field_text(&walk.leaf, &edited.values).text, &app->problems))
            app->tuning.origins[walk.leaf.index].location =
                NO_LOCATION; /* no longer an unsaved edit */
}

static bool handle_tuner_key(Shell *shell, const SDL_Keysym *key) {
    App *app = shell->app;
    TunerAnswer answer = tuner_press(&devtools_of(shell)->tuner, &app->tuning, key, &app->problems);
    if (answer == TUNER_CHANGED) reload_apply_tuning(shell);
    if (answer == TUNER_SAVE) save_tuning(app);
    return answer != TUNER_IGNORED;
}

static bool handle_event(Shell *shell, const SDL_Event *event) {
    DevTools *tools = devtools_of(shell);
    const SDL_KeyboardEvent *key = &event->key;
    if (event->type == SDL_KEYUP && key->keysym.scancode == SDL_SCANCODE_F8)
        tools->is_rewinding = false;
    if (event->type != SDL_KEYDOWN) return false;
    switch (key->keysym.scancode) {
    case SDL_SCANCODE_F1: tools->has_overlay ^= !key->repeat; return true;
    case SDL_SCANCODE_F2: tools->tuner.is_open ^= !key->repeat; return true;
    case SDL_SCANCODE_F5: tools->is_paused ^= !key->repeat; return true;
    case SDL_SCANCODE_F6:
    case SDL_SCANCODE_F7:
        tools->is_paused = true;
        tools->steps += key->keysym.scancode == SDL_SCANCODE_F7 ? 1 : -1;
        return true;
    case SDL_SCANCODE_F8: tools->is_rewinding = true; return true;
    default: return tools->tuner.is_open && handle_tuner_key(shell, &key->keysym);
    }
}

/* Returns the history, after emptying it if anything but a tick has changed the world. */
static History *history_of(const Shell *shell) {
    DevTools *tools = devtools_of(shell);
    if (tools->rewind_barriers != shell->play.rewind_barriers) history_clear(&tools->history);
    tools->rewind_barriers = shell->play.rewind_barriers;
    return &tools->history;
}

static void before_tick(Shell *shell) { history_note(history_of(shell), &shell->play.session); }

static void go_back(Shell *shell, int ticks) {
    Session *session = &shell->play.session;
    /* A finished level cannot be rewound, because its record has been saved already. */
    for (;
         ticks > 0 && !session->world->state.complete && history_rewind(history_of(shell), session);
         ticks--) {
        shell->renderer.effects = (Effects){0};
        renderer_after_tick(&shell->renderer, session->world);
    }
}

static int filter_ticks(Shell *shell, int due) {
    if (restart_is_prepared()) return 0; /* the world has been handed over as it is now */
    DevTools *tools = devtools_of(shell);
    int ticks = tools->is_rewinding ? -due : tools->is_paused ? tools->steps : due;
    tools->steps = 0;
    if (tools->is_paused) session_disqualify(&shell->play.session);
    go_back(shell, -ticks);
    return greater_int(0, ticks);
}

static void draw(Shell *shell) {
    const DevTools *tools = devtools_of(shell);
    World *world = shell->play.session.world;
    if (tools->has_overlay)
        overlay_draw(&shell->renderer, world,
                     text_format("frame %.1f ms, of which work %.1f", 1000 * shell->frame_seconds,
                                 1000 * shell->work_seconds)
                         .text);
    if (tools->tuner.is_open)
        tuner_draw(&tools->tuner, &shell->app->tuning, &world->base_tuning, &shell->renderer);
    if (tools->is_paused || tools->is_rewinding)
        ui_caption(
            shell,
            text_format("tick %d    F5 run, F6 back, F7 on, F8 rewind", world->state.tick).text,
            vec(SCREEN_WIDTH / 2.0, 0));
}

static const ToolHooks HOOKS = {
    .open = open_tools,
    .close = close_tools,
    .update = update,
    .level_started = level_started,
    .room_entered = room_entered,
    .resume = restart_resume,
    .restart = restart_if_prepared,
    .handle_event = handle_event,
    .filter_ticks = filter_ticks,
    .before_tick = before_tick,
    .draw = draw,
};

const ToolHooks *const DEV_TOOLS = &HOOKS;
