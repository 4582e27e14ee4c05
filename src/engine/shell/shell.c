#include "shell/shell.h"

#include "content/tiled/tiled.h"

void shell_apply_settings(Shell *shell) {
    const Options *options = &shell->settings.options;
    Devices *devices = &shell->window.devices;
    audio_set_volumes(&shell->audio, options->music / 100.0, options->sounds / 100.0);
    window_set_full_screen(&shell->window, options->full_screen);
    shell->renderer.is_steady = !options->shake;
    shell->renderer.is_calm = !options->flashing;
    devices->bindings = shell->settings.bindings;
    devices->dead_zone = options->dead_zone / 100.0;
    devices->rumbles = options->rumble;
}

void shell_report(Shell *shell) {
    Notice *notice = &shell->notice;
    ShortText error = app_first_error(shell->app);
    app_report(shell->app);
    if (!*error.text) return;
    bool is_unseen = notice->seconds_left == NOTICE_SECONDS;
    notice->text = is_unseen ? text_format("%s\n%s", notice->text.text, error.text) : error;
    notice->seconds_left = NOTICE_SECONDS;
}

void *shell_game_state(const Shell *shell) { return shell->game_state; }

const void *shell_game_settings(const Shell *shell) { return shell->settings.options.game; }

const Theme *shell_theme(const Shell *shell) { return shell->app->game_app->theme; }

Problems *shell_problems(const Shell *shell) { return &shell->app->problems; }

void shell_play_sound(Shell *shell, const char *name) { audio_play(&shell->audio, name, 0); }

void shell_quit(Shell *shell) { shell->window.is_closed = true; }

Path shell_find_level(const Shell *shell, const char *name, const char *named_in) {
    return os_real_path(named_in ? app_find_level(shell->app, name, named_in).text
                                 : app_level_in_assets(shell->app, name).text);
}

Level *shell_load_level(Shell *shell, const char *path) {
    return tiled_load(path, NO_LOCATION, &shell->app->problems);
}
