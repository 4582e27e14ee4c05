#include <inttypes.h>

#include "app/session.h"
#include "config.h"
#include "game/game.h"
#include "platform/frame_clock.h"
#include "platform/stage.h"
#include "platform/window.h"
#include "sim/snapshot.h"

/* A jump that was meant for the exit should not skip the result. */
static const double RESULT_SECONDS = 0.7;

typedef struct Play {
    Session session;
    Window window;
    Stage stage;
    FrameClock clock;
} Play;

static bool may_go_on(const Session *session) {
    return session->world->state.complete &&
           clock_passed(world_clock(session->world), session->finished_tick, RESULT_SECONDS);
}

static bool tick(Play *play) {
    Session *session = &play->session;
    session_tick(session, devices_take_input(&play->window.devices));
    stage_follow(&play->stage, session->world);
    Controls controls = world_controls(session->world, world_player(session->world, 0));
    if (!may_go_on(session) || !(controls.pressed & BUTTON_JUMP)) return true;
    if (!session_go_on(session)) return false;
    stage_show(&play->stage, session->world);
    return true;
}

static void draw(Play *play) {
    const Session *session = &play->session;
    for (int bit = 0; GAME.buttons[bit].name; bit++)
        play->stage.prompts[bit] = devices_prompt(&play->window.devices, bit);
    stage_draw(&play->stage, session->world, frame_clock_blend(&play->clock));
    if (!session->world->state.complete) return;

    double seconds = (double)session->finished_tick / world_clock(session->world).rate;
    stage_caption(&play->stage, words("Level complete!\n%.2f seconds", seconds).text,
                  vec(SCREEN_WIDTH / 2.0, 70));
    if (may_go_on(session))
        stage_caption(&play->stage, "Press {jump} to play on", vec(SCREEN_WIDTH / 2.0, 92));
}

static bool loop(App *app, Play *play) {
    Session *session = &play->session;
    stage_show(&play->stage, session->world);
    draw(play); /* which loads the level's pictures */
    if (app->problems.errors || !session_begin_recording(session)) return false;
    for (double seconds = 0; window_poll(&play->window); seconds = window_present(&play->window)) {
        for (int due = frame_clock_advance(&play->clock, seconds, world_clock(session->world).rate);
             due > 0; due--)
            if (!tick(play)) return false;
        draw(play);
        app_report(app);
    }
    if (session->recording_path)
        printf("recorded %s: %d ticks, state %016" PRIx64 "\n", session->recording_path,
               session->ticks, world_hash(session->world));
    return true;
}

static Status run(App *app) {
    Path level = app->operand_count
                     ? app_find_level(app, app->operands[0], NULL)
                     : path_join(path_join(app->assets.text, "levels").text, GAME.first_level);
    Play play = {0};
    bool fine =
        session_open(&play.session, app, level.text, app_option(app, "record")) &&
        window_open(&play.window, GAME_TITLE, SCREEN_WIDTH, SCREEN_HEIGHT, GAME.buttons,
                    &app->problems) &&
        stage_open(&play.stage, &play.window.canvas, &GAME, app->assets.text, &app->problems) &&
        loop(app, &play);
    stage_close(&play.stage);
    window_close(&play.window);
    return session_close(&play.session) && fine ? STATUS_OK : STATUS_BAD_INPUT;
}

const Subcommand PLAY_COMMAND = {
    .name = "play",
    .operands = "[LEVEL] ",
    .help = "Play in a window.",
    .most_operands = 1,
    .options = {{"record", "FILE", "write a replay of the play", 0}},
    .run = run,
};
