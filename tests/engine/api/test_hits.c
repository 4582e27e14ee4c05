#include "api_game.h"

static const char *const BODIES[] = {"none", "character", "platform", "one_way", "loose"};

/* Fires from `origin` with no gravity, and returns the hits on a probe from (200, 92) to (216,
 * 108). `keys` are further tuning keys. A floor lies at y = 130. */
static int hits_on(const char *body, const char *detect, const char *keys, Vec2 origin,
                   Vec2 direction) {
    Level *level = api_level();
    api_add(level, "probe", api_box(200, 92, 16, 16), text_format("body=%s", body).text);
    api_add(level, "solid", api_box(0, 130, 400, 16), "");
    World *world =
        api_start(level, text_format("world.gravity=0 shot.s.detect=%s %s", detect, keys).text);
    assert_non_null(projectiles_fire(world, world_player(world, 0), "s", origin, direction));
    api_run(world, 70);
    int hits = api_probe(world, 2)->hits;
    api_free(world);
    return hits;
}

TEST(every_kind_of_shot_hits_every_kind_of_body_once) {
    static const char *const DETECTIONS[] = {"ray", "box", "distance", "body", "hitscan"};
    for (int i = 0; i < COUNT_OF(BODIES); i++) {
        for (int k = 0; k < COUNT_OF(DETECTIONS); k++) {
            const char *body = BODIES[i], *detect = DETECTIONS[k];
            assert_that(hits_on(body, detect, "", vec(100, 100), vec(1, 0)) == 1,
                        "%s at the side of %s", detect, body);
            assert_that(hits_on(body, detect, "", vec(208, 20), vec(0, 1)) == 1, "%s onto %s",
                        detect, body);
            assert_that(hits_on(body, detect, "", vec(100, 60), vec(1, 0)) == 0, "%s past %s",
                        detect, body);
        }
    }
}

TEST(a_burst_hits_every_kind_of_body_once) {
    for (int i = 0; i < COUNT_OF(BODIES); i++) {
        assert_that(hits_on(BODIES[i], "ray", "shot.s.splash=40", vec(185, 60), vec(0, 1)) == 1,
                    "beside %s", BODIES[i]);
        assert_that(hits_on(BODIES[i], "ray", "shot.s.splash=40", vec(100, 100), vec(1, 0)) == 1,
                    "on %s", BODIES[i]);
    }
}

TEST(a_homing_shot_finds_a_bodiless_entity_and_a_one_way_platform) {
    assert_int_equal(hits_on("none", "ray", "shot.s.turn_rate=720", vec(100, 60), vec(1, 0)), 1);
    assert_int_equal(hits_on("one_way", "ray", "shot.s.turn_rate=720", vec(100, 60), vec(1, 0)), 1);
}

TEST(a_piercing_shot_goes_through_a_one_way_platform_but_not_a_solid_one) {
    Level *level = api_level();
    api_add(level, "probe", api_box(200, 92, 16, 16), "body=one_way");
    api_add(level, "probe", api_box(240, 92, 16, 16), "body=platform");
    api_add(level, "probe", api_box(280, 92, 16, 16), "");
    World *world = api_start(level, "shot.s.detect=ray shot.s.pierce=4");
    projectiles_fire(world, world_player(world, 0), "s", vec(100, 100), vec(1, 0));
    api_run(world, 70);
    assert_int_equal(api_probe(world, 2)->hits, 1);
    assert_int_equal(api_probe(world, 3)->hits, 1);
    assert_int_equal(api_probe(world, 4)->hits, 0);
    api_free(world);
}
