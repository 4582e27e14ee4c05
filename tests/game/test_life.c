/* What a hit, a death and the exit do to the player. */
#include "hero.h"

static Rig start(double height, const char *settings) {
    Level *level = sketch_flat(60, 30, '#');
    sketch_point(level, "player", 400, 29 * TILE - height);
    return hero_start(level, settings);
}

static bool jumps_on_landing(bool is_hit) {
    Rig rig = start(40, "air_jump.count=0 jump.buffer_time=1 player.hurt_time=0.02");
    rig_run(&rig, 12, 0);
    rig_run(&rig, 1, BUTTON_JUMP);
    if (is_hit)
        hit_apply(rig.world, &(Hit){.target = rig.player->handle, .damage = 1, .knockback = 1});
    bool has_jumped = false;
    for (int tick = 0; tick < 60; tick++) {
        rig_run(&rig, 1, BUTTON_JUMP);
        has_jumped |= world_event(rig.world, "jumped") != NULL;
    }
    rig_free(&rig);
    return has_jumped;
}

TEST(a_blow_forgets_a_jump_that_was_waiting) {
    assert_true(jumps_on_landing(false));
    assert_false(jumps_on_landing(true));
}

TEST(no_one_dies_once_the_level_is_complete) {
    Rig rig = start(0, "");
    world_complete(rig.world, rig.player);
    player_kill(rig.player, rig.world);
    assert_true(!player_is_dead(rig.player) && player_deaths(rig.player) == 0);
    rig_free(&rig);
}

TEST(a_death_lets_go_of_a_rope) {
    Rig rig = start(0, "");
    Joint rope = {JOINT_ROPE, rig.body->id, NO_BODY, vec(0, 0), vec(400, 400), 80};
    assert_true(physics_join(&rig.world->physics, rope));
    rig_run(&rig, 1, 0);
    player_kill(rig.player, rig.world);
    assert_int_equal(rig.world->physics.links.joint_count, 0);
    rig_free(&rig);
}

TEST(a_player_is_safe_for_a_while_after_coming_back_but_not_at_the_start) {
    Rig rig = start(0, "player.respawn_time=0.5 player.safe_time=1");
    rig_run(&rig, 1, 0);
    assert_false(rig.player->intangible);
    player_kill(rig.player, rig.world);
    rig_run(&rig, 30 + 55, 0);
    assert_true(!player_is_dead(rig.player) && rig.player->intangible);
    rig_run(&rig, 10, 0);
    assert_false(rig.player->intangible);
    rig_free(&rig);
}

TEST(the_dead_are_no_ones_nearest_player) {
    Rig rig = start(0, "");
    assert_ptr_equal(player_nearest(rig.world, vec(0, 0), INFINITY), rig.player);
    player_kill(rig.player, rig.world);
    assert_null(player_nearest(rig.world, vec(0, 0), INFINITY));
    rig_free(&rig);
}

TEST(an_invulnerable_player_walks_through_spikes_but_still_dies_below_the_map) {
    Rig rig = hero_start(SKETCH("P ^^        ", "######      "), "player.invulnerable=true");
    rig_run(&rig, 40, BUTTON_RIGHT);
    assert_true(rig.body->position.x > 4 * TILE + 6);
    assert_near(rig_value(&rig, "deaths"), 0, 0);
    rig_run(&rig, 40, BUTTON_RIGHT);
    assert_near(rig_value(&rig, "deaths"), 1, 0);
    rig_free(&rig);
}
