#include "sim/drawing/draw_list.h"
#include "support/rig.h"
#include "support/toy_game.h"

TEST(a_handle_finds_nothing_once_its_slot_is_used_again) {
    Rig rig = rig_start(&TOY_GAME, SKETCH(" P ", "###"), "");
    Entity *first = world_spawn(rig.world, TOY_GAME.types[1], vec(8, 16));
    Handle handle = first->handle;
    entity_remove(first);
    rig_run(&rig, 1, 0);
    assert_ptr_equal(world_spawn(rig.world, TOY_GAME.types[1], vec(8, 16)), first);
    assert_null(world_entity(rig.world, handle));
    for (int i = 1; i < MAX_SPAWNED_ENTITIES; i++)
        assert_non_null(world_spawn(rig.world, TOY_GAME.types[1], vec(8, 16)));
    assert_null(world_spawn(rig.world, TOY_GAME.types[1], vec(8, 16)));
    rig_free(&rig);
}

TEST(eight_players_join_leave_and_pass_through_each_other) {
    Rig rig = rig_start(&TOY_GAME, SKETCH("P  P      ", "##########"), "");
    for (int slot = 1; slot < MAX_PLAYERS; slot++)
        assert_null(world_command(rig.world, (Command){COMMAND_JOIN, slot, NULL}));
    assert_non_null(world_command(rig.world, (Command){COMMAND_JOIN, 3, NULL}));
    assert_non_null(world_command(rig.world, (Command){COMMAND_JOIN, MAX_PLAYERS, NULL}));
    assert_near(rig_run(&rig, 60, BUTTON_RIGHT).x, 120, 1e-9);
    assert_near(world_player(rig.world, 7)->body.position.x, 56, 0);
    assert_null(world_command(rig.world, (Command){COMMAND_LEAVE, 1, NULL}));
    assert_int_equal(world_players(rig.world), 0xfd);
    rig_free(&rig);
}

TEST(a_posed_entity_does_not_think_but_still_carries) {
    Level *level = sketch_flat(40, 10, '#');
    sketch_box(level, "platform", 100, 100, 48, 8);
    sketch_set(level, "speed", "600");
    sketch_point(level, "player", 120, 100);
    Rig rig = rig_start(&TOY_GAME, level, "");
    Bitset only_player = bitset_new(&level->arena, rig.world->capacity);
    bitset_put(&only_player, 0, true);
    rig_entity(&rig, "platform", 0)->body.velocity = vec(30, -30);
    for (int tick = 0; tick < 60; tick++)
        world_tick(rig.world, (Input[MAX_PLAYERS]){{0}}, &only_player);
    assert_near(rig.body->position.x, 150, 1e-9);
    assert_near(rig.body->position.y, 70, 1e-9);
    rig_free(&rig);
}

TEST(a_bad_property_names_its_cause) {
    Level *level = SKETCH(" P ", "###");
    sketch_point(level, "Walker", 8, 16);
    sketch_set(level, "Speed", "fast");
    level_finish(level);
    Tuning tuning = rig_tuning(&TOY_GAME, "");
    Problems problems = {0};
    assert_null(world_new((WorldSetup){&TOY_GAME, level, &tuning, .players = 1}, &problems));
    assert_problem(&problems, "speed must be a number, not 'fast'");
    problems_clear(&problems);
    level_free(level);
}

TEST(the_draw_list_blends_between_ticks_sorts_by_layer_and_leaves_out_the_unseen) {
    static DrawList list;
    Level *level = sketch_flat(200, 2, '#');
    sketch_tile(level, 0, 0, 'P');
    sketch_tile(level, 9, 0, 'c');
    sketch_tile(level, 150, 0, 'c');
    Rig rig = rig_start(&TOY_GAME, level, "");
    rig_run(&rig, 10, BUTTON_RIGHT);
    draw_list_fill(&list, rig.world, (Box){{0, 0}, {480, 270}}, 0.25);
    assert_int_equal(list.count, 2);
    assert_near(list.items[0].position.x, 152, 0.1);
    assert_near(list.items[1].position.x, 8 + 18.5, 1e-9);
    rig_free(&rig);
}
