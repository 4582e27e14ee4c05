/* A key is never lost, and opens nothing through a wall. */
#include "game/entities/key.h"
#include "hero.h"

enum { GROUND = 9 * TILE };

static bool opens_door(Rig *rig) {
    const Body *door = &rig_entity(rig, "door", 0)->body;
    entity_place(rig->world, rig->player, vec(door->position.x - 16, GROUND));
    rig_run(rig, 2, 0);
    return door->kind == BODY_NONE;
}

static Rig with_key_taken(void) {
    Level *level = sketch_flat(200, 10, '#');
    sketch_point(level, "player", 40, GROUND);
    sketch_point(level, "door", 200, GROUND);
    sketch_point(level, "key", 3000, GROUND);
    sketch_box(level, "zone", 2800, 0, 400, 160);
    Rig rig = hero_start(level, "");
    entity_place(rig.world, rig.player, vec(3000, GROUND));
    rig_run(&rig, 2, 0);
    assert_true(key_is_held_by(rig_entity(&rig, "key", 0), rig.player));
    return rig;
}

TEST(a_key_follows_a_holder_who_comes_back_far_from_its_zone) {
    Rig rig = with_key_taken();
    assert_true(opens_door(&rig));
    rig_free(&rig);
}

TEST(a_key_whose_holder_leaves_goes_to_another_player_or_to_the_next_who_joins) {
    Rig rig = with_key_taken();
    rig_join(&rig, 3);
    rig_leave(&rig, 0);
    rig_run(&rig, 1, 0);
    assert_true(key_is_held_by(rig_entity(&rig, "key", 0), world_player(rig.world, 3)));
    rig_leave(&rig, 3);
    rig_run(&rig, 60, 0);
    rig_join(&rig, 0);
    assert_true(opens_door(&rig));
    rig_free(&rig);
}

TEST(a_door_is_not_unlocked_and_a_boulder_not_rammed_through_a_thin_wall) {
    for (int is_door = 0; is_door < 2; is_door++) {
        const char *class = is_door ? "door" : "boulder";
        Level *level = sketch_flat(40, 10, '#');
        sketch_point(level, "player", 70, GROUND);
        sketch_point(level, "key", 70, GROUND);
        sketch_box(level, "solid", 100, 0, 2, GROUND);
        sketch_point(level, class, 110, GROUND);
        Rig rig = hero_start(level, "");
        rig_run(&rig, 60, BUTTON_RIGHT | BUTTON_DASH);
        const Entity *barrier = rig_entity(&rig, class, 0);
        assert_true(barrier->alive && barrier->body.kind == BODY_PLATFORM);
        rig_free(&rig);
    }
}
