/* Reloads assets while the game runs. A file that was saved is read into a copy, which replaces the
 * version in use only if it has no errors. */
#include "devtools/devtools.h"
#include "platform/graphics/verify.h"

static Path cues_path(const Shell *shell) { return path_join(shell->app->assets.text, CUES_FILE); }

/* ---- The tuning ---- */

static uint64_t tuning_stamp(const Shell *shell) {
    const App *app = shell->app;
    return os_stamp(app->tuning_path.text) + os_stamp(app->shots_path.text) +
           os_stamp(app->upgrades_path.text) + (app->tuning_file ? os_stamp(app->tuning_file) : 0);
}

static void reload_level(Shell *shell);

void reload_apply_tuning(Shell *shell) {
    if (!play_retune(shell)) reload_level(shell);
}

static void reload_tuning(Shell *shell) {
    App *app = shell->app;
    TuningDraft before = app->tuning;
    Tuning usual = app->default_tuning;
    bool is_read = app_read_tuning(app);
    Tuning as_read = app->tuning.values;
    tuner_keep_edits(&app->tuning, &before, &devtools_of(shell)->tuning_as_read, &app->problems);
    if (is_read && tuning_check(&app->tuning, &app->problems)) {
        devtools_of(shell)->tuning_as_read = as_read;
        reload_apply_tuning(shell);
        return;
    }
    app->tuning = before;
    app->default_tuning = usual;
}

/* ---- The level ---- */

static uint64_t level_stamp(const Shell *shell) {
    const Level *level = shell->play.session.level;
    uint64_t sum = level ? os_stamp(level->path) : 0;
    for (int i = 0; level && i < level->other_files.count; i++)
        sum += os_stamp(level->other_files.items[i]);
    return sum;
}

static void show_afresh(Shell *shell) {
    Camera camera = shell->renderer.camera;
    renderer_begin_level(&shell->renderer, shell->play.session.world);
    shell->renderer.camera = camera;
}

/* A game that cannot be paused is run by a module, and shows a world other than the session's. */
static bool is_on_screen(const Shell *shell) { return !screens_cannot_pause(shell); }

static void reload_level(Shell *shell) {
    if (!is_on_screen(shell)) return;
    Session *session = &shell->play.session;
    Problems *problems = &shell->app->problems;
    int errors = problems->errors;
    Tuning tuning = play_tuning(shell);
    Level *level = app_load_again(shell->app, session->level);
    if (level) verify_level_pictures(level, problems);
    if (!level || problems->errors > errors) {
        level_free(level);
        return;
    }
    const char *title = level_text(session->level, "title", NULL);
    if (level->recipe && title) level_add_property(level, &level->properties, "title", title);
    if (!session_replace_level(session, level, &tuning)) return;
    shell->play.rewind_barriers++;
    play_read_properties(shell, level);
    show_afresh(shell);
}

/* ---- The level's pictures. Reloading them leaves the world and a recording alone. ---- */

static void add_stamp(void *sum, const char *path) { *(uint64_t *)sum += os_stamp(path); }

static uint64_t pictures_stamp(const Shell *shell) {
    uint64_t sum = 0;
    if (shell->play.session.level) level_each_file(shell->play.session.level, add_stamp, &sum);
    return sum - level_stamp(shell);
}

static void reload_pictures(Shell *shell) {
    if (!is_on_screen(shell)) return;
    Problems *problems = &shell->app->problems;
    int errors = problems->errors;
    verify_level_pictures(shell->play.session.level, problems);
    if (problems->errors == errors) show_afresh(shell);
}

/* ---- Sprites and cues ---- */

static uint64_t stamp_of_sprites(const Shell *shell) {
    return sprites_stamp(&shell->renderer.sprites);
}
static void reload_sprites(Shell *shell) {
    sprites_reload(&shell->renderer.sprites, &shell->window.canvas);
}

static uint64_t cues_stamp(const Shell *shell) { return os_stamp(cues_path(shell).text); }
static void reload_cues(Shell *shell) {
    cues_read(&shell->renderer.cues, cues_path(shell).text, &shell->app->problems);
}

/* ---- The translation ---- */

static uint64_t language_stamp(const Shell *shell) {
    return os_stamp(language_path(shell->app, language_code(shell)).text);
}

static void reload_language(Shell *shell) {
    Catalog catalog = language_load(shell->app, language_code(shell), &shell->app->problems);
    if (shell->app->problems.errors) catalog_free(&catalog);
    else renderer_set_catalog(&shell->renderer, catalog);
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
    [WATCH_LANGUAGE] = {language_stamp, reload_language},
};

static Path first_suspect(const Problems *problems) {
    for (int i = 0; i < problems->list.count; i++)
        if (problems->list.items[i].is_error)
            return path_join("", problems->list.items[i].location.file);
    return (Path){""};
}

static void reload_if_changed(Shell *shell, Watched kind) {
    Watch *watch = &devtools_of(shell)->watches[kind];
    uint64_t stamp = KINDS[kind].stamp(shell), suspect_stamp = os_stamp(watch->suspect.text);
    bool is_same = stamp == watch->stamp && suspect_stamp == watch->suspect_stamp;
    bool is_first = !watch->is_known;
    watch->is_known = true;
    watch->stamp = stamp; /* taken before reading, so that a save during the read is seen */
    if (is_same || is_first) return;

    shell_report(shell);
    KINDS[kind].reload(shell);
    watch->error = app_first_error(shell->app);
    watch->suspect = first_suspect(&shell->app->problems);
    watch->suspect_stamp = os_stamp(watch->suspect.text);
    app_report(shell->app);
}

void reload_changed_files(Shell *shell) {
    for (int kind = 0; kind < WATCH_COUNT; kind++) reload_if_changed(shell, (Watched)kind);
}
