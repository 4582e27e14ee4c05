/* The see-saw, the swing and the rope bridge. */
#include "hero.h"

enum { FLOOR = 11 * TILE, BANK = 6 * TILE };

static const char *const RATES[] = {"world.tick_rate=30", "", "world.tick_rate=144",
                                    "world.tick_rate=240"};

static int seconds(const Rig *rig, double time) {
    return clock_ticks(world_clock(rig->world), time);
}

static Level *gorge(double span) {
    Level *level = sketch_flat(70, 12, '^');
    sketch_box(level, "solid", 0, BANK, 96, 80);
    sketch_box(level, "solid", 96 + span, BANK, 300, 80);
    sketch_box(level, "bridge", 96, BANK, span, 8);
    sketch_point(level, "player", 60, BANK);
    return level;
}

TEST(a_bridge_sags_under_a_player_who_runs_over_it_both_ways) {
    for (int run = 0; run < 3 * COUNT_OF(RATES); run++) {
        double span = (const double[]){48, 144, 288}[run % 3], lowest = 0;
        Rig rig = hero_start(gorge(span), RATES[run / 3]);
        for (int tick = 0; tick < seconds(&rig, (span + 72) / 120 * 1.15); tick++) {
            rig_run(&rig, 1, BUTTON_RIGHT);
            lowest = greater(lowest, rig.body->position.y - BANK);
        }
        assert_that(rig.body->position.x > 96 + span + 20 && lowest > 4 && lowest < 8 + span / 10,
                    "run %d: at %g, after a sag of %g", run, rig.body->position.x, lowest);
        rig_run(&rig, seconds(&rig, (span + 200) / 120), BUTTON_LEFT);
        assert_that(rig.body->position.x < 80 && rig_value(&rig, "deaths") == 0, "run %d", run);
        rig_free(&rig);
    }
}

TEST(a_bridge_comes_to_rest_under_one_who_lands_on_it_and_can_be_jumped_from) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Rig rig = hero_start(gorge(144), RATES[i]);
        entity_place(rig.world, rig.player, vec(150, BANK - 90));
        rig_run(&rig, seconds(&rig, 4), 0);
        for (int tick = 0; tick < 30; tick++) {
            double moved = vec_length(rig_run(&rig, 1, 0));
            assert_that(rig.body->contacts.grounded && moved < 0.05, "%s: moved %g", RATES[i],
                        moved);
        }
        assert_near(rig.body->position.x, 150, 3);
        assert_near(rig_run(&rig, seconds(&rig, 0.35), BUTTON_JUMP).y, -56, 1);
        rig_free(&rig);
    }
}

static Level *playground(void) {
    Level *level = sketch_flat(40, 12, '#');
    sketch_box(level, "seesaw", 200, FLOOR - 22, 96, 6);
    return level;
}

TEST(a_seesaw_tips_to_its_limit_under_a_player_and_comes_level_again) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Level *level = playground();
        sketch_set(level, "tilt", "15");
        sketch_point(level, "player", 285, FLOOR - 22);
        Rig rig = hero_start(level, RATES[i]);
        const Body *plank = &rig_entity(&rig, "seesaw", 0)->body;
        rig_run(&rig, seconds(&rig, 3), 0);
        assert_near(plank->angle * 180 / PI, 15, 1);
        assert_int_equal(rig.body->contacts.ground, plank->id);
        assert_near(rig.body->position.x, 285, 2);
        rig_run(&rig, seconds(&rig, 10), BUTTON_RIGHT);
        assert_near(plank->angle, 0, 0.02);
        rig_free(&rig);
    }
}

TEST(a_heavy_crate_that_lands_on_a_seesaw_throws_a_light_one) {
    Level *level = playground();
    sketch_point(level, "crate", 210, FLOOR - 22);
    sketch_set(level, "mass", "0.3");
    sketch_point(level, "crate", 285, 20);
    sketch_set(level, "mass", "8");
    sketch_point(level, "player", 20, FLOOR);
    Rig rig = hero_start(level, "");
    double highest = FLOOR;
    for (int tick = 0; tick < 120; tick++, rig_run(&rig, 1, 0))
        highest = lesser(highest, rig_entity(&rig, "crate", 0)->body.position.y);
    assert_true(highest < FLOOR - 90);
    rig_free(&rig);
}

TEST(a_swing_keeps_its_sway_stays_level_and_carries_its_rider) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Level *level = sketch_flat(40, 12, '^');
        sketch_box(level, "swing", 276, 120, 48, 6);
        sketch_point(level, "player", 340, 120 - 80 * (1 - cos(PI / 6)));
        Rig rig = hero_start(level, RATES[i]);
        const Body *plank = &rig_entity(&rig, "swing", 0)->body;
        double furthest = 0;
        rig_run(&rig, seconds(&rig, 20), 0);
        for (int tick = 0; tick < seconds(&rig, 3); tick++, rig_run(&rig, 1, 0)) {
            furthest = greater(furthest, plank->position.x - 300);
            assert_that(rig.body->contacts.ground == plank->id && fabs(plank->angle) < 0.02,
                        "%s: tick %d", RATES[i], tick);
        }
        assert_near(furthest, 40, 3);
        assert_near(rig.body->position.x, plank->position.x, 1);
        rig_free(&rig);
    }
}

TEST(a_bridge_wakes_and_sleeps_as_one) {
    Level *level = gorge(288);
    sketch_box(level, ZONE_CLASS, 0, 0, 200, 200);
    sketch_box(level, ZONE_CLASS, 200, 0, 900, 200);
    Rig rig = hero_start(level, "world.wake_distance=10");
    rig_run(&rig, 60, 0);
    assert_int_equal(rig.world->awake_count, 1 + 24);
    rig_free(&rig);
}

TEST(a_level_with_too_many_joints_is_refused) {
    Level *level = sketch_flat(70, 12, '#');
    for (int i = 0; i < 17; i++) sketch_box(level, "bridge", 0, 10 * i, 768, 8);
    Problems problems = rig_refusal(&GAME, level, "");
    assert_problem(&problems, "over the limit of 1024 joints");
    assert_int_equal(problems.errors, 1);
    problems_clear(&problems);
    level_free(level);
}

static double lowest_log(const Rig *rig) {
    double lowest = 0;
    for (const Entity *log = rig_entity(rig, "bridge", 0);
         entity_type(rig->world, log) == &BRIDGE_TYPE; log++)
        lowest = greater(lowest, body_box(&log->body).min.y);
    return lowest;
}

TEST(a_chain_that_is_drawn_dead_straight_bears_a_player_and_is_calm) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Level *level = sketch_flat(40, 12, '#');
        for (int n = 0; n < 4; n++) sketch_box(level, "crate", 100 + 30 * n, 100, 30, 6);
        sketch_point(level, "player", 150, 60);
        Rig rig = hero_start(level, RATES[i]);
        int first = rig_entity(&rig, "crate", 0)->body.id;
        for (int n = 0; n <= 4; n++)
            physics_join(&rig.world->physics,
                         n % 4 ? (Joint){JOINT_PIVOT, first + n, first + n - 1, {-15, 0}, {15, 0}}
                               : (Joint){JOINT_PIVOT,
                                         first + n * 3 / 4,
                                         NO_BODY,
                                         {n ? 15 : -15, 0},
                                         {100 + 30 * n, 103}});
        rig_run(&rig, seconds(&rig, 3), 0);
        for (int tick = 0; tick < seconds(&rig, 2); tick++) {
            double moved = rig_run(&rig, 1, 0).y;
            assert_that(fabs(moved) < 0.1 && fabs(rig.body->position.y - 101) < 3,
                        "case %d moves by %g at %g", i, moved, rig.body->position.y);
        }
        rig_free(&rig);
    }
}

TEST(a_bridge_hangs_by_its_sag_at_any_span_and_rate_and_bears_a_player) {
    static const int SPANS[] = {96, 480, 768, 2000}, TICK_RATES[] = {30, 60, 240};
    for (int i = 0; i < COUNT_OF(SPANS) * COUNT_OF(TICK_RATES); i++) {
        int span = SPANS[i % COUNT_OF(SPANS)];
        Level *level = sketch_flat(140, 30, '#');
        sketch_box(level, "bridge", 100, 200, span, 8);
        sketch_point(level, "player", 20, 29 * TILE);
        Rig rig = hero_start(
            level, text_format("world.tick_rate=%d", TICK_RATES[i / COUNT_OF(SPANS)]).text);
        rig_run(&rig, seconds(&rig, 2), 0);
        assert_near(lowest_log(&rig), 206, 0.3);
        assert_true(rig_entity(&rig, "bridge", 0)->body.asleep);
        entity_place(rig.world, rig.player, vec(100 + span / 2.0, 150));
        rig_run(&rig, seconds(&rig, 3), 0);
        assert_that(fabs(rig.body->position.y - 206.5) < 1.5, "case %d sinks to %g", i,
                    rig.body->position.y);
        rig_free(&rig);
    }
}
