#include "support/test.h"
#include "support/toy_game.h"

typedef struct Reading {
    TuningDraft draft;
    Problems problems;
    Path path;
} Reading;

static bool read_bytes(Reading *reading, const char *text, size_t size) {
    reading->problems = (Problems){0};
    reading->path = test_bytes("t.ini", text, size);
    tuning_begin(&reading->draft, &TOY_GAME.tuning);
    return tuning_read(&reading->draft, reading->path.text, &reading->problems);
}

static bool read_text(Reading *reading, const char *text) {
    return read_bytes(reading, text, strlen(text));
}

static double value_of(const Reading *reading, const char *key) {
    FieldLeaf leaf;
    assert_true(tuning_find(&TOY_GAME.tuning, &reading->draft.values, key, &leaf));
    return field_number(&leaf, &reading->draft.values);
}

TEST(however_it_is_typed_or_saved_a_file_means_the_same) {
    ShortText long_comment = text_format("[run]\nspeed=9.8 ;%0400d\n[shot.toy]\ndamage=4\n", 0);
    const char *const FORMS[] = {
        "[run]\nspeed = 9.8\n[shot.toy]\ndamage = 4\n",
        "[run]\r\nspeed = 9.8\r\n\r\n[shot.toy]\r\ndamage = 4\r\n",
        "[run]\rspeed = 9.8\r[shot.toy]\rdamage = 4",
        "\xEF\xBB\xBF[run]\nspeed = 9.8\n[shot.toy]\ndamage = 4",
        "\t[ RUN ]\n\ttop_speed\t=\t500\n\tSpeed\t=\t9.8\t\n  [Shot.Toy]\n    DAMAGE: +4.0\n",
        "# note\n[run] ; it's \"fast\n speed=9.8# "
        "px/s\n[shot.toy]\ndamage=\"4\";each\n[file]\nversion=1",
        "run.speed =\xC2\xA0 9.8\xC2\xA0\nshot.toy.damage = 4\n",
        "[run]\nspeed:9.8\f\n[]\nshot.toy.damage\v= 4\n",
        long_comment.text};
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        Reading reading;
        read_text(&reading, FORMS[i]);
        assert_no_problems(&reading.problems);
        assert_true(value_of(&reading, "run.speed") == 9.8 &&
                    value_of(&reading, "shot.toy.damage") == 4);
    }
}

TEST(every_bad_line_is_reported_with_its_number) {
    Reading reading;
    assert_false(read_text(&reading, "[run]\r\nsped = 1\r\n\r\nspeed = 9,8\r\nspeed "
                                     "5\r\n[world]\r\ntick_rate = 20\r\n[shot\r\n"));
    assert_problem(&reading.problems,
                   "t.ini:2: unknown tuning key 'run.sped'; did you mean 'run.speed'?");
    assert_problem(&reading.problems, "t.ini:4: run.speed is '9,8', with a comma; write 9.8");
    assert_problem(&reading.problems,
                   "t.ini:5: expected 'key = value' or '[section]', not 'speed 5'");
    assert_problem(&reading.problems,
                   "t.ini:7: world.tick_rate is 20, out of range: it must be from 30 to 240 Hz");
    assert_problem(&reading.problems, "t.ini:8: expected 'key = value'");
    assert_int_equal(reading.problems.errors, 5);
    problems_clear(&reading.problems);
}

TEST(a_bad_line_costs_only_itself) {
    char text[3 * MAX_LINE_BYTES];
    int size = snprintf(text, sizeof text,
                        "[run]\nspeed = 7\nspeed = fast\nwhat\n%0*d\nx%cy\ntop_speed = 400\n"
                        "[shot.toy\ndamage = 4\n[world] oops\ntick_rate = 120\n",
                        MAX_LINE_BYTES + 1, 0, '\0');
    Reading reading;
    assert_false(read_bytes(&reading, text, (size_t)size));
    static const int BAD_LINES[] = {3, 4, 5, 6, 8, 10};
    assert_int_equal(reading.problems.errors, COUNT_OF(BAD_LINES));
    for (int i = 0; i < COUNT_OF(BAD_LINES); i++)
        assert_problem(&reading.problems, text_format("t.ini:%d: ", BAD_LINES[i]).text);
    static const struct {
        const char *key;
        int value, line;
    } GOOD[] = {{"run.speed", 7, 2},
                {"run.top_speed", 400, 7},
                {"shot.toy.damage", 4, 9},
                {"world.tick_rate", 120, 11}};
    for (int i = 0; i < COUNT_OF(GOOD); i++) {
        FieldLeaf leaf;
        assert_true(tuning_find(&TOY_GAME.tuning, &reading.draft.values, GOOD[i].key, &leaf));
        assert_near(value_of(&reading, GOOD[i].key), GOOD[i].value, 0);
        assert_int_equal(reading.draft.origins[leaf.index].location.line, GOOD[i].line);
    }
    problems_clear(&reading.problems);
}

TEST(a_quoted_value_keeps_its_comment_marks_and_signs) {
    static const char *const CASES[][2] = {{"= \"a ; b\"", "a ; b"},
                                           {"= \"a # b\" ; note", "a # b"},
                                           {": \"a = b\t; c: d\" # \"note\"", "a = b\t; c: d"},
                                           {"= \" ;\"", " ;"},
                                           {"= \"\"\"", "\""},
                                           {"= a, b ; note", "a, b"},
                                           {"= 5\" nail ; note", "5\" nail"},
                                           {"=", ""}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Reading reading;
        read_text(&reading, text_format("[world]\nsolid_layers %s\n", CASES[i][0]).text);
        assert_no_problems(&reading.problems);
        assert_string_equal(world_tuning_of(&reading.draft.values)->solid_layers, CASES[i][1]);
    }
}

TEST(files_that_cannot_be_read_as_tuning_say_why) {
    Reading reading;
    assert_false(read_text(&reading, "[file]\nversion = 2\n"));
    assert_problem(&reading.problems, "t.ini:2: this is tuning version 2");
    problems_clear(&reading.problems);
    assert_false(read_bytes(&reading, "\xFF\xFE[\0r\0", 6));
    assert_problem(&reading.problems, "save it as UTF-8");
    problems_clear(&reading.problems);
    char long_line[2 * MAX_LINE_BYTES];
    snprintf(long_line, sizeof long_line, "[run]\nspeed = %0*d\n", MAX_LINE_BYTES, 1);
    assert_false(read_text(&reading, long_line));
    assert_problem(&reading.problems, "t.ini:2: the line is over the limit");
    problems_clear(&reading.problems);
}

TEST(a_key_that_is_set_twice_takes_the_later_value_with_a_warning) {
    Reading reading;
    assert_true(read_text(&reading, "[run]\nspeed = 1\nspeed = 2\n"));
    assert_problem(&reading.problems, "t.ini:3: warning: run.speed is also set on line 2");
    assert_near(value_of(&reading, "run.speed"), 2, 0);
    problems_clear(&reading.problems);
}

TEST(a_broken_rule_between_keys_is_blamed_on_the_later_layer) {
    Reading reading;
    assert_true(read_text(&reading, "[run]\nspeed = 50\ntop_speed = 50\n"));
    assert_false(tuning_check(&reading.draft, &reading.problems));
    assert_problem(&reading.problems,
                   "t.ini:2: run.speed (50) must be less than run.top_speed (50)");
    tuning_set(&reading.draft, "run.top_speed", "40", location_in("later", 9), &reading.problems);
    assert_false(tuning_check(&reading.draft, &reading.problems));
    assert_problem(&reading.problems, "later:9: run.speed (50)");
    problems_clear(&reading.problems);
}

TEST(a_pinned_value_wins_over_what_comes_after) {
    Reading reading;
    read_text(&reading, "");
    assert_true(
        tuning_pin(&reading.draft, "run.speed=7", location_in("--set", 0), &reading.problems));
    assert_true(
        tuning_set(&reading.draft, "run.speed", "8", location_in("replay", 2), &reading.problems));
    assert_near(value_of(&reading, "run.speed"), 7, 0);
}

TEST(a_file_makes_kinds_by_naming_them_and_a_setting_only_by_their_first_key) {
    Reading reading;
    assert_true(read_text(&reading, "[shot.arrow]\ndrop = 5\n[shot.bolt]\nspeed = 7\n"));
    assert_true(value_of(&reading, "shot.arrow.drop") == 5 &&
                value_of(&reading, "shot.bolt.drop") == 0);
    FileLocation location = location_in("later", 1);
    assert_false(tuning_set(&reading.draft, "shot.arow.drop", "1", location, &reading.problems));
    assert_problem(&reading.problems, "did you mean 'shot.arrow.drop'?");
    assert_true(tuning_set(&reading.draft, "shot.dart.detect", "box", location, &reading.problems));
    assert_int_equal(reading.draft.values.kind_count, 3);
    problems_clear(&reading.problems);
}

TEST(a_kind_with_a_bad_name_or_past_the_limit_is_refused) {
    Reading reading;
    assert_false(read_text(&reading, "[shot.big gun]\nspeed = 1\n"));
    assert_problem(&reading.problems, "t.ini:2: such a name is 1 to 23 letters");
    for (int i = 0; i <= MAX_SHOT_KINDS; i++)
        assert_int_equal(tuning_set(&reading.draft, text_format("shot.k%d.detect", i).text, "ray",
                                    location_in("x", i), &reading.problems),
                         i < MAX_SHOT_KINDS);
    assert_problem(&reading.problems, "'k64' is over the limit of 64 kinds");
    problems_clear(&reading.problems);
}
