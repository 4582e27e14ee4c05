#include "hero.h"

TEST(after_a_drop_of_1_to_40_tiles_the_feet_are_never_below_the_floor) {
    for (int tiles = 1; tiles <= 40; tiles++) {
        Level *level = sketch_flat(10, 43, tiles % 2 ? '#' : '=');
        sketch_point(level, "player", 80, (42 - tiles) * TILE);
        Rig rig = hero_start(level, "jump.max_fall_speed=100000");
        for (int tick = 0; tick < 90; tick++) {
            rig_run(&rig, 1, 0);
            assert_true(rig.body->position.y <= 42 * TILE);
        }
        assert_true(rig.body->position.y == 42 * TILE && rig.body->contacts.grounded);
        rig_free(&rig);
    }
}

TEST(a_thin_wall_or_floor_stops_a_character_at_any_speed) {
    for (int speed = 100; speed <= 100000; speed *= 10) {
        for (int is_line = 0; is_line < 2; is_line++) {
            Level *level = sketch_flat(400, 400, '#');
            if (is_line) {
                SKETCH_LINE(level, "solid", SHAPE_POLYLINE, {0, 3000}, {500, 3000}, {500, 0});
            } else {
                sketch_box(level, "solid", 0, 3000, 500, 0.01);
                sketch_box(level, "solid", 500, 0, 0.01, 3000);
            }
            sketch_point(level, "player", 300, 2800);
            Rig rig = hero_start(
                level,
                text_format(
                    "run.speed=%d jump.max_fall_speed=%d jump.time_to_fall=0.01 wall.enabled=false",
                    speed, speed)
                    .text);
            rig_run(&rig, 200, BUTTON_RIGHT);
            assert_true(rig.body->position.x == 494 && rig.body->position.y == 3000);
            rig_free(&rig);
        }
    }
}

TEST(speed_never_dips_along_200_tiles) {
    for (const char *floor = "#=-"; *floor; floor++) {
        Level *level = sketch_flat(204, 6, *floor);
        for (int x = 0; x < 204; x += 3)
            sketch_tile(level, x, 5, '-'); /* which cannot merge with the rest */
        sketch_point(level, "player", 10.3, 20);
        Rig rig = hero_start(level, "");
        rig_run(&rig, 10, BUTTON_RIGHT);
        while (rig.body->position.x < 202 * TILE)
            assert_near(rig_run(&rig, 1, BUTTON_RIGHT).x, 2, 1e-9);
        rig_free(&rig);
    }
}

static Level *hills(double start_x) {
    Level *level = SKETCH("                                                        ",
                          "       /#\\          ab#yz             /\\                ",
                          "      /###\\       ab#####yz      /\\  /##yz              ",
                          "     /#####\\    ab#########yz   /##\\/#####yzab\\         ",
                          "########################################################");
    sketch_point(level, "player", start_x, 4 * TILE);
    return level;
}

TEST(running_over_slopes_stays_grounded_at_full_speed_from_any_start) {
    Random random = 4;
    for (int i = 0; i < 600; i++) {
        int side = i % 2 ? 1 : -1, rate = i % 3 ? 60 : 30;
        double speed = i < 200 ? 120 : random_between(&random, 60, 1500);
        double start =
            (side > 0 ? 20 : 850) + (i < 200 ? i / 64.0 : random_between(&random, 0, 30));
        Rig rig = hero_start(
            hills(start),
            text_format(
                "world.tick_rate=%d run.speed=%.17g run.accel_time=0 player.ledge_correction=%d",
                rate, speed, i % 5 ? 0 : 3)
                .text);
        while (side > 0 ? rig.body->position.x < 800 : rig.body->position.x > 60) {
            double step = rig_run(&rig, 1, side > 0 ? BUTTON_RIGHT : BUTTON_LEFT).x;
            assert_that(rig.body->contacts.grounded && fabs(step * rate * side - speed) < 1e-6,
                        "run %d snags or leaves the ground at x = %.6f", i, rig.body->position.x);
        }
        assert_near(rig.body->position.y, 4 * TILE, 0);
        rig_free(&rig);
    }
}

TEST(standing_on_a_slope_does_not_drift) {
    for (int ticks = 35; ticks < 400; ticks += 7) {
        Rig rig = hero_start(hills(20), "");
        rig_run(&rig, ticks, BUTTON_RIGHT);
        rig_run(&rig, 10, 0);
        assert_near(vec_length(rig_run(&rig, 300, 0)), 0, 1e-9);
        assert_true(rig.body->contacts.grounded);
        rig_free(&rig);
    }
}

TEST(pushing_at_a_steep_slope_does_not_jitter_or_climb) {
    for (int degrees = 52; degrees < 180; degrees += 9) {
        Level *level = sketch_flat(40, 20, '#');
        Vec2 foot = vec(300, 304), top = vec_along(foot, vec_rotation(-degrees * PI / 180), 200);
        SKETCH_LINE(level, "solid", SHAPE_POLYGON, foot, top, {600, top.y}, {600, 304});
        sketch_point(level, "player", 20, 304);
        Rig rig = hero_start(level, "");
        rig_run(&rig, 200, BUTTON_RIGHT);
        for (int tick = 0; tick < 60; tick++) {
            assert_near(vec_length(rig_run(&rig, 1, BUTTON_RIGHT)), 0, 1e-9);
            assert_true(rig.body->contacts.grounded && rig.body->position.y == 304);
        }
        rig_free(&rig);
    }
}

TEST(the_bottom_of_a_steep_v_can_be_jumped_out_of) {
    Level *level = sketch_flat(20, 20, '#');
    SKETCH_LINE(level, "solid", SHAPE_POLYLINE, {100, 100}, {150, 250}, {190, 100});
    sketch_point(level, "player", 130, 100);
    Rig rig = hero_start(level, "air_jump.count=0");
    rig_run(&rig, 90, 0);
    assert_near(vec_length(rig_run(&rig, 30, BUTTON_RIGHT)), 0, 1e-9);
    rig_run(&rig, 30, 0);
    assert_near(rig_run(&rig, 21, BUTTON_JUMP).y, -56, 1e-9);
    rig_free(&rig);
}

TEST(a_dash_flies_off_a_low_ledge) {
    Level *level = sketch_flat(20, 5, '#');
    sketch_box(level, "solid", 0, 62, 100, 2);
    sketch_point(level, "player", 90, 62);
    Rig rig = hero_start(level, "dash.air_gravity=false");
    assert_near(rig_run(&rig, 12, BUTTON_DASH_RIGHT).y, 0, 0);
    rig_free(&rig);
}

TEST(a_start_inside_the_floor_is_put_on_it) {
    Level *level = sketch_flat(10, 5, '#');
    sketch_point(level, "player", 50, 4 * TILE + 5.5);
    Rig rig = hero_start(level, "");
    assert_true(rig.body->position.y == 4 * TILE && rig.body->contacts.grounded);
    rig_free(&rig);
}

TEST(a_hazard_kills_and_the_player_comes_back_at_the_checkpoint) {
    Level *level = SKETCH("P         ^  ", "#############");
    sketch_point(level, "checkpoint", 72, TILE);
    Rig rig = hero_start(level, "");
    while (!world_event(rig.world, "died")) rig_run(&rig, 1, BUTTON_RIGHT);
    assert_near(rig.body->position.x, 10 * TILE - 6, 2);
    assert_int_equal(rig.player->health, 0);
    assert_near(rig_run(&rig, 29, BUTTON_RIGHT).x, 0, 0);
    rig_run(&rig, 1, 0);
    assert_true(rig.body->position.x == 72 && rig.player->health == 3 &&
                rig_value(&rig, "deaths") == 1);
    rig_free(&rig);
}

TEST(no_dash_is_too_fast_for_a_hazard_or_an_exit) {
    for (int is_exit = 0; is_exit < 2; is_exit++) {
        Level *level = sketch_flat(400, 5, '#');
        sketch_box(level, is_exit ? "exit" : "hazard", 1000, 0, 1, 64);
        sketch_point(level, "player", 50, 40);
        Rig rig = hero_start(level, "dash.distance=5000");
        rig_run(&rig, 12, BUTTON_DASH_RIGHT);
        assert_true(is_exit ? rig.world->state.complete : rig_value(&rig, "deaths") == 1);
        rig_free(&rig);
    }
}

TEST(falling_out_of_the_bottom_kills_only_that_player) {
    Rig rig = hero_start(SKETCH("P    P", "#    #"), "");
    rig_join(&rig, 1);
    while (!world_event(rig.world, "died"))
        rig_run(&rig, 1, rig.body->position.x < 30 ? BUTTON_RIGHT : 0);
    assert_true(rig.body->position.y > 2 * TILE + 14);
    assert_int_equal(world_player(rig.world, 1)->health, 3);
    rig_free(&rig);
}

TEST(a_hit_takes_health_once_and_the_last_one_kills) {
    Rig rig = hero_start(SKETCH(" P ", "###"), "");
    Hit hit = {.target = rig.player->handle, .damage = 2};
    hit_apply(rig.world, &hit);
    hit_apply(rig.world, &hit);
    rig_run(&rig, 1, 0);
    assert_int_equal(rig.player->health, 1);
    assert_string_equal(
        animator_clip_name(&rig.player->animator, entity_type(rig.world, rig.player)->animator)
            .text,
        "hurt_east");
    rig_run(&rig, 72, 0); /* player.safe_time */
    hit_apply(rig.world, &hit);
    assert_near(rig_value(&rig, "deaths"), 1, 0);
    rig_free(&rig);
}
