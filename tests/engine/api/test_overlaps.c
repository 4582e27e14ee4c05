#include "api_game.h"

TEST(an_overlap_is_reported_in_each_tick_and_not_for_neighbours) {
    Level *level = api_level();
    api_add(level, "sensor", api_box(100, 100, 16, 16), "");
    api_add(level, "sensor", api_box(110, 100, 16, 16), "");
    api_add(level, "probe", api_box(84, 100, 16, 16), "");
    World *world = api_start(level, "");
    api_run(world, 3);
    assert_int_equal(api_probe(world, 2)->overlaps, 3);
    assert_int_equal(api_probe(world, 3)->overlaps, 3);
    api_free(world);
}

static int overlaps_at_speeds(const char *sensor, const char *probe) {
    Level *level = api_level();
    api_add(level, "sensor", api_box(700, 100, 2, 16), sensor);
    api_add(level, "probe", api_box(800, 100, 2, 16), probe);
    World *world = api_start(level, "");
    api_run(world, 2);
    int count = api_probe(world, 2)->overlaps;
    api_free(world);
    return count;
}

TEST(fast_movers_overlap_when_they_cross_and_not_when_one_follows) {
    assert_int_equal(overlaps_at_speeds("body=character speed=12000", ""), 1);
    assert_int_equal(overlaps_at_speeds("", "body=character speed=-12000"), 1);
    assert_int_equal(
        overlaps_at_speeds("body=character speed=12000", "body=character speed=-12000"), 1);
    assert_int_equal(overlaps_at_speeds("body=character speed=12000", "body=character speed=12000"),
                     0);
}

TEST(a_crowd_meets_each_neighbour_once_and_in_order) {
    enum { COLUMNS = 60, ROWS = 15 };
    Level *level = api_level();
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        int column = i / ROWS, row = i % ROWS;
        api_add(level, "sensor", api_box(1000 - 12 * column, 12 * row, 16, 16), "");
    }
    World *world = api_start(level, "");
    api_run(world, 1);
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        int across = i / ROWS % (COLUMNS - 1) ? 3 : 2, down = i % ROWS % (ROWS - 1) ? 3 : 2;
        assert_int_equal(api_probe(world, 2 + i)->overlaps, across * down - 1);
        assert_int_equal(api_probe(world, 2 + i)->out_of_order, 0);
    }
    api_free(world);
}

TEST(a_removed_entity_overlaps_nothing_more) {
    Level *level = api_level();
    api_add(level, "sensor", api_box(100, 100, 16, 16), "eats=true");
    api_add(level, "sensor", api_box(104, 100, 16, 16), "eats=true");
    World *world = api_start(level, "");
    api_run(world, 2);
    assert_true(world_placed(world, 2)->alive);
    assert_false(world_placed(world, 3)->alive);
    assert_int_equal(api_probe(world, 2)->overlaps, 1);
    api_free(world);
}

TEST(overlaps_repeat_exactly_after_a_restore) {
    Level *level = api_level();
    api_add(level, "sensor", api_box(100, 100, 16, 16), "body=character speed=300 eats=true");
    for (int i = 0; i < 20; i++) api_add(level, "probe", api_box(130 + 20 * i, 100, 16, 16), "");
    World *world = api_start(level, "");
    Snapshot snapshot = {0};
    api_run(world, 20);
    snapshot_save(&snapshot, world);
    int before = api_probe(world, 2)->overlaps;
    api_run(world, 80);
    uint64_t hash = world_hash_all(world);
    assert_in_range(before, 1, 19);
    assert_int_equal(api_probe(world, 2)->overlaps, 20);
    snapshot_restore(&snapshot, world);
    assert_int_equal(api_probe(world, 2)->overlaps, before);
    api_run(world, 80);
    assert_int_equal(world_hash_all(world), hash);
    snapshot_free(&snapshot);
    api_free(world);
}
