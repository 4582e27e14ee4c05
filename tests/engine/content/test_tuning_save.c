#include "content/tuning/tuning.h"
#include "support/test.h"

static void assert_saves(const char *before, const char *key, const char *value,
                         const char *after) {
    Problems problems = {0};
    Path path = test_file("t.ini", before);
    assert_true(tuning_save_value(path.text, key, value, &problems));
    assert_string_equal(os_read(&problems.arena, path.text, NO_LOCATION, &problems).data, after);
    problems_clear(&problems);
}

TEST(only_the_value_changes_and_its_comment_keeps_its_column) {
    assert_saves("; top\n[a]\nx = 1     ; why = so\n[b]\nx = 2\n", "a.x", "0.25",
                 "; top\n[a]\nx = 0.25  ; why = so\n[b]\nx = 2\n");
    assert_saves("[a]\nx=1;c\n", "a.x", "100", "[a]\nx=100 ;c\n");
}

TEST(however_the_file_is_typed_the_line_that_counts_is_the_one_changed) {
    assert_saves("\xEF\xBB\xBF[ A ]\r\nx = 1\r\n\tX\t: 2", "a.x", "3",
                 "\xEF\xBB\xBF[ A ]\r\nx = 1\r\n\tX\t: 3");
    assert_saves("a.x = 1\n", "a.x", "3", "a.x = 3\n");
}

TEST(a_key_that_is_not_there_is_added_with_the_files_own_line_ending) {
    assert_saves("[a]\r\n; y = 1\r\nx = 1", "shot.a.y", "3",
                 "[a]\r\n; y = 1\r\nx = 1\r\n[shot.a]\r\ny = 3\r\n");
}
