/* Menus, settings, time and several players, on a small level. */
#include "config.h"
#include "shell/screens/controls.h"
#include "toy/toy_console.h"

static Console *in_level(const char *name) {
    Console *console = console_open_small(name);
    console_choose(console, "Play");
    console_wait_for(console, &LEVEL_SCREEN);
    return console;
}

static int tick_of(const Console *console) {
    return console->shell->play.session.world->state.tick;
}

static void finish(Console *console) {
    console_key(SDL_SCANCODE_RIGHT, true);
    console_wait_for(console, &RESULTS_SCREEN);
    console_key(SDL_SCANCODE_RIGHT, false);
}

static LevelRecord record_of(const Console *console) {
    return progress_first(&console->shell->progress, GAME.first_level);
}

static void change_setting(Console *console, const char *label) {
    console_tap(console, SDL_SCANCODE_ESCAPE);
    console_choose(console, "Settings");
    console_choose(console, label);
    console_choose(console, "Back");
    console_choose(console, "Resume");
}

TEST(a_keyboard_alone_finishes_a_level_and_only_a_faster_run_replaces_the_best) {
    Console *console = in_level("best");
    console_wait(console, 60);
    finish(console);
    double first = record_of(console).seconds;
    assert_true(console_results(console)->is_best && first > 2 &&
                record_of(console).counts[COINS] == 1);
    for (int delay = 0; delay <= 120; delay += 120) {
        console_choose(console, "Play again");
        console_wait_for(console, &LEVEL_SCREEN);
        console_wait(console, delay);
        finish(console);
        assert_true(console_results(console)->is_best == (delay == 0) &&
                    record_of(console).seconds < first - 0.5);
        assert_non_null(
            strstr(console_results(console)->against_ghost.text, delay ? "behind" : "ahead"));
    }
    console_close(console);
}

TEST(a_slower_run_does_not_replace_the_best_one_after_the_progress_is_lost) {
    Console *console = in_level("lost");
    finish(console);
    Path best = console_path(console, text_format("user/best/%s.replay", GAME.first_level).text);
    uint64_t stamp = os_stamp(best.text);
    remove(console_path(console, "user/" PROGRESS_FILE).text);
    console_close(console);

    console = in_level("lost");
    console_wait(console, 60);
    finish(console);
    assert_true(stamp && os_stamp(best.text) == stamp);
    console_close(console);
}

TEST(a_button_whose_spare_key_is_taken_gets_no_other_in_its_place) {
    Bindings bindings = bindings_default(&GAME);
    bindings_change(&bindings, FIRST_GAME_BUTTON, BIND_KEY, "A");
    assert_string_equal(bindings.of[0].names[BIND_KEY], "Left");
    assert_string_equal(bindings.of[0].names[BIND_OTHER_KEY], "");
}

TEST(a_pause_stops_time_and_the_key_that_ends_it_does_not_jump) {
    Console *console = in_level("pause");
    console_tap(console, SDL_SCANCODE_ESCAPE);
    int tick = tick_of(console);
    console_wait(console, 60);
    assert_true(tick_of(console) == tick && shell_is_idle(console->shell));
    console_key(SDL_SCANCODE_SPACE, true);
    console_wait(console, 10);
    assert_true(tick_of(console) >= tick + 9 && console_body(console, 0)->contacts.grounded);
    assert_false(shell_is_idle(console->shell));
    console_key(SDL_SCANCODE_SPACE, false);
    console_tap(console, SDL_SCANCODE_SPACE);
    assert_false(console_body(console, 0)->contacts.grounded);
    console_close(console);
}

TEST(a_pause_in_mid_jump_does_not_cut_it_short) {
    Console *console = in_level("held");
    double floor = console_body(console, 0)->position.y, top = floor;
    console_key(SDL_SCANCODE_Z, true);
    console_wait(console, 3);
    change_setting(console, "Timer");
    for (int frame = 0; frame < 30; frame++) {
        console_wait(console, 1);
        top = lesser(top, console_body(console, 0)->position.y);
    }
    assert_near(floor - top, 56, 1e-6);
    console_close(console);
}

TEST(minimising_the_window_or_unplugging_a_pad_pauses) {
    Console *console = in_level("minimise");
    console_plug_in(console);
    SDL_JoystickDetachVirtual(0);
    console->pad = NULL;
    console_wait_for(console, &PAUSE_SCREEN);
    console_choose(console, "Resume");
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MINIMIZED}});
    console_wait_for(console, &PAUSE_SCREEN);
    assert_true(shell_is_idle(console->shell));
    console_close(console);
}

TEST(the_same_input_gives_the_same_state_on_any_display_and_a_stall_runs_few_ticks) {
    static const double DISPLAYS[] = {30, 60, 144, 240};
    uint64_t hashes[COUNT_OF(DISPLAYS)];
    for (int i = 0; i < COUNT_OF(DISPLAYS); i++) {
        Console *console = console_open_small("displays");
        Shell *shell = console->shell;
        assert_true(console_start_level(console, app_first_level(&console->app).text));
        shell->play.clock.owed = 0.01; /* clear of rounding at the edge of a frame */
        console_key(SDL_SCANCODE_LEFT, true);
        while (tick_of(console) < 20) shell_update(shell, 1 / DISPLAYS[i]);
        console_key(SDL_SCANCODE_SPACE, true);
        console_key(SDL_SCANCODE_SPACE, false);
        while (tick_of(console) < 30) shell_update(shell, 1 / DISPLAYS[i]);
        hashes[i] = world_hash(shell->play.session.world);
        assert_true(hashes[i] == hashes[0] && !console_body(console, 0)->contacts.grounded);
        shell_update(shell, 2);
        assert_int_equal(tick_of(console), 36);
        console_close(console);
    }
}

TEST(a_rebound_key_works_shows_in_prompts_swaps_with_its_old_owner_and_is_kept) {
    Console *console = console_open_small("rebind");
    console_choose(console, "Settings");
    console_choose(console, "Controls");
    console_choose(console, "Jump");
    console_tap(console, SDL_SCANCODE_LEFT);
    console_choose(console, "Right");
    console_tap(console, SDL_SCANCODE_SEMICOLON);
    console_close(console);

    console = in_level("rebind");
    console_tap(console, SDL_SCANCODE_LEFT);
    assert_false(console_body(console, 0)->contacts.grounded);
    shell_draw(console->shell);
    assert_string_equal(renderer_fill_in_keys(&console->shell->renderer, "{jump} {left} {right}",
                                              &console->app.problems.arena),
                        "[Left] [Space] [;]");
    console_close(console);
}

TEST(a_pad_alone_rebinds_a_button_and_is_never_stuck_waiting_for_a_key) {
    Console *console = console_open_small("pad");
    console_plug_in(console);
    console_choose(console, "Settings");
    console_choose(console, "Controls");
    console_choose(console, "Jump");
    console_press(console, SDL_CONTROLLER_BUTTON_B);
    const Binding *jump = &console->shell->window.devices.bindings.of[FIRST_GAME_BUTTON];
    assert_true(text_is(jump->names[BIND_PAD], "b") &&
                screen_top(console->shell) == &CONTROLS_SCREEN);
    ((Rebinding *)screen_state(console->shell, &CONTROLS_SCREEN))->column = BIND_KEY;
    console_choose(console, "Jump");
    console_press(console, SDL_CONTROLLER_BUTTON_A);
    console_press(console, SDL_CONTROLLER_BUTTON_B);
    assert_true(text_is(jump->names[BIND_KEY], "Space") &&
                screen_top(console->shell) == &SETTINGS_SCREEN);
    console_close(console);
}

static void restart_and_record(Console *console) {
    assert_true(console_start_level(console, app_first_level(&console->app).text));
    assert_true(session_begin_recording(&console->shell->play.session));
}

/* Plays the recording of a console that has been closed. */
static void assert_replays_to(const char *name, Path path, uint64_t hash, const char *holding) {
    Console *console = console_open_small(name);
    Problems problems = {0};
    Playback playback;
    FILE *file = os_open(path.text, NO_LOCATION, &problems);
    playback_open(&playback, app_playback_setup(&console->app), file, path.text, &problems);
    while (playback_step(&playback) < PLAYBACK_ENDED) continue;
    assert_no_problems(&problems);
    assert_true(world_hash(playback.world) == hash);
    assert_non_null(
        strstr(os_read(&problems.arena, path.text, NO_LOCATION, &problems).data, holding));
    playback_close(&playback);
    problems_clear(&problems);
    fclose(file);
    console_close(console);
}

TEST(the_assists_slow_time_are_recorded_and_unlock_but_set_no_time) {
    Console *console = in_level("assist");
    Path path = console_path(console, "run.replay");
    console->shell->play.session.recording_path = path.text;
    restart_and_record(console);
    change_setting(console, "invulnerable");
    change_setting(console, "game speed");
    int tick = tick_of(console);
    console_wait(console, 60);
    assert_in_range(tick_of(console) - tick, 29, 31);
    finish(console);
    assert_true(record_of(console).is_finished && record_of(console).seconds == 0);
    uint64_t hash = world_hash(console->shell->play.session.world);
    console_close(console);
    assert_replays_to("assist", path, hash, "set player.invulnerable true");
}

TEST(three_players_share_a_keyboard_and_a_pad_and_are_recorded) {
    Console *console = in_level("three");
    Path path = console_path(console, "run.replay");
    console->shell->play.session.recording_path = path.text;
    restart_and_record(console);
    console_tap(console, SDL_SCANCODE_ESCAPE);
    console_choose(console, "title");
    console_wait_for(console, &TITLE_SCREEN);
    console_plug_in(console);
    console_choose(console, "Players");
    console_choose(console, "Players");
    play_go_to_level(console->shell, app_first_level(&console->app).text);
    console_wait_for(console, &LEVEL_SCREEN);
    console_key(SDL_SCANCODE_A, true);
    console_key(SDL_SCANCODE_RIGHT, true);
    console_hold(console, BUTTON_JUMP);
    console_wait(console, 15);
    assert_true(console_body(console, 0)->position.x < 90 &&
                console_body(console, 1)->position.x > 110);
    assert_true(console_body(console, 2)->position.x == 100 &&
                console_body(console, 2)->position.y < 170);
    uint64_t hash = world_hash(console->shell->play.session.world);
    console_close(console);
    assert_replays_to("three", path, hash, "left | right | jump");
}

static bool has_sound(Path path) {
    Problems problems = {0};
    Bytes bytes = os_read(&problems.arena, path.text, NO_LOCATION, &problems);
    bool is_heard = false;
    for (size_t i = 0; i < bytes.size; i++) is_heard |= bytes.data[i] != 0;
    problems_clear(&problems);
    return is_heard;
}

TEST(sound_reaches_the_device_and_with_none_the_game_plays_silently) {
    Path raw = test_file("sound.raw", "");
    setenv("SDL_DISKAUDIOFILE", raw.text, 1);
    setenv("SDL_AUDIODRIVER", "disk", 1);
    Console *console = in_level("sound");
    finish(console);
    for (int tries = 0; tries < 500 && console->shell->audio.is_open && !has_sound(raw); tries++)
        SDL_Delay(10);
    assert_true(has_sound(raw) == HAS_MIXER);
    console_close(console);

    setenv("SDL_AUDIODRIVER", "none", 1);
    console = in_level("sound");
    finish(console);
    assert_true(!console->shell->audio.is_open && !*console->shell->notice.text.text);
    console_close(console);
    unsetenv("SDL_AUDIODRIVER");
}
