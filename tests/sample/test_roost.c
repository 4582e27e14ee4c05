/* The fight in roost.tmx, with the shipped tuning and shots. tests/replays/roost.replay wins it. */
#include "content/tiled/tiled.h"
#include "game/entities/boss_armoured.h"
#include "support/rig.h"

enum { WEST = 28 * TILE, MIDDLE = 42 * TILE, EAST = 56 * TILE, FLOOR = 17 * TILE, STAGES = 3 };

static Entity *owl_of(const Rig *rig) { return rig_entity(rig, "armoured_boss", 0); }

static const ArmouredBoss *state_of(const Rig *rig) { return entity_view(owl_of(rig)); }

static void run_until(Rig *rig, ArmouredPhase phase) {
    for (int ticks = 0; state_of(rig)->timer.phase != (int)phase; ticks++) {
        assert_that(ticks < 3600, "the owl never came to phase %d", phase);
        rig->player->health = 3;
        rig_run(rig, 1, 0);
    }
}

/* The owl roars at the start of this stage, counted from 0. */
static Rig roost_at_stage(int stage) {
    Problems problems = {0};
    TuningDraft draft;
    tuning_begin(&draft, &GAME.tuning);
    tuning_read(&draft, "assets/tuning.ini", &problems);
    tuning_read(&draft, "assets/shots.ini", &problems);
    Rig rig = {tiled_load("assets/levels/roost.tmx", NO_LOCATION, &problems)};
    rig.world = world_new((WorldSetup){&GAME, rig.level, &draft.values, .players = 1}, &problems);
    assert_no_problems(&problems);
    rig.player = world_player(rig.world, 0);
    rig.body = &rig.player->body;
    entity_place(rig.world, rig.player, vec(WEST + 64, FLOOR));
    while (state_of(&rig)->stage !=
           entity_object(rig.world, rig_entity(&rig, "boss_stage", stage))->id) {
        run_until(&rig, ARMOURED_RESTING);
        hit_apply(rig.world, &(Hit){.target = owl_of(&rig)->handle, .is_impact = true});
        hit_apply(rig.world, &(Hit){.target = owl_of(&rig)->handle, .damage = 1000});
        rig_run(&rig, 1, 0);
    }
    run_until(&rig, ARMOURED_ROARING);
    return rig;
}

/* Holds the buttons for three minutes at a spot, and goes back there after each death. Returns the
 * number of deaths. */
static int camp(int stage, Vec2 spot, unsigned buttons) {
    Rig rig = roost_at_stage(stage);
    int health = owl_of(&rig)->health;
    for (int tick = 0; tick < 180 * 60; tick++) {
        if (tick == 0 || world_event(rig.world, "respawned")) {
            entity_place(rig.world, rig.player, spot);
            rig.player->side = spot.x < MIDDLE ? 1 : -1;
            rig.player->facing = facing_of_side(rig.player->side);
        }
        rig_run(&rig, 1, buttons);
        assert_that(owl_of(&rig)->health == health, "stage %d: buttons %x at %g, %g hurt the owl",
                    stage, buttons, spot.x, spot.y);
    }
    int deaths = player_deaths(rig.player);
    rig_free(&rig);
    return deaths;
}

TEST(standing_still_or_holding_fire_never_hurts_the_owl_and_no_spot_is_safe) {
    static const unsigned HELD[] = {0, BUTTON_FIRE, BUTTON_FIRE | BUTTON_UP};
    int spacing = test_is_long() ? 12 : 108;
    for (int stage = 0; stage < STAGES; stage++) {
        for (int i = 0; i < COUNT_OF(HELD); i++) {
            for (int x = WEST + 8; x < EAST; x += spacing)
                assert_that(camp(stage, vec(x, FLOOR - 48), HELD[i]) > 0,
                            "stage %d: x = %d is safe", stage, x);
            assert_true(camp(stage, vec(MIDDLE + 24, FLOOR - 10 * TILE), HELD[i]) >
                        0); /* its perch */
        }
    }
}

TEST(shooting_the_weights_never_swings_them_into_the_owl) {
    Rig rig = roost_at_stage(1);
    int health = owl_of(&rig)->health;
    double furthest = 0;
    const Body *weight = &rig_entity(&rig, "pendulum", 1)->body;
    for (int tick = 0; tick < 3600; tick++) {
        rig.player->health = 3;
        if (weight->velocity.x >= 0 && tick % 12 == 0) /* in time with the swing */
            projectiles_fire(rig.world, rig.player, "pebble",
                             vec_sub(body_centre(weight), vec(20, 0)), vec(1, 0));
        rig_run(&rig, 1, 0);
        furthest = greater(furthest, weight->position.x - (MIDDLE - 120));
    }
    assert_in_range(furthest, 1, 40);
    assert_int_equal(owl_of(&rig)->health, health);
    rig_free(&rig);
}

/* The ticks at which a try presses dash, which it then holds, and jump. */
typedef struct Presses {
    int dash, jump;
    bool lets_go; /* of the direction, once it is rolling */
} Presses;

/* Goes east from `x` in the owl's first rest, with no shot in the air. Returns whether that opens
 * the armour. */
static bool roll_opens(int stage, double x, Presses presses) {
    Rig rig = roost_at_stage(stage);
    run_until(&rig, ARMOURED_RESTING);
    projectiles_cancel(rig.world, owl_of(&rig));
    player_respawn(rig.player, rig.world);
    entity_place(rig.world, rig.player, vec(x, FLOOR));
    bool has_opened = false;
    for (int tick = 0; tick < 120; tick++) {
        bool jumps = tick >= presses.jump && tick < presses.jump + 8;
        rig_run(&rig, 1,
                (tick >= presses.dash ? BUTTON_DASH : 0U) | (jumps ? BUTTON_JUMP : 0U) |
                    (presses.lets_go && tick > 15 ? 0U : BUTTON_RIGHT));
        has_opened |= world_event(rig.world, "armour_opened") != NULL;
    }
    rig_free(&rig);
    return has_opened;
}

TEST(in_the_second_stage_a_flat_roll_does_nothing_and_a_hop_into_a_weight_has_slack) {
    assert_false(roll_opens(1, WEST + 16, (Presses){.jump = NEVER}));
    int roll_then_jump = 0, jump_then_roll = 0;
    for (int tick = 1; tick < 40; tick++) {
        roll_then_jump += roll_opens(1, WEST + 16, (Presses){.jump = tick});
        jump_then_roll += roll_opens(1, WEST + 48, (Presses){.dash = tick});
    }
    assert_that(roll_then_jump >= 15 && jump_then_roll >= 15, "only %d and %d ticks will do",
                roll_then_jump, jump_then_roll);
}

TEST(in_the_third_stage_any_roll_over_the_wheels_loops_into_the_owl) {
    for (int x = WEST + 48; x <= MIDDLE + 16; x += 16)
        for (int lets_go = 0; lets_go < 2; lets_go++)
            assert_that(roll_opens(2, x, (Presses){0, NEVER, lets_go}), "a roll from x = %d misses",
                        x);
}

TEST(the_weight_on_the_way_in_breaks_the_wall_that_hides_the_gem) {
    Rig rig = roost_at_stage(0);
    entity_place(rig.world, rig.player, vec(10 * TILE, FLOOR - 48));
    for (int tick = 0; tick < 90; tick++)
        rig_run(&rig, 1,
                tick > 30
                    ? 0
                    : BUTTON_RIGHT | BUTTON_DASH | (tick > 12 && tick < 20 ? BUTTON_JUMP : 0U));
    assert_false(rig_entity(&rig, "breakable", 0)->alive);
    rig_free(&rig);
}

TEST(the_way_in_shuts_behind_a_player_and_opens_for_a_late_one) {
    Rig rig = roost_at_stage(0);
    const Body *way_in = &rig_entity(&rig, "door", 0)->body;
    entity_place(rig.world, rig.player, vec(WEST + 7, FLOOR - 50));
    rig_run(&rig, 30, BUTTON_LEFT | BUTTON_DASH);
    assert_true(way_in->kind == BODY_PLATFORM && rig.body->position.x > WEST);
    rig_join(&rig, 1);
    Entity *late = world_player(rig.world, 1);
    entity_place(rig.world, late, vec(WEST - 120, FLOOR - 48));
    for (int tick = 0; tick < 100; tick++)
        rig_tick(&rig, (Input[MAX_PLAYERS]){{0}, {BUTTON_RIGHT}});
    assert_true(way_in->kind == BODY_PLATFORM && late->body.position.x > WEST);
    rig_free(&rig);
}
