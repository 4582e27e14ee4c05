/* The sample's entities, where a test needs the engine's insides or the sample's assets. */
#include "game/entities/player.h"
#include "platform/rendering/camera.h"
#include "replay/checks/level_digest.h"
#include "support/rig.h"

enum { FLOOR = 11 * TILE };

static Level *arena(double start) {
    Level *level = sketch_flat(60, 12, '#');
    sketch_point(level, "player", start, FLOOR);
    return level;
}

static void impact(Rig *rig, Entity *target, int damage, double power) {
    hit_apply(rig->world, &(Hit){.target = target->handle,
                                 .direction = {-1, 0},
                                 .damage = damage,
                                 .knockback = power});
}

static int ticks_until(Rig *rig, const char *event, unsigned buttons) {
    for (int ticks = 1; ticks < 3000; ticks++) {
        rig_run(rig, 1, buttons);
        if (world_event(rig->world, event)) return ticks;
    }
    fail_msg("no %s came", event);
}

TEST(the_camera_leans_to_the_nearest_boss) {
    Level *level = arena(480);
    sketch_point(level, "boss", 800, FLOOR - 90);
    sketch_point(level, "boss", 280, FLOOR - 90);
    Rig rig = rig_start(&GAME, level, "");
    rig_run(&rig, 1, 0);
    Camera camera = camera_new(&THEME.camera, rig.world, vec(480, 270), 0);
    for (int tick = 0; tick < 120; tick++) camera_follow(&camera, rig.world);
    assert_near(camera.centre.x, 480 + THEME.camera.lead - 0.45 * 200, 5);
    rig_free(&rig);
}

TEST(the_boss_goes_through_its_stages_with_the_shipped_patterns_and_falls) {
    Level *level = arena(400);
    sketch_point(level, "boss", 480, FLOOR - 90);
    Rig rig = rig_start(&GAME, level, "");
    Problems problems = {0};
    TuningDraft draft;
    tuning_begin(&draft, &GAME.tuning);
    tuning_read(&draft, "assets/shots.ini", &problems);
    tuning_set(&draft, "player.invulnerable", "true", NO_LOCATION, &problems);
    assert_no_problems(&problems);
    world_command(rig.world, (Command){COMMAND_TUNE, 0, &draft.values});
    Entity *boss = rig_entity(&rig, "boss", 0);
    int densest[3] = {0};
    for (int stage = 0; stage < 3; stage++) {
        for (int tick = 0; tick < 900; tick++) {
            rig_run(&rig, 1, 0);
            densest[stage] = greater_int(densest[stage], rig.world->projectiles.count);
        }
        impact(&rig, boss, 20, 1);
        assert_int_equal(world_event(rig.world, "boss_enraged") != NULL, stage < 2);
    }
    assert_true(densest[0] >= 20 && densest[1] > densest[0] && densest[2] > 100);
    ticks_until(&rig, "defeated", 0);
    assert_false(boss->alive);
    rig_free(&rig);
}

static Rig lift_on_classed_path(int map_width, double length, Shape shape) {
    Level *level = sketch_flat(map_width, 20, '#');
    sketch_point(level, "player", 40, 100);
    int path = SKETCH_LINE(level, "path", shape, {100, 100}, {100 + length, 100}, {100, 50})->id;
    sketch_box(level, "platform", 100, 100, 48, 8);
    sketch_set(level, "path", text_format("%d", path).text);
    return rig_start(&GAME, level, "");
}

TEST(a_levels_digest_covers_a_lifts_path_of_any_class_and_the_size_of_the_map) {
    Rig rigs[] = {
        lift_on_classed_path(40, 50, SHAPE_POLYLINE), lift_on_classed_path(40, 60, SHAPE_POLYLINE),
        lift_on_classed_path(40, 50, SHAPE_POLYGON), lift_on_classed_path(41, 50, SHAPE_POLYLINE)};
    Digest whole = level_digest(rigs[0].world), old = {0};
    for (int i = 0; i < whole.count; i++)
        if (!text_is(whole.parts[i].name, "whole_map"))
            digest_add(&old, whole.parts[i].name, whole.parts[i].hash);
    assert_string_equal(level_digest_changes(&old, rigs[0].world).text, "");
    for (int i = 0; i < COUNT_OF(rigs); i++) {
        assert_int_equal(text_lists(level_digest_changes(&whole, rigs[i].world).text, "whole_map"),
                         i > 0);
        rig_free(&rigs[i]);
    }
}
