#include "shell/shell.h"

#include "content/worlds/address.h"
#include "sim/journey/room_list.h"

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

void shell_notify(Shell *shell, ShortText text) {
    Notice *notice = &shell->notice;
    bool is_unseen = notice->seconds_left == NOTICE_SECONDS;
    notice->text = is_unseen ? text_format("%s\n%s", notice->text.text, text.text) : text;
    notice->seconds_left = NOTICE_SECONDS;
}

void shell_report(Shell *shell) {
    ShortText error = app_first_error(shell->app);
    app_report(shell->app);
    if (*error.text) shell_notify(shell, error);
}

void *shell_game_state(const Shell *shell) { return shell->game_state; }

const void *shell_game_settings(const Shell *shell) { return shell->settings.options.game; }

const Theme *shell_theme(const Shell *shell) { return shell->app->game_app->theme; }

Problems *shell_problems(const Shell *shell) { return &shell->app->problems; }

void shell_play_sound(Shell *shell, const char *name) {
    audio_play(&shell->audio, name, (SoundStyle){.volume = 1});
}

void shell_quit(Shell *shell) { shell->window.is_closed = true; }

Path shell_find_level(const Shell *shell, const char *name, const char *named_in) {
    return address_real(named_in ? app_find_level(shell->app, name, named_in).text
                                 : app_level_in_assets(shell->app, name).text);
}

Level *shell_load_level(Shell *shell, const char *path) {
    return app_load_level(shell->app, path, &shell->app->problems);
}

void shell_each_room(Shell *shell, const char *path,
                     void (*visit)(void *context, const Level *room), void *context) {
    RoomWalk walk = {shell->app->game, app_room_source(shell->app), .visit = visit,
                     .context = context};
    room_walk_from(&walk, path, &shell->app->problems);
    room_walk_free(&walk);
}
