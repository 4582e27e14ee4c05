/* Areas that go back to how they began. */
#include "kit.h"

/* A crate over the map's edge, on a rope that is too weak for it; a walker; and a coin. */
static Level *with_things(void) {
    Level *level = kit_level(100);
    int crate = sketch_point(level, "crate", 300, GROUND - 100)->id;
    sketch_set(level, "mass", "10");
    SKETCH_LINE(level, "joint", SHAPE_POLYLINE, {300, GROUND - 108}, {300, GROUND - 150});
    sketch_set(level, "kind", "rope");
    sketch_set(level, "strength", "20");
    wire(level, "body", crate);
    sketch_point(level, "walker", 400, GROUND);
    sketch_point(level, "coin", 130, GROUND);
    sketch_point(level, "crate", 900, GROUND);
    return level;
}

static void wreck(Rig *rig) {
    hold(rig, 0.5, BUTTON_RIGHT);
    rig_entity(rig, "crate", 0)->body.velocity.y = 900;
    rig_entity(rig, "crate", 1)->body.velocity.x = 200;
    entity_remove(rig_entity(rig, "walker", 0));
    hold(rig, 2, 0);
    assert_false(rig_entity(rig, "joint", 0)->alive || rig_entity(rig, "walker", 0)->alive);
    assert_near(rig_entity(rig, "crate", 0)->body.position.y, GROUND, 0.5);
}

static void assert_is_reset(Rig *rig) {
    hold(rig, 2, 0);
    assert_true(rig_entity(rig, "joint", 0)->alive && rig_entity(rig, "walker", 0)->alive);
    assert_near(rig_entity(rig, "crate", 0)->body.position.y, GROUND - 100, 0.5);
    assert_false(rig_entity(rig, "coin", 0)->alive);
    assert_true(rig_entity(rig, "crate", 1)->body.position.x > 910); /* it is outside the area */
}

TEST(a_death_puts_back_what_is_in_the_area_but_not_its_coins) {
    Level *level = with_things();
    sketch_box(level, "reset", 0, 0, 600, GROUND);
    Rig rig = kit_start(level, 60, "");
    wreck(&rig);
    player_kill(rig.player, rig.world);
    assert_is_reset(&rig);
    rig_free(&rig);
}

TEST(so_does_its_input) {
    Level *level = with_things();
    int trigger = sketch_point(level, "trigger", 20, GROUND)->id;
    sketch_box(level, "reset", 50, 0, 550, GROUND);
    wire(level, "input", trigger);
    Rig rig = kit_start(level, 60, "");
    wreck(&rig);
    hold(&rig, 2, BUTTON_LEFT);
    assert_is_reset(&rig);
    rig_free(&rig);
}

TEST(what_is_left_out_stays_out) {
    Level *level = with_things();
    sketch_box(level, "reset", 0, 0, 600, GROUND);
    Rig rig = kit_start(level, 60, "world.without=bodies");
    player_kill(rig.player, rig.world);
    hold(&rig, 2, 0);
    assert_false(rig_entity(&rig, "crate", 0)->alive);
    rig_free(&rig);
}
