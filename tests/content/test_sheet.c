#include "content/sheet.h"
#include "support/maps.h"

#define FRAME(x) "{'frame':{'x':" #x ",'y':0,'w':8,'h':8},'duration':100}"
#define FOUR_FRAMES "'frames':[" FRAME(0) "," FRAME(1) "," FRAME(2) "," FRAME(3) "]"

static Sheet *load(const char *name, const char *text, Problems *problems) {
    return sheet_load(quoted_file(name, text).text, NO_PLACE, problems);
}

/* The frames that the first clip shows at each tenth of a second. */
static Words sequence(const char *text) {
    Problems problems = {0};
    Sheet *sheet = load("s.json", text, &problems);
    assert_no_problems(&problems);
    Words shown = {""};
    for (int step = 0; step < 12; step++)
        shown = words("%s%d", shown.text,
                      sheet_frame(sheet, sheet->clips.items, step * 0.1 + 0.05)->source.x);
    sheet_free(sheet);
    return shown;
}

TEST(the_four_directions_and_repeat_play_as_in_the_editor) {
    static const char *const CASES[][3] = {
        {"forward", "0", "123123123123"},         {"reverse", "0", "321321321321"},
        {"pingpong", "0", "123212321232"},        {"pingpong_reverse", "0", "321232123212"},
        {"forward", "2", "123123333333"},         {"reverse", "1", "321111111111"},
        {"pingpong", "1", "123333333333"},        {"pingpong", "2", "123211111111"},
        {"pingpong_reverse", "3", "321232111111"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Words text = words(
            "{" FOUR_FRAMES
            ",'meta':{'frameTags':[{'name':'a','from':1,'to':3,'direction':'%s','repeat':'%s'}]}}",
            CASES[i][0], CASES[i][1]);
        assert_string_equal(sequence(text.text).text, CASES[i][2]);
    }
}

TEST(a_hash_keeps_its_file_order_and_frames_of_the_same_name) {
    assert_string_equal(
        sequence("{'frames':{'man 10':" FRAME(0) ",'man 2':" FRAME(1) ",'man 2':" FRAME(
                     2) ",'a\\'\t':" FRAME(3) "},"
                                              "'meta':{'frameTags':[],'layers':[{'data':'"
                                              "two\nlines'}]}}")
            .text,
        "012301230123");
}

TEST(each_frame_lasts_its_own_duration) {
    assert_string_equal(
        sequence("{'frames':[{'frame':{'x':0,'w':1,'h':1},'duration':300}," FRAME(1) "]}").text,
        "000100010001");
}

TEST(the_picture_is_found_beside_the_sheet_whatever_path_the_file_gives) {
    static const char *const CASES[][2] = {{"'image':'C:\\\\Users\\\\me\\\\art.png'", "/art.png"},
                                           {"'image':'/home/me/art.png'", "/art.png"},
                                           {"'image':'assets/art.png'", "/art.png"},
                                           {"'image':'sub/deep.png'", "/sub/deep.png"},
                                           {"'image':'renamed.png'", "/hero.png"},
                                           {"", "/hero.png"}};
    test_file("art.png", "");
    test_file("hero.png", "");
    test_file("sub/deep.png", "");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Problems problems = {0};
        Sheet *sheet =
            load("hero.json", words("{" FOUR_FRAMES ",'meta':{%s}}", CASES[i][0]).text, &problems);
        assert_that(text_ends_with(sheet->image.path, CASES[i][1]) && os_is_file(sheet->image.path),
                    "%s", sheet->image.path);
        sheet_free(sheet);
    }
}

TEST(a_slice_named_feet_moves_the_anchor_from_each_of_its_keys_on) {
    Problems problems = {0};
    Sheet *sheet = load(
        "s.json",
        "{" FOUR_FRAMES
        ",'meta':{'slices':[{'name':'Feet','keys':[{'frame':0,'bounds':{'x':1,'y':2,'w':2,'h':3}},"
        "{'frame':2,'bounds':{'x':1,'y':2,'w':2,'h':3},'pivot':{'x':5,'y':5}}]}]}}",
        &problems);
    assert_true(sheet->frames.items[1].corner.x == -2 && sheet->frames.items[1].corner.y == -5);
    assert_true(sheet->frames.items[3].corner.x == -6 && sheet->frames.items[3].corner.y == -7);
    sheet_free(sheet);
}

TEST(every_fault_of_a_sheet_is_explained) {
    Problems problems = {0};
    assert_null(
        load("s.json",
             "{'frames':[{'frame':{'x':0}}],'meta':{'frameTags':[{'name':'run','from':0,'to':5},"
             "{'name':'hop','from':0,'to':0,'direction':'sideways'}]}}",
             &problems));
    assert_problem(&problems, "frame 0: 'w' must be a number");
    assert_problem(&problems, "tag 'run' runs to frame 5, but the last frame is 0; tags keep");
    assert_problem(&problems, "tag 'hop': the direction 'sideways'");
    assert_null(load("s.json", "{'meta':{}}", &problems));
    assert_problem(&problems, "found no frames");
    assert_null(load("s.json", "{\n'frames':[,", &problems));
    assert_problem(&problems, "s.json:2: not valid JSON");
    problems_clear(&problems);
}
