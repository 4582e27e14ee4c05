/* Sharing a run: the recording of the last attempt, and a replay that is dropped on the window. */
#include "toy/toy_console.h"

static void drop(Console *console, Path path) {
    static SDL_Event event = {SDL_DROPFILE};
    event.drop.file = SDL_strdup(path.text); /* the shell frees it */
    SDL_PushEvent(&event);
    console_wait(console, 1);
}

static void assert_screen(const Console *console, const char *name) {
    assert_string_equal(screen_top(console->shell)->name, name);
}

static Path write_rival(const Console *console) {
    console_write(console, "rival.replay",
                  text_format("rollick-replay 1\nlevel %s\n200 right\n", GAME.first_level).text);
    return console_path(console, "rival.replay");
}

static Console *start_playing(const char *name) {
    Console *console = console_open_small(name);
    console_choose(console, "Play");
    console_wait_for(console, &LEVEL_SCREEN);
    console_wait(console, 30);
    return console;
}

static void assert_attempt_replays_to_now(Console *console) {
    Session *session = &console->shell->play.session;
    Path path = console_path(console, "saved.replay");
    FILE *file = fopen(path.text, "w+b");
    assert_true(session_flush_attempt(session));
    session_copy_attempt(session, file);
    rewind(file);
    Problems problems = {0};
    Playback playback;
    playback_open(&playback, app_playback_setup(&console->app), file, path.text, &problems);
    while (playback_step(&playback) < PLAYBACK_ENDED) continue;
    assert_no_problems(&problems);
    assert_int_equal(world_hash(playback.world), world_hash(session->world));
    playback_close(&playback);
    fclose(file);
}

TEST(the_attempt_can_be_saved_at_any_time_even_with_an_assist_or_a_change_of_tuning) {
    Console *console = start_playing("attempt");
    console_tap(console, SDL_SCANCODE_SPACE);
    assert_attempt_replays_to_now(console);
    console->shell->settings.options.speed = 50;
    assert_true(
        tuning_pin(&console->app.tuning, "run.speed=77", NO_LOCATION, &console->app.problems));
    assert_true(play_retune(console->shell));
    console_key(SDL_SCANCODE_RIGHT, true);
    console_wait(console, 45);
    assert_false(play_time_counts(console->shell));
    assert_attempt_replays_to_now(console);
    console_close(console);
}

TEST(watching_a_dropped_replay_leaves_the_level_paused_where_it_was) {
    Console *console = start_playing("watch");
    uint64_t before = world_hash(play_world(console->shell));
    drop(console, write_rival(console));
    console_choose(console, "Watch");
    console_wait(console, 40);
    console_tap(console, SDL_SCANCODE_RETURN); /* which would take over, from the command line */
    assert_screen(console, "viewer");
    drop(console, write_rival(console));
    console_choose(console, "Watch");
    console_tap(console, SDL_SCANCODE_ESCAPE);
    console_choose(console, "Back");
    assert_screen(console, "pause");
    assert_false(console->shell->window.is_closed);
    assert_int_equal(world_hash(play_world(console->shell)), before);
    console_close(console);
}

TEST(a_dropped_replay_is_raced_until_another_level_starts) {
    Console *console = console_open_small("race");
    Play *play = &console->shell->play;
    drop(console, write_rival(console));
    drop(console, write_rival(console));
    assert_int_equal(console->shell->screens.open.count, 2);
    console_choose(console, "Race it");
    console_wait_for(console, &LEVEL_SCREEN);
    console_wait(console, 60);
    assert_true(console->shell->renderer.ghost && play->is_race_given);
    console_write(console, "other.tmx", console_small_level("").text);
    assert_true(console_start_level(console, console_path(console, "other.tmx").text));
    assert_false(play->is_race_given);
    console_close(console);
}

TEST(a_dropped_file_that_cannot_be_played_is_refused_with_the_reason) {
    static const char *const CASES[][2] = {{"milk\n", "bad.replay:1"},
                                           {"rollick-replay 1\nlevel gone.tmx\n5\n", "gone.tmx"},
                                           {"rollick-replay 9\n", "version 9"}};
    Console *console = console_open_small("bad");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        console_write(console, "bad.replay", CASES[i][0]);
        drop(console, console_path(console, "bad.replay"));
        assert_screen(console, "title");
        assert_non_null(strstr(console->shell->notice.text.text, CASES[i][1]));
        console_wait(console, 1);
    }
    console_close(console);
}
