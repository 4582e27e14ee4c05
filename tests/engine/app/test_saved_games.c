/* The file of a saved game. */
#include <unistd.h>

#include "core/maths.h"
#include "core/random.h"
#include "saves/saved_game.h"
#include "support/child.h"
#include "support/test.h"

enum { ENTRIES = 500 };

/* Every value is `number`, so a mixture of two saves would show. */
static bool save(const char *folder, int number) {
    Problems problems = {0};
    SaveFile file = save_file_in(folder, saved_game_name(0).text);
    SavedGame game = {{"caves.world:hall.tmx"}, {"caves.world"}, .seconds = number};
    for (int i = 0; i < ENTRIES; i++)
        lasting_set(&game.state, text_format("lasting.flags[%d]", i).text,
                    text_from_number(number).text);
    bool is_written = saved_game_write(&game, &file, &problems);
    saved_game_free(&game);
    problems_clear(&problems);
    return is_written;
}

static int assert_whole(const char *path) {
    Problems problems = {0};
    SavedGame game;
    assert_true(saved_game_read(&game, path, &problems));
    assert_int_equal(game.state.entries.count, ENTRIES);
    for (int i = 0; i < ENTRIES; i++)
        assert_string_equal(game.state.entries.items[i].value, text_from_number(game.seconds).text);
    saved_game_free(&game);
    return (int)game.seconds;
}

static int save_again_and_again(const char *folder, int number) {
    for (int turn = 1; turn < 1000; turn++) save(folder, number + turn);
    return 0;
}

TEST(killed_at_any_moment_a_save_is_the_old_one_or_the_new_one) {
    Path file = test_file("killed/save-1.json", ""), folder = path_beside(file.text, ".");
    Random random = 1;
    for (int round = 1; round <= 40; round++) {
        assert_true(save(folder.text, 1000 * round));
        uint64_t stamp = os_stamp(file.text);
        intptr_t child = child_start(save_again_and_again, folder.text, 1000 * round);
        for (int naps = 0; naps < 20000 && os_stamp(file.text) == stamp; naps++) usleep(1000);
        usleep((useconds_t)random_below(&random, 8000));
        child_kill(child);
        child_wait(child);
        assert_in_range(assert_whole(file.text), 1000 * round + 1, 1000 * round + 999);
    }
}

TEST(an_edited_file_may_have_plain_numbers_and_flags) {
    Problems problems = {0};
    SavedGame game;
    Path path = test_file("edited.json", "{\"version\": 1.0, \"level\": \"a.tmx\",\r\n"
                                         "\"state\": {\"a\": 3, \"b\": true, \"c\": \"x y\"}}");
    assert_true(saved_game_read(&game, path.text, &problems));
    assert_string_equal(lasting_get(&game.state, "a"), "3");
    assert_string_equal(lasting_get(&game.state, "b"), "true");
    assert_string_equal(game.began.address, "a.tmx");
    saved_game_free(&game);
}

TEST(a_newer_or_damaged_file_is_refused_with_its_cause) {
    static const char *const CASES[][2] = {
        {"{\"version\": 2}", "this is save version 2"},
        {"{\"version\": 1, \"level\": \"a.tmx\"}", "expected 'version', 'level' and 'state'"},
        {"{\"version\": 1, \"level\": \"a\", \"state\": {\"k\": []}}", "expected 'k' to be"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Problems problems = {0};
        SavedGame game;
        assert_false(saved_game_read(&game, test_file("bad.json", CASES[i][0]).text, &problems));
        assert_problem(&problems, CASES[i][1]);
        saved_game_free(&game);
        problems_clear(&problems);
    }
}
