#include "hero.h"

enum { FLOOR = 19 * TILE };

static Rig on_floor(const char *settings, double height_above) {
    Level *level = sketch_flat(60, 20, '#');
    sketch_point(level, "player", 400, FLOOR - height_above);
    return hero_start(level, settings);
}

/* Holds the buttons until it starts to fall, and returns how far it rose. */
static double rise(Rig *rig, unsigned buttons) {
    double risen = 0;
    for (double up; (up = -rig_run(rig, 1, buttons).y) > 0;) risen += up;
    return risen;
}

TEST(a_press_moves_the_player_on_the_same_tick) {
    static const unsigned BUTTONS[] = {BUTTON_LEFT, BUTTON_RIGHT,     BUTTON_JUMP,
                                       BUTTON_DASH, BUTTON_DASH_LEFT, BUTTON_DASH_RIGHT};
    static const Vec2 WAYS[] = {{-1, 0}, {1, 0}, {0, -1}, {-1, 0}, {-1, 0}, {1, 0}};
    for (int i = 0; i < COUNT_OF(BUTTONS); i++) {
        Rig rig = on_floor("", 0);
        assert_true(vec_dot(rig_run(&rig, 1, BUTTONS[i]), WAYS[i]) > 0.1);
        rig_free(&rig);
    }
}

TEST(holding_longer_never_jumps_lower) {
    double last = 0;
    for (int held = 1; held <= 21; held++) {
        Rig rig = on_floor("", 0);
        double height = -rig_run(&rig, held, BUTTON_JUMP).y;
        height += rise(&rig, 0);
        assert_true(height >= last - 1e-9 && height >= 20 - 1e-9);
        last = height;
        rig_free(&rig);
    }
    assert_near(last, 56, 1e-9);
}

/* Runs off a ledge, and stops when `ticks` more than the first have ended in the air. */
static Rig off_a_ledge(const char *settings, int ticks) {
    Level *level = sketch_flat(60, 40, '#');
    sketch_box(level, "solid", 0, 200, 100, 16);
    sketch_point(level, "player", 80, 200);
    Rig rig = hero_start(level, settings);
    while (rig.body->contacts.grounded) rig_run(&rig, 1, BUTTON_RIGHT);
    rig_run(&rig, ticks, BUTTON_RIGHT);
    return rig;
}

TEST(a_press_inside_the_coyote_time_jumps_and_one_tick_later_does_not) {
    for (int late = 0; late <= 6; late++) {
        Rig rig = off_a_ledge("air_jump.count=0 wall.enabled=false jump.coyote_time=0.1", late);
        assert_near(rise(&rig, BUTTON_JUMP), late < 6 ? 56 : 0, 1e-9);
        rig_free(&rig);
    }
}

TEST(a_coyote_jump_neither_costs_nor_grants_an_air_jump) {
    Rig rig = off_a_ledge("wall.enabled=false", 5);
    static const double HEIGHTS[] = {56, 36, 0};
    for (int i = 0; i < COUNT_OF(HEIGHTS); i++) {
        assert_near(rise(&rig, BUTTON_JUMP), HEIGHTS[i], 1e-9);
        rig_run(&rig, 1, 0);
    }
    rig_free(&rig);
}

TEST(a_second_press_inside_the_coyote_time_of_a_jump_is_no_second_ground_jump) {
    Rig rig = on_floor("air_jump.count=0 jump.min_height=20", 0);
    double height = -rig_run(&rig, 1, BUTTON_JUMP).y;
    height -= rig_run(&rig, 1, 0).y;
    assert_near(height + rise(&rig, BUTTON_JUMP), 20, 1e-9);
    rig_free(&rig);
}

static double buffered_jump(int ticks_early, unsigned after_the_press) {
    Rig rig =
        on_floor("air_jump.count=0 jump.buffer_time=0.1", 56); /* which takes 18 ticks to fall */
    rig_run(&rig, 18 - ticks_early, 0);
    rig_run(&rig, 1, BUTTON_JUMP);
    rig_run(&rig, ticks_early - 1, after_the_press);
    assert_true(rig.body->contacts.grounded);
    double height = rise(&rig, after_the_press);
    rig_free(&rig);
    return height;
}

TEST(a_press_just_before_landing_jumps_and_an_earlier_one_does_not) {
    assert_near(buffered_jump(6, BUTTON_JUMP), 56, 1e-9);
    assert_near(buffered_jump(7, BUTTON_JUMP), 0, 0);
}

TEST(a_press_and_release_before_landing_gives_a_short_hop) {
    assert_near(buffered_jump(3, 0), 20, 1e-9);
}

TEST(air_jumps_are_counted_and_come_back_on_landing) {
    Rig rig = on_floor("air_jump.count=2", 0);
    for (int round = 0; round < 2; round++) {
        static const double HEIGHTS[] = {56, 36, 36, 0};
        for (int i = 0; i < COUNT_OF(HEIGHTS); i++) {
            assert_near(rise(&rig, BUTTON_JUMP), HEIGHTS[i], 1e-9);
            rig_run(&rig, 1, 0);
        }
        rig_run(&rig, 90, 0);
    }
    rig_free(&rig);
}

static Rig by_a_wall(const char *settings, char tile) {
    Level *level = sketch_flat(20, 60, '#');
    for (int y = 0; y < 59; y++) sketch_tile(level, 10, y, tile);
    sketch_point(level, "player", 10 * TILE - 6, 100);
    return hero_start(level, settings);
}

TEST(speed_never_dips_sliding_down_a_wall) {
    for (const char *tile = "#="; *tile; tile++) {
        for (int enabled = 0; enabled < 2; enabled++) {
            Rig rig = by_a_wall(enabled ? "" : "wall.enabled=false", *tile);
            rig_run(&rig, 30, BUTTON_RIGHT);
            for (int tick = 0; tick < 90; tick++)
                assert_near(rig_run(&rig, 1, BUTTON_RIGHT).y * 60, enabled ? 70 : 400, 1e-9);
            rig_free(&rig);
        }
    }
}

TEST(a_wall_jump_has_its_own_height_pushes_away_and_costs_no_air_jump) {
    Rig rig = by_a_wall("", '#');
    rig_run(&rig, 10, BUTTON_RIGHT);
    Vec2 moved = rig_run(&rig, 7, BUTTON_RIGHT | BUTTON_JUMP);
    assert_true(moved.x < -12);
    assert_int_equal(rig.player->side, -1);
    assert_near(rise(&rig, BUTTON_JUMP) - moved.y, 40, 1e-9);
    rig_run(&rig, 1, 0);
    assert_near(rise(&rig, BUTTON_JUMP), 36, 1e-9);
    rig_free(&rig);
}

TEST(turning_away_from_a_wall_moves_at_once) {
    Rig rig = on_floor("", 0);
    rig_run(&rig, 400, BUTTON_RIGHT);
    assert_near(rig.body->position.x, 60 * TILE - 6, 0);
    assert_true(rig_run(&rig, 1, BUTTON_LEFT).x < 0);
    rig_free(&rig);
}

TEST(a_head_that_clips_a_corner_is_nudged_past_and_one_further_in_is_stopped) {
    for (int overlap = 1; overlap <= 5; overlap++) {
        Level *level = sketch_flat(20, 20, '#');
        sketch_box(level, "solid", 106 - overlap, FLOOR - 46, 64, 16);
        sketch_point(level, "player", 100, FLOOR);
        Rig rig = hero_start(level, "");
        assert_near(rise(&rig, BUTTON_JUMP), overlap <= 4 ? 56 : 16, 1e-9);
        assert_near(rig.body->position.x, overlap <= 4 ? 100 - overlap : 100, 1e-9);
        rig_free(&rig);
    }
}

TEST(feet_that_just_miss_a_ledge_are_lifted_onto_it) {
    for (int short_by = 1; short_by <= 4; short_by++) {
        Level *level = sketch_flat(20, 20, '#');
        sketch_box(level, "solid", 106, FLOOR - 56 - short_by, 200, 56 + short_by);
        sketch_point(level, "player", 100, FLOOR);
        Rig rig = hero_start(level, "");
        assert_near(rig_run(&rig, 90, BUTTON_JUMP | BUTTON_RIGHT).y,
                    short_by <= 3 ? -56 - short_by : 0, 1e-9);
        rig_free(&rig);
    }
}

TEST(a_jump_that_peaks_below_a_one_way_top_falls_back) {
    static const double TOPS[] = {55.99, 56, 56.01, 58};
    for (int i = 0; i < COUNT_OF(TOPS); i++) {
        Level *level = sketch_flat(20, 20, '#');
        sketch_box(level, "one_way", 0, FLOOR - TOPS[i], 320, 16);
        sketch_point(level, "player", 100, FLOOR);
        Rig rig = hero_start(level, "");
        assert_near(rig_run(&rig, 60, BUTTON_JUMP | BUTTON_RIGHT).y, TOPS[i] <= 56 ? -TOPS[i] : 0,
                    1e-9);
        rig_free(&rig);
    }
}

TEST(down_and_jump_drops_through_one_platform_and_a_crate_beside_stays) {
    Rig rig = hero_start(SKETCH("  Pc  ", "------", "------", "      ", "######"), "");
    const Body *crate = &rig_entity(&rig, "crate", 0)->body;
    rig_run(&rig, 5, BUTTON_RIGHT);
    assert_near(rig_run(&rig, 90, BUTTON_DOWN | BUTTON_JUMP).y, TILE, 0);
    assert_near(crate->position.y, TILE, 0.4);
    rig_free(&rig);
}

TEST(down_and_jump_half_on_firm_ground_is_a_jump) {
    Level *level = SKETCH("    ", "--##");
    sketch_point(level, "player", 2 * TILE, TILE);
    Rig rig = hero_start(level, "");
    assert_near(rise(&rig, BUTTON_DOWN | BUTTON_JUMP), 56, 1e-9);
    rig_free(&rig);
}

TEST(a_spring_throws_to_its_height_and_gives_back_the_air_jump) {
    Level *level = sketch_flat(20, 20, '#');
    sketch_point(level, "spring", 100, FLOOR);
    sketch_set(level, "height", "150");
    sketch_point(level, "player", 100, FLOOR - 20);
    Rig rig = hero_start(level, "");
    rise(&rig, BUTTON_JUMP);
    while (!world_event(rig.world, "thrown")) rig_run(&rig, 1, 0);
    double top = rig.body->position.y;
    top += rig_run(&rig, 1, BUTTON_JUMP).y; /* too early to be worth taking */
    top -= rise(&rig, 0);
    assert_near(top, FLOOR - 150, 1e-9);
    assert_near(rise(&rig, BUTTON_JUMP), 36, 1e-9);
    rig_free(&rig);
}

TEST(an_overhang_stops_a_jump_and_does_not_throw_it_sideways) {
    for (int degrees = 10; degrees <= 70; degrees += 10) {
        Level *level = sketch_flat(20, 20, '#');
        Vec2 corner = vec(106, FLOOR - 34), along = vec_scale(vec_rotation(degrees * PI / 180), 20);
        SKETCH_LINE(level, "solid", SHAPE_POLYLINE, vec_along(corner, along, -4),
                    vec_along(corner, along, 0.5));
        sketch_point(level, "player", 100, FLOOR);
        Rig rig = hero_start(level, "player.corner_correction=0");
        assert_near(rise(&rig, BUTTON_JUMP), 20, 1e-6);
        assert_near(rig.body->position.x, 100, 1e-9);
        rig_free(&rig);
    }
}
