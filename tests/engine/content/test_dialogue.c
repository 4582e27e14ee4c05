/* The dialogue format. */
#include "content/dialogue.h"
#include "core/maths.h"
#include "support/test.h"

static const Dialogue *parse(const char *text, Problems *problems) {
    return dialogue_parse(&problems->arena,
                          (Bytes){arena_text(&problems->arena, text), strlen(text)}, "a.dialogue",
                          problems);
}

TEST(a_file_reads_the_same_however_its_lines_end_and_whatever_comes_between_them) {
    static const char *const TEXTS[] = {
        "dialogue 1\nÉlise: Well; #1, then: café?\n* Yes -> b @if keys>=-2\n== b\n@set keys += 1",
        "\xef\xbb\xbf# Hers\r\n\r\nDialogue  1 \r\n  Élise:  Well; #1, then: café?\t\r\n"
        "*Yes->b  @if  keys >= -2\r\n\r\n==b\r\n@set keys+=1\r\n",
        "dialogue 1\rÉlise: Well; #1, then: café?\r* Yes -> b @if keys >= -2\r== b\r@set keys += "
        "1\r"};
    uint64_t first = 0;
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        Problems problems = {0};
        const Dialogue *dialogue = parse(TEXTS[i], &problems);
        assert_true(dialogue && dialogue->steps.count == 4);
        const DialogueStep *steps = dialogue->steps.items;
        assert_string_equal(steps[0].speaker, "Élise");
        assert_string_equal(steps[0].text, "Well; #1, then: café?");
        assert_string_equal(steps[1].text, "Yes");
        assert_true(steps[1].target == 3 && steps[1].condition.number == -2);
        if (i == 0) first = dialogue_hash(dialogue);
        assert_true(dialogue_hash(dialogue) == first);
        problems_clear(&problems);
    }
}

TEST(each_mistake_is_named_with_its_line) {
    static const char *const CASES[][2] = {
        {"Hello", "a.dialogue:1: expected 'dialogue 1' first"},
        {"dialogue 2", "this is dialogue version 2"},
        {"dialogue 1\nHi\n-> lost", "a.dialogue:3: there is no section '== lost'"},
        {"dialogue 1\n* Yes", "a.dialogue:2: a choice must come straight after a page"},
        {"dialogue 1\n== a\nHi\n== a", "a.dialogue:4: a section needs a name of its own"},
        {"dialogue 1\nHi @if keys = 1", "expected a field, one of ==, !="},
        {"dialogue 1\n@set keys = many", "'many'"},
        {"dialogue 1\n@if keys", "'@if' goes at the end"},
        {"dialogue 1\nBye -> end", "need lines of their own"},
        {"dialogue 1\nHi\n* Pay @set keys = 1", "need lines of their own"},
        {"dialogue 1\nHi @If keys", "in small letters"},
        {"dialogue 1\nHi\n* Yes\n  Good", "a.dialogue:4: a reply cannot be indented"},
        {"dialogue 1\n@give key", "expected '@set"},
        {"dialogue 1\nHi\n*1\n*2\n*3\n*4\n*5\n*6\n*7",
         "a.dialogue:9: over the limit of 6 choices"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Problems problems = {0};
        assert_null(parse(CASES[i][0], &problems));
        assert_problem(&problems, CASES[i][1]);
        problems_clear(&problems);
    }
}

TEST(a_typed_text_has_a_page_between_each_two_blank_lines) {
    char page[MAX_LINE_BYTES + 1];
    const char *rest = dialogue_split_page("\nOne\r\nand on\r\n \r\n\r\nTwo\n", page);
    assert_string_equal(page, "One\nand on");
    rest = dialogue_split_page(rest, page);
    assert_string_equal(page, "Two");
    assert_null(dialogue_split_page(rest, page));
}
