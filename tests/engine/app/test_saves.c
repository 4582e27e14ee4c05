/* The files in the user's folder. */
#include <unistd.h>

#include "support/child.h"
#include "toy/toy_console.h"

static Settings load_settings(const char *folder, Problems *problems) {
    Settings settings = settings_default(APP.game, APP.settings);
    settings_load(&settings, folder, problems);
    return settings;
}

static Path folder_named(const char *name) {
    return path_beside(test_file(text_format("%s/made", name).text, "").text, "");
}

static void assert_holds(Path path, const char *text) {
    Problems problems = {0};
    Bytes bytes = os_read(&problems.arena, path.text, NO_LOCATION, &problems);
    assert_no_problems(&problems);
    assert_string_equal(bytes.data, text);
    problems_clear(&problems);
}

/* Each file gets the number. */
static bool save_both(const char *folder, int number, Problems *problems) {
    Progress progress = progress_load(folder, APP.record_counts, problems);
    Settings settings = load_settings(folder, problems);
    progress_add(&progress, "one.tmx", (LevelRecord){true, 12.5, {number, 1}});
    settings.options.music = number % 100;
    bool is_saved = progress_save(&progress, problems) && settings_save(&settings, problems);
    progress_free(&progress);
    return is_saved;
}

/* Returns the progress's number. */
static int assert_whole(const char *folder) {
    Problems problems = {0};
    Progress progress = progress_load(folder, APP.record_counts, &problems);
    Settings settings = load_settings(folder, &problems);
    int number = progress_first(&progress, "one.tmx").counts[COINS];
    assert_no_problems(&problems);
    assert_in_range((number - settings.options.music) % 100, 0, 1);
    progress_free(&progress);
    return number;
}

#ifndef _WIN32 /* which cannot limit the size of a file */
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>

/* Past that size, a write kills the process, or with `is_full` fails as it does on a full disk. */
static int save_in_a_child(const char *folder, int number, rlim_t most_bytes, bool is_full) {
    pid_t child = fork();
    if (child == 0) {
        Problems problems = {0};
        signal(SIGXFSZ, is_full ? SIG_IGN : SIG_DFL);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){most_bytes, most_bytes});
        _exit(save_both(folder, number, &problems) ? 0 : 10 + problems.errors);
    }
    int status;
    waitpid(child, &status, 0);
    return WIFSIGNALED(status) ? -1 : WEXITSTATUS(status);
}

TEST(killed_after_any_byte_of_a_save_the_old_or_the_new_file_is_whole) {
    Path folder = folder_named("bytes");
    assert_int_equal(save_in_a_child(folder.text, 1, 1 << 20, false), 0);
    int kills = 0;
    for (rlim_t bytes = 0; save_in_a_child(folder.text, 2, bytes, false) < 0;
         bytes += test_is_long() ? 1 : 23, kills++)
        assert_in_range(assert_whole(folder.text), 1, 2);
    assert_true(kills > 50 && assert_whole(folder.text) == 2);
}

TEST(a_full_disk_gives_one_message_and_keeps_the_old_file) {
    Path folder = folder_named("full");
    assert_int_equal(save_in_a_child(folder.text, 1, 1 << 20, false), 0);
    assert_int_equal(save_in_a_child(folder.text, 2, 10, true), 11);
    assert_int_equal(assert_whole(folder.text), 1);
}

#endif

static int save_again_and_again(const char *folder, int number) {
    Problems problems = {0};
    for (int turn = 1; turn < 99; turn++) save_both(folder, number + turn, &problems);
    return 0;
}

TEST(killed_at_any_moment_of_saving_again_and_again_the_files_are_whole) {
    Path folder = folder_named("moments"), progress = path_join(folder.text, PROGRESS_FILE);
    Random random = 1;
    for (int round = 0; round < 40; round++) {
        Problems problems = {0};
        int number = 100 * (round + 1);
        assert_true(save_both(folder.text, number, &problems));
        uint64_t stamp = os_stamp(progress.text);
        intptr_t child = child_start(save_again_and_again, folder.text, number);
        for (int naps = 0; naps < 20000 && os_stamp(progress.text) == stamp; naps++) usleep(1000);
        usleep((useconds_t)random_below(&random, 8000));
        child_kill(child);
        child_wait(child);
        assert_in_range(assert_whole(folder.text), number + 1, number + 99);
    }
}

#ifndef _WIN32 /* where a file that is open cannot be replaced */
static int replace_again_and_again(const char *path, int number) {
    Path other = path_beside(path, "next");
    for (int turn = 0; turn < number; turn++) {
        FILE *file = fopen(other.text, "wb");
        fputs(turn % 2 ? "short." : "a good deal longer.", file);
        fclose(file);
        os_rename(other.text, path);
    }
    return 0;
}

TEST(a_file_that_is_replaced_while_it_is_being_opened_is_read_whole) {
    Path path = test_file("replaced/file", "short.");
    intptr_t child = child_start(replace_again_and_again, path.text, 1000000);
    int cut = 0;
    for (int turn = 0; turn < 30000; turn++) {
        Problems problems = {0};
        Bytes bytes = os_read(&problems.arena, path.text, NO_LOCATION, &problems);
        cut += !bytes.data || !text_ends_with(bytes.data, ".");
        problems_clear(&problems);
    }
    child_kill(child);
    child_wait(child);
    assert_int_equal(cut, 0);
}
#endif

TEST(a_damaged_or_newer_file_is_kept_aside_and_reported) {
    static const char *const CASES[][3] = {
        {PROGRESS_FILE, "{\"version\": 1, \"levels\": {\"a\": {\"seco",
         "kept as progress.json.kept-1"},
        {PROGRESS_FILE, "{\"version\": 2}", "this is progress version 2"},
        {PROGRESS_FILE, "{\"version\": 1, \"levels\": {\"a\": 7}}", "kept as progress.json.kept-3"},
        {SETTINGS_FILE, "[file]\nversion = 2\n", "this is settings version 2"}};
    Path folder = folder_named("damaged");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Problems problems = {0};
        test_file(text_format("damaged/%s", CASES[i][0]).text, CASES[i][1]);
        assert_true(save_both(folder.text, 5, &problems));
        assert_problem(&problems, CASES[i][2]);
        assert_holds(path_join(folder.text, text_format("%s.kept-%d", CASES[i][0], i % 3 + 1).text),
                     CASES[i][1]);
        problems_clear(&problems);
    }
}

TEST(version_1_files_open_and_levels_that_this_game_lacks_are_kept) {
    Path folder = folder_named("old");
    test_file("old/" PROGRESS_FILE, "{\"version\": 1, \"levels\": {\"gone.tmx\": {\"seconds\": 3, "
                                    "\"coins\": 4, \"gems\": 1}}}");
    test_file("old/" SETTINGS_FILE, "\xEF\xBB\xBF[File]\r\nversion = 1\r\n[picture]\r\nSHAKE = "
                                    "off\r\n[button.jump]\r\nother_key = \"#\"");
    Problems problems = {0};
    assert_true(save_both(folder.text, 5, &problems));
    Progress progress = progress_load(folder.text, APP.record_counts, &problems);
    Settings settings = load_settings(folder.text, &problems);
    assert_no_problems(&problems);
    assert_true(progress_first(&progress, "gone.tmx").seconds == 3 && !settings.options.shake &&
                settings.options.flashing);
    assert_string_equal(settings.bindings.of[FIRST_GAME_BUTTON].names[BIND_KEY], "Space");
    assert_string_equal(settings.bindings.of[FIRST_GAME_BUTTON].names[BIND_OTHER_KEY], "#");
    progress_free(&progress);
}

TEST(a_bad_setting_costs_only_itself_and_saving_keeps_every_other_line) {
    const char *typed = "[sound]\nmusic = 0 ; quiet\neffects = 110\nbass = 3\nnonsense\n[picture]\n"
                        "flashing = false\n[button.jump]\nkey = Spcae\nother_key = Tab\n";
    Path folder = folder_named("one bad"), path = test_file("one bad/" SETTINGS_FILE, typed);
    Problems problems = {0};
    Settings settings = load_settings(folder.text, &problems);
    assert_problem(&problems, "settings.ini:3: sound.effects is 110, out of range");
    assert_problem(&problems, "settings.ini:9: there is no key named 'Spcae'");
    assert_int_equal(problems.errors, 4);
    problems_clear(&problems);
    const Binding *jump = &settings.bindings.of[FIRST_GAME_BUTTON];
    assert_true(settings.options.music == 0 && settings.options.sounds == 80 &&
                !settings.options.flashing);
    assert_true(text_is(jump->names[BIND_KEY], "Space") &&
                text_is(jump->names[BIND_OTHER_KEY], "Tab"));

    settings.options.sounds = 50;
    assert_true(settings_save(&settings, &problems));
    assert_holds(path, "[sound]\nmusic = 0 ; quiet\neffects = 50\nbass = 3\nnonsense\n[picture]\n"
                       "flashing = false\n[button.jump]\nkey = Spcae\nother_key = Tab\n");
}

TEST(two_copies_that_change_different_settings_keep_both) {
    Path folder = folder_named("two settings");
    Problems problems = {0};
    Settings one = load_settings(folder.text, &problems), other = one;
    one.options.music = 10;
    bindings_change(&other.bindings, FIRST_GAME_BUTTON, BIND_KEY, ";");
    assert_true(settings_save(&one, &problems) && settings_save(&other, &problems));
    Settings both = load_settings(folder.text, &problems);
    assert_no_problems(&problems);
    assert_int_equal(both.options.music, 10);
    assert_string_equal(both.bindings.of[FIRST_GAME_BUTTON].names[BIND_KEY], ";");
}

enum { COPIES = 4, LEVELS = 5 };

static int finish_many_levels(const char *folder, int copy) {
    Problems problems = {0};
    Progress progress = progress_load(folder, APP.record_counts, &problems);
    for (int level = 0; level < LEVELS; level++) {
        int lock = save_file_lock(&progress.file);
        progress_add(&progress, text_format("%d-%d", copy, level).text,
                     (LevelRecord){true, 9, .rules = 1});
        progress_add(&progress, "shared",
                     (LevelRecord){true, 10 + copy, {copy}, .rules = 1 + copy % 2});
        progress_save(&progress, &problems);
        os_unlock(lock);
    }
    return problems.errors;
}

TEST(copies_that_save_at_the_same_time_merge_their_progress) {
    Path folder = folder_named("copies");
    intptr_t children[COPIES];
    for (int i = 0; i < COPIES; i++) children[i] = child_start(finish_many_levels, folder.text, i);
    for (int i = 0; i < COPIES; i++) assert_int_equal(child_wait(children[i]), 0);
    Problems problems = {0};
    Progress progress = progress_load(folder.text, APP.record_counts, &problems);
    for (int i = 0; i < COPIES * LEVELS; i++)
        assert_true(progress_first(&progress, text_format("%d-%d", i / LEVELS, i % LEVELS).text)
                        .is_finished);
    assert_true(progress_of(&progress, "shared", 1).seconds == 10 &&
                progress_of(&progress, "shared", 2).seconds == 11);
    assert_int_equal(progress_first(&progress, "shared").counts[COINS], COPIES - 1);
    progress_free(&progress);
}

static Console *finish_level(Console *console) {
    console_choose(console, "Play");
    console_key(SDL_SCANCODE_RIGHT, true);
    console_wait_for(console, &RESULTS_SCREEN);
    return console;
}

TEST(with_a_folder_that_cannot_be_written_the_game_says_so_and_goes_on) {
    test_file("blocked/user", "a file where the folder should be");
    Console *console = finish_level(console_open_small("blocked"));
    assert_non_null(strstr(console->shell->notice.text.text, "cannot make this folder"));
    assert_true(progress_first(&console->shell->progress, GAME.first_level).is_finished);
    console_close(console);
}

TEST(a_newer_best_run_is_kept_aside_even_when_ghosts_are_off) {
    Console *console = console_open_small("run");
    ShortText name = text_format("user/best/%s.replay", GAME.first_level);
    console_write(console, name.text, "rollick-replay 2\n");
    console->shell->settings.options.ghost = false;
    finish_level(console);
    assert_non_null(strstr(console->shell->notice.text.text, "replay version 2"));
    assert_holds(console_path(console, text_format("%s.kept-1", name.text).text),
                 "rollick-replay 2\n");
    assert_true(os_is_file(console_path(console, name.text).text));
    console_close(console);
}

TEST(a_file_that_is_changed_while_the_game_runs_is_kept_aside_too) {
    Console *console = console_open_small("meanwhile");
    Shell *shell = console->shell;
    assert_true(progress_save(&shell->progress, &console->app.problems) &&
                progress_save(&shell->progress, &console->app.problems));
    assert_no_problems(&console->app.problems);
    console_write(console, "user/" PROGRESS_FILE, "{\"version\": 2}");
    assert_true(progress_save(&shell->progress, &console->app.problems));
    console_wait(console, 1);
    assert_non_null(strstr(shell->notice.text.text, "kept as " PROGRESS_FILE ".kept-1"));
    console_write(console, "user/" PROGRESS_FILE, "x");
    console_write(console, "user/" SETTINGS_FILE, "[file]\nversion = 2");
    console_close(console);

    console = console_open_small("meanwhile");
    assert_true(strstr(console->shell->notice.text.text, PROGRESS_FILE ".kept-2") &&
                strstr(console->shell->notice.text.text, SETTINGS_FILE ".kept-1"));
    console_close(console);
}
