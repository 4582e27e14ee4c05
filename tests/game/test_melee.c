/* Swings: their times, their box, combos, and the bounce of a downward strike. */
#include "kit.h"

#define SWORD                                                                                      \
    "shot.a.detect=swing shot.b.detect=swing shot.a_down.detect=swing shot.a.next=b "              \
    "shot.b.damage=10 shot.a.knockback=0 shot.b.knockback=0 melee.attack=a "

static void add_dummy(Level *level, double x) {
    sketch_point(level, "walker", x, GROUND);
    sketch_set(level, "speed", "0");
    sketch_set(level, "damage", "0");
    sketch_set(level, "max_health", "100");
}

static int damage_to(const Rig *rig, int nth) {
    return 100 - rig_entity(rig, "walker", nth)->health;
}

TEST(a_swing_keeps_its_times_and_hits_each_target_in_its_box_once) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Level *level = kit_level(100);
        static const double PLACES[] = {112, 120, 130, 145, 80}; /* the last two are out of reach */
        for (int k = 0; k < COUNT_OF(PLACES); k++) add_dummy(level, PLACES[k]);
        Rig rig =
            kit_start(level, RATES[i],
                      SWORD "shot.a.wind_up=0.13 shot.a.active_time=0.21 shot.a.recovery=0.3");
        double seconds[MELEE_RECOVER + 1] = {0}, dt = 1.0 / RATES[i];
        for (rig_run(&rig, 1, BUTTON_FIRE); rig_value(&rig, "melee.phase"); rig_run(&rig, 1, 0)) {
            int phase = (int)rig_value(&rig, "melee.phase");
            seconds[phase] += dt;
            assert_int_equal(damage_to(&rig, 0), phase != MELEE_WIND_UP);
        }
        assert_near(seconds[MELEE_WIND_UP], 0.13, dt / 2);
        assert_near(seconds[MELEE_STRIKE], 0.21, dt / 2);
        assert_near(seconds[MELEE_RECOVER], 0.3, dt / 2);
        for (int k = 0; k < COUNT_OF(PLACES); k++) assert_int_equal(damage_to(&rig, k), k < 3);
        rig_free(&rig);
    }
}

TEST(a_press_during_a_swing_or_soon_after_goes_on_with_the_combo) {
    static const double WAITS[] = {0.1, 0.45, 0.7};
    for (int i = 0; i < COUNT_OF(WAITS); i++) {
        Level *level = kit_level(100);
        add_dummy(level, 120);
        Rig rig = kit_start(level, 60, SWORD);
        rig_run(&rig, 1, BUTTON_FIRE);
        hold(&rig, WAITS[i], 0);
        hold(&rig, 2, BUTTON_FIRE);
        assert_int_equal(damage_to(&rig, 0), i < 2 ? 11 : 2);
        rig_free(&rig);
    }
}

TEST(a_swing_does_not_go_through_a_wall_or_a_door_and_fires_no_shot) {
    for (int is_door = 0; is_door < 2; is_door++) {
        Level *level = kit_level(100);
        add_dummy(level, 120);
        sketch_box(level, is_door ? "door" : "solid", 108, 0, 2, GROUND);
        Rig rig = kit_start(level, 60, SWORD "player.weapon=a");
        hold(&rig, 0.5, BUTTON_FIRE);
        assert_true(damage_to(&rig, 0) == 0 && rig.world->projectiles.count == 0);
        rig_free(&rig);
    }
}

TEST(a_downward_strike_bounces_off_an_enemy_or_spikes_but_not_the_floor) {
    for (int target = 0; target < 3; target++) {
        Level *level = kit_level(100);
        if (target == 0) add_dummy(level, 300);
        if (target == 1) sketch_box(level, "hazard", 280, GROUND - 10, 40, 10);
        Rig rig = kit_start(level, 60, SWORD "shot.a_down.bounce_height=50");
        entity_place(rig.world, rig.player, vec(300, GROUND - 30));
        rig_run(&rig, 1, BUTTON_DOWN | BUTTON_FIRE);
        for (int tick = 0; tick < 12 && !player_is_rising(rig.player); tick++) rig_run(&rig, 1, 0);
        double from = rig.body->position.y;
        while (player_is_rising(rig.player)) rig_run(&rig, 1, 0);
        assert_near(from - rig.body->position.y, target < 2 ? 50 : 0, 0.001);
        rig_free(&rig);
    }
}

TEST(online_a_swing_hits_an_enemy_where_its_player_saw_it) {
    Level *level = kit_level(100);
    add_dummy(level, 400);
    Rig rig = kit_start(level, 60, SWORD "shot.a.wind_up=0 shot.a.reach=90");
    SeenPose pose = {rig_entity(&rig, "walker", 0)->handle.index, {190, GROUND}};
    assert_true(seen_pose_matters(rig.world, rig.player, &pose));
    assert_null(world_command(rig.world, (Command){COMMAND_SEEN, 0, .seen = &pose}));
    rig_run(&rig, 1, BUTTON_FIRE);
    assert_true(damage_to(&rig, 0) == 1 && rig_entity(&rig, "walker", 0)->body.position.x == 400);
    rig_free(&rig);
}

TEST(a_combo_that_names_no_kind_is_refused) {
    TuningDraft draft;
    Problems problems = {0};
    tuning_begin(&draft, &GAME.tuning);
    tuning_set(&draft, "shot.a.detect", "swing", NO_LOCATION, &problems);
    tuning_set(&draft, "shot.a.next", "b", NO_LOCATION, &problems);
    assert_true(problems.errors == 0 && !tuning_check(&draft, &problems));
    problems_clear(&problems);
}

TEST(measure_has_a_true_row_for_each_part_of_the_kit_even_if_it_is_locked) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Tuning tuning = rig_tuning(
            &GAME,
            text_format(SWORD "world.tick_rate=%d crouch.enabled=true ledge_grab.enabled=true "
                              "glide.enabled=true ground_pound.enabled=true player.locked=glide",
                        RATES[i])
                .text);
        Measurements results = {0};
        player_measure_moves(&tuning, &results);
        course_measure_flows(&GAME, &tuning, &results);
        assert_true(results.count >= 16);
        for (const Measurement *row = results.items; row < results.items + results.count; row++)
            assert_that(fabs(row->measured - row->asked) <=
                            (text_is(row->unit, "s") ? 1.0 / RATES[i] : 0.001),
                        "%s is %.9g, not %.9g, at %d Hz", row->name, row->measured, row->asked,
                        RATES[i]);
    }
}
