/* Tethered players, as on one screen. */
#include "hero.h"

static Rig pair(const char *settings) {
    Level *level = sketch_flat(100, 6, '#');
    sketch_tile(level, 1, 4, 'P');
    sketch_point(level, "checkpoint", 100, 80);
    Rig rig = hero_start(level, settings);
    rig_join(&rig, 1);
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

static void run_both(Rig *rig, int ticks, unsigned first, unsigned second) {
    for (int tick = 0; tick < ticks; tick++)
        rig_tick(rig, (Input[MAX_PLAYERS]){{(uint16_t)first}, {(uint16_t)second}});
}

TEST(a_second_player_who_leads_is_never_pulled_back_to_the_first) {
    Rig rig = pair("player.tether=200");
    for (int jumps = 0; jumps < 10; jumps++) { /* in the air for much of the way */
        run_both(&rig, 20, 0, BUTTON_RIGHT | BUTTON_JUMP);
        run_both(&rig, 25, 0, BUTTON_RIGHT);
    }
    assert_near(x_of(&rig, 1), 24 + 900, 10);
    assert_true(x_of(&rig, 0) > 650);
    run_both(&rig, 300, 0, BUTTON_LEFT); /* and back towards the start */
    assert_near(x_of(&rig, 1), 24 + 300, 20);
    assert_true(x_of(&rig, 0) - x_of(&rig, 1) < 205);
    rig_free(&rig);
}

TEST(one_who_falls_down_a_tower_is_brought_back_up_whichever_player_it_is) {
    for (int faller = 0; faller < 2; faller++) {
        Level *level = sketch_flat(20, 40, '#');
        sketch_tile(level, 1, 38, 'P');
        sketch_box(level, "solid", 100, 100, 40, 8);
        Rig rig = hero_start(level, "player.tether=200");
        rig_join(&rig, 1);
        for (int slot = 0; slot < 2; slot++)
            entity_place(rig.world, world_player(rig.world, slot), vec(120, 100));
        for (int tick = 0; tick < 200; tick++) {
            run_both(&rig, 1, faller ? 0 : BUTTON_RIGHT, faller ? BUTTON_RIGHT : 0);
            assert_near(world_player(rig.world, !faller)->body.position.y, 100, 0);
            assert_true(world_player(rig.world, faller)->body.position.y < 210);
        }
        rig_free(&rig);
    }
}
