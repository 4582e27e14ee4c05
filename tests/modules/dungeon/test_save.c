#include <zlib.h>

#include "dungeon/layout/recipe.h"
#include "dungeon/layout/save.h"
#include "support/test.h"

/* A save written by hand from the table in docs/dungeon.md. The last four bytes are the
 * checksum. */
static const unsigned char SMALL[] = {
    'W',  'I',  'N',  'G',  1,    0,    3,    8,    7, 6, 5, 4, 3, 2, 0xf1,
    2,    1,    2,    0, /* the heading */
    3,    2,    1,    0,    0,    0,    0,    0,    0, 0, 0, 2, 3, 2, 0,
    9,    0,    4,    1,                                                 /* the start */
    5,    3,    0x34, 0x12, 0xf9, 0xff, 0xff, 0xff, 0, 4, 0, 0, 0, 0, 0, /* the boss room */
    0,    0,    25,   2,                                                 /* the hallway */
    0xd6, 0xac, 0x11, 0x30};

static bool is_accepted(const void *bytes, size_t size, const char *why) {
    Problems problems = {0};
    Wing wing;
    bool is_read =
        save_decode(&wing, (Bytes){(char *)bytes, size}, location_in("s.wing", 0), &problems);
    if (!is_read) assert_problem(&problems, why);
    wing_free(&wing);
    problems_clear(&problems);
    return is_read;
}

static Wing small_wing(void) {
    Wing wing;
    assert_true(
        save_decode(&wing, (Bytes){(char *)SMALL, sizeof SMALL}, NO_LOCATION, &(Problems){0}));
    return wing;
}

TEST(version_1_is_read_whole) {
    Wing wing = small_wing();
    const WingRoom *start = wing.rooms.items, *boss = start + 1;
    assert_true(wing.side == SIDE_WEST && wing.seed == 0xf102030405060708U && wing.wins == 258);
    assert_true(start->is_visited && start->is_cleared &&
                start->open == doors_of(door_at(SIDE_WEST, 1)));
    assert_true(start->gone.count == 2 && start->gone.items[0] == 9 && start->gone.items[1] == 260);
    assert_int_equal(room_compare(boss->name, (RoomName){{5, 3}, 0x1234}), 0);
    assert_true(boss->at.x == -7 && boss->at.y == -1 && !boss->is_visited && !boss->is_cleared);
    assert_true(wing.hallways.items[0].door == door_at(SIDE_WEST, 1) &&
                wing.hallways.items[0].length == 2);
    assert_true(start->variant == 0 && wing.run.is_untimed);
    wing_free(&wing);
}

TEST(version_2_is_written_as_the_manual_says_and_read_back) {
    static const unsigned char EXPECTED[] = {
        'W', 'I', 'N',  'G',  2,    0,    3,    8,    7,  6, 5, 4, 3, 2, 0xf1, 2, 1,
        2,   0, /* the heading */
        3,   2,   1,    0,    0,    0,    0,    0,    0,  0, 0, 2, 3, 0, 2,    0, 9,
        0,   4,   1,                                                              /* the start */
        5,   3,   0x34, 0x12, 0xf9, 0xff, 0xff, 0xff, 0,  4, 0, 0, 4, 2, 0,    0, /* the boss room
                                                                                   */
        0,   0,   25,   2,                                                        /* the hallway */
        3,   1,   0,    0,    0,    0,    1,    0,    0,  2, 0, 1, 0, 5, 0,    0, /* the run */
        1,   0,   1,    0,    'a',  2,    0,    '1',  '2'}; /* what is carried */
    Wing wing = small_wing(), copy;
    wing.rooms.items[1].is_mirrored = true;
    wing.rooms.items[1].variant = 2;
    wing.wings_won = 3;
    wing.run = (WingRun){(INT64_C(1) << 40) + 1, 65538, 5};
    lasting_set(&wing.run.carried, "lost", "1");
    lasting_set(&wing.run.carried, "a", "12");
    lasting_set(&wing.run.carried, "lost", NULL);
    Bytes bytes = save_encode(&wing, &wing.arena);
    assert_int_equal(bytes.size, sizeof EXPECTED + 4);
    assert_memory_equal(bytes.data, EXPECTED, sizeof EXPECTED);
    assert_true(save_decode(&copy, bytes, NO_LOCATION, &(Problems){0}));
    assert_memory_equal(save_encode(&copy, &copy.arena).data, bytes.data, bytes.size);
    wing_free(&copy);
    wing_free(&wing);
}

TEST(every_truncation_and_every_flipped_bit_of_a_real_save_is_refused) {
    Arena arena = {0};
    Bytes bytes =
        os_read(&arena, "tests/modules/dungeon/saves/version-1.wing", NO_LOCATION, &(Problems){0});
    assert_true(is_accepted(bytes.data, bytes.size, ""));
    assert_false(is_accepted(bytes.data, bytes.size + 1, "damaged"));
    for (size_t size = 0; size < bytes.size; size++)
        assert_false(is_accepted(bytes.data, size, "cut short"));
    for (size_t bit = 0; bit < 8 * bytes.size; bit++) {
        unsigned char *byte = (unsigned char *)&bytes.data[bit / 8];
        *byte ^= 1 << bit % 8;
        assert_false(is_accepted(bytes.data, bytes.size, "damaged"));
        *byte ^= 1 << bit % 8;
    }
    arena_free(&arena);
}

static void assert_refused_with(int offset, int value, const char *why) {
    unsigned char bytes[sizeof SMALL];
    memcpy(bytes, SMALL, sizeof bytes);
    bytes[offset] = (unsigned char)value;
    unsigned long checksum = crc32(0, bytes, sizeof bytes - 4);
    for (int i = 0; i < 4; i++) bytes[sizeof bytes - 4 + i] = (unsigned char)(checksum >> 8 * i);
    assert_false(is_accepted(bytes, sizeof bytes, why));
}

TEST(a_right_checksum_does_not_excuse_what_is_impossible) {
    assert_refused_with(4, 3, "this is wing version 3, and this build reads up to version 2");
    assert_refused_with(4, 2, "impossible");
    assert_refused_with(6, 4, "impossible side");
    assert_refused_with(18, 0x7f, "impossible number of rooms");
    assert_refused_with(19, 9, "impossible size class");
    assert_refused_with(24, 0x7f, "impossible position");
    assert_refused_with(53, 1, "impossible hallway");
    assert_refused_with(55, 32, "impossible door");
    assert_refused_with(51, 1, "impossible");
}

static void assert_bad_recipe(const char *recipe, const char *why) {
    Problems problems = {0};
    Wing wing;
    assert_false(recipe_read(recipe, &(WingRequest){0}, &wing, location_in("r", 2), &problems));
    assert_problem(&problems, why);
    wing_free(&wing);
    problems_clear(&problems);
}

TEST(a_recipe_holds_the_whole_wing) {
    Wing wing = small_wing(), copy;
    WingRequest request;
    char *recipe = (char *)recipe_write(&wing, &wing.arena);
    assert_true(recipe_read(recipe, &request, &copy, location_in("r", 2), &(Problems){0}));
    wing.run.is_untimed = false; /* the run is no part of a recipe */
    Bytes bytes = save_encode(&wing, &wing.arena);
    assert_memory_equal(save_encode(&copy, &copy.arena).data, bytes.data, bytes.size);
    wing_free(&copy);

    recipe[strlen("dungeon 1")] = '0';
    assert_bad_recipe(recipe, "remove its lines to grow another wing");
    wing_free(&wing);
    assert_bad_recipe("dungeon\n", "expected 'dungeon SEED");
    assert_bad_recipe("dungeon 1 up\n", "north, east, south or west, not 'up'");
    assert_bad_recipe("dungeon 1 east 2001\n", "from 1 to 2000");
    assert_bad_recipe("dungeon 1 east 10 4\n", "from 0 to 3");
    assert_bad_recipe("dungeon 1\nlayout 57x9\n", "hexadecimal, not 'x9'");
    assert_bad_recipe("dungeon 1\nlayout 5749\n", "cut short");
}
