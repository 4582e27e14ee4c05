#include "content/sprites/sheet.h"
#include "support/maps.h"

#define FRAME(x) "{'frame':{'x':" #x ",'y':0,'w':8,'h':8},'duration':100}"
#define FOUR_FRAMES "'frames':[" FRAME(0) "," FRAME(1) "," FRAME(2) "," FRAME(3) "]"

static Sheet *load(const char *name, const char *text, Problems *problems) {
    return sheet_load(quoted_file(name, text).text, NO_LOCATION, problems);
}

/* The frames that the first clip shows at each tenth of a second. */
static ShortText sequence(const char *text) {
    Problems problems = {0};
    Sheet *sheet = load("s.json", text, &problems);
    assert_no_problems(&problems);
    ShortText shown = {""};
    for (int step = 0; step < 12; step++)
        shown = text_format("%s%d", shown.text,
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
        ShortText text = text_format(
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
        Sheet *sheet = load(
            "hero.json", text_format("{" FOUR_FRAMES ",'meta':{%s}}", CASES[i][0]).text, &problems);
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

/* `names` is a list with commas. Each frame's x is its place in the file. `meta` is what goes in
 * that. */
static Sheet *load_named(const char *names, bool is_hash, const char *meta, Problems *problems) {
    char text[4096];
    int size = snprintf(text, sizeof text, "{'meta':{%s},'frames':%c", meta, is_hash ? '{' : '[');
    for (int x = 0; *names; x++) {
        int length = (int)strcspn(names, ",");
        ShortText start = is_hash ? text_format("'%.*s':{", length, names)
                                  : text_format("{'filename':'%.*s',", length, names);
        size += snprintf(text + size, sizeof text - (size_t)size,
                         "%s%s'frame':{'x':%d,'w':8,'h':8}}", x ? "," : "", start.text, x);
        names += length + (names[length] == ',');
    }
    snprintf(text + size, sizeof text - (size_t)size, "%c}", is_hash ? '}' : ']');
    return load("s.json", text, problems);
}

/* Of a sprite of five frames, the first of which has no tag, and the fourth has two. */
#define NESTED_TAGS                                                                                \
    "'frameTags':[{'name':'Jump','from':1,'to':3},{'name':'Top','from':3,'to':3},"                 \
    "{'name':'Run','from':4,'to':4}]"
#define SPLIT_NAMES "h #Jump 0.ase,h #Jump 1.ase,h #Jump 2.ase,h #Top 0.ase,h #Run 0.ase"

TEST(tags_find_their_frames_with_and_without_split_tags) {
    static const char *const CASES[][2] = {
        {SPLIT_NAMES, "0-2, 3-3, 4-4"},
        {"Jump,Jump,Jump,Top,Run", "0-2, 3-3, 4-4"},
        {"h2_01,h2_02,h2_03,h2_01,h2_01", "0-2, 3-3, 4-4"},
        {"h 0.ase,h 1.ase,h 2.ase,h 3.ase,h 4.ase", "1-3, 3-3, 4-4"},
        {"h # 0.ase,h #Jump 1.ase,h #Jump 2.ase,h #Top 3.ase,h #Run 4.ase", "1-3, 3-3, 4-4"},
        {"a,a,a,a,a", "1-3, 3-3, 4-4"}};
    for (int i = 0; i < 2 * COUNT_OF(CASES); i++) {
        Problems problems = {0};
        Sheet *sheet = load_named(CASES[i / 2][0], i % 2, NESTED_TAGS, &problems);
        assert_no_problems(&problems);
        ShortText ranges = {""};
        for (int k = 0; k < sheet->clips.count; k++)
            text_add_item(
                &ranges,
                text_format("%d-%d", sheet->clips.items[k].from, sheet->clips.items[k].to).text);
        assert_that(text_is(ranges.text, CASES[i / 2][1]), "%s gives %s", CASES[i / 2][0],
                    ranges.text);
        sheet_free(sheet);
    }
}

TEST(a_frame_in_a_hash_may_have_a_name_that_is_no_valid_json) {
    Problems problems = {0};
    Sheet *sheet = load_named("C:\\Users\\h 0.ase,caf\xe9 1.ase,", true, "", &problems);
    assert_no_problems(&problems);
    assert_int_equal(sheet->frames.count, 2);
    sheet_free(sheet);
}

TEST(tags_that_another_tool_lists_out_of_order_keep_their_frames) {
    Problems problems = {0};
    Sheet *sheet = load_named(
        "idle0,idle1,run0,run1", false,
        "'frameTags':[{'name':'run','from':2,'to':3},{'name':'idle','from':0,'to':1}]", &problems);
    assert_int_equal(sheet_clip(sheet, "run")->from, 2);
    sheet_free(sheet);
}

TEST(with_split_tags_the_feet_follow_the_frames_of_the_sprite) {
    Problems problems = {0};
    Sheet *sheet = load_named(
        SPLIT_NAMES, true,
        NESTED_TAGS
        ",'slices':[{'name':'feet','keys':[{'frame':0,'pivot':{'x':1}},{'frame':3,'pivot':{'x':2}},"
        "{'frame':4,'pivot':{'x':3}}]}]",
        &problems);
    static const int FEET[] = {1, 1, 2, 2, 3};
    for (int i = 0; i < COUNT_OF(FEET); i++)
        assert_near(sheet->frames.items[i].corner.x, -FEET[i], 0);
    sheet_free(sheet);
}

TEST(split_tags_with_frames_added_or_dropped_is_refused) {
    Problems problems = {0};
    assert_null(load_named("h #Jump 0.ase," SPLIT_NAMES, false, NESTED_TAGS, &problems));
    assert_problem(&problems,
                   "frame 0, 'h #Jump 0.ase', lies outside the tag that it is named after");
    problems_clear(&problems);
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
