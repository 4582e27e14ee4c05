/* A player who runs, jumps and dashes among walkers. */
#include "bench.h"
#include "sim/snapshot.h"

/* The bit of the game's button with this name, or 0 if the game has none. */
static unsigned button_named(const char *name) {
    int bit = game_button_named(&GAME, name);
    return bit < 0 ? 0 : 1U << bit;
}

static void run_tick(World *world, unsigned *way, unsigned jump, unsigned dash) {
    double x = world_player(world, 0)->body.position.x;
    if (x > level_bounds(world->level).max.x - 100) *way = BUTTON_LEFT;
    if (x < 60) *way = BUTTON_RIGHT;
    int tick = world->state.tick;
    bool jumps = tick % 50 >= 10 && tick % 50 < 35;
    unsigned buttons = *way | (jumps ? jump : 0) | (tick % 120 == 90 ? dash : 0);
    world_tick(world, (Input[MAX_PLAYERS]){{.buttons = (uint16_t)buttons}}, NULL);
}

static double ticks_per_second(int width, int walkers, int ticks) {
    const unsigned jump = button_named("jump"), dash = button_named("dash");
    double best = 0;
    for (int round = 0; round < ROUNDS; round++) {
        World *world = scene_open((Arrangement){width, walkers});
        unsigned way = BUTTON_RIGHT;
        double start = cpu_seconds();
        for (int tick = 0; tick < ticks; tick++) run_tick(world, &way, jump, dash);
        best = greater(best, ticks / (cpu_seconds() - start));
        scene_close(world);
    }
    return best;
}

static void bench_against_love(int walkers, int ticks) {
    ShortText name = text_format("run_%d", walkers);
    if (!is_wanted(name.text)) return;
    double own = ticks_per_second(SCENE_WIDTH, walkers, ticks);
    report(name.text, own, "ticks/cpu_s");
    double love = love_figure(text_format("SCENE=run N=%d TICKS=%d MERGE=1", walkers, ticks).text);
    if (love > 0) report(text_format("%s_against_love", name.text).text, own / love, "x");
}

/* To save and restore, in nanoseconds. */
static double snapshot_time(int shot_capacity) {
    enum { REPEATS = 50000 };
    World *world = scene_open((Arrangement){SCENE_WIDTH, 20, shot_capacity});
    Snapshot snapshot = {0};
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        double start = cpu_seconds();
        for (int i = 0; i < REPEATS; i++) {
            snapshot_save(&snapshot, world);
            snapshot_restore(&snapshot, world);
        }
        best = lesser(best, (cpu_seconds() - start) * 1e9 / REPEATS);
    }
    snapshot_free(&snapshot);
    scene_close(world);
    return best;
}

void bench_running(void) {
    bench_against_love(0, 100000);
    bench_against_love(20, 7200);
    if (is_wanted("walkers_tenfold"))
        report("walkers_tenfold",
               ticks_per_second(10 * SCENE_WIDTH, 200, 3000) /
                   ticks_per_second(100 * SCENE_WIDTH, 2000, 300),
               "x");
    if (!is_wanted("snapshot")) return;
    double small = snapshot_time(100);
    report("snapshot_20", small, "ns");
    report("snapshot_thousandfold_capacity", snapshot_time(100000) / small, "x");
}
