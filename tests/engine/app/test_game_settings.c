/* A game's own rows in the settings menu and in settings.ini. */
#include "toy/toy_console.h"

static const GameSettings *settings_of(const Console *console) {
    return shell_game_settings(console->shell);
}

static Console *in_settings(const char *name) {
    Console *console = console_open_small(name);
    console_choose(console, "Settings");
    return console;
}

static void assert_row_shows(const Console *console, const char *value) {
    Menu menu = {0};
    SETTINGS_SCREEN.fill_menu(console->shell, &menu);
    assert_string_equal(menu.items.items[menu_selected(console->shell)].value, value);
    arena_free(&menu.arena);
}

TEST(a_switch_a_choice_and_a_number_are_changed_saved_and_read_back) {
    Console *console = in_settings("kinds");
    const GameSettings *settings = settings_of(console);
    assert_true(!settings->invulnerable && settings->hat == HAT_CAP && settings->zoom == 1);
    console_choose(console, "invulnerable");
    assert_row_shows(console, "On");
    console_choose(console, "Hat");
    assert_row_shows(console, "crown");
    console_choose(console, "Zoom");
    assert_row_shows(console, "1.5x");

    Problems problems = {0};
    Path path = console_path(console, "user/" SETTINGS_FILE);
    Bytes saved = os_read(&problems.arena, path.text, NO_LOCATION, &problems);
    assert_non_null(strstr(saved.data, "invulnerable = true\n\n[toy]\nhat = crown\nzoom = 1.5\n"));
    problems_clear(&problems);
    console_close(console);

    console = console_open_small("kinds");
    settings = settings_of(console);
    assert_true(settings->invulnerable && settings->hat == HAT_CROWN && settings->zoom == 1.5);
    console_close(console);
}

TEST(left_and_right_stop_at_the_ends_and_choosing_wraps_round) {
    Console *console = in_settings("ends");
    console_choose(console, "Hat");
    console_tap(console, SDL_SCANCODE_RIGHT);
    assert_int_equal(settings_of(console)->hat, HAT_CROWN);
    console_choose(console, "Hat");
    assert_int_equal(settings_of(console)->hat, HAT_NONE);
    console_choose(console, "Zoom");
    for (int taps = 0; taps < 4; taps++) console_tap(console, SDL_SCANCODE_LEFT);
    assert_near(settings_of(console)->zoom, 0.5, 0);
    console_close(console);
}

TEST(a_bad_value_is_reported_and_costs_only_itself) {
    test_file("bad/user/" SETTINGS_FILE, "[toy]\nhat = helmet\nzoom = 2\n");
    Console *console = console_open_small("bad");
    assert_non_null(strstr(console->shell->notice.text.text, "settings.ini:2: toy.hat"));
    assert_true(settings_of(console)->hat == HAT_CAP && settings_of(console)->zoom == 2);
    console_close(console);
}

TEST(a_table_that_the_file_could_not_hold_is_refused) {
    const Field no_section[] = {{FIELD(GameSettings, zoom)}, {0}},
                too_large[] = {{"toy.far", FIELD_REAL, GAME_SETTINGS_BYTES, sizeof(double)}, {0}};
    Problems problems = {0};
    assert_true(settings_check_fields(APP.settings, &problems) &&
                settings_check_fields(NULL, &problems));
    assert_false(settings_check_fields(no_section, &problems));
    assert_problem(&problems, "'zoom' needs a section");
    assert_false(settings_check_fields(too_large, &problems));
    assert_problem(&problems, "over the limit of 256 bytes");
    problems_clear(&problems);
}
