/* What a player touches: stomps on a crowd, and nothing through a floor. */
#include "hero.h"

enum { GROUND = 19 * TILE };

TEST(a_stomp_on_a_crowd_never_hurts_whatever_its_heights_and_whatever_is_pressed) {
    for (int seed = 0; seed < 600; seed++) {
        Random random = random_stream((uint64_t)seed, 0);
        Level *level = sketch_flat(40, 20, '#');
        sketch_point(level, "player", 320, GROUND - random_between(&random, 30, 250));
        for (int count = 2 + random_below(&random, 4); count > 0; count--) {
            double height = random_between(&random, 10, 14);
            sketch_box(level, "walker", 313 + random_between(&random, -12, 12), GROUND - height, 14,
                       height);
            sketch_set(level, "speed", "0");
            sketch_set(level, "max_health", seed % 2 ? "2" : "99");
        }
        Rig rig = hero_start(level, text_format("world.tick_rate=%d", 30 << seed % 3).text);
        while (!world_event(rig.world, "stomped") && !world_event(rig.world, "hurt"))
            rig_run(&rig, 1, 0);
        rig_run(&rig, random_below(&random, 4), 0);
        rig_run(&rig, random_below(&random, 3), BUTTON_JUMP);
        rig_run(&rig, world_clock(rig.world).rate / 3, 0);
        assert_that(rig.player->health == 3, "seed %d", seed);
        rig_free(&rig);
    }
}

TEST(a_bounce_is_no_shield_against_an_enemy_overhead) {
    Level *level = sketch_flat(40, 20, '#');
    sketch_point(level, "player", 320, GROUND - 20);
    sketch_point(level, "walker", 320, GROUND);
    sketch_box(level, "one_way", 300, GROUND - 50, 40, 2);
    sketch_point(level, "walker", 320, GROUND - 50);
    sketch_set(level, "speed", "0");
    Rig rig = hero_start(level, "");
    rig_run(&rig, 40, 0);
    assert_true(rig_entity(&rig, "walker", 0)->health <= 0);
    assert_int_equal(rig.player->health, 2);
    rig_free(&rig);
}

/* The player runs along an upper floor, over something that stands on the ground below. */
static bool is_touched_from_above(const char *class, const char *floor, double gap,
                                  double thickness) {
    Level *level = sketch_flat(40, 20, '#');
    sketch_box(level, floor, 0, GROUND - gap - thickness, 640, thickness);
    sketch_point(level, "player", 40, GROUND - gap - thickness);
    sketch_point(level, class, 100, GROUND);
    Rig rig = hero_start(level, "");
    bool is_touched = false;
    for (int tick = 0; tick < 60; tick++) {
        rig_run(&rig, 1, BUTTON_RIGHT);
        is_touched |= entity_is_touched(rig.world, rig_entity(&rig, class, 0), rig.player);
    }
    rig_free(&rig);
    return is_touched;
}

TEST(nothing_is_touched_through_a_floor) {
    static const char *const CLASSES[] = {"checkpoint", "exit", "coin", "spring"};
    for (int i = 0; i < COUNT_OF(CLASSES); i++) {
        for (int gap = 6; gap <= 48; gap += 6) {
            for (int thickness = 1; thickness <= 16; thickness *= 4) {
                assert_false(is_touched_from_above(CLASSES[i], "solid", gap, thickness));
                assert_false(is_touched_from_above(CLASSES[i], "one_way", gap, thickness));
            }
        }
    }
}

TEST(a_checkpoint_counts_when_it_is_jumped_over_sunk_in_the_ground_or_beside_a_step) {
    for (int way = 0; way < 3; way++) {
        Level *level = sketch_flat(40, 20, '#');
        sketch_point(level, "player", 60, way == 2 ? GROUND - 32 : GROUND);
        sketch_point(level, "checkpoint", 100, way == 1 ? GROUND + 10 : GROUND);
        if (way == 2) sketch_box(level, "solid", 0, GROUND - 32, 96, 32);
        Rig rig = hero_start(level, "");
        rig_run(&rig, way == 2 ? 17 : 36, BUTTON_RIGHT | (way == 0 ? BUTTON_JUMP : 0));
        assert_that(rig_value(&rig, "checkpoint.x") == 100, "way %d", way);
        rig_free(&rig);
    }
}

TEST(an_exit_that_is_drawn_across_several_floors_counts_on_each) {
    Level *level = sketch_flat(40, 20, '#');
    sketch_box(level, "solid", 0, 100, 640, 16);
    sketch_point(level, "player", 40, 100);
    sketch_box(level, "exit", 100, 0, 16, GROUND);
    Rig rig = hero_start(level, "");
    rig_run(&rig, 60, BUTTON_RIGHT);
    assert_true(rig.world->state.complete);
    rig_free(&rig);
}

TEST(a_bridge_a_swing_and_a_seesaw_hide_what_is_under_them) {
    static const char *const FLOORS[] = {"bridge", "swing", "seesaw"};
    for (int i = 0; i < COUNT_OF(FLOORS); i++) {
        Level *level = sketch_flat(40, 20, '#');
        sketch_box(level, FLOORS[i], 90, GROUND - 48, 100, 6);
        if (i == 1) sketch_set(level, "sway", "0");
        sketch_point(level, "player", 110, GROUND - 50);
        sketch_point(level, "checkpoint", 140, GROUND);
        Rig rig = hero_start(level, "");
        rig_run(&rig, 25, BUTTON_RIGHT);
        assert_that(rig.body->position.x > 140 && rig_value(&rig, "checkpoint.x") == 110, "%s",
                    FLOORS[i]);
        rig_free(&rig);
    }
}
