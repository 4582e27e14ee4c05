/* Turns time into ticks, and gives each the players' input. */
#include "app/screens/screens.h"
#include "platform/feedback.h"

/* The level goes on this long after its exit is reached, so that a last jump skips no result. */
static const double CELEBRATION_SECONDS = 1;
static const double BANNER_SECONDS = 2.5;

static void pause_game(Shell *shell) {
    if (!shell->session.world->state.complete) shell_go(shell, shell->mode->pause);
}

static void restart(Shell *shell) {
    if (shell_start_level(shell, app_load_again(shell->app, shell->session.level)))
        shell_show_level(shell);
}

void play_restart(Shell *shell, int number, int way) { shell_wipe_then(shell, restart); }

static bool notice(Shell *shell, const SDL_Event *event) {
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) pause_game(shell);
    return workbench_notice(shell, event);
}

static void tick(Shell *shell) {
    Session *session = &shell->session;
    Devices *devices = &shell->window.devices;
    Input inputs[MAX_PLAYERS] = {{0}};
    for (int seat = 0; seat < shell->players; seat++)
        if (world_player(session->world, seat)) inputs[seat] = devices_take_input(devices, seat);
    shell->is_waiting = shell->is_waiting && !input_held(inputs[0]);
    if (shell->is_waiting) return;

    history_note(&shell->workbench.history, session);
    session_tick(session, inputs);
    stage_follow(&shell->stage, session->world);
    shell->frozen_seconds = feedback_give(&shell->stage, session->world, &shell->audio, devices);
    shell->mode->after_tick(shell);
}

static bool is_over(const Session *session) {
    return session->world->state.complete &&
           clock_passed(world_clock(session->world), session->finished_tick, CELEBRATION_SECONDS);
}

/* Hit-stop and the slower speed only change when ticks are run, so they are in no recording. */
static void update(Shell *shell, double seconds) {
    Session *session = &shell->session;
    double frozen = lesser(seconds, shell->frozen_seconds),
           speed = shell->settings.options.speed / 100.0;
    shell->frozen_seconds -= frozen;
    if (speed < 1) session_note_aid(session);
    int due = frame_clock_advance(&shell->clock, seconds - frozen,
                                  speed * world_clock(session->world).rate);
    for (due = workbench_filter_ticks(shell, due); due > 0 && !is_over(session); due--) {
        tick(shell);
        if (shell->frozen_seconds > 0 || shell->screen != &PLAY_SCREEN) break;
    }
    /* The fanfare at the exit would clash with a tune. */
    audio_play_tune(&shell->audio, session->world->state.complete ? "" : shell->billing.music.text);
    if (is_over(session)) shell->mode->finish(shell);
    else if (shell->window.is_minimised) pause_game(shell);
}

void play_draw_level(Shell *shell) {
    const World *world = shell->session.world;
    bool is_still = shell->is_waiting || workbench_holds_time(&shell->workbench);
    shell->stage.ghost = race_ghost(&shell->race, world, &shell->app->problems);
    stage_draw(&shell->stage, world, is_still ? 1 : frame_clock_blend(&shell->clock));
}

void play_draw_dimmed(Shell *shell) {
    shell->mode->draw_level(shell);
    canvas_fill(&shell->window.canvas, shell->window.canvas.view, PALETTE_DARK(130));
}

static void draw(Shell *shell) {
    const World *world = shell->session.world;
    int tick = world->state.complete ? shell->session.finished_tick : world->state.tick;
    double seconds = (double)tick / world_clock(world).rate;
    play_draw_level(shell);
    if (shell->settings.options.timer)
        menu_draw_text(shell, menu_time(seconds).text, vec(SCREEN_WIDTH - 42, 17), -1,
                       PALETTE_TEXT);
    if (shell->is_waiting)
        stage_caption(&shell->stage, "Your turn. Press a button to go on.",
                      vec(SCREEN_CENTRE.x, 70));
    else if (seconds < BANNER_SECONDS)
        stage_caption(&shell->stage, shell->billing.title.text, vec(SCREEN_CENTRE.x, 44));
    if (shell->mode->draw_over) shell->mode->draw_over(shell);
    workbench_draw(shell);
}

const Screen PLAY_SCREEN = {"play", .notice = notice, .update = update, .draw = draw,
                            .back = pause_game};
