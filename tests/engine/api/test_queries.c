#include "api_game.h"
#include "sim/queries.h"

static World *world_with(const char *class, Box box, const char *properties) {
    Level *level = api_level();
    api_add(level, class, box, properties);
    return api_start(level, "");
}

TEST(a_ray_finds_a_thin_wall_at_any_distance) {
    World *world = world_with("solid", api_box(1000, 0, 1, 200), "");
    RayHit hit;
    for (int eighths = 1; eighths < 8 * 900; eighths += 31) {
        double x = 1000 - eighths / 8.0;
        assert_true(world_raycast(world, vec(x, 50), vec(x + 1024, 50), &hit));
        assert_near(hit.point.x, 1000, 0.01);
        assert_near(hit.fraction, (1000 - x) / 1024, 1e-5);
        assert_near(hit.normal.x, -1, 0);
        assert_null(hit.entity);
    }
    assert_true(world_raycast(world, vec(872, 50), vec(1128, 50), &hit));
    assert_false(world_raycast(world, vec(100, 50), vec(999, 50), &hit));
    assert_false(world_raycast(world, vec(100, 50), vec(100, 50), &hit));
    api_free(world);
}

TEST(a_ray_meets_a_one_way_floor_only_from_above) {
    World *world = world_with("one_way", api_box(100, 100, 64, 8), "");
    RayHit hit;
    assert_true(world_raycast(world, vec(120, 0), vec(120, 200), &hit));
    assert_near(hit.point.y, 100, 0.01);
    assert_near(hit.normal.y, -1, 0);
    assert_false(world_raycast(world, vec(120, 200), vec(120, 0), &hit));
    assert_false(world_raycast(world, vec(50, 104), vec(200, 104), &hit));
    api_free(world);
}

TEST(a_ray_from_the_feet_finds_the_floor_below_and_not_along_it) {
    Level *level = api_level();
    api_add(level, "one_way", api_box(100, 100, 64, 8), "");
    api_add(level, "solid", api_box(164, 100, 64, 16), "");
    World *world = api_start(level, "");
    RayHit hit;
    assert_true(world_raycast(world, vec(120, 100), vec(120, 110), &hit));
    assert_near(hit.fraction, 0, 1e-9);
    assert_false(world_raycast(world, vec(120, 100), vec(300, 100), &hit));
    api_free(world);
}

TEST(a_ray_passes_hazards_and_the_map_edges) {
    World *world = world_with("hazard", api_box(100, 0, 16, 200), "");
    assert_false(world_raycast(world, vec(200, 50), vec(-200, 50), &(RayHit){0}));
    api_free(world);
}

TEST(a_ray_names_the_platform_where_it_is_now) {
    World *world = world_with("probe", api_box(100, 40, 16, 16), "body=platform speed=60");
    api_run(world, 30);
    RayHit hit;
    assert_true(world_raycast(world, vec(20, 50), vec(400, 50), &hit));
    assert_ptr_equal(hit.entity, world_placed(world, 2));
    assert_near(hit.point.x, 130, 0.01);
    api_free(world);
}

TEST(an_entity_ray_finds_the_nearest_that_is_wanted) {
    Level *level = api_level();
    api_add(level, "probe", api_box(300, 40, 16, 16), "");
    api_add(level, "sensor", api_box(200, 40, 16, 16), "");
    api_add(level, "solid", api_box(150, 0, 16, 100), "");
    World *world = api_start(level, "");
    Entity *probe = world_placed(world, 2), *sensor = world_placed(world, 3);
    Vec2 from = vec(100, 50), to = vec(500, 50);
    RayHit hit;
    assert_true(world_raycast_entities(world, from, to, NULL, NULL, &hit));
    assert_ptr_equal(hit.entity, sensor);
    assert_near(hit.fraction, 0.25, 1e-4);
    assert_true(world_raycast_entities(world, from, to, &PROBE_TYPE, NULL, &hit));
    assert_ptr_equal(hit.entity, probe);
    assert_true(world_raycast_entities(world, from, to, NULL, sensor, &hit));
    assert_ptr_equal(hit.entity, probe);
    assert_false(world_raycast_entities(world, from, vec(199, 50), NULL, NULL, &hit));
    assert_true(world_raycast_entities(world, vec(208, 50), to, NULL, NULL, &hit));
    assert_true(hit.entity == sensor && hit.fraction == 0 && vec_is_zero(hit.normal));
    entity_remove(probe);
    assert_false(world_raycast_entities(world, from, to, &PROBE_TYPE, NULL, &hit));
    api_free(world);
}

TEST(a_box_query_goes_by_type_and_capacity) {
    Level *level = api_level();
    for (int i = 0; i < 6; i++)
        api_add(level, i % 2 ? "sensor" : "probe", api_box(100 + 20 * i, 40, 16, 16), "");
    World *world = api_start(level, "");
    Entity *found[8];
    Box row = api_box(90, 30, 200, 40);
    assert_int_equal(world_query(world, row, NULL, found, 8), 6);
    assert_int_equal(world_query(world, row, NULL, found, 2), 2);
    assert_int_equal(world_query(world, row, &SENSOR_TYPE, found, 8), 3);
    assert_ptr_equal(found[0], world_placed(world, 3));
    assert_int_equal(world_query(world, api_box(108, 48, 0, 0), NULL, found, 8), 1);
    assert_int_equal(world_query(world, api_box(116, 40, 4, 16), NULL, found, 8), 0);
    api_free(world);
}

TEST(queries_follow_a_rotated_body_and_skip_a_dead_player) {
    World *world = world_with("probe", api_box(100, 98, 100, 4), "");
    Entity *found[2];
    world_placed(world, 2)->body.angle = PI / 2;
    assert_int_equal(world_query(world, api_box(145, 55, 10, 10), NULL, found, 2), 1);
    assert_int_equal(world_query(world, api_box(105, 95, 10, 10), NULL, found, 2), 0);
    assert_int_equal(world_query(world, api_box(0, 280, 20, 20), NULL, found, 2), 1);
    world_player(world, 0)->body.kind = BODY_NONE;
    assert_int_equal(world_query(world, api_box(0, 280, 20, 20), NULL, found, 2), 0);
    api_free(world);
}

TEST(only_walls_and_solid_platforms_block_a_box) {
    static const struct {
        const char *class, *properties;
        bool blocks;
    } CASES[] = {
        {"solid", "", true},   {"probe", "body=platform", true}, {"one_way", "", false},
        {"hazard", "", false}, {"probe", "body=one_way", false}, {"probe", "body=loose", false},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        World *world = world_with(CASES[i].class, api_box(100, 100, 32, 32), CASES[i].properties);
        assert_that(world_box_is_blocked(world, api_box(110, 90, 12, 14)) == CASES[i].blocks,
                    "case %d", i);
        assert_false(world_box_is_blocked(world, api_box(110, 86, 12, 14)));
        api_free(world);
    }
}
