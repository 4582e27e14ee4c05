/* Firing, pick-ups and strafing. A game that has no gun deletes this file. */
#include "hero.h"

TEST(holding_fire_shoots_at_the_interval_and_knocks_a_crate_along) {
    Rig rig = hero_start(SKETCH("P   c               ", "####################"),
                         "player.weapon=pebble shot.pebble.detect=ray");
    rig_run(&rig, 60, BUTTON_FIRE);
    assert_int_equal(rig.player->shots_fired, 5);
    assert_true(rig_entity(&rig, "crate", 0)->body.position.x > 72 + 20);
    rig_free(&rig);
}

TEST(strafe_locks_the_facing_and_the_dodge_takes_its_clip_from_its_direction) {
    static const unsigned HELD[] = {BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP, BUTTON_DOWN};
    static const char *const CLIPS[] = {"dodge_forward", "dodge_back", "dodge_up", "dodge_down"};
    for (int i = 0; i < COUNT_OF(HELD); i++) {
        Level *level = sketch_flat(200, 100, '#');
        sketch_point(level, "player", 1600, 1000);
        Rig rig = hero_start(level, "dash.directions=8");
        rig_run(&rig, 1, BUTTON_LEFT);
        rig_run(&rig, 2, BUTTON_STRAFE | BUTTON_DASH | HELD[i]);
        assert_int_equal(rig.player->facing, FACING_WEST);
        ShortText clip =
            animator_clip_name(&rig.player->animator, entity_type(rig.world, rig.player)->animator);
        assert_string_equal(clip.text, CLIPS[i]);
        rig_free(&rig);
    }
}

TEST(a_second_pick_up_adds_to_the_same_weapon_and_replaces_another) {
    static const char *const SHOTS[] = {"lance", "lance", "dart"};
    static const int AMMO[] = {5, 10, 3};
    Level *level = sketch_flat(40, 4, '#');
    sketch_point(level, "player", 40, 3 * TILE);
    for (int i = 0; i < COUNT_OF(SHOTS); i++) {
        sketch_point(level, "weapon", 100 + 120 * i, 3 * TILE);
        sketch_set(level, "shot", SHOTS[i]);
    }
    Rig rig = hero_start(
        level, "shot.lance.detect=ray shot.lance.ammo=5 shot.dart.detect=ray shot.dart.ammo=3");
    for (int i = 0; i < COUNT_OF(SHOTS); i++) {
        rig_run(&rig, 60, BUTTON_RIGHT);
        assert_near(rig_value(&rig, "ammo"), AMMO[i], 0);
    }
    rig_free(&rig);
}
