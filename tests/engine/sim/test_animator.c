#include "sim/drawing/animator.h"
#include "support/test.h"

enum { DODGING = 1 };

static const AnimatorState STATES[] = {
    {.name = "dodge", .flags = DODGING, .by_heading = true, .otherwise = {"run"}},
    {.name = "walk", .min_move = ANIMATOR_IDLE_BELOW, .otherwise = {"run"}},
    {.name = "idle"},
};
static const AnimatorTable TABLE = {STATES, 8};

TEST(the_closest_facing_wins_in_2_4_6_and_8_directions) {
    Vec2 steep = vec(-1, -3);
    assert_int_equal(facing_closest(steep, 2, FACING_EAST), FACING_WEST);
    assert_int_equal(facing_closest(steep, 4, FACING_EAST), FACING_NORTH);
    assert_int_equal(facing_closest(steep, 6, FACING_EAST), FACING_NORTH_WEST);
    assert_int_equal(facing_closest(steep, 8, FACING_EAST), FACING_NORTH);
    for (Facing facing = 0; facing < FACING_COUNT; facing++)
        assert_int_equal(facing_closest(facing_vector(facing), 8, FACING_SOUTH), facing);
}

TEST(a_tie_keeps_the_current_facing) {
    assert_int_equal(facing_closest(vec(0, -1), 2, FACING_WEST), FACING_WEST);
    assert_int_equal(facing_closest(vec(1, -1), 4, FACING_NORTH), FACING_NORTH);
    assert_int_equal(facing_closest(vec(1, -1), 4, FACING_EAST), FACING_EAST);
    assert_int_equal(facing_closest(vec(0, 1), 6, FACING_WEST), FACING_SOUTH_WEST);
    assert_int_equal(facing_closest(vec(0, 0), 8, FACING_SOUTH_WEST), FACING_SOUTH_WEST);
}

TEST(it_idles_under_a_tenth_and_enters_again_when_the_facing_changes) {
    Animator animator = {.move = 0.099};
    animator_follow(&animator, &TABLE, FACING_EAST, 1, 1);
    assert_string_equal(animator_clip_name(&animator, &TABLE).text, "idle_east");
    animator.move = 0.1;
    animator_follow(&animator, &TABLE, FACING_EAST, 1, 2);
    animator_follow(&animator, &TABLE, FACING_EAST, 1, 3);
    assert_int_equal(animator.since, 2);
    animator_follow(&animator, &TABLE, FACING_NORTH_EAST, 1, 4);
    assert_int_equal(animator.since, 4);
    assert_string_equal(animator_clip_name(&animator, &TABLE).text, "walk_north_east");
    animator_follow(&animator, &(AnimatorTable){STATES, 2}, FACING_NORTH, -1, 5);
    assert_string_equal(animator_clip_name(&animator, &TABLE).text, "walk_west");
}

/* The chosen clip's name, with a "-" in front if it is mirrored. */
static ShortText choose(const char *tags, Animator animator, Facing facing, int side) {
    Clip clips[8];
    Sheet sheet = {.clips.items = clips};
    ShortText names = text_format("%s", tags);
    for (char *rest = names.text, *name; (name = text_next_word(&rest));)
        clips[sheet.clips.count++] = (Clip){.name = name};
    animator_follow(&animator, &TABLE, facing, side, 0);
    ClipChoice choice = animator_choose_clip(&animator, &TABLE, &sheet, "Sprint=run");
    return text_format("%s%s", choice.mirrored ? "-" : "", choice.clip->name);
}

TEST(east_is_mirrored_only_when_west_is_missing) {
    const Animator walking = {.move = 1};
    assert_string_equal(choose("walk_east walk_west", walking, FACING_WEST, -1).text, "walk_west");
    assert_string_equal(choose("walk_east", walking, FACING_WEST, -1).text, "-walk_east");
    assert_string_equal(choose("walk_west", walking, FACING_EAST, 1).text, "-walk_west");
    assert_string_equal(choose("walk_east Walk-North-East", walking, FACING_NORTH_WEST, -1).text,
                        "-Walk-North-East");
    assert_string_equal(choose("walk_east walk_north", walking, FACING_NORTH, -1).text,
                        "-walk_north");
    assert_string_equal(choose("walk walk_east", walking, FACING_SOUTH, 1).text, "walk_east");
}

TEST(missing_clips_fall_back_in_order) {
    const Animator back = {.flags = DODGING, .heading = {1, 0}};
    assert_string_equal(choose("dodge_forward dodge_back", back, FACING_WEST, -1).text,
                        "-dodge_back");
    assert_string_equal(choose("dodge dodge_forward", back, FACING_WEST, -1).text,
                        "-dodge_forward");
    assert_string_equal(choose("Idle RUN", back, FACING_WEST, -1).text, "-RUN");
    assert_string_equal(choose("spin Idle", back, FACING_EAST, 1).text, "Idle");
    assert_string_equal(choose("spin wave", back, FACING_WEST, -1).text, "-spin");
}

TEST(other_peoples_tags_are_used_where_the_games_own_are_missing) {
    const Animator walking = {.move = 1};
    assert_string_equal(choose("Idle RunLeft RunRight", walking, FACING_WEST, -1).text, "RunLeft");
    assert_string_equal(choose("Idle walk-right", walking, FACING_WEST, -1).text, "-walk-right");
    assert_string_equal(choose("WalkRight WalkUp", walking, FACING_NORTH, 1).text, "WalkUp");
    assert_string_equal(choose("WalkRight walk", walking, FACING_EAST, 1).text, "walk");
    assert_string_equal(choose("Idle SprintLeft", walking, FACING_EAST, 1).text, "-SprintLeft");
    assert_string_equal(choose("Idle Upright", walking, FACING_EAST, 1).text, "Idle");
}
