/* Shots that are fired beside a wall: none is lost in the wall at its owner's back, and none
 * reaches through the wall in front. */
#include "hero.h"

enum { GROUND = 19 * TILE, WALL_X = 320 };

static const char *const DETECTS[] = {"ray", "box", "distance", "body", "hitscan"};

static void add_target(Level *level, double x, double y) {
    sketch_point(level, "walker", x, y);
    sketch_set(level, "speed", "0");
    sketch_set(level, "damage", "0");
    sketch_set(level, "max_health", "999");
}

static bool is_unhurt(const Rig *rig) { return rig_entity(rig, "walker", 0)->health == 999; }

static void fire(Rig *rig, Vec2 direction) {
    assert_non_null(
        projectiles_fire(rig->world, rig->player, "test", body_centre(rig->body), direction));
}

TEST(a_shot_of_any_size_flies_away_from_a_wall_a_lift_or_a_crate_at_its_owners_back) {
    static const char *const BACKS[] = {"solid", "platform", "crate"};
    static const int RADII[] = {2, 6, 7, 12, 20};
    for (int i = 0; i < 2 * 3 * 5 * 5; i++) {
        int side = i % 2 ? -1 : 1, radius = RADII[i / 6 % 5];
        const char *back = BACKS[i / 2 % 3], *detect = DETECTS[i / 30];
        Level *level = sketch_flat(40, 20, '#');
        sketch_box(level, back, WALL_X - (side > 0) * 16, GROUND - 48, 16, 48);
        sketch_point(level, "player", WALL_X + side * 6, GROUND);
        add_target(level, WALL_X + side * 80, GROUND);
        Rig rig = hero_start(
            level, text_format("shot.test.detect=%s shot.test.radius=%d", detect, radius).text);
        rig_run(&rig, 1, 0);
        fire(&rig, vec(side, 0));
        rig_run(&rig, 60, 0);
        assert_that(!is_unhurt(&rig), "%s of radius %d, by a %s", detect, radius, back);
        rig_free(&rig);
    }
}

TEST(a_wide_shot_flies_up_along_a_wall_that_its_owner_touches) {
    Level *level = sketch_flat(40, 20, '#');
    sketch_box(level, "solid", WALL_X, 0, 16, GROUND);
    sketch_point(level, "player", WALL_X - 6, GROUND);
    Rig rig = hero_start(level, "shot.test.detect=box shot.test.radius=9");
    fire(&rig, vec(0, -1));
    rig_run(&rig, 20, 0);
    assert_int_equal(rig.world->projectiles.count, 1);
    rig_free(&rig);
}

/* The target stands against the far side of a wall, or on top of a ceiling. */
static Level *divided_room(Random *random, bool is_ceiling, const char *class, double thickness) {
    Level *level = sketch_flat(40, 20, '#');
    double gap = random_below(random, 2) ? 0 : random_between(random, 0, 40);
    Box wall = is_ceiling ? (Box){{0, GROUND - 14 - gap - thickness}, {640, GROUND - 14 - gap}}
                          : (Box){{WALL_X, -2000}, {WALL_X + thickness, GROUND}};
    if (thickness == 0) SKETCH_LINE(level, class, SHAPE_POLYLINE, wall.min, wall.max);
    else sketch_box(level, class, wall.min.x, wall.min.y, box_size(wall).x, box_size(wall).y);
    sketch_point(level, "player", is_ceiling ? WALL_X : WALL_X - 6 - gap, GROUND);
    if (is_ceiling) add_target(level, WALL_X + random_between(random, -20, 20), wall.min.y);
    else add_target(level, wall.max.x + 7, GROUND);
    return level;
}

TEST(no_shot_and_no_burst_reaches_through_a_wall_however_thin) {
    for (int seed = 0; seed < (test_is_long() ? 20000 : 2000); seed++) {
        Random random = random_stream((uint64_t)seed, 0);
        bool is_ceiling = random_below(&random, 2);
        int thickness = random_below(&random, 4);
        const char *class = thickness && random_below(&random, 3) == 0 ? "platform" : "solid";
        ShortText kind = text_format(
            "world.tick_rate=%d shot.test.detect=%s shot.test.radius=%.1f shot.test.splash=%d "
            "shot.test.speed=%d shot.test.bounces=%d shot.test.turn_rate=%d",
            30 << random_below(&random, 3), DETECTS[seed % 5],
            random_between(&random, 0.5, seed % 3 ? 4 : 24), 60 * random_below(&random, 2),
            50 + random_below(&random, 2000), random_below(&random, 4),
            400 * random_below(&random, 2));
        Rig rig = hero_start(divided_room(&random, is_ceiling, class, thickness), kind.text);
        rig_run(&rig, 1, 0);
        for (int shots = 0; shots < 4; shots++)
            fire(&rig, facing_vector((Facing)random_below(&random, FACING_COUNT)));
        rig_run(&rig, world_clock(rig.world).rate + 2, 0);
        assert_that(is_unhurt(&rig), "seed %d: through %d px of %s %s, with %s", seed, thickness,
                    class, is_ceiling ? "ceiling" : "wall", kind.text);
        rig_free(&rig);
    }
}

TEST(a_burst_on_a_bridge_a_swing_or_a_seesaw_hurts_only_those_on_its_own_side) {
    static const char *const FLOORS[] = {"bridge", "swing", "seesaw"};
    for (int i = 0; i < 3 * 24; i++) {
        Level *level = sketch_flat(40, 20, '#');
        double x = 128 + floor(i / 3.0);
        sketch_box(level, FLOORS[i % 3], 60, GROUND - 40, 160, 6);
        if (i % 3 == 1) sketch_set(level, "sway", "0");
        sketch_point(level, "player", x, GROUND - 42);
        add_target(level, x, GROUND);
        add_target(level, x + 24, GROUND - 42);
        Rig rig = hero_start(level, "shot.test.detect=ray shot.test.splash=60");
        rig_run(&rig, 20, 0);
        fire(&rig, vec(0, 1));
        rig_run(&rig, 20, 0);
        assert_that(is_unhurt(&rig) && rig_entity(&rig, "walker", 1)->health < 999, "%s, at %g",
                    FLOORS[i % 3], x);
        rig_free(&rig);
    }
}
