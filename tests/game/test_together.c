/* Tethered players, as on one screen. */
#include "game/entities/player.h"
#include "support/rig.h"

static Rig pair(const char *settings) {
    Level *level = sketch_flat(100, 6, '#');
    sketch_tile(level, 1, 4, 'P');
    sketch_point(level, "checkpoint", 100, 80);
    Rig rig = rig_start(&GAME, level, settings);
    assert_null(world_command(rig.world, (Command){COMMAND_JOIN, 1, NULL}));
    return rig;
}

static double x_of(const Rig *rig, int slot) { return rig->world->entities[slot].body.position.x; }

TEST(a_player_who_is_left_behind_is_brought_along_but_only_with_a_tether) {
    Rig rig = pair("player.tether=200");
    for (int tick = 0; tick < 300; tick++) {
        rig_run(&rig, 1, BUTTON_RIGHT);
        assert_true(x_of(&rig, 0) - x_of(&rig, 1) < 205);
    }
    rig_free(&rig);
    rig = pair("");
    rig_run(&rig, 300, BUTTON_RIGHT);
    assert_near(x_of(&rig, 1), 24, 0);
    rig_free(&rig);
}

TEST(one_who_dies_comes_back_at_the_other_and_both_at_the_checkpoint_that_either_lit) {
    Rig rig = pair("player.tether=400");
    rig_run(&rig, 90, BUTTON_RIGHT);
    player_kill(rig.player, rig.world);
    rig_run(&rig, 40, 0);
    assert_near(x_of(&rig, 0), 24, 0);
    player_kill(rig.player, rig.world);
    player_kill(world_player(rig.world, 1), rig.world);
    rig_run(&rig, 40, 0);
    assert_true(x_of(&rig, 0) == 100 && x_of(&rig, 1) == 100);
    rig_free(&rig);
}
