/* The see-saw that has a weight on a winch. */
#include "kit.h"

enum { WEIGHT_ID = 2, WEIGHT_BOTTOM = GROUND - 130 };

/* The plank is from x = 200 to 310, with its pivot at 235. */
static Level *catapult(double player_x, const char *weight) {
    Level *level = sketch_flat(60, 20, '#');
    sketch_point(level, "player", player_x, GROUND - 40);
    sketch_box(level, weight, 200, WEIGHT_BOTTOM - 24, 24, 24);
    if (text_is(weight, "crate")) sketch_set(level, "mass", "20");
    sketch_box(level, "seesaw", 200, GROUND - 28, 110, 6);
    sketch_set(level, "mass", "8");
    sketch_set(level, "tilt", "16");
    sketch_set(level, "offset", "-20");
    wire(level, "weight", WEIGHT_ID);
    return level;
}

static int high_throws(Rig *rig, double seconds) {
    int throws = 0;
    for (int left = clock_ticks(world_clock(rig->world), seconds); left > 0; left--) {
        bool was_low = rig->body->position.y > GROUND - 180;
        rig_run(rig, 1, 0);
        throws += was_low && rig->body->position.y <= GROUND - 180;
    }
    return throws;
}

TEST(the_weight_hangs_and_the_long_end_rests_low_while_nobody_is_on_it) {
    Rig rig = kit_start(catapult(100, "crate"), 60, "catapult.enabled=true");
    hold(&rig, 5, 0);
    assert_near(rig_entity(&rig, "crate", 0)->body.position.y, WEIGHT_BOTTOM, 0.5);
    assert_near(rig_entity(&rig, "seesaw", 0)->body.angle, radians_of(16), 0.02);
    rig_free(&rig);
}

TEST(it_throws_a_player_who_stands_still_again_and_again_at_any_tick_rate) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Rig rig = kit_start(catapult(285, "crate"), RATES[i], "catapult.enabled=true");
        assert_that(high_throws(&rig, 1.5) == 1, "at %d Hz", RATES[i]);
        int more = high_throws(&rig, 6);
        assert_that(more >= 3, "%d throws at %d Hz", more, RATES[i]);
        assert_near(rig_entity(&rig, "crate", 0)->body.position.x, 212, 0.5);
        rig_free(&rig);
    }
}

TEST(a_weight_that_cannot_fall_is_refused) {
    Level *level = catapult(100, "coin");
    Problems problems = rig_refusal(&GAME, level, "");
    assert_problem(&problems, "must be a loose body above it");
    problems_clear(&problems);
    level_free(level);
}

TEST(a_pivot_off_the_plank_and_a_weight_that_is_over_neither_end_are_refused) {
    static const struct {
        const char *offset;
        double weight_x;
        const char *why;
    } CASES[] = {{"60", 212, "'offset'"}, {"0", 255, "one end"}, {"0", 100, "one end"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Level *level = kit_level(50);
        sketch_point(level, "crate", CASES[i].weight_x, WEIGHT_BOTTOM);
        sketch_box(level, "seesaw", 200, GROUND - 28, 110, 6);
        sketch_set(level, "offset", CASES[i].offset);
        wire(level, "weight", WEIGHT_ID);
        Problems problems = rig_refusal(&GAME, level, "");
        assert_problem(&problems, CASES[i].why);
        problems_clear(&problems);
        level_free(level);
    }
}

TEST(a_very_heavy_body_on_a_plank_throws_a_player_no_higher_than_the_limit) {
    for (int x = 290; x <= 310; x += 4) {
        Level *level = sketch_flat(60, 20, '#');
        sketch_point(level, "player", 230, GROUND - 38);
        sketch_box(level, "plank", 200, GROUND - 28, 110, 6);
        sketch_box(level, "solid", 265, GROUND - 22, 8, 22);
        sketch_box(level, "crate", x - 8, GROUND - 228, 16, 16);
        sketch_set(level, "mass", "1000");
        Rig rig = kit_start(level, 60, "catapult.enabled=true");
        const Player *player = entity_view(rig.player);
        for (int tick = 0; tick < 150; tick++) {
            rig_run(&rig, 1, 0);
            assert_that(jump_distance_to_apex(&player->jump, &game_tuning(rig.world)->jump) <
                            192.01,
                        "from a crate at %d", x);
        }
        rig_free(&rig);
    }
}
