/* Switches, plates, triggers, timers and gates, and what they drive. */
#include "kit.h"

#define GUN "shot.pea.detect=ray player.weapon=pea"

static int add(Level *level, const char *class, double x) {
    return sketch_point(level, class, x, GROUND)->id;
}

static void add_door(Level *level, double x, int opener) {
    add(level, "door", x);
    wire(level, "opener", opener);
}

static bool is_open(const Rig *rig, int nth) {
    return rig_entity(rig, "door", nth)->body.kind == BODY_NONE;
}

static void shoot(Rig *rig) {
    rig_run(rig, 1, BUTTON_FIRE);
    hold(rig, 0.5, 0);
}

TEST(a_hit_turns_a_switch_on_for_good_or_until_the_next_or_for_a_time) {
    static const char *const SETTINGS[][2] = {
        {"toggles", "false"}, {"toggles", "true"}, {"time", "2"}};
    for (int i = 0; i < COUNT_OF(SETTINGS); i++) {
        Level *level = kit_level(100);
        int id = add(level, "switch", 150);
        sketch_set(level, SETTINGS[i][0], SETTINGS[i][1]);
        add_door(level, 300, id);
        Rig rig = kit_start(level, 60, GUN);
        hold(&rig, 1, 0);
        assert_false(is_open(&rig, 0));
        shoot(&rig);
        assert_true(is_open(&rig, 0));
        shoot(&rig);
        assert_int_equal(is_open(&rig, 0), i != 1);
        hold(&rig, 2, 0);
        assert_int_equal(is_open(&rig, 0), i == 0);
        rig_free(&rig);
    }
}

TEST(a_crate_holds_a_plate_down_even_asleep_and_a_door_does_not_shut_on_the_player) {
    Level *level = kit_level(100);
    add_door(level, 300, add(level, "plate", 200));
    add(level, "crate", 150);
    Rig rig = kit_start(level, 60, "");
    Body *crate = &rig_entity(&rig, "crate", 0)->body;
    while (crate->position.x < 195) rig_run(&rig, 1, BUTTON_RIGHT);
    entity_place(rig.world, rig.player, vec(300, GROUND));
    hold(&rig, 3, 0);
    assert_true(crate->asleep && is_open(&rig, 0));
    entity_remove(rig_entity(&rig, "crate", 0));
    hold(&rig, 1, 0);
    assert_true(is_open(&rig, 0) && !player_is_dead(rig.player));
    hold(&rig, 0.5, BUTTON_RIGHT);
    assert_false(is_open(&rig, 0));
    rig_free(&rig);
}

TEST(a_timer_turns_on_late_and_for_its_time_after_even_a_short_press) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Level *level = kit_level(100);
        int trigger = add(level, "trigger", 100);
        sketch_set(level, "stays", "false");
        int timer = add(level, "timer", 0);
        wire(level, "input", trigger);
        sketch_set(level, "delay", "0.5");
        sketch_set(level, "time", "1.5");
        Rig rig = kit_start(level, RATES[i], "");
        rig_run(&rig, 1, 0);
        entity_place(rig.world, rig.player, vec(300, GROUND));
        int first = 0, count = 0;
        for (int tick = 1; tick < 4 * RATES[i]; tick++) {
            rig_run(&rig, 1, 0);
            if (world_signal(rig.world, timer) && count++ == 0) first = tick;
        }
        assert_true(first == RATES[i] / 2 && count == 3 * RATES[i] / 2);
        rig_free(&rig);
    }
}

TEST(a_gate_combines_a_trigger_and_a_repeating_timer) {
    static const char *const NEEDS[] = {"all", "any", "none"};
    for (int i = 0; i < COUNT_OF(NEEDS); i++) {
        Level *level = kit_level(100);
        int a = add(level, "trigger", 300), b = add(level, "timer", 0),
            gate = add(level, "logic", 0);
        wire(level, "a", a);
        wire(level, "c", b);
        sketch_set(level, "needs", NEEDS[i]);
        Rig rig = kit_start(level, 60, "");
        hold(&rig, 1, 0);
        for (int step = 0; step < 4; step++) { /* the timer is off for 2 s and on for 2 s */
            int on = step % 2 + step / 2;
            assert_int_equal(world_signal(rig.world, gate),
                             i == 0 ? on == 2 : (on > 0) == (i == 1));
            if (step == 1) entity_place(rig.world, rig.player, vec(300, GROUND));
            hold(&rig, 2, 0);
        }
        rig_free(&rig);
    }
}

TEST(a_lift_runs_only_with_power_and_one_that_returns_waits_at_each_end) {
    for (int returns = 0; returns < 2; returns++) {
        Level *level = kit_level(100);
        int plate = add(level, "plate", 200);
        sketch_lift(level, 400, 200, vec(0, -100), 50, false);
        wire(level, "power", plate);
        sketch_set(level, "returns", returns ? "true" : "false");
        Rig rig = kit_start(level, 60, "");
        const Body *lift = &rig_entity(&rig, "platform", 0)->body;
        double home = lift->position.y;
        hold(&rig, 1, 0);
        assert_true(lift->position.y == home);
        entity_place(rig.world, rig.player, vec(200, GROUND));
        hold(&rig, 3, 0);
        assert_near(home - lift->position.y, returns ? 100 : 50, 1);
        entity_place(rig.world, rig.player, vec(100, GROUND));
        hold(&rig, 3, 0);
        assert_near(home - lift->position.y, returns ? 0 : 50, 1e-6);
        rig_free(&rig);
    }
}

TEST(a_motor_holds_still_until_it_has_power) {
    Level *level = kit_level(100);
    int lever = add(level, "switch", 150), plank = sketch_box(level, "crate", 368, 196, 64, 8)->id;
    sketch_point(level, "joint", 400, 200);
    sketch_set(level, "kind", "motor");
    wire(level, "body", plank);
    wire(level, "power", lever);
    Rig rig = kit_start(level, 60, GUN);
    const Body *body = &rig_entity(&rig, "crate", 0)->body;
    hold(&rig, 2, 0);
    assert_true(body->asleep && fabs(body->angle) < 0.001);
    shoot(&rig);
    assert_near(body->spin, PI / 4, 0.001);
    rig_free(&rig);
}

TEST(a_spawner_makes_its_total_a_few_at_a_time_and_then_opens_the_door) {
    Level *level = kit_level(100);
    int trigger = add(level, "trigger", 200), spawner = add(level, "spawner", 600);
    wire(level, "power", trigger);
    sketch_set(level, "total", "5");
    sketch_set(level, "at_once", "2");
    sketch_set(level, "interval", "0.1");
    add_door(level, 1500, spawner);
    Rig rig = kit_start(level, 60, "");
    Entity *found[8];
    static const int WAVES[] = {0, 2, 2, 1, 0};
    for (int i = 0; i < COUNT_OF(WAVES); i++) {
        hold(&rig, 1, 0);
        assert_int_equal(world_query(rig.world, level_bounds(level), &WALKER_TYPE, found, 8),
                         WAVES[i]);
        assert_int_equal(is_open(&rig, 0), i == 4);
        for (int k = 0; k < WAVES[i]; k++) entity_remove(found[k]);
        entity_place(rig.world, rig.player, vec(200, GROUND));
    }
    rig_free(&rig);
}

TEST(every_class_that_a_spawner_accepts_can_be_spawned_and_the_rest_are_refused) {
    for (const EntityType *const *type = GAME.types; *type; type++) {
        Level *level = kit_level(100);
        add(level, "spawner", 170);
        sketch_set(level, "spawns", (*type)->name);
        if (type == GAME.types || (*type)->connect || (*type)->count_parts) {
            Problems problems = rig_refusal(&GAME, level, "");
            problems_clear(&problems);
            level_free(level);
            continue;
        }
        Rig rig = kit_start(level, 60, GUN " shot.ring.detect=ray shot.spit.detect=ray");
        rig_run(&rig, 2, 0);
        assert_true(entity_type(rig.world, &rig.world->entities[rig.world->first_spare]) == *type);
        hold(&rig, 1, BUTTON_RIGHT | BUTTON_FIRE);
        rig_free(&rig);
    }
}

TEST(a_block_takes_its_health_in_shots) {
    Level *level = kit_level(100);
    add(level, "breakable", 150);
    sketch_set(level, "max_health", "2");
    Rig rig = kit_start(level, 60, GUN);
    for (int shots = 1; shots <= 2; shots++) {
        shoot(&rig);
        assert_int_equal(rig_entity(&rig, "breakable", 0)->alive, shots < 2);
    }
    rig_free(&rig);
}

TEST(gates_are_settled_before_the_first_tick_whatever_their_order) {
    Level *level = kit_level(100);
    int timer = add(level, "timer", 0);
    wire(level, "input", timer + 1);
    for (int i = 1; i <= 2; i++) {
        add(level, "logic", 0);
        sketch_set(level, "needs", "none");
        wire(level, "a", timer + i + 1);
    }
    add(level, "switch", 500);
    add_door(level, 300, timer);
    add_door(level, 400, timer + 2);
    Rig rig = kit_start(level, 60, "");
    for (int tick = 0; tick < 10; tick++, rig_run(&rig, 1, 0))
        assert_true(!is_open(&rig, 0) && is_open(&rig, 1));
    rig_free(&rig);
}

TEST(a_plate_weighs_a_stack_and_a_trigger_goes_off_when_all_have_died) {
    Level *level = kit_level(100);
    int plate = add(level, "plate", 200);
    sketch_set(level, "mass", "3");
    int trigger = add(level, "trigger", 200);
    add(level, "crate", 200);
    sketch_point(level, "crate", 200, GROUND - 16);
    Rig rig = kit_start(level, 60, "");
    hold(&rig, 1, 0);
    assert_false(world_signal(rig.world, plate));
    entity_place(rig.world, rig.player, vec(200, GROUND - 31));
    hold(&rig, 1, 0);
    assert_true(world_signal(rig.world, plate));
    entity_place(rig.world, rig.player, vec(186, GROUND));
    hold(&rig, 0.1, BUTTON_RIGHT);
    hold(&rig, 0.5, BUTTON_LEFT);
    assert_true(world_signal(rig.world, trigger));
    player_kill(rig.player, rig.world);
    hold(&rig, 1, 0);
    assert_false(world_signal(rig.world, trigger));
    rig_free(&rig);
}

TEST(a_timed_switch_that_starts_on_runs_its_time) {
    Level *level = kit_level(100);
    int id = add(level, "switch", 500);
    sketch_set(level, "on", "true");
    sketch_set(level, "time", "2");
    Rig rig = kit_start(level, 60, "");
    for (int i = 0; i < 2; i++) {
        hold(&rig, 1.5, 0);
        assert_int_equal(world_signal(rig.world, id), i == 0);
    }
    rig_free(&rig);
}
