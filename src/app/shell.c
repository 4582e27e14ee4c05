#include "app/shell.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "config.h"
#include "game/game.h"

static const double NOTICE_SECONDS = 8;
static const double REST_SECONDS = 0.15; /* between the frames of a screen that is at rest */
static const Colour NOTICE_COLOUR = {255, 170, 150, 255};

Shell *shell_new(App *app) {
    Shell *shell = memory_zeroed(sizeof *shell);
    shell->app = shell->session.app = app;
    shell->players = 1;
    shell->mode = &CAMPAIGN_MODE;
    shell->race.chapter = -1;
    shell->workbench.tuning_as_read = app->tuning.values;
    char *usual = app->user_folder ? NULL : SDL_GetPrefPath("", GAME_NAME);
    shell->user_folder = path_join("", app->user_folder ? app->user_folder : usual ? usual : "");
    SDL_free(usual);
    if (!*shell->user_folder.text)
        fail(&app->problems, NO_PLACE, "there is no folder to save in: %s", SDL_GetError());
    shell->settings = settings_load(shell->user_folder.text, &app->problems);
    shell_tell(shell);
    shell->progress = progress_load(shell->user_folder.text, &app->problems);
    shell_tell(shell);
    return shell;
}

bool shell_open(Shell *shell) {
    App *app = shell->app;
    if (!window_open(&shell->window, GAME_TITLE, SCREEN_WIDTH, SCREEN_HEIGHT, GAME.buttons,
                     &app->problems) ||
        !stage_open(&shell->stage, &shell->window.canvas, &GAME, app->assets.text, &app->problems))
        return false;
    window_set_icon(&shell->window, path_join(app->assets.text, "icon.png").text, &app->problems);
    audio_open(&shell->audio, app->assets.text, &app->problems);
    shell->campaign = campaign_load(app, &app->problems);
    shell_tell(shell);
    shell_apply_settings(shell);
    devices_seat(&shell->window.devices, shell->players);
    shell->screen = &TITLE_SCREEN;
    return true;
}

bool shell_free(Shell *shell) {
    shell_begin_mode(shell, &CAMPAIGN_MODE, NULL, 0);
    bool is_written = session_close(&shell->session);
    workbench_close(shell);
    race_close(&shell->race);
    arena_free(&shell->campaign.arena);
    progress_free(&shell->progress);
    audio_close(&shell->audio);
    stage_close(&shell->stage);
    window_close(&shell->window);
    free(shell);
    return is_written;
}

void shell_apply_settings(Shell *shell) {
    const Options *options = &shell->settings.options;
    Devices *devices = &shell->window.devices;
    audio_set_volumes(&shell->audio, options->music / 100.0, options->sounds / 100.0);
    window_set_full_screen(&shell->window, options->full_screen);
    shell->stage.is_steady = !options->shake;
    shell->stage.is_calm = !options->flashing;
    devices->bindings = shell->settings.bindings;
    devices->dead_zone = options->dead_zone / 100.0;
    devices->rumbles = options->rumble;
}

void shell_tell(Shell *shell) {
    Words error = app_first_error(shell->app);
    app_report(shell->app);
    if (!*error.text) return;
    bool is_unseen = shell->notice_seconds == NOTICE_SECONDS;
    shell->notice = is_unseen ? words("%s\n%s", shell->notice.text, error.text) : error;
    shell->notice_seconds = NOTICE_SECONDS;
}

/* ---- From screen to screen ---- */

void shell_begin_mode(Shell *shell, const Mode *mode, const void *state, size_t size) {
    if (shell->mode->end) shell->mode->end(shell);
    free(shell->mode_state);
    shell->mode = mode;
    shell->mode_state = state ? memcpy(memory_resize(NULL, size), state, size) : NULL;
}

void shell_go(Shell *shell, const Screen *screen) {
    if (screen == &TITLE_SCREEN) shell_begin_mode(shell, &CAMPAIGN_MODE, NULL, 0);
    shell->screen = screen;
    shell->seconds = shell->listening_seconds = 0;
    shell->choice = 0;
    shell->workbench.is_rewinding = false; /* another screen would take the key's release */
    devices_mute(&shell->window.devices);
}

/* ---- A frame ---- */

static void notice_event(Shell *shell, const SDL_Event *event) {
    const Screen *screen = shell->screen;
    MenuKey key = menu_key_of(&shell->menu_keys, event);
    if (screen->notice && screen->notice(shell, event)) return;
    devices_notice(&shell->window.devices, event);
    if (key == MENU_NOTHING || wipe_is_closing(shell)) return;
    if (screen->fill_menu) menu_press(shell, key);
    else if (key == MENU_PAUSE && screen->back) screen->back(shell);
}

/* F11 changes it behind the settings' back. */
static void notice_full_screen(Shell *shell, const SDL_Event *event) {
    if (event->type != SDL_KEYDOWN || event->key.keysym.scancode != SDL_SCANCODE_F11) return;
    shell->settings.options.full_screen = window_is_full_screen(&shell->window);
    settings_save(&shell->settings, &shell->app->problems);
}

static void let_pass(Shell *shell, double seconds) {
    shell->seconds += seconds;
    shell->notice_seconds -= seconds;
    shell->listening_seconds = greater(0, shell->listening_seconds - seconds);
    workbench_watch_files(shell, seconds);
}

/* A game need not have one. */
static void play_menu_tune(Shell *shell, const char *tune) {
    bool is_there =
        os_is_file(path_join(shell->app->assets.text, words("music/%s.ogg", tune).text).text);
    audio_play_tune(&shell->audio, is_there ? tune : "");
}

void shell_update(Shell *shell, double seconds) {
    for (SDL_Event event; window_next_event(&shell->window, &event);) {
        notice_full_screen(shell, &event);
        notice_event(shell, &event);
    }
    let_pass(shell, seconds);
    wipe_move(shell, lesser(seconds, LONGEST_FRAME_SECONDS));
    if (shell->mode->update) shell->mode->update(shell);
    if (shell->screen->update && !wipe_is_closing(shell)) shell->screen->update(shell, seconds);
    if (shell->screen->tune) play_menu_tune(shell, shell->screen->tune);
    shell_tell(shell);
}

static void draw_notice(const Shell *shell) {
    const char *broken = workbench_trouble(&shell->workbench);
    const char *text = *broken ? broken : shell->notice_seconds > 0 ? shell->notice.text : "";
    Canvas screen = stage_screen(&shell->stage);
    font_draw_panel(&shell->stage.font, &screen,
                    font_wrap(&shell->stage.font, text, SCREEN_WIDTH - 24).text,
                    vec(SCREEN_WIDTH / 2.0, SCREEN_HEIGHT), NOTICE_COLOUR);
}

void shell_draw(Shell *shell) {
    for (int bit = 0; GAME.buttons[bit].name; bit++)
        shell->stage.prompts[bit] = devices_prompt(&shell->window.devices, bit);
    if (shell->screen->draw) shell->screen->draw(shell);
    if (shell->screen->fill_menu) menu_draw(shell);
    wipe_draw(shell);
    draw_notice(shell);
}

bool shell_is_at_rest(const Shell *shell) {
    if (shell->mode->update) return false;
    bool is_running = shell->screen == &PLAY_SCREEN && !workbench_holds_time(&shell->workbench);
    return shell->window.is_minimised || (!is_running && shell->wipe.part >= 1);
}

void shell_run(Shell *shell) {
    window_restart_clock(&shell->window);
    for (double seconds = 0; !shell->window.is_closed;) {
        double start = window_seconds();
        shell_update(shell, seconds);
        if (!shell->window.is_minimised) shell_draw(shell);
        SDL_RenderFlush(shell->window.canvas.renderer);
        shell->workbench.work_seconds = window_seconds() - start;
        seconds = shell->workbench.frame_seconds = window_present(&shell->window);
        if (!shell_is_at_rest(shell)) continue;
        window_rest(REST_SECONDS);
        /* The rest passes on the screen that was resting, and not in a game that then goes on. */
        let_pass(shell, window_restart_clock(&shell->window));
    }
    const Session *session = &shell->session;
    if (session->recorder.file && !ferror(session->recorder.file))
        printf("recorded %s: %d ticks, state %016" PRIx64 "\n", session->recording_path,
               session->ticks, world_hash(session->world));
}
