/* Stacks of crates stand, at any place and tick rate, asleep or not. */
#include <stdlib.h>

#include "support/rig.h"
#include "support/toy_game.h"

typedef struct Stack {
    bool is_pyramid, has_hero, may_sleep;
    int rate;
    Vec2 foot;
} Stack;

enum { HEIGHT = 10 };

/* Returns the furthest that any crate ever was from where it was placed. */
static double sway_of(Stack stack, double seconds) {
    Level *level = sketch_flat(40, 20, '#');
    sketch_box(level, "solid", stack.foot.x - 200, stack.foot.y, 400, 16);
    for (int row = 0; row < HEIGHT; row++)
        for (int i = 0, across = stack.is_pyramid ? HEIGHT - row : 1; i < across; i++)
            sketch_point(level, "crate", stack.foot.x + (i - (across - 1) / 2.0) * TILE,
                         stack.foot.y - row * TILE);
    if (stack.has_hero)
        sketch_point(level, "player", stack.foot.x + 3, stack.foot.y - HEIGHT * TILE - 8);
    else sketch_point(level, "player", stack.foot.x - 150, stack.foot.y);
    Rig rig = rig_start(
        &TOY_GAME, level,
        text_format("world.tick_rate=%d world.sleep_time=%g", stack.rate, stack.may_sleep ? 0.5 : 0)
            .text);
    const World *world = rig.world;
    double sway = 0;
    for (int tick = 0; tick < seconds * stack.rate; tick++) {
        rig_run(&rig, 1, 0);
        for (int i = MAX_PLAYERS; i < world->first_spare; i++)
            sway = greater(sway, vec_length(vec_sub(world->entities[i].body.position,
                                                    world->as_placed[i].body.position)));
    }
    assert_int_equal(rig_entity(&rig, "crate", 0)->body.asleep, stack.may_sleep && !stack.has_hero);
    if (stack.has_hero) assert_near(rig.body->position.y, stack.foot.y - HEIGHT * TILE, 1);
    rig_free(&rig);
    return sway;
}

/* The long suite runs each for ten minutes, but for the pyramids that stay awake at high rates,
 * which would take longer than all the rest. TEST_LONG=all runs those too. */
TEST(a_column_of_ten_and_a_pyramid_of_55_stand) {
    static const int RATES[] = {30, 60, 144, 240};
    Random random = 1;
    for (int i = 0; i < 8 * COUNT_OF(RATES); i++) {
        Stack stack = {
            i & 1, i >> 1 & 1, i >> 2 & 1, RATES[i / 8], {random_between(&random, 200, 440), 250}};
        if (i % 3 == 0) stack.foot.x = round(stack.foot.x / TILE) * TILE;
        if (i % 3 == 1) stack.foot.y += random_between(&random, 0, 20);
        bool is_slow = stack.is_pyramid && (stack.has_hero || !stack.may_sleep) && stack.rate > 30;
        double seconds = !test_is_long()                                   ? 3
                         : is_slow && !text_is(getenv("TEST_LONG"), "all") ? 10
                                                                           : 600;
        double sway = sway_of(stack, seconds);
        assert_that(sway < 1, "case %d sways by %g px", i, sway);
    }
}
