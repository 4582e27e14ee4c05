/* The sample's list of levels. */
#include "support/console.h"

static ShortText exit_to(int x, const char *next) {
    return text_format(
        "<object type='exit' x='%d' y='200'><properties><property name='next' value='%s'/>"
        "</properties></object>",
        x, next);
}

TEST(the_levels_behind_each_of_two_exits_are_in_the_menu_and_open) {
    Console *console = console_open_small("fork");
    console_write(console, "assets/levels/a.tmx",
                  console_small_level(exit_to(20, "c.tmx").text).text);
    console_write(console, "assets/levels/b.tmx", console_small_level("").text);
    console_write(console, "assets/levels/c.tmx", console_small_level("").text);
    ShortText exits = text_format("%s%s", exit_to(20, "a.tmx").text, exit_to(280, "b.tmx").text);
    console_write(console, text_format("assets/levels/%s", GAME.first_level).text,
                  console_small_level(exits.text).text);
    console_close(console);
    console = console_open_small("fork");
    assert_int_equal(campaign_of(console->shell)->levels.count, 4);
    assert_true(campaign_record(console->shell, 0).seconds == 0);
    console_choose(console, "Play");
    console_wait_for(console, &LEVEL_SCREEN);
    console_key(SDL_SCANCODE_RIGHT, true);
    console_wait_for(console, &RESULTS_SCREEN);
    console_key(SDL_SCANCODE_RIGHT, false);
    LevelRecord record = campaign_record(console->shell, 0);
    assert_true(record.seconds > 0 && record.counts[COINS] == 1);
    console_choose(console, "Levels");
    console_choose(console, "4  ? ? ?");
    console_choose(console, "3  b");
    console_wait_for(console, &LEVEL_SCREEN);
    assert_string_equal(console_results(console)->info.id.name.text, "b.tmx");
    console_close(console);
}

TEST(the_invulnerable_assist_changes_the_tuning_and_the_time_does_not_count) {
    Console *console = console_open_small("assist");
    console_choose(console, "Settings");
    console_choose(console, "invulnerable");
    assert_true(console_start_level(console, app_first_level(&console->app).text));
    assert_true(game_tuning(play_world(console->shell))->player.invulnerable);
    console_key(SDL_SCANCODE_RIGHT, true);
    console_wait_for(console, &RESULTS_SCREEN);
    LevelRecord record = campaign_record(console->shell, 0);
    assert_true(record.is_finished && record.seconds == 0);
    console_close(console);
}
