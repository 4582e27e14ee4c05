#include "physics/rigid/space.h"
#include "support/rig.h"
#include "support/toy_game.h"

TEST(the_player_is_a_dynamic_body_in_the_space_and_has_the_velocity_it_was_given) {
    Rig rig = rig_start(&TOY_GAME, SKETCH("P    ", "#####"), "");
    rig_run(&rig, 3, BUTTON_RIGHT);
    const Space *space = rig.world->physics.space;
    cpBody *body = space_find_body(space, rig.body->id)->solver_body;
    assert_true(cpSpaceContainsBody(space->chipmunk, body));
    assert_int_equal(cpBodyGetType(body), CP_BODY_TYPE_DYNAMIC);
    assert_near(cpBodyGetVelocity(body).x, 120, 0);
    rig_free(&rig);
}

TEST(a_stack_of_ten_stands) {
    Level *level = sketch_flat(10, 12, '#');
    for (int y = 1; y <= 10; y++) sketch_point(level, "crate", 100 + y % 2, (y + 1) * TILE);
    sketch_tile(level, 0, 10, 'P');
    Rig rig = rig_start(&TOY_GAME, level, "");
    rig_run(&rig, 1200, 0);
    const Body *top = &rig_entity(&rig, "crate", 0)->body;
    assert_near(top->position.x, 101, 2);
    assert_near(top->position.y, 2 * TILE, 2);
    rig_free(&rig);
}

TEST(a_falling_crate_neither_sinks_into_nor_passes_any_kind_of_floor) {
    static const char *const CLASSES[] = {"solid", "one_way", "platform"};
    for (int i = 0; i < 60; i++) {
        Level *level = sketch_flat(20, 100, '#');
        if (i % 6 < 2) SKETCH_LINE(level, CLASSES[i % 2], SHAPE_POLYLINE, {0, 1000}, {300, 1000});
        else sketch_box(level, CLASSES[i % 3], 0, 1000, 300, 1);
        sketch_point(level, "crate", 150, 990 - 15.3 * i);
        sketch_tile(level, 0, 98, 'P');
        Rig rig = rig_start(&TOY_GAME, level, i % 4 ? "" : "world.tick_rate=30");
        const Body *crate = &rig_entity(&rig, "crate", 0)->body;
        for (int tick = 0; tick < 150; tick++) {
            rig_run(&rig, 1, 0);
            assert_that(crate->position.y < 1001.01, "case %d is at %.3f", i, crate->position.y);
        }
        assert_near(crate->position.y, 1000, 0.15);
        rig_free(&rig);
    }
}

TEST(a_crate_slides_down_a_slope_of_tiles_without_catching) {
    Level *level = sketch_flat(40, 14, '#');
    for (int x = 0; x < 12; x++) {
        sketch_tile(level, x, x + 1, '\\');
        for (int y = x + 2; y < 13; y++) sketch_tile(level, x, y, '#');
    }
    sketch_point(level, "crate", 24, 16);
    sketch_tile(level, 39, 12, 'P');
    Rig rig = rig_start(&TOY_GAME, level, "");
    rig_run(&rig, 300, 0);
    assert_true(rig_entity(&rig, "crate", 0)->body.position.x > 11 * TILE);
    rig_free(&rig);
}

TEST(a_character_swings_on_a_rope_like_a_pendulum) {
    Level *level = sketch_flat(20, 20, '#');
    sketch_point(level, "player", 100, 100);
    Rig rig = rig_start(&TOY_GAME, level, "world.tick_rate=240");
    Vec2 hook = vec_along(body_centre(rig.body), vec(0.6, -0.8), TOY_ROPE_LENGTH);
    int ticks = 0;
    for (; ticks < 2 || rig.body->velocity.x > 0; ticks++) {
        rig_run(&rig, 1, TOY_ROPE);
        assert_near(vec_length(vec_sub(body_centre(rig.body), hook)), TOY_ROPE_LENGTH, 0.3);
    }
    assert_near(rig.body->position.x, 100 + 2 * 0.6 * TOY_ROPE_LENGTH, 1);
    assert_near(ticks / 240.0, PI * sqrt(TOY_ROPE_LENGTH / 900) * 1.026,
                0.02); /* half a period at 37 degrees */
    rig_free(&rig);
}

TEST(a_plank_on_a_pivot_tips_under_a_character_who_stays_on_it) {
    Level *level = sketch_flat(20, 10, '#');
    sketch_box(level, "crate", 100, 124, 96, 4);
    sketch_point(level, "player", 180, 124);
    Rig rig = rig_start(&TOY_GAME, level, "");
    Body *plank = &rig_entity(&rig, "crate", 0)->body;
    physics_join(&rig.world->physics, (Joint){.kind = JOINT_PIVOT,
                                              .body = plank->id,
                                              .other = NO_BODY,
                                              .other_anchor = body_centre(plank)});
    for (int tick = 0; tick < 120; tick++) {
        rig_run(&rig, 1, 0);
        assert_true(rig.body->contacts.grounded);
    }
    assert_near(plank->angle, 0.34, 0.02);
    assert_near(vec_length(rig_run(&rig, 120, 0)), 0, 0.1);
    rig_free(&rig);
}

TEST(a_walker_passes_through_the_side_of_a_one_way_platform_and_turns_at_a_wall) {
    Level *level = SKETCH("P   --  #", "#########");
    sketch_point(level, "walker", 24, 16);
    sketch_set(level, "speed", "60");
    Rig rig = rig_start(&TOY_GAME, level, "");
    const Body *walker = &rig_entity(&rig, "walker", 0)->body;
    rig_run(&rig, 99, 0);
    assert_true(walker->position.x == 123 && walker->position.y == 16);
    rig_run(&rig, 10, 0);
    assert_true(walker->velocity.x < 0);
    rig_free(&rig);
}

TEST(the_grid_finds_exactly_the_boxes_that_a_plain_search_does) {
    enum { MOST = 300 };
    Random random = 7;
    Arena arena = {0};
    Grid grid = grid_new(&arena, MOST, 2);
    for (int round = 0; round < 200; round++) {
        Box boxes[MOST + 1];
        int count = random_below(&random, MOST), found[MOST], times[MOST] = {0};
        for (int i = 0; i <= count; i++) {
            double x = random_between(&random, -500, 500), y = random_between(&random, -500, 500);
            double reach = random_below(&random, 20) && i < count ? 20 : 600;
            boxes[i] = box_around(vec(x, y), vec(random_between(&random, 0, reach), reach / 2));
        }
        grid_build(&grid, boxes, sizeof(Box), count);
        for (int i = grid_find(&grid, boxes[count], found) - 1; i >= 0; i--) times[found[i]]++;
        for (int i = 0; i < count; i++)
            assert_int_equal(times[i], box_meets(boxes[i], boxes[count]));
    }
    arena_free(&arena);
}
