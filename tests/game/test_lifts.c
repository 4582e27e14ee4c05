#include "hero.h"

static Rig on_a_lift(Vec2 way, double speed, bool one_way, const char *settings) {
    Level *level = sketch_flat(80, 80, '#');
    sketch_lift(level, 600, 600, way, speed, one_way);
    sketch_point(level, "player", 620, 600);
    return hero_start(level, settings);
}

TEST(lifts_carry_a_rider_in_any_direction_with_no_drift_and_no_airborne_tick) {
    static const double SPEEDS[] = {7, 45, 300, 2000};
    for (int i = 0; i < 24 * 2 * COUNT_OF(SPEEDS); i++) {
        Rig rig = on_a_lift(vec_scale(vec_rotation(i % 24 * PI / 12), 100), SPEEDS[i / 48],
                            i / 24 % 2, "");
        const Body *lift = &rig_entity(&rig, "platform", 0)->body;
        for (int tick = 0; tick < 400; tick++) {
            rig_run(&rig, 1, 0);
            assert_that(rig.body->contacts.grounded, "case %d is airborne at tick %d", i, tick);
            assert_near(rig.body->position.x - lift->position.x, -4, 1e-9);
            assert_near(rig.body->position.y, lift->position.y - 8, 1e-9);
        }
        assert_true(vec_length(lift->velocity) > 0);
        rig_free(&rig);
    }
}

TEST(a_lift_waits_goes_and_comes_back_by_the_clock) {
    Level *level = sketch_flat(40, 20, '#');
    sketch_lift(level, 100, 100, vec(60, 0), 60, false);
    sketch_set(level, "wait", "0.5");
    SKETCH_LINE(level, "platform", SHAPE_POLYGON, {300, 100}, {345, 100}, {345, 145}, {300, 145});
    sketch_point(level, "player", 20, 304);
    Rig rig = hero_start(level, "");
    static const double OFFSETS[] = {0, 30, 60, 60, 30, 0};
    for (int i = 0; i < COUNT_OF(OFFSETS); i++) {
        rig_run(&rig, 30, 0);
        assert_near(rig_entity(&rig, "platform", 0)->body.position.x, 124 + OFFSETS[i], 1e-9);
    }
    Vec2 round = rig_entity(&rig, "platform", 1)->body.position; /* three sides in three seconds */
    assert_near(vec_length(vec_sub(round, vec(300, 153))), 0, 1e-9);
    rig_free(&rig);
}

TEST(the_speed_of_a_lift_is_carried_into_a_jump) {
    Rig rig = on_a_lift(vec(500, 0), 60, false, "run.carry_air_time=100");
    rig_run(&rig, 10, 0);
    assert_near(rig_run(&rig, 30, BUTTON_JUMP).x, 30, 0.1);
    rig_run(&rig, 10, 0);
    assert_near(rig_run(&rig, 30, 0).x, 30, 1e-9); /* and not counted twice after landing */
    rig_free(&rig);

    rig = on_a_lift(vec(0, -500), 60, false, "");
    rig_run(&rig, 10, 0);
    assert_near(rig_run(&rig, 21, BUTTON_JUMP).y, -56 - 21, 1e-9);
    rig_free(&rig);

    rig = on_a_lift(vec(0, 500), 60, false, "");
    rig_run(&rig, 10, 0);
    assert_near(rig_run(&rig, 21, BUTTON_JUMP).y, -56, 1e-9);
    rig_free(&rig);
}

TEST(a_rising_lift_picks_up_a_player_from_the_floor_or_the_air) {
    for (int i = 0; i < 40; i++) {
        Level *level = sketch_flat(20, 80, '#');
        sketch_lift(level, 80, 79 * TILE + 20, vec(0, -1200), 100 + 20 * i, i % 2);
        sketch_point(level, "player", 100, 79 * TILE - 3 * i);
        Rig rig = hero_start(level, "");
        rig_run(&rig, 40, 0);
        assert_near(rig.body->position.y, rig_entity(&rig, "platform", 0)->body.position.y - 8,
                    1e-9);
        rig_free(&rig);
    }
}

TEST(a_one_way_lift_can_be_dropped_through_whichever_way_it_goes) {
    for (int way = -1; way <= 1; way += 2) {
        Rig rig = on_a_lift(vec(0, 500 * way), 120, true, "");
        rig_run(&rig, 10, 0);
        rig_run(&rig, 30, BUTTON_DOWN | BUTTON_JUMP);
        assert_true(rig.body->position.y > rig_entity(&rig, "platform", 0)->body.position.y + 20);
        rig_free(&rig);
    }
}

/* A lift that stops `room` px from a wall, a floor or a ceiling, with the player in between. */
static Rig squeeze(Vec2 way, double room, bool one_way) {
    Level *level = sketch_flat(40, 20, '#');
    sketch_box(level, "solid", 0, 100, 640, 16);
    sketch_box(level, "solid", 400, 116, 16, 188);
    if (way.y < 0) sketch_lift(level, 100, 250, vec(0, 116 + room - 250), 100, one_way);
    else if (way.y > 0) sketch_lift(level, 100, 200, vec(0, 304 - room - 208), 100, one_way);
    else sketch_lift(level, 60, 294, vec(400 - room - 108, 0), 100, one_way);
    sketch_point(level, "player", 124, way.y < 0 ? 250 : 304);
    return hero_start(level, "");
}

TEST(a_lift_with_headroom_never_hurts_and_a_real_squeeze_kills) {
    static const Vec2 WAYS[] = {{0, -1}, {0, 1}, {1, 0}};
    for (int i = 0; i < 2 * COUNT_OF(WAYS); i++) {
        bool is_roomy = i % 2;
        Vec2 way = WAYS[i / 2];
        Rig rig = squeeze(way, (way.y != 0 ? 14 : 12) - (is_roomy ? 0 : 6), false);
        for (int tick = 0; tick < 400 && rig.player->health; tick++) {
            rig_run(&rig, 1, 0);
            Box box = body_box(rig.body);
            assert_true(box.min.y >= 116 - 1e-9 && box.max.y <= 304 && box.max.x <= 400);
        }
        assert_that(rig_value(&rig, "deaths") == !is_roomy, "case %d", i);
        rig_free(&rig);
    }
}

TEST(a_one_way_lift_never_crushes) {
    Rig rig = squeeze(vec(0, -1), 2, true);
    rig_run(&rig, 300, 0);
    assert_true(rig_value(&rig, "deaths") == 0 && rig.body->position.y == 304);
    rig_free(&rig);
}

TEST(a_tap_clears_a_rising_lift_by_as_much_as_still_ground) {
    Rig rig = on_a_lift(vec(0, -500), 200, false, "");
    const Body *lift = &rig_entity(&rig, "platform", 0)->body;
    double most = 0;
    rig_run(&rig, 10, 0);
    for (int tick = 0; tick < 30; tick++) {
        rig_run(&rig, 1, tick ? 0 : BUTTON_JUMP);
        most = greater(most, lift->position.y - 8 - rig.body->position.y);
    }
    assert_near(most, 20, 1e-9);
    rig_free(&rig);
}

TEST(a_lift_pushes_a_player_up_a_low_step_and_not_to_death) {
    Level *level = sketch_flat(40, 20, '#');
    sketch_box(level, "solid", 200, 303, 200, 1);
    sketch_lift(level, 60, 290, vec(200, 0), 100, false);
    sketch_point(level, "player", 124, 304);
    Rig rig = hero_start(level, "");
    rig_run(&rig, 120, 0);
    assert_true(rig_value(&rig, "deaths") == 0 && rig.body->position.x > 300 &&
                rig.body->position.y == 303);
    rig_free(&rig);
}
