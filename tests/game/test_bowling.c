/* What a bowled enemy and a rolling barrel do to the enemies in their way. */
#include "kit.h"

static void add_still_walker(Level *level, double x) {
    sketch_point(level, "walker", x, GROUND);
    sketch_set(level, "speed", "0");
}

TEST(a_bowled_beetle_fells_a_boar_that_the_ball_alone_bounces_off) {
    for (int has_beetle = 0; has_beetle < 2; has_beetle++) {
        Level *level = kit_level(100);
        if (has_beetle) add_still_walker(level, 300);
        sketch_point(level, "charger", 350, GROUND);
        sketch_set(level, "speed", "0");
        sketch_set(level, "range", "0");
        Rig rig = kit_start(level, 60, "roll.enabled=true");
        hold(&rig, 1.1, BUTTON_RIGHT | BUTTON_DASH);
        assert_int_equal(rig_entity(&rig, "charger", 0)->health, has_beetle ? 0 : 2);
        rig_free(&rig);
    }
}

TEST(only_a_barrel_that_has_reached_its_hit_speed_rolls_on_through_enemies) {
    static const char *const HIT_SPEEDS[] = {"40", "150", "0"};
    for (int i = 0; i < COUNT_OF(HIT_SPEEDS); i++) {
        Level *level = kit_level(20);
        add_still_walker(level, 200);
        sketch_point(level, "barrel", 150, GROUND);
        sketch_set(level, "drag", "0");
        sketch_set(level, "hit_speed", HIT_SPEEDS[i]);
        Rig rig = kit_start(level, 60, "");
        Body *barrel = &rig_entity(&rig, "barrel", 0)->body;
        barrel->velocity.x = 100;
        barrel->spin = 100.0 / 8;
        hold(&rig, 1.5, 0);
        assert_that(rig_entity(&rig, "walker", 0)->alive == (i > 0), "case %d", i);
        assert_that((barrel->velocity.x > 95) == (i == 0), "case %d", i);
        rig_free(&rig);
    }
}

TEST(a_barrel_that_falls_out_of_the_map_is_removed) {
    Level *level = kit_level(20);
    sketch_point(level, "barrel", 150, GROUND + 3 * TILE);
    Rig rig = kit_start(level, 60, "");
    hold(&rig, 1, 0);
    assert_false(rig_entity(&rig, "barrel", 0)->alive);
    rig_free(&rig);
}

TEST(a_barrel_that_pushes_a_hurt_player_gives_them_no_more_than_its_own_speed) {
    Level *level = kit_level(200);
    add_still_walker(level, 214);
    sketch_point(level, "barrel", 170, GROUND);
    sketch_set(level, "mass", "14");
    Rig rig = kit_start(level, 60, "");
    rig_entity(&rig, "barrel", 0)->body.velocity.x = 190;
    double fastest = 0;
    for (int tick = 0; tick < 60; tick++)
        fastest = greater(fastest, 60 * rig_run(&rig, 1, tick < 8 ? BUTTON_RIGHT : 0).x);
    assert_int_equal(rig.player->health, 2);
    assert_that(fastest < 320, "%g px/s", fastest);
    rig_free(&rig);
}
