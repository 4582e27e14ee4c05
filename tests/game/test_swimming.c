/* Swimming, and the other moves that change a fall: the glide and the ground pound. */
#include "kit.h"

enum { SURFACE = 100 };

/* A pool from x = 200 to 1000, with a bank 24 px above the water on its right. */
static Rig by_pool(int rate, const char *settings) {
    Level *level = kit_level(100);
    sketch_box(level, "water", 200, SURFACE, 800, GROUND - SURFACE);
    sketch_box(level, "solid", 1000, SURFACE - 24, 100, GROUND);
    return kit_start(level, rate, settings);
}

TEST(swimming_goes_at_its_speed_each_way_and_floats_to_the_surface) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Rig rig = by_pool(RATES[i], "swim.speed=61.5");
        entity_place(rig.world, rig.player, vec(500, 130));
        for (int way = -1; way <= 1; way += 2) {
            unsigned buttons = way < 0 ? BUTTON_LEFT | BUTTON_DOWN : BUTTON_RIGHT | BUTTON_UP;
            hold(&rig, 1, buttons);
            Vec2 swum = hold(&rig, 1, buttons);
            assert_near(swum.x, way * 61.5, 0.001);
            assert_near(swum.y, -way * 61.5, 0.001);
        }
        hold(&rig, 8, 0);
        assert_near(body_centre(rig.body).y, SURFACE + 1, 1e-6);
        assert_true(vec_length(hold(&rig, 1, BUTTON_UP)) < 1e-6);
        rig_free(&rig);
    }
}

TEST(a_jump_out_of_water_clears_the_surface_by_its_height_and_reaches_the_bank) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Rig rig = by_pool(RATES[i], "wall.enabled=false");
        entity_place(rig.world, rig.player, vec(990, 200));
        double top = INFINITY;
        for (int tick = 0; tick < 3 * RATES[i]; tick++) { /* jump is held from far below */
            rig_run(&rig, 1, BUTTON_JUMP | (rig.body->position.x < 1010 ? BUTTON_RIGHT : 0));
            top = lesser(top, rig.body->position.y);
        }
        assert_near(top, SURFACE - 32, 0.001);
        assert_true(rig.body->contacts.grounded && rig.body->position.y == SURFACE - 24);
        rig_free(&rig);
    }
}

TEST(a_dash_into_water_goes_its_whole_distance_and_then_swims) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Rig rig = by_pool(RATES[i], "");
        entity_place(rig.world, rig.player, vec(180, GROUND));
        rig_run(&rig, 1, BUTTON_DASH_RIGHT);
        hold_until(&rig, 0, "dodging", 0);
        assert_near(rig.body->position.x - 180, game_tuning(rig.world)->dash.distance, 0.001);
        assert_true(rig_value(&rig, "swim.is_swimming") && hold(&rig, 1, 0).y < -20);
        rig_free(&rig);
    }
}

TEST(a_long_fall_or_a_pound_dives_and_comes_up_and_a_held_jump_does_not_leap_out) {
    for (int pounds = 0; pounds < 2; pounds++) {
        Rig rig = by_pool(60, "ground_pound.enabled=true air_jump.count=0");
        entity_place(rig.world, rig.player, vec(500, -100));
        hold(&rig, 0.2, pounds ? BUTTON_JUMP | BUTTON_DOWN : BUTTON_JUMP);
        hold_until(&rig, BUTTON_JUMP, "swim.is_swimming", 1);
        double dive = hold(&rig, 0.4, BUTTON_JUMP).y;
        assert_true(dive > 30 && dive < 90 && !rig_value(&rig, "ground_pound.phase"));
        hold(&rig, 5, BUTTON_JUMP);
        assert_near(body_centre(rig.body).y, SURFACE + 1, 1e-6);
        rig_free(&rig);
    }
}

TEST(a_glide_falls_at_its_speed_only_while_jump_is_held_and_only_if_it_is_on) {
    for (int is_on = 0; is_on < 2; is_on++) {
        Rig rig = by_pool(60, is_on ? "glide.enabled=true air_jump.count=0" : "air_jump.count=0");
        entity_place(rig.world, rig.player, vec(100, -2000));
        hold(&rig, 1, BUTTON_JUMP);
        assert_near(hold(&rig, 1, BUTTON_JUMP).y, is_on ? 40 : 400, 0.001);
        assert_true(hold(&rig, 1, 0).y > 300);
        rig_free(&rig);
    }
}

TEST(each_glide_is_announced_once) {
    Rig rig = by_pool(60, "glide.enabled=true air_jump.count=0 jump.height=100");
    int glides = 0;
    for (int tick = 0; tick < 90; tick++) {
        rig_run(&rig, 1, tick == 60 ? 0 : BUTTON_JUMP);
        glides += world_event(rig.world, "glided") != NULL;
    }
    assert_int_equal(glides, 2);
    rig_free(&rig);
}

TEST(a_pound_goes_through_a_stack_of_blocks_that_nothing_else_breaks) {
    Level *level = kit_level(0);
    for (int i = 0; i < 6; i++) {
        sketch_point(level, "breakable", 200 + TILE * (i % 2), GROUND - TILE * floor(i / 2.0));
        sketch_set(level, "broken_by", "impact");
    }
    Rig rig =
        kit_start(level, 60, "ground_pound.enabled=true shot.pea.detect=ray player.weapon=pea");
    entity_place(rig.world, rig.player, vec(208, GROUND - 3 * TILE));
    hold(&rig, 1, BUTTON_DOWN | BUTTON_FIRE);
    assert_true(rig.body->position.y == GROUND - 3 * TILE);
    hold(&rig, 0.2, BUTTON_JUMP);
    rig_run(&rig, 1, 0);
    hold(&rig, 1, BUTTON_DOWN | BUTTON_JUMP);
    assert_true(rig.body->position.y == GROUND && !rig_value(&rig, "ground_pound.phase"));
    for (int i = 0; i < 6; i++) assert_false(rig_entity(&rig, "breakable", i)->alive);
    rig_free(&rig);
}
