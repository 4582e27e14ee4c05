/* Barrels, polygons, the joints that are placed in Tiled, and what a fast body does to what it
 * hits. tests/replays/workshop.replay has whole machines. */
#include <stdlib.h>

#include "hero.h"

enum { FLOOR = 19 * TILE };

static const int RATES[] = {30, 60, 240};

static Level *room(void) {
    Level *level = sketch_flat(60, 20, '#');
    sketch_point(level, "player", 20, FLOOR);
    return level;
}

static Rig start(Level *level, int rate) {
    return hero_start(level, text_format("world.tick_rate=%d world.impact_speed=200", rate).text);
}

static void wait_for(Rig *rig, double seconds) {
    rig_run(rig, (int)(seconds * world_clock(rig->world).rate), 0);
}

static Body *body_of(const Rig *rig, const char *type) { return &rig_entity(rig, type, 0)->body; }

/* Joins the last object to the map. With `to` the same as `from`, the joint is a point. */
static void join_last(Level *level, const char *kind, Vec2 from, Vec2 to) {
    int id = sketch_last(level)->id;
    if (vec_is_same(from, to)) sketch_point(level, "joint", from.x, from.y);
    else SKETCH_LINE(level, "joint", SHAPE_POLYLINE, from, to);
    sketch_set(level, "kind", kind);
    sketch_set(level, "body", text_format("%d", id).text);
}

/* A crate whose centre is at (300, 200). */
static Level *hang_crate(const char *kind, Vec2 hook) {
    Level *level = room();
    sketch_point(level, "crate", 300, 208);
    sketch_set(level, "mass", "4");
    join_last(level, kind, vec(300, 200), hook);
    return level;
}

TEST(a_barrel_rolls_down_a_slope_at_two_thirds_of_the_pace_of_a_slide) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Level *level = room();
        SKETCH_LINE(level, "solid", SHAPE_POLYGON, {100, 4}, {500, FLOOR}, {100, FLOOR});
        sketch_point(level, "barrel", 140, 32);
        sketch_set(level, "drag", "0");
        Rig rig = start(level, RATES[i]);
        const Body *barrel = body_of(&rig, "barrel");
        wait_for(&rig, 0.3);
        double speed = vec_length(barrel->velocity);
        wait_for(&rig, 0.5);
        assert_near(vec_length(barrel->velocity) - speed, 0.5 * 900 * 0.6 * 2 / 3, 5);
        assert_near(barrel->spin * 8, vec_length(barrel->velocity),
                    0.03 * vec_length(barrel->velocity));
        rig_free(&rig);
    }
}

TEST(a_barrel_of_any_size_is_pushed_and_stood_on) {
    for (int size = 12; size <= 72; size += 20) {
        Level *level = room();
        sketch_box(level, "barrel", 100, FLOOR - size, size, size);
        Rig rig = start(level, 60);
        const Body *barrel = body_of(&rig, "barrel");
        entity_place(rig.world, rig.player, vec(barrel->position.x, FLOOR - size - 20));
        wait_for(&rig, 2);
        assert_int_equal(rig.body->contacts.ground, barrel->id);
        assert_near(rig.body->position.y, FLOOR - size, 0.5);
        entity_place(rig.world, rig.player, vec(20, FLOOR));
        rig_run(&rig, 150, BUTTON_RIGHT);
        assert_that(barrel->position.x > 200 + size && barrel->angle > 1,
                    "one of %d px is at %g, turned by %g", size, barrel->position.x, barrel->angle);
        rig_free(&rig);
    }
}

TEST(a_wedge_lies_as_it_is_drawn_and_is_walked_up_and_shot_by_its_slope) {
    Level *level = room();
    SKETCH_LINE(level, "crate", SHAPE_POLYGON, {100, FLOOR}, {180, FLOOR}, {180, FLOOR - 40});
    sketch_set(level, "mass", "50");
    Rig rig = start(level, 60);
    wait_for(&rig, 1);
    assert_true(body_of(&rig, "crate")->asleep);
    RayHit hit;
    assert_true(world_raycast(rig.world, vec(50, FLOOR - 20), vec(300, FLOOR - 20), &hit));
    assert_near(hit.point.x, 140, 0.3);
    while (rig.body->position.x < 160 && rig.world->state.tick < 300)
        rig_run(&rig, 1, BUTTON_RIGHT);
    assert_int_equal(rig.body->contacts.ground, body_of(&rig, "crate")->id);
    assert_true(rig.body->position.y < FLOOR - 28);
    rig_free(&rig);
}

TEST(a_rod_and_a_rope_keep_their_length_and_only_a_rod_pushes) {
    for (int i = 0; i < 2 * COUNT_OF(RATES); i++) {
        Rig rig = start(hang_crate(i % 2 ? "rod" : "rope", vec(360, 120)), RATES[i / 2]);
        Body *crate = body_of(&rig, "crate");
        for (int tick = 0; tick < 2 * RATES[i / 2]; tick++, rig_run(&rig, 1, 0))
            assert_near(vec_length(vec_sub(body_centre(crate), vec(360, 120))), 100,
                        i < 2 ? 1.5 : 0.6);
        crate->velocity = vec_scale(vec_sub(vec(360, 120), body_centre(crate)), 3);
        wait_for(&rig, 0.2);
        assert_int_equal(vec_length(vec_sub(body_centre(crate), vec(360, 120))) > 95, i % 2);
        rig_free(&rig);
    }
}

TEST(a_spring_sags_by_its_period_at_any_rate) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Level *level = hang_crate("spring", vec(300, 100));
        sketch_set(level, "period", "1");
        sketch_set(level, "damping", "1");
        Rig rig = start(level, RATES[i]);
        wait_for(&rig, 4);
        assert_near(body_centre(body_of(&rig, "crate")).y, 200 + 900 / (4 * PI * PI), 0.2);
        assert_true(body_of(&rig, "crate")->asleep);
        rig_free(&rig);
    }
}

TEST(a_slider_keeps_its_body_level_on_its_track_and_stops_it_at_the_end) {
    Rig rig = start(hang_crate("slider", vec(380, 260)), 60);
    Body *crate = body_of(&rig, "crate");
    body_kick(crate, vec(0, -100), vec(308, 200));
    wait_for(&rig, 3);
    assert_near(vec_length(vec_sub(body_centre(crate), vec(380, 260))), 0, 0.2);
    assert_near(crate->angle, 0, 0.001);
    rig_free(&rig);
}

TEST(a_motor_keeps_its_speed_however_slow_and_lifts_only_what_its_torque_says) {
    static const char *const CASES[][2] = {
        {"-90", "1000"}, {"0.5", "1000"}, {"-10", "6.5"}, {"-10", "5.5"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Level *level = room();
        sketch_box(level, "plank", 300, 197, 64, 6); /* a mass of 3, at twice 16 px */
        join_last(level, "motor", vec(300, 200), vec(300, 200));
        sketch_set(level, "speed", CASES[i][0]);
        sketch_set(level, "torque", CASES[i][1]);
        Rig rig = start(level, 60);
        wait_for(&rig, 2);
        double degrees = body_of(&rig, "plank")->angle * 180 / PI,
               wanted = 2 * strtod(CASES[i][0], NULL);
        if (i < 3) assert_near(degrees, wanted, 0.03 * fabs(wanted));
        else assert_true(degrees > 0);
        rig_free(&rig);
    }
}

TEST(every_kind_of_joint_holds_a_little_less_than_its_strength_and_breaks_under_more) {
    static const char *const KINDS[] = {"pivot", "motor", "rod", "rope", "spring", "slider"};
    for (int i = 0; i < 2 * COUNT_OF(KINDS); i++) {
        Level *level = hang_crate(KINDS[i / 2], i < 4    ? vec(300, 200)
                                                : i < 10 ? vec(300, 100)
                                                         : vec(400, 200));
        sketch_set(level, "strength", i % 2 ? "3.8" : "4.2");
        sketch_set(level, "damping", "2");
        Rig rig = start(level, 60);
        wait_for(&rig, 3);
        assert_that(rig_entity(&rig, "joint", 0)->alive == (i % 2 == 0), "a %s, case %d",
                    KINDS[i / 2], i % 2);
        assert_int_equal(body_of(&rig, "crate")->position.y > FLOOR - 1, i % 2);
        rig_free(&rig);
    }
}

TEST(a_rope_goes_with_what_it_is_tied_to_even_across_zones) {
    Level *level = room();
    sketch_box(level, "zone", 0, 0, 900, 150);
    sketch_box(level, "zone", 0, 150, 900, 170);
    int boulder = sketch_box(level, "boulder", 792, 60, 16, 32)->id;
    sketch_point(level, "crate", 800, 208);
    join_last(level, "rope", vec(800, 200), vec(800, 92));
    sketch_set(level, "other", text_format("%d", boulder).text);
    Rig rig = start(level, 60);
    wait_for(&rig, 2);
    assert_true(body_of(&rig, "crate")->asleep);
    entity_remove(rig_entity(&rig, "boulder", 0));
    wait_for(&rig, 2);
    assert_near(body_of(&rig, "crate")->position.y, FLOOR, 0.2);
    assert_false(rig_entity(&rig, "joint", 0)->alive);
    rig_free(&rig);
}

/* Ties a crate under the last object, which is at (300, 100). */
static Rig tie_under_last(Level *level) {
    int holder = sketch_last(level)->id;
    sketch_point(level, "crate", 300, 208);
    join_last(level, "rope", vec(300, 200), vec(300, 100));
    sketch_set(level, "other", text_format("%d", holder).text);
    return start(level, 60);
}

static Level *room_with_traveller(const char *type) {
    Level *level = room();
    int path = SKETCH_LINE(level, "", SHAPE_POLYLINE, {0, 0}, {300, 0})->id;
    sketch_point(level, type, 300, 100);
    sketch_set(level, "path", text_format("%d", path).text);
    sketch_set(level, "wait", "2");
    return level;
}

TEST(a_body_that_fell_asleep_on_a_rope_follows_a_lift_or_a_saw_that_sets_off) {
    for (int i = 0; i < 2; i++) {
        Rig rig = tie_under_last(room_with_traveller(i ? "saw" : "platform"));
        wait_for(&rig, 1.5);
        assert_true(body_of(&rig, "crate")->asleep);
        wait_for(&rig, 5);
        assert_near(body_of(&rig, "crate")->position.x,
                    body_of(&rig, i ? "saw" : "platform")->position.x, 25);
        assert_true(body_of(&rig, "crate")->position.x > 450);
        rig_free(&rig);
    }
}

TEST(a_rope_falls_with_a_ledge_that_crumbles) {
    Level *level = room();
    sketch_point(level, "crumble", 300, 100);
    Rig rig = tie_under_last(level);
    entity_place(rig.world, rig.player, vec(300, 80));
    wait_for(&rig, 2);
    assert_false(rig_entity(&rig, "joint", 0)->alive);
    assert_near(body_of(&rig, "crate")->position.y, FLOOR, 0.2);
    rig_free(&rig);
}

TEST(an_enemy_hangs_from_a_spring_as_a_crate_does) {
    Level *level = room();
    sketch_point(level, "walker", 300, 205.5);
    sketch_set(level, "speed", "0");
    join_last(level, "spring", vec(300, 200), vec(300, 130));
    sketch_set(level, "damping", "1");
    Rig rig = start(level, 60);
    wait_for(&rig, 4);
    assert_near(body_of(&rig, "walker")->position.y, 205.5 + 10, 8);
    rig_free(&rig);
}

TEST(a_turned_barrel_keeps_its_size) {
    Level *level = room();
    sketch_box(level, "barrel", 300, 200, 32, 32)->degrees = 45;
    Rig rig = start(level, 60);
    assert_near(body_of(&rig, "barrel")->size.x, 32, 0);
    rig_free(&rig);
}

static void assert_refused(Level *level, const char *why) {
    Problems problems = rig_refusal(&GAME, level, "");
    assert_problem(&problems, why);
    problems_clear(&problems);
    level_free(level);
}

TEST(a_joint_or_a_polygon_that_cannot_work_is_refused_with_the_reason) {
    assert_refused(hang_crate("rope", vec(300, 200)), "must be a line of two points");
    assert_refused(hang_crate("motor", vec(300, 100)), "must be a point");
    Level *level = room();
    sketch_point(level, "joint", 50, 50);
    assert_refused(level, "set the joint's 'body'");
    level = room();
    sketch_point(level, "coin", 50, 50);
    join_last(level, "pivot", vec(50, 50), vec(50, 50));
    assert_refused(level, "nothing that it can move");
    level = room();
    SKETCH_LINE(level, "crate", SHAPE_POLYGON, {100, 100}, {140, 100}, {120, 110}, {120, 140});
    assert_refused(level, "must be convex");
}

TEST(only_a_fast_body_hurts_an_enemy_or_breaks_a_boulder_and_never_the_player) {
    static const char *const TARGETS[] = {"walker", "boulder", "player"};
    for (int i = 0; i < 2 * COUNT_OF(TARGETS) * COUNT_OF(RATES); i++) {
        const char *type = TARGETS[i / 2 % COUNT_OF(TARGETS)];
        Level *level = room();
        if (!text_is(type, "player")) sketch_point(level, type, 500, FLOOR);
        if (text_is(type, "walker")) sketch_set(level, "speed", "0");
        sketch_point(level, "barrel", text_is(type, "player") ? 70 : 550, FLOOR);
        Rig rig = start(level, RATES[i / 6]);
        const Entity *target = text_is(type, "player") ? rig.player : rig_entity(&rig, type, 0);
        int health = target->health;
        body_of(&rig, "barrel")->velocity.x = i % 2 ? -300 : -150;
        body_of(&rig, "barrel")->spin = body_of(&rig, "barrel")->velocity.x / 8;
        wait_for(&rig, 1);
        assert_that((!target->alive || target->health < health) == (i % 2 && target != rig.player),
                    "case %d", i);
        rig_free(&rig);
    }
}
