#include "hero.h"

/* With the initial tuning: 64 px in 12 ticks, and then 18 of cooldown. */
enum { DASH_TICKS = 12, COOLDOWN_TICKS = 18, FLOOR = 99 * TILE };

static Rig start(const char *settings, double height_above) {
    Level *level = sketch_flat(200, 100, '#');
    sketch_point(level, "player", 1600, FLOOR - height_above);
    return hero_start(level, settings);
}

static const char *clip_of(const Rig *rig) {
    static ShortText name;
    name =
        animator_clip_name(&rig->player->animator, entity_type(rig->world, rig->player)->animator);
    return name.text;
}

TEST(from_a_run_it_covers_its_distance_and_leaves_running) {
    Rig rig = start("", 0);
    rig_run(&rig, 30, BUTTON_RIGHT);
    double distance = 0;
    for (int tick = 0; tick < DASH_TICKS; tick++) {
        double step = rig_run(&rig, 1, BUTTON_RIGHT | BUTTON_DASH).x;
        assert_true(step >= 2); /* never slower than the run */
        distance += step;
    }
    assert_near(distance, 64, 1e-9);
    assert_near(rig_run(&rig, 1, BUTTON_RIGHT).x, 2, 1e-9);
    rig_free(&rig);
}

TEST(its_last_tick_moves_only_what_is_left) {
    Rig rig = start("dash.duration=0.205", 0);
    rig_run(&rig, 30, BUTTON_RIGHT);
    rig_run(&rig, DASH_TICKS, BUTTON_RIGHT | BUTTON_DASH);
    assert_in_range(rig_run(&rig, 1, BUTTON_RIGHT).x * 100, 60, 65);
    rig_free(&rig);
}

TEST(a_slow_dash_enters_and_leaves_at_its_mean_speed) {
    Rig rig = start("dash.distance=18 dash.duration=0.6 dash.accel_time=0.04", 0);
    rig_run(&rig, 30, BUTTON_RIGHT);
    for (int tick = 0; tick < 36; tick++)
        assert_near(rig_run(&rig, 1, BUTTON_RIGHT | BUTTON_DASH).x, 0.5, 1e-9);
    double next = rig_run(&rig, 1, BUTTON_RIGHT).x;
    assert_true(next > 0.5 && next < 1);
    rig_free(&rig);
}

TEST(with_nothing_held_it_rolls_backward_without_turning_and_ends_at_rest) {
    Rig rig = start("", 0);
    rig_run(&rig, 1, BUTTON_DASH);
    assert_string_equal(clip_of(&rig), "dodge_back");
    rig_run(&rig, 60, 0);
    assert_near(rig.body->position.x, 1600 - 64, 1e-9);
    assert_int_equal(rig.player->facing, FACING_EAST);
    rig_free(&rig);

    rig = start("dash.neutral=forward", 0);
    assert_near(rig_run(&rig, 60, BUTTON_DASH).x, 64, 1e-9);
    rig_free(&rig);
}

TEST(a_direction_already_held_does_not_cancel_a_back_dash) {
    Rig rig = start("", 0);
    rig_run(&rig, 30, BUTTON_RIGHT);
    assert_near(rig_run(&rig, DASH_TICKS, BUTTON_RIGHT | BUTTON_DASH_LEFT).x, -64, 1e-9);
    assert_string_equal(clip_of(&rig), "dodge_back");
    assert_int_equal(rig.player->facing, FACING_EAST);
    rig_free(&rig);
}

/* How many ticks pass, while dash is pressed in each of them, before one begins. */
static int ticks_until_next_dash(Rig *rig) {
    for (int tick = 0; tick < 200; tick++) {
        rig_run(rig, 1, tick % 2 ? BUTTON_DASH : BUTTON_DASH_LEFT);
        if (world_event(rig->world, "dashed")) return tick;
    }
    return -1;
}

TEST(the_opposite_direction_cancels_at_once_and_starts_the_cooldown) {
    Rig rig = start("", 0);
    rig_run(&rig, 3, BUTTON_DASH_RIGHT);
    assert_true(rig_run(&rig, 1, BUTTON_LEFT).x < 0);
    assert_int_equal(ticks_until_next_dash(&rig), COOLDOWN_TICKS - 1);
    rig_free(&rig);

    rig = start("dash.cancel_on_opposite=false", 0);
    double distance = rig_run(&rig, 3, BUTTON_DASH_RIGHT).x;
    assert_near(distance + rig_run(&rig, DASH_TICKS - 3, BUTTON_LEFT).x, 64, 1e-9);
    rig_free(&rig);
}

TEST(a_press_during_the_dash_or_its_cooldown_counts_only_within_the_buffer) {
    const int ready = DASH_TICKS + COOLDOWN_TICKS, buffer = 4;
    for (int second = 2; second <= ready; second++) {
        Rig rig = start("", 0);
        rig_run(&rig, 1, BUTTON_DASH_RIGHT);
        rig_run(&rig, second - 1, 0);
        rig_run(&rig, 1, BUTTON_DASH_RIGHT);
        rig_run(&rig, 90, 0);
        assert_near(rig.body->position.x - 1600, second >= ready - buffer ? 128 : 64, 1e-9);
        rig_free(&rig);
    }
}

TEST(air_dashes_are_counted_and_refill_on_landing) {
    Rig rig = start("dash.air_count=2 dash.cooldown=0", 1000);
    for (int i = 0; i < 3; i++) {
        assert_near(rig_run(&rig, 20, BUTTON_DASH_RIGHT).x, i < 2 ? 64 : 0, 1e-9);
        rig_run(&rig, 1, 0);
    }
    rig_run(&rig, 200, 0);
    rig_run(&rig, 2, BUTTON_JUMP);
    assert_near(rig_run(&rig, 20, BUTTON_JUMP | BUTTON_DASH_RIGHT).x, 64, 1e-9);
    rig_free(&rig);
}

TEST(it_leaves_gravity_alone) {
    Rig dashing = start("", 0), plain = start("", 0);
    for (int tick = 0; tick < 50; tick++)
        assert_true(rig_run(&dashing, 1, BUTTON_JUMP | (tick >= 10 ? BUTTON_DASH : 0)).y ==
                    rig_run(&plain, 1, BUTTON_JUMP).y);
    assert_near(dashing.body->position.x, 1600 - 64, 1e-9);
    rig_free(&dashing);
    rig_free(&plain);
}

TEST(without_air_gravity_it_holds_its_height) {
    Rig rig = start("dash.air_gravity=false", 500);
    rig_run(&rig, 10, 0);
    assert_near(rig_run(&rig, DASH_TICKS, BUTTON_DASH).y, 0, 0);
    assert_true(rig_run(&rig, 1, 0).y > 0);
    rig_free(&rig);
}

TEST(with_eight_directions_it_goes_its_distance_the_way_it_is_aimed) {
    for (Facing facing = 0; facing < FACING_COUNT; facing++) {
        Vec2 way = facing_vector(facing);
        unsigned held = (way.x < 0   ? BUTTON_LEFT
                         : way.x > 0 ? BUTTON_RIGHT
                                     : 0) |
                        (way.y < 0   ? BUTTON_UP
                         : way.y > 0 ? BUTTON_DOWN
                                     : 0);
        Rig rig = start("dash.directions=8 dash.air_gravity=false", 500);
        rig_run(&rig, 5, 0);
        Vec2 moved = rig_run(&rig, DASH_TICKS, held | BUTTON_DASH);
        assert_near(moved.x, 64 * way.x, 1e-9);
        assert_near(moved.y, 64 * way.y, 1e-9);
        assert_int_equal(rig.player->facing, facing);
        rig_free(&rig);
    }
}

TEST(a_dash_up_from_the_ground_leaves_no_late_jump) {
    Rig rig = start("dash.directions=8 air_jump.count=0 jump.coyote_time=1", 0);
    rig_run(&rig, 2, 0);
    rig_run(&rig, DASH_TICKS + 2, BUTTON_DASH | BUTTON_UP);
    rig_run(&rig, 1, BUTTON_JUMP);
    assert_true(!rig.body->contacts.grounded && !world_event(rig.world, "jumped"));
    rig_free(&rig);
}

TEST(the_animation_follows_the_moves) {
    static const struct {
        int ticks;
        unsigned buttons;
        const char *clip;
    } STEPS[] = {{1, 0, "idle_east"},
                 {1, BUTTON_UP, "idle_north"},
                 {1, BUTTON_DOWN, "idle_south"},
                 {3, BUTTON_LEFT, "walk_west"},
                 {1, BUTTON_LEFT | BUTTON_UP, "walk_north_west"},
                 {9, 0, "idle_west"},
                 {5, BUTTON_JUMP, "jump_west"},
                 {20, BUTTON_JUMP, "fall_west"},
                 {30, 0, "idle_west"}};
    Rig rig = start("", 0);
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        rig_run(&rig, STEPS[i].ticks, STEPS[i].buttons);
        assert_string_equal(clip_of(&rig), STEPS[i].clip);
    }
    rig_free(&rig);
}
