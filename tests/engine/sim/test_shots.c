#include "sim/drawing/draw_list.h"
#include "support/rig.h"
#include "support/toy_game.h"

enum { FLOOR = 9 * TILE };

/* `settings` is "detect=box speed=100": the keys of the kind "toy". */
static Rig start(Level *level, const char *settings) {
    ShortText all = text_format("shot.toy.detect=ray"), copy = text_format("%s", settings);
    for (char *rest = copy.text, *word; (word = text_next_word(&rest));)
        all = text_format("%s shot.toy.%s", all.text, word);
    sketch_point(level, "player", 8, FLOOR);
    return rig_start(&TOY_GAME, level, all.text);
}

static Level *field(void) { return sketch_flat(100, 10, '#'); }

/* Drones at these places along the floor. */
#define DRONES(...) drones((const double[]){__VA_ARGS__}, COUNT_OF(((const double[]){__VA_ARGS__})))
static Level *drones(const double *places, int count) {
    Level *level = field();
    for (int i = 0; i < count; i++) sketch_point(level, "drone", places[i], FLOOR);
    return level;
}

static int hits_on(const Rig *rig, int drone) {
    return 3 - rig_entity(rig, "drone", drone)->health;
}

static Event run_until(Rig *rig, const char *name) {
    for (int tick = 0; tick < 600; tick++) {
        rig_run(rig, 1, TOY_FIRE);
        if (world_event(rig->world, name)) return *world_event(rig->world, name);
    }
    fail_msg("no %s came", name);
}

TEST(a_shot_is_where_its_formula_says_at_any_tick_and_lasts_its_lifetime) {
    Rig rig = start(field(), "speed=100 acceleration=40 drop=-80 lifetime=0.9");
    rig_run(&rig, 1, TOY_FIRE);
    Vec2 later = flight_position(&rig.world->projectiles.items[0].flight, 0.5);
    assert_near(later.x, 8 + 50 + 5, 1e-9);
    assert_near(later.y, FLOOR - 7 - 10, 1e-9);
    rig_run(&rig, 52, 0);
    assert_int_equal(rig.world->projectiles.count, 1);
    rig_run(&rig, 1, 0);
    assert_int_equal(rig.world->projectiles.count, 0);
    rig_free(&rig);
}

/* The list takes a short cut when there is no target at all. */
TEST(a_shot_ends_in_the_same_tick_whether_or_not_anything_can_be_hit) {
    Random random = 2;
    for (int i = 0; i < 200; i++) {
        ShortText kind =
            text_format("speed=%d lifetime=%.3f check_every=%d", 100 + random_below(&random, 400),
                        random_between(&random, 0.01, 12), 1 + random_below(&random, 9));
        int ends[2];
        for (int has_target = 0; has_target < 2; has_target++) {
            Level *level = field();
            if (has_target) sketch_point(level, "drone", 100, 20);
            Rig rig = start(level, kind.text);
            rig.player->intangible = true;
            rig_run(&rig, i % 7, 0);
            rig_run(&rig, 1, TOY_FIRE);
            while (rig.world->projectiles.count && rig.world->state.tick < 1000)
                rig_run(&rig, 1, 0);
            assert_int_equal(rig.world->projectiles.targets.grid.count > 0, has_target);
            ends[has_target] = rig.world->state.tick;
            rig_free(&rig);
        }
        assert_that(ends[0] == ends[1] && ends[0] < 1000, "%s: %d and %d", kind.text, ends[0],
                    ends[1]);
    }
}

TEST(a_line_or_the_seam_between_two_solids_stops_a_shot) {
    for (int speed = 300; speed <= 100000; speed *= 3) {
        Level *level = field();
        SKETCH_LINE(level, "solid", SHAPE_POLYLINE, {190, 100}, {200, FLOOR - 7}, {190, FLOOR});
        Rig rig = start(level, text_format("speed=%d", speed).text);
        assert_near(run_until(&rig, "shot_stopped").position.x, 200, 0.05);
        rig_free(&rig);
    }
}

TEST(a_shot_passes_through_its_own_team_and_one_way_floors) {
    Level *level = DRONES(100);
    sketch_box(level, "one_way", 150, 100, 16, 44);
    sketch_box(level, "solid", 300, 0, 1, FLOOR);
    Rig rig = start(level, "");
    rig.player->team = rig_entity(&rig, "drone", 0)->team = 1;
    assert_near(run_until(&rig, "shot_stopped").position.x, 300, 0.02);
    assert_int_equal(hits_on(&rig, 0), 0);
    rig_free(&rig);
}

TEST(a_box_hits_what_a_ray_misses) {
    for (int is_box = 0; is_box < 2; is_box++) {
        Level *level = field();
        sketch_point(level, "drone", 100, FLOOR - 11);
        Rig rig = start(level, is_box ? "detect=box radius=5" : "radius=5");
        rig_run(&rig, 60, TOY_FIRE);
        assert_int_equal(hits_on(&rig, 0), is_box);
        rig_free(&rig);
    }
}

TEST(a_piercing_shot_hits_each_once_and_stops_in_the_one_after_its_last) {
    static const char *const KINDS[] = {"speed=60", "speed=100000", "speed=60 check_every=9",
                                        "detect=hitscan"};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        Rig rig =
            start(DRONES(130, 53, 50, 90), text_format("pierce=2 lifetime=4 %s", KINDS[i]).text);
        rig_run(&rig, 200, TOY_FIRE);
        for (int drone = 0; drone < 4; drone++) assert_int_equal(hits_on(&rig, drone), drone > 0);
        rig_free(&rig);
    }
}

TEST(a_hitscan_arrives_in_the_tick_of_the_press_and_no_further_than_its_range) {
    Rig rig = start(DRONES(1000, 1020), "detect=hitscan speed=1000 pierce=1");
    rig_run(&rig, 1, TOY_FIRE);
    assert_true(hits_on(&rig, 0) == 1 && hits_on(&rig, 1) == 0 &&
                rig.world->projectiles.count == 0);
    assert_near(world_event(rig.world, "beam")->position.x, 1008, 1e-9);
    rig_free(&rig);
}

TEST(an_airburst_hits_all_in_sight_once_and_none_behind_a_wall_or_door) {
    static const char *const COVERS[] = {"solid", "platform"};
    for (int i = 0; i < COUNT_OF(COVERS); i++) {
        Level *level = DRONES(200, 215, 235, 400);
        sketch_box(level, COVERS[i], 225, 0, 1, FLOOR);
        Rig rig = start(level, "detect=distance radius=20 splash=80 check_every=5");
        assert_near(run_until(&rig, "burst").position.x, 175, 0.02);
        for (int drone = 0; drone < 4; drone++) assert_int_equal(hits_on(&rig, drone), drone < 2);
        rig_free(&rig);
    }
}

TEST(a_shot_that_is_set_off_through_a_wall_or_door_does_no_harm) {
    static const char *const COVERS[] = {"solid", "platform", "one_way"};
    for (int i = 0; i < COUNT_OF(COVERS); i++) {
        Level *level = DRONES(200);
        sketch_box(level, COVERS[i], 185, 0, 1, FLOOR);
        Rig rig = start(level, "detect=distance radius=24");
        rig_run(&rig, 1, TOY_FIRE);
        rig_run(&rig, 40, 0);
        assert_int_equal(rig.world->projectiles.count, 0);
        assert_int_equal(hits_on(&rig, 0), i == 2);
        rig_free(&rig);
    }
}

TEST(a_blast_throws_crates_away_from_it_and_sets_them_tumbling) {
    Level *level = DRONES(200);
    sketch_point(level, "crate", 230, FLOOR);
    sketch_point(level, "crate", 230, FLOOR - 16);
    Rig rig = start(level, "splash=60 impulse=400");
    run_until(&rig, "burst");
    rig_run(&rig, 40, 0);
    const Body *top = &rig_entity(&rig, "crate", 1)->body;
    assert_true(top->position.x > 330 && fabs(top->angle) > 0.5);
    rig_free(&rig);
}

TEST(a_grenade_bounces_lower_each_time_and_ends_after_its_bounces) {
    Rig rig =
        start(field(), "detect=body radius=3 speed=0 bounce=0.5 bounces=2 lifetime=9 splash=9");
    Projectiles *list = &rig.world->projectiles;
    projectiles_launch(rig.world, rig.player, 0, vec(100, FLOOR - 103), vec(1, 0));
    double tops[3] = {0};
    int ticks = 0;
    for (; list->count; ticks++, rig_run(&rig, 1, 0))
        tops[list->items[0].bounces] =
            greater(tops[list->items[0].bounces], FLOOR - list->balls[0].position.y);
    assert_near(tops[1], 100 / 4.0, 8);
    assert_near(tops[2], 100 / 16.0, 4);
    assert_true(ticks < 120 && world_event(rig.world, "burst") && list->balls_in_use == 0);
    rig_free(&rig);
}

TEST(a_grenade_comes_back_off_a_thin_wall_passes_its_owner_and_hits_another) {
    Level *level = field();
    sketch_box(level, "solid", 200, 0, 1, FLOOR);
    sketch_point(level, "drone", 40, FLOOR);
    Rig rig = start(level, "detect=body speed=1200 bounce=0.8 bounces=99 lifetime=5");
    entity_place(rig.world, rig.player, vec(150, FLOOR));
    assert_int_equal(run_until(&rig, "hit").source.index,
                     rig_entity(&rig, "drone", 0)->handle.index);
    assert_near(rig.body->position.x, 150, 0);
    rig_free(&rig);
}

TEST(a_homing_shot_turns_no_faster_than_its_rate_and_catches_what_a_plain_one_misses) {
    for (int homes = 0; homes < 2; homes++) {
        Level *level = field();
        sketch_point(level, "drone", 140, 60);
        sketch_set(level, "speed", "30");
        Rig rig = start(level, text_format("speed=150 lifetime=3 turn_rate=%d", 120 * homes).text);
        rig_run(&rig, 10, TOY_FIRE);
        Vec2 velocity = rig.world->projectiles.items[0].flight.velocity;
        assert_near(atan2(-velocity.y, velocity.x) * 180 / PI, 20 * homes, 1e-6);
        assert_near(vec_length(velocity), 150, 1e-9);
        rig_run(&rig, 170, 0);
        assert_int_equal(hits_on(&rig, 0), homes);
        rig_free(&rig);
    }
}

TEST(a_volley_is_spread_evenly_and_a_ring_has_no_two_shots_alike) {
    Rig fan = start(field(), "count=3 spread=60"), ring = start(field(), "count=4 spread=360");
    projectiles_fire(fan.world, fan.player, "toy", vec(100, 50), vec(1, 0));
    projectiles_fire(ring.world, ring.player, "toy", vec(100, 50), vec(1, 0));
    for (int i = 0; i < 3; i++) {
        Vec2 in_fan = fan.world->projectiles.items[i].flight.velocity;
        Vec2 in_ring = ring.world->projectiles.items[i].flight.velocity;
        assert_near(atan2(in_fan.y, in_fan.x) * 180 / PI, -30 + 30 * i, 1e-9);
        assert_near(atan2(in_ring.y, in_ring.x) * 180 / PI, -135 + 90 * i, 1e-9);
    }
    rig_free(&fan);
    rig_free(&ring);
}

TEST(a_full_list_refuses_the_new_shot_and_counts_it) {
    for (int is_body = 0; is_body < 2; is_body++) {
        Rig rig = start(field(), is_body ? "detect=body" : "");
        int room = is_body ? MAX_BALLS : MAX_PROJECTILES;
        for (int i = 0; i < room + 2; i++)
            assert_int_equal(projectiles_launch(rig.world, rig.player, 0, vec(50, 8), vec(1, 0)),
                             i < room);
        assert_int_equal(rig.world->state.shots_refused, 2);
        assert_int_equal(rig.world->projectiles.items[9].id.number, 9);
        rig_run(&rig, 61, 0);
        assert_true(projectiles_launch(rig.world, rig.player, 0, vec(50, 8), vec(1, 0)));
        rig_free(&rig);
    }
}

TEST(no_hit_is_lost_when_a_thousand_land_in_one_tick) {
    Rig rig = start(DRONES(100), "count=1000");
    rig_run(&rig, 30, TOY_FIRE);
    assert_int_equal(hits_on(&rig, 0), 1000);
    rig_free(&rig);
}

TEST(retuning_a_kind_drops_its_shots_and_no_others) {
    Rig rig = rig_start(&TOY_GAME, SKETCH(" P        ", "##########"),
                        "shot.a.detect=body shot.b.detect=ray");
    Tuning changed = rig_tuning(&TOY_GAME, "shot.a.detect=ray shot.b.detect=ray");
    for (int i = 0; i < 6; i++)
        projectiles_launch(rig.world, rig.player, i % 2, vec(8, 8), vec(1, 0));
    assert_null(world_command(rig.world, (Command){COMMAND_TUNE, 0, &changed}));
    assert_true(rig.world->projectiles.count == 3 && rig.world->projectiles.balls_in_use == 0);
    rig_free(&rig);
}

TEST(a_snapshot_grows_with_the_live_shots_and_not_with_the_capacity) {
    Rig rig = start(field(), "count=100");
    Problems problems = {0};
    World *vast = world_new((WorldSetup){&TOY_GAME, rig.level, &rig.world->tuning, .players = 1,
                                         .projectile_capacity = 100000},
                            &problems);
    Snapshot usual = {0}, large = {0};
    snapshot_save(&usual, rig.world);
    snapshot_save(&large, vast);
    assert_int_equal(usual.size, large.size);
    rig_run(&rig, 1, TOY_FIRE);
    snapshot_save(&usual, rig.world);
    assert_in_range(usual.size - large.size, 100 * sizeof(Projectile), 101 * sizeof(Projectile));
    snapshot_free(&usual);
    snapshot_free(&large);
    world_free(vast);
    rig_free(&rig);
}

TEST(only_a_shot_that_is_in_view_and_short_of_its_wall_is_drawn) {
    static DrawList list;
    Level *level = field();
    sketch_box(level, "solid", 100, 0, 1, FLOOR);
    Rig rig = start(level, "speed=600 check_every=32");
    const Projectile *shot = rig.world->projectiles.items;
    ShotPose pose;
    rig_run(&rig, 5, TOY_FIRE);
    draw_list_fill(&list, rig.world, (Box){{200, 0}, {680, 270}}, 0.5);
    assert_false(draw_pose_shot(shot, rig.world, &list, &pose));
    draw_list_fill(&list, rig.world, (Box){{0, 0}, {480, 270}}, 0.5);
    assert_true(draw_pose_shot(shot, rig.world, &list, &pose));
    assert_near(pose.centre.x, 8 + 45, 1e-9);
    rig_run(&rig, 10, 0);
    assert_true(rig.world->projectiles.count == 1 &&
                !draw_pose_shot(shot, rig.world, &list, &pose));
    rig_free(&rig);
}

/* A restore drops the plans of sim/shots/lookahead.h, so the twin tests every shot in every tick.
 */
TEST(shots_that_look_ahead_do_exactly_what_those_that_are_always_tested_do) {
    static const char *const KINDS[] = {
        "speed=300 lifetime=9", "detect=box radius=5 speed=90 drop=60 lifetime=6",
        "detect=distance radius=9 speed=20 acceleration=90 splash=20 lifetime=4"};
    for (int kind = 0; kind < COUNT_OF(KINDS); kind++) {
        Rig rigs[2];
        for (int i = 0; i < 2; i++) {
            Level *level = field();
            for (int n = 0; n < 6; n++) {
                sketch_point(level, n % 2 ? "walker" : "drone", 200 + 200 * n, FLOOR - 20 * n);
                sketch_set(level, "speed", text_format("%d", 25 * n - 60).text);
                sketch_set(level, "blink", n == 4 ? "70" : "0");
            }
            rigs[i] = start(level, KINDS[kind]);
        }
        Snapshot snapshot = {0};
        Random random = 1;
        for (int tick = 0; tick < 500; tick++) {
            Vec2 origin = vec(random_between(&random, 20, 1500), random_between(&random, 0, FLOOR));
            Vec2 way = vec_rotation(random_between(&random, -0.3, 0.3) + (tick % 2) * PI);
            snapshot_save(&snapshot, rigs[1].world);
            snapshot_restore(&snapshot, rigs[1].world);
            for (int i = 0; i < 2; i++) {
                for (int n = 0; n < 2; n++)
                    projectiles_launch(rigs[i].world, rigs[i].player, 0,
                                       vec_add(origin, vec(0, -30 * n)), way);
                rig_run(&rigs[i], 1, 0);
            }
            assert_int_equal(world_hash_all(rigs[0].world), world_hash_all(rigs[1].world));
        }
        assert_true(rigs[0].world->projectiles.count > 100 &&
                    hits_on(&rigs[0], 0) + hits_on(&rigs[0], 1) > 5);
        snapshot_free(&snapshot);
        rig_free(&rigs[0]);
        rig_free(&rigs[1]);
    }
}
