/* The warden. */
#include "kit.h"

#define KINDS "shot.ember.detect=box shot.ember_shower.detect=box "

static Rig arena(double player_x, const char *settings) {
    Level *level = kit_level(player_x);
    sketch_point(level, "warden", 600, GROUND);
    return kit_start(level, 60, text_format(KINDS "%s", settings).text);
}

static int ticks_until(Rig *rig, const char *event) {
    for (int ticks = 1; ticks < 1000; ticks++) {
        rig_run(rig, 1, 0);
        if (world_event(rig->world, event)) return ticks;
    }
    fail_msg("no %s came", event);
}

static void wound(Rig *rig, int damage) {
    hit_apply(rig->world, &(Hit){.target = rig_entity(rig, "warden", 0)->handle, .damage = damage});
}

static int slams_before_a_rest(Rig *rig) {
    int slams = 0;
    for (int tick = 0; tick < 1000 && !world_event(rig->world, "boss_stunned"); tick++) {
        rig_run(rig, 1, 0);
        slams += world_event(rig->world, "boss_slammed") != NULL;
    }
    return slams;
}

TEST(it_sleeps_until_a_player_is_near) {
    Rig rig = arena(100, "");
    hold(&rig, 5, 0);
    assert_near(rig_entity(&rig, "warden", 0)->body.position.x, 600, 0);
    hold(&rig, 3, BUTTON_RIGHT);
    ticks_until(&rig, "boss_leapt");
    rig_free(&rig);
}

TEST(it_warns_for_half_a_second_and_lands_where_the_player_stood) {
    for (int damage = 0; damage <= 20; damage += 20) {
        Rig rig = arena(400, "player.invulnerable=true");
        wound(&rig, damage);
        ticks_until(&rig, "enemy_aimed");
        assert_true(ticks_until(&rig, "boss_leapt") >= 30);
        ticks_until(&rig, "boss_slammed");
        assert_near(rig_entity(&rig, "warden", 0)->body.position.x, 400, 8);
        rig_free(&rig);
    }
}

TEST(at_half_its_health_it_slams_twice_before_it_rests) {
    Rig rig = arena(400, "player.invulnerable=true");
    assert_int_equal(slams_before_a_rest(&rig), 1);
    wound(&rig, rig_entity(&rig, "warden", 0)->health / 2);
    ticks_until(&rig, "boss_enraged");
    assert_int_equal(slams_before_a_rest(&rig), 2);
    rig_free(&rig);
}

TEST(it_is_safe_to_touch_only_while_it_is_stunned) {
    Rig rig = arena(400, "player.health=20 player.safe_time=0.1");
    ticks_until(&rig, "boss_stunned");
    entity_place(rig.world, rig.player, rig_entity(&rig, "warden", 0)->body.position);
    int health = rig.player->health;
    hold(&rig, 1, 0);
    assert_int_equal(rig.player->health, health);
    hold(&rig, 1, 0);
    assert_true(rig.player->health < health);
    rig_free(&rig);
}

TEST(its_embers_go_when_it_dies) {
    Rig rig = arena(400, "player.invulnerable=true");
    ticks_until(&rig, "boss_slammed");
    rig_run(&rig, 2, 0);
    assert_int_equal(rig.world->projectiles.count, 2);
    wound(&rig, 1000);
    rig_run(&rig, 2, 0);
    assert_int_equal(rig.world->projectiles.count, 0);
    rig_free(&rig);
}
