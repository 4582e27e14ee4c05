#include "core/field.h"
#include "support/test.h"

typedef struct Inner {
    bool flag;
    double amount;
} Inner;

typedef struct Outer {
    int kind, count;
    Inner inner;
    Vec2 location;
    int sparkle;
    char label[8];
} Outer;

static const char *const KINDS[] = {"small", "large", NULL};
static const Field INNER[] = {{FIELD(Inner, flag), .initial = "true"},
                              {FIELD(Inner, amount), SETTING("1.5", 0, 10, "px")},
                              {0}};
static const Field OUTER[] = {
    {FIELD(Outer, kind), .initial = "large", .choices = KINDS},
    {FIELD(Outer, count), SETTING("2", 0, 9, "")},
    {FIELD_GROUP(Outer, inner, INNER)},
    {FIELD_AS("", Outer, location)},
    {FIELD(Outer, sparkle), .flags = FIELD_COSMETIC},
    {FIELD(Outer, label), .initial = "hello"},
    {0},
};

TEST(a_walk_names_every_leaf_in_order) {
    ShortText names = {""};
    for (FieldWalk walk = field_walk(OUTER); field_next(&walk);)
        names = text_format("%s %s", names.text, walk.leaf.name);
    assert_string_equal(names.text, " kind count inner.flag inner.amount x y sparkle label");
}

TEST(the_hash_skips_padding_and_can_skip_cosmetic_fields) {
    Outer a, b;
    memset(&a, 0, sizeof a);
    memset(&b, 0x55, sizeof b);
    fields_reset(OUTER, &a);
    fields_reset(OUTER, &b);
    b.location = vec(-0.0, 0);
    assert_true(fields_hash(0, OUTER, &a, FIELD_COSMETIC) ==
                fields_hash(0, OUTER, &b, FIELD_COSMETIC));
    assert_true(fields_hash(0, OUTER, &a, 0) != fields_hash(0, OUTER, &b, 0));
    b.inner.amount = nextafter(1.5, 2);
    assert_true(fields_hash(0, OUTER, &a, FIELD_COSMETIC) !=
                fields_hash(0, OUTER, &b, FIELD_COSMETIC));
}

TEST(a_bad_value_is_explained_and_changes_nothing) {
    static const char *const CASES[][3] = {
        {"kind", "lrage", "did you mean 'large'?"},  {"count", "1.5", "whole number"},
        {"inner.flag", "maybe", "true or false"},    {"inner.amount", "11", "from 0 to 10 px"},
        {"inner.amount", "9,8", "write 9.8"},        {"inner.amount", "nan", "must be a number"},
        {"inner.amount", "0x2", "must be a number"}, {"inner.amount", "1e999", "must be a number"},
        {"inner.amount", "", "needs a number"},      {"label", "12345678", "7 bytes"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Outer outer = {0};
        fields_reset(OUTER, &outer);
        uint64_t before = fields_hash(0, OUTER, &outer, 0);
        Problems problems = {0};
        FieldLeaf leaf;
        assert_true(field_find(OUTER, CASES[i][0], &leaf));
        assert_false(field_read(&leaf, &outer, CASES[i][1], location_in("f", 3), &problems));
        assert_problem(&problems, CASES[i][2]);
        assert_true(fields_hash(0, OUTER, &outer, 0) == before);
        problems_clear(&problems);
    }
}

TEST(a_setting_of_64_bits_is_written_whole) {
    typedef struct Wide {
        uint64_t seed;
    } Wide;
    static const Field WIDE_FIELDS[] = {{FIELD(Wide, seed), SETTING("5000000000", 0, 1e15, "")},
                                        {0}};
    Wide wide = {UINT64_MAX};
    fields_reset(WIDE_FIELDS, &wide);
    assert_true(wide.seed == 5000000000);
}

TEST(numbers_read_back_as_they_were_written) {
    static const double NUMBERS[] = {0.1, 1.0 / 3, 208, -1e-17, 123456.789012345678};
    for (int i = 0; i < COUNT_OF(NUMBERS); i++) {
        double back;
        assert_true(text_to_number(text_from_number(NUMBERS[i]).text, &back) && back == NUMBERS[i]);
    }
    assert_string_equal(text_from_number(0.1).text, "0.1");
    assert_string_equal(text_from_number(-0.0).text, "0");
}

TEST(paths_are_joined_and_made_relative) {
    assert_string_equal(path_beside("maps/a.tmx", "..\\art\\b.png").text, "maps/../art/b.png");
    assert_string_equal(path_beside("a.tmx", "b.png").text, "b.png");
    assert_string_equal(path_beside("maps/a.tmx", "C:\\b.png").text, "C:/b.png");
    assert_string_equal(path_between("/g/runs/x/a.replay", "/g/runs2/b.tmx").text,
                        "../../runs2/b.tmx");
    assert_string_equal(path_stem("C:\\art\\hero.v2.json").text, "hero.v2");
}

TEST(the_first_error_is_kept_however_many_warnings_came_before) {
    Problems problems = {0};
    for (int i = 0; i < MAX_PROBLEMS + 5; i++) warn(&problems, location_in("f", i), "odd");
    fail(&problems, (FileLocation){"f", 7, 12}, "%s", "bad %s\x1b");
    assert_problem(&problems, "f:7: object 12: bad %s ");
    assert_int_equal(problems.list.count, MAX_PROBLEMS + 1);
    problems_clear(&problems);
}
