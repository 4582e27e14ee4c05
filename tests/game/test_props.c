/* Saws, crumbling ledges, boulders, orbs and gems. */
#include "hero.h"

static Level *floor_with(const char *class, double x, double y) {
    Level *level = SKETCH("", "", "", "", "", " P", "####################");
    sketch_point(level, class, x, y);
    return level;
}

TEST(a_saw_hurts_a_runner_but_not_a_dash_and_only_within_its_circle) {
    Rig rig = hero_start(floor_with("saw", 60, 96), "");
    rig_run(&rig, 13, BUTTON_DASH_RIGHT);
    assert_true(rig.player->health == 3 && rig.body->position.x > 80);
    rig_run(&rig, 20, BUTTON_LEFT);
    assert_int_equal(rig.player->health, 2);
    rig_free(&rig);

    rig = hero_start(floor_with("saw", 38, 84), ""); /* the corners of the boxes overlap */
    rig_run(&rig, 5, 0);
    assert_int_equal(rig.player->health, 3);
    rig_free(&rig);
}

TEST(a_saw_on_a_line_has_its_centre_on_it) {
    Level *level = SKETCH("P", "#########");
    SKETCH_LINE(level, "saw", SHAPE_POLYLINE, {50, -40}, {140, -40});
    Rig rig = hero_start(level, "");
    rig_run(&rig, 60, 0);
    Vec2 centre = body_centre(&rig_entity(&rig, "saw", 0)->body);
    assert_near(centre.x, 95, 1e-9);
    assert_near(centre.y, -40, 1e-9);
    rig_free(&rig);
}

TEST(a_crumbling_ledge_holds_for_its_delay_and_comes_back_after_its_rest) {
    Level *level = SKETCH("P", "", "", "", "#####");
    sketch_box(level, "crumble", 0, 16, 32, 8);
    sketch_set(level, "delay", "0.5");
    Rig rig = hero_start(level, "");
    assert_near(rig_run(&rig, 31, 0).y, 0, 0);
    assert_near(rig_run(&rig, 119, 0).y, 48, 0);
    assert_int_equal(rig_entity(&rig, "crumble", 0)->body.kind, BODY_NONE);
    assert_near(rig_run(&rig, 45, BUTTON_JUMP).y, -48, 0);
    rig_free(&rig);
}

TEST(a_boulder_stops_a_run_and_costs_a_dash_none_of_its_distance) {
    Rig rig = hero_start(floor_with("boulder", 60, 96), "");
    assert_near(rig_run(&rig, 60, BUTTON_RIGHT).x, 22, 0);
    rig_run(&rig, 40, BUTTON_DASH_LEFT);
    assert_true(rig_entity(&rig, "boulder", 0)->alive);
    assert_near(rig_run(&rig, 20, BUTTON_DASH_RIGHT).x, 64, 1e-9);
    assert_false(rig_entity(&rig, "boulder", 0)->alive);
    rig_free(&rig);
}

TEST(an_orb_waits_until_it_is_needed_and_then_gives_another_air_jump) {
    Rig rig = hero_start(floor_with("orb", 24, 30), "");
    rig_run(&rig, 21, BUTTON_JUMP);
    for (int jump = 0; jump < 3; jump++) {
        rig_run(&rig, 1, 0);
        double rise = -rig_run(&rig, 17, BUTTON_JUMP).y;
        assert_that((rise > 35) == (jump < 2), "air jump %d rose by %g", jump + 1, rise);
    }
    rig_free(&rig);
}

TEST(a_gem_outlasts_a_death) {
    Rig rig = hero_start(floor_with("gem", 40, 96), "");
    rig_run(&rig, 20, BUTTON_RIGHT);
    player_kill(rig.player, rig.world);
    rig_run(&rig, 60, 0);
    assert_true(rig_value(&rig, "gems") == 1 && rig_value(&rig, "deaths") == 1);
    rig_free(&rig);
}
