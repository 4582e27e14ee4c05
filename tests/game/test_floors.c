/* No loose body passes a floor that it should land on. */
#include "hero.h"

enum { FLOOR_Y = 600 };

static void add_floor(Level *level, const char *class, double thickness, double slope) {
    Vec2 left = vec(0, FLOOR_Y - 800 * slope), right = vec(1600, FLOOR_Y + 800 * slope);
    if (thickness == 0) SKETCH_LINE(level, class, SHAPE_POLYLINE, left, right);
    else
        SKETCH_LINE(level, class, SHAPE_POLYGON, left, right, vec_add(right, vec(0, thickness)),
                    vec_add(left, vec(0, thickness)));
}

/* Returns the furthest that the centre of any crate has been below the floor's top. */
static double deepest_in(Rig *rig, int count, double slope, int ticks) {
    double deepest = -INFINITY;
    for (int tick = 0; tick < ticks; tick++) {
        rig_run(rig, 1, 0);
        for (int i = 0; i < count; i++) {
            Vec2 centre = body_centre(&rig_entity(rig, "crate", i)->body);
            deepest = greater(deepest, centre.y - FLOOR_Y - (centre.x - 800) * slope);
        }
    }
    return deepest;
}

TEST(crates_of_any_shape_speed_and_spin_stay_above_any_floor) {
    static const double THICKNESSES[] = {0, 1, 4, 16};
    for (int seed = 0; seed < (test_is_long() ? 6000 : 600); seed++) {
        Random random = random_stream((uint64_t)seed, 0);
        int rate = 30 << random_below(&random, 3), count = 1 + random_below(&random, 3);
        double slope = seed % 3 == 0 ? random_between(&random, -0.3, 0.3) : 0;
        Level *level = sketch_flat(100, 80, '#');
        sketch_tile(level, 1, 78, 'P');
        add_floor(level, seed % 2 ? "solid" : "one_way", THICKNESSES[seed / 2 % 4], slope);
        for (int i = 0; i < count; i++) {
            sketch_box(level, "crate", 780 + random_between(&random, -8, 8), 440 - 80 * i,
                       random_between(&random, 6, 48), random_between(&random, 6, 24));
            sketch_set(level, "mass", random_below(&random, 4) ? "1" : "20");
        }
        Rig rig = hero_start(level, text_format("world.tick_rate=%d", rate).text);
        for (int i = 0; i < count; i++) {
            Body *body = &rig_entity(&rig, "crate", i)->body;
            body->angle = random_between(&random, 0, PI);
            body->spin = random_between(&random, -30, 30);
            body->velocity =
                vec(random_between(&random, -200, 200), random_between(&random, 0, 1200));
        }
        double depth = deepest_in(&rig, count, slope, 3 * rate / 2);
        assert_that(depth < 0, "seed %d: a centre went %g px below the floor", seed, depth);
        rig_free(&rig);
    }
}

TEST(a_spinning_crate_lands_on_a_one_way_lift_whichever_way_that_goes) {
    for (int seed = 0; seed < 100; seed++) {
        Random random = random_stream((uint64_t)seed, 1);
        Level *level = sketch_flat(40, 80, '#');
        sketch_tile(level, 1, 78, 'P');
        int path = SKETCH_LINE(level, "", SHAPE_POLYLINE, {0, 0}, {0, seed % 2 ? 200 : -200})->id;
        sketch_box(level, "platform", 0, FLOOR_Y, 640, 4);
        sketch_set(level, "path", text_format("%d", path).text);
        sketch_set(level, "one_way", "true");
        sketch_point(level, "crate", 320, random_between(&random, 300, 550));
        Rig rig = hero_start(level, "");
        Body *crate = &rig_entity(&rig, "crate", 0)->body;
        crate->spin = random_between(&random, -30, 30);
        rig_run(&rig, 120, 0);
        assert_that(body_centre(crate).y < rig_entity(&rig, "platform", 0)->body.position.y - 4,
                    "seed %d", seed);
        rig_free(&rig);
    }
}

TEST(a_crate_still_goes_up_through_a_one_way_floor_and_falls_past_its_end) {
    Level *level = sketch_flat(40, 50, '#');
    sketch_tile(level, 1, 48, 'P');
    sketch_box(level, "one_way", 200, FLOOR_Y, 100, 8);
    sketch_point(level, "crate", 250, FLOOR_Y + 60);
    sketch_point(level, "crate", 309, FLOOR_Y - 100);
    Rig rig = hero_start(level, "");
    Body *thrown = &rig_entity(&rig, "crate", 0)->body;
    thrown->velocity.y = -450;
    rig_run(&rig, 120, 0);
    assert_near(thrown->position.y, FLOOR_Y, 0.5);
    assert_near(rig_entity(&rig, "crate", 1)->body.position.y, 49 * TILE, 0.5);
    rig_free(&rig);
}
