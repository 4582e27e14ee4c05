/* Pendulums, bells, wheels, presses, stones, treadles and cushioned motors. */
#include "kit.h"

#define ROLL "roll.enabled=true world.impact_speed=200"

static Body *body_of(const Rig *rig, const char *type, int nth) {
    return &rig_entity(rig, type, nth)->body;
}

static bool is_on(const Rig *rig, const char *type) {
    const Entity *entity = rig_entity(rig, type, 0);
    return entity_type(rig->world, entity)->is_on(entity);
}

static void add_weight(Level *level, double x) {
    sketch_point(level, "pendulum", x, GROUND - 3);
    sketch_set(level, "length", "120");
    sketch_set(level, "drag", "0");
}

/* Holds the buttons, and returns the most that the nth pendulum was above its lowest place. */
static double highest_rise(Rig *rig, int nth, double seconds, unsigned buttons) {
    double rise = 0;
    for (int left = clock_ticks(world_clock(rig->world), seconds); left > 0; left--) {
        rig_run(rig, 1, buttons);
        rise = greater(rise, GROUND - 3 - body_of(rig, "pendulum", nth)->position.y);
    }
    return rise;
}

TEST(a_roll_swings_a_weight_as_high_as_it_would_have_climbed_even_with_no_run_up) {
    static const double STARTS[] = {150, 281};
    for (int i = 0; i < COUNT_OF(STARTS); i++) {
        Level *level = kit_level(STARTS[i]);
        add_weight(level, 300);
        Rig rig = kit_start(level, 60, ROLL " roll.climb=32");
        hold(&rig, 0.1, 0);
        assert_near(highest_rise(&rig, 0, 1.5, BUTTON_RIGHT | BUTTON_DASH), 32, 5);
        assert_true(rig.body->position.x > 400);
        rig_free(&rig);
    }
}

TEST(a_push_hardly_lifts_a_weight) {
    Level *level = kit_level(250);
    add_weight(level, 300);
    Rig rig = kit_start(level, 60, ROLL);
    double rise = highest_rise(&rig, 0, 4, BUTTON_RIGHT);
    assert_that(rise > 0.1 && rise < 6, "it rose by %g px", rise);
    rig_free(&rig);
}

TEST(a_row_of_weights_passes_a_blow_on_to_the_last) {
    Level *level = kit_level(150);
    for (int i = 0; i < 3; i++) add_weight(level, 300 + 32 * i);
    Rig rig = kit_start(level, 60, ROLL " roll.speed=360");
    assert_near(highest_rise(&rig, 2, 1.2, BUTTON_RIGHT | BUTTON_DASH), 360 * 360 / 1800.0, 10);
    rig_free(&rig);
}

TEST(a_driven_pendulum_keeps_its_sway) {
    Level *level = kit_level(50);
    add_weight(level, 300);
    sketch_set(level, "sway", "60");
    sketch_set(level, "driven", "true");
    Rig rig = kit_start(level, 60, "");
    hold(&rig, 60, 0);
    assert_near(highest_rise(&rig, 0, 3, 0), 60, 3);
    rig_free(&rig);
}

TEST(only_a_spiked_weight_hurts_whoever_walks_into_it_or_lands_on_it) {
    for (int i = 0; i < 4; i++) {
        bool is_spiked = i & 1, lands = i & 2;
        Level *level = sketch_flat(60, 20, '#');
        sketch_point(level, "player", lands ? 300 : 250, lands ? GROUND - 50 : GROUND);
        add_weight(level, 300);
        sketch_set(level, "damage", is_spiked ? "1" : "0");
        Rig rig = kit_start(level, 60, "player.health=3 player.safe_time=5");
        hold(&rig, 0.8, lands ? 0 : BUTTON_RIGHT);
        assert_int_equal(rig.player->health, 3 - is_spiked);
        rig_free(&rig);
    }
}

TEST(a_swung_weight_rings_a_bell_for_its_time_and_a_roll_or_a_shot_does_not) {
    for (int has_weight = 0; has_weight < 2; has_weight++) {
        Level *level = kit_level(200);
        if (has_weight) sketch_point(level, "pendulum", 300, GROUND - 3);
        sketch_point(level, "bell", 360, GROUND);
        sketch_set(level, "time", "2");
        Rig rig = kit_start(level, 60, ROLL " shot.pea.detect=ray player.weapon=pea");
        hold(&rig, 0.1, BUTTON_FIRE);
        hold(&rig, 0.9, BUTTON_RIGHT | BUTTON_DASH);
        assert_int_equal(is_on(&rig, "bell"), has_weight);
        hold(&rig, 2.2, 0);
        assert_false(is_on(&rig, "bell"));
        rig_free(&rig);
    }
}

/* A wheel about (300, 150), with the player over its east paddle. */
static Level *wheel_level(const char *speed) {
    Level *level = sketch_flat(60, 20, '#');
    sketch_point(level, "player", 348, 146);
    sketch_box(level, "wheel", 252, 102, 96, 96);
    sketch_set(level, "speed", speed);
    return level;
}

TEST(a_wheel_carries_its_rider_round_on_a_level_paddle) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Rig rig = kit_start(wheel_level("-30"), RATES[i], "");
        hold(&rig, 3, 0);
        assert_near(body_of(&rig, "wheel", 0)->spin, radians_of(-30), 0.01);
        assert_near(body_of(&rig, "wheel", 4)->angle, 0, 0.05);
        assert_near(rig.body->position.y, 150 - 48 - 3, 3);
        assert_near(rig.body->position.x, 300, 12);
        rig_free(&rig);
    }
}

TEST(a_wheel_holds_still_under_a_rider_until_it_has_power) {
    for (int on = 0; on < 2; on++) {
        Level *level = wheel_level("30");
        wire(level, "power", sketch_last(level)->id + 1);
        sketch_point(level, "switch", 50, GROUND);
        sketch_set(level, "on", on ? "true" : "false");
        Rig rig = kit_start(level, 60, "");
        hold(&rig, 2, 0);
        assert_near(body_of(&rig, "wheel", 0)->angle, radians_of(60 * on), 0.1);
        rig_free(&rig);
    }
}

TEST(a_wheel_with_no_motor_turns_until_its_rider_is_at_the_bottom) {
    Level *level = wheel_level("0");
    sketch_set(level, "mass", "4");
    sketch_set(level, "drag", "2");
    Rig rig = kit_start(level, 60, "");
    hold(&rig, 8, 0);
    assert_near(rig.body->position.x, 300, 4);
    assert_near(rig.body->position.y, 150 + 48 - 3, 2);
    rig_free(&rig);
}

TEST(a_press_crushes_whoever_is_under_it_and_nobody_beside_it) {
    for (int is_under = 0; is_under < 2; is_under++) {
        Level *level = kit_level(is_under ? 300 : 275);
        int path = SKETCH_LINE(level, "", SHAPE_POLYLINE, {0, 0}, {0, 64})->id;
        sketch_point(level, "press", 300, GROUND - 64);
        wire(level, "path", path);
        Rig rig = kit_start(level, 60, "");
        hold(&rig, 1.6, 0);
        assert_int_equal(rig_value(&rig, "deaths"), is_under);
        rig_free(&rig);
    }
}

TEST(a_roll_hardly_moves_a_stone_but_sends_a_millstone_on_its_way) {
    for (int is_round = 0; is_round < 2; is_round++) {
        Level *level = kit_level(200);
        sketch_box(level, "stone", 300, GROUND - 32, 32, 32)->shape =
            is_round ? SHAPE_ELLIPSE : SHAPE_RECTANGLE;
        Rig rig = kit_start(level, 60, ROLL);
        hold(&rig, 0.6, BUTTON_RIGHT | BUTTON_DASH);
        hold(&rig, 3, 0);
        double moved = body_of(&rig, "stone", 0)->position.x - 316;
        assert_true(is_round ? moved > 40 : moved < 3);
        rig_free(&rig);
    }
}

TEST(a_treadle_stays_on_for_its_time_after_it_is_left) {
    Level *level = kit_level(60);
    sketch_point(level, "treadle", 100, GROUND);
    sketch_set(level, "time", "1");
    Rig rig = kit_start(level, 60, "run.speed=120");
    hold(&rig, 0.1, 0);
    assert_false(is_on(&rig, "treadle"));
    while (rig.body->position.x < 120) rig_run(&rig, 1, BUTTON_RIGHT);
    hold(&rig, 0.9, 0);
    assert_true(is_on(&rig, "treadle"));
    hold(&rig, 0.2, 0);
    assert_false(is_on(&rig, "treadle"));
    rig_free(&rig);
}

TEST(a_cushioned_motor_comes_to_rest_at_its_tilt_without_passing_it) {
    Level *level = kit_level(50);
    int plank = sketch_box(level, "plank", 300, 100, 64, 6)->id;
    sketch_point(level, "joint", 300, 103);
    wire(level, "body", plank);
    static const char *const SETTINGS[][2] = {
        {"kind", "motor"}, {"speed", "-480"}, {"tilt", "45"}, {"cushion", "12"}};
    for (int i = 0; i < COUNT_OF(SETTINGS); i++) sketch_set(level, SETTINGS[i][0], SETTINGS[i][1]);
    Rig rig = kit_start(level, 60, "");
    for (int tick = 0; tick < 60; tick++) {
        rig_run(&rig, 1, 0);
        assert_true(body_of(&rig, "plank", 0)->angle > radians_of(-45.5));
    }
    assert_near(body_of(&rig, "plank", 0)->angle, radians_of(-45), 0.01);
    rig_free(&rig);
}

TEST(a_driven_weight_swings_by_its_sway_once_it_has_been_let_down) {
    Level *level = kit_level(100);
    int trigger = sketch_point(level, "trigger", 100, GROUND)->id;
    add_weight(level, 400);
    sketch_set(level, "driven", "true");
    sketch_set(level, "sway", "60");
    wire(level, "power", trigger);
    Rig rig = kit_start(level, 60, "");
    hold(&rig, 2, 0);
    assert_near(highest_rise(&rig, 0, 3, 0), 60, 5);
    rig_free(&rig);
}

TEST(spikes_do_not_strike_a_player_who_cannot_be_hurt_and_no_dash_launches_them) {
    Level *level = kit_level(280);
    add_weight(level, 300);
    sketch_set(level, "damage", "1");
    sketch_set(level, "launch", "300");
    Rig rig = kit_start(level, 60, "player.invulnerable=true");
    for (int tick = 0; tick < 60; tick++) {
        rig_run(&rig, 1, BUTTON_DASH_RIGHT);
        assert_false(world_event(rig.world, "hit") || world_event(rig.world, "clanged"));
    }
    assert_true(rig.body->position.x > 320);
    rig_free(&rig);
}

/* Whether anything but the HUD is drawn for a small view round this point. */
static bool draws_near(const Rig *rig, Vec2 point) {
    static DrawList list;
    draw_list_fill(&list, rig->world, box_around(point, vec(16, 16)), 1);
    for (int i = 0; i < list.count; i++)
        if (!list.items[i].fixed) return true;
    return false;
}

TEST(a_long_chain_or_rope_is_drawn_while_what_hangs_on_it_is_out_of_view) {
    static const char *const KINDS[] = {"pendulum", "swing"};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        Level *level = kit_level(100);
        sketch_point(level, KINDS[i], 800, GROUND - 20);
        sketch_set(level, "length", "280");
        Rig rig = kit_start(level, 60, "");
        assert_true(draws_near(&rig, vec(800, 0)) && !draws_near(&rig, vec(1400, 0)));
        rig_free(&rig);
    }
}
