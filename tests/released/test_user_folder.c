/* A user's folder as release 0.1 left it opens whole. */
#include "dungeon/play/screens.h"
#include "game/game.h"
#include "support/console.h"

#define STORED "tests/released/0.1/"

static void copy_in(void *context, const char *path) {
    Problems problems = {0};
    Bytes bytes = os_read(&problems.arena, path, NO_LOCATION, &problems);
    test_bytes(text_format("0.1/%s", path + strlen(STORED)).text, bytes.data, bytes.size);
    problems_clear(&problems);
}

static void assert_unchanged(void *console, const char *path) {
    Problems problems = {0};
    Bytes old = os_read(&problems.arena, path, NO_LOCATION, &problems),
          now = os_read(&problems.arena, console_path(console, path + strlen(STORED)).text,
                        NO_LOCATION, &problems);
    assert_no_problems(&problems);
    assert_that(old.size == now.size && memcmp(old.data, now.data, old.size) == 0, "%s", path);
    problems_clear(&problems);
}

TEST(the_record_the_settings_the_best_run_and_the_wing_are_all_there) {
    Problems problems = {0};
    os_each_file(STORED "user", copy_in, NULL, &problems);
    Console *console = console_open("0.1");
    Shell *shell = console->shell;
    assert_string_equal(shell->notice.text.text, "");
    LevelRecord record = campaign_record(shell, 0);
    assert_true(record.is_finished && record.seconds == 2.65);
    assert_true(shell->settings.options.full_screen);

    Timeline timeline; /* it was set with the start moved, so it drifts, but it plays to its end */
    assert_true(app_load_timeline(&console->app, &timeline,
                                  console_path(console, "user/best/meadow.tmx.replay").text,
                                  &problems));
    assert_int_equal(timeline.length, 159);
    timeline_free(&timeline);
    problems_clear(&problems);
    assert_true(console_start_level(console, app_first_level(&console->app).text));
    os_each_file(STORED "user", assert_unchanged, console, &problems);

    assert_true(dungeon_load_wing(shell, (WingRequest){7, SIDE_EAST}));
    const Wing *wing = &dungeon_mode_of(shell)->wing;
    assert_true(wing->rooms.count == 12 && wing->rooms.items[0].is_visited &&
                !wing->rooms.items[1].is_visited);
    console_close(console);
}
