/* Ice, conveyor belts, wind and water, under the player, enemies and loose bodies. */
#include "kit.h"

static Level *with_floor_of(const char *class, const char *name, const char *value) {
    Level *level = sketch_flat(120, 20, '.');
    sketch_point(level, "player", 900, GROUND);
    sketch_box(level, class, 0, GROUND, 1920, TILE);
    sketch_set(level, name, value);
    return level;
}

/* How far a body goes in the second after this one. */
static Vec2 later_velocity(Rig *rig, const Body *body) {
    hold(rig, 1, 0);
    Vec2 before = body->position;
    hold(rig, 1, 0);
    return vec_sub(body->position, before);
}

TEST(a_belt_carries_the_player_an_enemy_and_a_crate_at_its_speed) {
    for (int i = 0; i < 2 * COUNT_OF(RATES); i++) {
        double speed = i % 2 ? -45.5 : 100;
        Level *level = with_floor_of("conveyor", "speed", text_from_number(speed).text);
        sketch_point(level, "crate", 600, GROUND);
        sketch_point(level, "walker", 1300, GROUND);
        sketch_set(level, "speed", "0");
        Rig rig = kit_start(level, RATES[i / 2], "");
        assert_near(hold(&rig, 1, 0).x, speed, 0.001);
        assert_near(later_velocity(&rig, &rig_entity(&rig, "walker", 0)->body).x, speed, 0.001);
        assert_near(later_velocity(&rig, &rig_entity(&rig, "crate", 0)->body).x, speed, 0.01);
        hold(&rig, 0.5, BUTTON_LEFT);
        assert_near(hold(&rig, 1, BUTTON_LEFT).x, speed - 120, 0.001);
        rig_free(&rig);
    }
}

TEST(a_jump_from_a_belt_keeps_its_speed) {
    Rig rig = kit_start(with_floor_of("conveyor", "speed", "100"), 60, "run.carry_air_time=100");
    assert_near(hold(&rig, 0.5, BUTTON_JUMP).x, 50, 0.2);
    rig_free(&rig);
}

TEST(on_ice_the_player_stops_in_the_distance_asked_and_others_slide_too) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Level *level = with_floor_of("ice", "stopping_distance", "70.25");
        sketch_point(level, "crate", 100, GROUND);
        sketch_point(level, "walker", 500, GROUND);
        Rig rig = kit_start(level, RATES[i], i % 2 ? "run.ease=linear" : "");
        Body *crate = &rig_entity(&rig, "crate", 0)->body;
        const Body *walker = &rig_entity(&rig, "walker", 0)->body;
        crate->velocity.x = 60;
        hold(&rig, 0.1, BUTTON_RIGHT);
        assert_near(fabs(walker->velocity.x), 120.0 * 120 / (2 * 70.25) * 0.1, 0.5);
        hold(&rig, 2, BUTTON_RIGHT);
        assert_near(hold(&rig, 3, 0).x, 70.25, 0.001);
        assert_near(crate->position.x - 100, 60.0 * 60 / (2 * 0.7 * 0.05 * 900), 2);
        assert_string_equal(world_surface_under(rig.world, rig.body)->type->name, "ice");
        rig_free(&rig);
    }
}

TEST(wind_carries_sideways_and_an_updraft_lifts_at_its_speed) {
    for (int i = 0; i < 2 * COUNT_OF(RATES); i++) {
        Level *level = kit_level(300);
        sketch_point(level, "crate", 600, GROUND);
        sketch_point(level, "walker", 900, GROUND);
        sketch_set(level, "speed", "0");
        sketch_box(level, "wind", 0, -2000, 1920, 2000 + GROUND);
        sketch_set(level, "speed_x", "50");
        sketch_set(level, "speed_y", i % 2 ? "-90" : "0");
        Rig rig = kit_start(level, RATES[i / 2], "");
        const Body *bodies[] = {rig.body, &rig_entity(&rig, "walker", 0)->body};
        for (int k = 0; k < COUNT_OF(bodies); k++) {
            Vec2 velocity = later_velocity(&rig, bodies[k]);
            assert_near(velocity.x, 50, 0.001);
            assert_near(velocity.y, i % 2 ? -90 : 0, 0.001);
        }
        const Body *crate = &rig_entity(&rig, "crate", 0)->body;
        assert_true(crate->position.x > 700 && (crate->position.y < 100) == i % 2);
        rig_free(&rig);
    }
}

TEST(a_crate_floats_flat_by_its_mass_and_sleeps_and_a_heavy_one_sinks) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Level *level = kit_level(20);
        sketch_box(level, "water", 100, 200, 600, GROUND - 200);
        sketch_point(level, "crate", 200, 100);
        sketch_point(level, "crate", 300, 100);
        sketch_set(level, "mass", "4");
        sketch_box(level, "crate", 400, 250, 96, 4);
        sketch_set(level, "mass", "0.05");
        Rig rig = kit_start(level, RATES[i], "");
        Body *crate = &rig_entity(&rig, "crate", 0)->body;
        crate->spin = 5;
        hold(&rig, 12, 0);
        assert_near(crate->position.y, 200 + 16 / 2.5, 0.1);
        assert_near(remainder(crate->angle, PI / 2), 0, 0.01);
        assert_near(rig_entity(&rig, "crate", 1)->body.position.y, GROUND, 0.3);
        assert_near(rig_entity(&rig, "crate", 2)->body.position.y, 200.7, 0.3);
        assert_true(crate->asleep);

        entity_place(rig.world, rig.player, vec(crate->position.x + 5, 185));
        hold(&rig, 6, 0);
        assert_true(rig.body->contacts.ground == crate->id);
        assert_near(crate->position.y, 200 + 2 * 16 / 2.5, 1.5);
        rig_free(&rig);
    }
}

TEST(water_slows_an_enemy_and_a_player_who_cannot_swim) {
    Level *level = kit_level(300);
    sketch_box(level, "water", 0, 100, 1920, GROUND - 100);
    sketch_point(level, "walker", 900, GROUND);
    sketch_set(level, "speed", "40");
    Rig rig = kit_start(level, 60, "player.locked=swim");
    assert_near(fabs(later_velocity(&rig, &rig_entity(&rig, "walker", 0)->body).x), 20, 0.001);
    hold(&rig, 1, BUTTON_RIGHT);
    assert_near(hold(&rig, 1, BUTTON_RIGHT).x, 60, 0.001);
    rig_free(&rig);
}

TEST(a_bad_setting_is_refused) {
    Level *level = with_floor_of("conveyor", "speed", "fast");
    Problems problems = rig_refusal(&GAME, level, "");
    assert_problem(&problems, "speed");
    problems_clear(&problems);
    level_free(level);
}

TEST(neither_a_hop_nor_a_crouch_stops_a_slide_short) {
    static const unsigned TRIES[] = {BUTTON_JUMP, BUTTON_DOWN};
    for (int i = 0; i < COUNT_OF(TRIES); i++) {
        Rig rig =
            kit_start(with_floor_of("ice", "stopping_distance", "48"), 60, "crouch.enabled=true");
        hold(&rig, 2, BUTTON_RIGHT);
        assert_near(hold(&rig, 4, TRIES[i]).x, 48, 17);
        rig_free(&rig);
    }
}

TEST(winds_that_overlap_add_up) {
    Level *level = kit_level(300);
    for (int i = 0; i < 2; i++) {
        sketch_box(level, "wind", i, 0, 1920, GROUND);
        sketch_set(level, "speed_x", i ? "50" : "-20");
    }
    Rig rig = kit_start(level, 60, "");
    assert_near(hold(&rig, 1, 0).x, 30, 0.001);
    rig_free(&rig);
}
