/* Carrying a world over to a newly built program, by its fields' names. */
#include "devtools/handover.h"
#include "support/rig.h"
#include "support/toy_game.h"

static Rig start(const Game *game, bool has_extra_walker) {
    Level *level = sketch_flat(40, 12, '#');
    if (has_extra_walker) sketch_point(level, "walker", 500, 176);
    sketch_point(level, "player", 100, 176);
    sketch_point(level, "crate", 140, 176);
    sketch_point(level, "walker", 300, 176);
    return rig_start(game, level, "shot.toy.detect=ray shot.toy.speed=100 shot.toy.lifetime=5");
}

static void hand_over(const Rig *from, Rig *to) {
    FILE *file = tmpfile();
    assert_non_null(file);
    handover_write(file, from->world);
    rewind(file);
    handover_read(file, to->world);
    fclose(file);
}

TEST(the_same_code_goes_on_to_the_same_future) {
    Rig before = start(&TOY_GAME, false), after = start(&TOY_GAME, false);
    rig_run(&before, 30, BUTTON_RIGHT | TOY_DROP);
    rig_run(&before, 10, BUTTON_LEFT | TOY_JUMP | TOY_FIRE | TOY_ROPE);
    rig_run(&before, 1, 0);
    assert_int_equal(before.world->projectiles.count, 1);
    assert_int_equal(before.world->physics.links.joint_count, 1);
    hand_over(&before, &after);
    assert_int_equal(world_hash(after.world), world_hash(before.world));
    rig_run(&before, 200, BUTTON_RIGHT);
    rig_run(&after, 200, BUTTON_RIGHT);
    assert_int_equal(world_hash(after.world), world_hash(before.world));
    rig_free(&before);
    rig_free(&after);
}

/* The toy's state with a field gained at its start, most of the others lost, and a new default. */
typedef struct Changed {
    double gained, speed;
    Vec2 velocity;
} Changed;

static const Field CHANGED_FIELDS[] = {
    {FIELD(Changed, gained), SETTING("7", 0, 10, "")},
    {FIELD(Changed, speed), SETTING("25", 0, 100, "px/s")},
    {FIELD(Changed, velocity)},
    {0},
};

TEST(fields_go_by_name_and_a_new_default_takes_effect) {
    const EntityType player = {"player", STATE(Changed, CHANGED_FIELDS), .size = {12, 14}},
                     walker = {"walker", STATE(Changed, CHANGED_FIELDS), .size = {12, 14}};
    Game changed = TOY_GAME;
    changed.types = (const EntityType *const[]){&player, &TOY_CRATE, &walker, NULL};
    Rig before = start(&TOY_GAME, false), after = start(&changed, false);
    rig_run(&before, 5, BUTTON_RIGHT);
    rig_run(&before, 5, TOY_JUMP);
    hand_over(&before, &after);
    assert_true(after.body->position.x == before.body->position.x && after.body->position.y < 170);
    assert_true(rig_value(&after, "velocity.y") == rig_value(&before, "velocity.y"));
    assert_true(rig_value(&after, "velocity.y") < 0 && rig_value(&after, "gained") == 7);
    assert_true(((const Changed *)entity_view(rig_entity(&after, "walker", 0)))->speed == 25);
    rig_free(&before);
    rig_free(&after);
}

TEST(if_the_level_places_other_entities_only_the_players_are_carried_over) {
    Rig before = start(&TOY_GAME, false), after = start(&TOY_GAME, true);
    rig_run(&before, 60, BUTTON_RIGHT);
    assert_true(rig_entity(&before, "crate", 0)->body.position.x > 150);
    hand_over(&before, &after);
    assert_true(after.body->position.x == before.body->position.x && after.world->state.tick == 60);
    assert_near(rig_entity(&after, "crate", 0)->body.position.x, 140, 0);
    assert_near(rig_entity(&after, "walker", 0)->body.position.x, 500, 0);
    rig_free(&before);
    rig_free(&after);
}
