/* Sleeping and waking drop nothing. */
#include "hero.h"

enum { LIFT_X = 1200, LIFT_Y = 200 };

static Level *far_lift(Vec2 way) {
    Level *level = sketch_flat(125, 30, '#');
    sketch_tile(level, 1, 28, 'P');
    sketch_lift(level, LIFT_X, LIFT_Y, way, 45, false);
    return level;
}

static void move_player(Rig *rig, double x) { entity_place(rig->world, rig->player, vec(x, 464)); }

static void assert_rides(const Rig *rig, const char *class, int nth, double height) {
    const Body *lift = &rig_entity(rig, "platform", 0)->body,
               *rider = &rig_entity(rig, class, nth)->body;
    assert_near(lift->position.y - 8 - rider->position.y, height, 1);
    assert_near(rider->position.x, lift->position.x, 24);
}

TEST(what_is_placed_on_or_over_a_lift_still_rides_it_when_the_zone_wakes) {
    static const Box ZONES[] = {
        {{1100, 0}, {1600, 400}},     /* round all of them */
        {{1100, 0}, {1600, LIFT_Y}},  /* round the riders */
        {{1100, LIFT_Y}, {1600, 400}} /* round the lift */
    };
    for (int i = 0; i < 3 * 2 * 2; i++) {
        Box zone = ZONES[i % 3];
        bool is_crate = i / 3 % 2;
        Level *level = far_lift(i / 6 ? vec(0, 150) : vec(200, 0));
        sketch_point(level, is_crate ? "crate" : "walker", LIFT_X + 24, LIFT_Y - 3);
        if (is_crate) sketch_point(level, "crate", LIFT_X + 24, LIFT_Y - 19);
        sketch_box(level, "zone", zone.min.x, zone.min.y, box_size(zone).x, box_size(zone).y);
        Rig rig = hero_start(level, "");
        rig_run(&rig, 100, 0);
        move_player(&rig, 1000);
        rig_run(&rig, 60, 0);
        assert_rides(&rig, is_crate ? "crate" : "walker", 0, 0);
        if (is_crate) assert_rides(&rig, "crate", 1, 16);
        rig_free(&rig);
    }
}

TEST(what_gets_on_a_lift_later_outlasts_the_zones_next_sleep) {
    Level *level = far_lift(vec(200, 0));
    sketch_point(level, "crate", 1150, 464);
    sketch_box(level, "zone", 1100, 0, 500, 480);
    Rig rig = hero_start(level, "");
    move_player(&rig, 1000);
    rig_run(&rig, 1, 0);
    rig_entity(&rig, "crate", 0)->body.position = vec(LIFT_X + 26, LIFT_Y - 1);
    rig_run(&rig, 30, 0);
    move_player(&rig, 20);
    rig_run(&rig, 100, 0);
    move_player(&rig, 1000);
    rig_run(&rig, 60, 0);
    assert_rides(&rig, "crate", 0, 0);
    rig_free(&rig);
}

TEST(a_lift_and_a_stack_that_stand_apart_still_sleep) {
    Level *level = far_lift(vec(200, 0));
    sketch_point(level, "crate", 1150, 464);
    sketch_point(level, "crate", 1150, 448);
    sketch_box(level, "zone", 1100, 0, 500, 480);
    Rig rig = hero_start(level, "");
    move_player(&rig, 1000);
    rig_run(&rig, 30, 0);
    assert_int_equal(rig.world->awake_count, 4);
    move_player(&rig, 20);
    rig_run(&rig, 1, 0);
    assert_int_equal(rig.world->awake_count, 1);
    rig_free(&rig);
}

TEST(an_enemy_placed_high_over_a_lift_lands_on_it_but_a_flyer_there_sleeps) {
    for (int height = 16; height <= 64; height *= 2) {
        Level *level = far_lift(vec(200, 0));
        sketch_point(level, "walker", LIFT_X + 36, LIFT_Y - height);
        sketch_set(level, "speed", "0");
        sketch_point(level, "flyer", LIFT_X + 10, LIFT_Y - 100);
        sketch_box(level, "zone", 1100, 0, 500, 400);
        Rig rig = hero_start(level, "");
        rig_run(&rig, 200, 0);
        assert_rides(&rig, "walker", 0, 0);
        assert_int_equal(rig.world->awake_count, 3);
        rig_free(&rig);
    }
}

TEST(an_enemy_lands_on_a_lift_that_arrives_during_its_fall_though_the_zone_sleeps) {
    Level *level = far_lift(vec(200, 0));
    sketch_point(level, "walker", LIFT_X + 58, LIFT_Y - 150);
    sketch_set(level, "speed", "0");
    sketch_box(level, "zone", 1100, 0, 500, 400);
    Rig rig = hero_start(level, "");
    rig_run(&rig, 400, 0);
    move_player(&rig, 1000);
    rig_run(&rig, 60, 0);
    assert_rides(&rig, "walker", 0, 0);
    rig_free(&rig);
}
