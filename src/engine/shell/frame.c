/* Opens and closes the shell, and runs its frames. */
#include <stdlib.h>

#include "platform/text/wrap.h"
#include "shell/screens/dropped_replay.h"
#include "shell/shell.h"

static const Colour NOTICE_COLOUR = {255, 170, 150, 255};

static void load_user_files(Shell *shell) {
    App *app = shell->app;
    shell->user_folder = app_user_folder(app);
    if (!*shell->user_folder.text)
        fail(&app->problems, NO_LOCATION, "there is no folder to save in: %s", SDL_GetError());
    shell->settings = settings_default(app->game, app->game_app->settings);
    settings_load(&shell->settings, shell->user_folder.text, &app->problems);
    shell_report(shell);
    shell->progress =
        progress_load(shell->user_folder.text, app->game_app->record_counts, &app->problems);
    shell_report(shell);
    shell->slots = save_slots_open(app, shell->user_folder.text);
    shell_report(shell);
}

Shell *shell_new(App *app) {
    const GameApp *game_app = app->game_app;
    Shell *shell = memory_zeroed(sizeof *shell);
    shell->app = shell->play.session.app = app;
    shell->play.players = 1;
    shell->play.race.chapter = -1;
    load_user_files(shell);
    if (app->tools) app->tools->open(shell);
    if (game_app->state_size) shell->game_state = memory_zeroed(game_app->state_size);
    if (game_app->open) game_app->open(shell);
    screen_push(shell, game_app->first_screen);
    shell_report(shell);
    return shell;
}

bool shell_open(Shell *shell) {
    App *app = shell->app;
    if (!window_open(&shell->window, GAME_TITLE, SCREEN_WIDTH, SCREEN_HEIGHT, app->game,
                     &app->problems) ||
        !app_open_renderer(app, &shell->renderer, &shell->window.canvas))
        return false;
    window_set_icon(&shell->window, path_join(app->assets.text, "icon.png").text, &app->problems);
    audio_open(&shell->audio, app->assets.text, &app->problems);
    language_open(shell);
    shell_apply_settings(shell);
    devices_assign_players(&shell->window.devices, shell->play.players);
    if (play_world(shell)) renderer_begin_level(&shell->renderer, play_world(shell));
    shell_report(shell);
    return true;
}

bool shell_free(Shell *shell) {
    const App *app = shell->app;
    screens_close(shell);
    if (app->game_app->close) app->game_app->close(shell);
    bool is_written = session_close(&shell->play.session);
    if (app->tools) app->tools->close(shell);
    race_close(&shell->play.race);
    save_slots_close(&shell->slots);
    progress_free(&shell->progress);
    audio_close(&shell->audio);
    renderer_close(&shell->renderer);
    window_close(&shell->window);
    free(shell->game_state);
    free(shell);
    return is_written;
}

/* ---- Updating ---- */

static void handle_event(Shell *shell, const SDL_Event *event) {
    const Screen *screen = screen_top(shell);
    const ToolHooks *tools = shell->app->tools;
    MenuKey key = menu_key_of(&shell->screens.menu_keys, event);
    if (screen->plays_level && event->type == SDL_CONTROLLERDEVICEREMOVED) play_pause(shell);
    if (screen->plays_level && tools && tools->handle_event(shell, event)) return;
    if (screen->handle_event && screen->handle_event(shell, event)) return;
    devices_handle_event(&shell->window.devices, event);
    if (wipe_is_closing(shell)) return;
    if (screen->fill_menu) menu_handle_event(shell, event, key);
    else if (key == MENU_PAUSE && screen->back) screen->back(shell);
    else if (key != MENU_NOTHING && screen->press) screen->press(shell, key);
    else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT &&
             screen->click)
        screen->click(shell, window_to_picture(&shell->window, event->button.x, event->button.y));
}

/* The window handles F11 itself, so the setting has to follow it. */
static void save_full_screen(Shell *shell, const SDL_Event *event) {
    if (event->type != SDL_KEYDOWN || event->key.keysym.scancode != SDL_SCANCODE_F11) return;
    shell->settings.options.full_screen = window_is_full_screen(&shell->window);
    settings_save(&shell->settings, &shell->app->problems);
}

void shell_advance_timers(Shell *shell, double seconds) {
    shell->screens.seconds += seconds;
    shell->notice.seconds_left -= seconds;
    if (shell->app->tools) shell->app->tools->update(shell, seconds);
}

/* A missing file is silence, so that a game need not have menu music. */
static void play_screen_music(Shell *shell, const char *name) {
    Path file = path_join(shell->app->assets.text, text_format("music/%s.ogg", name).text);
    audio_play_music(&shell->audio, os_is_file(file.text) ? name : "");
}

void shell_update(Shell *shell, double seconds) {
    for (SDL_Event event; window_next_event(&shell->window, &event);) {
        save_full_screen(shell, &event);
        handle_event(shell, &event);
        if (event.type != SDL_DROPFILE) continue;
        dropped_replay_open(shell, event.drop.file);
        SDL_free(event.drop.file);
    }
    shell_advance_timers(shell, seconds);
    menu_update(shell, seconds);
    wipe_update(shell, lesser(seconds, LONGEST_FRAME_SECONDS));
    for (int i = 0; i < shell->screens.open.count; i++) {
        const Screen *screen = shell->screens.open.items[i].screen;
        if (screen->update_always) screen->update_always(shell);
    }
    if (screen_top(shell)->update && !wipe_is_closing(shell))
        screen_top(shell)->update(shell, seconds);
    if (shell->slots.is_write_due && !save_slots_write(&shell->slots))
        screen_push(shell, &REPLACE_SLOT_SCREEN);
    if (screen_top(shell)->music) play_screen_music(shell, screen_top(shell)->music);
    screens_collect(shell);
    shell_report(shell);
}

/* ---- Drawing ---- */

static void draw_backdrop(Shell *shell) {
    for (int i = shell->screens.open.count - 2; i >= 0; i--) {
        const Screen *below = shell->screens.open.items[i].screen;
        if (!below->draw_backdrop) continue;
        below->draw_backdrop(shell);
        return;
    }
}

static void draw_notice(const Shell *shell) {
    const Notice *notice = &shell->notice;
    ShortText text = *notice->lasting.text      ? notice->lasting
                     : notice->seconds_left > 0 ? notice->text
                                                : (ShortText){""};
    Canvas screen = renderer_screen_canvas(&shell->renderer);
    const Font *font = &shell->renderer.font;
    Arena arena = {0};
    font_draw_panel(font, &screen, font_wrap(font, text.text, SCREEN_WIDTH - 25, &arena),
                    vec(SCREEN_WIDTH / 2.0, SCREEN_HEIGHT), NOTICE_COLOUR);
    arena_free(&arena);
}

void shell_draw(Shell *shell) {
    const Screen *screen = screen_top(shell);
    for (int bit = 0; game_button(shell->app->game, bit); bit++)
        shell->renderer.prompts[bit] = devices_prompt(&shell->window.devices, bit);
    if (!screen->plays_level) canvas_clear(&shell->window.canvas, (Colour){0, 0, 0, 255});
    if (screen->is_overlay) draw_backdrop(shell);
    if (screen->draw) screen->draw(shell);
    if (screen->plays_level && shell->app->tools) shell->app->tools->draw(shell);
    if (screen->fill_menu) menu_draw(shell);
    wipe_draw(shell);
    draw_notice(shell);
}

/* ---- Frames ---- */

bool shell_frame(Shell *shell, double seconds) {
    double start = window_seconds();
    shell_update(shell, seconds);
    if (!shell->window.is_minimised) shell_draw(shell);
    SDL_RenderFlush(shell->window.canvas.renderer);
    shell->frame_seconds = seconds;
    shell->work_seconds = window_seconds() - start;
    return !shell->window.is_closed;
}

bool shell_is_idle(const Shell *shell) {
    if (screens_cannot_pause(shell)) return false;
    const Screen *screen = screen_top(shell);
    bool is_moving = (screen->plays_level && !shell->play.is_frozen) || menu_is_moving(shell) ||
                     (screen->is_animated && screen->is_animated(shell));
    return shell->window.is_minimised || (!is_moving && shell->screens.wipe.progress >= 1);
}
