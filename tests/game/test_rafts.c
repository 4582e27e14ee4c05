/* Crossing water without swimming: on a raft, in a current, or as a ball that skims. */
#include "kit.h"

enum { SURFACE = 200, BANK = 300, MOORING = 344 };

/* Water that is level with the bank on its left, where the player is. */
static Level *by_river(const char *current) {
    Level *level = sketch_flat(120, 20, '#');
    sketch_point(level, "player", BANK - 40, SURFACE);
    sketch_box(level, "solid", 0, SURFACE, BANK, GROUND - SURFACE);
    sketch_box(level, "water", BANK, SURFACE, 1600, GROUND - SURFACE);
    sketch_set(level, "speed_x", current);
    return level;
}

static Rig by_raft(int rate, const char *drifts) {
    Level *level = by_river("60");
    sketch_point(level, "raft", MOORING, SURFACE + 4);
    sketch_set(level, "drifts", drifts);
    return kit_start(level, rate, "");
}

static const Body *raft_of(const Rig *rig) { return &rig_entity(rig, "raft", 0)->body; }

static void board(Rig *rig) {
    entity_place(rig->world, rig->player, vec(MOORING, SURFACE - 16));
    hold(rig, 1, 0);
}

TEST(a_raft_waits_until_it_is_boarded_and_then_carries_its_rider_with_the_current) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Rig rig = by_raft(RATES[i], "true");
        hold(&rig, 3, 0);
        assert_near(raft_of(&rig)->position.x, MOORING, 0.01);
        board(&rig);
        assert_near(hold(&rig, 5, 0).x, 300, 10);
        assert_true(rig.body->contacts.ground == raft_of(&rig)->id &&
                    rig.body->position.y < SURFACE);
        rig_free(&rig);
    }
}

TEST(one_that_does_not_drift_stays_under_its_rider) {
    Rig rig = by_raft(60, "false");
    board(&rig);
    hold(&rig, 3, 0);
    assert_near(raft_of(&rig)->position.x, MOORING, 0.01);
    assert_true(rig.body->contacts.ground == raft_of(&rig)->id);
    rig_free(&rig);
}

TEST(a_raft_comes_back_only_when_every_player_is_behind) {
    Rig rig = by_raft(60, "true");
    board(&rig);
    rig_join(&rig, 1);
    hold(&rig, 6, 0);
    assert_true(raft_of(&rig)->position.x > MOORING + 300);
    player_kill(rig.player, rig.world);
    hold(&rig, 2, 0);
    assert_near(raft_of(&rig)->position.x, MOORING, 0.01);
    rig_free(&rig);
}

TEST(a_current_that_goes_up_adds_its_speed_to_a_swimmers) {
    Level *level = kit_level(500);
    sketch_box(level, "water", 0, -1000, 1000, 1000 + GROUND);
    sketch_set(level, "speed_y", "-180");
    Rig rig = kit_start(level, 60, "");
    hold(&rig, 1, BUTTON_UP);
    assert_near(hold(&rig, 1, BUTTON_UP).y, -260, 0.001);
    rig_free(&rig);
}

/* Rolls off the bank, and counts the skips before the player swims. */
static int count_skips(int rate, const char *settings) {
    Rig rig = kit_start(by_river("0"), rate, text_format("roll.enabled=true %s", settings).text);
    entity_place(rig.world, rig.player, vec(BANK - 100, SURFACE));
    int splashes = 0;
    for (int tick = 0; !rig_value(&rig, "swim.is_swimming"); tick++) {
        assert_true(tick < 5 * rate);
        rig_run(&rig, 1, BUTTON_DASH_RIGHT);
        splashes += world_event(rig.world, "splashed") != NULL;
    }
    rig_free(&rig);
    return splashes - 1; /* the last is the dive */
}

TEST(a_ball_skips_until_it_is_too_slow) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        /* At 400, 360, 324, 292 and 262 px/s. */
        assert_int_equal(count_skips(RATES[i], "skim.enabled=true roll.speed=400 roll.climb=89"),
                         5);
        assert_int_equal(count_skips(RATES[i], "skim.enabled=true"), 0);
        assert_int_equal(count_skips(RATES[i], "roll.speed=400 roll.climb=89"), 0);
    }
}

TEST(a_raft_that_is_aground_or_lost_near_its_mooring_comes_back) {
    for (int is_lost = 0; is_lost < 2; is_lost++) {
        Level *level = by_river("60");
        sketch_point(level, "raft", MOORING, SURFACE + 4);
        sketch_box(level, "solid", MOORING + 160, 0, TILE, GROUND);
        Rig rig = kit_start(level, 60, "");
        board(&rig);
        hold(&rig, 6, 0);
        assert_true(raft_of(&rig)->position.x > MOORING + 100);
        if (is_lost) rig_entity(&rig, "raft", 0)->body.position.y = 2 * GROUND;
        player_kill(rig.player, rig.world);
        hold(&rig, is_lost ? 1.4 : 4, 0);
        assert_true(raft_of(&rig)->position.x == MOORING && raft_of(&rig)->kind == BODY_LOOSE);
        rig_free(&rig);
    }
}
