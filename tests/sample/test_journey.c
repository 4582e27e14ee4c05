/* The sample game from its title to its ending, on a pad alone. */
#include "game/entities/player.h"
#include "game/screens/level_select.h"
#include "game/screens/opening.h"
#include "support/console.h"

static const World *world_of(const Console *console) { return console->shell->play.session.world; }

/* Hops and rolls blindly to the right, in the hope of a death, and then starts the level again. */
static bool dies_running(Console *console) {
    for (int frame = 0; frame < 1800 && !player_deaths(&world_of(console)->entities[0]); frame++) {
        console_hold(console, BUTTON_RIGHT | (frame % 70 < 20 ? BUTTON_JUMP : 0) |
                                  (frame % 190 < 130 ? BUTTON_DASH : 0));
        console_wait(console, 1);
    }
    bool has_died = player_deaths(&world_of(console)->entities[0]);
    console_hold(console, 0);
    console_wait(console, 60);
    assert_false(player_is_dead(&world_of(console)->entities[0]));
    console_press(console, SDL_CONTROLLER_BUTTON_START);
    console_choose(console, "Restart level");
    return has_died;
}

/* Presses what the level's replay does. The way there is run in frames too short for a tick. */
static void play_as_recorded(Console *console, const char *level) {
    Problems problems = {0};
    Path path = path_join("tests/replays", text_format("%.99s.replay", path_stem(level).text).text);
    FILE *file = os_open(path.text, NO_LOCATION, &problems);
    assert_non_null(file);
    Timeline timeline;
    assert_true(
        timeline_load(&timeline, app_playback_setup(&console->app), file, path.text, &problems));
    Shell *shell = console->shell;
    while (wipe_is_closing(shell) || screen_top(shell) != &LEVEL_SCREEN) shell_update(shell, 0.001);
    for (int tick; (tick = world_of(console)->state.tick) < timeline.length &&
                   !world_of(console)->state.complete;) {
        console_hold(console, timeline.inputs.items[tick + 1].of[0].buttons);
        console_wait(console, 1);
    }
    assert_that(world_of(console)->state.complete, "%s was not finished", level);
    console_hold(console, 0);
    timeline_free(&timeline);
    problems_clear(&problems);
    fclose(file);
}

TEST(a_pad_goes_from_the_title_through_every_level_and_a_death_to_the_ending) {
    Console *console = console_open("journey");
    Shell *shell = console->shell;
    bool has_died = false;
    console_plug_in(console);
    const Campaign *campaign = campaign_of(shell);
    int played = 0;
    console_choose(console, "Play");
    console_wait_for(console, &OPENING_SCREEN);
    console_press(console, SDL_CONTROLLER_BUTTON_A);
    for (int level; (level = campaign_first_unfinished(shell)) < campaign->levels.count; played++) {
        const LevelInfo *info = &campaign->levels.items[level];
        if (!has_died) {
            console_wait_for(console, &LEVEL_SCREEN);
            has_died = dies_running(console);
        }
        play_as_recorded(console, info->path.text);
        console_wait_for(console, &RESULTS_SCREEN);
        bool is_last = !*play_next_level(shell);
        assert_that((info->gems == 1 || (is_last && !info->gems)) &&
                        console_results(console)->is_best &&
                        console_results(console)->seconds < info->par,
                    "%s needs one secret, and a par that its replay beats", info->id.name.text);
        console_choose(console, is_last ? "Go home" : "Next level");
    }
    assert_int_equal(played, 7);
    assert_true(has_died);
    console_wait_for(console, &ENDING_SCREEN);
    console_wait(console, 15 * 60);
    console_choose(console, "The end");
    console_wait_for(console, &TITLE_SCREEN);
    assert_string_equal(shell->notice.text.text, "");
    console_close(console);

    console = console_open("journey");
    console_plug_in(console);
    console_choose(console, "World map");
    console_wait_for(console, &LEVEL_SELECT_SCREEN);
    for (int stop = 1; stop < played; stop++)
        console_press(console, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    console_press(console, SDL_CONTROLLER_BUTTON_A);
    console_wait_for(console, &LEVEL_SCREEN);
    assert_string_equal(path_name(play_level_address(console->shell)), "roost.tmx");
    console_wait(console, 60);
    assert_non_null(console->shell->renderer.ghost);
    console_close(console);
}
