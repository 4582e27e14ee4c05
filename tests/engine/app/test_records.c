/* A best time and its ghost belong to the level and the tuning that they were set under. */
#include "toy/toy_console.h"

#define HONEST_TUNING "[jump]\nheight = 56\n"

static ShortText level_name(void) { return text_format("assets/levels/%s", GAME.first_level); }

static Path ghost_path(const Console *console) {
    return console_path(console, text_format("user/best/%s.replay", GAME.first_level).text);
}

static double shown_time(const Console *console) {
    Level *level = shell_load_level(console->shell, app_first_level(&console->app).text);
    LevelId id = records_level_id(console->shell, level);
    level_free(level);
    return records_get(console->shell, &id).seconds;
}

/* From the title to the results, after standing still for that many frames. */
static Console *finish(Console *console, int delay) {
    console_choose(console, "Play");
    console_wait_for(console, &LEVEL_SCREEN);
    console_wait(console, delay);
    console_key(SDL_SCANCODE_RIGHT, true);
    console_wait_for(console, &RESULTS_SCREEN);
    console_key(SDL_SCANCODE_RIGHT, false);
    return console;
}

static Console *reopen_with(Console *console, const char *name, const char *file,
                            const char *text) {
    console_write(console, file, text);
    console_close(console);
    return console_open_small(name);
}

static void assert_experiment_is_kept_apart(const char *name, const char *file, const char *edited,
                                            const char *honest) {
    Console *console = finish(console_open_small(name), 0);
    double honest_time = shown_time(console);
    uint64_t ghost = os_stamp(ghost_path(console).text);

    console = reopen_with(console, name, file, edited);
    assert_true(shown_time(console) == 0);
    finish(console, 0);
    assert_true(console_results(console)->is_best && shown_time(console) < honest_time - 0.3);
    console_choose(console, "Play again");
    console_wait_for(console, &LEVEL_SCREEN);
    assert_true(console->shell->play.race.chapter >= 0); /* it has a ghost of its own */

    console = finish(reopen_with(console, name, file, honest), 30);
    assert_true(shown_time(console) == honest_time && !console_results(console)->is_best);
    assert_true(ghost && os_stamp(ghost_path(console).text) == ghost);
    assert_non_null(strstr(console_results(console)->against_ghost.text, "behind"));
    console_close(console);
}

TEST(a_time_under_edited_tuning_replaces_neither_the_honest_time_nor_its_ghost) {
    assert_experiment_is_kept_apart("tuning", "assets/tuning.ini", "[run]\nspeed = 300\n",
                                    HONEST_TUNING);
}

TEST(nor_does_a_time_in_an_edited_level) {
    assert_experiment_is_kept_apart(
        "level", level_name().text,
        console_small_level("<object type='exit' x='130' y='200'/>").text,
        console_small_level("").text);
}

TEST(a_time_that_does_not_say_its_rules_is_placed_by_its_ghost) {
    Console *console = finish(console_open_small("old"), 60);
    ShortText old = text_format(
        "{\"version\": 1, \"levels\": {\"%s\": {\"seconds\": 3, \"coins\": 0, \"gems\": 0}}}",
        GAME.first_level);
    uint64_t ghost = os_stamp(ghost_path(console).text);
    console_write(console, "user/" PROGRESS_FILE, old.text);
    console = reopen_with(console, "old", "assets/tuning.ini", "[run]\nspeed = 300\n");
    assert_true(shown_time(console) == 3);
    finish(console, 0);
    assert_true(shown_time(console) < 1 && os_stamp(ghost_path(console).text) == ghost);

    console = finish(reopen_with(console, "old", "assets/tuning.ini", HONEST_TUNING), 120);
    LevelRecord first = progress_first(&console->shell->progress, GAME.first_level);
    assert_true(shown_time(console) == 3 && first.seconds == 3 && first.rules != UNKNOWN_RULES);
    console_close(console);
}
