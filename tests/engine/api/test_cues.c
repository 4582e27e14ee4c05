#include "platform/rendering/cues.h"
#include "support/test.h"

static Cues cues;

static Path file_of_events(int count) {
    Arena arena = {0};
    LIST(char) text = {0};
    for (int i = 0; i < count; i++) {
        ShortText section = text_format("[event.e%d]\nsound = s%d\n", i, i);
        LIST_APPEND(&arena, &text, section.text, strlen(section.text));
    }
    Path path = test_bytes("effects.ini", text.items, (size_t)text.count);
    arena_free(&arena);
    return path;
}

TEST(every_event_up_to_the_limit_has_its_own_cue) {
    static const int COUNTS[] = {200, 1024};
    Problems problems = {0};
    for (int i = 0; i < COUNT_OF(COUNTS); i++) {
        assert_true(cues_read(&cues, file_of_events(COUNTS[i]).text, &problems));
        assert_int_equal(cues.count, COUNTS[i]);
        for (int k = 0; k < COUNTS[i]; k++)
            assert_string_equal(cues_find(&cues, text_format("e%d", k).text)->sound,
                                text_format("s%d", k).text);
    }
    assert_string_equal(cues_find(&cues, "unlisted")->sound, "");
}

TEST(a_file_over_the_limit_is_refused_and_the_old_cues_stay) {
    Problems problems = {0};
    assert_true(cues_read(&cues, file_of_events(2).text, &problems));
    assert_false(cues_read(&cues, file_of_events(MAX_CUES + 1).text, &problems));
    assert_problem(&problems,
                   text_format("'e%d' is over the limit of %d kinds", MAX_CUES, MAX_CUES).text);
    assert_int_equal(cues.count, 2);
    problems_clear(&problems);
}

TEST(mistakes_are_reported_with_their_lines) {
    Problems problems = {0};
    Path path =
        test_file("effects.ini", "[event.hop]\nshake = 1\nshake = 2\nsond = a\nrumble = 5\nwhat\n"
                                 "[event.a b]\nflash = true\n[file]\nversion = 2\n");
    assert_false(cues_read(&cues, path.text, &problems));
    assert_problem(&problems, "event.hop.shake is also set on line 2; this later value counts");
    assert_problem(&problems,
                   ":4: unknown effects key 'event.hop.sond'; did you mean 'event.hop.sound'?");
    assert_problem(&problems, ":5: event.hop.rumble is 5, out of range");
    assert_problem(&problems, ":6: expected 'key = value' or '[section]', not 'what'");
    assert_problem(&problems, ":8: such a name is 1 to 23 letters, digits, _ or -, not 'a b'");
    assert_problem(&problems, ":10: this is effects version 2, and this build reads version 1");
    problems_clear(&problems);
}
