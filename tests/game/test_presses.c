/* A press of jump in the air: it never costs height, and just before landing it is a ground jump.
 */
#include "hero.h"

enum { GROUND = 29 * TILE };

static double highest_in(Rig *rig, int ticks, unsigned buttons) {
    double highest = 0;
    for (int tick = 0; tick < ticks; tick++) {
        rig_run(rig, 1, buttons);
        highest = greater(highest, GROUND - rig->body->position.y);
    }
    return highest;
}

TEST(no_press_makes_a_throw_lower) {
    static const char *const TUNINGS[] = {"", "air_jump.height=80", "jump.min_height=2"};
    for (int i = 0; i < COUNT_OF(TUNINGS) * 2 * 30 * 3; i++) {
        int late = i % 30, held = (int[]){1, 4, 40}[i / 30 % 3];
        Level *level = sketch_flat(20, 30, '#');
        sketch_point(level, "player", 100, GROUND);
        if (i / 90 % 2) sketch_box(level, "solid", 107, 0, 16, GROUND);
        Rig rig = hero_start(level, TUNINGS[i / 180]);
        player_throw(rig.player, rig.world, 112);
        double peak = highest_in(&rig, late, 0);
        peak = greater(peak, highest_in(&rig, held, BUTTON_JUMP));
        peak = greater(peak, highest_in(&rig, 40, 0));
        assert_that(peak > 111.999, "case %d peaks at %g", i, peak);
        rig_free(&rig);
    }
}

TEST(an_air_jump_at_the_top_of_a_throw_still_adds_its_height) {
    Level *level = sketch_flat(20, 30, '#');
    sketch_point(level, "player", 100, GROUND);
    Rig rig = hero_start(level, "");
    player_throw(rig.player, rig.world, 56);
    rig_run(&rig, 21, 0);
    assert_near(highest_in(&rig, 40, BUTTON_JUMP), 56 + 36, 0.001);
    rig_free(&rig);
}

typedef enum { FLAT, ONE_WAY, SLOPE, CRATE, RISING_LIFT, SINKING_LIFT, BY_A_WALL, KINDS } Landing;

static Rig falling_to(Landing landing, int rate) {
    Level *level = sketch_flat(20, 30, '#');
    sketch_point(level, "player", 104, 250);
    if (landing == ONE_WAY) sketch_box(level, "one_way", 80, 400, 48, 4);
    if (landing == SLOPE) sketch_tile(level, 6, 28, '/');
    if (landing == CRATE) sketch_tile(level, 6, 28, 'c');
    if (landing == RISING_LIFT) sketch_lift(level, 80, 440, vec(0, -300), 150, false);
    if (landing == SINKING_LIFT) sketch_lift(level, 80, 320, vec(0, 130), 90, false);
    if (landing == BY_A_WALL) sketch_box(level, "solid", 111, 0, 16, GROUND);
    return hero_start(level, text_format("world.tick_rate=%d", rate).text);
}

/* The first jump that follows a press, and how many ticks after the press it comes. */
static const char *jump_after_press(Rig *rig, int *delay) {
    static const char *const JUMPS[] = {"jumped", "air_jumped", "wall_jumped"};
    for (*delay = 0; *delay < 60; ++*delay) {
        rig_run(rig, 1, BUTTON_JUMP);
        for (int i = 0; i < COUNT_OF(JUMPS); i++)
            if (world_event(rig->world, JUMPS[i])) return JUMPS[i];
    }
    return "none";
}

TEST(a_press_within_the_buffer_of_any_landing_is_a_ground_jump_and_no_press_is_lost) {
    for (int i = 0; i < KINDS * 3; i++) {
        int rate = 30 << i / KINDS, buffer = rate / 10, ticks_to_land = 0, delay;
        Rig rig = falling_to((Landing)(i % KINDS), rate);
        Snapshot start = {0};
        snapshot_save(&start, rig.world);
        for (; !rig.body->contacts.grounded; ticks_to_land++) rig_run(&rig, 1, 0);
        for (int early = 1; early <= 2 * buffer; early++) {
            snapshot_restore(&start, rig.world);
            rig_run(&rig, ticks_to_land - early, 0);
            const char *jump = jump_after_press(&rig, &delay);
            assert_that(text_is(jump, "jumped") == (early <= buffer) && delay <= buffer,
                        "case %d, %d ticks early: %s after %d", i, early, jump, delay);
        }
        snapshot_free(&start);
        rig_free(&rig);
    }
}

TEST(a_press_just_above_spikes_or_an_enemy_is_an_air_jump_at_once) {
    for (int i = 0; i < 2; i++) {
        Level *level = sketch_flat(20, 30, '#');
        sketch_point(level, "player", 104, 250);
        if (i) sketch_box(level, "hazard", 96, GROUND - 8, 16, 8);
        else sketch_point(level, "walker", 90, GROUND);
        Rig rig = hero_start(level, "");
        while (rig.body->position.y < GROUND - 24) rig_run(&rig, 1, 0);
        int delay;
        assert_string_equal(jump_after_press(&rig, &delay), "air_jumped");
        assert_int_equal(delay, 0);
        rig_free(&rig);
    }
}

TEST(the_unseen_sides_of_the_map_stop_a_player_but_cannot_be_climbed_or_slid_down) {
    for (int side = 0; side < 2; side++) {
        unsigned towards = side ? BUTTON_RIGHT : BUTTON_LEFT;
        Level *level = sketch_flat(4, 30, '#');
        sketch_point(level, "player", 32, GROUND);
        Rig rig = hero_start(level, "");
        for (int jumps = 0; jumps < 12; jumps++) {
            assert_true(highest_in(&rig, 20, towards | BUTTON_JUMP) <= 56 + 36);
            rig_run(&rig, 4, towards);
            assert_near(rig_value(&rig, "sliding"), 0, 0);
        }
        assert_near(rig.body->position.x, side ? 58 : 6, 0);
        rig_free(&rig);
    }
}

TEST(a_wall_outside_the_map_cannot_be_climbed_but_one_that_shows_can) {
    for (int shown = 0; shown <= 1; shown++) {
        Level *level = sketch_flat(20, 30, '#');
        sketch_box(level, "solid", shown - 16, 0, 16, 480);
        sketch_point(level, "player", 8, 464);
        Rig rig = hero_start(level, "");
        double top = 464;
        for (int tick = 0; tick < 600; tick++) {
            rig_run(&rig, 1, BUTTON_LEFT | (tick % 24 < 20 ? BUTTON_JUMP : 0));
            top = lesser(top, rig.body->position.y);
        }
        assert_int_equal(top < 300, shown);
        rig_free(&rig);
    }
}
