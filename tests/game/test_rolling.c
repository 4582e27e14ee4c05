/* The roll. With the tables' tuning it starts at 240 px/s, and its gravity is 900 px/s^2. */
#include "game/measure/measure.h"
#include "kit.h"

enum { ROLL = BUTTON_DASH_RIGHT, GRAVITY = 900, SPEED = 240 };

static Rig start(Level *level, int rate, const char *settings) {
    return kit_start(level, rate, text_format("roll.enabled=true %s", settings).text);
}

static double speed_of(Rig *rig) {
    return vec_length(hold(rig, 0.1, ROLL)) /
           (clock_ticks(world_clock(rig->world), 0.1) * clock_dt(world_clock(rig->world)));
}

/* The highest that the feet go above GROUND in this time. */
static double highest(Rig *rig, double seconds, unsigned buttons) {
    double top = rig->body->position.y;
    for (int left = clock_ticks(world_clock(rig->world), seconds); left > 0; left--) {
        rig_run(rig, 1, buttons);
        top = lesser(top, rig->body->position.y);
    }
    return GROUND - top;
}

/* The player starts on a hill of this height, which comes down at 45 degrees from x = 160. */
static Level *with_hill(double height) {
    Level *level = sketch_flat(200, 20, '#');
    sketch_point(level, "player", 40, GROUND - height);
    SKETCH_LINE(level, "solid", SHAPE_POLYGON, {0, GROUND}, {0, GROUND - height},
                {160, GROUND - height}, {160 + height, GROUND});
    return level;
}

/* A curve of radius 48 in steps of 15 degrees, that rises from the floor at `x`. */
static void add_curve(Level *level, double x, int degrees) {
    for (int at = 0; at < degrees; at += 15) {
        Vec2 centre = vec(x, GROUND - 48),
             from = vec_rotate(vec(0, 1), vec_rotation(radians_of(-at))),
             to = vec_rotate(vec(0, 1), vec_rotation(radians_of(-at - 15)));
        SKETCH_LINE(level, "solid", SHAPE_POLYGON, vec_along(centre, from, 48),
                    vec_along(centre, to, 48), vec_along(centre, to, 64),
                    vec_along(centre, from, 64));
    }
}

TEST(a_dash_that_is_let_go_by_its_end_is_the_same_as_with_no_roll) {
    for (int held = 1; held <= 12; held++) {
        Rig plain = kit_start(kit_level(100), 60, ""), rig = start(kit_level(100), 60, "");
        for (int tick = 0; tick < 40; tick++) {
            unsigned buttons = BUTTON_RIGHT | (tick < held ? BUTTON_DASH : 0);
            assert_true(vec_is_same(rig_run(&rig, 1, buttons), rig_run(&plain, 1, buttons)));
        }
        rig_free(&plain);
        rig_free(&rig);
    }
}

TEST(a_dash_that_is_cancelled_or_a_roll_that_is_locked_does_not_roll) {
    Rig rig = start(kit_level(100), 60, "");
    hold(&rig, 0.1, BUTTON_DASH | BUTTON_RIGHT);
    hold(&rig, 0.5, BUTTON_DASH | BUTTON_LEFT);
    assert_false(rig_value(&rig, "roll.is_curled"));
    rig_free(&rig);
    rig = start(kit_level(100), 60, "player.locked=roll");
    assert_near(hold(&rig, 1, ROLL).x, 64, 0.001);
    rig_free(&rig);
}

TEST(it_gains_a_hills_height_as_speed_and_keeps_that_on_the_flat) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Rig rig = start(with_hill(96), RATES[i], "");
        hold(&rig, 1.5, ROLL);
        double wanted = sqrt(SPEED * SPEED + 2 * GRAVITY * 96);
        assert_near(speed_of(&rig), wanted, 0.001);
        hold(&rig, 2, ROLL);
        assert_near(speed_of(&rig), wanted, 0.001);
        rig_free(&rig);
    }
}

TEST(a_quarter_pipe_sends_it_straight_up_as_high_as_its_speed_is_worth_and_brings_it_back) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Level *level = with_hill(96);
        add_curve(level, 400, 90);
        sketch_box(level, "solid", 448, GROUND - 56, 16, 56);
        Rig rig = start(level, RATES[i], "");
        hold(&rig, 1, ROLL);
        assert_near(highest(&rig, 1, ROLL), 96 + 32, 0.2);
        assert_near(highest(&rig, 1.5, ROLL), 96 + 32, 33); /* over the hill's top again */
        assert_true(rig.body->position.x < 200);
        rig_free(&rig);
    }
}

TEST(it_follows_a_half_pipe_along_the_ceiling_and_comes_out_backward) {
    Level *level = with_hill(160);
    add_curve(level, 500, 180);
    Rig rig = start(level, 60, "");
    hold(&rig, 1, ROLL);
    assert_near(highest(&rig, 0.7, ROLL), 96 - 10, 1);
    assert_true(rig.body->velocity.x < -300);
    rig_free(&rig);
}

TEST(it_flies_off_a_ramp_as_a_thrown_stone_would) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Level *level = with_hill(96);
        SKETCH_LINE(level, "solid", SHAPE_POLYGON, {400, GROUND}, {432, GROUND - 32},
                    {432, GROUND});
        Rig rig = start(level, RATES[i], "");
        hold(&rig, 1, ROLL);
        /* Of the 96 px that it has left at the lip, half goes into rising. */
        assert_near(highest(&rig, 1, ROLL), 32 + 48, 1.6);
        rig_free(&rig);
    }
}

TEST(a_jump_is_as_high_as_on_foot_and_a_tap_is_lower) {
    Rig rig = start(kit_level(100), 240, "");
    hold(&rig, 0.5, ROLL);
    assert_near(highest(&rig, 1, ROLL | BUTTON_JUMP), 56, 0.01);
    assert_true(rig.body->contacts.grounded);
    assert_near(speed_of(&rig), SPEED, 0.001);
    rig_run(&rig, 1, ROLL | BUTTON_JUMP);
    assert_near(highest(&rig, 1, ROLL), 21, 1);
    rig_free(&rig);
}

TEST(it_bounces_back_off_a_wall) {
    Level *level = kit_level(100);
    sketch_box(level, "solid", 300, 0, 16, GROUND);
    Rig rig = start(level, 60, "");
    hold(&rig, 1, ROLL);
    assert_near(hold(&rig, 0.5, ROLL).x, -SPEED * 0.5 * 0.5, 0.001);
    rig_free(&rig);
}

TEST(only_a_ball_fits_a_low_tunnel_and_it_stays_one_until_it_is_out) {
    Level *level = kit_level(180);
    sketch_box(level, "solid", 200, 0, 200, GROUND - 12);
    Rig rig = start(level, 60, "");
    hold(&rig, 0.2, ROLL);
    hold(&rig, 1, BUTTON_RIGHT);
    assert_true(rig.body->position.x == 194);
    hold(&rig, 0.4, ROLL);
    hold(&rig, 0.3, BUTTON_LEFT);
    assert_near(hold(&rig, 1, 0).x, 0, 0.001);
    assert_true(rig_value(&rig, "roll.is_curled") && rig.body->position.x > 220);
    hold_until(&rig, BUTTON_RIGHT, "roll.is_curled", 0);
    assert_true(rig.body->position.x >= 406 && rig.body->size.y == 14 && rig.body->mass == 1);
    assert_false(rig_value(&rig, "deaths"));
    rig_free(&rig);
}

TEST(letting_go_in_the_air_keeps_the_speed) {
    Rig rig = start(kit_level(100), 60, "");
    hold(&rig, 0.5, ROLL);
    hold(&rig, 0.1, ROLL | BUTTON_JUMP);
    assert_near(rig_run(&rig, 1, BUTTON_RIGHT | BUTTON_JUMP).x * 60, SPEED, 2);
    assert_false(rig_value(&rig, "roll.is_curled"));
    rig_free(&rig);
}

TEST(it_bowls_one_enemy_into_the_next_unhurt) {
    Level *level = kit_level(100);
    for (int i = 0; i < 3; i++) {
        sketch_point(level, "walker", 300 + 60 * i, GROUND);
        sketch_set(level, "speed", "0");
    }
    Rig rig = start(level, 60, "");
    while (rig_entity(&rig, "walker", 0)->health > 0) rig_run(&rig, 1, ROLL);
    hold(&rig, 0.35, BUTTON_LEFT);
    assert_true(rig.body->position.x < 330 && rig.player->health == 3);
    assert_int_equal(rig_entity(&rig, "walker", 2)->health, 0);
    rig_free(&rig);
}

TEST(it_trades_momentum_with_a_crate) {
    Level *level = kit_level(100);
    sketch_point(level, "crate", 300, GROUND);
    sketch_set(level, "friction", "0");
    Rig rig = start(level, 60, "");
    hold(&rig, 1.2, ROLL);
    double crate = rig_entity(&rig, "crate", 0)->body.velocity.x, ball = rig.body->velocity.x;
    assert_near(3 * ball + crate, 3 * SPEED, 1);
    assert_near(crate - ball, 0.5 * SPEED, 1);
    rig_free(&rig);
}

TEST(it_breaks_what_only_an_impact_breaks_and_goes_on) {
    Level *level = kit_level(100);
    sketch_point(level, "boulder", 300, GROUND);
    sketch_point(level, "breakable", 340, GROUND);
    sketch_set(level, "broken_by", "impact");
    Rig rig = start(level, 60, "");
    hold(&rig, 1.5, ROLL);
    assert_near(speed_of(&rig), SPEED, 0.001);
    assert_true(rig.body->position.x > 400);
    rig_free(&rig);
}

TEST(a_weight_on_a_see_saw_throws_a_ball_from_the_other_end) {
    Level *level = sketch_flat(60, 20, '#');
    sketch_point(level, "player", 262, GROUND - 22);
    sketch_point(level, "seesaw", 300, GROUND - 16);
    sketch_box(level, "solid", 236, GROUND - 60, 16, 60);
    sketch_point(level, "crate", 335, GROUND - 900);
    sketch_set(level, "mass", "30");
    Rig rig = start(level, 60, "catapult.enabled=true");
    hold(&rig, 0.25, BUTTON_DASH_LEFT);
    hold(&rig, 0.1, BUTTON_DASH_LEFT | BUTTON_LEFT);
    assert_true(highest(&rig, 3, BUTTON_DASH_LEFT) > 100);
    rig_free(&rig);
}

TEST(random_rolling_over_rough_ground_never_enters_it_or_passes_the_top_speed) {
    Random random = random_stream(22, 0);
    for (int i = 0; i < 24; i++) {
        Level *level = SKETCH("########################", "#......................#",
                              "#..P...................#", "####\\......--....../####",
                              "#####\\........c.../#####", "######yz..ab\\/\\./######.",
                              "########################");
        Rig rig = start(level, RATES[i % COUNT_OF(RATES)], "");
        Input input = {0};
        for (int tick = 0; tick < 2000; tick++) {
            input = rig_random_input(&random, input, BUTTON_LEFT | BUTTON_RIGHT | BUTTON_JUMP);
            rig_run(&rig, 1, input.buttons | (tick % 200 < 170 ? BUTTON_DASH : 0));
            assert_that(!rig_value(&rig, "deaths") &&
                            !world_box_is_blocked(rig.world, body_box(rig.body)),
                        "case %d, tick %d", i, tick);
            assert_true(fabs(rig_value(&rig, "run.carried")) <= 600.001);
        }
        rig_free(&rig);
    }
}

TEST(the_roll_changes_no_figure_or_curve_of_another_move) {
    Tuning off = rig_tuning(&GAME, "roll.enabled=false"),
           on = rig_tuning(&GAME, "roll.enabled=true");
    Measurements plain = measure_moves(&off), rolling = measure_moves(&on);
    int same = 0;
    for (int i = 0; i < plain.count; i++)
        for (int k = 0; k < rolling.count; k++) {
            if (!text_is(plain.items[i].name, rolling.items[k].name)) continue;
            assert_that(rolling.items[k].measured == plain.items[i].measured, "%s is %g, not %g",
                        plain.items[i].name, rolling.items[k].measured, plain.items[i].measured);
            same++;
        }
    assert_int_equal(same, plain.count);

    Arena arena = {0};
    SpeedCurves before = measure_curves(&off, &arena), after = measure_curves(&on, &arena);
    for (int i = 0; i < before.count; i++)
        assert_int_equal(after.items[i].points.count, before.items[i].points.count);
    arena_free(&arena);
}

TEST(the_overlays_preview_of_a_dash_lets_go_before_it_becomes_a_roll) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Rig rig = kit_start(kit_level(100), RATES[i], "roll.enabled=true");
        MovePreview previews[MAX_MOVE_PREVIEWS];
        GAME.list_previews(rig.world, previews);
        assert_true(fabs(hold(&rig, previews[1].held_seconds, previews[1].button).x) > 10);
        rig_run(&rig, 1, 0);
        assert_false(world_event(rig.world, "curled") || rig_value(&rig, "roll.is_curled"));
        rig_free(&rig);
    }
}
