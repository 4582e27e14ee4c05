/* Looks at the files a few times a second. One that was saved is read into a copy, which takes the
 * old one's place only if nothing is wrong with it. */
#include "app/shell.h"
#include "platform/verify.h"

static const double LOOK_SECONDS = 0.2;

static Path cues_path(const Shell *shell) { return path_join(shell->app->assets.text, CUES_FILE); }

/* ---- The tuning ---- */

static uint64_t tuning_stamp(const Shell *shell) {
    const App *app = shell->app;
    return os_stamp(app->usual_tuning_path.text) + os_stamp(app->shots_path.text) +
           (app->tuning_file ? os_stamp(app->tuning_file) : 0);
}

static void reload_level(Shell *shell);

void workbench_retune(Shell *shell) {
    Tuning tuning = shell_tuning(shell);
    history_clear(&shell->workbench.history);
    if (shell->session.world && !session_retune(&shell->session, &tuning)) reload_level(shell);
}

static void reload_tuning(Shell *shell) {
    App *app = shell->app;
    TuningDraft before = app->tuning;
    Tuning usual = app->usual_tuning;
    bool is_read = app_read_tuning(app);
    Tuning as_read = app->tuning.values;
    tuner_keep_edits(&app->tuning, &before, &shell->workbench.tuning_as_read, &app->problems);
    if (is_read && tuning_check(&app->tuning, &app->problems)) {
        shell->workbench.tuning_as_read = as_read;
        workbench_retune(shell);
        return;
    }
    app->tuning = before;
    app->usual_tuning = usual;
}

/* ---- The level ---- */

static uint64_t level_stamp(const Shell *shell) {
    const Level *level = shell->session.level;
    uint64_t sum = level ? os_stamp(level->path) : 0;
    for (int i = 0; level && i < level->other_files.count; i++)
        sum += os_stamp(level->other_files.items[i]);
    return sum;
}

static void show_afresh(Shell *shell) {
    Camera camera = shell->stage.camera;
    stage_show(&shell->stage, shell->session.world);
    shell->stage.camera = camera;
}

/* In an online game, the stage shows another world than the session's. */
static bool is_on_stage(const Shell *shell) { return shell->mode->play == &PLAY_SCREEN; }

static void reload_level(Shell *shell) {
    if (!is_on_stage(shell)) return;
    Session *session = &shell->session;
    Problems *problems = &shell->app->problems;
    int errors = problems->errors;
    Tuning tuning = shell_tuning(shell);
    Level *level = app_load_again(shell->app, session->level);
    if (level) verify_level_pictures(level, problems);
    if (!level || problems->errors > errors) {
        level_free(level);
        return;
    }
    const char *title = level_text(session->level, "title", NULL);
    if (level->recipe && title) level_add_property(level, &level->properties, "title", title);
    if (!session_replace_level(session, level, &tuning)) return;
    history_clear(&shell->workbench.history);
    shell_bill_level(shell);
    show_afresh(shell);
}

/* ---- Its pictures, which leave the world and a recording alone ---- */

static void add_stamp(void *sum, const char *path) { *(uint64_t *)sum += os_stamp(path); }

static uint64_t pictures_stamp(const Shell *shell) {
    uint64_t sum = 0;
    if (shell->session.level) level_each_file(shell->session.level, add_stamp, &sum);
    return sum - level_stamp(shell);
}

static void reload_pictures(Shell *shell) {
    if (!is_on_stage(shell)) return;
    Problems *problems = &shell->app->problems;
    int errors = problems->errors;
    verify_level_pictures(shell->session.level, problems);
    if (problems->errors == errors) show_afresh(shell);
}

/* ---- Sprites and cues ---- */

static uint64_t stamp_of_sprites(const Shell *shell) {
    return sprites_stamp(&shell->stage.sprites);
}
static void reload_sprites(Shell *shell) {
    sprites_reload(&shell->stage.sprites, &shell->window.canvas);
}

static uint64_t cues_stamp(const Shell *shell) { return os_stamp(cues_path(shell).text); }
static void reload_cues(Shell *shell) {
    cues_read(&shell->stage.cues, cues_path(shell).text, &shell->app->problems);
}

/* ---- Watching ---- */

static const struct {
    uint64_t (*stamp)(const Shell *shell);
    void (*reload)(Shell *shell);
} KINDS[WATCH_COUNT] = {
    [WATCH_TUNING] = {tuning_stamp, reload_tuning},
    [WATCH_LEVEL] = {level_stamp, reload_level},
    [WATCH_PICTURES] = {pictures_stamp, reload_pictures},
    [WATCH_SPRITES] = {stamp_of_sprites, reload_sprites},
    [WATCH_CUES] = {cues_stamp, reload_cues},
};

static Path first_suspect(const Problems *problems) {
    for (int i = 0; i < problems->list.count; i++)
        if (problems->list.items[i].is_error)
            return path_join("", problems->list.items[i].place.file);
    return (Path){""};
}

static void look(Shell *shell, Watched kind) {
    Watch *watch = &shell->workbench.watches[kind];
    uint64_t stamp = KINDS[kind].stamp(shell), suspect_stamp = os_stamp(watch->suspect.text);
    bool is_same = stamp == watch->stamp && suspect_stamp == watch->suspect_stamp;
    bool is_first = !watch->is_known;
    watch->is_known = true;
    watch->stamp = stamp; /* from before the reading, so that a save in the middle of it is seen */
    if (is_same || is_first) return;

    shell_tell(shell);
    KINDS[kind].reload(shell);
    watch->trouble = app_first_error(shell->app);
    watch->suspect = first_suspect(&shell->app->problems);
    watch->suspect_stamp = os_stamp(watch->suspect.text);
    app_report(shell->app);
}

void workbench_watch_files(Shell *shell, double seconds) {
    shell->workbench.since_look += seconds;
    if (shell->workbench.since_look < LOOK_SECONDS) return;
    shell->workbench.since_look = 0;
    for (int kind = 0; kind < WATCH_COUNT; kind++) look(shell, (Watched)kind);
}

const char *workbench_trouble(const Workbench *workbench) {
    for (int kind = 0; kind < WATCH_COUNT; kind++)
        if (*workbench->watches[kind].trouble.text) return workbench->watches[kind].trouble.text;
    return "";
}
