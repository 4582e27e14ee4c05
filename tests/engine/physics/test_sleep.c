/* Loose bodies sleep when they are still, and wake for every reason that they should. */
#include "support/rig.h"
#include "support/toy_game.h"

enum { FLOOR = 19 * TILE, SHELF = 200 };

/* Three crates in a stack, on the floor or on a platform with these properties. */
static Rig stack_on(const char *key, const char *value, const char *settings) {
    Level *level = sketch_flat(40, 20, '#');
    for (int i = 0; i < 3; i++) sketch_point(level, "crate", 300, (key ? SHELF : FLOOR) - i * TILE);
    if (key) {
        sketch_box(level, "platform", 276, SHELF, 48, 8);
        sketch_set(level, key, value);
    }
    sketch_point(level, "player", 200, FLOOR);
    Rig rig = rig_start(&TOY_GAME, level, settings);
    rig_run(&rig, 60, 0);
    return rig;
}

static Body *crate(const Rig *rig, int nth) { return &rig_entity(rig, "crate", nth)->body; }

static int count_asleep(const Rig *rig) {
    return crate(rig, 0)->asleep + crate(rig, 1)->asleep + crate(rig, 2)->asleep;
}

TEST(a_stack_sleeps_after_the_sleep_time_and_then_nothing_about_it_changes) {
    Rig rig = stack_on(NULL, NULL, "world.sleep_time=2");
    assert_int_equal(count_asleep(&rig), 0);
    rig_run(&rig, 70, 0);
    assert_int_equal(count_asleep(&rig), 3);
    Body before = *crate(&rig, 2);
    rig_run(&rig, 100, 0);
    assert_int_equal(fields_hash_changes(BODY_FIELDS, crate(&rig, 2), &before, 0), 0);
    assert_int_equal(rig.world->physics.links.impulse_count, 0);
    rig_free(&rig);

    rig = stack_on(NULL, NULL, "world.sleep_time=0");
    rig_run(&rig, 600, 0);
    assert_int_equal(count_asleep(&rig), 0);
    rig_free(&rig);
}

TEST(a_sleeping_stack_is_pushed_and_shot_as_an_awake_one_is) {
    const unsigned buttons[] = {BUTTON_RIGHT, TOY_FIRE};
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        double x[2];
        for (int sleeps = 0; sleeps < 2; sleeps++) {
            Rig rig =
                stack_on(NULL, NULL,
                         text_format("world.sleep_time=%g shot.toy.detect=ray shot.toy.impulse=300",
                                     sleeps * 0.5)
                             .text);
            assert_int_equal(count_asleep(&rig), 3 * sleeps);
            rig_run(&rig, 60, buttons[i]);
            x[sleeps] = crate(&rig, 0)->position.x;
            rig_free(&rig);
        }
        assert_true(x[0] > 302);
        assert_near(x[1], x[0], 0.1);
    }
}

static void throw_top(Rig *rig) { crate(rig, 2)->velocity.y = -50; }
static void move_bottom(Rig *rig) { crate(rig, 0)->position.x += 100; }
static void remove_bottom(Rig *rig) { entity_remove(rig_entity(rig, "crate", 0)); }
static void dissolve_bottom(Rig *rig) { crate(rig, 0)->kind = BODY_NONE; }
static void remove_shelf(Rig *rig) { entity_remove(rig_entity(rig, "platform", 0)); }
static void move_shelf(Rig *rig) { rig_entity(rig, "platform", 0)->body.position.y += 40; }
static void narrow_shelf(Rig *rig) { rig_entity(rig, "platform", 0)->body.size.x = 2; }

static void tie_top(Rig *rig) {
    physics_join(&rig->world->physics,
                 (Joint){JOINT_ROPE, crate(rig, 2)->id, NO_BODY, .length = 50});
}

static void change_gravity(Rig *rig) {
    Tuning tuning = rig_tuning(&TOY_GAME, "world.gravity=500");
    assert_null(world_command(rig->world, (Command){COMMAND_TUNE, 0, &tuning}));
}

TEST(whatever_game_code_does_to_a_sleeper_or_its_support_wakes_the_island) {
    static void (*const CHANGES[])(Rig *) = {throw_top,       move_bottom,  remove_bottom,
                                             dissolve_bottom, remove_shelf, move_shelf,
                                             narrow_shelf,    tie_top,      change_gravity};
    for (int i = 0; i < COUNT_OF(CHANGES); i++) {
        Rig rig = stack_on("speed", "0", "");
        assert_int_equal(count_asleep(&rig), 3);
        CHANGES[i](&rig);
        rig_run(&rig, 2, 0);
        assert_that(!crate(&rig, 1)->asleep && !crate(&rig, 2)->asleep, "case %d sleeps on", i);
        rig_free(&rig);
    }
}

TEST(a_stack_falls_when_its_door_opens_and_stays_awake_on_the_slowest_lift) {
    Rig rig = stack_on("blink", "90", "");
    assert_int_equal(count_asleep(&rig), 3);
    rig_run(&rig, 110, 0);
    assert_near(crate(&rig, 0)->position.y, FLOOR, 0.5);
    rig_free(&rig);

    rig = stack_on("climb", "-0.5", "");
    rig_run(&rig, 540, 0);
    assert_near(crate(&rig, 0)->position.y, SHELF + 5, 0.1);
    rig_free(&rig);
}

TEST(a_body_that_hangs_sleeps_and_falls_when_its_joint_goes) {
    Level *level = sketch_flat(40, 20, '#');
    sketch_point(level, "crate", 300, 108);
    sketch_point(level, "crate", 300, 208);
    sketch_point(level, "player", 20, FLOOR);
    Rig rig = rig_start(&TOY_GAME, level, "");
    Body *upper = crate(&rig, 0), *lower = crate(&rig, 1);
    physics_join(&rig.world->physics, (Joint){JOINT_PIVOT, upper->id, NO_BODY, {0, 0}, {300, 100}});
    physics_join(&rig.world->physics, (Joint){JOINT_ROD, lower->id, upper->id, .length = 100});
    rig_run(&rig, 60, 0);
    assert_true(upper->asleep && lower->asleep);
    body_kick(upper, vec(1, 0), body_centre(upper));
    rig_run(&rig, 1, 0);
    assert_false(lower->asleep);
    rig_run(&rig, 60, 0);
    assert_true(lower->asleep);
    physics_release(&rig.world->physics, upper->id);
    rig_run(&rig, 120, 0);
    assert_near(lower->position.y, FLOOR, 0.2);
    rig_free(&rig);
}

TEST(a_throw_in_weak_gravity_does_not_fall_asleep_at_its_top) {
    Rig rig = stack_on(NULL, NULL, "world.gravity=2 world.sleep_time=0.001");
    crate(&rig, 2)->velocity.y = -6;
    rig_run(&rig, 8 * 60, 0);
    assert_near(crate(&rig, 2)->position.y, FLOOR - 2 * TILE, 0.5);
    rig_free(&rig);
}

TEST(a_sleeper_takes_little_room_in_a_snapshot) {
    size_t sizes[2];
    for (int sleeps = 0; sleeps < 2; sleeps++) {
        Rig rig = stack_on(NULL, NULL, sleeps ? "" : "world.sleep_time=0");
        Snapshot snapshot = {0};
        snapshot_save(&snapshot, rig.world);
        sizes[sleeps] = snapshot.size;
        snapshot_free(&snapshot);
        rig_free(&rig);
    }
    assert_true(sizes[0] - sizes[1] > 3 * offsetof(Entity, state) * 4 / 5);
}
