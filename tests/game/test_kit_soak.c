/* Random input with every move on, among every surface. The long suite runs a million ticks. */
#include "kit.h"

#define EVERYTHING                                                                                 \
    "crouch.enabled=true ledge_grab.enabled=true glide.enabled=true ground_pound.enabled=true "    \
    "roll.enabled=true catapult.enabled=true "                                                     \
    "shot.a.detect=swing shot.a_down.detect=swing melee.attack=a player.health=1000000 "

enum {
    ALL_BUTTONS = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN | BUTTON_JUMP | BUTTON_DASH |
                  BUTTON_FIRE
};
enum { WIDTH = 30, HEIGHT = 20, TICKS_PER_LEVEL = 5000 };

static void add_surface(Level *level, Random *random) {
    static const char *const CLASSES[] = {"ladder",   "ladder", "water", "wind",    "ice",
                                          "conveyor", "solid",  "solid", "one_way", "breakable"};
    int which = random_below(random, COUNT_OF(CLASSES));
    double width = which < 2 ? 1 : 1 + random_below(random, 7);
    double height = which < 4 ? 2 + random_below(random, 8) : 1 + random_below(random, 2);
    double x = random_below(random, WIDTH), y = 2 + random_below(random, HEIGHT - 2);
    /* Some leave a gap that only a crawl fits. */
    sketch_box(level, CLASSES[which], x * TILE, y * TILE - (which == 7 ? 10 : 0), width * TILE,
               which == 8 ? 4 : height * TILE);
    static const char *const SPEEDS[][2] = {
        {"water", "speed_x"}, {"wind", "speed_x"}, {"wind", "speed_y"}, {"conveyor", "speed"}};
    for (int i = 0; i < COUNT_OF(SPEEDS); i++)
        if (text_is(CLASSES[which], SPEEDS[i][0]))
            sketch_set(level, SPEEDS[i][1],
                       text_from_number(40 * (random_below(random, 7) - 3)).text);
}

static Rig start_at_random(Random *random) {
    Level *level = sketch_flat(WIDTH, HEIGHT, '#');
    sketch_point(level, "player", 240, TILE);
    for (int i = 0; i < 36; i++) add_surface(level, random);
    for (int i = 0; i < 4; i++) {
        sketch_tile(level, random_below(random, WIDTH), HEIGHT - 2, i % 2 ? '/' : '\\');
        sketch_point(level, i ? "crate" : "walker", 60 + 100 * i, TILE);
    }
    sketch_lift(level, 50, 100, vec(300, random_between(random, -60, 150)), 50, false);
    bool is_tall = random_below(random, 2);
    return kit_start(level, RATES[random_below(random, COUNT_OF(RATES))],
                     is_tall ? EVERYTHING "player.height=22" : EVERYTHING);
}

/* With no input the moves that run by themselves end, and down and jump ends those that hold on. A
 * crawl, a roll and a swim last for as long as the ceiling or the water does. */
static void assert_moves_end(Rig *rig, int seed) {
    Snapshot snapshot = {0};
    snapshot_save(&snapshot, rig->world);
    static const char *const ENDING[] = {"ground_pound.phase", "melee.phase", "glide.is_gliding",
                                         "ledge_grab.phase", "climb.is_holding"};
    hold(rig, 2, 0);
    for (int i = 0; i < COUNT_OF(ENDING); i++) {
        if (i == 3) rig_run(rig, 1, BUTTON_DOWN | BUTTON_JUMP);
        assert_that(rig_value(rig, ENDING[i]) == 0 || player_is_dead(rig->player),
                    "%s never ends, with seed %d", ENDING[i], seed);
    }
    snapshot_restore(&snapshot, rig->world);
    snapshot_free(&snapshot);
}

static const char *const USED[] = {"climb.is_holding", "swim.is_swimming",   "crouch.is_down",
                                   "ledge_grab.phase", "ground_pound.phase", "glide.is_gliding",
                                   "melee.phase",      "roll.is_curled"};

static void soak(int seed, int uses[]) {
    Random random = (Random)seed;
    Rig rig = start_at_random(&random);
    Input inputs[MAX_PLAYERS] = {{0}};
    for (int tick = 1; tick <= TICKS_PER_LEVEL; tick++) {
        inputs[0] = rig_random_input(&random, inputs[0], ALL_BUTTONS);
        rig_tick(&rig, inputs);
        if (player_is_dead(rig.player)) continue; /* the lift has crushed it */
        assert_that(!world_box_is_blocked(rig.world, box_grow(body_box(rig.body), -0.01)),
                    "in a wall at tick %d, with seed %d", tick, seed);
        for (int i = 0; i < COUNT_OF(USED) && tick % 10 == 0; i++)
            uses[i] += rig_value(&rig, USED[i]) != 0;
        if (tick % 250 == 0) assert_moves_end(&rig, seed);
    }
    rig_free(&rig);
}

TEST(the_hero_is_never_in_a_wall_or_in_a_move_that_cannot_end) {
    int uses[COUNT_OF(USED)] = {0};
    for (int seed = 1; seed <= (test_is_long() ? 200 : 12); seed++) soak(seed, uses);
    for (int i = 0; i < COUNT_OF(USED); i++) assert_that(uses[i] > 0, "%s was never used", USED[i]);
}

TEST(a_restored_world_goes_on_exactly_as_it_did) {
    for (Random seed = 1; seed <= 6; seed++) {
        Random random = seed;
        Rig rig = start_at_random(&random);
        Snapshot snapshot = {0};
        Input inputs[60][MAX_PLAYERS] = {{{0}}};
        for (int round = 0; round < 20; round++) {
            for (int i = 0; i < 60; i++)
                inputs[i][0] = rig_random_input(&random, inputs[(i + 59) % 60][0], ALL_BUTTONS);
            snapshot_save(&snapshot, rig.world);
            uint64_t hashes[2];
            for (int pass = 0; pass < 2; pass++) {
                snapshot_restore(&snapshot, rig.world);
                for (int i = 0; i < 60; i++) rig_tick(&rig, inputs[i]);
                hashes[pass] = world_hash_all(rig.world);
            }
            assert_true(hashes[0] == hashes[1]);
        }
        snapshot_free(&snapshot);
        rig_free(&rig);
    }
}
