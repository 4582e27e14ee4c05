#include "app/play.h"

#include <inttypes.h>
#include <string.h>

#include "config.h"
#include "core/os.h"
#include "game/game.h"
#include "sim/snapshot.h"

/* A jump that was meant for the exit should not skip the result. */
static const double RESULT_SECONDS = 0.7;

static bool may_go_on(const Session *session) {
    return session->world->state.complete &&
           clock_passed(world_clock(session->world), session->finished_tick, RESULT_SECONDS);
}

static void show_level(Play *play) {
    stage_show(&play->stage, play->session.world);
    race_start_level(&play->race, play->session.level);
}

static bool tick(Play *play) {
    Session *session = &play->session;
    Input input = devices_take_input(&play->window.devices);
    play->is_waiting = play->is_waiting && !input_held(input);
    if (play->is_waiting) return true;
    session_tick(session, input);
    stage_follow(&play->stage, session->world);
    Controls controls = world_controls(session->world, world_player(session->world, 0));
    if (!may_go_on(session) || !(controls.pressed & BUTTON_JUMP)) return true;
    if (!session_go_on(session)) return false;
    show_level(play);
    return true;
}

static void draw_result(Play *play) {
    const Session *session = &play->session;
    double seconds = (double)session->finished_tick / world_clock(session->world).rate;
    Words race = race_result(&play->race, seconds);
    stage_caption(
        &play->stage,
        words("Level complete!\n%.2f seconds%s%s", seconds, *race.text ? "\n" : "", race.text).text,
        vec(SCREEN_WIDTH / 2.0, 70));
    if (may_go_on(session))
        stage_caption(&play->stage, "Press {jump} to play on", vec(SCREEN_WIDTH / 2.0, 92));
}

static void draw(Play *play) {
    const World *world = play->session.world;
    for (int bit = 0; GAME.buttons[bit].name; bit++)
        play->stage.prompts[bit] = devices_prompt(&play->window.devices, bit);
    play->stage.ghost = race_ghost(&play->race, world, &play->session.app->problems);
    stage_draw(&play->stage, world, play->is_waiting ? 1 : frame_clock_blend(&play->clock));
    if (play->is_waiting)
        stage_caption(&play->stage, "Your turn. Press a button to go on.",
                      vec(SCREEN_WIDTH / 2.0, 70));
    else if (world->state.complete) draw_result(play);
}

bool play_loop(Play *play, App *app) {
    Session *session = &play->session;
    show_level(play);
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

bool play_open_window(Play *play, App *app) {
    return window_open(&play->window, GAME_TITLE, SCREEN_WIDTH, SCREEN_HEIGHT, GAME.buttons,
                       &app->problems) &&
           stage_open(&play->stage, &play->window.canvas, &GAME, app->assets.text, &app->problems);
}

bool play_close(Play *play) {
    stage_close(&play->stage);
    window_close(&play->window);
    tape_free(&play->race.tape);
    return session_close(&play->session);
}

static Path choose_level(const App *app, const Race *race) {
    if (app->operand_count) return app_find_level(app, app->operands[0], NULL);
    if (race->tape.chapters.count) return path_join("", race->tape.chapters.items[0].path);
    return path_join(path_join(app->assets.text, "levels").text, GAME.first_level);
}

static bool open_session(Play *play, App *app) {
    const char *raced = app_option(app, "race"), *recording = app_option(app, "record");
    if (raced && recording && strcmp(os_real_path(raced).text, os_real_path(recording).text) == 0)
        return fail(&app->problems, place_in(raced, 0),
                    "this is the recording to race, and would be overwritten; name another");
    if (raced && !race_open(&play->race, app, raced)) return false;
    Path level = choose_level(app, &play->race);
    if (!session_open(&play->session, app, level.text, recording)) return false;
    return !raced || race_start_level(&play->race, play->session.level) ||
           fail(&app->problems, place_in(raced, 0), "it is not a recording of '%s'", level.text);
}

static Status run(App *app) {
    Play play = {0};
    bool fine = open_session(&play, app) && play_open_window(&play, app) && play_loop(&play, app);
    return play_close(&play) && fine ? STATUS_OK : STATUS_BAD_INPUT;
}

const Subcommand PLAY_COMMAND = {
    .name = "play",
    .operands = "[LEVEL] ",
    .help = "Play in a window.",
    .most_operands = 1,
    .options = {{"record", "FILE", "write a replay of the play", 0},
                {"race", "FILE", "race the ghost of a replay", 0}},
    .run = run,
};
