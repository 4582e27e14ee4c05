/* Camera zones, zoom, and looking up and down. */
#include "platform/rendering/camera.h"
#include "support/rig.h"
#include "support/toy_game.h"

static const Vec2 SCREEN = {480, 270};
static const double FLOOR = 99 * TILE;
static const CameraRules PLAIN = {.across_time = 0.07, .down_time = 0.16, .edge_margin = 48};

typedef struct Scene {
    Rig rig;
    Camera camera;
    double longest_step; /* of any edge of the view, in one tick */
} Scene;

/* 4800 by 1600 px, with a floor. */
static Level *level_with_player(double x, double y) {
    Level *level = sketch_flat(300, 100, '#');
    sketch_point(level, "player", x, y);
    return level;
}

static void add_zone(Level *level, double left, double width, double height, const char *zoom) {
    sketch_box(level, CAMERA_ZONE_CLASS, left, FLOOR + TILE - height, width, height);
    if (zoom) sketch_set(level, "zoom", zoom);
}

static Scene start(Level *level, const CameraRules *rules) {
    Rig rig = rig_start(&TOY_GAME, level, "");
    return (Scene){rig, camera_new(rules, rig.world, SCREEN, 0)};
}

static Box view_of(const Scene *scene) { return camera_view(&scene->camera, 1); }

static void run(Scene *scene, int ticks, unsigned buttons) {
    for (int tick = 0; tick < ticks; tick++) {
        Box before = view_of(scene);
        rig_run(&scene->rig, 1, buttons);
        camera_follow(&scene->camera, scene->rig.world);
        Box after = view_of(scene), level = box_grow(level_bounds(scene->rig.level), 1e-6);
        assert_true(box_holds(level, after.min) && box_holds(level, after.max));
        scene->longest_step =
            greater(scene->longest_step, greater(vec_length(vec_sub(after.min, before.min)),
                                                 vec_length(vec_sub(after.max, before.max))));
    }
}

static void walk_to(Scene *scene, double x) {
    int way = sign_of(x - scene->rig.body->position.x);
    while (sign_of(x - scene->rig.body->position.x) == way)
        run(scene, 1, way > 0 ? BUTTON_RIGHT : BUTTON_LEFT);
    run(scene, 60, 0);
}

/* ---- Zones ---- */

TEST(the_view_glides_into_a_zone_stays_inside_it_and_glides_out) {
    Level *level = level_with_player(900, FLOOR);
    add_zone(level, 1000, 800, 400, NULL);
    Scene scene = start(level, &PLAIN);
    assert_near(scene.camera.centre.x, 900, 0);
    walk_to(&scene, 1020);
    assert_near(view_of(&scene).min.x, 1000, 1e-9);
    walk_to(&scene, 1400);
    assert_near(scene.camera.centre.x, scene.rig.body->position.x, 0.1);
    walk_to(&scene, 1790);
    assert_near(view_of(&scene).max.x, 1800, 1e-9);
    walk_to(&scene, 1820);
    assert_near(scene.camera.centre.x, scene.rig.body->position.x, 0.1);
    assert_in_range(scene.longest_step, 5, 13); /* a cut would be 240 */
    rig_free(&scene.rig);
}

TEST(turning_back_in_the_middle_of_a_glide_makes_no_jump) {
    Level *level = level_with_player(990, FLOOR);
    add_zone(level, 1000, 2000, 1000, "0.5");
    Scene scene = start(level, &PLAIN);
    for (int turn = 0; turn < 10; turn++) run(&scene, 15, turn % 2 ? BUTTON_LEFT : BUTTON_RIGHT);
    assert_in_range(scene.longest_step, 5, 35);
    rig_free(&scene.rig);
}

TEST(the_first_frame_is_in_the_zone_and_a_small_zone_is_centred) {
    Level *level = level_with_player(1010, FLOOR);
    add_zone(level, 1000, 100, 400, "2");
    Scene scene = start(level, &PLAIN);
    Box view = camera_view(&scene.camera, 0);
    assert_near(view.min.x, 1050 - 120, 0);
    assert_near(view.max.x, 1050 + 120, 0);
    rig_free(&scene.rig);
}

TEST(of_zones_that_overlap_the_smallest_counts_in_either_order) {
    for (int order = 0; order < 2; order++) {
        Level *level = level_with_player(1210, FLOOR);
        if (order) add_zone(level, 1000, 2000, 400, NULL);
        add_zone(level, 1200, 600, 400, NULL);
        if (!order) add_zone(level, 1000, 2000, 400, NULL);
        Scene scene = start(level, &PLAIN);
        assert_near(view_of(&scene).min.x, 1200, 0);
        walk_to(&scene, 1100);
        assert_near(view_of(&scene).min.x, 1000, 1e-9);
        rig_free(&scene.rig);
    }
}

TEST(a_zone_holds_the_view_for_players_together_but_does_not_hide_one_who_is_outside) {
    Level *level = level_with_player(1010, FLOOR);
    add_zone(level, 1000, 480, 400, NULL);
    Scene scene = start(level, &PLAIN);
    rig_join(&scene.rig, 1);
    Body *second = &world_player(scene.rig.world, 1)->body;
    run(&scene, 60, 0);
    assert_near(view_of(&scene).min.x, 1000, 0);
    second->position.x = 900;
    run(&scene, 60, 0);
    assert_true(box_holds(view_of(&scene), second->position));
    Camera own = camera_new(&PLAIN, scene.rig.world, SCREEN, 1); /* as online */
    assert_near(camera_view(&own, 1).min.x, 1000, 0);
    rig_free(&scene.rig);
}

TEST(a_respawn_in_a_far_zone_is_a_cut) {
    Level *level = level_with_player(500, FLOOR);
    add_zone(level, 4000, 480, 400, NULL);
    Scene scene = start(level, &PLAIN);
    scene.rig.body->position.x = 4010;
    run(&scene, 1, 0);
    assert_near(camera_view(&scene.camera, 0).min.x, 4000, 0);
    rig_free(&scene.rig);
}

TEST(a_shake_stays_inside_the_zone) {
    Level *level = level_with_player(1010, FLOOR);
    add_zone(level, 1000, 800, 400, NULL);
    Scene scene = start(level, &PLAIN);
    for (int by = -5; by <= 5; by += 10)
        assert_near(camera_shift(&scene.camera, scene.rig.world, view_of(&scene), vec(by, 0)).min.x,
                    1000 + greater(0, by), 0);
    rig_free(&scene.rig);
}

TEST(a_zone_on_a_solid_layer_does_not_collide) {
    int counts[2];
    for (int zones = 0; zones < 2; zones++) {
        Level *level = level_with_player(500, FLOOR);
        Layer *layer = level_add_layer(level, LAYER_OBJECTS, "solid");
        Object *zone = zones ? level_add_object(level, layer, 99, CAMERA_ZONE_CLASS) : &(Object){0};
        zone->shape = SHAPE_RECTANGLE;
        zone->size = vec(100, 100);
        Rig rig = rig_start(&TOY_GAME, level, "");
        counts[zones] = rig.world->physics.scene.geometry.solids.count;
        rig_free(&rig);
    }
    assert_int_equal(counts[1], counts[0]);
}

/* ---- Zoom ---- */

TEST(a_map_overrides_the_zoom_of_the_rules_and_a_zone_that_of_the_map) {
    static const struct {
        const char *map, *zone;
        double width;
        int detail;
    } CASES[] = {{NULL, NULL, 960, 2},   {"1", NULL, 480, 0}, {"0.25", NULL, 1920, 4},
                 {"0.25", "0", 1920, 4}, {"1", "2", 240, 1},  {"1", "0.4", 1200, 3}};
    CameraRules rules = {.zoom = 0.5, .lead = 48};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Level *level = level_with_player(2400, FLOOR);
        if (CASES[i].map) level_add_property(level, &level->properties, "zoom", CASES[i].map);
        add_zone(level, 0, 4800, 1600, CASES[i].zone);
        Scene scene = start(level, &rules);
        assert_near(box_size(view_of(&scene)).x, CASES[i].width, 1e-9);
        assert_near(scene.camera.centre.x - 2400, CASES[i].width / 10, 1e-9);
        assert_int_equal(camera_detail(&rules, level), CASES[i].detail);
        rig_free(&scene.rig);
    }
}

/* ---- Looking ---- */

static const CameraRules LOOKING = {
    .down_time = 0.16, .edge_margin = 48, .fall = {64, 0.4}, .look = {56, 0.5}};

/* On a ledge in the middle of the level. */
static Scene start_on_ledge(const CameraRules *rules) {
    Level *level = level_with_player(1000, 400);
    sketch_box(level, "solid", 900, 400, 200, 16);
    Scene scene = start(level, rules);
    run(&scene, 5, 0);
    return scene;
}

static double looks_down_by(const Scene *scene) {
    return scene->camera.centre.y - scene->rig.body->position.y;
}

TEST(holding_up_or_down_looks_that_way_after_the_delay_until_it_is_let_go) {
    for (int way = -1; way <= 1; way += 2) {
        Scene scene = start_on_ledge(&LOOKING);
        run(&scene, 30, way < 0 ? BUTTON_UP : BUTTON_DOWN);
        assert_near(looks_down_by(&scene), 0, 1e-6);
        run(&scene, 120, way < 0 ? BUTTON_UP : BUTTON_DOWN);
        assert_near(looks_down_by(&scene), way * 56, 0.1);
        run(&scene, 120, 0);
        assert_near(looks_down_by(&scene), 0, 0.1);
        rig_free(&scene.rig);
    }
}

TEST(walking_or_firing_does_not_start_a_look_and_firing_does_not_end_one) {
    Scene scene = start_on_ledge(&LOOKING);
    run(&scene, 45, BUTTON_UP | BUTTON_RIGHT);
    run(&scene, 1, BUTTON_UP | TOY_FIRE);
    run(&scene, 120, BUTTON_UP);
    assert_near(looks_down_by(&scene), 0, 1e-6);
    run(&scene, 1, 0);
    run(&scene, 40, BUTTON_UP);
    run(&scene, 120, BUTTON_UP | TOY_FIRE);
    assert_near(looks_down_by(&scene), -56, 0.1);
    rig_free(&scene.rig);
}

TEST(a_long_fall_shows_more_below_the_player_than_above_unless_the_rule_is_off) {
    for (int is_on = 0; is_on < 2; is_on++) {
        Scene scene = start_on_ledge(is_on ? &LOOKING : &PLAIN);
        scene.rig.body->position.x = 1200;
        while (scene.rig.body->position.y < 1300) run(&scene, 1, 0);
        assert_true(is_on ? looks_down_by(&scene) > 20 : looks_down_by(&scene) < -80);
        rig_free(&scene.rig);
    }
}

TEST(the_view_does_not_go_past_the_ground_at_the_end_of_a_fall) {
    Level *level = level_with_player(1000, 400);
    sketch_box(level, "solid", 900, 700, 200, 16);
    CameraRules rules = LOOKING;
    rules.raise = 28;
    Scene scene = start(level, &rules);
    double lowest = 0;
    for (int tick = 0; tick < 180; tick++) {
        run(&scene, 1, 0);
        lowest = greater(lowest, scene.camera.centre.y);
    }
    assert_near(lowest, 700 - 28, 3);
    rig_free(&scene.rig);
}

TEST(a_jump_on_level_ground_is_no_fall) {
    Scene looking = start_on_ledge(&LOOKING), plain = start_on_ledge(&PLAIN);
    for (int tick = 0; tick < 90; tick++) {
        run(&looking, 1, TOY_JUMP);
        run(&plain, 1, TOY_JUMP);
        assert_near(looking.camera.centre.y, plain.camera.centre.y, 0);
    }
    assert_true(plain.longest_step > 0.5);
    rig_free(&looking.rig);
    rig_free(&plain.rig);
}

/* ---- The ground ahead ---- */

static const CameraRules GROUNDED = {
    .lead = 40, .raise = 68, .ground = 84, .down_time = 0.16, .edge_margin = 36};

TEST(the_view_lowers_at_a_ledge_that_the_player_faces_and_not_at_one_behind) {
    Scene scene = start_on_ledge(&GROUNDED);
    walk_to(&scene, 930);
    walk_to(&scene, 950);
    run(&scene, 60, 0);
    assert_near(looks_down_by(&scene), -68, 0.1);
    walk_to(&scene, 1090);
    assert_in_range(looks_down_by(&scene), 0, 84 - 68);
    Camera fresh = camera_new(&GROUNDED, scene.rig.world, SCREEN, 0);
    assert_near(fresh.centre.y, scene.camera.centre.y, 2);
    rig_free(&scene.rig);
}

TEST(a_drop_behind_a_wall_does_not_lower_the_view) {
    Level *level = level_with_player(1070, 400);
    sketch_box(level, "solid", 900, 400, 200, 16);
    sketch_box(level, "solid", 1084, 300, 16, 100);
    Scene scene = start(level, &GROUNDED);
    run(&scene, 60, 0);
    assert_near(looks_down_by(&scene), -68, 0.1);
    rig_free(&scene.rig);
}

TEST(a_view_that_watches_the_ground_stays_still_through_a_jump) {
    Level *level = level_with_player(1000, 400);
    sketch_box(level, "solid", 900, 400, 400, 16);
    Scene scene = start(level, &GROUNDED);
    run(&scene, 15, 0);
    run(&scene, 15, TOY_JUMP);
    assert_true(scene.rig.body->position.y < 380);
    assert_near(scene.camera.centre.y, 400 - 68, 0.5);
    rig_free(&scene.rig);
}

TEST(on_the_way_down_a_slope_the_view_shows_its_ground_ahead_without_trailing) {
    Level *level = level_with_player(1000, 390);
    SKETCH_LINE(level, "solid", SHAPE_POLYGON, {900, 300}, {1900, 1300}, {900, 1300});
    Scene scene = start(level, &GROUNDED);
    run(&scene, 200, BUTTON_RIGHT);
    Camera resting = camera_new(&GROUNDED, scene.rig.world, SCREEN, 0);
    assert_near(scene.camera.centre.y, resting.centre.y, 3);
    assert_true(box_holds(view_of(&scene), vec_add(scene.rig.body->position, vec(100, 100))));
    rig_free(&scene.rig);
}

TEST(a_fall_with_no_ground_in_sight_is_followed_more_closely) {
    CameraRules blind = GROUNDED;
    blind.raise -= blind.ground; /* so that over a void both are aimed at the same place */
    blind.ground = 0;
    double lags[2];
    for (int i = 0; i < 2; i++) {
        Scene scene = start(level_with_player(1000, 400), i ? &GROUNDED : &blind);
        run(&scene, 20, 0);
        lags[i] = -blind.raise - looks_down_by(&scene);
        rig_free(&scene.rig);
    }
    assert_true(lags[0] > 20);
    assert_in_range(lags[1], 0, lags[0] / 2);
}
