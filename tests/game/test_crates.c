#include "hero.h"

static double pushing_speed(const char *mass, int rate) {
    Level *level = sketch_flat(100, 4, '#');
    sketch_tile(level, 1, 2, 'P');
    sketch_tile(level, 3, 2, 'c');
    sketch_set(level, "mass", mass);
    Rig rig = hero_start(level, text_format("world.tick_rate=%d", rate).text);
    const Body *crate = &rig_entity(&rig, "crate", 0)->body;
    rig_run(&rig, 2 * rate, BUTTON_RIGHT);
    double speed = rig_run(&rig, rate, BUTTON_RIGHT).x;
    assert_near(crate->position.x - rig.body->position.x, 14, 0.2);
    assert_near(crate->angle, 0, 0.02);
    assert_true(rig_run(&rig, rate, 0).x > -0.01); /* letting go does not throw the player back */
    rig_free(&rig);
    return speed;
}

/* speed = run.speed - friction * gravity * mass * push_time */
TEST(heavier_crates_are_pushed_more_slowly_at_any_tick_rate) {
    for (int rate = 30; rate <= 240; rate *= 2) {
        assert_near(pushing_speed("0.5", rate), 104, 1);
        assert_near(pushing_speed("1", rate), 88.5, 1);
        assert_near(pushing_speed("3", rate), 25.5, 1);
        assert_near(pushing_speed("10", rate), 0, 0.1);
    }
}

TEST(a_crate_against_a_wall_stops_the_player) {
    Rig rig = hero_start(SKETCH("P  c  #", "#######"), "");
    rig_run(&rig, 120, BUTTON_RIGHT);
    rig_run(&rig, 120, BUTTON_RIGHT | BUTTON_DASH);
    assert_near(rig_entity(&rig, "crate", 0)->body.position.x, 6 * TILE - 8, 0.3);
    assert_near(rig.body->position.x, 5 * TILE - 6, 0.3);
    rig_free(&rig);
}

TEST(a_crate_is_landed_on_without_sinking_and_jumped_from_at_full_height) {
    Level *level = sketch_flat(10, 30, '#');
    sketch_tile(level, 4, 28, 'c');
    sketch_tile(level, 4, 2, 'P');
    Rig rig = hero_start(level, "");
    const Body *crate = &rig_entity(&rig, "crate", 0)->body;
    for (int tick = 0; tick < 200; tick++) {
        rig_run(&rig, 1, 0);
        assert_true(rig.body->position.y <= crate->position.y - 16 + 0.01 &&
                    crate->position.y < 29 * TILE + 0.4);
        assert_true(tick < 80 || rig.body->contacts.grounded);
    }
    assert_near(rig.body->position.x, 72, 0.01);
    assert_near(rig_run(&rig, 21, BUTTON_JUMP).y, -56, 0.001);
    rig_free(&rig);
}

TEST(a_row_of_crates_is_walked_over_like_a_floor) {
    Rig rig = hero_start(SKETCH("P            ", "###cccccc####", "#############"), "");
    rig_run(&rig, 10, BUTTON_RIGHT);
    for (int tick = 0; tick < 80; tick++) {
        assert_near(rig_run(&rig, 1, BUTTON_RIGHT).x, 2, 0.05);
        assert_true(rig.body->contacts.grounded);
    }
    rig_free(&rig);
}

static void drop_on_the_head(const char *mass) {
    Level *level = sketch_flat(10, 30, '#');
    sketch_tile(level, 4, 28, 'P');
    sketch_tile(level, 4, 2, 'c');
    sketch_set(level, "mass", mass);
    Rig rig = hero_start(level, "");
    const Body *crate = &rig_entity(&rig, "crate", 0)->body;
    for (int tick = 0; tick < 300; tick++) {
        rig_run(&rig, 1, 0);
        assert_true(crate->position.y < 29 * TILE - 14 + 0.5 && rig.body->position.y == 29 * TILE);
    }
    assert_near(crate->position.y, 29 * TILE - 14, 0.3);
    assert_near(rig.body->position.x, 72, 0.5);
    rig_free(&rig);
}

TEST(a_crate_of_any_mass_that_falls_on_the_head_rests_there) {
    static const char *const MASSES[] = {"0.05", "1", "20", "1000"};
    for (int i = 0; i < COUNT_OF(MASSES); i++) drop_on_the_head(MASSES[i]);
}

TEST(a_crate_rides_a_lift_and_so_does_a_player_on_it) {
    Level *level = sketch_flat(60, 40, '#');
    sketch_lift(level, 100, 400, vec(200, -100), 45, false);
    sketch_set(level, "ease", "sine_in_out");
    sketch_point(level, "crate", 124, 400);
    sketch_point(level, "player", 124, 384);
    Rig rig = hero_start(level, "");
    const Body *lift = &rig_entity(&rig, "platform", 0)->body;
    for (int tick = 0; tick < 1200; tick++) {
        rig_run(&rig, 1, 0);
        assert_true(rig.body->contacts.grounded);
        assert_near(rig.body->position.x, lift->position.x, 1);
        assert_near(rig.body->position.y, lift->position.y - 24, 0.5);
    }
    rig_free(&rig);
}

TEST(a_crate_that_tumbles_off_a_ledge_does_not_fling_its_pusher) {
    for (int height = 16; height <= 112; height += 8) {
        Level *level = sketch_flat(60, 12, '#');
        sketch_box(level, "solid", 0, 176 - height, 200, height);
        sketch_point(level, "crate", 150, 176 - height);
        sketch_point(level, "player", 100, 176 - height);
        Rig rig = hero_start(level, "");
        for (int tick = 0; tick < 200; tick++) {
            double speed = rig_run(&rig, 1, BUTTON_RIGHT).x * 60;
            assert_that(speed < 240, "%.0f px/s off a ledge of %d px", speed, height);
        }
        rig_free(&rig);
    }
}

TEST(a_crate_is_pushed_up_a_gentle_slope) {
    Rig rig = hero_start(
        SKETCH("                    ", "P c   ab############", "####################"), "");
    rig_run(&rig, 300, BUTTON_RIGHT);
    const Body *crate = &rig_entity(&rig, "crate", 0)->body;
    assert_true(crate->position.x > 9 * TILE);
    rig_free(&rig);
}

TEST(a_crate_that_a_lift_forces_into_the_player_does_not_stay_there) {
    Level *level = sketch_flat(15, 10, '#');
    sketch_lift(level, 60, 134, vec(114, 0), 60, false);
    sketch_point(level, "crate", 200, 144);
    sketch_point(level, "player", 234, 144);
    Rig rig = hero_start(level, "");
    rig_run(&rig, 200, 0);
    assert_false(
        box_meets(body_box(&rig_entity(&rig, "crate", 0)->body), box_grow(body_box(rig.body), -1)));
    assert_near(rig_value(&rig, "deaths"), 0, 0);
    rig_free(&rig);
}

TEST(a_pushed_crate_drops_into_a_hole_of_its_own_width_or_more_and_not_a_narrower_one) {
    static const int GAPS[] = {15, 16, 17, 20, 24, 31}, TICK_RATES[] = {30, 60, 240};
    for (int i = 0; i < 2 * COUNT_OF(GAPS) * COUNT_OF(TICK_RATES); i++) {
        int gap = GAPS[i / 2 % COUNT_OF(GAPS)], rate = TICK_RATES[i / 2 / COUNT_OF(GAPS)],
            way = i % 2 ? -1 : 1;
        Level *level = sketch_flat(60, 12, '#');
        sketch_box(level, "solid", 0, 160, 400, 16);
        sketch_box(level, "solid", 400 + gap, 160, 500, 16);
        sketch_point(level, "crate", 408 - 60 * way, 160);
        sketch_point(level, "player", 408 - 100 * way, 160);
        Rig rig = hero_start(level, text_format("world.tick_rate=%d", rate).text);
        const Body *crate = &rig_entity(&rig, "crate", 0)->body;
        rig_run(&rig, 3 * rate, way > 0 ? BUTTON_RIGHT : BUTTON_LEFT);
        bool is_in = fabs(crate->position.y - 176) < 0.2 && fabs(crate->angle) < 0.02;
        assert_that(is_in == (gap >= 16), "over %d px at %d Hz it is at %g, %g", gap, rate,
                    crate->position.x, crate->position.y);
        rig_free(&rig);
    }
}

TEST(being_knocked_into_an_oncoming_load_does_not_fling_the_player) {
    Level *level = sketch_flat(100, 4, '#');
    sketch_tile(level, 50, 2, 'P');
    sketch_tile(level, 52, 2, 'c');
    sketch_set(level, "mass", "1000");
    Rig rig = hero_start(level, "");
    Body *crate = &rig_entity(&rig, "crate", 0)->body;
    double fastest = 0;
    for (int tick = 0; tick < 60; tick++) {
        crate->velocity.x = -100;
        if (tick == 10)
            hit_apply(rig.world, &(Hit){.target = rig.world->entities[0].handle,
                                        .direction = {1, 0},
                                        .damage = 1,
                                        .knockback = 1});
        fastest = greater(fastest, -60 * rig_run(&rig, 1, 0).x);
    }
    assert_that(fastest > 80 && fastest < 100 + 140, "it went back at %g px/s", fastest);
    rig_free(&rig);
}
