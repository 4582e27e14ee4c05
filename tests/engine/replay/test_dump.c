#include "replay/checks/dump.h"
#include "support/replay_fixture.h"

#define SCRIPT(level, ticks) "rollick-replay 1\nlevel " level "\n10\n" ticks " right\n"

/* Writes a dump if `against` is NULL. Returns what it had to say. */
static Problems run(const char *text, const char *settings, Text *out, const char *against) {
    ReplayFixture fixture;
    Dump dump;
    Problems problems = {0};
    replay_fixture_open(&fixture, text, settings);
    FILE *file = against ? fopen(test_file("d", against).text, "rb")
                         : fmemopen(out->text, sizeof out->text, "w");
    bool fine =
        dump_open(&dump, against ? NULL : file, lines_from(against ? file : NULL, "d", &problems));
    while (fine && playback_step(&fixture.playback) < PLAYBACK_ENDED)
        fine = dump_tick(&dump, fixture.playback.world, fixture.playback.tick);
    if (fine) dump_end(&dump, fixture.playback.tick);
    dump_close(&dump);
    fclose(file);
    replay_fixture_close(&fixture);
    return problems;
}

static Text good_dump(void) {
    Text dump = {""};
    run(SCRIPT("yard", "5"), "", &dump, NULL);
    return dump;
}

/* NULL for nothing. */
static void assert_says(const char *text, const char *settings, const char *dump,
                        const char *message) {
    Problems problems = run(text, settings, NULL, dump);
    assert_problem(&problems, message);
    assert_int_equal(problems.errors, message != NULL);
    problems_clear(&problems);
}

TEST(it_names_the_first_tick_and_field_that_differ) {
    assert_says(SCRIPT("yard", "5"), "", good_dump().text, NULL);
    assert_says(SCRIPT("yard", "5"), "run.speed=60", good_dump().text,
                "d: first difference at tick 11: player.x is 9, and in the dump 10");
    assert_says(SCRIPT("yard+slower", "5"), "", good_dump().text,
                "tick 0: walker@3.speed is 5, and in the dump 10");
}

TEST(a_value_that_changes_on_only_one_side_is_a_difference) {
    assert_says(SCRIPT("yard", "5"), "run.speed=0", good_dump().text,
                "tick 11: player.x is 8, and in the dump 10");
}

TEST(a_field_or_an_entity_that_only_one_side_has_is_passed_over) {
    assert_says(SCRIPT("yard+drone", "5"), "", good_dump().text, NULL);
    assert_says(SCRIPT("yard", "5"), "",
                text_with(good_dump().text, "tick 3\n", "tick 3\nplayer.mood = 2\n").text, NULL);
}

TEST(a_dump_of_another_length_or_a_file_that_is_none_is_named_as_such) {
    assert_says(SCRIPT("yard", "6"), "", good_dump().text, "the dump ends before tick 16");
    assert_says(SCRIPT("yard", "4"), "", good_dump().text, "the dump goes on after tick 14");
    assert_says(SCRIPT("yard", "5"), "", "tick,player\n", "d:1: expected 'rollick-dump 1'");
    assert_says(SCRIPT("yard", "5"), "", text_with(good_dump().text, "tick 3\n", "tick 9\n").text,
                "or 'tick 3'");
}
