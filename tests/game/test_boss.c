#include "hero.h"

TEST(a_blow_far_past_its_health_does_not_enrage_the_boss) {
    Level *level = sketch_flat(60, 12, '#');
    sketch_point(level, "player", 100, 11 * TILE);
    sketch_point(level, "boss", 480, 11 * TILE - 90);
    Rig rig = hero_start(level, "");
    hit_apply(rig.world, &(Hit){.target = rig_entity(&rig, "boss", 0)->handle, .damage = 200});
    assert_true(world_event(rig.world, "boss_died") && !world_event(rig.world, "boss_enraged"));
    rig_free(&rig);
}

TEST(the_bosss_shots_go_when_it_dies_and_no_one_elses_do) {
    Level *level = sketch_flat(100, 20, '#');
    sketch_point(level, "player", 40, 19 * TILE);
    sketch_point(level, "boss", 300, 19 * TILE);
    Rig rig = hero_start(level, "shot.spark.detect=ray");
    Entity *boss = rig_entity(&rig, "boss", 0);
    projectiles_fire(rig.world, boss, "spark", vec(100, 19 * TILE - 7), vec(-1, 0));
    projectiles_fire(rig.world, rig.player, "spark", body_centre(rig.body), vec(0, -1));
    hit_apply(rig.world, &(Hit){.target = boss->handle, .damage = 1000});
    rig_run(&rig, 20, 0);
    assert_int_equal(rig.player->health, 3);
    assert_int_equal(rig.world->projectiles.count, 1);
    rig_free(&rig);
}
