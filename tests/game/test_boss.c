#include "hero.h"

TEST(a_blow_far_past_its_health_does_not_enrage_the_boss) {
    Level *level = sketch_flat(60, 12, '#');
    sketch_point(level, "player", 100, 11 * TILE);
    sketch_point(level, "boss", 480, 11 * TILE - 90);
    Rig rig = hero_start(level, "");
    hit_apply(rig.world, &(Hit){.target = rig_entity(&rig, "boss", 0)->handle, .damage = 200});
    assert_true(world_event(rig.world, "boss_died") && !world_event(rig.world, "boss_enraged"));
    rig_free(&rig);
}

TEST(the_bosss_shots_go_when_it_dies_and_no_one_elses_do) {
    Level *level = sketch_flat(100, 20, '#');
    sketch_point(level, "player", 40, 19 * TILE);
    sketch_point(level, "boss", 300, 19 * TILE);
    Rig rig = hero_start(level, "shot.spark.detect=ray");
    Entity *boss = rig_entity(&rig, "boss", 0);
    projectiles_fire(rig.world, boss, "spark", vec(100, 19 * TILE - 7), vec(-1, 0));
    projectiles_fire(rig.world, rig.player, "spark", body_centre(rig.body), vec(0, -1));
    hit_apply(rig.world, &(Hit){.target = boss->handle, .damage = 1000});
    rig_run(&rig, 20, 0);
    assert_int_equal(rig.player->health, 3);
    assert_int_equal(rig.world->projectiles.count, 1);
    rig_free(&rig);
}

/* ---- The armoured boss ---- */

enum { FLOOR = 19 * TILE, SHOT = false, IMPACT = true };

static int add_stage(Level *level, const char *kind, double x, double y, int next) {
    int attack = sketch_point(level, "boss_attack", x, y)->id;
    sketch_set(level, "kind", kind);
    sketch_set(level, "shot", "spark");
    sketch_set(level, "rest", "2");
    int stage = sketch_box(level, "boss_stage", 100, FLOOR - 160, 400, 160)->id;
    sketch_set(level, "first_attack", text_from_number(attack).text);
    if (next) sketch_set(level, "next", text_from_number(next).text);
    return stage;
}

/* Two stages of 24 health, of which the first has this attack. The player is at x = 250. */
static Rig start_armoured(const char *kind) {
    Level *level = sketch_flat(40, 20, '#');
    sketch_point(level, "player", 250, FLOOR);
    bool is_low = text_is(kind, "swoop");
    int first = add_stage(level, kind, is_low ? 460 : 300, is_low ? FLOOR : FLOOR - 100,
                          add_stage(level, "dive", 300, FLOOR - 100, 0));
    int boss = sketch_point(level, "armoured_boss", 300, FLOOR - 150)->id;
    sketch_set(level, "first_stage", text_from_number(first).text);
    sketch_point(level, "door", 600, FLOOR);
    sketch_set(level, "opener", text_from_number(boss).text);
    return rig_start(&GAME, level, "shot.spark.detect=ray roll.enabled=true player.health=99");
}

static Entity *armoured(const Rig *rig) { return rig_entity(rig, "armoured_boss", 0); }

static int ticks_until(Rig *rig, const char *event, unsigned buttons) {
    for (int ticks = 1; ticks < 1500; ticks++) {
        rig_run(rig, 1, buttons);
        if (world_event(rig->world, event)) return ticks;
    }
    fail_msg("no %s came", event);
}

/* Returns the health that it loses. */
static int strike(Rig *rig, int damage, bool is_impact) {
    Entity *boss = armoured(rig);
    int before = boss->health;
    hit_apply(rig->world, &(Hit){.target = boss->handle, .damage = damage, .is_impact = is_impact});
    return before - boss->health;
}

static void open_and_shoot(Rig *rig, int times) {
    while (times-- > 0) {
        ticks_until(rig, "boss_tired", 0);
        strike(rig, 2, IMPACT);
        strike(rig, 1000, SHOT);
        rig_run(rig, 1, 0);
    }
}

static bool is_stage_on(const Rig *rig, int nth) {
    return world_signal(rig->world,
                        entity_object(rig->world, rig_entity(rig, "boss_stage", nth))->id);
}

TEST(armour_opens_to_an_impact_in_a_rest_and_then_only_shots_hurt_up_to_a_limit) {
    Rig rig = start_armoured("volley");
    ticks_until(&rig, "boss_aimed", 0);
    assert_int_equal(strike(&rig, 5, SHOT) + strike(&rig, 5, IMPACT), 0);
    assert_true(world_event(rig.world, "armour_pinged"));
    ticks_until(&rig, "boss_tired", 0);
    assert_int_equal(strike(&rig, 5, SHOT), 0);
    assert_int_equal(strike(&rig, 2, IMPACT), 2);
    assert_int_equal(strike(&rig, 2, IMPACT), 0);
    assert_int_equal(strike(&rig, 3, SHOT), 3);
    assert_int_equal(strike(&rig, 1000, SHOT), 7);
    assert_int_equal(ticks_until(&rig, "armour_shut", 0), 1);
    ticks_until(&rig, "boss_tired", 0);
    strike(&rig, 2, IMPACT);
    assert_near(ticks_until(&rig, "armour_shut", 0), 4 * 60, 1);
    rig_free(&rig);
}

TEST(a_roll_opens_the_armour_and_a_dash_does_not) {
    for (int rolls = 0; rolls < 2; rolls++) {
        Rig rig = start_armoured("dive");
        ticks_until(&rig, "boss_tired", 0);
        rig_run(&rig, 30, 0);
        entity_place(rig.world, rig.player, vec_sub(armoured(&rig)->body.position, vec(70, 0)));
        rig_run(&rig, rolls ? 30 : 3, BUTTON_RIGHT | BUTTON_DASH);
        rig_run(&rig, 30, 0);
        assert_int_equal(armoured(&rig)->health, 48 - 2 * rolls);
        rig_free(&rig);
    }
}

TEST(each_attack_hits_a_player_who_stands_still_but_only_after_its_warning) {
    static const char *const ATTACKS[][2] = {{"volley", "boss_aimed"},
                                             {"dive", "boss_loomed"},
                                             {"swoop", "boss_reared"},
                                             {"rain", "boss_tolled"}};
    for (int i = 0; i < COUNT_OF(ATTACKS); i++) {
        Rig rig = start_armoured(ATTACKS[i][0]);
        ticks_until(&rig, ATTACKS[i][1], 0);
        assert_int_equal(rig.player->health, 99);
        assert_in_range(ticks_until(&rig, "hurt", 0), 54, 100);
        rig_free(&rig);
    }
}

TEST(a_new_stage_heals_the_player_and_a_death_undoes_only_that_stage) {
    Rig rig = start_armoured("volley");
    open_and_shoot(&rig, 1);
    assert_true(is_stage_on(&rig, 1) && !is_stage_on(&rig, 0)); /* the first was placed last */
    rig.player->health = 50;
    open_and_shoot(&rig, 1);
    assert_true(is_stage_on(&rig, 0) && !is_stage_on(&rig, 1));
    assert_int_equal(rig.player->health, 99);
    open_and_shoot(&rig, 1);
    assert_int_equal(armoured(&rig)->health, 12);
    ticks_until(&rig, "boss_pounded", 0);
    player_kill(rig.player, rig.world);
    rig_run(&rig, 1, 0);
    assert_true(armoured(&rig)->health == 24 && rig.world->projectiles.count == 0);
    assert_true(ticks_until(&rig, "boss_loomed", 0) > 120 && is_stage_on(&rig, 0));
    rig_free(&rig);
}

TEST(four_players_are_attacked_in_turn_and_share_four_lives) {
    Rig rig = start_armoured("dive");
    for (int slot = 1; slot < 4; slot++) rig_join(&rig, slot);
    unsigned targets = 0;
    for (int turn = 0; turn < 4; turn++) {
        ticks_until(&rig, "boss_loomed", 0);
        for (int slot = 0; slot < 4; slot++)
            entity_place(rig.world, world_player(rig.world, slot), vec(225 + 50 * slot, FLOOR));
        ticks_until(&rig, "boss_charged", 0);
        targets |=
            1U << player_nearest(rig.world, armoured(&rig)->body.position, INFINITY)->handle.index;
    }
    assert_int_equal(targets, 15);
    open_and_shoot(&rig, 1);
    for (int death = 1; death <= 4; death++) {
        player_kill(world_player(rig.world, death % 2), rig.world);
        rig_run(&rig, 40, 0);
        assert_int_equal(armoured(&rig)->health, death < 4 ? 36 : 48);
    }
    rig_free(&rig);
}

TEST(its_fall_takes_seconds_and_no_death_undoes_it_and_then_the_door_opens) {
    Rig rig = start_armoured("volley");
    open_and_shoot(&rig, 4);
    assert_true(world_event(rig.world, "boss_beaten"));
    player_kill(rig.player, rig.world);
    assert_in_range(ticks_until(&rig, "door_opened", 0), 6 * 60, 7 * 60);
    assert_false(armoured(&rig)->alive || is_stage_on(&rig, 0));
    rig_free(&rig);
}

TEST(a_fight_that_is_wired_wrongly_is_refused) {
    Level *level = sketch_flat(40, 20, '#');
    int player = sketch_point(level, "player", 250, FLOOR)->id;
    sketch_point(level, "armoured_boss", 300, 100);
    sketch_point(level, "boss_attack", 300, 100);
    sketch_box(level, "boss_stage", 0, 0, 99, 99);
    int stage = add_stage(level, "dive", 300, 100, player + 5); /* which is its own id */
    sketch_point(level, "armoured_boss", 300, 100);
    sketch_set(level, "first_stage", text_from_number(stage).text);
    Problems problems = rig_refusal(&GAME, level, "shot.spark.detect=ray");
    assert_int_equal(problems.errors, 4);
    assert_problem(&problems, "its stages go round in a circle");
    problems_clear(&problems);
    level_free(level);
}

/* ---- The machines of its room ---- */

TEST(a_pendulum_with_a_launch_takes_that_speed_from_any_roll) {
    for (int speed = 200; speed <= 400; speed += 200) {
        Level *level = sketch_flat(60, 20, '#');
        sketch_point(level, "player", 180, FLOOR);
        sketch_point(level, "pendulum", 300, FLOOR - 2);
        sketch_set(level, "launch", "330");
        Rig rig =
            rig_start(&GAME, level, text_format("roll.enabled=true roll.speed=%d", speed).text);
        ticks_until(&rig, "clanged", BUTTON_RIGHT | BUTTON_DASH);
        assert_near(rig_entity(&rig, "pendulum", 0)->body.velocity.x, 330, 10);
        rig_free(&rig);
    }
}

TEST(a_weight_is_let_down_and_flywheels_fling_a_ball_only_while_they_have_power) {
    Level *level = sketch_flat(120, 20, '#');
    sketch_point(level, "player", 100, FLOOR);
    ShortText power = text_from_number(sketch_box(level, "trigger", 700, 0, 900, FLOOR)->id);
    sketch_point(level, "pendulum", 50, 192);
    sketch_set(level, "power", power.text);
    for (int x = 300; x < 1000; x += 600) {
        sketch_box(level, "flywheels", x, FLOOR - 8, 64, 8);
        sketch_set(level, "power", power.text);
    }
    Rig rig = rig_start(&GAME, level, "roll.enabled=true");
    const Body *weight = &rig_entity(&rig, "pendulum", 0)->body;
    rig_run(&rig, 120, BUTTON_RIGHT | BUTTON_DASH);
    assert_true(weight->kind == BODY_NONE && body_box(weight).min.y == 100);
    ticks_until(&rig, "flung", BUTTON_RIGHT | BUTTON_DASH);
    assert_in_range(rig.body->position.x, 890, 910);
    assert_near(rig_run(&rig, 60, BUTTON_RIGHT | BUTTON_DASH).x, 600, 1);
    assert_true(weight->kind == BODY_LOOSE);
    assert_near(body_centre(weight).y, 180, 0.5);
    rig_free(&rig);
}

TEST(flywheels_that_are_faster_than_a_ball_can_go_fling_it_once) {
    Level *level = sketch_flat(120, 20, '#');
    sketch_point(level, "player", 100, FLOOR);
    sketch_box(level, "flywheels", 300, FLOOR - 8, 128, 8);
    sketch_set(level, "speed", "2000");
    Rig rig = rig_start(&GAME, level, "roll.enabled=true");
    int flings = 0;
    for (int tick = 0; tick < 120; tick++) {
        rig_run(&rig, 1, BUTTON_RIGHT | BUTTON_DASH);
        flings += world_event(rig.world, "flung") != NULL;
    }
    assert_int_equal(flings, 1);
    rig_free(&rig);
}

/* One stage, from x = 100 to 1300. Its one attack is the last object, and has no rest yet. */
static Level *wide_arena(double player_x, const char *kind, Vec2 place) {
    Level *level = sketch_flat(100, 20, '#');
    int player = sketch_point(level, "player", player_x, FLOOR)->id;
    sketch_point(level, "armoured_boss", 300, FLOOR - 150);
    sketch_set(level, "first_stage", text_from_number(player + 2).text);
    sketch_box(level, "boss_stage", 100, FLOOR - 160, 1200, 160);
    sketch_set(level, "first_attack", text_from_number(player + 3).text);
    sketch_point(level, "boss_attack", place.x, place.y);
    sketch_set(level, "kind", kind);
    return level;
}

TEST(a_dive_or_a_swoop_hurts_once_however_far_it_goes_in_a_tick) {
    for (int speed = 360; speed <= 2000; speed += 205) {
        for (int swoops = 0; swoops < 2; swoops++) {
            Level *level =
                wide_arena(400, swoops ? "swoop" : "dive", vec(300, swoops ? FLOOR : FLOOR - 141));
            sketch_set(level, "speed", text_from_number(speed).text);
            sketch_set(level, "rest", "5");
            Rig rig = rig_start(&GAME, level, "world.tick_rate=30");
            ticks_until(&rig, "boss_tired", 0);
            assert_that(rig.player->health == 2, "speed %d, swoops %d", speed, swoops);
            rig_free(&rig);
        }
    }
}

TEST(a_death_before_the_fight_does_not_count_against_the_stage) {
    Level *level = wide_arena(40, "dive", vec(300, FLOOR - 100));
    sketch_set(level, "rest", "5");
    Rig rig = rig_start(&GAME, level, "player.health=99");
    rig_join(&rig, 1);
    player_kill(rig.player, rig.world);
    rig_run(&rig, 120, 0);
    entity_place(rig.world, rig.player, vec(200, FLOOR));
    ticks_until(&rig, "boss_tired", 0);
    strike(&rig, 2, IMPACT);
    player_kill(rig.player, rig.world);
    rig_run(&rig, 2, 0);
    assert_int_equal(armoured(&rig)->health, 22);
    rig_free(&rig);
}

TEST(a_close_rain_reaches_a_player_anywhere_in_a_wide_stage) {
    for (int x = 120; x < 1300; x += 290) {
        Level *level = wide_arena(x, "rain", vec(300, FLOOR - 100));
        sketch_set(level, "shot", "spark");
        sketch_set(level, "spacing", "16");
        sketch_set(level, "rest", "5");
        Rig rig = rig_start(&GAME, level, "shot.spark.detect=ray");
        ticks_until(&rig, "hurt", 0);
        rig_free(&rig);
    }
}

TEST(a_stage_that_never_rests_is_refused) {
    Level *level = wide_arena(400, "dive", vec(300, FLOOR - 100));
    Problems problems = rig_refusal(&GAME, level, "");
    assert_problem(&problems, "'rest'");
    problems_clear(&problems);
    level_free(level);
}

TEST(the_boss_keeps_its_light_in_its_armour_and_is_drawn_from_anywhere_in_its_stage) {
    Level *level = wide_arena(1200, "swoop", vec(300, FLOOR));
    sketch_set(level, "rest", "5");
    Rig rig = rig_start(&GAME, level, "");
    ticks_until(&rig, "boss_reared", 0);
    static DrawList list;
    draw_list_fill(&list, rig.world, (Box){{900, 0}, {1380, FLOOR}}, 1);
    int sprites = 0;
    for (const DrawItem *item = list.items; item < list.items + list.count; item++)
        sprites +=
            item->owner.generation == armoured(&rig)->handle.generation && item->never_flashes;
    assert_int_equal(sprites, 1);
    rig_free(&rig);
}
